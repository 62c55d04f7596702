"""Cholesky's factorisation S = LLᵀ, the square root of a positive definite matrix.

S is positive definite when xᵀSx > 0 for every x ≠ 0. L is lower triangular, so entry (i, j) of
S = LLᵀ involves only the first j entries of rows i and j of L. Read row by row, each equation has
one new unknown: row i of L comes from a forward substitution, and its last entry from
sᵢᵢ = Σ lᵢₖ². The cost is n³/6 multiplications.
"""

from __future__ import annotations

from collections.abc import Iterable
from math import sqrt

from purela.core.errors import PurelaError
from purela.core.kernels import EPSILON, dot
from purela.core.matrix import Matrix, Rows
from purela.core.operands import right_hand_side, symmetric
from purela.core.result import Result
from purela.core.vector import Vector
from purela.factor.conditioning import first_dependent
from purela.factor.triangular import backward, forward


def cholesky(S: Rows) -> Cholesky:
    """S = LLᵀ, for a symmetric positive definite matrix.

    >>> print(cholesky([[4, 2], [2, 10]]).L)
    [ 2  0 ]
    [ 1  3 ]
    """
    S = symmetric(S)
    n = len(S)
    L: list[list[float]] = []
    for i, s in enumerate(S):
        row = forward(L, s)
        pivot = s[i] - dot(row, row)
        if not pivot > 0:
            raise PurelaError("not_definite", column=i + 1, pivot=pivot)
        L.append([*row, sqrt(pivot)] + [0.0] * (n - i - 1))
    # A pivot that is 0 on paper may be left a speck above it, which shows as a dependent column.
    if (j := first_dependent(Matrix(L).T, tolerance=sqrt(4 * n * EPSILON))) is not None:
        raise PurelaError("not_definite", column=j + 1, pivot=0.0)
    return Cholesky(matrix=S, L=Matrix(L))


class Cholesky(Result):
    matrix: Matrix
    L: Matrix

    summary = ("L",)

    def solve(self, b: Iterable[float]) -> Vector:
        """Sx = b is two triangular systems: Ly = b, and then Lᵀx = y."""
        y = forward(self.L, right_hand_side(self.L, b))
        return Vector(backward(self.L.T, y))

"""Cholesky's factorisation S = LLᵀ, the square root of a positive definite matrix.

S is positive definite when xᵀSx > 0 for every x ≠ 0. L is lower triangular, so entry (i, j) of
S = LLᵀ involves only the first j entries of rows i and j of L. Read row by row, each equation has
one new unknown: row i of L comes from a forward substitution, and its last entry from
sᵢᵢ = Σ lᵢₖ². The cost is n³/6 multiplications.

In exact numbers, each column of L is fractions times one root, so its products are fractions.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from math import sqrt
from typing import Any

from purela.core.errors import PurelaError
from purela.core.exact import Number, RoundedMatrix, exact_parts, recognised, rounded
from purela.core.kernels import EPSILON, dot
from purela.core.matrix import Rows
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
    S = recognised(S)
    if S.exact and S.exact == tuple(zip(*S.exact)):
        from purela.core.surd import root

        return Cholesky(matrix=S, L=_factor(S, root))
    return cholesky_in_floats(S)


def _factor(S: RoundedMatrix, root: Callable[[Number], Number]) -> RoundedMatrix:
    L: list[list[Number]] = []
    for i, s in enumerate(S.numbers):
        row = forward(L, s)
        pivot = s[i] - dot(row, row)
        if not pivot > 0:
            raise PurelaError("not_definite", column=i + 1, pivot=float(pivot))
        L.append([*row, root(pivot)] + [0] * (len(S) - i - 1))
    return rounded(L)


def cholesky_in_floats(rows: Rows) -> Cholesky:
    L = _factor(S := RoundedMatrix(symmetric(rows)), sqrt)
    # A pivot that is 0 on paper may be left a speck above it, which shows as a dependent column.
    if (j := first_dependent(L.T, tolerance=sqrt(4 * len(S) * EPSILON))) is not None:
        raise PurelaError("barely_definite", column=j + 1, pivot=0.0)
    return Cholesky(matrix=S, L=L)


class Cholesky(Result):
    matrix: RoundedMatrix
    L: RoundedMatrix

    summary = ("L",)

    @property
    def exact(self) -> Any:
        return exact_parts(L=self.L) if self.L.exact else None

    def solve(self, b: Iterable[float]) -> Vector:
        """Sx = b is two triangular systems: Ly = b, and then Lᵀx = y."""
        if self.L.exact:  # the roots would only cancel again
            from purela.factor.lu import lu

            return lu(self.matrix).solve(b)
        y = forward(self.L, right_hand_side(self.L, b))
        return Vector(backward(self.L.T, y))

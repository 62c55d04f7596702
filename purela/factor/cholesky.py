"""Cholesky's factorisation S = LLᵀ, the square root of a positive definite matrix.

S is positive definite when xᵀSx > 0 for every x ≠ 0. L is lower triangular, so entry (i, j) of
S = LLᵀ involves only the first j entries of rows i and j of L. Read row by row, each equation has
one new unknown: row i of L comes from a forward substitution, and its last entry from
sᵢᵢ = Σ lᵢₖ². The cost is n³/6 multiplications.

In exact numbers, each column of L is fractions times one root, so its products are fractions.
"""

from __future__ import annotations

from collections.abc import Iterable

from purela.arithmetic.kinds import sqrt
from purela.core.kernels import dot
from purela.core.matrix import Matrix
from purela.core.operands import solver, symmetric
from purela.core.vector import Vector
from purela.errors import PurelaError
from purela.factor.rank import first_dependent, rounding_in
from purela.factor.triangular import back_substitution, forward, forward_substitution
from purela.support.result import Result


@solver
def cholesky(S: Matrix) -> Cholesky:
    """S = LLᵀ, for a symmetric positive definite matrix.

    >>> print(cholesky([[4, 2], [2, 10]]).L)
    [ 2  0 ]
    [ 1  3 ]
    """
    S, rows = symmetric(S), list[list[float]]()
    for i, s in enumerate(S):
        row = forward(rows, s)
        pivot = s[i] - dot(row, row)
        if not pivot > 0:
            raise PurelaError("not_definite", column=i + 1, pivot=float(pivot))
        rows.append([*row, sqrt(pivot)] + [pivot - pivot] * (len(S) - i - 1))
    L = Matrix.of(rows)
    # In floats, a pivot that is 0 on paper may be left just above it. Pivots are squares in L.
    if (j := first_dependent(L.T, sqrt(rounding_in(len(S), L.sample)))) is not None:
        raise PurelaError("barely_definite", column=j + 1, pivot=0.0)
    return Cholesky(matrix=S, L=L)


class Cholesky(Result):
    matrix: Matrix
    L: Matrix

    summary = answers = ("L",)

    def solve(self, b: Iterable[float]) -> Vector:
        """Sx = b is two triangular systems: Ly = b, and then Lᵀx = y."""
        y = forward_substitution(self.L, b)
        return back_substitution(self.L.T, y)

"""PA = LU: elimination, written as a product.

The way down turns A into an echelon form U. Each subtraction took lᵢₖ times row k from row i, so
adding them all back gives A again: A = LU, where L holds those multipliers below a diagonal of
ones. If rows were swapped, P makes the same swaps first.

Then Ax = b is two triangular systems, Ly = Pb and Ux = y. The factors cost n³/3 multiplications,
and each b only n² more.

Read entry by entry, A = LU says that aᵢⱼ is row i of L times column j of U. Column by column, each
such equation has one new unknown, and costs one dot product. That is Doolittle's method. It is the
same arithmetic in another order, and several times quicker in Python.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from math import inf
from typing import Any

from purela.core.errors import Note, PurelaError, require_choice
from purela.core.exact import (
    Numbers,
    RoundedMatrix,
    RoundedVector,
    column_of,
    exact_parts,
    recognised,
    rounded,
    rounded_vector,
)
from purela.core.kernels import Columns, Floats, diagonal_of, dot, largest, norm, residual_of
from purela.core.matrix import Rows, size
from purela.core.operands import require_order
from purela.core.progress import watched
from purela.core.result import Result
from purela.factor.elimination import PIVOT_RULES, Echelon, down, rank_notes
from purela.factor.false_pivots import cleaned, doubt_of, tidied
from purela.factor.row_operations import Subtract, Swap
from purela.factor.triangular import backward, forward

DOUBTFUL_PIVOT = 1e-6  # beside its column. Only elimination can tell if it is rounding error.


def lu(A: Rows, pivot: str = "first") -> LU:
    """PA = LU, for any matrix.

    >>> factors = lu([[2, 1], [6, 8]])
    >>> print(factors.L[1], factors.U[1], factors.solve([3, 14]))
    [ 3  1 ] [ 0  5 ] [ 1  1 ]
    """
    require_choice("pivot", pivot, PIVOT_RULES)
    A = recognised(A)
    require_order(len(A))
    is_plain = not A.exact and len(A) == A.shape[1] and type(A[0][0]) is float
    return (is_plain and doolittle(A)) or from_elimination(down(A, pivot))


def from_elimination(echelon: Echelon) -> LU:
    """L collects the multipliers. A swap of two rows swaps those that they already have."""
    m, zero = len(echelon.U), 0 * echelon.U[0][0]
    order, columns = row_order(echelon), [[zero] * m for _ in range(m)]
    for move in echelon.moves:
        if isinstance(move, Swap):
            move.apply(columns)
        elif isinstance(move, Subtract):
            columns[move.row] = [zero + multiplier for multiplier in move.factors]
    for k in range(m):
        columns[k][k] = zero + 1
    L, rank = list(zip(*columns)), len(echelon.pivots)
    return LU(
        matrix=echelon.matrix, rule=echelon.rule, order=order, lower=L, upper=echelon.U, rank=rank
    )


def row_order(echelon: Echelon) -> list[int]:
    """Where the rows came from, after all the swaps."""
    order = list(range(len(echelon.U)))
    for move in echelon.moves:
        if isinstance(move, Swap):
            move.apply([order])
    return order


def doolittle(A: RoundedMatrix) -> LU | None:
    """With partial pivoting, for floats. It gives up at a pivot that may be only rounding error."""
    n, order = len(A), list(range(len(A)))
    L: list[list[float]] = [[] for _ in A]  # each row, as far as it is known
    U = []  # by columns
    for j, column in enumerate(watched(A.columns(), "factoring")):
        a, u = [column[i] for i in order], list[float]()
        for a_i, l_i in zip(a, L[:j]):
            u.append(a_i - dot(l_i, u))  # uᵢⱼ = aᵢⱼ − Σ lᵢₖuₖⱼ
        rest = [a_i - dot(l_i, u) for a_i, l_i in zip(a[j:], L[j:])]
        k = (sizes := list(map(abs, rest))).index(max(sizes))
        if not DOUBTFUL_PIVOT * largest(a) < sizes[k] < inf:
            return None
        Swap(j, j + k).apply([order, L])
        Swap(0, k).apply([rest])
        for l_i, remainder in zip(L[j + 1 :], rest[1:]):
            l_i.append(remainder / rest[0])  # lᵢⱼ = (aᵢⱼ − Σ lᵢₖuₖⱼ) / uⱼⱼ
        U.append([*u, rest[0]] + [0.0] * (n - j - 1))
    lower = [[*row, 1.0] + [0.0] * (n - i - 1) for i, row in enumerate(L)]
    return LU(matrix=A, rule="largest", order=order, lower=lower, upper=list(zip(*U)), rank=n)


class LU(Result):
    matrix: RoundedMatrix
    rule: str  # by which the pivots were picked
    order: list[int]  # row i of PA is row order[i] of A
    lower: Any  # the rows of L and of U, in the numbers that the work was done in
    upper: Any
    rank: int

    summary = ("P", "L", "U")

    @cached_property
    def P(self) -> RoundedMatrix:
        return rounded([int(j == k) for j in range(len(self.order))] for k in self.order)

    @cached_property
    def L(self) -> RoundedMatrix:
        return self._factor(self.lower)

    @cached_property
    def U(self) -> RoundedMatrix:
        return self._factor(self.upper)

    def _factor(self, rows: Any) -> RoundedMatrix:
        columns = list(map(list, zip(*rows)))
        return rounded(rows if self.matrix.exact else zip(*tidied(columns, self.matrix)))

    @property
    def exact(self) -> Any:
        return exact_parts(P=self.P, L=self.L, U=self.U) if self.matrix.exact else None

    @property
    def notes(self) -> tuple[Note, ...]:
        return rank_notes(self.matrix, self.rank)

    @property
    def is_invertible(self) -> bool:
        return self.matrix.shape == (self.rank, self.rank)

    def solve(self, b: Iterable[Any]) -> RoundedVector:
        """The x of Ax = b, for an invertible A."""
        if not self.is_invertible:
            raise PurelaError("lu_solve", shape=size(self.matrix), rank=self.rank)
        return self.solve_column(column_of(self.matrix, b))

    def solve_column(self, column: RoundedMatrix) -> RoundedVector:
        if not self.matrix.exact:
            return rounded_vector(self._refined(column.T[0]))
        # Any float is a fraction too, so exact factors can solve for it with no rounding.
        x = self._substituted([type(self.lower[0][0])(b_i) for (b_i,) in column.numbers])
        return rounded_vector(x if column.exact else self.cleaned(list(map(float, x)), column.T[0]))

    def _substituted(self, b: Numbers) -> list[Any]:
        y = forward(self.lower, [b[i] for i in self.order])
        return backward(self.upper, y)

    def _refined(self, b: Floats) -> list[float]:
        """Win back lost digits: the error in x solves the same system with b − Ax on the right."""
        x, previous = self._substituted(b), inf
        columns, _, _ = self._scales
        for _ in range(10):
            error = self._substituted(residual_of(columns, x, b))
            if not 0 < (change := largest(error)) < previous / 2:
                break
            x, previous = [x_j + e for x_j, e in zip(x, error)], change
            if all(abs(e) <= 1e-9 * abs(x_j) for e, x_j in zip(error, x)):
                break  # the next change would be about the square of this one
        return self.cleaned(x, b)

    def cleaned(self, x: Floats, b: Floats) -> list[float]:
        """A solution in floats, with 0 for each speck."""
        columns, lengths, doubt = self._scales
        return cleaned(x, columns, b, lengths, doubt)

    @cached_property
    def _scales(self) -> tuple[Columns, Floats, float]:
        lengths = list(map(norm, columns := self.matrix.columns()))
        doubt = 1.0 if self.matrix.exact else doubt_of(lengths, diagonal_of(self.upper))
        return columns, lengths, doubt

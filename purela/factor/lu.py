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

from purela.arithmetic.kinds import is_float
from purela.core.kernels import Floats, dot, largest, minus_multiple, residual_of, unit_vector
from purela.core.matrix import Matrix, alike, size
from purela.core.operands import require_order, right_hand_side, solver
from purela.core.vector import Vector
from purela.errors import Note, PurelaError
from purela.factor.elimination import Echelon, echelon_form, pivot_rule
from purela.factor.rank import rank_notes
from purela.factor.row_operations import Subtract, Swap
from purela.factor.triangular import backward, forward
from purela.support.progress import watched
from purela.support.result import Result

DOUBTFUL_PIVOT = 1e-6  # beside its column. Only elimination can tell if it is rounding error.


@solver
def lu(A: Matrix, pivot: str | None = None) -> LU:
    """PA = LU, for any matrix.

    >>> factors = lu([[2, 1], [6, 8]])
    >>> print(factors.L[1], factors.U[1], factors.solve([3, 14]))
    [ 3  1 ] [ 0  5 ] [ 1  1 ]
    """
    require_order(len(A))
    is_usual = type(A.sample) is float and len(A) == A.shape[1] and pivot_rule(A, pivot) != "first"
    return (is_usual and doolittle(A)) or from_elimination(echelon_form(A, pivot))


def from_elimination(echelon: Echelon) -> LU:
    """L collects the multipliers. A swap of two rows swaps those that they already have."""
    A, m = echelon.matrix, len(echelon.matrix)
    zero = A.sample - A.sample
    order, columns = list(range(m)), [[zero] * m for _ in range(m)]
    for move in echelon.moves:
        if isinstance(move, Swap):
            move.apply([order, *columns])
        elif isinstance(move, Subtract):
            columns[move.row] = list(move.factors)
    for k in range(m):
        columns[k][k] = zero + 1
    L, rank = Matrix.of(columns).T, len(echelon.pivots)
    return LU(matrix=A, rule=echelon.rule, order=order, L=L, U=echelon.U, rank=rank)


def doolittle(A: Matrix) -> LU | None:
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
    return LU(matrix=A, rule="largest", order=order, L=Matrix.of(lower), U=Matrix.of(U).T, rank=n)


class LU(Result):
    matrix: Matrix
    rule: str  # by which the pivots were picked
    order: list[int]  # row i of PA is row order[i] of A
    L: Matrix
    U: Matrix
    rank: int

    summary = answers = ("P", "L", "U")

    @cached_property
    def P(self) -> Matrix:
        return Matrix.of(unit_vector(k, len(self.order), self.L.sample) for k in self.order)

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        return rank_notes(self.matrix, self.rank)

    @property
    def is_invertible(self) -> bool:
        return self.matrix.shape == (self.rank, self.rank)

    @property
    def is_usual(self) -> bool:
        """Whether it is in floats, with partial pivoting. Then a solution is refined."""
        return is_float(self.L.sample) and self.rule == "largest"

    def solve(self, b: Iterable[Any]) -> Vector:
        """The x of Ax = b, for an invertible A: Ly = Pb, and then Ux = y."""
        if not self.is_invertible:
            raise PurelaError("lu_solve", shape=size(self.matrix), rank=self.rank)
        A, right = alike(self.matrix, right_hand_side(self.matrix, b))
        if A is not self.matrix:  # b is in a coarser arithmetic
            return lu(A).solve(right)
        if not self.is_usual:
            return Vector.of(backward(self.U, self.forward(right)))
        return Vector.of(self._refined(self._substituted(right), right))

    def both_triangles(self, b: Iterable[Any]) -> tuple[Vector, Vector]:
        """y and x."""
        _, right = alike(self.matrix, right_hand_side(self.matrix, b))
        return self.forward(right), self.solve(right)

    def forward(self, b: Floats) -> Vector:
        """The y of Ly = Pb. It is what the way down makes of b, by the very same subtractions."""
        y = [b[i] for i in self.order]
        for j, column in enumerate(self.L.columns()):
            y[j + 1 :] = minus_multiple(y[j + 1 :], y[j], column[j + 1 :])
        return Vector.of(y)

    def _substituted(self, b: Floats) -> list[float]:
        return backward(self.U, forward(self.L, [b[i] for i in self.order]))

    def _refined(self, x: list[float], b: Floats) -> list[float]:
        """Win back lost digits: the error in x solves the same system with b − Ax on the right."""
        columns, previous = list(zip(*self.matrix)), inf
        for _ in range(10):
            error = self._substituted(residual_of(columns, x, b))
            if not 0 < (change := largest(error)) < previous / 2:
                break
            x, previous = [x_j + e for x_j, e in zip(x, error)], change
            if all(abs(e) <= 1e-9 * abs(x_j) for e, x_j in zip(error, x)):
                break  # the next change would be about the square of this one
        return x

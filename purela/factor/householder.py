"""A = QR by Householder's reflections: Q has orthonormal columns and R is triangular.

A mirror can send any vector x to any other of the same length, and so to ‖x‖e₁, which is zero
below its first entry. The mirror is orthogonal to v = x − ‖x‖e₁, and reflecting in it is

    Hy = y − 2 (v·y)/(v·v) v.

One reflection clears the first column of A below the diagonal, the next clears the second, and so
on: Hₙ…H₂H₁A = R. Each undoes itself, so Q = H₁H₂…Hₙ. Reflections preserve lengths, and so they
never magnify rounding errors. For an m × n matrix, R costs about mn² multiplications.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import copysign, isfinite
from typing import NamedTuple

from purela.arithmetic.kinds import Outgrown, is_exact
from purela.core.kernels import (
    Columns,
    Floats,
    divided,
    dot,
    largest,
    length,
    minus_multiple,
    norm,
    unit_vector,
)
from purela.core.matrix import Matrix
from purela.core.operands import require_order, solver
from purela.core.steps import Step, Work, replay
from purela.core.vector import Vector
from purela.errors import PurelaError
from purela.support.progress import watched
from purela.support.result import Result


@solver
def householder(A: Matrix) -> QR:
    """A = QR, for any matrix.

    >>> print(householder([[3, 1], [4, 2]]).R)
    [ 5  11/5 ]
    [ 0   2/5 ]
    """
    if A.is_exact and has_too_many_roots(A):
        raise Outgrown
    return triangularised(A.T)


def has_too_many_roots(A: Matrix) -> bool:
    """Each exact reflection brings a new root, and so doubles the terms of every entry."""
    return min(len(A) - 1, A.shape[1]) > 3 or max(A.shape) > 8


def triangularised(columns: Sequence[Floats]) -> QR:
    require_order(size := min(len(columns), len(columns[0])))
    work: Work[Reflection] = Work(columns)
    for k in watched(range(size), "factoring"):
        x = work.columns[k][k:]
        if x[0] < 0 or any(x[1:]):  # otherwise this column is already as we want it
            work.make(reflection(x, k))
    R = Matrix.of(column[:size] for column in work.columns).T
    return QR(columns=columns, R=R, moves=tuple(work.moves))


def reflection(x: Floats, k: int, sign: float = 1) -> Reflection:
    """The mirror that sends x, the part of a vector from entry k on, to sign·‖x‖e₁."""
    image = sign * length(x)
    if not isfinite(2 * image):
        raise PurelaError("out_of_range")
    v = [x[0] - image, *x[1:]]
    if sign * x[0] > 0 and not is_exact(image):
        # Rounded, x₁ − ‖x‖ would cancel. It equals (x₁² − ‖x‖²)/(x₁ + ‖x‖), which does not.
        rest = length(x[1:])
        v[0] = -rest * (rest / (x[0] + image))
    if not 1e-8 < norm(v) < 1e8:  # only its direction matters, and v·v must stay in range
        v = divided(v, largest(v))
    return Reflection(k, tuple(v), 2 / dot(v, v), image)


def pivoted_reflections(columns: Columns, negligible: float = 0.0) -> list[Reflection]:
    """Make the columns a triangle, in place, taking the longest remainder first.

    A remainder that is negligible beside its own column is only rounding error, and becomes 0.
    """
    mirrors, waiting = [], [(column, negligible * norm(column)) for column in columns]
    for k in watched(range(min(len(columns), len(columns[0]))), "factoring"):
        lengths = [norm(column[k:]) for column, _ in waiting]
        for j, (column, floor) in enumerate(waiting):
            if lengths[j] <= floor:
                lengths[j], column[k:] = 0.0, [0.0] * (len(column) - k)
        longest, _ = waiting.pop(lengths.index(max(lengths)))
        if any(longest[k + 1 :]):
            mirrors.append(H := reflection(longest[k:], k, sign=-copysign(1, longest[k])))
            H.settle(longest)
            H.turn([column for column, _ in waiting])
    return mirrors


class Reflection(NamedTuple):
    k: int  # entries before this one are left alone
    v: tuple[float, ...]
    beta: float  # 2 / (v·v)
    image: float  # the one entry that is left of the vector for which the mirror was chosen

    def turn(self, vectors: Columns) -> None:
        """y ← Hy, for each vector."""
        k, v, beta, _ = self
        for y in vectors:
            tail = y[k:]
            y[k:] = minus_multiple(tail, beta * dot(v, tail), v)

    def settle(self, x: list[float]) -> None:
        """x ← Hx, for the vector that the mirror was chosen for. Its image is known exactly."""
        x[self.k :] = [self.image] + [self.image - self.image] * (len(self.v) - 1)

    def apply(self, columns: Columns) -> None:
        """A ← HA. The columns before k are zero where H acts."""
        self.settle(columns[self.k])
        self.turn(columns[self.k + 1 :])


class QR(Result):
    columns: Sequence[Floats]  # of A
    R: Matrix
    moves: tuple[Reflection, ...]

    summary = answers = ("Q", "R")
    unpacks = True

    @cached_property
    def matrix(self) -> Matrix:
        return Matrix.of(self.columns).T

    @cached_property
    def Q(self) -> Matrix:
        """The thin Q, a column for each row of R. Column j is H₁H₂…Hₙeⱼ."""
        Q = [unit_vector(j, len(self.columns[0]), self.R.sample) for j in range(len(self.R))]
        for H in watched(self.moves[::-1], "vectors"):
            H.turn(Q[H.k :])  # the earlier columns are still zero where H acts
        return Matrix.of(Q).T

    def reflect(self, b: Floats, backwards: bool = False) -> list[float]:
        """Qᵀb = Hₙ…H₂H₁b for the full, square Q, which is never formed. Backwards, it is Qb."""
        y = list(b)
        for H in reversed(self.moves) if backwards else self.moves:
            H.turn([y])
        return y

    def coordinates(self, b: Floats) -> Vector:
        """Qᵀb, for the thin Q."""
        return Vector.of(self.reflect(b)[: len(self.R)])

    def steps(self) -> Iterator[Step[Reflection]]:
        """A turning into R, with rows of zeros below it if A is tall."""
        return replay(self.matrix, self.moves)

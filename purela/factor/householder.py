"""A = QR by Householder's reflections: Q has orthonormal columns and R is triangular.

A mirror can send any vector x to any other of the same length, and so to ‖x‖e₁, which is zero
below its first entry. The mirror is orthogonal to v = x − ‖x‖e₁, and reflecting in it is

    Hy = y − 2 (v·y)/(v·v) v.

One reflection clears the first column of A below the diagonal, the next clears the second, and so
on: Hₙ…H₂H₁A = R. Each undoes itself, so Q = H₁H₂…Hₙ. Reflections preserve lengths, and so they
never magnify rounding errors. For an m × n matrix, R costs about mn² multiplications.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from math import copysign, hypot, isfinite
from typing import Any, NamedTuple

from purela.core.errors import PurelaError
from purela.core.exact import RoundedMatrix, exact_parts, recognised
from purela.core.kernels import Columns, Floats, divided, dot, minus_multiple, norm, unit_vector
from purela.core.matrix import Matrix, Rows
from purela.core.operands import require_order
from purela.core.progress import watched
from purela.core.result import Result
from purela.core.steps import Step, Work, replay
from purela.core.tall import AnyMatrix
from purela.factor.false_pivots import is_spent, tidied


def qr(A: Rows) -> QR:
    """A = QR, for any matrix.

    >>> print(qr([[3, 1], [4, 2]]).R)
    [ 5  2.2 ]
    [ 0  0.4 ]
    """
    factors = by_reflections(A := recognised(A, squared=True))
    if A.exact:  # Q and R are unique, so they are the ones that Gram-Schmidt finds in fractions
        from purela.factor.gram_schmidt import exact_qr

        if exact := exact_qr(A):
            return QR(A=A, R=exact[1], moves=factors.moves, exact_Q=exact[0])
    return QR(A=A, R=Matrix.from_columns(tidied(factors.R.columns(), A)), moves=factors.moves)


def by_reflections(A: AnyMatrix) -> QR:
    require_order(size := min(A.shape))
    work: Work[Reflection] = Work(A.columns())
    for k in watched(range(size), "factoring"):
        x = work.columns[k][k:]
        if x[0] < 0 or any(x[1:]):  # otherwise this column is already as we want it
            H = reflection(x, k)
            if is_spent(H.image, work.columns[k], A):  # a mirror for it would be only noise
                H = H._replace(beta=0.0, image=0.0)
            work.make(H)
    R = Matrix.from_columns([column[:size] for column in work.columns])
    return QR(A=A, R=R, moves=tuple(work.moves))


def reflection(x: Floats, k: int, sign: float = 1.0) -> Reflection:
    """The mirror that sends x, the part of a vector from entry k on, to sign·‖x‖e₁."""
    first, rest = x[0], norm(x[1:])
    image = sign * hypot(first, rest)
    if not isfinite(2 * image):
        raise PurelaError("out_of_range")
    if sign * first > 0:
        # v₁ = x₁ − ‖x‖ would cancel. It equals (x₁² − ‖x‖²)/(x₁ + ‖x‖), which does not.
        v_first = -rest * (rest / (first + image))
    else:
        v_first = first - image
    v = tuple(divided([v_first, *x[1:]], hypot(v_first, rest)))  # length 1, so v·v cannot overflow
    return Reflection(k, v, 2 / dot(v, v), image)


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
            mirrors.append(H := reflection(longest[k:], k, sign=-copysign(1.0, longest[k])))
            H.settle(longest)
            H.turn([column for column, _ in waiting])
    return mirrors


class Reflection(NamedTuple):
    k: int  # entries before this one are left alone
    v: tuple[float, ...]
    beta: float  # 2 / (v·v), or 0 for a move that only clears away rounding error
    image: float  # the one entry that is left of the vector for which the mirror was chosen

    def turn(self, vectors: Columns) -> None:
        """y ← Hy, for each vector."""
        k, v, beta, _ = self
        for y in vectors:
            tail = y[k:]
            y[k:] = minus_multiple(tail, beta * dot(v, tail), v)

    def settle(self, x: list[float]) -> None:
        """x ← Hx, for the vector that the mirror was chosen for. Its image is known exactly."""
        x[self.k :] = [self.image] + [0.0] * (len(self.v) - 1)

    def apply(self, columns: Columns) -> None:
        """A ← HA. The columns before k are zero where H acts."""
        self.settle(columns[self.k])
        self.turn(columns[self.k + 1 :])


class QR(Result):
    A: AnyMatrix
    R: Matrix
    moves: tuple[Reflection, ...]
    exact_Q: RoundedMatrix | None = None

    summary, unpacks = ("Q", "R"), True

    @cached_property
    def matrix(self) -> Matrix:
        return self.A if isinstance(self.A, Matrix) else Matrix(self.A)

    @cached_property
    def Q(self) -> Matrix:
        """The thin Q, a column for each row of R. Column j is H₁H₂…Hₙeⱼ."""
        if self.exact_Q:
            return self.exact_Q
        Q = [unit_vector(j, len(self.A)) for j in range(len(self.R))]
        for H in watched(self.moves[::-1], "vectors"):
            H.turn(Q[H.k :])  # the earlier columns are still zero where H acts
        return Matrix.from_columns(tidied(Q, self.matrix))

    @property
    def exact(self) -> Any:
        return exact_parts(Q=self.Q, R=self.R) if self.exact_Q else None

    def reflect(self, b: Floats, backwards: bool = False) -> list[float]:
        """Qᵀb = Hₙ…H₂H₁b for the full, square Q, which is never formed. Backwards, it is Qb."""
        y = list(b)
        for H in reversed(self.moves) if backwards else self.moves:
            H.turn([y])
        return y

    def steps(self) -> Iterator[Step[Reflection]]:
        """A turning into R, with rows of zeros below it if A is tall."""
        return replay(self.matrix, self.moves)

"""A result keeps its moves, and watching is replaying them.

A move (a row operation, a reflection, a rotation) is a small value that can apply itself to a
matrix. The loop is always the same: choose the move, apply it, keep it. To watch a solver, we
apply the moves it kept to a fresh copy of its matrix. That is the same arithmetic in the same
order, so the steps cannot disagree with the answer, even in the last bit.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, Generic, NamedTuple, TypeVar

from purela.core.kernels import Columns
from purela.core.matrix import Matrix

M = TypeVar("M", bound=Any)  # a kind of move. Its `apply(columns)` changes a matrix in place.


class _Step(NamedTuple):
    move: Any
    before: Matrix
    after: Matrix


class Step(_Step, Generic[M]):
    """One move of a solver, with the matrix before and after it.

    >>> from purela import jacobi
    >>> (step,) = jacobi([[2, 1], [1, 2]]).steps()
    >>> round(step.move.angle, 4), step.after
    (0.7854, Matrix([[1.0, 0.0], [0.0, 3.0]]))
    """

    __slots__ = ()
    move: M


class Work(Generic[M]):
    """A matrix being worked on, and the moves made so far."""

    def __init__(self, columns: Iterable[Iterable[float]]) -> None:
        self.columns: Columns = list(map(list, columns))
        self.moves: list[M] = []

    def make(self, move: M) -> None:
        move.apply(self.columns)
        self.moves.append(move)


def replay(start: Matrix, moves: Iterable[M]) -> Iterator[Step[M]]:
    """Each move, with the matrix before and after it."""
    columns, before = start.columns(), start
    for move in moves:
        move.apply(columns)
        after = Matrix.of(columns).T
        yield Step(move, before, after)
        before = after

"""What both eigensolvers return: S = PDPᵀ, for a symmetric matrix S.

An eigenvector p is a direction that S only stretches, Sp = λp, and λ is its eigenvalue. A
symmetric matrix has a full set of orthonormal ones, the columns of P, and D holds their λ.

A solver finds orthogonal moves M₁, M₂, … that make Mₖᵀ…M₁ᵀ S M₁…Mₖ diagonal. That diagonal is D,
and P = M₁M₂…Mₖ. So column j of P is M₁M₂…Mₖeⱼ: the moves, run backwards over a unit vector. An
eigenvector that no one asks for is never computed.

>>> with_standard_sign([0.6, -0.8])
[-0.6, 0.8]
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar

from purela.core.errors import Note
from purela.core.kernels import Columns, Floats, epsilon_of, largest, unit_vector
from purela.core.lazy import Lazy
from purela.core.matrix import Matrix
from purela.core.progress import watched
from purela.core.result import Result
from purela.core.steps import Move, Step, replay
from purela.core.vector import Vector

TIE = 1e-9  # numbers this close, relatively, count as equal


class OrthogonalMove(Move, Protocol):
    def turn(self, vectors: Columns, /) -> None:
        """y ← My, for each vector."""


M = TypeVar("M", bound=OrthogonalMove, covariant=True)


class Eigen(Result, Generic[M]):
    matrix: Matrix
    solver: str  # "jacobi" or "tridiagonal"
    moves: tuple[M, ...]
    diagonal: Vector  # the eigenvalues, in the order in which the moves left them

    summary, maker, unpacks = ("values", "vectors"), "jacobi", True

    @cached_property
    def order(self) -> tuple[int, ...]:
        """Where the largest eigenvalue stands on the diagonal, then the next, and so on."""
        return tuple(sorted(range(len(self.diagonal)), key=lambda j: -self.diagonal[j]))

    @cached_property
    def values(self) -> Vector:
        return Vector(self.diagonal[j] for j in self.order)

    @cached_property
    def vectors(self) -> Matrix:
        """P, with an eigenvector in each column."""
        return Matrix.from_columns(self.some_vectors(range(len(self.order))))

    def some_vectors(self, which: Iterable[int]) -> Columns:
        """The eigenvectors of `values[k]`, for these k only."""
        vectors = [unit_vector(self.order[k], len(self.order)) for k in which]
        for move in watched(self.moves[::-1], "vectors"):
            move.turn(vectors)
        return list(map(with_standard_sign, vectors))

    @cached_property
    def rounding(self) -> float:
        """Eigenvalues that differ by less than this are equal to working precision."""
        smallest_row = min(filter(None, map(largest, self.matrix)), default=0.0)
        size = min(largest(self.values), 1e3 * smallest_row)  # small rows make real small values
        return 4 * len(self.order) * epsilon_of(self.matrix[0][0]) * size

    def settled(self, values: Floats) -> list[float]:
        """These eigenvalues, with 0 for each that is only rounding error."""
        return [value if abs(value) > self.rounding else 0.0 for value in values]

    @property
    def notes(self) -> tuple[Note, ...]:
        return tuple(Note("repeated", which=run) for run in repeated(self.values, self.rounding))

    def steps(self) -> Iterator[Step[M]]:
        """S turning into a diagonal matrix."""
        return replay(self.matrix, self.moves)


class Eigenvectors(Lazy):
    """P again, for a reader who may want only a few of its columns."""

    def __init__(self, eigen: Eigen[Any]) -> None:
        self.eigen, self.shape = eigen, eigen.matrix.shape

    def work_out(self, which: Sequence[int]) -> Columns:
        return self.eigen.some_vectors(which)


def with_standard_sign(p: Floats) -> list[float]:
    """p or −p, which are equally good: the one whose largest entry (the first, in a tie) is > 0."""
    return [a + 0.0 for a in p] if leader_of(p) > 0 else [0.0 - a for a in p]


def leader_of(p: Sequence[Any]) -> Any:
    """The entry that decides a vector's sign. It may be complex."""
    threshold = (1 - TIE) * largest(p)
    return next(a for a in p if abs(a) >= threshold)


def repeated(values: Floats, noise: float = 0.0) -> list[list[int]]:
    """The runs of equal values, counting from 1. Their eigenvectors are not unique."""
    runs = [[1]]
    for k, (a, b) in enumerate(zip(values, values[1:]), 2):
        if a - b > max(TIE * abs(a), noise):
            runs.append([])
        runs[-1].append(k)
    return [run for run in runs if len(run) > 1]

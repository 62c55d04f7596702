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
from typing import Any, Generic

from purela.core.kernels import Columns, Floats, dot, dots, largest, unit_vector
from purela.core.matrix import Matrix
from purela.core.steps import M, Step, replay
from purela.core.vector import Vector
from purela.errors import Note
from purela.factor.rank import rounding_in
from purela.support.progress import watched
from purela.support.result import Result

TIE = 1e-9  # numbers this close, relatively, count as equal


class Eigen(Result, Generic[M]):
    matrix: Matrix
    solver: str  # "jacobi" or "tridiagonal"
    moves: tuple[M, ...]  # each can `turn` vectors: y ← My
    diagonal: Vector  # the eigenvalues, in the order in which the moves left them

    summary, maker, unpacks = ("values", "vectors"), "jacobi", True

    @cached_property
    def order(self) -> tuple[int, ...]:
        """Where the largest eigenvalue stands on the diagonal, then the next, and so on."""
        return tuple(sorted(range(len(self.diagonal)), key=lambda j: -self.diagonal[j]))

    @cached_property
    def values(self) -> Vector:
        return Vector.of(self.diagonal[j] for j in self.order)

    @cached_property
    def vectors(self) -> Matrix:
        """P, with an eigenvector in each column."""
        return Matrix.of(self.some_vectors(range(len(self.order)))).T

    def some_vectors(self, which: Iterable[int]) -> Columns:
        """The eigenvectors of `values[k]`, for these k only."""
        vectors = [unit_vector(self.order[k], len(self.order)) for k in which]
        for move in watched(self.moves[::-1], "vectors"):
            move.turn(vectors)
        return list(map(with_standard_sign, vectors))

    @cached_property
    def rounding(self) -> float:
        """Eigenvalues that differ by less than this are equal to working precision."""
        sizes = (abs(row[i]) or largest(row) for i, row in enumerate(self.matrix))
        least = min(filter(None, sizes), default=0.0)  # small rows make real small values
        return self._tolerance * min(largest(self.values), 1e3 * least)

    @property
    def _tolerance(self) -> float:
        return rounding_in(8 * len(self.matrix), self.matrix.sample)

    @cached_property
    def settled(self) -> Eigen[M]:
        """With 0 for each λ = pᵀSp that is 0 to working precision. Its terms come to |p|ᵀ|S||p|."""
        diagonal = [d if abs(d) > self.rounding else 0.0 for d in self.diagonal]
        limit = self._tolerance * largest(diagonal)
        if small := [k for k, j in enumerate(self.order) if 0 < abs(diagonal[j]) <= limit]:
            S = [list(map(abs, row)) for row in self.matrix]
            for k, vector in zip(small, self.some_vectors(small)):
                p = list(map(abs, vector))
                if abs(self.values[k]) <= self._tolerance * dot(p, dots(S, p)):
                    diagonal[self.order[k]] = 0.0
        return self.replaced(diagonal=Vector.of(diagonal))

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        return tuple(Note("repeated", which=run) for run in repeated(self.values, self.rounding))

    def steps(self) -> Iterator[Step[M]]:
        """S turning into a diagonal matrix."""
        return replay(self.matrix, self.moves)


def with_standard_sign(p: Sequence[Any]) -> list[Any]:
    """p or −p, which are equally good: the one whose largest entry (the first, in a tie) is > 0."""
    threshold = (1 - TIE) * largest(p)
    leader = next(a for a in p if abs(a) >= threshold)
    return [0 + a for a in p] if (leader.real or leader.imag) > 0 else [0 - a for a in p]


def repeated(values: Floats, noise: float = 0.0) -> list[list[int]]:
    """The runs of equal values, counting from 1. Their eigenvectors are not unique."""
    runs = [[1]]
    for k, (a, b) in enumerate(zip(values, values[1:]), 2):
        if a - b > max(TIE * abs(a), noise):
            runs.append([])
        runs[-1].append(k)
    return [run for run in runs if len(run) > 1]

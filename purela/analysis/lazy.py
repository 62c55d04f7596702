"""Matrices whose columns are worked out when they are first asked for.

A PCA of a million rows then has its T = XP, and spends nothing on scores that no one reads.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import Any

from purela.core.kernels import Floats
from purela.core.matrix import Matrix
from purela.core.vector import Vector
from purela.factor.eigen import Eigen


class Lazy:
    def work_out(self, which: Sequence[int]) -> Sequence[Floats]:
        """Each kind of lazy matrix says here how these of its columns are found."""
        raise NotImplementedError

    def columns(self, which: Iterable[int]) -> list[Floats]:
        """In floats."""
        which = list(which)
        if missing := [j for j in which if j not in self._known]:
            self._known.update(zip(missing, self.work_out(missing)))
        return [self._known[j] for j in which]

    def first(self, count: int) -> Matrix:
        """The first few columns, as an ordinary Matrix."""
        return Matrix.of(self.columns(range(count))).T

    @cached_property
    def _known(self) -> dict[int, Floats]:
        return {}


class Known(Lazy):
    """One that the book has worked out whole, and perhaps exactly."""

    def __init__(self, A: Matrix) -> None:
        self.At = A.T

    def work_out(self, which: Sequence[int]) -> Sequence[Floats]:
        return [self.At[j].floats() for j in which]

    def first(self, count: int) -> Matrix:
        return Matrix.of(tuple(self.At)[:count]).T


class Loadings(Lazy):
    """P. The components in `flip`, which counts from 1, are reversed."""

    def __init__(self, eigen: Eigen[Any], flip: Collection[int]) -> None:
        self.eigen, self.flip = eigen, flip

    def work_out(self, which: Sequence[int]) -> Sequence[Floats]:
        ps = map(Vector.of, self.components(self.eigen.some_vectors(which)))
        return [-p if k + 1 in self.flip else p for k, p in zip(which, ps)]

    def components(self, eigenvectors: list[list[float]]) -> Sequence[Floats]:
        return eigenvectors

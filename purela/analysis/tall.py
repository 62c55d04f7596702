"""A matrix of many rows and few columns, such as a table of data.

It is held by columns, and is gone through a block of rows at a time, so that a long table is never
held twice.

>>> print(Gram(Tall([[1.0, 1.0, 1.0], [0.0, 1.0, 2.0]])).matrix)
[ 3  3 ]
[ 3  5 ]
"""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Sequence
from functools import cached_property
from operator import add

from purela.analysis.lazy import Lazy
from purela.core.kernels import Columns, Floats, divided, dots, gram
from purela.core.matrix import Matrix
from purela.core.vector import Vector
from purela.fit.scaling import Scaling
from purela.support.progress import watched

BLOCK = 40_000  # cells: few enough to stay in the processor's cache


class Tall:
    def __init__(self, columns: Sequence[Floats]) -> None:
        self.held, self.shape = columns, (len(columns[0]), len(columns))

    def seen(self, columns: Sequence[Floats]) -> Sequence[Floats]:
        """The entries that stand for parts of the columns held. A view of the data changes them."""
        return columns

    def columns(self) -> Sequence[Floats]:
        return self.seen(self.held)

    def rows(self, which: Sequence[int]) -> list[Floats]:
        return list(zip(*self.seen([[column[i] for i in which] for column in self.held])))

    def blocks(self, stage: str) -> Iterator[Sequence[Floats]]:
        rows = max(256, BLOCK // len(self.held))
        for i in watched(range(0, len(self), rows), stage):
            yield self.seen([c[i : i + rows] for c in self.held] if rows < len(self) else self.held)

    def __len__(self) -> int:
        return self.shape[0]

    def __iter__(self) -> Iterator[Floats]:
        return (row for block in self.blocks("scores") for row in zip(*block))


class Scaled(Tall):
    """X. It keeps the data and their scalings, and scales the rows as they are used."""

    def __init__(self, columns: Sequence[Floats], scalings: Sequence[Scaling]) -> None:
        super().__init__(columns)
        self.scalings = scalings

    def seen(self, columns: Sequence[Floats]) -> Sequence[Floats]:
        return [s.apply(x) for s, x in zip(self.scalings, columns)]


class Gram:
    """XᵀX, over a divisor. It is a sum over the rows, and so can be added up block by block."""

    def __init__(self, X: Tall, divisor: float = 1.0) -> None:
        self.X, self.divisor = X, divisor

    def sums(self) -> Columns:
        XtX: Columns = []
        for block in self.X.blocks("covariance"):
            part = gram(block)
            XtX = [list(map(add, a, b)) for a, b in zip(XtX, part)] if XtX else part
        return XtX

    @cached_property
    def matrix(self) -> Matrix:
        return Matrix.of([divided(row, self.divisor) for row in self.sums()])

    def __iter__(self) -> Iterator[Vector]:
        return iter(self.matrix)


class Product(Lazy):
    """XP, whose column k is each row's dot product with column k of P."""

    def __init__(self, X: Tall, P: Lazy) -> None:
        self.X, self.P = X, P

    def work_out(self, which: Sequence[int]) -> Sequence[Floats]:
        P, T = self.P.columns(which), [array("d") for _ in which]
        for block in self.X.blocks("scores"):
            rows = list(zip(*block))
            for p, t in zip(P, T):
                t.fromlist(dots(rows, p))
        return T

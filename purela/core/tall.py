"""A matrix of many rows and few columns, such as a table of data. A first reading can skip it.

It multiplies as a Matrix does. But it is held by columns, and is gone through a block of rows at a
time, so that a long table is never held twice. Its products with matrices are lazy.

>>> A = Tall([(1.0, 0.0), (1.0, 1.0), (1.0, 2.0)])
>>> print(Matrix(A.T @ A), A.T @ Vector([1, 2, 6]))
[ 3  3 ]
[ 3  5 ] [ 9  14 ]
"""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from operator import add
from typing import NamedTuple, Union, overload

from purela.core.kernels import Columns, Floats, divided, dots, gram
from purela.core.lazy import Lazy
from purela.core.matrix import Matrix
from purela.core.progress import watched
from purela.core.vector import Vector

BLOCK = 40_000  # cells: few enough to stay in the processor's cache


class Tall:
    def __init__(self, rows: Iterable[Floats] = (), *, columns: Sequence[Floats] = ()) -> None:
        self.held = columns or list(zip(*rows))
        self.shape = len(self.held[0]), len(self.held)

    def seen(self, columns: Sequence[Floats]) -> Sequence[Floats]:
        """The entries that stand for parts of the columns held. A view of the data changes them."""
        return columns

    def columns(self, count: int | None = None) -> Sequence[Floats]:
        """All of them, or the first few."""
        return self.seen(self.held[:count])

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

    @property
    def T(self) -> Transposed:
        return Transposed(self)

    def __matmul__(self, P: Lazy) -> Product:
        return Product(self, P)


AnyMatrix = Union[Matrix, Tall]


class Transposed(NamedTuple):
    A: Tall

    @overload
    def __matmul__(self, other: Vector) -> Vector: ...
    @overload
    def __matmul__(self, other: Tall) -> Gram: ...
    def __matmul__(self, other: Vector | Tall) -> Vector | Gram:
        """Aᵀb, or AᵀA."""
        return Gram(self.A) if other is self.A else Vector(dots(self.A.columns(), Vector(other)))


class Gram:
    """XᵀX, over a divisor. It is a sum over the rows, and so can be added up block by block."""

    def __init__(self, X: Tall, divisor: float = 1.0) -> None:
        self.X, self.divisor = X, divisor

    def __truediv__(self, divisor: float) -> Gram:
        return Gram(self.X, self.divisor * divisor)

    def sums(self) -> Columns:
        XtX: Columns = []
        for block in self.X.blocks("covariance"):
            part = gram(block)
            XtX = [list(map(add, a, b)) for a, b in zip(XtX, part)] if XtX else part
        return XtX

    @cached_property
    def matrix(self) -> Matrix:
        return Matrix([divided(row, self.divisor) for row in self.sums()])

    def __iter__(self) -> Iterator[Vector]:
        return iter(self.matrix)


class Product(Lazy):
    """XP, whose column k is each row's dot product with column k of P."""

    def __init__(self, X: Tall, P: Lazy) -> None:
        self.X, self.P, self.shape = X, P, (len(X), P.shape[1])

    def work_out(self, which: Sequence[int]) -> Sequence[Floats]:
        P, T = self.P.columns(which), [array("d") for _ in which]
        for block in self.X.blocks("scores"):
            rows = list(zip(*block))
            for p, t in zip(P, T):
                t.fromlist(dots(rows, p))
        return T

"""A matrix is a tuple of rows, each a Vector of the same length.

All of its products are dot products: entry (i, j) of AB is row i of A times column j of B. So an
m × n matrix times an n × p one costs mnp multiplications. Indices count from 0 in the code, and
from 1 in messages and lessons, as they do in books.

>>> A = Matrix([[3, 1], [4, 2]])
>>> print(A.T @ A)
[ 25  11 ]
[ 11   5 ]
>>> A @ [1, -1], A[1, 0], A.shape
(Vector([2.0, 2.0]), 4.0, (2, 2))
"""

from __future__ import annotations

from collections.abc import Iterable
from math import fsum, inf
from operator import add, sub
from typing import Any, overload

from purela.core import kernels, printing
from purela.core.errors import PurelaError
from purela.core.kernels import Columns, dots
from purela.core.vector import Vector, in_order, scalar

Rows = Iterable[Iterable[Any]]  # anything that can become a Matrix


class Matrix(tuple[Vector, ...]):
    __slots__ = ()

    def __new__(cls, rows: Rows) -> Matrix:
        if type(rows) is cls:
            return rows
        self = tuple.__new__(cls, _vectors(rows))
        if not self or not self[0]:
            raise PurelaError("empty_matrix")
        n = len(self[0])
        for i, length in enumerate(map(len, self), 1):
            if length != n:
                raise PurelaError("ragged", row=i, found=length, expected=n)
        return self

    @staticmethod
    def from_columns(columns: Iterable[Iterable[float]]) -> Matrix:
        return Matrix(zip(*Matrix(columns)))

    @staticmethod
    def diagonal(entries: Iterable[float]) -> Matrix:
        d = Vector(entries)
        return Matrix([d[i] if i == j else 0 for j in range(len(d))] for i in range(len(d)))

    @staticmethod
    def identity(n: int) -> Matrix:
        return Matrix.diagonal([1] * n)

    @property
    def shape(self) -> tuple[int, int]:
        return len(self), len(self[0])

    @property
    def T(self) -> Matrix:
        """The transpose Aᵀ, whose rows are the columns of A."""
        return Matrix(zip(*self))

    def __matmul__(self, other: Iterable[Any]) -> Any:
        """AB, a Matrix, or Ax, a Vector."""
        B = vector_or_matrix(other)
        if len(B) != self.shape[1]:
            raise PurelaError("product", left=size(self), right=size(B))
        if isinstance(B, Vector):
            return Vector(dots(self, B))
        columns = list(zip(*B))
        return Matrix([dots(columns, row) for row in self])

    def __rmatmul__(self, other: Iterable[Any]) -> Any:
        B = vector_or_matrix(other)
        return (Matrix([B]) @ self)[0] if isinstance(B, Vector) else B @ self

    def __add__(self, other: Rows) -> Matrix:  # type: ignore[override]
        return Matrix(map(add, self, self._alike(other, "+")))

    def __sub__(self, other: Rows) -> Matrix:
        return Matrix(map(sub, self, self._alike(other, "-")))

    def __rsub__(self, other: Rows) -> Matrix:
        return Matrix(other) - self

    def __mul__(self, factor: float) -> Matrix:  # type: ignore[override]
        return Matrix([row * factor for row in self])

    def __truediv__(self, divisor: float) -> Matrix:
        return Matrix([row / scalar(divisor, divides=True) for row in self])

    def __neg__(self) -> Matrix:
        return Matrix([-row for row in self])

    __radd__ = __add__
    __rmul__ = __mul__  # type: ignore[assignment]

    @overload  # type: ignore[override]
    def __getitem__(self, index: int) -> Vector: ...
    @overload
    def __getitem__(self, index: tuple[int, int]) -> float: ...
    @overload
    def __getitem__(self, index: Any) -> Any: ...
    def __getitem__(self, index: Any) -> Any:
        """A[i] is a row, A[i, j] an entry, A[:, j] a column and A[:2, :2] a block."""
        i, j = index if isinstance(index, tuple) else (index, slice(None))
        if isinstance(i, slice):
            return vector_or_matrix([row[j] for row in tuple.__getitem__(self, i)])
        row = tuple.__getitem__(self, i)
        return row if j == slice(None) else row[j]

    def trace(self) -> float:
        """The sum of the diagonal."""
        return fsum(kernels.diagonal_of(square(self)))

    def norm(self, p: float | str = "fro") -> float:
        """√Σaᵢⱼ². With p = 1, the largest sum of |aᵢⱼ| in a column; with math.inf, in a row."""
        if p not in ("fro", 1, inf):
            raise PurelaError("choice", name="p", value=p, choices='"fro", 1, math.inf')
        if p == "fro":
            return kernels.norm(a for row in self for a in row)
        return max(line.norm(1) for line in (self.T if p == 1 else self))

    def tolist(self) -> list[list[float]]:
        return list(map(list, self))

    def columns(self) -> Columns:
        """A copy for an algorithm to work on."""
        return list(map(list, zip(*self)))

    def _alike(self, other: Rows, sign: str) -> Matrix:
        B = Matrix(other)
        if B.shape != self.shape:
            raise PurelaError("shapes", sign=sign, left=size(self), right=size(B))
        return B

    def __repr__(self) -> str:
        return f"Matrix({printing.listed(self)})"

    def __str__(self) -> str:
        return printing.aligned(self)

    def _repr_html_(self) -> str:
        return printing.bracketed(self)


def size(A: Matrix | Vector) -> str:
    """The shape as people write it, with a vector as one column."""
    return f"{len(A)}x{A.shape[1] if isinstance(A, Matrix) else 1}"


def square(rows: Rows) -> Matrix:
    A = Matrix(rows)
    if A.shape[0] != A.shape[1]:
        raise PurelaError("not_square", shape=size(A))
    return A


def vector_or_matrix(values: Any) -> Vector | Matrix:
    """A Matrix if the values are rows, and a Vector if they are numbers."""
    if isinstance(values, (Vector, Matrix)):
        return values
    entries = _entries(values)
    nested = entries and isinstance(entries[0], Iterable) and not isinstance(entries[0], str)
    return Matrix(entries) if nested else Vector(entries)


def _entries(values: Any) -> list[Any]:
    try:
        entries = iter(in_order(values))
    except TypeError:
        raise PurelaError("not_rows", value=printing.brief(values)) from None
    return list(entries)


def _vectors(rows: Rows) -> list[Vector]:
    entries, vectors = _entries(rows), []
    for i, row in enumerate(entries, 1):
        try:
            vectors.append(Vector(row))
        except PurelaError as error:
            raise PurelaError(f"row_{error.key}", row=i, **error.facts) from None
    return vectors

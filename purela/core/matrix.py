"""A matrix is a tuple of rows, each a Vector of the same length.

All of its products are dot products: entry (i, j) of AB is row i of A times column j of B. So an
m × n matrix times an n × p one costs mnp multiplications. Indices count from 0 in the code, and
from 1 in messages and lessons, as they do in books.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain, repeat
from math import fsum, inf
from operator import add, sub
from typing import Any, overload

from purela.core import kernels, printing
from purela.core.conversion import entries_of, rectangle, scalar
from purela.core.errors import PurelaError
from purela.core.kernels import Columns, dots, gram
from purela.core.vector import Vector

Rows = Iterable[Iterable[Any]]  # anything that can become a Matrix


class Matrix(tuple[Vector, ...]):
    """Numbers in rows and columns.

    >>> A = Matrix([[3, 1], [4, 2]])
    >>> print(A.T @ A)
    [ 25  11 ]
    [ 11   5 ]
    >>> A @ [1, -1], A[1, 0], (A**2).trace()
    (Vector([2.0, 2.0]), 4.0, 21.0)
    """

    __slots__ = ()

    @property
    def T(self) -> Matrix:
        """The transpose Aᵀ, whose rows are the columns of A."""
        return tuple.__new__(Matrix, map(tuple.__new__, repeat(Vector), zip(*self)))

    def _times_vector(self, x: Vector) -> Vector:
        """A @ x: each row's dot product with x."""
        return Vector(dots(self, x))

    def _times_matrix(self, B: Matrix) -> Matrix:
        """A @ B: each row's dot product with each column of B. AᵀA needs only half of them."""
        columns = tuple(zip(*B))
        return Matrix(gram(columns) if self == columns else [dots(columns, row) for row in self])

    def __pow__(self, k: int) -> Matrix:
        """Aᵏ = AA…A, found by squaring: A⁶ is (A³)². A⁰ is the identity."""
        A = square(self)
        if not hasattr(k, "__index__") or k < 0:
            raise PurelaError("power", value=printing.brief(k))
        if k < 2:
            return A if k else Matrix.identity(len(A))
        half = A ** (k // 2)
        return half @ half @ A if k % 2 else half @ half

    def __add__(self, B: Rows) -> Matrix:  # type: ignore[override]
        """A + B, row by row."""
        return Matrix(map(add, self, self._alike(B, "+")))

    def __sub__(self, B: Rows) -> Matrix:
        return Matrix(map(sub, self, self._alike(B, "-")))

    def __mul__(self, c: float) -> Matrix:  # type: ignore[override]
        """cA, for a number c."""
        return Matrix([row * c for row in self])

    def __truediv__(self, c: float) -> Matrix:
        return Matrix([row / scalar(c, divides=True) for row in self])

    def trace(self) -> float:
        """The sum of the diagonal."""
        return fsum(kernels.diagonal_of(square(self)))

    def norm(self, p: float | str = "fro") -> float:
        """√Σaᵢⱼ². With p = 1, the largest sum of |aᵢⱼ| in a column; with math.inf, in a row."""
        if p not in ("fro", 1, inf):
            raise PurelaError("choice", name="p", value=p, choices='"fro", 1, math.inf')
        if p == "fro":
            return kernels.norm(chain.from_iterable(self))
        return max(line.norm(1) for line in (self.T if p == 1 else self))

    @staticmethod
    def diagonal(entries: Iterable[float]) -> Matrix:
        """The square matrix with these entries on its diagonal, and zeros elsewhere."""
        d = Vector(entries)
        return Matrix([0.0] * i + [a] + [0.0] * (len(d) - i - 1) for i, a in enumerate(d))

    @staticmethod
    def identity(n: int) -> Matrix:
        """I, which changes nothing that it multiplies."""
        return Matrix.diagonal([1] * n)

    # That is the mathematics. The rest is Python: building, indexing and showing a matrix.

    def __new__(cls, rows: Rows) -> Matrix:
        return rows if type(rows) is cls else tuple.__new__(cls, rectangle(Vector, rows))

    @staticmethod
    def from_columns(columns: Iterable[Iterable[float]]) -> Matrix:
        return Matrix(columns).T

    def columns(self) -> Columns:
        """A copy for an algorithm to work on."""
        return list(map(list, zip(*self)))

    def tolist(self) -> list[list[float]]:
        return list(map(list, self))

    @property
    def shape(self) -> tuple[int, int]:
        return len(self), len(self[0])

    @overload
    def __matmul__(self, other: Iterable[float]) -> Vector: ...
    @overload
    def __matmul__(self, other: Rows) -> Matrix: ...
    def __matmul__(self, other: Iterable[Any]) -> Vector | Matrix:
        B = vector_or_matrix(other)
        if len(B) != self.shape[1]:
            raise PurelaError("product", left=size(self), right=size(B))
        return self._times_vector(B) if isinstance(B, Vector) else self._times_matrix(B)

    @overload
    def __rmatmul__(self, other: Iterable[float]) -> Vector: ...
    @overload
    def __rmatmul__(self, other: Rows) -> Matrix: ...
    def __rmatmul__(self, other: Iterable[Any]) -> Vector | Matrix:
        B = vector_or_matrix(other)
        return (Matrix([B]) @ self)[0] if isinstance(B, Vector) else B @ self

    __radd__ = __add__
    __rmul__ = __mul__  # type: ignore[assignment]

    def __rsub__(self, other: Rows) -> Matrix:
        return Matrix(other) - self

    def __neg__(self) -> Matrix:
        return Matrix([-row for row in self])

    @overload  # type: ignore[override]
    def __getitem__(self, index: int | tuple[int, slice] | tuple[slice, int]) -> Vector: ...
    @overload
    def __getitem__(self, index: tuple[int, int]) -> float: ...
    @overload
    def __getitem__(self, index: slice | tuple[slice, slice]) -> Matrix: ...
    def __getitem__(self, index: Any) -> Any:
        """A[i] is a row, A[i, j] an entry, A[:, j] a column and A[:2, :2] a block."""
        i, j = index if isinstance(index, tuple) else (index, slice(None))
        if isinstance(i, slice):
            return vector_or_matrix([row[j] for row in tuple.__getitem__(self, i)])
        row = tuple.__getitem__(self, i)
        return row if j == slice(None) else row[j]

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


def size(A: Any) -> str:
    """The shape as people write it, with a vector as one column."""
    return "{}x{}".format(*A.shape, 1)


def square(rows: Rows) -> Matrix:
    A = Matrix(rows)
    if A.shape[0] != A.shape[1]:
        raise PurelaError("not_square", shape=size(A))
    return A


def vector_or_matrix(values: Any) -> Vector | Matrix:
    """A Matrix if the values are rows, and a Vector if they are numbers."""
    if isinstance(values, (Vector, Matrix)):
        return values
    entries = entries_of(values)
    nested = entries and isinstance(entries[0], Iterable) and not isinstance(entries[0], str)
    return Matrix(entries) if nested else Vector(entries)

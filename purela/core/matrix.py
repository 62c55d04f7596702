"""A matrix is a tuple of rows, each a Vector of the same length.

All of its products are dot products: entry (i, j) of AB is row i of A times column j of B. So an
m × n matrix times an n × p one costs mnp multiplications. Indices count from 0 in the code, and
from 1 in messages and lessons, as they do in books.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import chain
from math import inf
from operator import add, sub
from typing import Any, TypeVar, overload

from purela.core import kernels
from purela.core.kernels import Columns, dots, gram
from purela.core.vector import Vector
from purela.errors import PurelaError
from purela.support import conversion, printing
from purela.support.conversion import scalar

Rows = Iterable[Iterable[Any]]  # anything that can become a Matrix
Either = TypeVar("Either", bound="Vector | Matrix")


class Matrix(tuple[Vector, ...]):
    """Numbers in rows and columns.

    >>> A = Matrix([[3, 1], [4, 2]])
    >>> print(A.T @ A)
    [ 25  11 ]
    [ 11   5 ]
    >>> print(A @ [1, -1], A[1, 0], (A / 2)[0], Matrix("3 1; 4 2") == A)
    [ 2  2 ] 4.0 [ 3/2  1/2 ] True
    """

    __slots__ = ()

    @property
    def T(self) -> Matrix:
        """The transpose Aᵀ, whose rows are the columns of A."""
        return conversion.held(Matrix, conversion.transposed(Vector, self))

    def _times_vector(self, x: Vector) -> Vector:
        """A @ x: each row's dot product with x."""
        return Vector.of(dots(self, x))

    def _times_matrix(self, B: Matrix) -> Matrix:
        """A @ B: each row's dot product with each column of B. AᵀA needs only half of them."""
        columns = tuple(zip(*B))
        return Matrix.of(gram(columns) if self == columns else [dots(columns, row) for row in self])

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
        return Matrix.of(map(add, self, self._alike(B, "+")))

    def __sub__(self, B: Rows) -> Matrix:
        return Matrix.of(map(sub, self, self._alike(B, "-")))

    def __mul__(self, c: float) -> Matrix:  # type: ignore[override]
        """cA, for a number c."""
        c = scalar(c, self.sample)
        return Matrix.of([c * a for a in row] for row in self)

    def __truediv__(self, c: float) -> Matrix:
        c = scalar(c, self.sample, divides=True)
        return Matrix.of(kernels.divided(row, c) for row in self)

    def trace(self) -> float:
        """The sum of the diagonal."""
        return kernels.total(kernels.diagonal_of(square(self)))

    def norm(self, p: float | str = "fro") -> float:
        """√Σaᵢⱼ². With p = 1, the largest sum of |aᵢⱼ| in a column; with math.inf, in a row."""
        if p not in ("fro", 1, inf):
            raise PurelaError("choice", name="p", value=p, choices='"fro", 1, math.inf')
        if p == "fro":
            return kernels.length(list(chain.from_iterable(self)))
        return max(line.norm(1) for line in (self.T if p == 1 else self))

    def mean(self) -> Vector:
        """The mean of each column, which is the mean of the rows."""
        return Vector.of(column.mean() for column in self.T)

    def centred(self) -> Matrix:
        """Each column less its mean."""
        return Matrix.of(column.centred() for column in self.T).T

    def is_close(self, other: Rows, tolerance: float = 1e-9) -> bool:
        """Whether ‖A − B‖ is small beside the larger of the two."""
        A, B = self.floats(), Matrix(other).floats()
        return A.shape == B.shape and (A - B).norm() <= tolerance * max(A.norm(), B.norm())

    @staticmethod
    def diagonal(entries: Iterable[float]) -> Matrix:
        """The square matrix with these entries on its diagonal, and zeros elsewhere."""
        d = Vector(entries)
        return Matrix.of([0] * i + [a] + [0] * (len(d) - i - 1) for i, a in enumerate(d))

    @staticmethod
    def identity(n: int) -> Matrix:
        """I, which changes nothing that it multiplies."""
        return Matrix([int(i == j) for j in range(n)] for i in range(n))

    @staticmethod
    def zeros(m: int, n: int | None = None) -> Matrix:
        """With m rows and n columns, or square."""
        return Matrix([[0] * (m if n is None else n)] * m)

    @staticmethod
    def ones(m: int, n: int | None = None) -> Matrix:
        return Matrix([[1] * (m if n is None else n)] * m)

    # That is the mathematics. The rest is Python: building, indexing and showing a matrix.

    def __new__(cls, rows: Rows | str) -> Matrix:
        if type(rows) is cls:
            return rows
        return conversion.held(
            cls, rows if isinstance(rows, Matrix) else conversion.rectangle(Vector, rows)
        )

    @staticmethod
    def of(rows: Rows) -> Matrix:
        """Of rows that were just computed. It is exact only if they are."""
        return conversion.held(Matrix, conversion.computed(Vector, rows))

    @staticmethod
    def from_columns(columns: Rows) -> Matrix:
        return Matrix(columns).T

    @property
    def sample(self) -> Any:
        """Any one entry. They are all in the same arithmetic."""
        return next(iter(self)).sample

    @property
    def is_exact(self) -> bool:
        return next(iter(self)).is_exact

    @property
    def exact(self) -> tuple[Any, ...] | None:
        """The rows as fractions and roots, if they are exact."""
        return tuple(row.exact for row in self) if self.is_exact else None

    def floats(self) -> Matrix:
        """The same matrix in plain floats."""
        return conversion.held(Matrix, map(Vector.floats, self))

    def digits(self, t: int) -> Matrix:
        """The same matrix in the arithmetic of t significant digits."""
        return Matrix.of(row.digits(t) for row in self)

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
        A, B = alike(self, B)
        return A._times_vector(B) if isinstance(B, Vector) else A._times_matrix(B)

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
        return Matrix.of([-row for row in self])

    def __eq__(self, other: Any) -> bool:
        return tuple.__eq__(self, tuple(other) if isinstance(other, list) else other)

    __ne__, __hash__, __reduce__ = object.__ne__, tuple.__hash__, Vector.__reduce__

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
            parts: Any = [row[j] for row in tuple.__getitem__(self, i)]
            return conversion.held(Matrix if parts and isinstance(j, slice) else Vector, parts)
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


def alike(A: Matrix, B: Either) -> tuple[Matrix, Either]:
    """Two matrices or vectors, both in the coarser of their arithmetics."""
    if type(A.sample) is type(B.sample):
        return A, B
    coarser = Vector.of([A.sample, B.sample]).sample
    convert = getattr(coarser, "like", float)

    def converted(X: Any) -> Any:
        if type(X.sample) is type(coarser):
            return X
        return Vector.of(map(convert, X)) if isinstance(X, Vector) else Matrix.of(map(converted, X))

    return converted(A), converted(B)


def beside(A: Matrix, B: Matrix | Vector) -> Matrix:
    """[A | B]."""
    return Matrix.of([*a, *b] for a, b in zip(A, zip(B) if isinstance(B, Vector) else B))


def each_column(f: Callable[[Vector], Iterable[float]], B: Either) -> Any:
    """f(b) for a vector, and for a matrix, that of each of its columns."""
    return Vector.of(f(B)) if isinstance(B, Vector) else Matrix.of(map(f, B.T)).T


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
    if isinstance(values, str):
        return A.T[0] if 1 in (A := Matrix(values)).shape[1:] else A[0] if len(A) == 1 else A
    entries = conversion.entries_of(values)
    nested = entries and isinstance(entries[0], Iterable) and not isinstance(entries[0], str)
    return Matrix(entries) if nested else Vector(entries)

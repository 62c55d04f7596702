"""A vector is a tuple of floats that adds, scales and multiplies as it does on paper.

Its one new operation is the dot product x·y = Σ xᵢyᵢ, written `x @ y`. Length comes from it,
‖x‖ = √(x·x), and so does angle: x and y are orthogonal when x·y = 0. The projection of y on the
line of x is (x·y / x·x) x, and what it leaves of y is orthogonal to x.
"""

from __future__ import annotations

from collections.abc import Iterable
from math import fsum, inf
from operator import add, sub
from typing import Any, overload

from purela.core import kernels, printing
from purela.core.conversion import floats, scalar
from purela.core.errors import PurelaError


class Vector(tuple[float, ...]):
    """Numbers in a row, or in a column.

    >>> x, y = Vector([3, 4]), Vector([4, -3])
    >>> x + 2 * y
    Vector([11.0, -2.0])
    >>> x @ y, x.norm()
    (0.0, 5.0)
    """

    __slots__ = ()

    def __add__(self, y: Iterable[float]) -> Vector:  # type: ignore[override]
        """x + y, entry by entry."""
        return Vector(map(add, self, self._alike(y, "+")))

    def __sub__(self, y: Iterable[float]) -> Vector:
        return Vector(map(sub, self, self._alike(y, "-")))

    def __mul__(self, c: float) -> Vector:  # type: ignore[override]
        """cx, for a number c."""
        c = scalar(c)
        return Vector([c * x_i for x_i in self])

    def __truediv__(self, c: float) -> Vector:
        return Vector(kernels.divided(self, scalar(c, divides=True)))

    def __matmul__(self, y: Iterable[float]) -> float:
        """The dot product x·y."""
        if len(getattr(y, "shape", ())) == 2:
            return NotImplemented  # xᵀA is the matrix's business
        return float(kernels.dot(self, self._alike(y, "@")))

    def norm(self, p: float = 2) -> float:
        """The length ‖x‖. With p = 1, Σ|xᵢ|; with p = math.inf, the largest |xᵢ|."""
        if p not in (1, 2, inf):
            raise PurelaError("choice", name="p", value=p, choices="1, 2, math.inf")
        if p == 2:
            return kernels.norm(self)
        return fsum(map(abs, self)) if p == 1 else kernels.largest(self)

    # That is the mathematics. The rest is Python: building, indexing and showing a vector.

    def __new__(cls, values: Iterable[Any]) -> Vector:
        return values if type(values) is cls else floats(cls, values)

    __radd__, __rmatmul__ = __add__, __matmul__
    __rmul__ = __mul__  # type: ignore[assignment]

    def __rsub__(self, other: Iterable[float]) -> Vector:
        return Vector(other) - self

    def __neg__(self) -> Vector:
        return Vector([0.0 - a for a in self])

    @overload  # type: ignore[override]
    def __getitem__(self, index: int) -> float: ...
    @overload
    def __getitem__(self, index: slice) -> Vector: ...
    def __getitem__(self, index: Any) -> Any:
        """x[i] is a number, and x[i:j] a Vector."""
        part = tuple.__getitem__(self, index)
        return Vector(part) if isinstance(index, slice) else part

    @property
    def shape(self) -> tuple[int]:
        return (len(self),)

    @property
    def T(self) -> Vector:
        """The same vector: it acts as a row on the left of `@` and as a column on the right."""
        return self

    def tolist(self) -> list[float]:
        return list(self)

    def _alike(self, other: Iterable[float], sign: str) -> Vector:
        vector = Vector(other)
        if len(vector) != len(self):
            raise PurelaError("lengths", sign=sign, left=len(self), right=len(vector))
        return vector

    def __repr__(self) -> str:
        return f"Vector({printing.listed(self)})"

    def __str__(self) -> str:
        return printing.aligned([self])

    def _repr_html_(self) -> str:
        return printing.bracketed([self])

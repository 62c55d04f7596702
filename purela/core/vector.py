"""A vector is a tuple of floats that adds, scales and multiplies as it does on paper.

Its one new operation is the dot product x·y = Σ xᵢyᵢ, written `x @ y`. Length comes from it,
‖x‖ = √(x·x), and so does angle: x and y are perpendicular when x·y = 0.

>>> x, y = Vector([3, 4]), Vector([4, -3])
>>> x + 2 * y
Vector([11.0, -2.0])
>>> x @ y, x.norm()
(0.0, 5.0)
"""

from __future__ import annotations

from collections.abc import Iterable
from math import fsum, inf, isfinite
from operator import add, sub
from typing import Any, overload

from purela.core import kernels, printing
from purela.core.errors import PurelaError


class Vector(tuple[float, ...]):
    __slots__ = ()

    def __new__(cls, values: Iterable[Any]) -> Vector:
        if type(values) is cls:
            return values
        try:
            self = tuple.__new__(cls, map(float, in_order(values)))
        except (TypeError, ValueError, OverflowError) as error:
            if isinstance(error, PurelaError):
                raise
            raise PurelaError("not_numbers", value=printing.brief(values)) from None
        # One NaN or infinity spoils a sum, and summing is much quicker than testing each entry.
        if not isfinite(sum(self)) and not all(map(isfinite, self)):
            raise PurelaError("not_finite", entry=list(map(isfinite, self)).index(False) + 1)
        return self

    def __add__(self, other: Iterable[float]) -> Vector:  # type: ignore[override]
        return Vector(map(add, self, self._alike(other, "+")))

    def __sub__(self, other: Iterable[float]) -> Vector:
        return Vector(map(sub, self, self._alike(other, "-")))

    def __rsub__(self, other: Iterable[float]) -> Vector:
        return Vector(other) - self

    def __mul__(self, factor: float) -> Vector:  # type: ignore[override]
        factor = scalar(factor)
        return Vector([factor * a for a in self])

    def __truediv__(self, divisor: float) -> Vector:
        return Vector(kernels.divided(self, scalar(divisor, divides=True)))

    def __neg__(self) -> Vector:
        return Vector([0.0 - a for a in self])

    __radd__ = __add__
    __rmul__ = __mul__  # type: ignore[assignment]

    def __matmul__(self, other: Iterable[float]) -> float:
        if len(getattr(other, "shape", ())) == 2:
            return NotImplemented  # xᵀA is the matrix's business
        return float(kernels.dot(self, self._alike(other, "@")))

    __rmatmul__ = __matmul__

    @overload  # type: ignore[override]
    def __getitem__(self, index: int) -> float: ...
    @overload
    def __getitem__(self, index: slice) -> Vector: ...
    def __getitem__(self, index: Any) -> Any:
        """x[i] is a number, and x[i:j] a Vector."""
        part = tuple.__getitem__(self, index)
        return Vector(part) if isinstance(index, slice) else part

    def norm(self, p: float = 2) -> float:
        """The length ‖x‖. With p = 1, Σ|xᵢ|; with p = math.inf, the largest |xᵢ|."""
        if p not in (1, 2, inf):
            raise PurelaError("choice", name="p", value=p, choices="1, 2, math.inf")
        if p == 2:
            return kernels.norm(self)
        return fsum(map(abs, self)) if p == 1 else kernels.largest(self)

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


def in_order(values: Any) -> Iterable[Any]:
    """The entries of a sequence or an array. Text, sets and dicts would give the wrong ones."""
    if isinstance(values, (str, bytes, set, frozenset, dict)):
        raise TypeError
    if hasattr(values, "column_names"):  # pyarrow, which would give its columns
        return zip(*(column.to_pylist() for column in values.columns))
    if hasattr(values, "to_numpy"):  # pandas and polars
        values = values.to_numpy()
    entries: Iterable[Any] = values.tolist() if hasattr(values, "dtype") else values
    return entries


def scalar(value: Any, divides: bool = False) -> float:
    """The number by which a vector or a matrix is multiplied or divided."""
    if isinstance(value, Iterable) and getattr(value, "shape", None) != ():
        raise PurelaError("use_matmul")
    (number,) = Vector([value])
    if divides and number == 0:
        raise PurelaError("divide_by_zero")
    return number

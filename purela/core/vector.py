"""A vector is a tuple of numbers that adds, scales and multiplies as it does on paper.

Its one new operation is the dot product x·y = Σ xᵢyᵢ, written `x @ y`. Length comes from it,
‖x‖ = √(x·x), and so does angle: x and y are orthogonal when x·y = 0. The projection of y on the
line of x is (x·y / x·x) x, and what it leaves of y is orthogonal to x.

`Vector(...)` takes numbers from outside, and keeps them exact if it can. `Vector.of(...)` takes
those that were just computed, and never makes a float exact.
"""

from __future__ import annotations

from collections.abc import Iterable
from importlib import import_module
from math import inf
from operator import add, sub
from typing import Any, overload

from purela.arithmetic.kinds import is_exact, is_float
from purela.core import kernels
from purela.errors import PurelaError
from purela.support import conversion, printing
from purela.support.conversion import scalar


class Vector(tuple[float, ...]):
    """Numbers in a column.

    >>> x, y = Vector([3, 4]), Vector([4, -3])
    >>> print(x + 2 * y, x / x.norm(), x @ y)
    [ 11  -2 ] [ 3/5  4/5 ] 0.0
    """

    __slots__ = ()

    def __add__(self, y: Iterable[float]) -> Vector:  # type: ignore[override]
        """x + y, entry by entry."""
        return Vector.of(map(add, self, self._alike(y, "+")))

    def __sub__(self, y: Iterable[float]) -> Vector:
        return Vector.of(map(sub, self, self._alike(y, "-")))

    def __mul__(self, c: float) -> Vector:  # type: ignore[override]
        """cx, for a number c."""
        c = scalar(c, self.sample)
        return Vector.of([c * x_i for x_i in self])

    def __truediv__(self, c: float) -> Vector:
        return Vector.of(kernels.divided(self, scalar(c, self.sample, divides=True)))

    def __matmul__(self, y: Iterable[float]) -> float:
        """The dot product x·y."""
        if len(getattr(y, "shape", ())) == 2 or (type(y) is Row and type(self) is not Row):
            return NotImplemented  # xᵀA and xyᵀ are matrices' business
        return kernels.dot(self, self._alike(y, "@"))

    def norm(self, p: float = 2) -> float:
        """The length ‖x‖. With p = 1, Σ|xᵢ|; with p = math.inf, the largest |xᵢ|."""
        if p not in (1, 2, inf):
            raise PurelaError("choice", name="p", value=p, choices="1, 2, math.inf")
        if p == 2:
            return kernels.length(self)
        return kernels.total(list(map(abs, self))) if p == 1 else kernels.largest(self)

    def mean(self) -> float:
        return kernels.total(self) / len(self)

    def centred(self) -> Vector:
        """Each entry less the mean."""
        mean = self.mean()
        return Vector.of([x_i - mean for x_i in self])

    def is_close(self, y: Iterable[float], tolerance: float = 1e-9) -> bool:
        """Whether ‖x − y‖ is small beside the longer of the two."""
        x, y = self.floats(), Vector(y).floats()
        return len(x) == len(y) and (x - y).norm() <= tolerance * max(x.norm(), y.norm())

    # That is the mathematics. The rest is Python: building, indexing and showing a vector.

    def __new__(cls, values: Iterable[Any]) -> Vector:
        if type(values) is cls:
            return values
        return conversion.held(cls, conversion.line(Vector, values))

    @staticmethod
    def of(entries: Iterable[float]) -> Vector:
        return conversion.computed(Vector, [entries])[0]

    @property
    def sample(self) -> Any:
        """Any one entry. They are all in the same arithmetic."""
        return next(iter(self), 0.0)

    @property
    def is_exact(self) -> bool:
        return is_exact(self.sample)

    @property
    def exact(self) -> tuple[Any, ...] | None:
        """The entries as fractions and roots, if they are exact."""
        return tuple(getattr(x, "exact", x) for x in self) if self.is_exact else None

    def floats(self) -> Vector:
        """The same vector in plain floats."""
        return Vector.of(map(float, self)) if not is_float(self.sample) else self

    def digits(self, t: int) -> Vector:
        """The same vector in the arithmetic of t significant digits."""
        from purela.arithmetic.digits import MOST_DIGITS, rounded

        if t not in range(1, MOST_DIGITS + 1):
            raise PurelaError("whole_number", name="t", value=t, low=1, high=MOST_DIGITS)
        return Vector.of([rounded(x, int(t)) for x in self])

    __radd__, __rmatmul__ = __add__, __matmul__
    __rmul__ = __mul__  # type: ignore[assignment]

    def __rsub__(self, other: Iterable[float]) -> Vector:
        return Vector(other) - self

    def __neg__(self) -> Vector:
        return Vector.of([0 - a for a in self])

    def __eq__(self, other: Any) -> bool:
        return tuple.__eq__(self, tuple(other) if isinstance(other, list) else other)

    __ne__, __hash__ = object.__ne__, tuple.__hash__

    @overload  # type: ignore[override]
    def __getitem__(self, index: int) -> float: ...
    @overload
    def __getitem__(self, index: slice) -> Vector: ...
    def __getitem__(self, index: Any) -> Any:
        """x[i] is a number, and x[i:j] a Vector."""
        part = tuple.__getitem__(self, index)
        return conversion.held(Vector, part) if isinstance(index, slice) else part

    @property
    def shape(self) -> tuple[int]:
        return (len(self),)

    @property
    def T(self) -> Vector:
        """The same numbers as a row, so that `u @ v.T` is the outer product."""
        return conversion.held(Vector if isinstance(self, Row) else Row, self)

    def tolist(self) -> list[float]:
        return list(self)

    def _alike(self, other: Iterable[float], sign: str) -> Vector:
        vector = Vector(other)
        if len(vector) != len(self):
            raise PurelaError("lengths", sign=sign, left=len(self), right=len(vector))
        return vector

    def __reduce__(self) -> Any:
        return conversion.held, (type(self), tuple(self)), getattr(self, "__dict__", None)

    def __repr__(self) -> str:
        return f"Vector({printing.listed(self)})"

    def __str__(self) -> str:
        return printing.aligned([self])

    def _repr_html_(self) -> str:
        return printing.bracketed([self])


class Row(Vector):
    """vᵀ. It is the vector v everywhere but on the right of a column."""

    __slots__ = ()

    def __rmatmul__(self, u: Iterable[float]) -> Any:
        """uvᵀ is the matrix whose row i is uᵢv. The next chapter has matrices."""
        return import_module("purela.core.matrix").Matrix.of([u_i * self for u_i in Vector(u)])

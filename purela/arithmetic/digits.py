"""Arithmetic in t significant digits, as on a small calculator. Halves round away from zero.

Floats make the same errors, but at the sixteenth digit, where they are hard to see.

>>> x = rounded(1000, 3)
>>> x + 1, rounded(2, 3) / 3, rounded(0.125, 2)
(1000.0, 0.667, 0.13)
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Context, Decimal, localcontext
from typing import Any

MOST_DIGITS = 15  # that a float holds of any decimal


def rounded(x: Any, t: int) -> Digits:
    value = x if isinstance(x, Decimal) else Decimal(repr(float(x)))
    number = float.__new__(Digits, Context(t, ROUND_HALF_UP).plus(value))
    number.t = t
    return number


def _operators(operate: Callable[[Any, Any], Any]) -> tuple[Any, Any]:
    """The methods for x + y and y + x, or likewise for another operation."""

    def method(x: Digits, y: Any, is_reversed: bool = False) -> Any:
        if not isinstance(y, (int, float)):
            return NotImplemented
        t = min(x.t, getattr(y, "t", x.t))
        a, b = (Decimal(repr(rounded(each, t))) for each in ((y, x) if is_reversed else (x, y)))
        if operate is operator.truediv and not b:
            raise ZeroDivisionError("division by zero")
        with localcontext(Context(t, ROUND_HALF_UP)):
            return rounded(operate(a, b), t)

    return method, lambda x, y: method(x, y, True)


class Digits(float):
    __slots__ = ("t",)
    t: int
    epsilon = 0.0  # only 0 is taken for 0, so that what goes wrong can be seen

    __add__, __radd__ = _operators(operator.add)
    __sub__, __rsub__ = _operators(operator.sub)
    __mul__, __rmul__ = _operators(operator.mul)
    __truediv__, __rtruediv__ = _operators(operator.truediv)

    def __new__(cls, x: Any = 0.0) -> Any:
        return float(x)

    def __neg__(self) -> Digits:
        return self.like(-float(self))

    def __abs__(self) -> Digits:
        return self.like(abs(float(self)))

    def __pow__(self, k: Any) -> Any:  # type: ignore[override]
        return self.like(float(self) ** k)

    def sqrt(self) -> Any:
        return self**0.5

    def like(self, x: Any) -> Digits:
        """Any number, in this arithmetic."""
        return rounded(x, self.t)

    def __reduce__(self) -> Any:
        return rounded, (float(self), self.t)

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

MOST_DIGITS = 100


def rounded(x: Any, t: int) -> Digits:
    with localcontext(Context(2 * t + 40)):
        value = Context(t, ROUND_HALF_UP).plus(as_decimal(x))
    number = float.__new__(Digits, value)
    number.value, number.t = value, t
    return number


def as_decimal(x: Any) -> Any:
    """Any real number, to the digits of the current decimal context. A float is what it prints."""
    x = getattr(x, "exact", None) or getattr(x, "value", x)
    if hasattr(x, "terms"):  # a sum of roots
        return sum(n * Decimal(d).sqrt() for d, n in x.terms.items()) / x.denominator
    if hasattr(x, "denominator"):
        return Decimal(int(x.numerator)) / int(x.denominator)
    return Decimal(repr(float(x)) if isinstance(x, float) else x)


def _operators(operate: Callable[[Any, Any], Any]) -> tuple[Any, Any]:
    """The methods for x + y and y + x, or likewise for another operation."""

    def method(x: Digits, y: Any, is_reversed: bool = False) -> Any:
        if not isinstance(y, (int, float)):
            return NotImplemented
        coarser: Any = y if getattr(y, "t", x.t) < x.t else x
        a, b = (coarser.like(each).value for each in ((y, x) if is_reversed else (x, y)))
        if operate is operator.truediv and not b:
            raise ZeroDivisionError("division by zero")
        with localcontext(Context(coarser.t, ROUND_HALF_UP)):
            return rounded(operate(a, b), coarser.t)

    return method, lambda x, y: method(x, y, True)


class Digits(float):
    """The float nearest to a decimal of t digits, which is its `value`."""

    __slots__ = ("t", "value")
    t: int
    value: Decimal
    epsilon = 0.0  # only 0 is taken for 0, so that what goes wrong can be seen

    __add__, __radd__ = _operators(operator.add)
    __sub__, __rsub__ = _operators(operator.sub)
    __mul__, __rmul__ = _operators(operator.mul)
    __truediv__, __rtruediv__ = _operators(operator.truediv)

    def __new__(cls, x: Any = 0.0) -> Any:
        return float(x)

    def __neg__(self) -> Digits:
        return self.like(self.value.copy_negate())

    def __abs__(self) -> Digits:
        return self.like(self.value.copy_abs())

    def __pow__(self, k: Any) -> Any:  # type: ignore[override]
        if not isinstance(k, int):
            return self.like(float(self) ** k)
        return self.like(Context(self.t, ROUND_HALF_UP).power(self.value, k) if k else 1)

    def sqrt(self) -> Any:
        return self.like(Context(2 * self.t + 5).sqrt(self.value))

    def like(self, x: Any) -> Digits:
        """Any number, in this arithmetic."""
        return x if type(x) is Digits and x.t == self.t else rounded(x, self.t)

    def __reduce__(self) -> Any:
        return rounded, (self.value, self.t)

"""An exact number is a float that remembers what it was rounded from.

No float is 1/10 or √2. An `Exact` is the nearest float, and its `.exact` is the number itself.
Arithmetic between two of them is done on those numbers, so it makes no rounding error at all. With
a plain float, the result is a plain float.

>>> tenth = fraction(1, 10)
>>> (3 * tenth).exact, 3 * tenth, 3.0 * tenth
(Fraction(3, 10), 0.3, 0.30000000000000004)
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from typing import Any

from purela.arithmetic.kinds import Outgrown, is_solving
from purela.arithmetic.surd import Surd, root

MOST_BITS = 6000  # of a numerator and its denominator together


def exact(value: Any, is_decimal: bool = False) -> Any:
    """The number whose exact value is this Fraction or Surd."""
    x: Any
    if type(value) is Surd:
        _require_short(max(map(abs, value.terms.values())), value.denominator)
        is_real = min(value.terms) > 0
        x = float.__new__(Exact, value) if is_real else ExactComplex(complex(value))
    else:
        top, bottom = value.as_integer_ratio()
        _require_short(top, bottom)
        x = float.__new__(Exact, top / bottom)
    x.exact, x.is_decimal = value, is_decimal
    return x


def _require_short(top: int, bottom: int) -> None:
    """It must be quick to work with, and its size must fit in a float."""
    above, below = top.bit_length(), bottom.bit_length()
    if above + below > MOST_BITS or not -1000 < above - below < 1000:
        raise Outgrown


def fraction(top: int, bottom: int = 1, is_decimal: bool = False) -> Any:
    return exact(Fraction(top, bottom), is_decimal)


def _plain(x: Any) -> Any:
    return complex(x) if isinstance(x, complex) else float(x)


def _operators(operate: Callable[[Any, Any], Any]) -> tuple[Any, Any]:
    """The methods for x + y and y + x, or likewise for another operation."""

    def method(x: Any, y: Any, is_reversed: bool = False) -> Any:
        if isinstance(y, _Number):
            value, is_decimal = y.exact, x.is_decimal or y.is_decimal
        elif isinstance(y, (int, Fraction, Surd)):
            value, is_decimal = y, x.is_decimal
        elif isinstance(y, (float, complex)):
            return operate(y, _plain(x)) if is_reversed else operate(_plain(x), y)
        else:
            return NotImplemented
        try:
            answer = operate(value, x.exact) if is_reversed else operate(x.exact, value)
            return exact(answer, is_decimal)
        except Outgrown:
            if is_solving.get():
                raise
        return method(x, _plain(y), is_reversed)

    return method, lambda x, y: method(x, y, True)


def _comparison(compare: Callable[[Any, Any], bool]) -> Any:
    """Two exact numbers may differ where their floats do not."""

    def method(x: Any, y: Any) -> Any:
        plain = _plain(x)
        if isinstance(y, (_Number, int, Fraction, Surd)) and plain == _nearest(y):
            with suppress(Outgrown):
                difference = complex(x.exact - getattr(y, "exact", y))
                return compare(difference.real or difference.imag, 0)
        return compare(plain, _plain(y) if isinstance(y, _Number) else y)

    return method


def _nearest(y: Any) -> complex:
    try:
        return complex(y)
    except OverflowError:
        return math.inf


class _Number:
    """What exact numbers share, whether they are real or complex."""

    __slots__ = ()
    exact: Any
    is_decimal: bool  # whether it came from decimals, and so is printed in them if it can be
    epsilon = 0.0

    __add__, __radd__ = _operators(operator.add)
    __sub__, __rsub__ = _operators(operator.sub)
    __mul__, __rmul__ = _operators(operator.mul)
    __truediv__, __rtruediv__ = _operators(operator.truediv)
    __eq__, __ne__ = _comparison(operator.eq), _comparison(operator.ne)

    def __neg__(self) -> Any:
        return exact(-self.exact, self.is_decimal)

    def __reduce__(self) -> Any:
        return exact, (self.exact, self.is_decimal)


class ExactComplex(_Number, complex):
    """An eigenvalue such as 1 + 2i. It stands in no Matrix."""

    __slots__ = ("exact", "is_decimal")
    __hash__ = complex.__hash__


class Exact(_Number, float):
    __slots__ = ("exact", "is_decimal")

    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)
    __hash__ = float.__hash__

    def __new__(cls, x: Any = 0.0) -> Any:
        """`statistics` rebuilds its answer in the type of its data. That answer is not exact."""
        return float(x)

    def __abs__(self) -> Any:
        return -self if float(self) < 0 else self

    def __int__(self) -> int:
        return int(self.exact if type(self.exact) is Fraction else float(self))

    def __pow__(self, k: Any) -> Any:  # type: ignore[override]
        if not isinstance(k, int):
            return float(self) ** k
        if k < 0:
            return (1 / self) ** -k
        half = self ** (k // 2) if k > 1 else self.like(1)
        return half * half * self if k % 2 else half * half

    def sqrt(self) -> Any:
        """A root of a root is a float, unless it can be written without one."""
        try:
            return exact(root(self.exact), self.is_decimal)
        except Outgrown:
            if is_solving.get():
                raise
        return math.sqrt(self) if self >= 0 else math.sqrt(-self) * 1j

    def like(self, x: Any) -> Any:
        """A whole number, or another exact one, in this arithmetic."""
        return x if type(x) is Exact else exact(getattr(x, "exact", None) or Fraction(x))

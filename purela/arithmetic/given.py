"""Exactness is decided once, when a number comes in. What floats compute is never examined.

Whole numbers, fractions and typed text are what they say. A Python float counts only if a person
surely typed it, as 0.1 or 1/3, which about one random float in a million passes.

>>> given(0.1).exact, given(1 / 3).exact, given(0.1 + 0.2)
(Fraction(1, 10), Fraction(1, 3), None)
"""

from __future__ import annotations

import math
from typing import Any

from purela.arithmetic.kinds import Single, is_exact, is_float
from purela.errors import PurelaError

TYPED_DIGITS = 10
TYPED_FRACTION = 10**9  # its numerator times its denominator


def given(x: Any) -> Any:
    """The exact number that x stands for, or else None."""
    if hasattr(x, "like") and not is_float(x):  # its arithmetic has been chosen
        return x if is_exact(x) else None
    if hasattr(x, "terms"):  # a Surd, from an earlier `.exact`
        from purela.arithmetic.exact import exact

        return exact(x)
    if not (x == 0 or 1e-40 < abs(float(x)) < 1e40) or not (found := _ratio(x)):
        return None
    from purela.arithmetic.exact import fraction

    return fraction(*found)


def _ratio(x: Any) -> tuple[int, int, bool] | None:
    """Its numerator and denominator, and whether it was written with decimals."""
    if hasattr(x, "denominator"):
        return int(x.numerator), int(x.denominator), False
    if hasattr(x, "as_tuple"):  # a Decimal
        top, bottom = x.as_integer_ratio()
        return top, bottom, bottom > 1
    if not isinstance(x, float):
        return None
    places = TYPED_DIGITS - 1 if abs(x) < 2**53 and type(x) is not Single else 3
    digits, _, power = (text := f"{x:.{places}e}").partition("e")
    if float(text) != x:
        return None if type(x) is Single else _small_fraction(x)
    whole, shift = int(digits.replace(".", "")), int(power) - places
    return whole * 10 ** max(shift, 0), 10 ** max(-shift, 0), x % 1 != 0


def _small_fraction(x: float) -> tuple[int, int, bool] | None:
    """The best fractions p/q come from the continued fraction of x."""
    (top, bottom), (p, q, last_p, last_q) = x.as_integer_ratio(), (1, 0, 0, 1)
    while bottom and abs(p * q) < TYPED_FRACTION:
        if q and p / q == x:
            return p, q, False
        whole, top, bottom = top // bottom, bottom, top % bottom
        p, q, last_p, last_q = whole * p + last_p, whole * q + last_q, p, q
    return None


def sqrt(x: Any) -> Any:
    """√x, exactly if x is exact.

    >>> print(sqrt(8).exact, (1 / (1 + sqrt(2))).exact)
    2*sqrt(2) -1+sqrt(2)
    """
    if x < 0:
        raise PurelaError("negative_root", value=float(x))
    number = x if (exact := given(x)) is None else exact
    return math.sqrt(x) if is_float(number) else number.sqrt()

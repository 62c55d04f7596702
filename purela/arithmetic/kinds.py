"""One algorithm, three arithmetics. The numbers decide, and the algorithm does not know.

    exact    fractions and roots, as on paper          Matrix("1/3 sqrt(2)")   exact.py
    floats   rounded to 16 digits at each operation    A.floats()
    digits   rounded to t digits at each operation     A.digits(3)             digits.py

All three are Python floats, so any other program can take them. Where two arithmetics meet, the
result is in the coarser one. Whole numbers, such as the 2 of a formula, suit them all.

>>> from purela import Vector
>>> x = Vector([1, 1])
>>> print(x / 3, x.floats() / 3, x.digits(2) / 3)
[ 1/3  1/3 ] [ 0.333333  0.333333 ] [ 0.33  0.33 ]
"""

from __future__ import annotations

import math
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

EPSILON = sys.float_info.epsilon  # the gap between 1 and the next float, about 2.2e-16


def sqrt(x: Any) -> float:
    """√x, in the arithmetic of x."""
    return math.sqrt(x) if is_float(x) else x.sqrt()


def is_exact(x: object) -> bool:
    """Whether a number is a fraction or a sum of roots, with no rounding error."""
    return getattr(x, "exact", None) is not None


def is_float(x: object) -> bool:
    """Whether a number is in plain floating point. The others have a root of their own."""
    return not hasattr(x, "sqrt")


def epsilon_of(x: object) -> float:
    """The relative error below which such a number cannot be told from 0."""
    return getattr(x, "epsilon", EPSILON)


class Single(float):
    """An entry of a float32 array. It was rounded to 7 digits, and so a rank is judged by those."""

    __slots__ = ()
    epsilon = 2.0**-23

    def like(self, x: float) -> Single:
        return Single(x)


class Outgrown(ArithmeticError):
    """An exact number would need a root of a root, or would be too long to be quick."""


# Such a number becomes a float. But a solver asks to be told, so that it can start again in floats.
is_solving: ContextVar[bool] = ContextVar("is_solving", default=False)


@contextmanager
def solving(wants_to_know: bool = True) -> Iterator[None]:
    token = is_solving.set(wants_to_know)
    try:
        yield
    finally:
        is_solving.reset(token)

"""Centring and scaling the variables, so that neither their origins nor their units decide.

    "center"    x − mean                  for variables that already share a unit
    "standard"  (x − mean) / deviation    every variable gets variance 1
    "minmax"    (x − mean) / (max − min)  every variable gets range 1

The variance is Σ(x − mean)² / (n − 1), or in some courses over n, and the standard deviation is its
root. Always centre before squaring: the shortcut Σx² − n·mean² subtracts two huge numbers to get a
small one.
"""

from __future__ import annotations

from math import isfinite
from typing import NamedTuple

from purela.arithmetic.kinds import sqrt
from purela.core.kernels import Floats, distance_from, total
from purela.errors import PurelaError

SCALES = ("standard", "center", "minmax")
DIVISORS = ("n-1", "n")


def scaling_of(x: Floats, scale: str, divisor: str = "n-1") -> Scaling:
    """The mean of a variable, its deviation, and what it is divided by.

    >>> scaling_of([10.0, 30.0, 20.0], "standard").apply([10.0, 30.0, 20.0])
    [-1.0, 1.0, 0.0]
    """
    n, zero = len(x), x[0] - x[0]
    if x[0] == x[-1] and min(x) == max(x):  # the rounded mean of 0.1, 0.1, 0.1 is not 0.1
        return Scaling(mean=x[0], deviation=zero, divisor=zero + 1)
    try:
        mean = total(x) / n
    except OverflowError:
        raise PurelaError("out_of_range") from None
    root = sqrt(zero + denominator(n, divisor))
    deviation, remainder = distance_from(x, mean) / root, zero  # √(Σ(x − mean)² / (n − 1))
    if abs(mean) > 1e3 * deviation:  # far from 0, the mean's own rounding matters: centre twice
        centred = [x_i - mean for x_i in x]
        remainder = total(centred) / n
        deviation = distance_from(centred, remainder) / root
    unit = zero + 1 if scale == "center" else deviation if scale == "standard" else max(x) - min(x)
    if not (isfinite(deviation) and isfinite(unit) and deviation):
        raise PurelaError("out_of_range")
    return Scaling(mean, deviation, unit, remainder)


def denominator(n: int, divisor: str) -> int:
    return n - 1 if divisor == "n-1" else n


class Scaling(NamedTuple):
    mean: float
    deviation: float
    divisor: float
    remainder: float = 0  # what the mean lost when it was rounded to a float

    def apply(self, x: Floats) -> list[float]:
        mean, _, divisor, remainder = self
        if remainder:
            return [(x_i - mean - remainder) / divisor for x_i in x]
        return [(x_i - mean) / divisor for x_i in x]

    def undo(self, z: Floats) -> list[float]:
        return [z_i * self.divisor + self.remainder + self.mean for z_i in z]

    @property
    def variance(self) -> float:
        """Of the variable once it is scaled."""
        deviation = self.deviation / self.divisor
        if deviation and not 1e-145 < deviation < 1e145:
            raise PurelaError("variance_range")
        return deviation * deviation

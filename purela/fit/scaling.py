"""Centring and scaling the variables, so that neither their origins nor their units decide.

    "center"    x − mean                  for variables that already share a unit
    "standard"  (x − mean) / deviation    every variable gets variance 1
    "minmax"    (x − mean) / (max − min)  every variable gets range 1

The variance is Σ(x − mean)² / (n − 1), or in some courses over n, and the standard deviation is its
root. Always centre before squaring: the shortcut Σx² − n·mean² subtracts two huge numbers to get a
small one.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum, isfinite, sqrt
from typing import NamedTuple

from purela.core.errors import PurelaError
from purela.core.kernels import Floats, distance_from
from purela.core.tall import AnyMatrix, Tall
from purela.core.vector import Vector

SCALES = ("standard", "center", "minmax")
DIVISORS = ("n-1", "n")


def scaled(data: AnyMatrix, scale: str = "standard", divisor: str = "n-1") -> Scaled:
    """X: the data, with each column centred and scaled.

    >>> from purela import Matrix
    >>> print(Matrix(scaled(Matrix([[1, 10], [3, 30], [5, 20]]))).T)
    [ -1  0  1 ]
    [ -1  1  0 ]
    """
    columns = data.columns()
    return Scaled(columns, [scaling_of(column, scale, divisor) for column in columns])


def scaling_of(x: Floats, scale: str, divisor: str = "n-1") -> Scaling:
    n = len(x)
    root = sqrt(n - 1 if divisor == "n-1" else n)
    if x[0] == x[-1] and min(x) == max(x):  # the computed mean of 0.1, 0.1, 0.1 is not 0.1
        return Scaling(mean=x[0], deviation=0.0, divisor=1.0)
    try:
        mean = fsum(x) / n
    except OverflowError:
        raise PurelaError("out_of_range") from None
    deviation, remainder = distance_from(x, mean) / root, 0.0
    if abs(mean) > 1e3 * deviation:  # far from 0, the mean's own rounding matters: centre twice
        centred = [x_i - mean for x_i in x]
        remainder = fsum(centred) / n
        deviation = distance_from(centred, remainder) / root
    unit = 1.0 if scale == "center" else deviation if scale == "standard" else max(x) - min(x)
    if not (isfinite(deviation + unit) and deviation):
        raise PurelaError("out_of_range")
    return Scaling(mean, deviation, unit, remainder)


class Scaling(NamedTuple):
    mean: float
    deviation: float
    divisor: float
    remainder: float = 0.0  # what the mean lost when it was rounded to a float

    def apply(self, x: Floats) -> list[float]:
        mean, _, divisor, remainder = self
        if remainder:
            return [(x_i - mean - remainder) / divisor for x_i in x]
        return [(x_i - mean) / divisor for x_i in x]

    def undo(self, z: Floats) -> list[float]:
        return [z_i * self.divisor + self.remainder + self.mean for z_i in z]


class Scaled(Tall):
    """It keeps the data and their scalings, and scales the rows as they are used."""

    def __init__(self, columns: Sequence[Floats], scalings: Sequence[Scaling]) -> None:
        super().__init__(columns=columns)
        self.scalings = tuple(scalings)
        deviations = [s.deviation / s.divisor for s in scalings]
        if not all(d == 0 or 1e-145 < d < 1e145 for d in deviations):  # so that squares fit
            raise PurelaError("variance_range")
        self.variances = Vector([d * d for d in deviations])

    def seen(self, columns: Sequence[Floats]) -> Sequence[Floats]:
        return [s.apply(x) for s, x in zip(self.scalings, columns)]

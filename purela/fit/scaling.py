"""Centring and scaling a variable, so that neither its origin nor its unit decides the answer.

    "center"    x − mean                  for variables that already share a unit
    "standard"  (x − mean) / deviation    every variable gets variance 1
    "minmax"    (x − mean) / (max − min)  every variable gets range 1

The variance is Σ(x − mean)² / (n − 1), and the standard deviation is its root. Always centre
before squaring: the shortcut Σx² − n·mean² subtracts two huge numbers to get a small one.

>>> scaling = scaling_of([1.0, 3.0, 5.0], "standard")
>>> scaling.mean, scaling.deviation, scaling.apply([1.0, 3.0, 5.0])
(3.0, 2.0, [-1.0, 0.0, 1.0])
"""

from __future__ import annotations

from math import dist, fsum, isfinite, sqrt
from typing import NamedTuple

from purela.core.errors import PurelaError
from purela.core.kernels import Floats, norm

SCALES = ("standard", "center", "minmax")
BLOCK = 1024  # long columns are taken this many rows at a time, to stay in the processor's cache


class Scaling(NamedTuple):
    mean: float
    remainder: float  # what the mean lost when it was rounded to a float
    deviation: float
    divisor: float

    def apply(self, values: Floats) -> list[float]:
        mean, remainder, _, divisor = self
        return [(x - mean - remainder) / divisor for x in values]

    def undo(self, values: Floats) -> list[float]:
        mean, remainder, _, divisor = self
        return [z * divisor + remainder + mean for z in values]


def scaling_of(column: Floats, scale: str) -> Scaling:
    # The computed deviation of 0.1, 0.1, 0.1 is not 0, so constants are found by comparing.
    if all(x == column[0] for x in column):
        return Scaling(column[0], 0.0, 0.0, 1.0)
    mean, remainder, deviation = _mean_and_deviation(column)
    if scale == "minmax":
        return Scaling(mean, remainder, deviation, max(column) - min(column))
    return Scaling(mean, remainder, deviation, deviation if scale == "standard" else 1.0)


def _mean_and_deviation(column: Floats) -> tuple[float, float, float]:
    n = len(column)
    try:
        mean = fsum(column) / n
    except OverflowError:
        raise PurelaError("out_of_range") from None
    blocks = (tuple(column[i : i + BLOCK]) for i in range(0, n, BLOCK))
    spread = norm(dist(block, (mean,) * len(block)) for block in blocks)  # √Σ(x − mean)²
    if not isfinite(2 * spread) or spread < 1e-305:
        raise PurelaError("out_of_range")
    if abs(mean) * sqrt(n) < 1e3 * spread:
        return mean, 0.0, spread / sqrt(n - 1)
    # Far from the origin, the mean's own rounding is no longer small beside the spread.
    remainder = fsum(x - mean for x in column) / n
    return mean, remainder, spread * sqrt((1 - n * (remainder / spread) ** 2) / (n - 1))

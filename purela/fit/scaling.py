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

from collections.abc import Iterator, Sequence
from math import fsum, isfinite, sqrt
from typing import NamedTuple

from purela.core.errors import PurelaError
from purela.core.kernels import Columns, Floats, norm
from purela.core.progress import watched
from purela.core.vector import Vector
from purela.tables.table import Table

SCALES = ("standard", "center", "minmax")
BLOCK = 40_000  # cells: few enough to stay in the processor's cache


def scaling_of(column: Floats, scale: str) -> Scaling:
    centring = centring_of(column)
    return completed(centring, norm(centring.apply(column)) / sqrt(len(column) - 1), column, scale)


class Scaling(NamedTuple):
    mean: float
    remainder: float  # what the mean lost when it was rounded to a float
    divisor: float
    deviation: float = 0.0

    def apply(self, values: Floats) -> list[float]:
        mean, remainder, divisor, _ = self
        if divisor == 1 and not remainder:
            return [x - mean for x in values]
        return [(x - mean - remainder) / divisor for x in values]

    def undo(self, values: Floats) -> list[float]:
        return [z * self.divisor + self.remainder + self.mean for z in values]


def centring_of(column: Floats) -> Scaling:
    """The first half of a scaling, which subtracts the mean."""
    # The computed mean of 0.1, 0.1, 0.1 is not 0.1, so a constant is found by comparing.
    first = column[0]
    if (other := next((x for x in column if x != first), None)) is None:
        return Scaling(first, 0.0, 1.0)
    try:
        mean = fsum(column) / len(column)
    except OverflowError:
        raise PurelaError("out_of_range") from None
    reach = max(abs(first - mean), abs(other - mean))  # a rough idea of the spread
    # Far from the origin, the mean's own rounding is no longer small beside the spread.
    remainder = fsum(x - mean for x in column) / len(column) if abs(mean) > 1e3 * reach else 0.0
    return Scaling(mean, remainder, 1.0 if 1e-100 < reach < 1e100 else reach)  # so squares fit


def completed(centring: Scaling, spread: float, column: Floats, scale: str) -> Scaling:
    """The whole scaling, given the standard deviation of the values that `centring` gives."""
    deviation = spread * centring.divisor
    if deviation == 0 or scale == "center":
        divisor = 1.0
    else:
        divisor = deviation if scale == "standard" else max(column) - min(column)
    if not isfinite(deviation + divisor):
        raise PurelaError("out_of_range")
    return centring._replace(divisor=divisor, deviation=deviation)


def variances_of(scalings: Sequence[Scaling]) -> Vector:
    """Of the scaled variables."""
    deviations = [s.deviation / s.divisor for s in scalings]
    if not any(deviations):
        raise PurelaError("no_variance")
    if not all(d == 0 or 1e-145 < d < 1e145 for d in deviations):
        raise PurelaError("variance_range")
    return Vector(d * d for d in deviations)


def scaled_blocks(table: Table, scalings: Sequence[Scaling], stage: str) -> Iterator[Columns]:
    """The scaled columns, a block of rows at a time, so that a long table is never held twice."""
    rows = max(256, BLOCK // len(scalings))
    for i in watched(range(0, len(table), rows), stage):
        yield [s.apply(column[i : i + rows]) for s, column in zip(scalings, table.values)]

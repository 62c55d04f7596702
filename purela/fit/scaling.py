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
from math import dist, fsum, isfinite, sqrt
from typing import NamedTuple

from purela.core.errors import PurelaError
from purela.core.kernels import Columns, Floats, norm
from purela.core.progress import watched
from purela.core.table import Table

SCALES = ("standard", "center", "minmax")
BLOCK = 1024  # long columns are taken this many rows at a time, to stay in the processor's cache


class Scaling(NamedTuple):
    mean: float
    remainder: float  # what the mean lost when it was rounded to a float
    deviation: float
    divisor: float

    def apply(self, values: Floats) -> list[float]:
        mean, remainder, _, divisor = self
        if divisor == 1 and not remainder:
            return [x - mean for x in values]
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


def scaled_blocks(table: Table, scalings: Sequence[Scaling], stage: str) -> Iterator[Columns]:
    """The columns of X, a block of rows at a time, so that a long table is never held twice."""
    for i in watched(range(0, len(table), BLOCK), stage):
        yield [s.apply(column[i : i + BLOCK]) for s, column in zip(scalings, table.values)]


def _mean_and_deviation(column: Floats) -> tuple[float, float, float]:
    n, totals, within = len(column), [], []
    try:
        for i in range(0, n, BLOCK):
            block = tuple(column[i : i + BLOCK])
            totals.append(fsum(block))
            within.append(dist(block, (totals[-1] / len(block),) * len(block)))
        mean = fsum(totals) / n
    except OverflowError:
        raise PurelaError("out_of_range") from None
    # Σ(x − mean)² is the squares within the blocks, plus those of the blocks' means about the mean.
    sizes = [min(BLOCK, n - i) for i in range(0, n, BLOCK)]
    spread = norm(within + [(total / k - mean) * sqrt(k) for total, k in zip(totals, sizes)])
    if not isfinite(2 * spread) or spread < 1e-305:
        raise PurelaError("out_of_range")
    if abs(mean) * sqrt(n) < 1e3 * spread:
        return mean, 0.0, spread / sqrt(n - 1)
    # Far from the origin, a mean's own rounding is no longer small beside the spread. So measure
    # again from that mean, which is now near.
    remainder, _, deviation = _mean_and_deviation([x - mean for x in column])
    return mean, remainder, deviation

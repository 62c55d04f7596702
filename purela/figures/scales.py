"""From the data's coordinates to the painter's: limits, scales and round ticks.

>>> [text for _, text in round_ticks(-0.03, 0.41, most=6)]
['0.0', '0.1', '0.2', '0.3', '0.4']
"""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil, floor, log10
from typing import NamedTuple

from purela.core.kernels import Floats
from purela.figures.marks import Arrow, Bars, Cells, Mark, Panel, Rule, Ticks

Limits = tuple[float, float]


class Scale(NamedTuple):
    low: float
    high: float
    start: float  # where `low` is drawn
    end: float

    def __call__(self, value: float, /) -> float:
        return self.all([value])[0]

    def all(self, values: Floats) -> list[float]:
        low, span, start, length = self.low, self.high - self.low, self.start, self.end - self.start
        return [start + (value - low) / span * length for value in values]

    @property
    def length(self) -> float:
        return abs(self.end - self.start)


def limits_of(panel: Panel) -> tuple[Limits, Limits]:
    extents = [extent for mark in panel.marks for extent in _extents(mark)]
    xs = [end(xs) for xs, _ in extents if xs for end in (min, max)]
    ys = [end(ys) for _, ys in extents if ys for end in (min, max)]
    return panel.x.limits or padded(xs), panel.y.limits or padded(ys)


def _extents(mark: Mark) -> Iterator[tuple[Floats, Floats]]:
    if isinstance(mark, Arrow):
        yield (mark.start[0], mark.x), (mark.start[1], mark.y)
    elif isinstance(mark, Bars):
        for side, ends in ((-mark.width / 2, mark.bottoms), (mark.width / 2, mark.tops)):
            edges = [x + side for x in mark.xs]
            yield (ends, edges) if mark.lying else (edges, ends)
    elif isinstance(mark, Rule):
        yield [mark.x] if mark.x is not None else [], [mark.y] if mark.y is not None else []
    elif not isinstance(mark, Cells):
        yield mark.xs, mark.ys


def padded(values: Floats) -> Limits:
    low, high = min(values, default=0.0), max(values, default=0.0)
    size = max(abs(low), abs(high))
    margin = max(0.06 * (high - low), 1e-14 * size) if high - low > 1e-300 else size / 10 or 1.0
    return low - margin, high + margin


def equalised(x: Limits, y: Limits, width: float, height: float) -> tuple[Limits, Limits]:
    """Limits widened until a unit is as long across as it is upwards."""
    unit = max((x[1] - x[0]) / width, (y[1] - y[0]) / height)
    x_middle, y_middle = x[0] / 2 + x[1] / 2, y[0] / 2 + y[1] / 2
    return (
        (x_middle - unit * width / 2, x_middle + unit * width / 2),
        (y_middle - unit * height / 2, y_middle + unit * height / 2),
    )


def round_ticks(low: float, high: float, most: int, whole: bool = False) -> Ticks:
    """At most `most` multiples of 1, 2 or 5 times a power of ten, or of 4 if 5 would give one."""
    finest = floor(log10((high - low) / most)) - 1
    finest = max(finest, 0) if whole else finest
    choices = [
        (power, step, range(ceil(low / step - 1e-9), floor(high / step + 1e-9) + 1))
        for factors in ((1, 2, 5), (4,))
        for power in range(finest, finest + 3)
        for step in (factor * 10.0**power for factor in factors)
    ]
    fitting = [choice for choice in choices if len(choice[2]) <= most]
    power, step, ticks = next((choice for choice in fitting if len(choice[2]) > 1), fitting[0])
    size = floor(log10(max(abs(low), abs(high))))
    form = f".{max(0, -power)}f" if -5 < size < 9 else f".{max(1, size - power + 1)}g"
    return [(k * step, format(k * step, form)) for k in ticks]

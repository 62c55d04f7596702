"""To what step were measurements read? Their own digits tell.

>>> resolution_of([21.5, 12.5, 25.0, -3.5]).step_at(25.0)  # to the nearest half
0.5
>>> resolution_of([4.34, 24.6, -19.2]).step_at(24.6)  # to three significant figures
0.1
"""

from __future__ import annotations

from math import floor, gcd, log10
from typing import NamedTuple

from purela.core.kernels import Floats, largest

SAMPLE = 150  # values


class Resolution(NamedTuple):
    step: float  # of which every difference is a multiple
    figures: int  # significant ones, of which no value has more

    def step_at(self, x: float) -> float:
        return max(self.step, 10.0 ** (floor(log10(abs(x))) + 1 - self.figures) if x else 0.0)


def resolution_of(column: Floats) -> Resolution:
    values = sorted(set(column))
    values = values[:: len(values) // SAMPLE + 1]
    # Fourteen digits leave out the rounding errors of a shift or of a change of unit.
    least = 1e-14 * largest(values)
    values = sorted({float(f"{x:.14g}") if abs(x) > least else 0.0 for x in values})
    figures = next(k for k in range(1, 15) if all(float(f"{x:.{k}g}") == x for x in values))
    decimals = next((d for d in range(15) if all(round(x, d) == x for x in values)), 300)
    if len(set(map(abs, values))) < 3:  # too few to show more than their last place
        return Resolution(10.0**-decimals, 17)
    counts = [round(x * 10**decimals) for x in values] if decimals < 15 else [1]
    gaps = [count - counts[0] for count in counts] if len(counts) > 4 else [10**4, *counts]
    return Resolution(gcd(*gaps) / 10**decimals, figures)

"""The design matrix of a regression, in whole numbers, whose products need no rounding.

A column such as 1.5, 2.25, 4 is 150, 225, 400 hundredths. One that is no short decimals is still
whole multiples of a power of 2, as all floats are.

>>> counts, unit = in_whole_numbers([1.5, 2.25, 4.0])
>>> list(counts), unit
([150, 225, 400], (10, -2))
"""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Sequence
from decimal import Context, Decimal
from functools import cached_property
from itertools import islice, repeat
from math import frexp, ldexp
from operator import add, mul
from struct import pack
from typing import Any

from purela.analysis.sampling import spread_over
from purela.analysis.tall import Gram, Tall
from purela.arithmetic.kinds import EPSILON
from purela.core.kernels import Floats, divided, dots, largest, norm
from purela.fit.regression import Term

Number = Any  # a whole number or a Decimal
Numbers = Sequence[Number]
Unit = tuple[int, int]  # a base and its power
MOST_BITS = 300  # below a column's largest entry
_ROUNDER = 1.5 * 2**52  # floats of this size are whole numbers, so adding it rounds


class Design(Tall):
    """[A | y]."""

    def __init__(
        self,
        columns: Sequence[Floats],
        terms: Sequence[Term],
        epsilon: float,
        weights: Floats | None = None,
    ) -> None:
        counts, self.units = zip(*map(in_whole_numbers, columns))
        super().__init__(counts)
        self.terms, self.epsilon = terms, epsilon
        self.weights, self.weight_unit = in_whole_numbers(weights) if weights else ((), (1, 0))
        self.is_exact = epsilon == EPSILON and all(base == 10 for base, _ in self.units)

    def seen(self, columns: Sequence[Numbers]) -> Sequence[Numbers]:
        *xs, y = map(list, columns)
        return [*(xs[j] if k == 1 else list(map(pow, xs[j], repeat(k))) for j, k in self.terms), y]

    def terms_of(self, row: Floats) -> Numbers:
        """The row of A for these values of the predictors."""
        xs = [Decimal(x if base == 2 else repr(x)) for x, (base, _) in zip(row, self.units)]
        return [xs[j] ** k if k else 1 for j, k in self.terms]

    @cached_property
    def _sums(self) -> Sequence[Numbers]:
        """Σ w aᵢaⱼ, for each two columns."""
        if not self.weights:
            return Gram(self).sums()
        weights, size = iter(self.weights), len(self.terms) + 1
        sums: list[list[Number]] = [[0] * size] * size
        for block in self.blocks("covariance"):
            w = list(islice(weights, len(block[0])))
            parts = (dots(block, list(map(mul, w, column))) for column in block)
            sums = [list(map(add, row, part)) for row, part in zip(sums, parts)]
        return sums

    @cached_property
    def digits(self) -> int:
        """Of the longest sum of products."""
        return int(max(map(max, self._sums)).bit_length()) // 3

    def _column_units(self) -> list[Decimal]:
        units = [Decimal(base) ** power for base, power in self.units]
        return [*(units[j] ** k for j, k in self.terms), units[-1]]

    def products(self) -> tuple[Sequence[Numbers], Numbers, Number]:
        """AᵀWA, AᵀWy and yᵀWy, in the data's own units."""
        units, w = self._column_units(), Decimal(self.weight_unit[0]) ** self.weight_unit[1]
        *rows, last = (
            [g * w * u * v for g, v in zip(row, units)] for row, u in zip(self._sums, units)
        )
        return [row[:-1] for row in rows], last[:-1], last[-1]

    def residuals(self, beta: Numbers) -> Iterator[float]:
        """y − Aβ. The weights are made whole too, since whole numbers are the quickest."""
        *units, y_unit = self._column_units()
        scale = 10 ** (self.digits // 2 + 20)
        weights = [*(int(-b * u / y_unit * scale) for b, u in zip(beta, units)), scale]
        top, bottom = y_unit.as_integer_ratio()
        for block in self.blocks("fitting"):
            misses: Numbers = dots(zip(*block), weights)
            yield from (
                r * top / (bottom * scale) if abs(r) > scale // 10**18 else 0 for r in misses
            )


def in_whole_numbers(x: Floats) -> tuple[Sequence[int], Unit]:
    """The counts, and the unit that they count: a power of 10 if the entries are short decimals."""
    sample = [x[i] for i in spread_over(len(x), 200)]
    places = max(-int(Decimal(repr(a)).normalize(Context()).as_tuple().exponent) for a in sample)
    for d in dict.fromkeys([max(places, 0), 14 - Decimal(largest(sample)).adjusted()]):
        if 0 <= d <= 22 and (counts := _counted(x, 10.0**d)):  # 10ᵈ is exact as a float
            return counts, (10, -d)
    sizes = list(filter(None, map(abs, x)))
    power = max(frexp(min(sizes))[1] - 53, frexp(max(sizes))[1] - MOST_BITS)
    return list(map(int, map(ldexp, x, repeat(-power)))), (2, power)


def _counted(x: Floats, scale: float) -> Sequence[int] | None:
    """x times the scale, if that is whole numbers which give x back. It goes part by part."""
    counts = array("q")
    for i in range(0, len(x), 2048):
        part = list(x[i : i + 2048])
        whole = [(a * scale + _ROUNDER) - _ROUNDER for a in part]
        is_short = norm(whole) < 1e15 or largest(whole) < 1e15
        if not is_short or divided(whole, scale) != part:
            return None
        counts.frombytes(pack(f"{len(part)}q", *map(float.__trunc__, whole)))
    return counts

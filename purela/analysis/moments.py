"""The means and the covariances of a long table, in one pass through it.

The shortcut Σx² − n·mean² cancels when the mean is far from 0. But it holds just as well of x − c,
for any c. With c the median of a few rows, the mean of x − c is small, and nothing is lost.

>>> moments_of([[1e9 + 1, 1e9 + 2, 1e9 + 6]]).centred()
[[14.0]]
"""

from __future__ import annotations

from collections.abc import Sequence
from operator import add
from typing import NamedTuple

from purela.analysis.sampling import spread_over
from purela.analysis.tall import Tall
from purela.core.kernels import Columns, Floats, gram


class Moments(NamedTuple):
    n: int
    centres: Floats  # c, for each column
    sums: Floats  # Σ(x − c)
    products: Columns  # Σ(x − c)(y − d), for each pair

    def centred(self) -> Columns:
        """Σ(x − x̄)(y − ȳ), for each pair."""
        return [
            [g - s * t / self.n for g, t in zip(row, self.sums)]
            for row, s in zip(self.products, self.sums)
        ]


def moments_of(columns: Sequence[Floats]) -> Moments | None:
    """None if floats cannot hold the squares."""
    n, m, rows = len(columns[0]), len(columns), spread_over(len(columns[0]), 101)
    centres = [sorted(x[i] for i in rows)[len(rows) // 2] for x in columns]
    sums, products = [0.0] * m, [[0.0] * m] * m
    for block in Tall(columns).blocks("covariance"):
        shifted = [[x_i - c for x_i in x] for x, c in zip(block, centres)]
        sums = list(map(add, sums, map(sum, shifted)))
        products = [list(map(add, a, b)) for a, b in zip(products, gram(shifted))]
    for j, x in enumerate(columns):
        if not 1e-250 < products[j][j] < 1e250 and min(x) != max(x):
            return None
    return Moments(n, centres, sums, products)

"""Least squares with dependent columns. Many x fit equally well, and the SVD gives the shortest.

>>> print(*shortest_solution([[1, 2], [2, 4]], [1, 3]).exact.x)
7/25 14/25
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from math import inf

from purela.core.errors import Note
from purela.core.exact import column_of, recognised
from purela.core.matrix import Rows
from purela.factor.projection import exact_fit
from purela.factor.svd import SVD, svd
from purela.fit.least_squares import Fit


def shortest_solution(A: Rows, b: Iterable[float]) -> Shortest:
    A = recognised(A)
    column, factors = column_of(A, b), svd(A)
    exact = exact_fit(A, column)
    x = exact.x if exact else factors.solve(column)
    return Shortest(A=A, b=column.T[0], x=x, by_hand=exact, svd=factors)


class Shortest(Fit):
    svd: SVD

    @property
    def rank(self) -> int:
        return self.by_hand.normal.rank if self.by_hand else self.svd.rank

    @cached_property
    def condition(self) -> float:
        values = self.svd.values
        return values[0] / values[-1] if self.rank == len(self.x) and values[-1] else inf

    @property
    def notes(self) -> tuple[Note, ...]:
        free, doubts = len(self.x) - self.rank, () if self.by_hand else self.svd.notes
        return (Note("shortest", rank=self.rank, free=free), *doubts) if free else doubts

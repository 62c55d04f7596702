"""The three operations on rows that leave a system's solutions as they were.

We may swap two equations, divide one by a number, or subtract multiples of one from the others.
Each is a move. A matrix is held as a list of columns, so a move on its rows does the same thing
to every column. The moves work alike on floats, on fractions and on roots.

>>> columns = [[1.0, 3.0], [2.0, 4.0]]
>>> Subtract(row=0, factors=(0.0, 3.0), column=0).apply(columns)  # R₂ ← R₂ − 3R₁
>>> columns
[[1.0, 0.0], [2.0, -2.0]]
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, NamedTuple, Union

from purela.core.kernels import Columns, minus_multiple


class Swap(NamedTuple):
    """Rᵢ ↔ Rⱼ."""

    row: int
    other: int

    def apply(self, columns: Iterable[list[Any]]) -> None:
        i, j = self
        for x in columns:
            x[i], x[j] = x[j], x[i]


class Divide(NamedTuple):
    """Rᵢ ← Rᵢ / pivot."""

    row: int
    pivot: float

    def apply(self, columns: Columns) -> None:
        i, pivot = self
        for x in columns:
            x[i] /= pivot


class Subtract(NamedTuple):
    """Rₖ ← Rₖ − factors[k]·Rᵢ, for every other row k at once."""

    row: int
    factors: tuple[float, ...]
    column: int  # of the pivot. The factors were chosen to make zeros in it.

    def apply(self, columns: Columns) -> None:
        i, factors, j = self
        for x in columns:
            if x[i]:
                x[:] = minus_multiple(x, x[i], factors)  # xₖ − factors[k]·xᵢ, for each k
        # Rounding may have missed the zeros that were aimed at.
        columns[j][:] = [a - a if factor else a for a, factor in zip(columns[j], factors)]


class RoundOff(NamedTuple):
    """Not a row operation: write 0 for floats that are 0 to working precision."""

    column: int
    rows: tuple[int, ...]

    def apply(self, columns: Columns) -> None:
        for i in self.rows:
            columns[self.column][i] = 0.0


RowOperation = Union[Swap, Divide, Subtract, RoundOff]

"""The three operations on rows that leave a system's solutions as they were.

We may swap two equations, divide one by a number, or subtract multiples of one from the others.
Each is a move. A matrix is held as a list of columns, so a move on its rows does the same thing
to every column, and can be made later on any other column, such as a new right-hand side.

>>> columns = [[1.0, 3.0], [2.0, 4.0]]
>>> Subtract(row=0, factors=(0.0, 3.0)).apply(columns)  # R₂ ← R₂ − 3R₁
>>> columns
[[1.0, 0.0], [2.0, -2.0]]
"""

from __future__ import annotations

from typing import NamedTuple, Union

from purela.core.kernels import Columns, minus_multiple


class Swap(NamedTuple):
    """Rᵢ ↔ Rⱼ."""

    row: int
    other: int

    def apply(self, columns: Columns) -> None:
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

    def apply(self, columns: Columns) -> None:
        i, factors = self
        for x in columns:
            if x[i]:
                x[:] = minus_multiple(x, x[i], factors)


class RoundOff(NamedTuple):
    """Not a row operation: write 0 for entries that exact arithmetic would have made 0."""

    column: int
    rows: tuple[int, ...]

    def apply(self, columns: Columns) -> None:
        for i in self.rows:
            columns[self.column][i] = 0.0


RowOperation = Union[Swap, Divide, Subtract, RoundOff]

"""A table: the numeric variables of a data set, with the names and groups of its rows."""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Sequence
from typing import Any

from purela.core.errors import Note
from purela.core.kernels import Floats
from purela.core.result import Result


class Table(Result):
    columns: tuple[str, ...]  # the variables' names
    values: tuple[Floats, ...]  # a sequence for each variable, with no value missing
    positions: tuple[int, ...]  # where each variable stood among the source's columns
    numbers: Sequence[int]  # where each row stood among the source's rows, counting from 1
    row_names: Sequence[str] | None = None
    identifier: str | None = None  # the column that they came from
    groups: Sequence[str] | None = None
    label: str | None = None  # the column that they came from
    left_out: Sequence[int] = ()  # the lines of the rows that lacked a value
    notes: tuple[Note, ...] = ()
    source: Any = None  # the sheet that all this was chosen from, and how

    summary = ("shape", "columns", "identifier", "label", "notes")

    def __len__(self) -> int:
        return len(self.numbers)

    def __iter__(self) -> Iterator[tuple[float, ...]]:
        return zip(*self.values)

    @property
    def shape(self) -> tuple[int, int]:
        return len(self), len(self.columns)

    def tolist(self) -> list[list[float]]:
        return list(map(list, self))

    def row_name(self, i: int) -> str:
        """What to call a row: its name if it has one, and otherwise its number."""
        return (self.row_names[i] if self.row_names else "") or str(self.numbers[i])

    def take(self, rows: Sequence[int]) -> Table:
        """The table of just these rows."""

        def taken(entries: Any) -> Any:
            return entries and tuple([entries[i] for i in rows])

        return self.replaced(
            values=tuple(array("d", taken(column)) for column in self.values),
            numbers=taken(self.numbers),
            row_names=taken(self.row_names),
            groups=taken(self.groups),
            source=None,
        )


def default_names(count: int) -> tuple[str, ...]:
    return tuple(f"x{j}" for j in range(1, count + 1))


def spread_over(count: int, most: int) -> Sequence[int]:
    """At most `most` of the indices below `count`, well spread, and the same every time.

    One is taken from each of `most` equal stretches, at a place that the golden ratio moves on,
    so that rows which repeat a pattern are not all met at the same point of it.
    """
    if count <= most:
        return range(count)
    edges = [k * count // most for k in range(most + 1)]
    return [
        a + int(k * 0.6180339887 % 1 * (b - a)) for k, (a, b) in enumerate(zip(edges, edges[1:]))
    ]

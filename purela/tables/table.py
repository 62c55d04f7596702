"""A table: the numeric variables of a data set, with the names and groups of its rows."""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from purela.core.errors import Note, PurelaError
from purela.core.kernels import Floats
from purela.core.result import Result

Same = TypeVar("Same", bound="Table")
MOST_CELLS = 50_000_000
MOST_COLUMNS = 200_000


class Table(Result):
    """The numbers to analyse. It iterates by rows.

    >>> from purela import example
    >>> iris = example("iris")
    >>> iris.columns[0], iris.tolist()[0], iris.groups[0]
    ('sepal_length', [5.1, 3.5, 1.4, 0.2], 'setosa')
    """

    columns: tuple[str, ...]  # the variables' names
    values: tuple[Floats, ...]  # a sequence for each variable, with no value missing
    positions: Sequence[int]  # where each variable stood among the sheet's columns
    numbers: Sequence[int]  # where each row stood among the sheet's rows, counting from 1
    has_header: bool = False  # whether the names are the user's own
    path: str | None = None  # of its file, and how that was written:
    separator: str | None = None
    mark: str = "."
    encoding: str | None = None
    row_names: Sequence[str] | None = None
    identifier: str | None = None  # the column that they came from
    groups: Sequence[str] | None = None
    label: str | None = None  # the column that they came from
    left_out: Sequence[int] = ()  # the lines of the rows that lacked a value
    notes: tuple[Note, ...] = ()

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

    def take(self: Same, rows: Sequence[int]) -> Same:
        """The table of just these rows."""
        return self.replaced(
            values=tuple(array("d", taken(column, rows)) for column in self.values),
            numbers=taken(self.numbers, rows),
            row_names=self.row_names and taken(self.row_names, rows),
            groups=self.groups and taken(self.groups, rows),
        )


def inputs_of(result: object) -> tuple[str, ...]:
    """The file that a result was read from, if it was."""
    table = getattr(result, "table", None)
    return (table.path,) if isinstance(table, Table) and table.path else ()


def taken(entries: Sequence[Any], rows: Sequence[int]) -> tuple[Any, ...]:
    return tuple(map(entries.__getitem__, rows))


def default_names(count: int) -> tuple[str, ...]:
    return tuple(f"x{j}" for j in range(1, count + 1))


def require_size(rows: int, width: int) -> None:
    if width > MOST_COLUMNS:
        raise PurelaError("too_many_columns", limit=MOST_COLUMNS)
    if rows * width > MOST_CELLS:
        raise PurelaError("too_many_cells", limit=MOST_CELLS)


def require_room(data: Any) -> None:
    """The same, for rows or an array that have not been looked at yet."""
    if isinstance(data, (list, tuple)) and data and hasattr(data[0], "__len__"):
        require_size(len(data), len(data[0]))
    elif len(shape := getattr(data, "shape", ())) == 2:
        require_size(*shape)

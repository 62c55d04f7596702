"""A table: the numeric variables of a data set, with the names and groups of its rows."""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

from purela.arithmetic.kinds import EPSILON
from purela.core.kernels import Floats
from purela.errors import Note, PurelaError
from purela.support import printing
from purela.support.result import Result
from purela.tables import display
from purela.tables.named import NamedVector, pandas, place_of

Same = TypeVar("Same", bound="Table")
Columns = tuple[dict[str, Floats], dict[str, Sequence[str]]]  # of numbers, and of labels, by name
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
    epsilon: float = EPSILON  # to which its numbers were rounded
    has_header: bool = False  # whether the names are the user's own
    path: str | None = None  # of its file, and how that was written:
    separator: str | None = None
    mark: str = "."
    encoding: str | None = None
    row_names: Sequence[str] | None = None
    identifier: str | None = None  # the column that they came from
    groups: Sequence[str] | None = None
    label: str | None = None  # the column that they came from
    gradient: Floats | None = None  # the same as numbers, if they are a measurement
    given: Any = None  # the Matrix that it came from, which knows whether it is exact
    index: Any = None  # that of the pandas frame that it came from
    aside: Table | None = None  # the supplementary rows
    left_out: Sequence[int] = ()  # the lines of the rows that lacked a value
    notes: tuple[Note, ...] = ()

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

    @property
    def supplementary(self) -> Columns:
        """The supplementary variables and categories, on these rows. A missing number is NaN."""
        return {}, {}

    @property
    def names(self) -> RowNames:
        return RowNames(self)

    def __getitem__(self, name: str) -> Any:
        """A variable's numbers, or the texts of the column that names or groups the rows."""
        columns = {self.identifier or "": self.row_names} if self.identifier else {}
        columns |= self._columns()
        values: Any = columns[list(columns)[place_of(str(name), list(columns))]]
        return NamedVector.named(values, self.names) if str(name) in self.columns else tuple(values)

    def column(self, wanted: Any) -> tuple[str, Sequence[Any]]:
        """A column's name, and its numbers or its texts."""
        return wanted, self[wanted]

    def _columns(self) -> dict[str, Any]:
        label = {self.label: self.groups} if self.label and self.label not in self.columns else {}
        return {**dict(zip(self.columns, self.values)), **label}

    def to_pandas(self) -> Any:
        columns = {name: list(values) for name, values in self._columns().items()}
        return pandas().DataFrame(columns, index=self.names.for_pandas())

    def _cells(self) -> list[list[str]]:
        columns = self._columns()
        return display.labelled(list(columns.values()), self.names[:5], list(columns), turned=True)

    def _remarks(self) -> str:
        return " ".join([Note("table_size", n=len(self), m=len(self.columns)), *self.notes])

    def __repr__(self) -> str:
        return f"{display.plain_table(self._cells())}\n{self._remarks()}"

    def _repr_html_(self) -> str:
        return f"{display.html_table(self._cells())}<p>{printing.as_html(self._remarks())}</p>"

    def take(self: Same, rows: Sequence[int]) -> Same:
        """The table of just these rows."""
        return self.replaced(
            values=tuple(array("d", taken(column, rows)) for column in self.values),
            numbers=taken(self.numbers, rows),
            given=None,
            row_names=self.row_names and taken(self.row_names, rows),
            groups=self.groups and taken(self.groups, rows),
            gradient=self.gradient and taken(self.gradient, rows),
        )


class RowNames(Sequence[str]):
    """What to call each row. A million names are not written out until someone wants them."""

    def __init__(self, table: Table) -> None:
        self.table = table

    def __len__(self) -> int:
        return len(self.table)

    def __getitem__(self, index: Any) -> Any:
        rows = range(len(self))[index]
        return (
            tuple(map(self.table.row_name, rows))
            if isinstance(index, slice)
            else self.table.row_name(rows)
        )

    def for_pandas(self) -> Any:
        """An index that lines up with the user's own frame, where unnamed rows count from 0."""
        table = self.table
        if table.identifier or (table.row_names and table.index is None):
            return list(self)
        places = [number - 1 for number in table.numbers]
        return places if table.index is None else table.index[places]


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

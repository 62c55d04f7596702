"""Whatever a caller hands to `pca`, `fit_circle` or `transform`, as a Table."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from purela.core.errors import PurelaError
from purela.core.kernels import Floats
from purela.core.matrix import Matrix
from purela.core.table import Table
from purela.tables.choice import Choice, choose, roles_in
from purela.tables.naming import Finder
from purela.tables.sheet import Sheet, new_columns, require_size


def as_table(data: Any, **options: Any) -> Table:
    if isinstance(data, Table) and not options:
        return data
    rows = data.tolist() if options and hasattr(data, "dtype") else data
    if (
        options
        and isinstance(rows, (list, tuple))
        and all(isinstance(r, (list, tuple)) for r in rows)
    ):
        from purela.tables.frames import sheet_of_rows

        return choose(sheet_of_rows(rows), Choice(**options))
    sheet, choice = _sheet_and_choice(data)
    return choose(sheet, choice._replace(**options))


def as_points(data: Any, columns: Any = None) -> Table:
    sheet, choice = _sheet_and_choice(data)
    return points_in(sheet, choice if columns is None else choice._replace(columns=columns))


def points_in(sheet: Sheet, choice: Choice) -> Table:
    """The two columns chosen, or else x and y, or else the only two numeric ones that vary."""
    pair = numeric = roles_in(sheet, choice).variables
    if choice.columns is None:
        named = [j for j in map(Finder(sheet).by_name, "xy") if j is not None]
        if len(named) == 2 and set(named) <= set(numeric):
            pair = named
        elif len(numeric) > 2:
            pair = [j for j in numeric if _varies(sheet.columns[j].values)]
    if len(pair) != 2:
        raise PurelaError("two_columns", n=len(numeric), names=[c.name for c in sheet.columns])
    return choose(sheet, choice._replace(columns=[j + 1 for j in pair]))


def like(fitted: Table, rows: Any) -> Table:
    """New rows, with the fitted table's variables in the same order. None may lack a value."""
    sheet = _sheet_of_table(rows) if isinstance(rows, Table) else _sheet_and_choice(rows)[0]
    return choose(sheet, Choice(columns=matching(fitted, sheet), missing="error"))


def matching(fitted: Table, sheet: Sheet) -> list[int]:
    """Where the fitted variables are in a sheet, from 1: by name if both have names."""
    original = fitted.source.sheet if fitted.source else _sheet_of_table(fitted)
    if sheet.has_header and original.has_header:
        found = list(map(Finder(sheet).by_name, fitted.columns))
        if absent := [name for name, j in zip(fitted.columns, found) if j is None]:
            raise PurelaError("absent_columns", names=absent)
        return [j + 1 for j in found if j is not None]
    positions: Sequence[int] = roles_in(sheet, Choice()).variables
    if len(positions) != len(fitted.columns):
        if len(sheet.columns) != len(original.columns) or sheet.unit == "row":
            raise PurelaError("row_width", found=len(positions), expected=len(fitted.columns))
        positions = fitted.positions
    elif sheet.unit == "line" and len(sheet.columns) == len(original.columns):
        positions = fitted.positions  # a second file laid out as the first
    return [j + 1 for j in positions]


def lone_row(data: Any) -> Any:
    """If the data are a single row, a table of just that row, with any names that it has."""
    if isinstance(data, (dict, Sequence)):
        entries = data.values() if isinstance(data, dict) else data[:1]
        flat = bool(data) and all(
            isinstance(x, str) or not isinstance(x, Iterable) for x in entries
        )
    else:
        flat = getattr(data, "ndim", None) == 1
    if not flat or isinstance(data, str):
        return None
    named = hasattr(data, "items") and all(isinstance(name, str) for name, _ in data.items())
    return {name: [value] for name, value in data.items()} if named else [data]


def _sheet_and_choice(data: Any) -> tuple[Sheet, Choice]:
    if isinstance(data, Table):
        return tuple(data.source) if data.source else (_sheet_of_table(data), Choice())
    if isinstance(data, str) or hasattr(data, "__fspath__"):
        raise PurelaError("use_read_csv", value=str(data)[:60])
    if isinstance(data, dict) or (hasattr(data, "items") and hasattr(data, "columns")):
        from purela.tables.frames import sheet_of_frame

        return sheet_of_frame(data), Choice()
    if isinstance(data, (list, tuple)) and data and hasattr(data[0], "__len__"):
        require_size(len(data), len(data[0]))
    elif len(shape := getattr(data, "shape", ())) == 2:
        require_size(*shape)
    return _sheet_of_numbers(None, list(zip(*Matrix(data)))), Choice()


def _sheet_of_table(table: Table) -> Sheet:
    named = not table.source or table.source.sheet.has_header
    return _sheet_of_numbers(table.columns if named else None, table.values)


def _sheet_of_numbers(header: Sequence[str] | None, values: Sequence[Floats]) -> Sheet:
    columns = new_columns(header, len(values))
    for column, numbers in zip(columns, values):
        column.add_numbers(list(numbers))
    return Sheet(columns, range(1, len(values[0]) + 1))


def _varies(values: Floats) -> bool:
    present = (x for x in values if x == x)
    first = next(present, None)
    return any(x != first for x in present)

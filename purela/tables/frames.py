"""Data that are already in Python, as a sheet. No other library is ever imported.

Named columns (of pandas, polars, pyarrow or a dict) follow the rules of a file. Plain rows and
arrays are taken as they are.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from purela.core.errors import PurelaError
from purela.core.matrix import Matrix
from purela.tables.cells import Cell, as_text
from purela.tables.column import Column
from purela.tables.sheet import Form, Sheet, new_columns, without_footnotes
from purela.tables.table import Table, default_names, require_room, require_size


def sheet_of(data: Any, may_have_words: bool = False) -> Sheet:
    if isinstance(data, str) or hasattr(data, "__fspath__"):
        raise PurelaError("use_read_csv", value=str(data)[:60])
    if (items := _named_columns(data)) is not None:
        sheet = sheet_of_columns([str(name) for name, _ in items], [series for _, series in items])
        sheet = sheet._replace(index=getattr(data, "index", None))
        names = list(map(str, getattr(data, "index", ())))
        if names and names != list(map(str, range(len(names)))):
            sheet = sheet._replace(row_names=(index := Column(None, "", -1)))
            index.add_cells(names)
        return without_footnotes(sheet)
    require_room(data)
    rows = data.tolist() if hasattr(data, "dtype") else data
    listed = isinstance(rows, (list, tuple)) and all(isinstance(r, (list, tuple)) for r in rows)
    rows = rows if may_have_words and listed else Matrix(rows)
    for i, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise PurelaError("ragged", row=i, found=len(row), expected=len(rows[0]))
    return sheet_of_columns(None, list(zip(*rows)))._replace(is_plain=True)


def sheet_of_table(table: Table) -> Sheet:
    return sheet_of_columns(table.columns if table.has_header else None, table.values)._replace(
        is_plain=True
    )


def is_series(values: Any) -> bool:
    """Whether they are the entries of one column, such as a list of numbers or a Series."""
    if isinstance(values, (list, tuple, range)):
        return len(values) > 0 and (isinstance(values[0], str) or not hasattr(values[0], "__len__"))
    return len(getattr(values, "shape", ())) == 1 and _named_columns(values) is None


def side_by_side(data: Any, series: Any, name: str = "y") -> tuple[dict[str, Any], str]:
    """Columns, or one column, and one more, whose name is returned too."""
    if is_series(data):
        columns = {str(getattr(data, "name", None) or "x"): data}
    elif isinstance(data, Table):
        columns = dict(zip(data.columns, data.values))
    else:
        columns = dict(_named_columns(data) or zip(default_names(len(T := Matrix(data).T)), T))
    name = str(getattr(series, "name", None) or name)
    name += " (2)" * (name in columns)
    return {**columns, name: series}, name


def with_label(sheet: Sheet, series: Any, rows: Sequence[int] | None = None) -> tuple[Sheet, int]:
    """The sheet with a label for each of its rows, or of these, and the number of that column."""
    name, n = getattr(series, "name", None), len(sheet.lines if rows is None else rows)
    if len(series) != n and len(series) != len(sheet.lines):
        raise PurelaError("column_length", column=name or "label", found=len(series), expected=n)
    cells = list(map(_cell, _listed(series)))
    if len(cells) < len(sheet.lines):
        known = dict(zip(rows or (), cells))
        cells = [known.get(i, "") for i in range(len(sheet.lines))]
    for column in sheet.columns:
        if column.header == name and column.text() == [as_text(cell).strip() for cell in cells]:
            return sheet, column.position + 1
    column = Column(name := str(name or "label"), name, len(sheet.columns))
    column.add_cells(cells)
    return sheet._replace(columns=[*sheet.columns, column]), len(sheet.columns) + 1


def _named_columns(data: Any) -> list[tuple[Any, Any]] | None:
    if isinstance(data, tuple):  # a result with names is still a matrix
        return None
    if hasattr(data, "items") and (isinstance(data, dict) or hasattr(data, "columns")):
        return list(data.items())
    for names in (
        getattr(data, "column_names", None),  # pyarrow
        getattr(data, "columns", None) if hasattr(data, "get_column") else None,  # polars
        getattr(getattr(data, "dtype", None), "names", None),  # a structured array
    ):
        if names is not None:
            return [(name, data[name]) for name in names]
    return None


def sheet_of_columns(header: Sequence[str] | None, all_series: Sequence[Any]) -> Sheet:
    if not all_series or not all(hasattr(series, "__len__") for series in all_series):
        raise PurelaError("empty_matrix")
    require_size(n := len(all_series[0]), len(all_series))
    columns = new_columns(header, len(all_series))
    for column, series in zip(columns, all_series):
        if len(series) != n:
            raise PurelaError("column_length", column=column.name, found=len(series), expected=n)
        kind = str(getattr(series, "dtype", getattr(series, "type", ""))).lower()
        column.is_label = kind.startswith(("categor", "enum", "dictionary"))
        values = _listed(series)
        plain = set(map(type, values)) == {float}
        column.add_cells(values if plain else list(map(_cell, values)), plain)
    return Sheet(columns, range(1, n + 1), Form(likely_mark="."))


def _listed(series: Any) -> list[Any]:
    ways = ("tolist", "to_list", "to_pylist", "values")  # of pandas, polars, pyarrow and a dict
    listing = next(filter(None, (getattr(series, way, None) for way in ways)), None)
    return list(listing() if listing else series)


def _cell(value: Any) -> Cell:
    """Whole numbers too long for a float stay as they are written, since they may be codes."""
    if (
        isinstance(value, str)
        or (isinstance(value, int) and abs(value) > 2**53)
        or not hasattr(value, "__float__")
    ):
        return "" if value is None else str(value)
    return str(value) if type(value).__name__.startswith(("bool", "date", "time")) else float(value)

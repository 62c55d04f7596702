"""Data that are already in Python, as a sheet. No other library is ever imported.

Named columns (of pandas, polars, pyarrow or a dict) follow the rules of a file. Plain rows and
arrays are taken as they are.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from purela.core.errors import PurelaError
from purela.core.matrix import Matrix
from purela.tables.cells import Cell
from purela.tables.column import Column
from purela.tables.sheet import Form, Sheet, new_columns, without_footnotes
from purela.tables.table import Table, require_room, require_size


def sheet_of(data: Any, may_have_words: bool = False) -> Sheet:
    if isinstance(data, str) or hasattr(data, "__fspath__"):
        raise PurelaError("use_read_csv", value=str(data)[:60])
    if (items := _named_columns(data)) is not None:
        sheet = _sheet([str(name) for name, _ in items], [series for _, series in items])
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
    return _sheet(None, list(zip(*rows)))._replace(is_plain=True)


def sheet_of_table(table: Table) -> Sheet:
    return _sheet(table.columns if table.has_header else None, table.values)._replace(is_plain=True)


def _named_columns(data: Any) -> list[tuple[Any, Any]] | None:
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


def _sheet(header: Sequence[str] | None, all_series: Sequence[Any]) -> Sheet:
    if not all_series or not all(hasattr(series, "__len__") for series in all_series):
        raise PurelaError("empty_matrix")
    require_size(n := len(all_series[0]), len(all_series))
    columns = new_columns(header, len(all_series))
    for column, series in zip(columns, all_series):
        if len(series) != n:
            raise PurelaError("column_length", column=column.name, found=len(series), expected=n)
        kind = str(getattr(series, "dtype", getattr(series, "type", ""))).lower()
        column.is_label = kind.startswith(("categor", "enum", "dictionary"))
        listing = next(filter(None, (getattr(series, way, None) for way in _LISTINGS)), None)
        values = list(listing() if listing else series)
        plain = set(map(type, values)) == {float}
        column.add_cells(values if plain else list(map(_cell, values)), plain)
    return Sheet(columns, range(1, n + 1), Form(likely_mark="."))


_LISTINGS = ("tolist", "to_list", "to_pylist", "values")  # of pandas, polars, pyarrow and a dict


def _cell(value: Any) -> Cell:
    """Whole numbers too long for a float stay as they are written, since they may be codes."""
    if (
        isinstance(value, str)
        or (isinstance(value, int) and abs(value) > 2**53)
        or not hasattr(value, "__float__")
    ):
        return "" if value is None else str(value)
    return str(value) if type(value).__name__.startswith(("bool", "date", "time")) else float(value)

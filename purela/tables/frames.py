"""Data that are already in Python, as a sheet. No other library is ever imported.

Named columns (of pandas, polars, pyarrow or a dict) follow the rules of a file. Plain rows and
arrays are taken as they are.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

from purela.arithmetic.kinds import Single, epsilon_of
from purela.core.matrix import Matrix
from purela.errors import PurelaError
from purela.support.conversion import entries_of, index_of, paired
from purela.tables.cells import Cell, folded
from purela.tables.column import Column
from purela.tables.sheet import Form, Sheet, new_columns, unused_name, without_footnotes
from purela.tables.table import Table, require_room, require_size


def sheet_of(data: Any, may_have_words: bool = False, na: Any = None) -> Sheet:
    if isinstance(data, str) or hasattr(data, "__fspath__"):
        raise PurelaError("use_read_csv", value=str(data)[:60])
    data = data.collect() if hasattr(type(data), "collect") else data  # polars may be lazy
    if (items := _named_columns(data)) is not None:
        header, all_series = [name for name, _ in items], [series for _, series in items]
        index = next((i for i in map(index_of, (data, *all_series)) if i is not None), None)
        if isinstance(data, dict):
            keys = next((list(each) for each in all_series if isinstance(each, dict)), index)
            all_series = [paired(series, keys) for series in all_series]
        sheet = sheet_of_columns(list(map(str, header)), all_series, na)
        sheet = sheet._replace(index=index, has_whole_names=int in map(type, header))
        names = [] if index is None else list(map(str, index))
        if names != list(map(str, range(len(names)))):
            sheet = sheet._replace(row_names=(column := Column(None, "", -1)))
            column.add_cells(names)
        return without_footnotes(sheet)
    require_room(data)
    rows = entries_of(data) if hasattr(data, "dtype") else data
    listed = isinstance(rows, (list, tuple)) and all(isinstance(r, (list, tuple)) for r in rows)
    rows = rows if may_have_words and listed else Matrix(rows)
    for i, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise PurelaError("ragged", row=i, found=len(row), expected=len(rows[0]))
    return sheet_of_columns(None, list(zip(*rows)), na)._replace(is_plain=True)


def sheet_of_table(table: Table) -> Sheet:
    return sheet_of_columns(table.columns if table.has_header else None, table.values)._replace(
        is_plain=True
    )


def is_series(values: Any) -> bool:
    """Whether they are the entries of one column, such as a list of numbers or a Series."""
    if isinstance(values, (list, tuple, range)):
        return len(values) > 0 and (isinstance(values[0], str) or not hasattr(values[0], "__len__"))
    is_flat = len(getattr(values, "shape", ())) == 1 or hasattr(values, "value_counts")  # pyarrow
    return is_flat and not hasattr(type(values), "columns") and _named_columns(values) is None


def with_column(sheet: Sheet, series: Any, name: str, rows: Sequence[int]) -> tuple[Sheet, Column]:
    """One more column, such as labels. It has a cell for each of the sheet's rows, or for these."""
    name, n = str(getattr(series, "name", None) or name), len(sheet.lines)
    rows = rows if len(series) == len(rows) else range(n)
    if sheet.index is not None:
        series = paired(series, sheet.index[list(rows)])
    if len(series) != len(rows):
        raise PurelaError("column_length", column=name, found=len(series), expected=n)
    taken = Counter(folded(column.name) for column in sheet.columns)
    column = Column(name, unused_name(name, taken), len(sheet.columns))
    _fill(column, series, rows, n)
    for twin in (twin for twin in sheet.columns if twin.header == name):
        if twin.text() == column.text():
            return sheet, twin
    return sheet._replace(columns=[*sheet.columns, column]), column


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


def sheet_of_columns(
    header: Sequence[str] | None, all_series: Sequence[Any], na: Any = None
) -> Sheet:
    if not all_series or not all(hasattr(series, "__len__") for series in all_series):
        raise PurelaError("empty_matrix")
    require_size(n := len(all_series[0]), len(all_series))
    columns = new_columns(header, len(all_series), na)
    for column, series in zip(columns, all_series):
        if len(series) != n:
            raise PurelaError("column_length", column=column.name, found=len(series), expected=n)
        _fill(column, series, range(n), n)
    return Sheet(columns, range(1, n + 1), Form(likely_mark="."))


def _fill(column: Column, series: Any, rows: Sequence[int], n: int) -> None:
    """With a cell for each of these rows, of n."""
    kind = str(getattr(series, "dtype", getattr(series, "type", ""))).lower()
    if kind.startswith(("datetime64", "timedelta64")):  # which NumPy would give as whole numbers
        series, column.kind = series.astype(str), "label"
    elif kind.startswith(("categor", "enum", "dictionary")):
        column.kind = "label"
    ways = ("tolist", "to_list", "to_pylist", "values")  # of pandas, polars, pyarrow and a dict
    listing = next(filter(None, (getattr(series, way, None) for way in ways)), None)
    values = list(listing() if listing else series)
    is_single = kind in ("float32", "float") or Single in map(type, values[:1])  # pyarrow's float
    column.epsilon = epsilon_of(Single() if is_single else 0.0)
    values = values if len(rows) == n else list(map(dict(zip(rows, values)).get, range(n)))
    plain = set(map(type, values)) == {float}
    column.add_cells(values if plain else list(map(_cell, values)), plain)


def _cell(value: Any) -> Cell:
    """Whole numbers too long for a float stay as they are written, since they may be codes."""
    if (
        isinstance(value, str)
        or (isinstance(value, int) and abs(value) > 2**53)
        or not hasattr(value, "__float__")
    ):
        return "" if value is None else str(value)
    return str(value) if type(value).__name__.startswith(("bool", "date", "time")) else float(value)

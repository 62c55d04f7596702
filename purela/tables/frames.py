"""A pandas DataFrame, or a dict of columns, as a sheet. pandas itself is never imported."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from purela.core.errors import PurelaError
from purela.tables.marks import decimal_mark
from purela.tables.sheet import Sheet, new_columns, require_size
from purela.tables.summaries import without_summaries


def sheet_of_rows(rows: Sequence[Sequence[Any]]) -> Sheet:
    """Rows that may hold labels and missing values."""
    for i, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise PurelaError("ragged", row=i, found=len(row), expected=len(rows[0]))
    return sheet_of_frame(dict(enumerate(zip(*rows))), named=False)


def sheet_of_frame(frame: Any, named: bool = True) -> Sheet:
    items = list(frame.items())
    if not items or not all(hasattr(series, "__len__") for _, series in items):
        raise PurelaError("empty_matrix")
    n = len(items[0][1])
    require_size(n, len(items))
    columns = new_columns([str(name) for name, _ in items] if named else None, len(items))
    for column, (name, series) in zip(columns, items):
        if len(series) != n:
            raise PurelaError("column_length", column=str(name), found=len(series), expected=n)
        series = series.values() if isinstance(series, dict) else series
        values = series.tolist() if hasattr(series, "tolist") else list(series)
        if set(map(type, values)) == {float}:
            column.add_numbers(values)
        else:
            words = (value for value in values if isinstance(value, str))
            mark = decimal_mark(words, ",") or "."
            column.add([_cell(value, mark) for value in values], mark)
    names = _row_names(getattr(frame, "index", ()))
    return without_summaries(Sheet(columns, range(1, n + 1), row_names=names))


def _cell(value: Any, mark: str) -> str:
    """The value as it would stand in a CSV file."""
    if isinstance(value, str):
        return value
    return "" if value is None else str(value).replace(".", mark)


def _row_names(index: Iterable[Any]) -> tuple[str, ...] | None:
    names = tuple(map(str, index))
    return None if names == tuple(map(str, range(len(names)))) else names

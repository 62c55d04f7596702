"""Whatever a caller hands to `pca` or `transform`, as a Table."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import compress, count
from typing import Any

from purela.errors import PurelaError
from purela.tables.choice import SheetTable, choose
from purela.tables.column import Column
from purela.tables.frames import is_series, sheet_of, sheet_of_table, with_column
from purela.tables.guesses import require_known
from purela.tables.roles import Roles
from purela.tables.sheet import READING_CHOICES, Choice, Sheet
from purela.tables.table import Table


def chosen(data: Any, others: str = "", /, **options: Any) -> tuple[Sheet, Choice]:
    """A Table is chosen again from its sheet, with its own options and then these.

    `others` are the caller's own keywords, for the refusal of one that is unknown.
    """
    if options.pop("transpose", False):
        return _transposed(data, others, options)
    known = [k for k in Choice._fields if k in (*READING_CHOICES, *others.split())]
    require_known(options, known + ["na"] * (not isinstance(data, Table)), f"{others} transpose")
    if isinstance(data, SheetTable):
        sheet, choice = data.sheet, data.choice
    elif isinstance(data, Table):
        sheet, choice = sheet_of_table(data), Choice()
    else:
        sheet, choice = sheet_of(data, bool(options), options.pop("na", None)), Choice()
    for name in ("rows", "ignore_rows", "supplementary_rows") if sheet.index is not None else ():
        if hasattr(rows := options.get(name), "get_loc"):  # part of the frame's own index
            options[name] = [f"{i}-{i}" for i in compress(count(1), sheet.index.isin(rows))]
    if is_series(label := options.get("label", ())) and len(label) > 1:  # the labels themselves
        sheet, options["label"] = beside(data, sheet, label, "label")
    return sheet, choice._replace(**options)


def _transposed(data: Any, others: str, options: dict[str, Any]) -> tuple[Sheet, Choice]:
    from purela.tables.transposing import turned_data

    sheet, _ = chosen(data, missing="drop") if not isinstance(data, Table) else chosen(data)
    sheet, choice = chosen(turned_data(sheet), others, **{"missing": "drop", **options})
    return sheet._replace(form=sheet.form._replace(transpose=True)), choice


def beside(data: Any, sheet: Sheet, series: Any, name: str) -> tuple[Sheet, list[Column]]:
    """The data's sheet with one more column, and that column."""
    is_chosen = isinstance(data, SheetTable)
    rows = [number - 1 for number in data.numbers] if is_chosen else range(len(sheet.lines))
    sheet, column = with_column(sheet, series, name, rows)
    return sheet, [column]


def like(fitted: Table, data: Any) -> Table:
    """New rows, with the fitted table's variables in the same order. None may lack a value."""
    if isinstance(data, Table) and not (data.has_header and fitted.has_header):
        data = data if data.columns == fitted.columns else data.tolist()
    if isinstance(data, Table) and data.columns == fitted.columns:
        _require_same_units(fitted, _units(data))
        return data
    sheet, choice = chosen(data)
    choice = choice._replace(columns=matching(fitted, sheet), ignore=None, supplementary=None)
    return choose(
        sheet, choice if isinstance(data, Table) else choice._replace(missing="error", rows="all")
    )


def matching(fitted: Table, sheet: Sheet) -> list[Column]:
    """The fitted variables in a sheet: by name if both have names."""
    if sheet.has_header and fitted.has_header:
        found = list(map(sheet.finder.named, fitted.columns))
        if absent := [name for name, js in zip(fitted.columns, found) if not js]:
            raise PurelaError("absent_columns", names=absent)
        columns = [sheet.columns[js[0]] for js in found]
    elif (
        sheet.path
        and isinstance(fitted, SheetTable)
        and len(fitted.sheet.columns) == len(sheet.columns)
    ):
        columns = [sheet.columns[j] for j in fitted.positions]  # a file laid out as the first
    else:
        roles = Roles(sheet, Choice())
        columns = roles.numeric if len(roles.numeric) == len(fitted.columns) else roles.variables
        if len(columns) != len(fitted.columns):
            raise PurelaError("new_width", names=list(fitted.columns), found=len(columns))
    _require_same_units(fitted, [column.unit for column in columns])
    return columns


def _units(table: Table) -> list[str]:
    return (
        [table.sheet.columns[j].unit for j in table.positions]
        if isinstance(table, SheetTable)
        else []
    )


def _require_same_units(fitted: Table, units: Sequence[str]) -> None:
    for name, old, new in zip(fitted.columns, _units(fitted), units):
        if new and old != new:
            raise PurelaError(
                "other_unit" if old else "new_unit", name=name, found=new, expected=old
            )


def lone_row(data: Any) -> Any:
    """If the data are a single row, a table of just that row, with any names that it has."""
    if isinstance(data, (dict, Sequence)):
        entries = data.values() if isinstance(data, dict) else data[:1]
        flat = bool(data) and all(
            isinstance(x, str) or not isinstance(x, Iterable) for x in entries
        )
    else:
        flat = getattr(data, "ndim", None) == 1 and not getattr(data.dtype, "names", None)
    if not flat or isinstance(data, str):
        return None
    labels = [name for name, _ in data.items()] if hasattr(data, "items") else []
    named = labels != list(range(len(labels)))
    return {name: [value] for name, value in data.items()} if named else [data]

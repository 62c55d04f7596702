"""Whatever a caller hands to `pca` or `transform`, as a Table."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from purela.core.errors import PurelaError
from purela.tables.choice import SheetTable, choose
from purela.tables.frames import is_series, sheet_of, sheet_of_table, with_label
from purela.tables.guesses import require_known
from purela.tables.naming import Finder
from purela.tables.roles import Roles
from purela.tables.sheet import READING_CHOICES, Choice, Sheet
from purela.tables.table import Table


def chosen(data: Any, others: str = "", /, **options: Any) -> tuple[Sheet, Choice]:
    """A Table is chosen again from its sheet, with its own options and then these.

    `others` are the caller's own keywords, for the refusal of one that is unknown.
    """
    require_known(
        options, [k for k in Choice._fields if k in (*READING_CHOICES, *others.split())], others
    )
    rows = None
    if isinstance(data, SheetTable):
        sheet, choice, rows = data.sheet, data.choice, [number - 1 for number in data.numbers]
    else:
        sheet = sheet_of_table(data) if isinstance(data, Table) else sheet_of(data, bool(options))
        choice = Choice()
    if is_series(label := options.get("label", ())) and len(label) > 1:  # the labels themselves
        sheet, options["label"] = with_label(sheet, label, rows)
    return sheet, choice._replace(**options)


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


def matching(fitted: Table, sheet: Sheet) -> list[int]:
    """Where the fitted variables are in a sheet, from 1: by name if both have names."""
    if sheet.has_header and fitted.has_header:
        found = list(map(Finder([c.name for c in sheet.columns], "column").named, fitted.columns))
        if absent := [name for name, js in zip(fitted.columns, found) if not js]:
            raise PurelaError("absent_columns", names=absent)
        _require_same_units(fitted, [sheet.columns[js[0]].unit for js in found])
        return [js[0] + 1 for js in found]
    if (
        sheet.path
        and isinstance(fitted, SheetTable)
        and len(sheet.columns) == len(fitted.sheet.columns)
    ):
        return [j + 1 for j in fitted.positions]  # a second file laid out as the first
    roles, wanted = Roles(sheet, Choice()), len(fitted.columns)
    for columns in (roles.numeric, roles.variables):
        if len(columns) == wanted:
            return [column.position + 1 for column in columns]
    raise PurelaError("new_width", names=list(fitted.columns), found=len(roles.variables))


def _units(table: Table) -> list[str]:
    return (
        [table.sheet.columns[j].unit for j in table.positions]
        if isinstance(table, SheetTable)
        else []
    )


def _require_same_units(fitted: Table, units: Sequence[str]) -> None:
    for name, old, new in zip(fitted.columns, _units(fitted), units):
        if old and new and old != new:
            raise PurelaError("other_unit", name=name, found=new, expected=old)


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

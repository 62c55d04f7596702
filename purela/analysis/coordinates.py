"""Which columns of a sheet are the coordinates of points."""

from __future__ import annotations

from math import isfinite

from purela.errors import Note, PurelaError
from purela.tables.choice import SheetTable, choose
from purela.tables.column import Column
from purela.tables.roles import Roles
from purela.tables.sheet import Choice, Sheet


def points_in(sheet: Sheet, choice: Choice) -> SheetTable:
    """Those chosen, or else x, y and z, or else the only ones that vary."""
    roles = Roles(sheet, choice)
    columns, is_safe = roles.variables, True
    if choice.columns is None:
        by_name = {column.name.lower(): column for column in reversed(roles.numeric)}
        if "x" in by_name and "y" in by_name:
            columns = [by_name[name] for name in "xyz" if name in by_name]
        elif sheet.has_header:  # a third column might be anything, such as a time or a counter
            columns = _varying([column for column in columns if column is not roles.counter])
            is_safe = sheet.is_plain or len(columns) <= 2
        elif len(columns := _varying(roles.numeric)) > 2:
            is_safe = sheet.is_plain or not _may_number_the_rows(columns[0])
    varying = _varying(columns)
    if len(varying) not in (2, 3) or not is_safe:
        names = [column.title for column in sheet.columns]
        raise PurelaError("two_columns", n=len(roles.variables), names=names)
    table = choose(sheet, choice._replace(columns=varying))
    level = [c for c in roles.numeric if c not in varying and c.numbers > 2 and not _varies(c)]
    if len(level) + len(varying) != len(roles.numeric) or not level:
        return table
    note = Note("level", names=[column.title for column in level])
    notes = (note if each.key == "unchosen_columns" else each for each in table.notes)
    return table.replaced(notes=tuple(notes))


def _varying(columns: list[Column]) -> list[Column]:
    """Beside two others, a column that is constant, or has too few values, tilts no plane."""
    varying = [c for c in columns if c.numbers > 2 and _varies(c)]
    return varying if len(columns) > 2 and len(varying) > 1 else columns


def _varies(column: Column) -> bool:
    present = filter(isfinite, column.read().values)
    first = next(present)
    return any(x != first for x in present)


def _may_number_the_rows(column: Column) -> bool:
    values = list(filter(isfinite, column.read().values))
    return all(a % 1 == 0 and a < b for a, b in zip(values, values[1:]))

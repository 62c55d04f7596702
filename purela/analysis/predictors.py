"""Which column of a sheet is the response of a regression, and which are its predictors."""

from __future__ import annotations

import re
from typing import Any

from purela.core.errors import Note, PurelaError
from purela.tables.choice import SheetTable, choose
from purela.tables.column import Column
from purela.tables.naming import Finder
from purela.tables.roles import Roles
from purela.tables.sheet import Choice, Sheet

# A column of 1, 2, 3, … mostly names the rows. Under such a header it is a predictor.
_STEPS = r"[a-z]\d*|X\d+|(?i:(?:time|tiempo|days?|d[ií]as?|week|semana|month|mes|year|año)\b.*)"


def variables_in(sheet: Sheet, choice: Choice, y: Any = None, x: Any = None) -> SheetTable:
    """The predictors and then the response, which is by default y, or the second of two."""
    roles, find = Roles(sheet, choice), Finder([c.name for c in sheet.columns], "column")
    ys, xs = ([sheet.columns[j] for j in find.all(wanted)] for wanted in (y, x))
    if len(ys) > 1:
        raise PurelaError("one_response")
    for column in xs:
        if column in ys:
            raise PurelaError("own_predictor", name=column.name)
        if not column.is_numeric:
            raise PurelaError("text_predictor", name=column.name)
    free = [column for column in _measurements(roles, choice) if column not in (*xs, *ys)]
    if is_guessed := not ys:
        ys = [column for column in free if column.name.lower() == "y"][:1]
        if not ys and len(free) != 2 - bool(xs):
            names = [column.title for column in sheet.columns]
            raise PurelaError("which_response" if len(free) > 1 else "two_numeric", names=names)
        ys = ys or free[-1:]
    if not (xs := xs or [column for column in free if column not in ys]):
        raise PurelaError("two_numeric", names=[column.title for column in sheet.columns])
    table = choose(sheet, choice._replace(columns=[c.position + 1 for c in (*xs, *ys)]))
    if not sheet.has_header and len(sheet.columns) == 2:
        table = table.replaced(columns=("x", "y"), notes=_without(table.notes, "no_header"))
    is_plain = not is_guessed or table.columns[-1].lower() == "y"
    return table.replaced(
        notes=(*table.notes, *[Note("response", name=ys[0].name)] * (not is_plain))
    )


def _measurements(roles: Roles, choice: Choice) -> list[Column]:
    """The variables, and any counter of rows that there is reason to take as one."""
    if choice.columns is not None:
        return roles.variables
    has_y = any(column.name == "Y" for column in roles.variables)
    return [
        column
        for column in roles.numeric
        if column in roles.variables
        or len(roles.numeric) == 2
        or re.fullmatch(_STEPS, column.header or "")
        or (has_y and column.name == "X")
    ]


def _without(notes: tuple[Note, ...], key: str) -> tuple[Note, ...]:
    return tuple(note for note in notes if note.key != key)

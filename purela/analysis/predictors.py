"""Which column of a sheet is the response of a regression, and which are its predictors."""

from __future__ import annotations

from typing import Any

from purela.errors import Note, PurelaError
from purela.tables.choice import SheetTable, choose
from purela.tables.roles import Roles
from purela.tables.sheet import Choice, Sheet


def variables_in(sheet: Sheet, choice: Choice, y: Any = None, x: Any = None) -> SheetTable:
    """The predictors and then the response, which is by default y, or the second of two."""
    roles, ys, xs = Roles(sheet, choice), sheet.find(y), sheet.find(x)
    if len(ys) > 1:
        raise PurelaError("one_response")
    for column in xs:
        if column in ys:
            raise PurelaError("own_predictor", name=column.name)
        if not column.is_numeric:
            raise PurelaError("text_predictor", name=column.name)
    if not xs:
        roles.require_certainty(named=ys)
    is_pair = len(roles.numeric) == 2 and roles.chosen is None  # then even a counter is needed
    free = [c for c in (roles.numeric if is_pair else roles.variables) if c not in (*xs, *ys)]
    if is_guessed := not ys:
        ys = [column for column in free if column.name.lower() == "y"][:1]
        if not ys and len(free) != 2 - bool(xs):
            names = [column.title for column in sheet.columns]
            raise PurelaError("which_response" if len(free) > 1 else "two_numeric", names=names)
        ys = ys or free[-1:]
    if not (xs := xs or [column for column in free if column not in ys]):
        raise PurelaError("two_numeric", names=[column.title for column in sheet.columns])
    table = choose(sheet, choice._replace(columns=[*xs, *ys]))
    if not sheet.has_header and len(sheet.columns) == 2:
        table = table.replaced(columns=("x", "y"), notes=_without(table.notes, "no_header"))
    is_plain = not is_guessed or table.columns[-1].lower() == "y"
    return table.replaced(
        notes=(*table.notes, *[Note("response", name=ys[0].name)] * (not is_plain))
    )


def _without(notes: tuple[Note, ...], key: str) -> tuple[Note, ...]:
    return tuple(note for note in notes if note.key != key)

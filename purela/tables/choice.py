"""From a sheet to a Table: which columns are variables, and which name and group the rows."""

from __future__ import annotations

from typing import Any, NamedTuple

from purela.core.errors import Note, PurelaError, require_choice
from purela.core.kernels import Floats
from purela.core.table import Table
from purela.tables.gaps import MISSING_RULES, without_gaps
from purela.tables.naming import Finder
from purela.tables.sheet import Column, Sheet

FEW_GROUPS = 12


class Choice(NamedTuple):
    columns: Any = None
    ignore: Any = None
    label: Any = None
    missing: str = "drop"


class Source(NamedTuple):
    sheet: Sheet
    choice: Choice


class Roles(NamedTuple):
    variables: list[int]
    identifier: int | None
    label: int | None
    unused: list[int]  # neither chosen nor ignored


def choose(sheet: Sheet, choice: Choice, means: Floats | None = None) -> Table:
    """`means`, if given, fill the gaps in place of the columns' own."""
    require_choice("missing", choice.missing, MISSING_RULES)
    roles = roles_in(sheet, choice)
    used = [sheet.columns[j] for j in roles.variables]
    _require_numbers(sheet, used, may_be_empty=means is not None)
    names, groups = (None if j is None else sheet.columns[j] for j in roles[1:3])
    table = Table(
        columns=tuple(column.name for column in used),
        values=tuple(column.values for column in used),
        positions=tuple(roles.variables),
        numbers=range(1, len(sheet.lines) + 1),
        row_names=tuple(names.text()) if names else sheet.row_names,
        identifier=names.name if names and names.header and names.header.strip() else None,
        groups=tuple(groups.text()) if groups else None,
        label=groups.name if groups else None,
        notes=(*sheet.notes, *_column_notes(sheet, roles, choice)),
    )
    return without_gaps(table, sheet, choice.missing, means).replaced(source=Source(sheet, choice))


def roles_in(sheet: Sheet, choice: Choice) -> Roles:
    find, columns = Finder(sheet), sheet.columns
    ignored, labels = set(find.all(choice.ignore)), find.all(choice.label)
    if len(labels) > 1:
        raise PurelaError("one_label")
    chosen = [j for j in find.all(choice.columns) if j not in ignored]
    taken = ignored.union(chosen, labels)
    free = [j for j, column in enumerate(columns) if j not in taken and not column.is_empty]
    identifiers = [
        j for j in free if columns[j].looks_like_identifier() and columns[j].is_distinct()
    ]
    words = [j for j in free if not columns[j].is_numeric and j not in identifiers]
    if choice.columns is None:
        chosen = [j for j in free if columns[j].is_numeric and j not in identifiers]
    names = [j for j in labels if columns[j].is_distinct()]
    groups = [j for j in labels if j not in names] or [j for j in words if _has_groups(columns[j])]
    names = names or identifiers or [j for j in words if columns[j].is_distinct()]
    taken = taken.union(chosen, names[:1], groups[:1])
    unused = [j for j in range(len(columns)) if j not in taken]
    return Roles(chosen, names[0] if names else None, groups[0] if groups else None, unused)


def _has_groups(column: Column) -> bool:
    present = list(filter(None, column.text()))
    return 2 <= len(set(present)) <= min(FEW_GROUPS, len(present) - 1)


def _require_numbers(sheet: Sheet, used: list[Column], may_be_empty: bool) -> None:
    if not used:
        raise PurelaError("no_variables", names=[column.name for column in sheet.columns])
    for column in used:
        if not column.is_numeric and not (may_be_empty and column.is_empty):
            raise PurelaError("not_numeric", column=column.name)
    if strays := [(column.stray, column.name) for column in used if column.stray]:
        (row, cell), name = min(strays)
        place = "top" if row == 0 and sheet.unit == "line" and not sheet.has_header else sheet.unit
        raise PurelaError(f"stray_{place}", line=sheet.lines[row], column=name, cell=cell[:40])


def _column_notes(sheet: Sheet, roles: Roles, choice: Choice) -> list[Note]:
    reasons: dict[str, list[str]] = {}
    for column in (sheet.columns[j] for j in roles.unused):
        if column.is_empty:
            reason = "empty_columns" if (column.header or "").strip() else ""
        elif not column.is_numeric:
            reason = "text_columns"
        else:
            reason = "identifier_columns" if choice.columns is None else "unchosen_columns"
        reasons.setdefault(reason, []).append(column.name)
    reasons["ignored_columns"] = [sheet.columns[j].name for j in Finder(sheet).all(choice.ignore)]
    if choice.columns is None:
        used = (sheet.columns[j] for j in roles.variables)
        reasons["repeated_identifier"] = [c.name for c in used if c.looks_like_identifier()]
    return [Note(reason, names=names) for reason, names in reasons.items() if reason and names]

"""From a sheet to a Table: the variables, then their decimal mark, then the rows in use."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import compress, filterfalse
from math import fsum, isnan
from typing import Any

from purela.core.kernels import Floats
from purela.errors import Note, PurelaError, require_choice
from purela.tables.cells import is_missing, is_number, unit_of
from purela.tables.column import Column
from purela.tables.marks import decimal_mark
from purela.tables.roles import Roles
from purela.tables.rows import rows_in_use
from purela.tables.sheet import Choice, Sheet
from purela.tables.table import Columns, Table, taken
from purela.words.advice import can_be_typed

MISSING_RULES = ("drop", "mean", "error")


class SheetTable(Table):
    """A Table that remembers what it was chosen from, so that it can be chosen again."""

    sheet: Sheet
    choice: Choice

    @cached_property
    def supplementary(self) -> Columns:
        if self.choice.supplementary is None:
            return {}, {}
        roles = Roles(self.sheet, self.choice)
        measured = dict(self.column([column]) for column in roles.measured)
        return measured, dict(self.column([column], as_text=True) for column in roles.categories)

    def column(self, wanted: Any, as_text: bool = False) -> tuple[str, Sequence[Any]]:
        """Any of the sheet's columns, on these rows: its name, and its numbers or its texts."""
        column, rows = self.sheet.find(wanted)[0], [k - 1 for k in self.numbers]
        if column.is_numeric and not as_text:
            _require_no_mistakes(self.sheet, [column], rows, self.mark)
            return column.name, taken(column.read(self.mark).values, rows)
        texts = Roles(self.sheet, self.choice).texts.get(column) or column.text()
        return column.name, ["" if is_missing(text) else text for text in taken(texts, rows)]

    def where(self, rows: Iterable[int]) -> Note:
        return self.sheet.where(self.numbers[i] - 1 for i in rows)

    def without(self, rows: Sequence[int], why: str, **facts: Any) -> SheetTable:
        """With those rows left out, and a note that has this key."""
        if not rows:
            return self
        lines = sorted([*self.left_out, *(self.sheet.lines[self.numbers[i] - 1] for i in rows)])
        note = Note(why, n=len(rows), where=self.where(rows), **facts)
        rest = self.take(list(filterfalse(set(rows).__contains__, range(len(self)))))
        return rest.replaced(left_out=tuple(lines), notes=(*self.notes, note))


def choose(
    sheet: Sheet, choice: Choice, means: Floats | None = None, unfilled: Sequence[Column] = ()
) -> SheetTable:
    """New rows are given the fitted `means`, to fill their gaps. No question is asked of them.

    A gap in one of the `unfilled` columns, such as a response, is never given a mean.
    """
    require_choice("missing", choice.missing, MISSING_RULES)
    roles, form = Roles(sheet, choice), sheet.form
    _require_numbers(sheet, used := roles.variables, may_be_empty=means is not None)
    marks = [column.marks for column in (*used, *roles.measured)]
    mark, mark_notes = decimal_mark(marks, form.decimal, form.separator, form.likely_mark)
    rows, aside, row_notes = rows_in_use(roles, mark, may_ask=means is None)
    _require_no_mistakes(sheet, used, every := [*rows, *aside] if aside else rows, mark)
    _require_no_mistakes(sheet, roles.measured, rows, mark)
    roles.require_certainty()
    names, groups = roles.names_and_groups(every)
    whole = SheetTable(
        columns=tuple(column.name for column in used),
        values=tuple(column.read(mark).values for column in used),
        positions=tuple(column.position for column in used),
        numbers=range(1, len(sheet.lines) + 1),
        epsilon=max(column.epsilon for column in used),
        sheet=sheet,
        choice=choice,
        has_header=sheet.has_header,
        path=sheet.path,
        separator=form.separator,
        mark=mark,
        encoding=form.encoding,
        row_names=tuple(roles.texts[names]) if names else None,
        identifier=names.name if names and names.header else None,
        groups=tuple(roles.texts[groups]) if groups else None,
        label=groups.name if groups else None,
        gradient=roles.gradient.read(mark).values if roles.gradient else None,
        index=sheet.index,
    )
    table = whole if len(rows) == len(whole) else whole.take(rows)
    table = _without_gaps(table.replaced(notes=(*sheet.notes, *row_notes)), used, means, unfilled)
    if aside and len(table):
        others = _without_gaps(whole.take(aside), used, list(map(_mean, table.values, used)))
        table = table.replaced(aside=others.replaced(notes=()), notes=table.notes + others.notes)
    notes = [*table.notes, *mark_notes, *roles.notes(names, groups)]
    return table.replaced(notes=(*notes, *_label_notes(table, names, groups)))


def _label_notes(table: SheetTable, names: Column | None, groups: Column | None) -> Iterator[Note]:
    if names and names is not table.sheet.row_names:
        yield Note("names", name=names.header or names.position + 1)
    if groups and table.groups:
        key = "gradient" if table.gradient else "groups"
        yield Note(key, name=groups.header or groups.position + 1, n=len(set(table.groups)))


def _require_numbers(sheet: Sheet, used: list[Column], may_be_empty: bool) -> None:
    if not used:
        raise PurelaError("no_variables", names=[column.title for column in sheet.columns])
    for column in used:
        if not (column.numbers or column.is_numeric) and (column.read().words or not may_be_empty):
            raise _about("not_numeric", column)


def _require_no_mistakes(sheet: Sheet, used: list[Column], rows: Sequence[int], mark: str) -> None:
    for i in filter(sheet.ragged.__contains__, rows if sheet.ragged else ()):
        width = max(c.position + 1 for c in sheet.columns if c.header or c.filled)
        if not width <= (found := len(sheet.ragged[i])) <= len(sheet.columns):
            raise PurelaError("row_length", line=sheet.lines[i], found=found, expected=width)
    strays = []
    for column in used:
        if words := column.read(mark).words:
            cells = column.text()
            strays += [(i, cells[i], column) for i in rows if cells[i] in words]
    if strays:
        i, cell, column = min(strays, key=lambda stray: stray[0])
        key = "stray_top" if i == 0 and not (sheet.has_header or sheet.is_plain) else "stray"
        if is_number(cell) and "inf" not in cell.lower() and "e" not in cell.lower():
            key = "stray_mark" if unit_of(cell) == column.unit else "stray_unit"
        elif column.kind == "formula" and cell[0] == "=":
            key = "stray_formula"
        listed = list(filter(can_be_typed, dict.fromkeys(cell for _, cell, _ in strays)))
        facts = {"cell": cell[:40], "words": ",".join(listed[:5]) or "WORD"}
        raise _about(key, column, where=sheet.where([i]), line=sheet.lines[i], **facts)


def _about(key: str, column: Column, **facts: object) -> PurelaError:
    return PurelaError(key, column=column.name, title=column.quoted, **facts)


def _without_gaps(
    table: SheetTable, used: list[Column], means: Floats | None, unfilled: Sequence[Column] = ()
) -> SheetTable:
    """Rows that lack a value are dropped, or filled with a mean, or refused."""
    rows, rule = range(len(table)), table.choice.missing
    holes = {
        column: found
        for column, values in zip(used, table.values)
        if column.read(table.mark).gaps and (found := list(compress(rows, map(isnan, values))))
    }
    if not holes:
        return table
    if rule == "error":
        column = min(holes, key=lambda column: holes[column][0])
        where = table.where(holes[column][:1])
        raise _about("missing", column, where=where, line=where.facts["which"][0])
    if lost := [column for column in holes if rule == "drop" or column in unfilled]:
        gaps = sorted(set[int]().union(*map(holes.__getitem__, lost)))
        rest = table.without(gaps, "dropped", names=[column.title for column in lost])
        return rest if rule == "drop" else _without_gaps(rest, used, means)
    values = tuple(map(_filled, table.values, means or map(_mean, table.values, used)))
    where = table.where(sorted(set[int]().union(*holes.values())))
    note = Note("filled", n=sum(map(len, holes.values())), where=where)
    return table.replaced(values=values, notes=(*table.notes, note))


def _filled(values: Floats, mean: float) -> Floats:
    return array("d", [mean if isnan(x) else x for x in values])


def _mean(values: Floats, column: Column) -> float:
    """Measured from one of the values, so that the mean of equal values is exactly that value."""
    if not (present := list(filterfalse(isnan, values))):
        raise _about("not_numeric", column)
    return present[0] + fsum((x - present[0]) / len(present) for x in present)

"""From a sheet to a Table: the variables, then their decimal mark, then the rows in use."""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import compress, filterfalse
from math import fsum, isnan
from typing import Any

from purela.core.errors import Note, PurelaError, require_choice
from purela.core.kernels import Floats
from purela.tables.cells import is_missing, is_number, unit_of
from purela.tables.column import Column
from purela.tables.marks import decimal_mark
from purela.tables.naming import Finder
from purela.tables.roles import Roles
from purela.tables.sheet import Choice, Sheet
from purela.tables.table import Columns, Table, taken
from purela.tables.totals import summaries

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
        return (
            dict(self.column(column.position + 1) for column in roles.measured),
            dict(self.column(column.position + 1, as_text=True) for column in roles.categories),
        )

    def column(self, wanted: Any, as_text: bool = False) -> tuple[str, Sequence[Any]]:
        """Any of the sheet's columns, on these rows: its name, and its numbers or its texts."""
        find = Finder([column.name for column in self.sheet.columns], "column")
        column, rows = self.sheet.columns[find.one(wanted)[0]], [k - 1 for k in self.numbers]
        if column.is_numeric and not as_text:
            _require_no_mistakes(self.sheet, [column], rows, self.mark)
            return column.name, taken(column.read(self.mark).values, rows)
        texts = Roles(self.sheet, self.choice).texts.get(column) or column.text()
        return column.name, ["" if is_missing(text) else text for text in taken(texts, rows)]


def choose(sheet: Sheet, choice: Choice, means: Floats | None = None) -> SheetTable:
    """`means`, if given, fill the gaps in place of the columns' own."""
    require_choice("missing", choice.missing, MISSING_RULES)
    roles, form = Roles(sheet, choice), sheet.form
    _require_numbers(sheet, used := roles.variables, may_be_empty=means is not None)
    marks = [column.marks for column in (*used, *roles.measured)]
    mark, mark_notes = decimal_mark(marks, form.decimal, form.separator, form.likely_mark)
    rows, aside, row_notes = _rows_in_use(sheet, choice, roles, mark)
    _require_no_mistakes(sheet, used, every := [*rows, *aside] if aside else rows, mark)
    _require_no_mistakes(sheet, roles.measured, rows, mark)
    names, groups = roles.names_and_groups(every)
    whole = SheetTable(
        columns=tuple(column.name for column in used),
        values=tuple(column.read(mark).values for column in used),
        positions=tuple(column.position for column in used),
        numbers=range(1, len(sheet.lines) + 1),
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
    table, gap_notes = _without_gaps(
        whole if len(rows) == len(whole) else whole.take(rows), used, means
    )
    if aside and len(table):
        others, more = _without_gaps(whole.take(aside), used, list(map(_mean, table.values, used)))
        table, gap_notes = table.replaced(aside=others), gap_notes + more
    notes = [*sheet.notes, *row_notes, *gap_notes, *mark_notes, *roles.notes(names, groups)]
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
        if not column.numbers and (column.read().words or not may_be_empty):
            raise _about("not_numeric", column)


def _rows_in_use(
    sheet: Sheet, choice: Choice, roles: Roles, mark: str
) -> tuple[Sequence[int], list[int], list[Note]]:
    """All but the totals and those to be ignored; and apart from them, the supplementary rows."""
    everything, totals, doubtful = range(len(sheet.lines)), list[int](), list[int]()
    if choice.rows is None and not sheet.is_plain:
        worded = [c for c in filter(None, [sheet.row_names, *sheet.columns]) if c.read().words]
        texts = [roles.texts.get(column) or column.text() for column in worded]
        totals, doubtful = summaries([c.read(mark).values for c in roles.variables], texts)
    asked = (choice.rows, choice.ignore_rows, choice.supplementary_rows)
    if all(rows is None for rows in asked) and not (totals or doubtful):
        return everything, [], []
    numbers = [str(i + 1) for i in everything]
    names, groups = roles.names_and_groups(list(filterfalse(set(totals).__contains__, everything)))
    lists = [roles.texts[column] for column in (names, groups) if column]
    find = Finder(lists[0] if names else numbers, "row", *lists[bool(names) :])
    chosen = (
        everything if choice.rows is None or str(choice.rows) == "all" else find.all(choice.rows)
    )
    ignored = set(find.all(choice.ignore_rows)).union(set(everything).difference(chosen))
    extra = set(find.all(choice.supplementary_rows)).difference(find.all(choice.ignore_rows))
    unused, ignored = ignored | extra, ignored - extra
    aside = {"totals": totals, "doubtful_totals": doubtful}
    aside = {key: [i for i in rows if i not in unused] for key, rows in aside.items()}
    aside |= {"ignored_rows": sorted(ignored), "supplementary_rows": sorted(extra)}
    notes = [
        Note(key, where=sheet.where(rows), n=len(rows), name=_handle(find, rows[0]))
        for key, rows in aside.items()
        if rows
    ]
    return list(filterfalse(unused.union(totals).__contains__, everything)), sorted(extra), notes


def _handle(find: Finder, i: int) -> str:
    """What to type for a row: its number, unless that is another row's name."""
    return str(i + 1) if list(find.one(str(i + 1))) == [i] else find.names[i] or f"{i + 1}-{i + 1}"


def _require_no_mistakes(sheet: Sheet, used: list[Column], rows: Sequence[int], mark: str) -> None:
    for i in filter(sheet.ragged.__contains__, rows if sheet.ragged else ()):
        found, expected = sheet.ragged[i], len(sheet.columns)
        raise PurelaError("row_length", line=sheet.lines[i], found=found, expected=expected)
    strays = []
    for column in used:
        if words := column.read(mark).words:
            cells = column.text()
            strays += [(i, cells[i], column) for i in rows if cells[i] in words][:1]
    if strays:
        i, cell, column = min(strays, key=lambda stray: stray[0])
        key = "stray_top" if i == 0 and not (sheet.has_header or sheet.is_plain) else "stray"
        if is_number(cell) and "inf" not in cell.lower() and "e" not in cell.lower():
            key = "stray_mark" if unit_of(cell) == column.unit else "stray_unit"
        raise _about(key, column, where=sheet.where([i]), line=sheet.lines[i], cell=cell[:40])


def _about(key: str, column: Column, **facts: object) -> PurelaError:
    title = f"'{column.name}'" if column.header else str(column.position + 1)
    return PurelaError(key, column=column.name, title=title, **facts)


def _without_gaps(
    table: SheetTable, used: list[Column], means: Floats | None
) -> tuple[SheetTable, list[Note]]:
    """Rows that lack a value are dropped, or filled with a mean, or refused."""
    rows, sheet, rule = range(len(table)), table.sheet, table.choice.missing
    holes = {
        column: found
        for column, values in zip(used, table.values)
        if column.read(table.mark).gaps and (found := list(compress(rows, map(isnan, values))))
    }
    if not (gaps := set[int]().union(*holes.values())):
        return table, []
    places = [number - 1 for number in taken(table.numbers, sorted(gaps))]
    if rule == "error":
        column = min(holes, key=lambda column: holes[column][0])
        raise _about("missing", column, where=sheet.where(places[:1]), line=sheet.lines[places[0]])
    if rule == "mean":
        values = tuple(map(_filled, table.values, means or map(_mean, table.values, used)))
        note = Note("filled", n=sum(map(len, holes.values())), where=sheet.where(places))
        return table.replaced(values=values), [note]
    names = [column.title for column in holes]
    note = Note("dropped", n=len(places), where=sheet.where(places), names=names)
    complete = table.take(list(filterfalse(gaps.__contains__, rows)))
    return complete.replaced(left_out=taken(sheet.lines, places)), [note]


def _filled(values: Floats, mean: float) -> Floats:
    return array("d", [mean if isnan(x) else x for x in values])


def _mean(values: Floats, column: Column) -> float:
    """Measured from one of the values, so that the mean of equal values is exactly that value."""
    if not (present := list(filterfalse(isnan, values))):
        raise _about("not_numeric", column)
    return present[0] + fsum((x - present[0]) / len(present) for x in present)

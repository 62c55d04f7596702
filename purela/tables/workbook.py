"""A workbook as a sheet: which of its worksheets, and where on it the table stands."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from purela.errors import Note, PurelaError
from purela.tables.cells import Cell, as_text, is_number
from purela.tables.heading import headed, heading_of
from purela.tables.naming import Finder
from purela.tables.separators import Record
from purela.tables.sheet import Form, Sheet, new_columns
from purela.tables.table import require_size
from purela.tables.transposing import turned
from purela.tables.xlsx import Uncalculated, Workbook, Worksheet, workbook_of

WIDEST_GAP = 9  # blank columns: more are closed up, or one stray cell could cost thousands


class Grid(NamedTuple):
    lines: list[int]  # the rows' numbers, as the spreadsheet shows them
    rows: Sequence[Sequence[Cell]]
    notes: list[Note]
    worksheet: Worksheet


def sheet_of_workbook(data: bytes, form: Form, name: str) -> Sheet:
    lines, rows, notes, worksheet = grid_of(data, form, name)
    if form.transpose:
        rows, skipped = turned(zip(lines, rows))
        lines, notes = list(range(1, len(rows) + 1)), notes + skipped
    sample = [Record(line, list(map(as_text, row))) for line, row in zip(lines, rows[:100])]
    heading = heading_of(sample, "", form.header)
    start = lines.index(heading.first_line)
    columns, lines = new_columns(heading.names, heading.width, form.na), lines[start:]
    for column, cells in zip(columns, zip(*rows[start:])):
        column.add_cells(cells)
        column.kind = "formula" * (Uncalculated in map(type, cells))
    sums = () if form.transpose else worksheet.sums
    formulas = {i: "total" for i, line in enumerate(lines) if line in sums}
    sheet = Sheet(
        columns,
        lines,
        form._replace(separator=None, encoding="utf-8-sig"),
        tuple(notes),
        formulas=formulas,
    )
    return headed(sheet, heading)


def grid_of(data: bytes, form: Form, name: str) -> Grid:
    with workbook_of(data, name) as book:
        chosen, worksheet = _worksheet(book, form)
    cells = {line: row for line, row in worksheet.cells.items() if line > form.skip}
    # The table starts where its rows do, and a title that stands alone to the left is moved in.
    left = min(
        map(min, [row for row in cells.values() if len(row) > 1] or cells.values()), default=0
    )
    cells = {i: row if max(row) >= left else {left: row[min(row)]} for i, row in cells.items()}
    used = set[int]().union(*cells.values()) or {0}
    places = sorted({k for j in used for k in range(j, min(j + WIDEST_GAP, max(used)) + 1)})
    require_size(len(cells), len(places))
    rows = [[row.get(j, "") for j in places] for row in cells.values()]
    others = [sheet for sheet in book.sheets if sheet != chosen]
    notes = [Note("sheet", name=chosen, others=others)] if others else []
    if hidden := [line for line in worksheet.hidden if line in cells]:
        notes.append(Note("hidden_rows", where=Note("rows", which=hidden)))
    return Grid(list(cells), rows, notes, worksheet)


def _worksheet(book: Workbook, form: Form) -> tuple[str, Worksheet]:
    """The one asked for, or else the first with a table, or else the one with most numbers."""
    names, others = list(book.sheets), []
    if form.sheet is not None:
        name = names[Finder(names, "sheet").one(form.sheet)[0]]
        return name, book.worksheet(name)
    for name in names:
        first = list((worksheet := book.worksheet(name)).cells.values())[:200]
        counts = [sum(is_number(as_text(cell)) for cell in row.values()) for row in first]
        if sum(count > 1 for count in counts) > 1:  # two rows of two numbers
            return name, worksheet
        others += [(sum(counts), name, worksheet)] if any(counts) else []
    if not others:
        raise PurelaError("no_sheet_with_numbers", path=book.name, names=names)
    return max(others, key=lambda each: each[0])[1:]

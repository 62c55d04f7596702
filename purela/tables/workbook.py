"""A workbook as a sheet: which of its worksheets, and where on it the table stands."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from purela.core.errors import Note, PurelaError
from purela.tables.cells import Cell, as_text, is_number
from purela.tables.heading import heading_of
from purela.tables.naming import Finder
from purela.tables.separators import Record
from purela.tables.sheet import Form, Sheet, new_columns
from purela.tables.table import require_size
from purela.tables.xlsx import Cells, Workbook, workbook_of


class Grid(NamedTuple):
    lines: list[int]  # the rows' numbers, as the spreadsheet shows them
    rows: Sequence[Sequence[Cell]]
    notes: list[Note]


def sheet_of_workbook(data: bytes, form: Form, name: str) -> Sheet:
    lines, rows, notes = grid_of(data, form, name)
    sample = [Record(line, list(map(as_text, row))) for line, row in zip(lines, rows[:100])]
    heading = heading_of(sample, "", form.header)
    start, columns = lines.index(heading.first_line), new_columns(heading.names, heading.width)
    for column, cells in zip(columns, zip(*rows[start:])):
        column.add_cells(cells)
    if heading.skipped:
        notes.append(Note("skipped", where=Note("rows", which=heading.skipped)))
    return Sheet(columns, lines[start:], form._replace(separator=None), (*notes, *heading.notes))


def grid_of(data: bytes, form: Form, name: str) -> Grid:
    with workbook_of(data, name) as book:
        chosen, cells = _worksheet(book, form)
    cells = {line: row for line, row in cells.items() if line > form.skip}
    # The table starts where its rows do. A title may stand alone to the left of it.
    wide = [row for row in cells.values() if len(row) > 1] or cells.values()
    left, right = min(map(min, wide), default=0), max(map(max, cells.values()), default=0)
    require_size(len(cells), right + 1 - left)
    rows = [
        [
            row.get(j if max(row) >= left else min(row) + j - left, "")
            for j in range(left, right + 1)
        ]
        if len(row) == 1
        else [row.get(j, "") for j in range(left, right + 1)]
        for row in cells.values()
    ]
    others = [sheet for sheet in book.sheets if sheet != chosen]
    notes = [Note("sheet", name=chosen, others=others)] if others else []
    if any(isinstance(cell, str) and cell[:1] == "=" for row in rows[:100] for cell in row):
        notes.append(Note("formulas"))
    return Grid(list(cells), rows, notes)


def _worksheet(book: Workbook, form: Form) -> tuple[str, Cells]:
    """The one asked for, or else the first with a table, or else the one with most numbers."""
    names = list(book.sheets)
    if form.sheet is not None:
        name = names[Finder(names, "sheet").one(form.sheet)[0]]
        return name, book.cells(name)
    best: tuple[int, str, Cells] = 0, "", {}
    for name in names:
        cells = book.cells(name)
        first = list(cells.values())[:200]
        counts = [sum(is_number(as_text(cell)) for cell in row.values()) for row in first]
        if sum(count > 1 for count in counts) > 1:  # two rows of two numbers
            return name, cells
        best = max(best, (sum(counts), name, cells), key=lambda each: each[0])
    if not best[0]:
        raise PurelaError("no_sheet_with_numbers", path=book.name, names=names)
    return best[1:]

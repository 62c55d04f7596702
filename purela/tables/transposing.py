"""A table that has each observation in a column is turned before anything else reads it."""

from __future__ import annotations

import csv
from collections.abc import Iterable, Sequence
from io import StringIO
from typing import Any, TextIO

from purela.errors import Note, PurelaError
from purela.tables.cells import Cell, as_text, is_number
from purela.tables.separators import is_comment, records_of, separator_in, usual_width
from purela.tables.sheet import Form, Sheet
from purela.tables.table import require_size
from purela.tables.text import head_of, sheet_of_text


def turned(
    records: Iterable[tuple[int, Sequence[Cell]]], key: str = "rows"
) -> tuple[list[Sequence[Cell]], list[Note]]:
    """The columns as rows. Titles and footnotes, which are words of another width, are left out."""
    rows = {line: row for line, row in records if any(cell != "" for cell in row)}
    numbered = [i for i, row in rows.items() if any(is_number(as_text(cell)) for cell in row)]
    if not numbered:
        raise PurelaError("no_data")
    width = usual_width(list(map(as_text, rows[i])) for i in numbered)
    outer = [i for i in rows if not numbered[0] <= i <= numbered[-1]]
    skipped = [i for i in outer if not any(rows[i][1:]) or len(rows[i]) not in (width, width - 1)]
    rows = {i: row for i, row in rows.items() if i not in skipped}
    require_size(width, len(rows))
    first = min(rows)
    if len(rows[first]) == width - 1 and first not in numbered:
        rows[first] = ["", *rows[first]]  # the names of the rows have no header
    for line, row in rows.items():
        if len(row) < width or any(cell != "" for cell in row[width:]):
            where = Note(key, which=[line])
            raise PurelaError("turned_width", where=where, found=len(row), expected=width)
    notes = [Note("skipped", where=Note(key, which=skipped))] if skipped else []
    return list(zip(*(row[:width] for row in rows.values()))), notes


def sheet_of_turned_text(text: TextIO, form: Form, name: str) -> Sheet:
    head = head_of(text, form.skip, name)
    marked, head = head[:1] == ["\ufeff"], [line for line in head if line != "\ufeff"]
    separator = separator_in(head, form.separator)
    records = [
        (line, [cell.strip() for cell in row])
        for line, row in records_of([*head, *text], separator)
        if not (row and is_comment(row, len(row), separator))
    ]
    rows, notes = turned(records, "lines")
    again = StringIO("\ufeff" * marked, newline="")
    again.read()
    csv.writer(again, delimiter=separator.replace(" ", "\t")).writerows(rows)
    again.seek(0)
    sheet = sheet_of_text(
        again, form._replace(separator=separator.replace(" ", "\t"), skip=0), name
    )
    return sheet._replace(notes=(*notes, *sheet.notes))


def turned_data(sheet: Sheet) -> Any:
    """Of data that were in Python already: rows, or if they have names, a dict of columns."""
    columns, names = list(sheet.columns), sheet.row_names and sheet.row_names.text()
    if not names and not columns[0].numbers and columns[1:]:
        names = columns.pop(0).text()
    cells = [c.text() if c.read().words else list(c.read().values) for c in columns]
    if not names:
        return cells
    if len(set(names)) < len(names):
        raise PurelaError("named_twice", name=next(n for n in names if names.count(n) > 1))
    labels = {"": [column.name for column in columns]} if sheet.has_header else {}
    return labels | dict(zip(names, zip(*cells)))

"""A small table as people type it: like a matrix, with perhaps a header and names for its rows.

>>> [column.name for column in typed_sheet("name x y; Ana 1 2,5; Eva 3 1/4", Form()).columns]
['name', 'x', 'y']
"""

from __future__ import annotations

import re
from math import isfinite

from purela.errors import PurelaError
from purela.support.typed import entry, typed_cells
from purela.tables.cells import Cell, is_missing
from purela.tables.frames import sheet_of_columns
from purela.tables.marks import mark_named
from purela.tables.sheet import Form, Sheet
from purela.tables.times import is_time


def typed_sheet(text: str, form: Form) -> Sheet:
    cells, mark = typed_cells(text, form.decimal and mark_named(form.decimal))
    if form.transpose and cells:
        from purela.tables.transposing import turned

        cells = [list(map(str, row)) for row in turned(enumerate(cells, 1))[0]]
    rows = [[_cell(cell, mark) for cell in row] for row in cells]
    if not rows:
        raise PurelaError("empty_matrix")
    has_header = all(isinstance(c, str) for c in rows[0]) if form.header is None else form.header
    header, rows = (list(cells[0]), rows[1:]) if has_header else (None, rows)
    if header and rows and len(header) == len(rows[0]) - 1 and isinstance(rows[0][0], str):
        header.insert(0, "")  # the rows' names have no header
    for i, row in enumerate(rows, 1 + has_header):
        if len(row) != (width := len(header or rows[0])):
            raise PurelaError("ragged", row=i, found=len(row), expected=width)
    sheet = sheet_of_columns(header, list(zip(*rows)), form.na)
    form = sheet.form._replace(transpose=form.transpose)
    return sheet._replace(form=form, is_plain=True, is_typed=True)


def _cell(text: str, mark: str) -> Cell:
    """A number, or else a word. What starts as a number must be one."""
    if isfinite(value := entry(text, mark)):
        return float(value)
    if not is_missing(text) and re.match(r"[-+−(]*[\d.,√]", text) and not is_time(text):
        raise PurelaError("typed_entry", cell=text[:40])
    return text

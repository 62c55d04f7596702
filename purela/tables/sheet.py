"""A sheet: every column of a file or a DataFrame, before any is chosen as a variable."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple
from unicodedata import normalize

from purela.core.errors import Note
from purela.tables.cells import is_missing, is_number, looks_numeric
from purela.tables.column import Column
from purela.tables.table import default_names


class Form(NamedTuple):
    """How a file is written. Whatever is None is worked out from the file."""

    encoding: str | None = None
    separator: str | None = None
    decimal: str | None = None
    header: bool | None = None
    skip: int = 0
    sheet: Any = None  # of a workbook
    likely_mark: str = ""  # for numbers such as 1.250, if no other settles it


class Choice(NamedTuple):
    """What the user has said about a sheet's columns and rows."""

    columns: Any = None
    ignore: Any = None
    label: Any = None
    missing: str = "drop"
    rows: Any = None
    ignore_rows: Any = None
    supplementary: Any = None  # columns and rows that are kept beside the table, for a PCA
    supplementary_rows: Any = None


READING_CHOICES = tuple(name for name in Choice._fields if not name.startswith("supplementary"))


class Sheet(NamedTuple):
    columns: Sequence[Column]
    lines: Sequence[int]  # where the user sees each row: its line in the file, or its number
    form: Form = Form()
    notes: tuple[Note, ...] = ()
    path: str | None = None
    ragged: Mapping[int, int] = {}  # the rows of another width, and that width
    row_names: Column | None = None  # a DataFrame's index
    index: Any = None  # the same, as pandas has it
    is_plain: bool = False  # rows or an array in Python, which are taken as they are

    @property
    def has_header(self) -> bool:
        return self.columns[0].header is not None

    def where(self, rows: Iterable[int]) -> Note:
        """These rows, as in "lines 3 and 7"."""
        return Note("lines" if self.form.separator else "rows", which=[self.lines[i] for i in rows])


def new_columns(header: Sequence[str] | None, width: int) -> list[Column]:
    """Empty columns, each with a name that no other has."""
    columns, seen = [], Counter[str]()
    for j, default in enumerate(default_names(width)):
        given = normalize("NFC", " ".join(header[j].split())) if header else None
        name = first = given or default
        while seen[name]:
            seen[first] += 1
            name = f"{first} ({seen[first]})"
        seen[name] = 1
        columns.append(Column(given, name, j))
    return columns


def without_footnotes(sheet: Sheet) -> Sheet:
    """A footnote stands below the data, and has words in its first cell and no number."""
    end = n = len(sheet.lines)
    first = max(1, n - 100)
    texts = sheet.columns[0].text(first)
    while end > first and _is_footnote(sheet, end - 1, texts[end - 1 - first]):
        end -= 1
    if end == n:
        return sheet
    for column in filter(None, [*sheet.columns, sheet.row_names]):
        column.cut(end)
    note = Note("footnotes", where=sheet.where(range(end, n)))
    ragged = {i: width for i, width in sheet.ragged.items() if i < end}
    return sheet._replace(lines=sheet.lines[:end], notes=(*sheet.notes, note), ragged=ragged)


def _is_footnote(sheet: Sheet, i: int, text: str) -> bool:
    """It must also be unlike a row whose values are all missing: shorter, or a sentence."""
    if is_number(text) or is_missing(text) or looks_numeric(text):
        return False
    others = [column.text(i)[0] for column in sheet.columns[1:]]
    is_remark = bool(re.search(r"[^\W\d]: \S|(?:\w+\W+){3}\w", text))
    if i in sheet.ragged:  # "Source: INE, 2020" is cut in two by its comma
        is_cut = is_remark and ": " in text and sheet.ragged[i] < len(sheet.columns)
        return is_cut or not any(map(is_number, others))
    if any(others):
        return ": " in text and is_remark and not any(map(is_number, others))
    return is_remark or is_number(sheet.columns[0].text()[0])


def mark_side_blocks(sheet: Sheet) -> None:
    """Columns past a blank one, which all end before the table does, are no part of it."""
    blank = [j for j, c in enumerate(sheet.columns) if c.header == "" and not c.filled]
    gap = next((j for k, j in enumerate(blank) if j > k), len(sheet.columns))
    if not any(column.text(len(sheet.lines) - 1)[0] for column in sheet.columns[gap:]):
        for column in sheet.columns[gap:]:
            column.is_beside = True

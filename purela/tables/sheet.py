"""A sheet: every column of a file or a DataFrame, before any is chosen as a variable."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple
from unicodedata import normalize

from purela.errors import Note
from purela.tables.cells import folded, is_missing, is_number, looks_numeric, meaning_of
from purela.tables.column import Column
from purela.tables.naming import Finder
from purela.tables.table import default_names


class Form(NamedTuple):
    """How a file is written. Whatever is None is worked out from the file."""

    encoding: str | None = None
    separator: str | None = None
    decimal: str | None = None
    header: bool | None = None
    skip: int = 0
    sheet: Any = None  # of a workbook
    na: Any = None  # more words for a missing value
    transpose: bool = False  # whether each observation is a column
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
    ragged: Mapping[int, Sequence[str]] = {}  # the cells of the rows of another width
    formulas: Mapping[int, str] = {}  # a word for each row whose formulas sum up those above
    row_names: Column | None = None  # a DataFrame's index
    index: Any = None  # the same, as pandas has it
    is_plain: bool = False  # typed, or rows or an array in Python, which are taken as they are
    is_typed: bool = False
    has_whole_names: bool = False  # as pandas gives the columns of an array

    @property
    def has_header(self) -> bool:
        return self.columns[0].header is not None

    @property
    def finder(self) -> Finder:
        return Finder([column.name for column in self.columns], "column")

    def find(self, wanted: Any) -> list[Column]:
        """The columns that the user names. Those that were found already stay as they are."""
        if isinstance(wanted, list) and all(isinstance(each, Column) for each in wanted):
            return wanted
        places = () if wanted is None else self.finder.all(wanted, self.has_whole_names)
        return [self.columns[j] for j in places]

    def where(self, rows: Iterable[int]) -> Note:
        """These rows, as in "lines 3 and 7"."""
        key = "turned_lines" if self.form.transpose else "lines" if self.form.separator else "rows"
        return Note(key, which=[self.lines[i] for i in rows])


def new_columns(header: Sequence[str] | None, width: int, na: Any = None) -> list[Column]:
    """Empty columns. A name that is made up for one is never any of the user's own."""
    given = [normalize("NFC", " ".join(name.split())) for name in header or [""] * width]
    words = (
        [na] * (", " in na) + na.split(",")
        if isinstance(na, str)
        else na
        if isinstance(na, Iterable)
        else [na]
    )
    missing = {meaning_of(word) for word in words if word is not None}
    columns, seen, taken = [], set[str](), Counter(set(map(folded, given)))
    for j, (name, default) in enumerate(zip(given, default_names(width))):
        own = name if name and name not in seen else unused_name(name or default, taken)
        seen.add(name)
        columns.append(Column(name if header else None, own, j, missing))
    return columns


def unused_name(name: str, taken: Counter[str]) -> str:
    """`taken` counts the uses of each name so far, whatever its case."""
    unused = name
    while taken[folded(unused)]:
        taken[folded(name)] += 1
        unused = f"{name} ({taken[folded(name)]})"
    taken[folded(unused)] += 1
    return unused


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
    return sheet._replace(lines=sheet.lines[:end], notes=(*sheet.notes, note))


def _is_footnote(sheet: Sheet, i: int, text: str) -> bool:
    """It must also be unlike a row whose values are all missing: shorter, or a sentence."""
    is_row = re.fullmatch(
        r"[^:]*(?:(?:^|[;,\s])-?\d[\d.]*){2}", text[-200:]
    )  # under another separator
    if (
        is_row
        or is_number(text)
        or is_missing(text)
        or looks_numeric(text)
        or sheet.columns[0].kind
    ):
        return False
    cells = sheet.ragged.get(i) or [column.text(i)[0] for column in sheet.columns]
    has_numbers, is_credit = any(map(is_number, cells)), bool(re.search(r"[^\W\d]: \S", text))
    if i in sheet.ragged:  # "Source: INE, 2020" is cut in two by its comma
        is_cut = len(cells) < len(sheet.columns) or sheet.form.separator == " "
        return not has_numbers or (is_credit and is_cut)
    if any(cells[1:]):
        return is_credit and not has_numbers
    is_sentence = bool(re.search(r"(?:\w+\W+){3}\w", text))
    return is_credit or is_sentence or is_number(sheet.columns[0].head(1)[0])

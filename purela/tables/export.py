"""Results as CSV, with their rows' names and groups, written as the user's own file was."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from purela.errors import PurelaError
from purela.saving import Output
from purela.tables.cells import number
from purela.tables.named import NamedMatrix
from purela.tables.table import Table
from purela.words import printable, say


def csv_file(path: str, table: Table, rows: NamedMatrix, lang: str = "en") -> Output:
    """One row of numbers for each of the table's rows."""
    if path.lower().endswith((".xlsx", ".xls", ".ods")):
        raise PurelaError("extension", path=path, choices=".csv, .txt")
    mark = table.mark
    separator = (table.separator or "").strip(" ") or (";" if mark == "," else ",")
    first = table.identifier or say("note.names_head" if table.row_names else "note.row_head", lang)
    names = rows.column_names
    header = [inert(name, mark) for name in (first, *names, table.label) if name is not None]
    groups = {group: [inert(group, mark)] for group in set(table.groups or ())}
    cells = rows if mark == "." else ([repr(x).replace(".", ",") for x in row] for row in rows)
    records = (
        [inert(table.row_name(i), mark), *row, *(groups[table.groups[i]] if table.groups else ())]
        for i, row in enumerate(cells)
    )
    text = "".join([*header, *(table.row_names or ()), *groups])
    # Excel takes a file for UTF-8 only if it starts with the mark.
    encoding = table.encoding or ("utf-8" if table.separator or text.isascii() else "utf-8-sig")
    if text.encode(encoding, "replace").decode(encoding) != text:
        encoding = "utf-8-sig"
    return Output(path, _lines(chain([header], records), separator), encoding)


def _lines(records: Iterator[Sequence[object]], separator: str) -> Iterator[str]:
    while block := list(islice(records, 1000)):
        buffer = io.StringIO()
        csv.writer(buffer, delimiter=separator, lineterminator="\n").writerows(block)
        yield buffer.getvalue()


def inert(label: str, mark: str = ".") -> str:
    """A label that a spreadsheet will not run as a formula.

    >>> inert("=1+1"), inert("-3.5"), inert("setosa")
    ("'=1+1", '-3.5', 'setosa')
    """
    label = printable(label)
    if label.lstrip()[:1] in ("=", "+", "-", "@"):
        value = number(label, mark)
        if value is None or value - value != 0:  # a word, or not finite
            return "'" + label
    return label

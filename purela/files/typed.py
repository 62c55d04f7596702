"""A matrix as people type it.

>>> typed_matrix("3 1; 4 2") == typed_matrix("[[3,1],[4,2]]") == typed_matrix("3, 1\\n4, 2")
True
>>> typed_matrix("-0,5 1/4; 2 1e3")
Matrix([[-0.5, 0.25], [2.0, 1000.0]])
"""

from __future__ import annotations

import re
from math import isfinite

from purela.core.errors import PurelaError
from purela.core.matrix import Matrix
from purela.tables.cells import number
from purela.tables.marks import mark_named


def typed_matrix(text: str, decimal: str | None = None, column_of: int | None = None) -> Matrix:
    """Semicolons, line ends or brackets part the rows, and spaces or commas the entries.

    `column_of` says that a vector of so many entries is expected, which settles "0,5; 1,5".
    """
    rows = _rows(text)
    if decimal is None:
        decimal = "," if _has_decimal_commas(rows, None if "]," in text else column_of) else "."
    if mark_named(decimal) == ",":
        return Matrix([_entry(cell, ",") for cell in re.split(r",?\s+", row)] for row in rows)
    return Matrix([_entry(cell, ".") for cell in re.split(r"\s*,\s*|\s+", row)] for row in rows)


def _rows(text: str) -> list[str]:
    text = re.sub(r"""^(['"])(.*)\1$""", r"\2", text.strip(), flags=re.DOTALL)  # as cmd.exe leaves
    text = re.sub(r"\(([^\s,;()]+)\)", r"\1", text)  # (-1)
    lines = text.splitlines()
    if len(lines) > 1 and all(";" in line.strip("; ") for line in lines if line):
        text = text.replace(";", " ")  # as in a CSV file
    parts = re.split(r"[;\n\r]|\\\\|[\])}]\s*,?\s*[\[({]", text)
    return [row for part in parts if (row := part.replace("&", " ").strip("[](){} \t,"))]


def _has_decimal_commas(rows: list[str], column_of: int | None) -> bool:
    """Commas are decimal marks if spaces alone part the entries, as in "0,5 1,5"."""
    inner = [re.search(r"\S,\S", row) for row in rows]
    spaced = [re.search(r"[^,\s]\s+[^,\s]", row) for row in rows]
    listed = [re.search(r",\s|\s,", row) for row in rows]
    for row, *ways in zip(rows, inner, spaced, listed):
        if ways[2] and (ways[1] or (ways[0] and "." not in row)):
            raise PurelaError("typed_commas", cell=row[:40])
    if not any(inner):
        return False
    if any(spaced) or (
        len(rows) == column_of and not any(listed) and max(r.count(",") for r in rows) == 1
    ):
        return True
    for row in rows:  # nobody types 05 as an entry, so "1,05; 2,5" is not safely two columns
        if re.search(r",0\d", row):
            raise PurelaError("typed_commas", cell=row[:40])
    return False


def _entry(cell: str, mark: str) -> float:
    parts = [number(part, mark) for part in cell.split("/")]
    values = [part for part in parts if part is not None and isfinite(part)]
    if (
        len(values) != len(parts)
        or len(values) > 2
        or 0 in values[1:]
        or (mark == "," and "." in cell)
    ):
        raise PurelaError("typed_entry", cell=cell[:40])
    return values[0] / values[1] if len(values) == 2 else values[0]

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


def typed_matrix(text: str, decimal: str | None = None, column_of: int | None = None) -> Matrix:
    """Semicolons, line ends or brackets part the rows, and spaces or commas the entries.

    `column_of` says that a vector of so many entries is expected, which settles "0,5; 1,5".
    """
    text = re.sub(r"\s*/\s*", "/", text.strip().strip("'\""))
    listed = bool(re.search(r"[\])}]\s*,|\[\s*\[", text))  # as in Python, where commas only part
    parts = re.split(r"[;\n\r]|\\\\|[\])}]\s*,?\s*[\[({]", text)
    rows = [row for part in parts if (row := part.strip("[](){} \t,").replace("&", " "))]
    if decimal is None and not listed:
        decimal = "," if _decimal_commas(rows, column_of) else None
    if decimal in (",", "comma"):
        cells, mark = [re.split(r",?\s+", row.strip()) for row in rows], ","
    else:
        cells, mark = [re.split(r"\s*,\s*|\s+", row.strip()) for row in rows], "."
        if decimal is None and not listed:
            _require_one_reading(cells)
    return Matrix([_entry(cell, mark) for cell in row] for row in cells)


def _decimal_commas(rows: list[str], column_of: int | None) -> bool:
    """Commas inside numbers that spaces keep apart, as in "0,5 1,5"."""
    words = [word.rstrip(",") for row in rows for word in row.split()]
    if not any("," in word for word in words) or any("." in w or w.count(",") > 1 for w in words):
        return False
    return len(words) == column_of or len(words) > len(rows)


def _require_one_reading(cells: list[list[str]]) -> None:
    """Nobody types 05 as an entry, so "1,05; 2,5" cannot safely be taken as two columns."""
    for row in cells:
        for before, cell in zip(row, row[1:]):
            if re.fullmatch(r"0\d+", cell):
                raise PurelaError("typed_commas", cell=f"{before},{cell}")


def _entry(cell: str, mark: str) -> float:
    parts = [number(part, mark) for part in cell.split("/")]
    values = [part for part in parts if part is not None and isfinite(part)]
    if len(values) != len(parts) or len(values) > 2 or 0 in values[1:]:
        raise PurelaError("typed_entry", cell=cell[:40])
    return values[0] / values[1] if len(values) == 2 else values[0]

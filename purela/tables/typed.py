"""A matrix as people type it.

>>> typed_matrix("3 1; 4 2") == typed_matrix("[[3,1],[4,2]]") == typed_matrix("3, 1\\n4, 2")
True
>>> typed_matrix("-0,5 1/4; sqrt(4) ½")
Matrix([[-0.5, 0.25], [2.0, 0.5]])
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from math import isfinite, nan, sqrt
from unicodedata import numeric

from purela.core.errors import PurelaError
from purela.core.exact import EXACT_LENGTH, recognised
from purela.core.matrix import Matrix
from purela.tables.cells import number
from purela.tables.marks import mark_named
from purela.tables.triangle import mirrored

_LONG = r"(?=.{8})[-+]?[0-9]+(?:/[0-9]+)?"
_FACTOR = r"(?:[^()/]|\([^()]*\))+"


def typed_matrix(
    text: str, decimal: str | None = None, column_of: int | None = None, symmetric: bool = False
) -> Matrix:
    """Semicolons, line ends or brackets part the rows, and spaces or commas the entries.

    `column_of` says that a vector of so many entries is expected, which settles "0,5; 1,5". Of a
    `symmetric` matrix, one triangle is enough.
    """
    cells, mark = typed_cells(text, decimal, column_of)
    cells = mirrored(cells) if symmetric else cells
    return as_written(Matrix([_typed_entry(cell, mark) for cell in row] for row in cells), cells)


def typed_cells(
    text: str, decimal: str | None = None, column_of: int | None = None
) -> tuple[Sequence[Sequence[str]], str]:
    """The rows of cells, and their decimal mark."""
    rows = [re.sub(r"[\s,]*\|[\s,]*", "|", row).strip("|") for row in _rows(text)]
    if decimal is None:
        numeric = [row for row in rows if re.search(r"(?<!\w)\d", row)]
        decimal = "," if _has_decimal_commas(numeric, None if "]," in text else column_of) else "."
    gap = r"\||,?\s+" if (mark := mark_named(decimal)) == "," else r"\||\s*,\s*|\s+"
    return [re.split(gap, row) for row in rows], mark


def bar_in(text: str, width: int) -> int | None:
    """The column that a bar stands before in every row, as in [A | b]."""
    parts = [row.strip("| ").split("|") for row in _rows(text)]
    if all(len(sides) == 1 for sides in parts):
        return None
    # Unless commas are needed to make up the width, they are decimal marks.
    spaced = len(" ".join(parts[0]).split()) == width
    after = {len(sides[-1].replace(",", "," if spaced else " ").split()) for sides in parts}
    if any(len(sides) != 2 for sides in parts) or len(after) > 1:
        raise PurelaError("typed_bar")
    return width - after.pop()


def as_written(A: Matrix, cells: Sequence[Sequence[object]]) -> Matrix:
    """The matrix, keeping whole any integer or fraction that is too long to tell from its float."""
    if len(A) > EXACT_LENGTH or not any(re.fullmatch(_LONG, str(c)) for row in cells for c in row):
        return A
    from fractions import Fraction

    return recognised(
        [Fraction(str(c)) if re.fullmatch(_LONG, str(c)) else a for c, a in zip(texts, row)]
        for texts, row in zip(cells, A)
    )


def _rows(text: str) -> list[str]:
    text = re.sub(r"""^(['"])(.*)\1$""", r"\2", text.strip(), flags=re.DOTALL)  # as cmd.exe leaves
    text = re.sub(r"\(([^\s,;()]+)\)", r"⟨\1⟩", text)  # those of (-1) and sqrt(2) part no rows
    lines = text.splitlines()
    if len(lines) > 1 and all(";" in line.strip("; ") for line in lines if line):
        text = text.replace(";", " ")  # as in a CSV file
    parts = re.split(r"[;\n\r]|\\\\|[\])}]\s*,?\s*[\[({]", text)
    rows = [part.replace("&", " ").strip("[](){} \t,") for part in parts]
    return [row.replace("⟨", "(").replace("⟩", ")") for row in rows if row]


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


def _typed_entry(cell: str, mark: str) -> float:
    if not isfinite(value := entry(cell, mark)) or (mark == "," and "." in cell):
        raise PurelaError("typed_entry", cell=cell[:40])
    return value


def entry(text: str, mark: str) -> float:
    """A number, a fraction or a square root, such as -3/4, ¾ or 2√3/3. Anything else is NaN."""
    if (value := number(text := text.strip(), mark)) is not None or len(text) > 200:
        return nan if value is None else value
    if text[0] in "-−+" and text[1:2] not in "-−+":
        return entry(text[1:], mark) * (1 if text[0] == "+" else -1)
    if parts := re.fullmatch(rf"({_FACTOR})/(?![\d.,]+\*?[s√])({_FACTOR})", text):
        return entry(parts[1], mark) / (entry(parts[2], mark) or nan)
    if parts := re.fullmatch(r"\((.+)\)", text):
        return entry(parts[1], mark)
    if parts := re.fullmatch(r"(?:([\d.,]+)\*?)?(?:sqrt(?=\()|√)([^/]+|\(.+\))", text):
        root = sqrt(square) if (square := entry(parts[2], mark)) >= 0 else nan
        return entry(parts[1] or "1", mark) * root
    return numeric(text) if re.fullmatch("[¼-¾⅐-⅞]", text) else nan

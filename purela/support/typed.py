"""A matrix as people type it. It holds no mathematics.

>>> typed_rows("3 1; 4 2") == typed_rows("[[3,1],[4,2]]") == typed_rows("3, 1\\n4, 2")
True
>>> [x.exact for x in typed_rows("-0,5 ¼ 2√3/3")[0]]
[Fraction(-1, 2), Fraction(1, 4), 2*sqrt(3)/3]
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from decimal import Decimal, InvalidOperation
from math import isfinite, nan
from unicodedata import normalize

from purela.arithmetic.given import given, sqrt
from purela.errors import PurelaError

MOST_DIGITS = 14  # of a decimal. A longer one that is a float's own digits stands for that float.
_FACTOR = r"(?:[^()/]|\([^()]*\))+"


def typed_rows(text: str) -> list[list[float]]:
    return numbers_in(*typed_cells(text))


def typed_cells(
    text: str, mark: str | None = None, column_of: int | None = None
) -> tuple[Sequence[Sequence[str]], str]:
    """The cells and their decimal mark. Semicolons, line ends or brackets part the rows.

    `column_of` says that a vector of so many entries is expected, which settles "0,5; 1,5".
    """
    rows = [re.sub(r"[\s,]*\|[\s,]*", "|", row).strip("|") for row in rows_in(text)]
    if mark is None:
        numeric = [row for row in rows if re.search(r"(?<!\w)\d", row)]
        mark = "," if _has_decimal_commas(numeric, None if "]," in text else column_of) else "."
    gap = r"\||,?\s+" if mark == "," else r"\||\s*,\s*|\s+"
    return [re.split(gap, row) for row in rows], mark


def rows_in(text: str) -> list[str]:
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


def numbers_in(cells: Sequence[Sequence[str]], mark: str) -> list[list[float]]:
    rows = [[entry(cell, mark) for cell in row] for row in cells]
    for texts, row in zip(cells, rows):
        for cell, x in zip(texts, row):
            if not isfinite(x):
                raise PurelaError("typed_entry", cell=cell[:40])
    return rows


def entry(text: str, mark: str) -> float:
    """A number, a fraction or a square root, such as -3/4, ¾ or 2√3/3. Anything else is NaN."""
    if not 0 < len(text := text.strip().replace("−", "-").replace("–", "-")) <= 200:
        return nan
    if text[0] in "-+" and text[1:2] not in "-+":
        return entry(text[1:], mark) * (1 if text[0] == "+" else -1)
    if re.fullmatch(rf"[\d{mark}]+(?:[eE][-+]?\d+)?", text):
        return _decimal(text.replace(mark, "."))
    if parts := re.fullmatch(rf"({_FACTOR})/(?![\d.,]+\*?[s√])({_FACTOR})", text):
        return entry(parts[1], mark) / (entry(parts[2], mark) or nan)
    if parts := re.fullmatch(r"\((.+)\)", text):
        return entry(parts[1], mark)
    if parts := re.fullmatch(r"(?:([\d.,]+)\*?)?(?:sqrt(?=\()|√)([^/]+|\(.+\))", text):
        root = sqrt(square) if (square := entry(parts[2], mark)) >= 0 else nan
        return entry(parts[1] or "1", mark) * root
    is_fraction = re.fullmatch("[¼-¾⅐-⅞]", text)
    return entry(normalize("NFKC", text).replace("⁄", "/"), mark) if is_fraction else nan


def _decimal(text: str) -> float:
    try:
        number = Decimal(text)
    except InvalidOperation:
        return nan
    digits = len("".join(map(str, number.as_tuple().digits)).strip("0"))
    is_printed = digits > MOST_DIGITS and Decimal(f"{float(number):.{digits - 1}e}") == number
    x = given(float(number) if is_printed and not text.isdigit() else number)
    return float(number) if x is None else x

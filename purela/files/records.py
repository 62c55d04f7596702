"""Lines into records of cells, and which separator does that rightly.

>>> separator_of(["peso;talla", "0,250;1,5", "1,125;2,75"]), separator_of(["1,5 2,5", "3 4,5"])
(';', ' ')
"""

from __future__ import annotations

import csv
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from purela.tables.cells import is_number

SEPARATORS = "\t;|,"  # in order of preference. " " stands for any run of spaces and tabs.
WIDEST = 60  # this many cells of a row are enough to judge it by


def records(lines: Iterable[str], separator: str) -> Any:
    """A csv reader."""
    if separator == " ":
        lines = (line.replace("\t", " ").strip() for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def plain_columns(text: str, separator: str, width: int) -> list[list[str]] | None:
    """What the reader would give, as columns and twice as soon, for full rows with no quotes."""
    text = text.replace("\r\n", "\n") if "\r" in text else text
    if separator == " " or '"' in text or "\r" in text or not text.endswith("\n"):
        return None
    marked = text.replace("\n", f"{separator}\n{separator}")  # each line end as a cell of its own
    cells, rows = marked.split(separator), (len(marked) - len(text)) // 2
    cells.pop()
    *columns, ends = (cells[j :: width + 1] for j in range(width + 1))
    return columns if len(columns[0]) == ends.count("\n") == rows else None


def is_blank(row: Sequence[str]) -> bool:
    return not any(map(str.strip, row))


def usual_width(rows: Iterable[Sequence[str]]) -> int:
    """The commonest number of cells in a row, or the greatest of those that tie."""
    counts = Counter(map(len, rows))
    return max(counts, key=lambda width: (counts[width], width), default=0)


class _Reading(NamedTuple):
    """The rows that hold a number, under one separator."""

    separator: str
    width: int
    ragged: bool
    cells: list[str]
    digits: int  # how many of the sample's digits ended up in numbers


def separator_of(lines: Sequence[str]) -> str:
    """The separator that makes numbers of the most digits."""
    sample = [line for line in lines if line.strip() and not line.startswith("#")] or lines
    sample = [line[:2000] for line in sample[-12:]]
    readings = [_reading(sample, s) for s in SEPARATORS if any(s in line for line in sample)]
    tables = [reading for reading in readings if reading.width > 1]
    best = max(tables, key=lambda reading: reading.digits, default=None)
    if best is not None and not any(" " in line.strip() or "\t" in line for line in sample):
        return best.separator
    spaced = _reading(sample, " ")
    if best is None and (spaced.width < 2 or spaced.ragged):
        for separator in SEPARATORS:  # a table of words, or a single column
            if all(separator in line for line in sample):
                return separator
        return " " if spaced.width > 1 else ","
    return " " if best is None or _spaces_are_better(spaced, best) else best.separator


def _reading(sample: Sequence[str], separator: str) -> _Reading:
    # A line at a time, so that a quote that the sample cuts through spoils only its own line.
    rows: list[list[str]] = [next(records([line], separator), [])[:WIDEST] for line in sample]
    rows = [row for row in rows if any(map(is_number, row))]
    width = usual_width(rows)
    cells = [cell for row in rows if len(row) == width for cell in row]
    numbers = (c for row in rows for c in row if " " not in c.strip() and is_number(c))
    digits = sum(map(str.isdigit, "".join(numbers)))
    return _Reading(separator, width, any(len(row) != width for row in rows), cells, digits)


def _spaces_are_better(spaced: _Reading, best: _Reading) -> bool:
    """As they are for "1,5 2,5", or for columns lined up by a varying number of tabs."""
    if spaced.width < 2 or spaced.ragged:
        return False
    if any(best.separator in cell and not is_number(cell) for cell in spaced.cells):
        return False
    glued = any(sum(map(is_number, cell.split())) > 1 for cell in best.cells)
    return (glued or best.ragged) and spaced.digits >= best.digits

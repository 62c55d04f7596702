"""Lines into rows of cells, and which separator does that rightly.

>>> separator_of(["peso;talla", "0,250;1,5", "1,125;2,75"]), separator_of(["1,5 2,5", "3 4,5"])
(';', ' ')
"""

from __future__ import annotations

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from purela.errors import PurelaError
from purela.tables.cells import is_number, unit_of

SEPARATORS = "\t;|,"  # in order of preference. " " stands for any run of spaces and tabs.
WIDEST = 60  # this many cells of a row are enough to judge it by
_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}
Row = list[str]
Test = Callable[[str], bool]


class Record(NamedTuple):
    line: int  # where it starts, counting from 1
    cells: Row


def reader_of(lines: Iterable[str], separator: str, strict: bool = False) -> Any:
    if separator == " ":
        lines = (line.replace("\t", " ").strip() for line in lines)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def records_of(lines: Iterable[str], separator: str, first: int = 1) -> Iterator[Record]:
    reader, line = reader_of(lines, separator), first
    for cells in reader:
        yield Record(line, cells)
        line = first + reader.line_num


def is_blank(row: Sequence[str]) -> bool:
    return not any(map(str.strip, row))


def is_comment(row: Sequence[str], width: int, separator: str) -> bool:
    """A line that starts with #, unless it is a row such as "#1,2.5" or "#N/A,2.5"."""
    if not (first := row[0].strip()).startswith("#"):
        return first.startswith("```")
    return len(row) != width or first.startswith("# ") or (first, separator) == ("#", " ")


def usual_width(rows: Iterable[Sequence[str]]) -> int:
    """The commonest number of cells in a row, or the greatest of those that tie."""
    counts = Counter(map(len, rows))
    return max(counts, key=lambda width: (counts[width], width), default=0)


def separator_in(lines: list[str], given: str | None, counts: Test = is_number) -> str:
    """The one given, or declared by a first line such as "sep=;", which is blanked, or found."""
    if declared := re.match(r'"?sep=(.)', "".join(lines[:1]), re.IGNORECASE):
        lines[0] = "\n"
    separator = given or (declared[1] if declared else separator_of(lines, counts))
    if len(separator := _NAMES.get(separator, separator)) != 1 or separator in '"\r\n':
        raise PurelaError("separator", value=separator)
    return separator


class _Split(NamedTuple):
    """The rows that hold a number, under one separator."""

    separator: str
    width: int
    ragged: bool
    cells: Row
    digits: int  # how many of the sample's digits ended up in numbers


def separator_of(lines: Sequence[str], counts: Test = is_number) -> str:
    """The separator that makes numbers of the most digits."""
    filled = [line for line in lines if line.strip() and not line.startswith("#")] or lines
    joined = re.sub(r'(?<![^\s,;|])"[^"]*\n[^"]*"', '"text"', "\n".join(filled))
    sample = [line[:2000] for line in joined.splitlines() if line][-12:]
    splits = [_split(sample, s, counts) for s in SEPARATORS if any(s in line for line in sample)]
    best = max((s for s in splits if s.width > 1), key=lambda split: split.digits, default=None)
    if best is not None and not any(" " in line.strip() or "\t" in line for line in sample):
        return best.separator
    if best is None and all(unit_of(line) for line in sample[1:]):  # one column, such as 2500 g
        return ","
    spaced = _split(sample, " ", counts)
    if spaced.width < 2 or spaced.ragged:
        everywhere = [s for s in SEPARATORS if all(s in line for line in sample)]
        return best.separator if best else [*everywhere, " " if spaced.width > 1 else ","][0]
    if best is None:
        return " "
    # Spaces are better for "1,5 2,5", or for columns lined up by a varying number of tabs.
    torn = any(best.separator in cell and not counts(cell) for cell in spaced.cells)
    glued = best.ragged or any(sum(map(counts, cell.split())) > 1 for cell in best.cells)
    return " " if glued and not torn and spaced.digits >= best.digits else best.separator


def _split(sample: Sequence[str], separator: str, counts: Test) -> _Split:
    rows: list[Row] = []
    for line in sample:  # one at a time, so that a quote that is not closed spoils only its own
        with suppress(csv.Error):
            rows += [row[:WIDEST] for row in reader_of([line], separator)]
    rows = [row for row in rows if any(map(counts, row[:WIDEST]))]
    width = usual_width(rows)
    cells = [cell for row in rows if len(row) == width for cell in row]
    numbers = (c for row in rows for c in row if not re.search(r"\d +\d", c) and counts(c))
    digits = sum(map(str.isdigit, "".join(numbers)))
    return _Split(separator, width, any(len(row) != width for row in rows), cells, digits)

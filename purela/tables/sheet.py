"""A sheet: every column of a file or a DataFrame, before any is chosen as a variable."""

from __future__ import annotations

import re
from array import array
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from math import inf, isfinite, isinf, nan
from struct import pack
from typing import NamedTuple
from unicodedata import normalize

from purela.core.errors import Note, PurelaError
from purela.core.table import default_names
from purela.tables.cells import folded, has_unit, is_missing, looks_numeric, number, shortest

MOST_CELLS = 50_000_000

# Headers of columns that name the rows. Since a refractive "index" is a measurement, the second
# kind counts only if its values are whole numbers or words. Since "obs" may be what was observed,
# the third counts only if they are words, or count upwards.
_IDENTIFIERS = {
    "sure": r"|ids?|row[ ._]?names?|unnamed: ?0|\.\.\.1|identifier|identificador",
    "whole": (
        r"index|idx|[ií]ndice|row|fila|#|sample|muestra|subject|sujeto|code|c[oó]digo|name|nombre"
        r"|id[ ._-].+|.+[ ._-]id|(?:row|sample|case)[ ._]?(?:no\.?|num|number)"
    ),
    "counting": (
        r"no\.?|n[°º]|nr\.?|nro\.?|num\.?|number|n[uú]mero|obs\.?|observation|observaci[oó]n"
        r"|case|caso|point|punto"
    ),
}
_COMMON_MISSING = dict.fromkeys(["", "NA", "N/A", "n/a", ".", "null", "NULL"], "nan")


class Column:
    """A column, filled a block of rows at a time."""

    def __init__(self, header: str | None, position: int) -> None:
        self.header = header
        self.name = normalize("NFC", " ".join((header or "").split()))
        self.values = array("d")  # NaN for every cell that is not a number
        self.gaps = 0  # how many such cells there are
        self.stray: tuple[int, str] | None = None  # the row and text of the first word or infinity
        self._near_numbers = 0  # such as 12% and inf
        self._worded = 0
        self._words: dict[str, str] = {}
        self._cells: dict[int, Sequence[str]] = {}  # blocks kept as text, by their first row
        self._identifier = _identifier_kind(header, position)

    def add(self, cells: Sequence[str], mark: str = ".", tame: bool = False) -> None:
        """`tame` promises that whatever `float` accepts here is a finite number, as it looks."""
        if tame and mark == "." and not self._identifier:
            with suppress(ValueError):
                return self._store(list(map(float, cells)))
        start = len(self.values)
        values = _plain_numbers(cells, mark)
        if values is None:
            values = self._mixed(cells, mark)
        elif self._identifier:
            self._cells[start] = cells  # so that 007 stays 007
        self.add_numbers(values)

    def add_numbers(self, values: list[float]) -> None:
        if not isfinite(sum(values)):
            self.gaps += len(values) - sum(map(isfinite, values))
            if inf in values or -inf in values:
                i = list(map(isinf, values)).index(True)
                self._stray(len(self.values) + i, repr(values[i]))
                self._near_numbers += sum(map(isinf, values))
        self._store(values)

    def _store(self, values: list[float]) -> None:
        self.values.frombytes(pack(f"{len(values)}d", *values))  # quicker than extend

    def _mixed(self, cells: Sequence[str], mark: str) -> list[float]:
        """The slow way, a distinct cell at a time, for a block with something else in it."""
        start, values, first = len(self.values), {}, None
        for cell, count in Counter(cells).items():
            value = number(cell, mark)
            values[cell] = nan if value is None else value
            if value is None or isinf(value):
                first = cell if first is None else first
            if value is None and looks_numeric(cell):
                self._near_numbers += count
            elif value is None and not has_unit(cell):
                self._worded += count
                self._words.setdefault(cell, cell)
        if first is not None:
            self._stray(start + cells.index(first), first.strip())
        if first is not None or self._identifier:
            self._cells[start] = list(map(self._words.get, cells, cells))  # one copy of each word
        return list(map(values.__getitem__, cells))

    def _stray(self, row: int, cell: str) -> None:
        self.stray = self.stray or (row, cell)

    @property
    def is_empty(self) -> bool:
        return self.gaps == len(self.values) and not self.stray

    @property
    def is_numeric(self) -> bool:
        """A few different words among numbers are mistakes, unless they all but fill the column."""
        numbers = len(self.values) - self.gaps + self._near_numbers
        return numbers > 0 and numbers >= len(self._words) and 20 * numbers >= self._worded

    def text(self, first: int = 0) -> list[str]:
        """The cells from this row on."""
        text: list[str] = []
        for start, cells in self._cells.items():
            if cells := cells[max(0, first - start) :]:
                text += map(shortest, self.values[first + len(text) : start])
                tidy = {cell: normalize("NFC", cell.strip()) for cell in set(cells)}
                text += map(tidy.__getitem__, cells)
        text += map(shortest, self.values[first + len(text) :])
        return text

    def cut(self, rows: int) -> None:
        """Keep only so many rows."""
        self.gaps -= sum(not isfinite(x) for x in self.values[rows:])
        del self.values[rows:]
        self._cells = {i: cells[: rows - i] for i, cells in self._cells.items() if i < rows}
        if self.stray and self.stray[0] >= rows:
            self.stray, self._words, self._worded, self._near_numbers = None, {}, 0, 0

    def looks_like_identifier(self) -> bool:
        if self._identifier in (None, "sure") or not self.is_numeric:
            return bool(self._identifier)
        numbers = [x for x in self.values if x == x]
        if not all(map(float.is_integer, numbers)):
            return False
        steps = {b - a for a, b in zip(numbers, numbers[1:])}
        even = len(steps) == 1 and (len(numbers) > 2 or steps == {1})
        counts = even or (min(steps, default=0) > 0 and numbers[0] in (0, 1))
        return self._identifier == "whole" or counts

    def is_distinct(self) -> bool:
        present = [cell for cell in self.text() if not is_missing(cell)]
        return len(set(present)) == len(present)


def _identifier_kind(header: str | None, position: int) -> str | None:
    if header is None or (position > 0 and not header.strip()):
        return None
    if header.strip().endswith(("ID", "Id")) and header.strip()[-3:-2].islower():  # sampleID
        return "whole"
    name = folded(header)
    return next((kind for kind, names in _IDENTIFIERS.items() if re.fullmatch(names, name)), None)


def names_rows(header: str) -> bool:
    """Whether a first column with this header would name the rows."""
    return _identifier_kind(header, 0) is not None


def _plain_numbers(cells: Sequence[str], mark: str) -> list[float] | None:
    """The quick way, for a block of nothing but ordinary numbers and ordinary missing values."""
    text = "\t".join(cells)
    if "_" in text or (mark == "," and ("." in text or text.count("\t") >= len(cells))):
        return None
    if mark == ",":
        cells = text.replace(",", ".").split("\t")
    for attempt in (cells, map(_COMMON_MISSING.get, cells, cells)):
        with suppress(ValueError):
            return list(map(float, attempt))
    return None


class Sheet(NamedTuple):
    columns: Sequence[Column]
    lines: Sequence[int]  # where each row starts in the file, or its number
    unit: str = "row"  # what `lines` counts: "line" or "row"
    notes: tuple[Note, ...] = ()
    path: str | None = None
    row_names: Sequence[str] | None = None  # a DataFrame's own
    mark: str | None = None  # the decimal mark, if any number showed it

    @property
    def has_header(self) -> bool:
        return self.columns[0].header is not None


def new_columns(header: Sequence[str] | None, width: int) -> list[Column]:
    """Empty columns, each with a name that no other has."""
    columns = [Column(header[j] if header else None, j) for j in range(width)]
    seen: Counter[str] = Counter()
    for column, default in zip(columns, default_names(width)):
        name = column.name = column.name or default
        while seen[column.name]:
            seen[name] += 1
            column.name = f"{name} ({seen[name]})"
        seen[column.name] = 1
    return columns


def require_size(rows: int, width: int) -> None:
    if rows * width > MOST_CELLS:
        raise PurelaError("too_many_cells", limit=MOST_CELLS)

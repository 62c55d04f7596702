"""One column of cells, and whether it is a column of numbers."""

from __future__ import annotations

import re
from array import array
from collections import Counter
from collections.abc import Sequence, Set
from contextlib import suppress
from functools import cached_property
from itertools import takewhile
from math import inf, isfinite, nan
from struct import pack
from typing import Any, NamedTuple, cast
from unicodedata import normalize

from purela.arithmetic.kinds import EPSILON
from purela.core.kernels import Floats
from purela.errors import Note
from purela.tables.cells import (
    OTHER_MARK,
    Cell,
    as_text,
    is_number,
    looks_numeric,
    meaning_of,
    number,
    unit_of,
)
from purela.tables.marks import Marks
from purela.tables.totals import is_summary_word

FEW_LEVELS = 12  # of a category
FEW_MISTAKES = 5  # different words among numbers, or one for every ten cells of a long column
_BIN = (
    r"[>≥]=? ?\d+|\d+ ?(?:\+|[-–] ?\d+|[a-z][a-zá ]{2,}\d*)"  # such as >3, 3+, 3-5 and "3 or more"
)
_COMMON_MISSING = dict.fromkeys(["", "NA", "N/A", "n/a", ".", "null", "NULL"], "nan")


class Reading(NamedTuple):
    values: Floats  # NaN for every cell that is not a finite number
    gaps: int  # how many such cells there are
    words: Counter[str]  # those of them that are not just missing


class Column:
    """It is filled a block of rows at a time. A block that is plainly numbers is kept as floats,
    and any other as text, which is read once the decimal mark is known."""

    def __init__(self, header: str | None, name: str, position: int, na: Set[Cell] = set()) -> None:
        self.header, self.name, self.position = header, name, position
        self.na = na  # the user's own words for a missing value
        self.marks, self.unit, self.epsilon = Marks(), "", EPSILON
        self.kind = ""  # "label" or "formula", if its source says so
        self._values, self._gapless, self._has_digits = array("d"), True, False
        self._blocks: dict[int, str | Sequence[Cell]] = {}  # by their first rows
        self._readings: dict[str, Reading] = {}

    @property
    def title(self) -> str:
        """What the user sees: its name, or its number if it has none."""
        return self.name if self.header else Note("column", k=self.position + 1)

    @property
    def quoted(self) -> str:
        return f"'{self.name}'" if self.header else str(self.position + 1)

    def add_text(self, cells: Sequence[str], tame: bool = False) -> None:
        """`tame` promises that whatever `float` accepts here is a finite number, as it looks."""
        if self.na:
            return self.add_cells(cells)
        if tame and self.marks.own == "." and not self.unit:
            with suppress(ValueError):
                return self._store(list(map(float, cells)))
        block = "\0".join(cells)
        unmarked = self._has_digits and not re.search(r"[.,]|\x000\d|\d{16}", "\0" + block[:999])
        is_plain = (self.marks.own or unmarked) and not self.unit
        if is_plain and (values := _plain_numbers(block, cells, self.marks.own)):
            return self.add_cells(values, plain=True)
        self._keep(block, block, len(cells))

    def add_cells(self, cells: Sequence[Any], plain: bool = False) -> None:
        """Cells of which some, or if they are `plain` all, are floats."""
        if self.na:
            cells, plain = ["" if meaning_of(c) in self.na else c for c in cells], False
        if plain or set(map(type, cells)) == {float}:
            self._gapless = self._gapless and isfinite(sum(cells))
            if self._gapless or not (inf in cells or -inf in cells):
                return self._store(cells)
        self._has_digits |= any(isinstance(x, float) and x == x for x in cells)  # so, no unit
        self._keep(cells, "\0".join(cell for cell in cells if isinstance(cell, str)), len(cells))

    def _keep(self, block: str | Sequence[Cell], text: str, count: int) -> None:
        if not self._has_digits and (digit := re.search(r"\d", text)):  # the first number's unit
            start = text.rfind("\0", 0, digit.start()) + 1
            self.unit, self._has_digits = unit_of(text[start:].partition("\0")[0]), True
        self.marks.look_at(text.replace(self.unit, ""))
        self._blocks[len(self._values)] = block
        self._values.frombytes(bytes(8 * count))

    def _store(self, values: Sequence[float]) -> None:
        self._values.frombytes(pack(f"{len(values)}d", *values))  # quicker than extend

    def cut(self, rows: int) -> None:
        """Keep only so many rows."""
        del self._values[rows:]
        self._blocks = {start: block for start, block in self._blocks.items() if start < rows}

    def clear(self, rows: int) -> None:
        """Empty the first few cells, which stand above its own table."""
        if rows and 0 in self._blocks:
            self._blocks[0] = [*[""] * rows, *self._cells(0)[rows:]]

    def _cells(self, start: int) -> Sequence[Cell]:
        block = self._blocks[start]
        return (block.split("\0") if isinstance(block, str) else block)[: len(self._values) - start]

    def text(self, first: int = 0) -> list[str]:
        """The cells from this row on."""
        text: list[str] = []
        for start, following in zip(self._blocks, [*self._blocks, inf][1:]):
            if following > first:
                text += map(as_text, self._values[first + len(text) : start])
                cells = self._cells(start)[max(0, first - start) :]
                tidy = {cell: normalize("NFC", as_text(cell).strip()) for cell in set(cells)}
                text += map(tidy.__getitem__, cells)
        return text + list(map(as_text, self._values[first + len(text) :]))

    def head(self, rows: int) -> list[str]:
        """The first few cells, without the cost of all the others."""
        top = Column(self.header, self.name, self.position)
        top._values, top._blocks = self._values[:rows], self._blocks
        top.cut(rows)
        return top.text()

    def read(self, mark: str | None = None) -> Reading:
        """Under this decimal mark, or else under the one that the column itself suggests."""
        own = self.marks.own or next(iter(self.marks.doubtful), "")
        if (mark := (own and (mark or own)) or ".") not in self._readings:
            values, words = self._values[:] if self._readings else self._values, Counter[str]()
            gapless = self._gapless
            for start in self._blocks:
                found = self._numbers(start, mark, words)
                values[start : start + len(found)] = array("d", found)
                gapless = gapless and isfinite(sum(found))
            gaps = 0 if gapless else len(values) - sum(map(isfinite, values))
            self._readings[mark] = Reading(values, gaps, words)
        return self._readings[mark]

    def _numbers(self, start: int, mark: str, words: Counter[str]) -> list[float]:
        block, cells = self._blocks[start], self._cells(start)
        if isinstance(block, str) and not self.unit:
            plain = _plain_numbers(block, cast("list[str]", cells), mark)
            if plain and len(plain) == len(cells) and inf not in plain and -inf not in plain:
                return plain
        values = {}
        for cell, count in Counter(cells).items():
            if (value := number(cell, mark, self.unit)) is None or abs(value) == inf:
                words[normalize("NFC", as_text(cell).strip())] += count
            values[cell] = value if value is not None and abs(value) < inf else nan
        return list(map(values.__getitem__, cells))

    @property
    def numbers(self) -> int:
        """How many of its cells are numbers."""
        return len(self._values) - self.read().gaps

    @property
    def filled(self) -> int:
        return self.numbers + sum(self.read().words.values())

    @cached_property
    def summary_words(self) -> dict[int, str]:
        """Its cells that say Total, SD or the like, by their rows. Only subtotals repeat."""
        words = {
            word for word, count in self.read().words.items() if is_summary_word(word, count > 1)
        }
        return {i: cell for i, cell in enumerate(self.text() if words else ()) if cell in words}

    @cached_property
    def is_numeric(self) -> bool:
        """Whether its words are so few that they must be mistakes, and not the levels of a
        category such as 4, f, r or 1, 2, 3+."""
        if self.kind or not self.numbers or not (words := self.read().words):
            return self.kind == "formula" or (self.numbers > 0 and not self.kind)
        levels = set(filter(isfinite, self.read().values))
        are_codes = len(levels) < FEW_LEVELS and not any(x % 1 for x in levels)
        if (
            are_codes
            and self.numbers >= 2 * len(levels)
            and all(map(re.compile(_BIN).fullmatch, words))
        ):
            return False
        # Labels of totals or of results, below the numbers, say nothing of what the column is.
        below = takewhile(
            lambda cell: not is_number(cell), reversed(self.text(max(3, len(self._values) - 40)))
        )
        labels = {
            *self.summary_words.values(),
            *(below if all(map(is_number, self.head(3))) else ()),
        }
        labels = {word for word in labels if words[word] == 1 and not word[0].isdigit()}
        counts = [n for word, n in words.items() if word not in labels and not looks_numeric(word)]
        if len(counts) > max(FEW_MISTAKES, self.filled / 10) or 2 * sum(counts) > self.filled:
            return len(counts) == 1 and len(levels) > 2 and not are_codes
        return len(counts) <= len(levels) or 5 * sum(counts) < self.filled


def _plain_numbers(block: str, cells: Sequence[str], mark: str) -> list[float] | None:
    """The quick way, for a block of nothing but ordinary numbers and ordinary missing values."""
    if "_" in block or any(other in block for other in OTHER_MARK.get(mark, ".,")):
        return None
    if mark == ",":
        cells = block.replace(",", ".").split("\0")
    for attempt in (cells, map(_COMMON_MISSING.get, cells, cells)):
        with suppress(ValueError):
            return list(map(float, attempt))
    return None

"""The rows below the header, a block at a time, each with its line and all of one width."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from typing import Any, NamedTuple

from purela.core.errors import PurelaError
from purela.files.heading import Row, is_comment
from purela.files.records import is_blank
from purela.tables.cells import folded, is_number, is_word

_TOTALS = "total totals totales sum suma mean average promedio media".split()
_TOTALS += ["grand total", "total general", "suma total"]


class Block(NamedTuple):
    lines: Sequence[int]
    rows: list[Row]


class Body:
    def __init__(self, reader: Any, first_line: int, width: int) -> None:
        self.reader, self.first_line, self.width = reader, first_line, width
        self.skipped: list[int] = []  # lines of comments and footnotes
        self.totals: list[int] = []  # lines of sums or means below the data
        self._footnote: PurelaError | None = None  # what it is, if data turn out to follow

    def __iter__(self) -> Iterator[Block]:
        last = Block([], [])
        while block := self._read():
            if not self._is_regular(block.rows):
                block = self._tidied(block)
            if len(block.rows) < 8:  # keep the end of the table in one piece, for its totals
                block = Block([*last.lines, *block.lines], last.rows + block.rows)
            elif last.rows:
                yield last
            last = block
        while len(last.rows) > 2 and _is_total(last.rows):
            self.totals.insert(0, last.lines[-1])
            last = Block(last.lines[:-1], last.rows[:-1])
        if last.rows:
            yield last

    def _read(self) -> Block | None:
        before = self.reader.line_num
        rows = list(islice(self.reader, max(32, 4096 // self.width)))
        start = self.first_line + before
        if self.reader.line_num - before == len(rows):
            return Block(range(start, start + len(rows)), rows) if rows else None
        lines = list(accumulate(map(_lines_in, rows[:-1]), initial=start))
        for line, row in zip(lines, rows):
            self._require_closed_quotes(line, row)
        return Block(lines, rows)

    def _require_closed_quotes(self, line: int, row: Row) -> None:
        """A quote that is never closed swallows the rows after it, and they must not be lost."""
        for cell in row:
            for inner in cell.splitlines()[1:]:
                pieces = inner.split(self.reader.dialect.delimiter)
                if len(pieces) >= self.width and any(map(is_number, pieces)):
                    raise PurelaError("open_quote", line=line)

    def _is_regular(self, rows: list[Row]) -> bool:
        if self._footnote or set(map(len, rows)) != {self.width}:
            return False
        firsts = [row[0] for row in rows]
        return all(map(str.strip, firsts)) and "#" not in "".join(firsts)

    def _tidied(self, block: Block) -> Block:
        lines, rows = [], []
        for line, row in zip(*block):
            if is_blank(row):
                continue
            if is_comment(row, self.width):
                self.skipped.append(line)
            elif len(row) < self.width or not is_blank(row[self.width :]):
                self._irregular(line, row)
            elif self._footnote:
                raise self._footnote
            else:
                lines.append(line)
                rows.append(row[: self.width])
        return Block(lines, rows)

    def _irregular(self, line: int, row: Row) -> None:
        """Words below the table are a footnote. Any other row of the wrong width is an error."""
        error = PurelaError("row_length", line=line, found=len(row), expected=self.width)
        if not is_word(row[0]) or any(map(is_number, row[1:2])):
            raise error
        self._footnote = self._footnote or error
        self.skipped.append(line)


def _lines_in(row: Row) -> int:
    text = "\0".join(row)
    return 1 + text.count("\n") + text.count("\r") - text.count("\r\n")


def _is_total(rows: list[Row]) -> bool:
    """Whether the last row is labelled as a sum or a mean, by a label that no other row has."""
    j, label = next(((j, cell) for j, cell in enumerate(rows[-1]) if cell.strip()), (0, ""))
    word = folded(label).rstrip(":")
    return word in _TOTALS and all(folded(row[j]).rstrip(":") != word for row in rows[:-1])

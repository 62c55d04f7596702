"""The rows below the header, a block at a time, each with its line and all of one width."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from io import StringIO
from itertools import accumulate, chain, islice
from typing import NamedTuple, TextIO

from purela.core.errors import PurelaError
from purela.files.heading import Row, is_comment
from purela.files.records import is_blank, plain_columns, records
from purela.tables.cells import is_number, is_word


class Block(NamedTuple):
    lines: Sequence[int]
    columns: Sequence[Sequence[str]]
    tame: bool = False  # whether it is known to have no 1_0, nan, inf or 1e999


class Body:
    def __init__(self, begun: str, rest: TextIO, separator: str, line: int, width: int) -> None:
        """`begun` is the whole lines that have already been read from `rest`."""
        self.begun, self.rest, self.separator, self.width = begun, rest, separator, width
        self.line = line  # the number of the next one
        self.skipped: list[int] = []  # lines of comments and footnotes
        self._footnote: PurelaError | None = None  # what it is, if data turn out to follow

    def __iter__(self) -> Iterator[Block]:
        return (block for block in map(self._block, self._pieces()) if block.lines)

    def _pieces(self) -> Iterator[str]:
        """Some whole lines at a time. Old Pythons' csv refuses the NULs that pad some exports."""
        begun, size = self.begun, max(1 << 16, 512 * self.width)
        while text := begun + self.rest.read(size) + self.rest.readline():
            yield text.replace("\0", " ")
            begun = ""

    def _block(self, text: str) -> Block:
        start = self.line
        columns = plain_columns(text, self.separator, self.width)
        if columns and self._is_regular(columns[0]):
            self.line += len(columns[0])
            return Block(range(start, self.line), columns, not any(c in text for c in "_nNeE"))
        lines = StringIO(text, newline="").readlines()
        reader = records(chain(lines, self.rest), self.separator)  # a last quote may need more
        rows = list(islice(reader, len(lines)))
        self.line += reader.line_num
        starts: Sequence[int] = range(start, self.line)
        if len(starts) != len(rows):  # a quoted cell runs over several lines
            starts = list(accumulate(map(_lines_in, rows[:-1]), initial=start))
            self._require_closed_quotes(starts, rows)
        if set(map(len, rows)) != {self.width} or not self._is_regular([row[0] for row in rows]):
            starts, rows = self._tidied(starts, rows)
        return Block(starts, list(zip(*rows)))

    def _is_regular(self, firsts: Sequence[str]) -> bool:
        """Whether rows with these first cells can be neither blank nor comments."""
        return not self._footnote and all(map(str.strip, firsts)) and "#" not in "".join(firsts)

    def _require_closed_quotes(self, starts: Sequence[int], rows: list[Row]) -> None:
        """A quote that is never closed swallows the rows after it, and they must not be lost."""
        for line, row in zip(starts, rows):
            for inner in (inner for cell in row for inner in cell.splitlines()[1:]):
                pieces = inner.split(self.separator)
                if len(pieces) >= self.width and any(map(is_number, pieces)):
                    raise PurelaError("open_quote", line=line)

    def _tidied(self, starts: Sequence[int], rows: list[Row]) -> tuple[list[int], list[Row]]:
        lines, kept = [], []
        for line, row in zip(starts, rows):
            if is_blank(row):
                continue
            if is_comment(row, self.width, self.separator):
                self.skipped.append(line)
            elif len(row) < self.width or not is_blank(row[self.width :]):
                self._irregular(line, row)
            elif self._footnote:
                raise self._footnote
            else:
                lines.append(line)
                kept.append(row[: self.width])
        return lines, kept

    def _irregular(self, line: int, row: Row) -> None:
        """Words below the table are a footnote. Any other row of the wrong width is an error."""
        error = PurelaError("row_length", line=line, found=len(row), expected=self.width)
        filled = [cell for cell in row if cell.strip()]
        if not is_word(filled[0]) or (any(map(is_number, filled)) and ":" not in filled[0]):
            raise error
        self._footnote = self._footnote or error
        self.skipped.append(line)


def _lines_in(row: Row) -> int:
    text = "\0".join(row)
    return 1 + text.count("\n") + text.count("\r") - text.count("\r\n")

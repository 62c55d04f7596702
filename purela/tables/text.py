"""A text file as a sheet. Its first lines show its form, and the rest are read in blocks."""

from __future__ import annotations

import csv
import os
import re
from array import array
from collections.abc import Iterator, Sequence
from contextlib import suppress
from io import StringIO
from itertools import accumulate, chain, islice, tee
from typing import TextIO

from purela.errors import PurelaError
from purela.support.progress import tell
from purela.tables.heading import Heading, headed, heading_of
from purela.tables.separators import Row, is_blank, is_comment, reader_of, records_of, separator_in
from purela.tables.sheet import Form, Sheet, new_columns
from purela.tables.table import MOST_CELLS, MOST_COLUMNS, require_size

LONGEST_LINE = 100 * MOST_COLUMNS


def sheet_of_text(text: TextIO, form: Form, name: str) -> Sheet:
    head = head_of(text, form.skip, name)
    encoding = "utf-8-sig" if head[:1] == ["\ufeff"] and not form.encoding else form.encoding
    head = head[1:] if head[:1] == ["\ufeff"] else head
    separator = separator_in(head, form.separator)
    sample = list(records_of(head, separator))
    require_size(0, max((len(row) for _, row in sample), default=0))
    heading = heading_of(sample, separator, form.header)
    body, expected = _Body(text, separator, heading), _expected_rows(text, head, heading.width)
    columns = new_columns(heading.names, heading.width, form.na)
    for block in _blocks("".join(head[heading.first_line - 1 :]), text, heading.width):
        tame = not any(c in block for c in '_nNeE"')  # so that there is no 1_0, nan, inf or 1e999
        for column, cells in zip(columns, body.columns_of(block)):
            column.add_text(cells, tame)
        require_size(len(body.lines), heading.width)
        tell("reading", len(body.lines) / max(expected, len(body.lines), 1))
    form = form._replace(separator=separator, encoding=encoding)
    sheet = Sheet(columns, body.lines, form, ragged=body.ragged)
    return headed(sheet, heading._replace(skipped=body.skipped))


def head_of(text: TextIO, skip: int, name: str) -> list[str]:
    """The first lines, with those to be skipped left blank. A byte-order mark comes before them."""
    head: list[str] = []
    size = 0
    while len(head) < skip + 100 and (size < 200_000 or len(head) < skip + 8):
        if not (line := text.readline(LONGEST_LINE)):
            break
        if 4 * line.count("\0") > len(line):
            raise PurelaError("not_csv", path=name)
        if len(line) == LONGEST_LINE:
            raise PurelaError("too_many_columns", limit=MOST_COLUMNS)
        head.append(line)
        size += len(line) * (len(head) > skip)
    if head and head[0].startswith("ï»¿"):  # the mark of UTF-8, read as something else
        raise PurelaError("is_utf8", path=name)
    marked = ["\ufeff"] if head and head[0].startswith("\ufeff") else []
    return (
        marked
        + ["\n"] * min(skip, len(head))
        + [_clean(line.lstrip("\ufeff")) for line in head[skip:]]
    )


def _clean(text: str) -> str:
    """Without the NULs that pad some exports, or the character with which DOS ends a file."""
    return text.replace("\0", " ").replace("\x1a", "")


def _blocks(begun: str, rest: TextIO, width: int) -> Iterator[str]:
    """Some whole lines at a time."""
    while block := begun + rest.read(max(1 << 16, 512 * width)) + rest.readline():
        yield _clean(block)
        begun = ""


class _Body:
    """The rows below the header, each with its line, and all made one width."""

    def __init__(self, rest: TextIO, separator: str, heading: Heading) -> None:
        self.rest, self.separator, self.width = rest, separator, heading.width
        self.line, self.skipped = heading.first_line, list(heading.skipped)
        self.lines: Sequence[int] = range(self.line, self.line)
        self.ragged: dict[int, Row] = {}

    def columns_of(self, block: str) -> Sequence[Sequence[str]]:
        start = self.line
        if (columns := self._split(block)) and _are_regular(columns[0]):
            self.line += len(columns[0])
            self._extend(range(start, self.line))
            return columns
        lines = StringIO(block, newline="").readlines()
        source, copy = tee(chain(lines, map(_clean, self.rest)))  # a last quote may need more
        reader = reader_of(source, self.separator)
        rows = list(islice(reader, len(lines)))
        self.line += reader.line_num
        starts: Sequence[int] = range(start, self.line)
        if len(starts) != len(rows):  # a quoted cell runs over several lines
            starts = list(accumulate(map(_lines_in, rows[:-1]), initial=start))
            for line, end, row in zip(starts, [*starts[1:], self.line], rows):
                if len(written := list(islice(copy, end - line))) > 1:
                    self._require_closed_quotes(line, written, row)
        if set(map(len, rows)) != {self.width} or not _are_regular([row[0] for row in rows]):
            starts, rows = self._tidied(starts, rows)
        self._extend(starts)
        return list(zip(*rows))

    def _split(self, block: str) -> list[Row] | None:
        """What csv would give, as columns and twice as soon, for full rows with no quotes."""
        block, s = block.replace("\r\n", "\n") if "\r" in block else block, self.separator
        if s == " " or '"' in block or "\r" in block or not block.endswith("\n"):
            return None
        marked = block.replace("\n", f"{s}\n{s}")  # each line end as a cell of its own
        cells, rows = marked.split(s), (len(marked) - len(block)) // 2
        cells.pop()
        *columns, ends = (cells[j :: self.width + 1] for j in range(self.width + 1))
        return columns if len(columns[0]) == ends.count("\n") == rows else None

    def _extend(self, more: Sequence[int]) -> None:
        """The lines are a range for as long as none is passed over, and after that an array."""
        lines = self.lines
        if isinstance(lines, range) and isinstance(more, range) and lines.stop == more.start:
            self.lines = range(lines.start, more.stop)
        else:
            self.lines = lines = lines if isinstance(lines, array) else array("I", lines)
            lines.extend(more)

    def _require_closed_quotes(self, line: int, written: list[str], row: Row) -> None:
        """A lone quote, or a pair of ditto marks, swallows rows, and they must not be lost."""
        swallowed = (cell for cell in row if "\n" in cell or "\r" in cell)
        with suppress(csv.Error):
            unpadded = [re.sub(r'" +(?=\W)', '"', text) for text in written]
            list(reader_of(unpadded, self.separator, strict=True))
            if not any(self.separator in (cell[0], cell[-1]) for cell in swallowed):
                return
        raise PurelaError("open_quote", line=line)

    def _tidied(self, starts: Sequence[int], rows: list[Row]) -> tuple[list[int], list[Row]]:
        lines: list[int] = []
        kept, width = [], self.width
        for line, row in zip(starts, rows):
            if is_blank(row):
                continue
            if is_comment(row, width, self.separator):
                self.skipped.append(line)
                continue
            if len(row) < width or not is_blank(row[width:]):
                self.ragged[len(self.lines) + len(lines)] = row
                row = [" ".join(row)] if self.separator == " " and ":" in row[0] else row
            lines.append(line)
            kept.append((row + [""] * (width - len(row)))[:width])
        return lines, kept


def _are_regular(firsts: Sequence[str]) -> bool:
    """Whether rows with these first cells can be neither blank nor comments."""
    return all(map(str.strip, firsts)) and "#" not in "".join(firsts)


def _lines_in(row: Row) -> int:
    text = "\0".join(row)
    return 1 + text.count("\n") + text.count("\r") - text.count("\r\n")


def _expected_rows(text: TextIO, head: list[str], width: int) -> int:
    """A guess from the file's size. If that is near the limit, the lines are counted first."""
    try:
        size = os.fstat(text.fileno()).st_size
    except (OSError, AttributeError):
        return 0
    filled = sum(1 for line in head if line.strip())
    rows = size * filled // sum(map(len, head))
    if (
        2 * rows * width > MOST_CELLS
        and isinstance(text.name, str)
        and text.encoding[:5] != "utf-1"
    ):
        rows, end = 0, b"\r" if head[-1].endswith("\r") else b"\n"
        with open(text.name, "rb") as stream:
            for chunk in iter(lambda: stream.read(1 << 20), b""):
                rows += chunk.count(end)
                require_size(rows * filled // len(head) - len(head), width)
    return rows

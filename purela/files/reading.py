"""Reading a table from a text file, as it was saved."""

from __future__ import annotations

import os
import re
from array import array
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple, TextIO

from purela.core.errors import Note, PurelaError, require_choice
from purela.core.progress import tell
from purela.core.table import Table
from purela.files.body import Body
from purela.files.heading import Record, heading_of
from purela.files.records import records, separator_of
from purela.files.sources import EXAMPLES, example_file, opened, path_of
from purela.tables.choice import Choice, choose
from purela.tables.marks import decimal_mark, mark_named
from purela.tables.sheet import MOST_CELLS, Sheet, new_columns, require_size
from purela.tables.summaries import without_summaries

_SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}


class Form(NamedTuple):
    """How a file is written. Whatever is None is worked out from the file."""

    encoding: str | None = None
    separator: str | None = None
    decimal: str | None = None
    header: bool | None = None
    skip: int = 0
    likely_mark: str | None = None  # for numbers such as 1.250, if no other settles it


def read_csv(
    path: Any,
    *,
    columns: Any = None,
    ignore: Any = None,
    label: Any = None,
    missing: str = "drop",
    encoding: str | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    header: bool | None = None,
    skip: int = 0,
) -> Table:
    """The table in a file. Each option does what the command line's of the same name does."""
    sheet = read_sheet(path, Form(encoding, separator, decimal, header, skip))
    return choose(sheet, Choice(columns, ignore, label, missing))


def example(name: str = "iris") -> Table:
    """A bundled table: "iris", "wine" or "circle".

    >>> example("iris").shape
    (150, 4)
    """
    require_choice("example", name, EXAMPLES)
    return read_csv(example_file(name))


def read_sheet(source: Any, form: Form) -> Sheet:
    with opened(source, form.encoding) as text:
        head = _head(text, form.skip, path_of(source) or "-")
        separator = _separator(head, form)
        heading = heading_of(list(_numbered(head, separator)), separator, form.header)
        expected_rows = _expected_rows(text, head, heading.width)
        begun = "".join(head[heading.first_line - 1 :])
        body = Body(begun, text, separator, heading.first_line, heading.width)
        columns = new_columns(heading.names, heading.width)
        lines: Sequence[int] = range(heading.first_line, heading.first_line)
        mark = form.decimal and mark_named(form.decimal)
        for block in body:
            lines = _joined(lines, block.lines)
            require_size(len(lines), heading.width)
            tell("reading", len(lines) / max(expected_rows, len(lines)))
            mark = mark or _mark_in(block.columns, separator, form.likely_mark)
            for column, part in zip(columns, block.columns):
                column.add(part, mark or ".", block.tame)
    skipped = heading.skipped + body.skipped
    notes = (Note("skipped_lines", where=skipped),) if skipped else ()
    return without_summaries(Sheet(columns, lines, "line", notes, path_of(source), mark=mark))


def _joined(lines: Sequence[int], more: Sequence[int]) -> Sequence[int]:
    """A range for as long as no line is passed over, and after that an array."""
    if isinstance(lines, range) and isinstance(more, range) and lines.stop == more.start:
        return range(lines.start, more.stop)
    joined = lines if isinstance(lines, array) else array("I", lines)
    joined.extend(more)
    return joined


def _head(text: TextIO, skip: int, name: str) -> list[str]:
    """The first lines, by which the form is judged. Those to be skipped are left blank."""
    head, size = ["\n" for _ in islice(text, skip)], 0
    while len(head) < skip + 100 and (size < 200_000 or len(head) < skip + 8):
        if not (line := text.readline(2 * MOST_CELLS)):
            break
        if len(line) == 2 * MOST_CELLS:
            raise PurelaError("too_many_cells", limit=MOST_CELLS)
        if 4 * line.count("\0") > len(line):
            raise PurelaError("not_csv", path=name)
        head.append(line.lstrip("\ufeff").replace("\0", " "))
        size += len(line)
    if head and head[0].startswith("ï»¿"):  # the mark of UTF-8, read as something else
        raise PurelaError("is_utf8", path=name)
    return head


def _separator(head: list[str], form: Form) -> str:
    declared = None
    if head and (match := re.match(r'"?sep=(.)', head[0], re.IGNORECASE)):
        declared, head[0] = match[1], "\n"
    separator = form.separator or declared or separator_of(head)
    separator = _SEPARATOR_NAMES.get(separator, separator)
    if len(separator) != 1 or separator in '"\r\n':
        raise PurelaError("separator", value=separator)
    return separator


def _numbered(head: list[str], separator: str) -> Iterator[Record]:
    reader, line = records(head, separator), 1
    for cells in reader:
        yield Record(line, cells)
        line = reader.line_num + 1


def _mark_in(columns: Sequence[Sequence[str]], separator: str, likely: str | None) -> str | None:
    marked = [c for c in columns if "." in (text := "".join(c)) or "," in text]
    return decimal_mark(chain.from_iterable(zip(*marked)), separator, likely)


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
        end = b"\r" if head[-1].endswith("\r") else b"\n"
        with open(text.name, "rb") as stream:
            rows = 0
            for chunk in iter(lambda: stream.read(1 << 20), b""):
                rows += chunk.count(end)
                require_size(rows * filled // len(head) - len(head), width)
    return rows

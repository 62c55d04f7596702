"""What stands above the data: titles, comments, the header, a row of units.

The rows low in the sample show which columns are numeric. The header is the last row above the
data that has words in those columns.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import NamedTuple

from purela.errors import Note, PurelaError
from purela.tables.blocks import runs_of
from purela.tables.cells import folded, is_missing, is_number, is_unit, looks_numeric, unit_of
from purela.tables.identifiers import heads_names
from purela.tables.numeric_header import is_header
from purela.tables.separators import WIDEST, Record, Row, is_blank, is_comment, usual_width
from purela.tables.sheet import Sheet


class Heading(NamedTuple):
    names: Row | None
    width: int
    first_line: int  # of the data
    skipped: list[int]  # lines that are neither the header nor blank
    notes: tuple[Note, ...]
    starts: Mapping[int, int] = {}  # the first line of each column whose own table starts lower


def heading_of(sample: Sequence[Record], separator: str, header: bool | None) -> Heading:
    """`header` is True or False if the user has said whether there is one. Tables that stand side
    by side, with a blank column between them, may each have theirs on a line of its own."""
    columns = zip_longest(*(row[:WIDEST] for _, row in sample), fillvalue="")
    runs, parts = runs_of(not is_blank(cells) for cells in columns), []
    width = usual_width(row for _, row in sample if not is_blank(row))
    for run in (run for run in runs if len(runs) > 1 and len(run) > 1 and run[-1] < width):
        own = [Record(line, (row + [""] * width)[run[0] : run[-1] + 1]) for line, row in sample]
        with suppress(PurelaError):
            parts += [(run, part)] if (part := _heading(own, separator, header)).names else []
    if len({part.first_line for _, part in parts}) < 2:
        return _heading(sample, separator, header)
    top = min((part for _, part in parts), key=lambda part: part.first_line)
    above = (row for line, row in sample if line < top.first_line and line not in top.skipped)
    names = (next(row for row in reversed([*above]) if not is_blank(row)) + [""] * width)[:width]
    for run, part in parts:
        names[run[0] : run[-1] + 1] = part.names or ()
    starts = {j: part.first_line for run, part in parts for j in run}
    return top._replace(names=names, width=width, starts=starts)


def headed(sheet: Sheet, heading: Heading) -> Sheet:
    """With the heading's notes, and with nothing above any column's own table."""
    for j, line in heading.starts.items():
        sheet.columns[j].clear(bisect_left(sheet.lines, line))
    where = Note("lines" if sheet.form.separator else "rows", which=heading.skipped)
    skipped = [Note("skipped", where=where)] if heading.skipped else []
    return sheet._replace(notes=(*sheet.notes, *skipped, *heading.notes))


def _heading(sample: Sequence[Record], separator: str, header: bool | None) -> Heading:
    filled = [record for record in sample if not is_blank(record.cells)]
    numbered = [row for _, row in filled if any(map(is_number, row[:WIDEST]))]
    if header and not numbered:  # new rows may be all dates or categories
        numbered = [row for _, row in filled]
    width = usual_width(row for row in numbered if not is_comment(row, len(row), separator))
    if not width:
        bracketed = filled and filled[-1].cells[0].lstrip()[:1] in ("(", "[")
        raise PurelaError("brackets" if bracketed else "no_data" if filled else "empty_file")
    rows = [record for record in filled if not is_comment(record.cells, width, separator)]
    shape = _Shape([row for row in numbered if len(row) == width][-8:], separator)
    top, start = _header_and_start(rows, shape, header)
    if start == len(rows):
        raise PurelaError("no_data")
    above = [record for record in filled if record.line < rows[start].line]
    names = None
    if top is not None:
        names = _names(above.pop(above.index(rows[top])), [row for _, row in rows[start:]], width)
        is_near = above and above[-1].line == rows[top].line - 1 and len(above[-1].cells) == width
        if is_near and (merged := _merged(above[-1].cells, names)) != names:
            names, above = merged, above[:-1]
    elif header is None and above and (names := _commented_names(above[-1].cells, width)):
        above.pop()
    notes: tuple[Note, ...] = ()
    if header is None and not (names and shape.could_be_names(names)):
        notes = (Note("numeric_header" if names else "no_header"),)
    return Heading(names, width, rows[start].line, [record.line for record in above], notes)


class _Shape:
    """The width of the data, and which of their columns are numeric, each with its unit."""

    def __init__(self, rows: list[Row], separator: str) -> None:
        self.width, self.separator = len(rows[0]), separator
        counted = [Counter(map(_kind, cells)) for cells in zip(*(row[:WIDEST] for row in rows))]
        self.units = {
            j: unit
            for j, kinds in enumerate(counted)
            for unit, count in kinds.items()
            if unit not in ("word", "gap") and 2 * count > len(rows) - kinds["gap"]
        } or {j: unit_of(cell) for j, cell in enumerate(rows[-1][:WIDEST]) if is_number(cell)}

    def cells(self, row: Row) -> Row:
        """What a row has in the numeric columns."""
        return [row[j].strip() for j in self.units if j < len(row)]

    def numbers(self, row: Row) -> int:
        return sum(is_number(row[j], unit) for j, unit in self.units.items() if j < len(row))

    def could_be_data(self, row: Row) -> bool:
        if len(row) == self.width:
            return self.numbers(row) > 0 or (all(map(is_missing, self.cells(row))) and any(row[1:]))
        return len(row) > 1 and "word" not in map(_kind, row[:WIDEST])

    def could_be_names(self, row: Row) -> bool:
        """More words than numbers. A row of gaps spells them all alike, as Na and Nd are not."""
        cells = self.cells(row) if len(row) == self.width else row[:WIDEST]
        gaps = [cell for cell in cells if is_missing(cell)]
        spellings = len({cell for cell in gaps if cell.isalpha()})
        numbers = self.numbers(row) if len(row) == self.width else sum(map(is_number, cells))
        words = len(cells) - len(gaps) - numbers + spellings * (spellings > 1)
        several = sum(bool(cell.strip()) for cell in row) > 1 or not row[0].strip()
        return words > numbers and (several or self.width <= 2)

    def names_all(self, row: Row) -> bool:
        """Whether a row is as wide as a header, and names the numeric columns after the first."""
        named = all(row[j].strip() for j in self.units if 0 < j < len(row))
        return named and len(row) >= self.width - 1

    def spans(self, upper: Row, lower: Row) -> bool:
        """Whether a name is merged over several, as Sales is over years, beside the rows' names."""
        is_corner = 0 not in self.units and bool(upper[0].strip()) and not lower[0].strip()
        return is_corner and not self.names_all(upper) and self.names_all(lower)

    def is_units(self, row: Row) -> bool:
        cells = [cell for cell in self.cells(row) if cell.strip("-")]
        if self.numbers(row) or folded(row[0]) in ("unit", "units", "unidad", "unidades"):
            return not self.numbers(row)
        return all(is_unit(c) or re.fullmatch(r"[(\[](1/)?[^\d.,+−-].*[)\]]", c) for c in cells)


def _kind(cell: str) -> str:
    return "gap" if is_missing(cell) else unit_of(cell) if is_number(cell) else "word"


def _header_and_start(
    rows: list[Record], shape: _Shape, header: bool | None
) -> tuple[int | None, int]:
    """Which of the rows is the header, if any, and which is the first of the data."""
    cells = [row for _, row in rows]
    first = next((i for i, row in enumerate(cells) if shape.could_be_data(row)), 0)
    if header is False:
        return None, first
    is_clean = (len(row) == shape.width and shape.numbers(row) == len(shape.units) for row in cells)
    clean = next((i for i, found in enumerate(is_clean) if found), first)
    named = [i for i in range(clean) if shape.could_be_names(cells[i])]
    if named := [i for i in named if not _is_title(rows[i : i + 5], shape)]:
        top = max(named, key=lambda i: (shape.names_all(cells[i]), i))
        while top - 1 in named and _continues(rows[top - 1], rows[top], shape):
            top -= 1
        top += top + 2 < len(cells) and shape.spans(cells[top], cells[top + 1])
        return top, top + 1 + shape.is_units(cells[top + 1])
    below = [row[:WIDEST] for row in cells[first + 1 :] if len(row) == shape.width]
    fits = below and len(cells[first]) == shape.width
    if header or (fits and is_header(cells[first][:WIDEST], below[:20], rows[first].line)):
        return first, first + 1
    return None, first


def _continues(upper: Record, lower: Record, shape: _Shape) -> bool:
    """Of two rows of words, whether the upper is the header, and the lower units or bad data."""
    names, words = shape.cells(upper.cells), shape.cells(lower.cells)
    if lower.line != upper.line + 1 or len(upper.cells) == 1 or not shape.names_all(upper.cells):
        return False
    if len(set(words)) < len(words) or any(looks_numeric(w) or w[:1].isdigit() for w in words):
        return True
    # Names are terse, and a title is made of phrases. Single letters may be units or quantities.
    is_terse = not re.search(r" |\d", "".join(names)) or heads_names(upper.cells[0].strip() or "-")
    if shape.is_units(lower.cells):
        return is_terse or len("".join(words)) > len(words)
    is_terse = is_terse or " " not in "".join(names)
    has_labels = len(upper.cells) == shape.width > len(names) > 1  # a row may then have no number
    return is_terse and has_labels and shape.separator != " "


def _is_title(rows: list[Record], shape: _Shape) -> bool:
    """The first of these rows is one if it has another width, and stands alone or apart."""
    if len(rows[0].cells) == shape.width:
        return False
    is_cut = all(is_number(shape.separator.join(row)) for _, row in rows[1:])  # as 2,5 and 2 500
    if len(rows[0].cells) == 1 and shape.separator != "," and not is_cut:
        return True
    gaps = [b.line - a.line for a, b in zip(rows, rows[1:])]
    return gaps[0] > min(gaps[1:], default=1)


def _names(header: Record, data: list[Row], width: int) -> Row:
    """A name for every column. R leaves out the first, which is that of the row names."""
    names, rows = header.cells, [row for row in data if len(row) == width]
    given, used = _filled_width(names), max(map(_filled_width, rows), default=0)
    if given <= width <= len(names) or used <= given <= width:
        return (names + [""] * width)[:width]
    firsts = [row[0].strip() for row in rows]
    labels = all(c.isdecimal() or _kind(c) == "word" for c in firsts)
    if given == used - 1 > 1 and labels and len(set(firsts)) == len(firsts):
        return ["", *names[:given]] + [""] * (width - used)
    raise PurelaError("header_width", line=header.line, found=given, expected=used)


def _merged(upper: Row, lower: Row) -> Row:
    """A header over two rows: the upper names what the lower leaves empty, or repeats."""
    if sum(bool(cell.strip()) for cell in upper) < 2:  # a title
        return lower
    spread, uses = list(map(str.strip, upper)), Counter(lower)
    for j in range(1, len(spread)):
        spread[j] = spread[j] or spread[j - 1]
    return [
        (f"{over} {own}" if uses[own] > 1 else own) if own.strip() else cell or own
        for own, cell, over in zip(lower, upper, spread)
    ]


def _filled_width(row: Row) -> int:
    """Not counting the empty cells that a separator at the end of a line makes."""
    return next((j + 1 for j in reversed(range(len(row))) if row[j].strip()), 0)


def _commented_names(row: Row, width: int) -> Row | None:
    """A header in a comment, as NumPy writes it."""
    first = row[0].strip("# ")
    names = [first, *row[1:]] if first else row[1:]
    are_words = len(names) == width and set(map(_kind, names[:WIDEST])) == {"word"}
    return names if row[0].lstrip().startswith("#") and are_words else None

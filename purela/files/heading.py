"""What stands above the data: titles, comments, the header, a row of units.

The rows low in the sample show which columns are numeric. The header is the last row above the
data that has words in those columns.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from purela.core.errors import PurelaError
from purela.files.records import WIDEST, is_blank, usual_width
from purela.tables.cells import is_missing, is_number, is_word, number
from purela.tables.sheet import names_rows

Row = list[str]
_UNIT = r"|-+|[(\[].*[)\]]|%|°[CFK]?|[kcmµμnd]?(?:[mgsL]|l)[²³23]?(?:/\w{1,3})?|in|ft|lb|h|min|deg"


class Record(NamedTuple):
    line: int  # where it starts, counting from 1
    cells: Row


class Heading(NamedTuple):
    names: Row | None
    width: int
    first_line: int  # of the data
    skipped: list[int]  # lines that are neither the header nor blank


def is_comment(row: Sequence[str], width: int, separator: str) -> bool:
    """A line that starts with #, unless it is a row such as "#1,2.5" or "#N/A,2.5"."""
    first = row[0].strip() if row else ""
    if first.startswith("```"):
        return True
    if not first.startswith("#"):
        return False
    return len(row) != width or first.startswith("# ") or (first, separator) == ("#", " ")


def heading_of(sample: list[Record], separator: str, header: bool | None) -> Heading:
    """`header` is True or False if the user has said whether there is one."""
    filled = [record for record in sample if not is_blank(record.cells)]
    numbered = [r.cells for r in filled if any(map(is_number, r.cells[:WIDEST]))]
    width = usual_width(row for row in numbered if not is_comment(row, len(row), separator))
    rows = [record for record in filled if not is_comment(record.cells, width, separator)]
    if not width:
        raise PurelaError("no_data" if filled else "empty_file")
    body = [row for row in numbered if len(row) == width][-8:]
    numeric = [j for j in range(min(width, WIDEST)) if _mostly_numbers([row[j] for row in body])]
    shape = _Shape(width, numeric or [j for j, c in enumerate(body[-1]) if is_number(c)], separator)
    top, start = _header_and_start(rows, shape, header)
    if start == len(rows):
        raise PurelaError("no_data")
    data = [record.cells for record in rows[start:]]
    names = None if top is None else _names(rows[top], data, shape)
    above = [record for record in filled if record.line < rows[start].line]
    if top is not None:
        above.remove(rows[top])
    elif header is None and above and (names := _commented_names(above[-1].cells, shape)):
        above.pop()
    return Heading(names, width, rows[start].line, [record.line for record in above])


class _Shape(NamedTuple):
    width: int
    numeric: list[int]
    separator: str

    def cells(self, row: Row) -> Row:
        """What a row has in the numeric columns."""
        return [row[j] for j in self.numeric if j < len(row)]

    def is_clean(self, row: Row) -> bool:
        return len(row) == self.width and all(map(is_number, self.cells(row)))

    def could_be_data(self, row: Row) -> bool:
        if len(row) == self.width:
            return any(map(is_number, self.cells(row)))
        return len(row) > 1 and not any(map(is_word, row[:WIDEST]))

    def could_be_names(self, row: Row) -> bool:
        words = sum(map(is_word, row[:WIDEST] if len(row) != self.width else self.cells(row)))
        numbers = sum(map(is_number, self.cells(row)))
        several = sum(bool(cell.strip()) for cell in row) > 1 or not row[0].strip()
        return words > numbers and (several or self.width <= 2)

    def names_all(self, row: Row) -> bool:
        """Whether a row is as wide as a header, and names the numeric columns after the first."""
        wanted = [j for j in self.numeric if 0 < j < len(row)]
        return len(row) >= self.width - 1 and not any(is_missing(row[j]) for j in wanted)


def _mostly_numbers(cells: Row) -> bool:
    return sum(map(is_number, cells)) > sum(map(is_word, cells))


def _header_and_start(
    rows: list[Record], shape: _Shape, header: bool | None
) -> tuple[int | None, int]:
    """Which of the rows is the header, if any, and which is the first of the data."""
    cells = [record.cells for record in rows]
    first = next((i for i, row in enumerate(cells) if shape.could_be_data(row)), 0)
    if header is False:
        return None, first
    clean = next((i for i, row in enumerate(cells) if shape.is_clean(row)), first)
    named = [
        i for i in range(clean) if shape.could_be_names(cells[i]) and not _is_title(rows, i, shape)
    ]
    if len(named) > 1 and named[-2] == named[-1] - 1 and _is_units(cells[named[-1]], shape):
        named.pop()
    if named:
        top = max(named, key=lambda i: (shape.names_all(cells[i]), i))
        return top, top + 1 + _is_units(cells[top + 1], shape)
    if header or _numbers_are_names(cells[first], cells[first + 1 :], shape, rows[first].line):
        return first, first + 1
    return None, first


def _is_title(rows: list[Record], i: int, shape: _Shape) -> bool:
    """Words of another width than the data's are a title if a blank line sets them apart."""
    if len(rows[i].cells) == shape.width:
        return False
    if len(rows[i].cells) == 1 and shape.separator != ",":  # over commas, it may name decimals
        return True
    gaps = [b.line - a.line for a, b in zip(rows[i : i + 4], rows[i + 1 :])]
    return gaps[0] > min(gaps[1:], default=1)


def _is_units(row: Row, shape: _Shape) -> bool:
    cells = [cell.strip() for cell in shape.cells(row)]
    return any(cells) and all(re.fullmatch(_UNIT, cell) for cell in cells)


def _numbers_are_names(row: Row, others: list[Row], shape: _Shape, line: int) -> bool:
    """Whether a first row of numbers, such as years or wavelengths, is really a header."""
    others = [other for other in others if len(other) == shape.width][:20]
    if len(row) != shape.width or not others:
        return False
    firsts = [other[0].strip() for other in others]
    if names_rows(row[0]) and all(is_word(cell) or cell.isdecimal() for cell in firsts):
        counted = firsts[0] in ("0", "1") or 0 not in shape.numeric
        if row[0].strip() or (counted and len(set(firsts)) == len(firsts)):
            return True
    columns = [j for j in shape.numeric if is_number(row[j])]
    values = [_value(row[j]) for j in columns]
    below = [[_value(other[j]) for other in others if is_number(other[j])] for j in columns]
    if not _stand_apart(values, below):
        return False
    if any(is_word(cell) for cell in row):
        return True
    raise PurelaError("header", line=line)


def _stand_apart(values: list[float], below: list[list[float]]) -> bool:
    """Whether these numbers run in order, and are unlike the columns below them."""
    gaps = [b - a for a, b in zip(values, values[1:])]
    if not gaps or min(map(len, below)) < 3 or not (min(gaps) > 0 or max(gaps) < 0):
        return False
    if all(x.is_integer() for x in values) and len(set(gaps)) == 1:
        fractions = sum(not x.is_integer() for column in below for x in column)
        if len(gaps) > 1 and 2 * fractions > sum(map(len, below)):
            return True
        if 1900 <= min(values) <= max(values) <= 2100 and not 1800 < below[0][0] < 2200:
            return True
    even = len(gaps) > 1 and max(gaps) - min(gaps) <= 0.1 * abs(gaps[0])
    return even and all(abs(x - c[0]) > 3 * (max(c) - min(c)) for x, c in zip(values, below))


def _value(cell: str) -> float:
    return next(value for mark in ".," if (value := number(cell, mark)) is not None)


def _names(header: Record, data: list[Row], shape: _Shape) -> Row:
    """A name for every column. R leaves out the first, which is that of the row names."""
    names, width = header.cells, shape.width
    if len(names) >= width and is_blank(names[width:]):
        return names[:width]
    if len(names) < width and all(is_blank(row[len(names) :]) for row in data):
        return names + [""] * (width - len(names))  # every row ends with a separator
    firsts = [row[0].strip() for row in data if len(row) == width]
    labels = all(cell.isdecimal() or is_word(cell) for cell in firsts)
    if len(names) == width - 1 > 1 and labels and len(set(firsts)) == len(firsts):
        return ["", *names]
    raise PurelaError("header_width", line=header.line, found=len(names), expected=width)


def _commented_names(row: Row, shape: _Shape) -> Row | None:
    """A header in a comment, as NumPy writes it."""
    if not row[0].lstrip().startswith("#"):
        return None
    first = row[0].strip("# ")
    names = [first, *row[1:]] if first else row[1:]
    return names if len(names) == shape.width and all(map(is_word, names[:WIDEST])) else None

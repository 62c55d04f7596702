"""What stands above the data: titles, comments, the header, a row of units.

The rows low in the sample show which columns are numeric. The header is the last row above the
data that has words in those columns.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from purela.core.errors import PurelaError
from purela.files.numeric_header import is_header
from purela.files.records import WIDEST, is_blank, usual_width
from purela.tables.cells import folded, is_missing, is_number, is_unit, is_word, looks_numeric

Row = list[str]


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
        bracketed = filled and filled[-1].cells[0].lstrip()[:1] in ("(", "[")
        raise PurelaError("brackets" if bracketed else "no_data" if filled else "empty_file")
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
            return any(cell.strip() and not is_word(cell) for cell in self.cells(row))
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
    if named:
        top = max(named, key=lambda i: (shape.names_all(cells[i]), i))
        while top - 1 in named and _continues(rows[top - 1], rows[top], shape):
            top -= 1
        return top, top + 1 + _is_units(cells[top + 1], shape)
    others = [row[:WIDEST] for row in cells[first + 1 :] if len(row) == shape.width][:20]
    fits = others and len(cells[first]) == shape.width
    if header or (fits and is_header(cells[first][:WIDEST], others, rows[first].line)):
        return first, first + 1
    return None, first


def _continues(upper: Record, lower: Record, shape: _Shape) -> bool:
    """Of two rows of words, whether the upper is the header, and the lower units or bad data."""
    names, words = shape.cells(upper.cells), shape.cells(lower.cells)
    if lower.line != upper.line + 1 or len(upper.cells) == 1 or not shape.names_all(upper.cells):
        return False
    repeats = len(set(words)) < len(words)
    if repeats or _is_units(lower.cells, shape) or any(map(looks_numeric, words)):
        return True
    # A title could be as wide as the table only by chance, or if the table is narrow.
    complete = len(upper.cells) == shape.width > 2 and len(set(names)) == len(names) > 1
    return complete and shape.separator != " " and all(map(str.strip, upper.cells[1:]))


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
    if folded(row[0]) in ("unit", "units", "unidad", "unidades"):
        return not any(map(is_number, cells))
    return any(cells) and all(not cell.strip("-") or is_unit(cell) for cell in cells)


def _names(header: Record, data: list[Row], shape: _Shape) -> Row:
    """A name for every column. R leaves out the first, which is that of the row names."""
    names, rows = header.cells, [row for row in data if len(row) == shape.width]
    given, used = _filled_width(names), max(map(_filled_width, rows), default=0)
    if given <= shape.width <= len(names) or used <= given <= shape.width:
        return (names + [""] * shape.width)[: shape.width]
    firsts = [row[0].strip() for row in rows]
    labels = all(c.isdecimal() or is_word(c) for c in firsts) and len(set(firsts)) == len(firsts)
    if given == used - 1 and labels and given > 1:
        return ["", *names[:given]] + [""] * (shape.width - used)
    raise PurelaError("header_width", line=header.line, found=given, expected=used)


def _filled_width(row: Row) -> int:
    """Not counting the empty cells that a separator at the end of a line makes."""
    return next((j + 1 for j in reversed(range(len(row))) if row[j].strip()), 0)


def _commented_names(row: Row, shape: _Shape) -> Row | None:
    """A header in a comment, as NumPy writes it."""
    if not row[0].lstrip().startswith("#"):
        return None
    first = row[0].strip("# ")
    names = [first, *row[1:]] if first else row[1:]
    return names if len(names) == shape.width and all(map(is_word, names[:WIDEST])) else None

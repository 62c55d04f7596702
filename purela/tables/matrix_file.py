"""A matrix in a file. It is read whole or refused: only words about it can be left out."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice
from math import isfinite
from typing import Any, NamedTuple

from purela.core.matrix import Matrix, beside
from purela.core.vector import Vector
from purela.errors import Note, PurelaError
from purela.support.conversion import is_small
from purela.support.typed import entry
from purela.tables.cells import Cell, as_text, is_number, number
from purela.tables.marks import Marks, decimal_mark
from purela.tables.numeric_header import is_header
from purela.tables.separators import records_of, separator_in
from purela.tables.sheet import Form
from purela.tables.sources import opened, path_of
from purela.tables.table import require_size
from purela.tables.text import head_of
from purela.tables.triangle import mirrored
from purela.tables.typed import bar_in, typed_matrix

Rows = dict[int, Sequence[Cell]]  # by their lines


class Operand(NamedTuple):
    matrix: Matrix
    names: Sequence[str] | None = None  # of its columns
    notes: Sequence[Note] = ()
    bar: int | None = None  # the column that a bar stands before, as in [A | b]
    unknowns: Sequence[str] = ()  # if it was written as equations, or as a quadratic form


def typed_operand(
    text: str,
    form: Form,
    column_of: int | None,
    notes: Sequence[Note] = (),
    symmetric: bool = False,
) -> Operand:
    if is_algebra(text):
        return _from_algebra(text, form, notes)
    A = typed_matrix(text, form.decimal, column_of, symmetric)
    return Operand(A, None, notes, bar_in(text, A.shape[1]))


def is_algebra(text: str) -> bool:
    """Whether it is equations, or one line with a square or a product of letters in it."""
    lines = [line for line in text.splitlines() if line.strip()]
    if "[" in text or not lines:
        return False
    if len(lines) > 1 or "=" in text:
        return all(re.search(r"\S\s*=\s*\S", line) for line in lines)
    has_degree_2 = r"[^\W\d][\d_{})]*\s*(\^|²|\*)|(?<![^\W\d])[x-z][\d_₀-₉{}]*[x-z]"
    return ";" not in text and bool(re.search(has_degree_2, text[:3000].replace("sqrt", "")))


def _from_algebra(text: str, form: Form, notes: Sequence[Note]) -> Operand:
    from purela.tables.equations import equations, quadratic_form

    try:
        A, b, unknowns = equations(text, form.decimal)
        return Operand(beside(A, b), None, notes, len(unknowns), unknowns)
    except PurelaError as error:
        if error.key not in ("one_equals", "not_linear") or re.search(r"[;\n]\s*\S", text):
            raise
        try:
            A, unknowns = quadratic_form(text, form.decimal)
        except PurelaError:
            if "=" in text and not re.search(r"\^|²|\*\*", text):
                raise error from None
            raise
    return Operand(A, unknowns, notes, None, unknowns)


def read_matrix(
    source: Any, form: Form, column_of: int | None = None, symmetric: bool = False
) -> Operand:
    """`column_of` and `symmetric` say what is expected, as they do for a typed matrix."""
    name = path_of(source) or "-"
    with opened(source, form.encoding) as content:
        if isinstance(content, bytes):
            from purela.tables.workbook import grid_of

            numbers, rows, notes, _ = grid_of(content, form, name)
            return _matrix(
                dict(zip(numbers, rows)), form._replace(separator=None), notes, [], symmetric
            )
        lines = [line for line in head_of(content, form.skip, name) if line != "\ufeff"]
        lines = [line.rstrip(" \t\r\n\x1a") for line in (*lines, *content)]
        comments = [
            k for k, line in enumerate(lines, 1) if re.match(r"\s*(#(?!\w+[/!])|```)", line)
        ]
        for k in comments:
            lines[k - 1] = ""
        if is_algebra(text := "\n".join(lines)):
            return _from_algebra(text.lstrip("\ufeff"), form, ())
        if not form.separator and (start := _typed_from(lines, form, column_of)) is not None:
            above = sorted(comments + [k for k, line in enumerate(lines[:start], 1) if line])
            notes = [Note("matrix_words", where=Note("lines", which=above))] if above else []
            return typed_operand("\n".join(lines[start:]), form, column_of, notes, symmetric)
        ended = [line.removesuffix(";") for line in lines]
        shown = [_longest(ended)] * 3 if symmetric else ended  # a triangle's rows agree on no width
        separator = separator_in(shown, form.separator, _is_entry)
        found: Rows = {line: row for line, row in records_of(ended, separator) if "".join(row)}
    return _matrix(found, form._replace(separator=separator), [], comments, symmetric)


def _typed_from(lines: list[str], form: Form, column_of: int | None) -> int | None:
    """Where the matrix starts, if it is written as it would be typed, and not as a table."""
    filled = [k for k, line in enumerate(lines) if line][bool(form.header) :]
    words = [k for k in filled if not re.search(r"\d", lines[k]) and re.search(r"\w\w", lines[k])]
    rows = [lines[k] for k in filled if k not in words]
    bracketed = any(
        re.match(r"\s*(?:[\[{]|\([^()]*[\s,])|[^a-zA-Z]*&|[^\s|]+ +[^\s|][^|]*\|[^|]*$", row)
        for row in rows
    )
    decimals = len(rows) == column_of and all(re.fullmatch(r"\s*-?\d+(,\d+)?", row) for row in rows)
    if rows and (bracketed or decimals or (len(filled) == 1 and '"' not in rows[0])):
        return next(k for k in filled if k not in words)
    return None


def _matrix(
    rows: Rows, form: Form, notes: list[Note], skipped: list[int], symmetric: bool
) -> Operand:
    def where(*lines: int) -> Note:
        return Note("lines" if form.separator else "rows", which=lines)

    rows = {line: _trimmed(row) for line, row in rows.items()}
    header: Sequence[Cell] = ()
    for line, row in list(rows.items()):
        if not (all(map(_is_name, row)) or (not header and _heads(line, rows, form.header))):
            break
        header = rows.pop(line)
        skipped.append(line)
    while rows and all(map(_is_name, rows[max(rows)])) and ":" in as_text(rows[max(rows)][0]):
        skipped.append(rows.popitem()[0])  # a footnote
    if not rows:
        raise PurelaError("no_data" if skipped else "empty_file")
    rows = _mirrored(rows) if symmetric else rows
    require_size(len(rows), width := len(next(iter(rows.values()))))
    firsts = [as_text(row[0]) for row in rows.values()]
    counted = firsts == [str(k + 1) for k in range(len(rows))]
    is_title = form.separator == " " and any(re.fullmatch(r"\D{4,}", as_text(c)) for c in header)
    as_in_r = len(header) == width - 1 > 1 and counted and (len(rows) < width or not is_title)
    headed = len(header) == width and header[0] == ""
    named = width > 1 and (headed or as_in_r or all(map(_is_name, firsts)))
    marks = Marks()
    cells = (cell for row in rows.values() for cell in row[named:] if isinstance(cell, str))
    marks.look_at(re.sub(r"[/()√]", "\0", "\0".join(cells)))
    mark, mark_notes = decimal_mark([marks], form.decimal, form.separator)
    notes += mark_notes
    entries: list[list[float]] = []
    read = _entry if is_small(len(rows), width - named) else _float
    for line, row in rows.items():
        if len(row) != width:
            raise PurelaError("matrix_width", where=where(line), found=len(row), expected=width)
        entries.append(values := [read(cell, mark) for cell in row[named:]])
        if not all(finite := list(map(isfinite, values))):
            j = finite.index(False) + named
            raise PurelaError("matrix_entry", where=where(line), k=j + 1, cell=as_text(row[j])[:40])
    notes += [Note("matrix_words", where=where(*sorted(skipped)))] if skipped else []
    notes += [Note("matrix_names", names=firsts)] if named else []
    names = [as_text(cell).strip() for cell in header[len(header) - width + named :]]
    is_named = len(header) in (width, width - named)
    return Operand(Matrix(map(Vector.of, entries)), names if is_named else None, notes)


def _float(cell: Cell, mark: str) -> float:
    return float(entry(str(cell), mark)) if (value := number(cell, mark)) is None else value


def _entry(cell: Cell, mark: str) -> float:
    """Exactly, if it can be. Of a workbook's number, or one such as 1 234, the float tells."""
    if isinstance(cell, str) and isfinite(value := entry(cell, mark)):
        return value
    return Vector([value])[0] if isfinite(value := _float(cell, mark)) else value


def _longest(lines: Sequence[str]) -> str:
    return max(lines, key=lambda line: len(re.findall(r"(?<!\w)\d+(?:[.,]\d+)?", line)), default="")


def _mirrored(rows: Rows) -> Rows:
    named = all(row[0] != "" and _is_name(row[0]) for row in rows.values())
    whole = mirrored([row[named:] for row in rows.values()])
    return {line: [*row[:named], *cells] for (line, row), cells in zip(rows.items(), whole)}


def _heads(line: int, rows: Rows, given: bool | None) -> bool:
    """Whether a first row that holds numbers is a header, which it can be beside row names."""
    first, *below = (list(map(as_text, row[:60])) for row in islice(rows.values(), 21))
    if given is not None or not _is_name(first[0]):
        return bool(given)
    below = [row for row in below if len(row) == len(first)]
    return bool(below) and is_header(first, below, line)


def _trimmed(row: Sequence[Cell]) -> list[Cell]:
    """Without the empty cells that a separator at the end of a line makes."""
    cells = [cell.strip() if isinstance(cell, str) else cell for cell in row]
    while cells[1:] and cells[-1] == "":
        cells.pop()
    return cells


def _is_entry(cell: str) -> bool:
    return is_number(cell, "") or isfinite(entry(cell, ".")) or isfinite(entry(cell, ","))


def _is_name(cell: Cell) -> bool:
    """A word such as "x1" or "mass (kg)". One such as "cos(1)" or "pi" was meant as an entry."""
    meant = r"[^\W\d_]+(?:\(.?\d|[/*^]\d).*|pi|π|nan?|n/a|inf|sqrt.*|[¼-¾⅐-⅞].*"
    if not isinstance(cell, str) or re.fullmatch(meant, cell, re.IGNORECASE):
        return False
    return not cell or bool(re.match(r"[(\[]?[^\W\d_]|=$", cell))

"""Rows at the foot of a sheet that are not data: totals, means and the like, and footnotes."""

from __future__ import annotations

import re
from collections.abc import Sequence
from math import fsum, isnan
from typing import NamedTuple

from purela.core.errors import Note
from purela.core.kernels import Floats
from purela.tables.cells import folded, is_word
from purela.tables.sheet import Column, Sheet

MOST_ROWS = 12
_SURELY = r"(?:grand |suma )?total(?:s|es| general)?|sum|suma|mean|average|promedio"
_MAYBE = rf"{_SURELY}||media|avg|(?:total|sum|suma|mean|average|promedio|media)\W.*"
_BESIDE = (  # only in the company of one of those
    r"sd|s\.d|std.*|st\.? ?dev.*|standard .*|desv.*|var|variance|varianza|m[ií]n(?:imum|imo)?"
    r"|m[aá]x(?:imum|imo)?|median|mediana|n|count|cv|se|sem|range|rango"
)


class _Label(NamedTuple):
    text: str
    column: Column | None  # None for a DataFrame's index, and for a row that has no label


def without_summaries(sheet: Sheet) -> Sheet:
    end = n = len(sheet.lines)
    labels = _labels(sheet, range(max(2, n - MOST_ROWS), n))
    while end - 1 in labels and _is_footnote(sheet, end - 1, labels[end - 1]):
        end -= 1
    start = _first_summary(sheet, labels, end)
    if start == n:
        return sheet
    for column in sheet.columns:
        column.cut(start)
    set_aside = {f"total_{sheet.unit}s": sheet.lines[start:end], "footnotes": sheet.lines[end:]}
    notes = (Note(key, where=list(where)) for key, where in set_aside.items() if where)
    names = sheet.row_names and sheet.row_names[:start]
    return sheet._replace(lines=sheet.lines[:start], notes=(*sheet.notes, *notes), row_names=names)


def _labels(sheet: Sheet, rows: range) -> dict[int, _Label]:
    """The first word of each of these rows. A table of numbers alone has no labels."""
    texts: list[tuple[Sequence[str], Column | None]] = []
    if sheet.row_names:
        texts.append((sheet.row_names[rows.start :], None))
    texts += [(column.text(rows.start), column) for column in sheet.columns[:60] if column.stray]
    labels = dict.fromkeys(rows if texts else (), _Label("", None))
    for cells, column in reversed(texts):
        for i, cell in zip(rows, cells):
            if re.search(r"[^\W\d]", cell) and is_word(cell):
                labels[i] = _Label(folded(cell).rstrip(":."), column)
    return labels


def _is_footnote(sheet: Sheet, i: int, label: _Label) -> bool:
    """Words in the first column and no number, which read as a remark or stand below numbers."""
    first = sheet.columns[0]
    if label.column is not first or any(not isnan(column.values[i]) for column in sheet.columns):
        return False
    return ":" in label.text or label.text.count(" ") > 2 or first.is_numeric


def _first_summary(sheet: Sheet, labels: dict[int, _Label], end: int) -> int:
    """Where the summaries start: by their numbers if they agree, or else by a plain label."""
    top = end
    while top - 1 in labels and re.fullmatch(f"{_MAYBE}|{_BESIDE}", labels[top - 1].text):
        if not labels[top - 1].text and top < end:
            break  # only the very last row can be a total that has no label
        top -= 1
    for start in range(top, end):
        if any(_agrees(sheet, i, start, labels[i].text) for i in range(start, end)):
            return start
    for start in range(top, end):
        text, column = labels[start]
        is_group = column is not None and not column.is_numeric and not column.is_distinct()
        if re.fullmatch(_SURELY, text) and not is_group:  # "average" may be a grade
            return start
    return end


def _agrees(sheet: Sheet, i: int, start: int, label: str) -> bool:
    """Whether row i sums up the rows before `start`."""
    if not re.fullmatch(_MAYBE, label):
        return False
    filled = [column.values for column in sheet.columns if not isnan(column.values[i])]
    if not label and (len(filled) < 2 or all(column.is_numeric for column in sheet.columns)):
        return False
    agreeing = (_sums_up(values[i], values[:start], bool(label)) for values in filled)
    return 2 * sum(agreeing) > len(filled) if label else all(agreeing)


def _sums_up(value: float, column: Floats, or_mean: bool) -> bool:
    """Whether it is the column's sum, or perhaps its mean rounded to the digits that it has."""
    present = [x for x in column if abs(x) < 1e290]
    if len(present) < 2:
        return False
    total, decimals = fsum(present), len(f"{value:.6f}".rstrip("0").partition(".")[2])
    near_mean = abs(value - total / len(present)) <= min(10.0**-decimals, 0.02 * abs(value))
    return abs(value - total) <= 1e-9 * abs(total) or (or_mean and near_mean)

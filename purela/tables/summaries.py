"""Rows at the foot of a sheet that are not data: totals, means and the like, and footnotes."""

from __future__ import annotations

import re
from math import fsum

from purela.core.errors import Note
from purela.core.kernels import Floats
from purela.tables.cells import folded
from purela.tables.sheet import Sheet

MOST_ROWS = 12
_SURELY = r"(?:grand |suma )?total(?:s|es| general)?|sum|suma|mean|average|promedio"
_MAYBE = r"|media|avg|(?:total|sum|suma|mean|average|promedio|media)\W.*"  # if its numbers agree
_BESIDE = (  # only in the company of one of those
    r"sd|s\.d|std.*|st\.? ?dev.*|standard .*|desv.*|var|variance|varianza|m[ií]n(?:imum|imo)?"
    r"|m[aá]x(?:imum|imo)?|median|mediana|n|count|cv|se|sem|range|rango"
)


def without_summaries(sheet: Sheet) -> Sheet:
    n = len(sheet.lines)
    labels = _labels(sheet, range(max(2, n - MOST_ROWS), n))
    end = n
    while end - 1 in labels and _is_footnote(sheet, end - 1, labels[end - 1]):
        end -= 1
    start = end
    while start - 1 in labels and re.fullmatch(f"{_MAYBE}|{_SURELY}|{_BESIDE}", labels[start - 1]):
        start -= 1
        if not labels[start]:
            break
    if not any(_is_summary(sheet, i, start, labels) for i in range(start, end)):
        start = end
    if start == n:
        return sheet
    for column in sheet.columns:
        column.cut(start)
    set_aside = {f"total_{sheet.unit}s": sheet.lines[start:end], "footnotes": sheet.lines[end:]}
    notes = (Note(key, where=list(where)) for key, where in set_aside.items() if where)
    names = sheet.row_names and sheet.row_names[:start]
    return sheet._replace(lines=sheet.lines[:start], notes=(*sheet.notes, *notes), row_names=names)


def _labels(sheet: Sheet, rows: range) -> dict[int, str]:
    """The first word of each of these rows. A table of numbers alone has no labels."""
    worded = [column for column in sheet.columns if column.stray]
    texts = [column.text(rows.start) for column in worded[:5]]
    if sheet.row_names:
        texts.insert(0, list(sheet.row_names[rows.start :]))
    words = ([c for c in cells if re.search(r"[^\W\d]", c)] or [""] for cells in zip(*texts))
    return {i: folded(cells[0]).rstrip(":.") for i, cells in zip(rows, words)}


def _is_footnote(sheet: Sheet, i: int, label: str) -> bool:
    """Words with no number beside them, which read as a remark or stand among numbers."""
    if not label or any(column.values[i] == column.values[i] for column in sheet.columns):
        return False
    return ":" in label or label.count(" ") > 2 or sheet.columns[0].is_numeric


def _is_summary(sheet: Sheet, i: int, start: int, labels: dict[int, str]) -> bool:
    """Whether row i sums up the rows before `start`."""
    label = labels[i]
    if re.fullmatch(_SURELY, label):
        return label not in (labels[k] for k in labels if k < start)
    if not re.fullmatch(_MAYBE, label):
        return False
    filled = [c.values for c in sheet.columns if c.values[i] == c.values[i]]
    agreeing = sum(_sums_up(values[i], values[:start], bool(label)) for values in filled)
    return 2 * agreeing > len(filled) if label else agreeing == len(filled) > 1


def _sums_up(value: float, column: Floats, or_mean: bool) -> bool:
    """Whether it is the column's sum, or perhaps its mean rounded to the digits that it has."""
    present = [x for x in column if abs(x) < 1e290]
    if len(present) < 2:
        return False
    total, decimals = fsum(present), len(f"{value:.6f}".rstrip("0").partition(".")[2])
    near_mean = abs(value - total / len(present)) <= min(10.0**-decimals, 0.02 * abs(value))
    return abs(value - total) <= 1e-9 * abs(total) or (or_mean and near_mean)

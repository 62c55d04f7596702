"""A first row of numbers may still be a header: of years, wavelengths, or pandas' 0, 1, 2.

Such names run in order, and are unlike the numbers below them. They are taken as names only where
the row's first cell heads the column of row names. Otherwise the user is asked.
"""

from __future__ import annotations

from collections.abc import Sequence

from purela.tables.cells import is_missing, is_number, number
from purela.tables.identifiers import heads_names
from purela.tables.questions import question


def is_header(row: Sequence[str], below: Sequence[Sequence[str]], line: int) -> bool:
    columns = [j for j, cell in enumerate(row) if is_number(cell, "")]
    texts = [[other[j] for other in below if is_number(other[j], "")] for j in columns]
    values, numbers = [_value(row[j]) for j in columns], [list(map(_value, t)) for t in texts]
    steps = [round(b - a, 6) for a, b in zip(values, values[1:])]
    ordered = bool(values) and all(texts) and not (steps and min(steps) <= 0 <= max(steps))
    cornered = _heads_row_names(row[0].strip(), [other[0].strip() for other in below])
    if not ordered:
        return cornered and (not values or _asked(row, line))
    titled = any(not is_number(cell) and not is_missing(cell) for cell in row)
    far = [_is_far(value, column) for value, column in zip(values, numbers)]
    remote = len(values) > 2 and len(below) > 2 and all(far)
    years = all(map(_is_year, values)) and not all(_is_year(x) for xs in numbers for x in xs)
    years = years and all(abs(step) <= 25 for step in steps) and (len(values) > 1 or far[0])
    if cornered and not row[0].strip() and below[0][0].strip().isdecimal():  # or is it a gap?
        indexed = values[0] < 2 and set(steps) <= {1}
        return (
            years
            or indexed
            or all(int(r[0]) - k < 2 for k, r in enumerate(below))
            or _asked(row, line)
        )
    if cornered or (titled and (years or (remote and len(set(steps)) == 1))):
        return True
    counts = len(values) > 2 and set(steps) == {1} and values[0] in (0, titled)
    whole = all(row[j].strip().isdecimal() for j in columns)
    bare = whole and any(far) and not any(cell.strip().isdecimal() for t in texts for cell in t)
    return len(values) > 1 and (years or remote or counts or bare) and _asked(row, line)


def _asked(row: Sequence[str], line: int) -> bool:
    raise question(
        "header", ("header", "yes"), ("header", "no"), line=line, cells=", ".join(row[:3])
    )


def _heads_row_names(corner: str, firsts: list[str]) -> bool:
    """Whether the first cell heads distinct row names. Above numbers, an empty one may be a gap."""
    if not heads_names(corner) or len({corner, *firsts}) <= len(firsts):
        return False
    if all(map(str.isdecimal, firsts)):
        return bool(corner) or firsts == sorted(firsts, key=int)
    return not any(map(is_number, firsts))


def _is_far(value: float, column: list[float]) -> bool:
    """Whether a value lies farther from the column's range than that range is wide."""
    low, high = min(column), max(column)
    return max(low - value, value - high) > (high - low or abs(high))


def _is_year(value: float) -> bool:
    return value % 1 == 0 and 1900 <= value <= 2100


def _value(cell: str) -> float:
    return next(value for mark in ".," if (value := number(cell, mark)) is not None)

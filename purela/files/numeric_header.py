"""A first row of numbers may still be a header: of years, wavelengths, or pandas' 0, 1, 2."""

from __future__ import annotations

from collections.abc import Sequence

from purela.core.errors import PurelaError
from purela.tables.cells import is_number, is_word, number
from purela.tables.sheet import names_rows


def is_header(row: Sequence[str], others: Sequence[Sequence[str]], line: int) -> bool:
    """Where it could be either, the user is asked."""
    columns = [j for j, cell in enumerate(row) if is_number(cell)]
    below = [[other[j] for other in others if is_number(other[j])] for j in columns]
    signs = _signs([row[j] for j in columns], below)
    titled = any(map(is_word, row))
    cornered = _heads_row_names(row[0], [other[0].strip() for other in others], signs)
    dated = "years" in signs and (len(columns) > 1 or "outside" in signs)
    if (cornered and "ordered" in signs) or (titled and (dated or "scale" in signs)):
        return True
    numbered = titled and "counting" in signs and len(columns) > 2
    if cornered or numbered or (len(columns) > 1 and signs & {"years", "unlike"}):
        raise PurelaError("header", line=line)
    return False


def _signs(cells: list[str], below: list[list[str]]) -> set[str]:
    """The ways in which these numbers look like the names of the columns below them."""
    values, columns = list(map(_value, cells)), [list(map(_value, column)) for column in below]
    gaps = [b - a for a, b in zip(values, values[1:])]
    if not (values and all(below)) or (gaps and min(gaps) <= 0 <= max(gaps)):
        return set()
    whole = all(cell.strip().isdecimal() for cell in cells)
    counting = whole and values[0] <= 1 and set(gaps) == {1}
    marked = ["." in cell or "," in cell for column in below for cell in column]
    distances = sorted(map(_distance, values, columns))
    remote = len(values) > 2 and len(marked) > 2 * len(values) and distances[0] > 3
    # Whole numbers stand out above decimals sooner, and 0, 1, 2 stand out above anything.
    outlying = distances[len(values) // 2] > 0.5 or distances[-1] > 5
    apart = whole and outlying and 2 * sum(marked) > len(marked)
    bare = len(marked) == sum(marked) > 15  # every other number has a decimal mark
    pandas = apart or bare or len(values) > (2 if distances[0] else 3)
    far = apart and (len(values) > 2 or distances[0] > 10)
    signs = {
        "ordered": True,
        "outside": distances[0] > 10,
        "counting": counting,
        "years": whole and _are_years(values, columns),
        "scale": remote and max(gaps) - min(gaps) <= 0.01 * abs(gaps[0]),
        "unlike": remote or far or (counting and values[0] == 0 and pandas),
    }
    return {sign for sign, seen in signs.items() if seen}


def _heads_row_names(corner: str, firsts: list[str], signs: set[str]) -> bool:
    """Whether the first cell, which may be empty, heads a column of row names."""
    names = all(is_word(cell) or cell.isdecimal() for cell in firsts)
    if not names or not names_rows(corner) or len({corner.strip(), *firsts}) <= len(firsts):
        return False
    counted = any(firsts == [str(k + i) for i in range(len(firsts))] for k in (0, 1))
    return bool(corner.strip() or is_word(firsts[0]) or counted or signs & {"counting", "years"})


def _are_years(values: list[float], columns: list[list[float]]) -> bool:
    """Years not far apart, above columns that do not hold years."""
    dated = all(x.is_integer() and 1800 < x < 2200 for column in columns for x in column)
    close = all(abs(b - a) <= 25 for a, b in zip(values, values[1:]))
    return 1900 <= min(values) <= max(values) <= 2100 and close and not dated


def _distance(value: float, column: list[float]) -> float:
    """How far outside the column's range a value lies, in widths of that range."""
    low, high = min(column), max(column)
    return max(low - value, value - high, 0.0) / (high - low or abs(high) or 1.0)


def _value(cell: str) -> float:
    return next(value for mark in ".," if (value := number(cell, mark)) is not None)

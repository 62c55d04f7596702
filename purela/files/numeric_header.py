"""A first row of numbers may still be a header: of years, wavelengths, or pandas' 0, 1, 2."""

from __future__ import annotations

from collections.abc import Sequence

from purela.core.errors import PurelaError
from purela.tables.cells import is_number, is_word, number
from purela.tables.sheet import names_rows


def is_header(row: Sequence[str], others: Sequence[Sequence[str]], line: int) -> bool:
    """Where it could be either, the user is asked."""
    columns = [j for j, cell in enumerate(row) if is_number(cell)]
    values = [_value(row[j]) for j in columns]
    below = [[other[j] for other in others if is_number(other[j])] for j in columns]
    gaps = [b - a for a, b in zip(values, values[1:])]
    ordered = bool(gaps) and all(below) and (min(gaps) > 0 or max(gaps) < 0)
    whole = all(row[j].strip().isdecimal() for j in columns)
    counting = ordered and whole and values[0] <= 1 and set(gaps) == {1}
    years = ordered and whole and _are_years(values, below)
    remote = ordered and len(gaps) > 1 and all(map(_is_remote, values, below))
    if _heads_row_names(row[0], [other[0].strip() for other in others], counting or years):
        return True
    titled = any(map(is_word, row))
    if titled and (years or (remote and max(gaps) - min(gaps) <= 0.1 * abs(gaps[0]))):
        return True
    # Whole numbers in order look like names above decimals, or if they count many columns.
    decimals = 2 * sum("." in c or "," in c for column in below for c in column) > sum(
        map(len, below)
    )
    unlike = ordered and whole and decimals and (len(gaps) > 1 or (counting and values[0] == 0))
    if (
        years
        or remote
        or unlike
        or (counting and len(gaps) > 1 and (titled or values[0] == 0 < values[-1] - 2))
    ):
        raise PurelaError("header", line=line)
    return False


def _heads_row_names(corner: str, firsts: list[str], named_by_numbers: bool) -> bool:
    """Whether the first cell, which may be empty, heads a column of row names."""
    if not names_rows(corner) or not all(is_word(cell) or cell.isdecimal() for cell in firsts):
        return False
    plainly = named_by_numbers or firsts[0] in ("0", "1") or is_word(firsts[0])
    return bool(corner.strip()) or (plainly and len(set(firsts)) == len(firsts))


def _are_years(values: list[float], below: list[list[str]]) -> bool:
    """Years, above columns that do not hold years."""
    others = [_value(cell) for column in below for cell in column]
    dated = all(x.is_integer() and 1800 < x < 2200 for x in others)
    return 1900 <= min(values) <= max(values) <= 2100 and not dated


def _is_remote(value: float, column: list[str]) -> bool:
    others = list(map(_value, column))
    return len(others) > 2 and abs(value - others[0]) > 3 * (max(others) - min(others))


def _value(cell: str) -> float:
    return next(value for mark in ".," if (value := number(cell, mark)) is not None)

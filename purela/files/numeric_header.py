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
    if cornered and ("ordered" in signs or len(columns) < 2):
        return True
    if titled and ("years" in signs or {"remote", "even"} <= signs):
        return True
    if (
        cornered
        or signs & {"years", "remote", "whole", "from 0"}
        or (titled and "counting" in signs and len(columns) > 2)
    ):
        raise PurelaError("header", line=line)
    return False


def _signs(cells: list[str], below: list[list[str]]) -> set[str]:
    """The ways in which these numbers look like the names of the columns below them."""
    values = list(map(_value, cells))
    gaps = [b - a for a, b in zip(values, values[1:])]
    if not (gaps and all(below) and (min(gaps) > 0 or max(gaps) < 0)):
        return set()
    whole = all(cell.strip().isdecimal() for cell in cells)
    counting = whole and values[0] <= 1 and set(gaps) == {1}
    marked = ["." in cell or "," in cell for column in below for cell in column]
    above_decimals = 2 * sum(marked) > len(marked)
    signs = {
        "ordered": True,
        "even": max(gaps) - min(gaps) <= 0.1 * abs(gaps[0]),
        "counting": counting,
        "from 0": counting and values[0] == 0 and (above_decimals or len(values) > 3),
        "whole": whole and above_decimals and len(values) > 2,
        "years": whole and _are_years(values, below),
        "remote": len(values) > 2 and all(map(_is_remote, values, below)),
    }
    return {sign for sign, seen in signs.items() if seen}


def _heads_row_names(corner: str, firsts: list[str], signs: set[str]) -> bool:
    """Whether the first cell, which may be empty, heads a column of row names."""
    names = all(is_word(cell) or cell.isdecimal() for cell in firsts)
    if not names or not names_rows(corner) or len({corner.strip(), *firsts}) <= len(firsts):
        return False
    counted = firsts[0] in ("0", "1") or bool(signs & {"counting", "years"})
    return bool(corner.strip()) or is_word(firsts[0]) or counted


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

"""Columns of numbers that only name the rows: those whose header and numbers both say so."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator, Sequence
from itertools import count, filterfalse, islice
from math import isfinite
from operator import eq, sub

from purela.tables.column import Column

_IDS = r"(?i:id[ ._-].+|.+[ ._-]id|row[ ._]?names?|unnamed: ?0[.\d]*)|__index.*|.*[a-z]I[Dd]"
_CODES = (  # before the variables. After them, a sample may be a sample's size.
    r"(?i:|ids?|\.\.\.1|identifi(?:er|cador)|row|fila|#|sample|muestra|subject|sujeto|c[oó]digo"
    rf"|code|name|nombre|(?:row|sample|case)[ ._]?(?:no\.?|num|number)|no\.|n[°º]|nro?\.?)|{_IDS}"
)
_COUNTERS = (  # and measurements too, such as a price index and the gas NO
    r"(?i:index|idx|[ií]ndice|no|num\.?|number|n[uú]mero|obs\.?|observation"
    rf"|observaci[oó]n|case|caso|point|punto|.+ no\.|n[°º] .+)|{_CODES}"
)
_OF_R_AND_PANDAS = ("", "rownames", "Unnamed: 0")  # whose names for rows need not be whole


def heads_names(header: str | None) -> bool:
    """Whether a column with this header might name the rows."""
    return header is not None and bool(re.fullmatch(_COUNTERS, header))


def identifiers(columns: Sequence[Column], totals: Container[int]) -> Iterator[Column]:
    words, headers = _CODES, {column.header for column in columns}
    for column in (column for column in columns if column.numbers):
        header = column.header or ""
        is_diameter = "ID" in header and header.replace("ID", "OD") in headers
        if heads_names(column.header) and (header or column is columns[0]) and not is_diameter:
            xs = list(_numbers(column, totals))
            are_whole = all(map(float.is_integer, xs))
            steps = set(map(sub, xs[1:], xs))  # with gaps, it must stand first, before two others
            is_placed = column is columns[0] and len(columns) > 2
            rise = are_whole and (steps == {1} or (is_placed and min(steps, default=0) == 1))
            differ = len(set(xs)) == len(xs) and (are_whole or header in _OF_R_AND_PANDAS)
            if rise or (differ and re.fullmatch(words, header)):
                yield column
                continue
        words = _IDS if column.is_numeric else words


def counting(column: Column, totals: Container[int], anywhere: bool = False) -> range:
    """Its numbers, if they count three rows or more from 0 or 1, or else from `anywhere`."""
    start = next(_numbers(column, totals), -1.0)
    if (
        column.unit
        or not (start in (0, 1) or (anywhere and start.is_integer()))
        or not all(map(eq, _numbers(column, totals), count(start)))
    ):
        return range(0)
    numbers = range(int(start), int(max(_numbers(column, totals))) + 1)
    return numbers if len(numbers) > 2 else range(0)


def _numbers(column: Column, totals: Container[int]) -> Iterator[float]:
    """Without those of any last rows of totals, which may have summed it up with the rest."""
    values = column.read().values
    rows = filterfalse(totals.__contains__, reversed(range(len(values))))
    return filter(isfinite, islice(values, next(rows, len(values)) + 1))

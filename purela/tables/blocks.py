"""Blocks of columns that blank ones part. Those that span other rows are other tables."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import compress, count, groupby

from purela.tables.column import Column


def runs_of(filled: Iterable[object]) -> list[list[int]]:
    """
    >>> runs_of([1, 1, 0, 1])
    [[0, 1], [3]]
    """
    runs = groupby(enumerate(filled), key=lambda each: bool(each[1]))
    return [[j for j, _ in run] for is_filled, run in runs if is_filled]


def tables_in(columns: Sequence[Column]) -> dict[range, list[Column]]:
    """The columns of each, by the rows that it spans. There are none unless there are several."""
    tables: dict[range, list[Column]] = {}
    runs = runs_of(column.header or column.filled for column in columns)
    blocks = [columns[run[0] : run[-1] + 1] for run in runs]
    blocks = [block for block in blocks if any(column.numbers for column in block)]
    for block in blocks if len(blocks) > 1 else ():
        rows = list(compress(count(), map(any, zip(*(column.text() for column in block)))))
        tables.setdefault(range(rows[0], rows[-1] + 1), []).extend(block)
    return tables if len(tables) > 1 else {}

"""A symmetric matrix of which only one triangle is given, as books and papers print them.

>>> mirrored([[1], [0.5, 2]]) == mirrored([[1, 0.5], [None, 2]]) == [[1, 0.5], [0.5, 2]]
True
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any


def mirrored(rows: Sequence[Sequence[Any]]) -> Sequence[Sequence[Any]]:
    """The whole matrix, if the rows are a triangle with its diagonal. Otherwise, the same rows."""
    n, filled = len(rows), [[a for a in row if not _is_blank(a)] for row in rows]
    lengths, places = list(map(len, filled)), range(len(rows))
    lower = all(list(row[: i + 1]) == filled[i] for i, row in enumerate(rows))
    upper = all(
        list(row[i - n :]) == filled[i] and len(row) in (n, n - i) for i, row in enumerate(rows)
    )
    if lower and lengths == list(range(1, n + 1)):
        return [[filled[max(i, j)][min(i, j)] for j in places] for i in places]
    if upper and lengths == list(range(n, 0, -1)):
        return [[filled[min(i, j)][abs(i - j)] for j in places] for i in places]
    return rows


def _is_blank(cell: Any) -> bool:
    return cell is None or cell != cell or (isinstance(cell, str) and not cell.strip(" -—–."))

"""What a caller hands in, as a Table. A plain matrix has no need of the reader."""

from __future__ import annotations

from typing import Any

from purela.core.matrix import Matrix
from purela.tables.table import Table, default_names, require_room


def table_of(data: Any, others: str = "", /, **choice: Any) -> Table:
    if isinstance(data, Table) and not choice:
        return data
    if is_plain(data) and not choice:
        require_room(data)
        n, m = (A := Matrix(data)).shape
        values, numbers = tuple(zip(*A)), range(1, n + 1)
        names = tuple(getattr(data, "column_names", default_names(m)))  # an earlier result has them
        return Table(columns=names, values=values, positions=range(m), numbers=numbers)
    from purela.tables.adapters import chosen
    from purela.tables.choice import choose

    return choose(*chosen(data, others, **choice))


def is_plain(data: Any) -> bool:
    return isinstance(data, (list, tuple))

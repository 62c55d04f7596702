"""What a caller hands in, as a Table. A plain matrix has no need of the reader."""

from __future__ import annotations

from typing import Any

from purela.arithmetic.kinds import EPSILON
from purela.core.kernels import largest
from purela.core.matrix import Matrix
from purela.core.vector import Vector
from purela.support.conversion import is_small
from purela.tables.table import Table, default_names, require_room


def table_of(data: Any, others: str = "", /, **choice: Any) -> Table:
    if isinstance(data, Table) and not choice:
        return data
    if is_plain(data) and not choice:
        require_room(data)
        n, m = (A := Matrix(data)).shape
        values, numbers = tuple(zip(*A.floats())), range(1, n + 1)
        names = tuple(getattr(data, "column_names", default_names(m)))  # an earlier result has them
        given = A if is_small(n, m) else None
        return Table(columns=names, values=values, positions=range(m), numbers=numbers, given=given)
    from purela.tables.adapters import chosen
    from purela.tables.choice import choose

    return made_from(choose(*chosen(data, others, **choice)), data)


def is_plain(data: Any) -> bool:
    return isinstance(data, (list, tuple))


def exact_rows(table: Table, most_rows: int, most_columns: int) -> Matrix | None:
    """The table in exact numbers, if it is this small and stands for them."""
    if len(table) > most_rows or len(table.columns) > most_columns or table.epsilon != EPSILON:
        return None
    if table.given:
        return table.given if table.given.is_exact else None
    A = Matrix(zip(*table.values))  # past 2⁵³, reading them as floats may have cost whole numbers
    return A if A.is_exact and largest(map(largest, table.values)) < 2**53 else None


def made_from(table: Table, source: Any) -> Table:
    """A table whose numbers came in floats stays in floats, however neat they look."""
    in_floats = isinstance(source, (Vector, Matrix)) and not source.is_exact
    return table.replaced(given=source) if in_floats else table

"""A matrix on the command line: it may be one triangle, or have a bar as in [A | b].

>>> typed_matrix("2; 0,5 1", symmetric=True)
Matrix([[2.0, 0.5], [0.5, 1.0]])
"""

from __future__ import annotations

from purela.core.matrix import Matrix
from purela.core.vector import Vector
from purela.errors import PurelaError
from purela.support.typed import numbers_in, rows_in, typed_cells
from purela.tables.marks import mark_named
from purela.tables.triangle import mirrored


def typed_matrix(
    text: str, decimal: str | None = None, column_of: int | None = None, symmetric: bool = False
) -> Matrix:
    """`column_of` says that a vector of so many entries is expected."""
    cells, mark = typed_cells(text, decimal and mark_named(decimal), column_of)
    return Matrix(map(Vector.of, numbers_in(mirrored(cells) if symmetric else cells, mark)))


def bar_in(text: str, width: int) -> int | None:
    """The column that a bar stands before in every row, as in [A | b]."""
    parts = [row.strip("| ").split("|") for row in rows_in(text)]
    if all(len(sides) == 1 for sides in parts):
        return None
    # Unless commas are needed to make up the width, they are decimal marks.
    spaced = len(" ".join(parts[0]).split()) == width
    after = {len(sides[-1].replace(",", "," if spaced else " ").split()) for sides in parts}
    if any(len(sides) != 2 for sides in parts) or len(after) > 1:
        raise PurelaError("typed_bar")
    return width - after.pop()

"""The tables about rows that a PCA's report and its lesson share."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from heapq import nlargest
from typing import Any

from purela.analysis.interpretation import row_contributions, row_cos2
from purela.analysis.pca import PCA
from purela.core.kernels import Floats, dots, norm
from purela.documents.blocks import Block, Grid
from purela.lessons.common.formatter import Formatter
from purela.lessons.common.opening import what_was_read
from purela.lessons.pca.tables import MOST_COMPONENTS, MOST_LINES, by_variable, names, side_by_side
from purela.tables.table import Table

MOST_UNUSUAL = 5


def scores(result: PCA, fmt: Formatter) -> Grid:
    """Of the first row and the last, or of all if they are few."""
    n = len(result.table)
    rows = list(range(n)) if n <= 6 else [0, n - 1]
    P = result.axes(side_by_side(result))
    return _scores_grid(result.table, rows, [dots(P, x) for x in result.X.rows(rows)], fmt)


def _scores_grid(table: Table, rows: Sequence[int], T: Sequence[Floats], fmt: Formatter) -> Grid:
    cells = [fmt.column(t) for t in T]
    heads = [fmt.say("common.row"), *names(range(len(T[0])))]
    return Grid(heads, [[table.row_name(i), *row] for i, row in zip(rows, cells)])


def weighty(result: PCA, plane: Sequence[int], fmt: Formatter, most: int = 2) -> Grid:
    """The rows that contribute most to these components."""
    T = list(zip(*result.scores_on(plane)))
    lengths, values = list(map(norm, T)), [result.eigenvalues[k] for k in plane]
    rows, lines = nlargest(most, range(len(T)), key=lengths.__getitem__), []
    for i, x in zip(rows, result.X.rows(rows)):
        shares = row_contributions(T[i], values, len(T)) + row_cos2(x, T[i])
        lines.append([result.table.row_name(i), *map(fmt.percent, shares)])
    heads = [f"{kind} {name}" for kind in ("ctr", "cos²") for name in names(plane)]
    return Grid([fmt.say("common.row"), *heads], lines)


def unusual(result: PCA, fmt: Formatter) -> Iterator[Block]:
    T2, Q, T2_limit, Q_limit, rows = result.unusual
    if T2_limit is None:
        yield fmt.p("pca.unusual_undefined")
        return
    limits = fmt.say("pca.t2_limit", limit=f"{T2_limit:.4g}", k=result.kept)
    if Q_limit is not None:
        limits += fmt.say("pca.residual_limit", limit=f"{Q_limit:.4g}")
    yield fmt.p("pca.unusual", n=len(rows), limits=limits)
    if rows:
        lines = [[result.table.row_name(i), *fmt.each([T2[i], Q[i]])] for i in rows[:MOST_UNUSUAL]]
        heads, width = fmt.say("pca.unusual_heads").split(";"), 2 if Q_limit is None else 3
        yield Grid(heads[:width], [line[:width] for line in lines])
    if len(rows) > MOST_UNUSUAL:
        yield fmt.p("common.some_rows", shown=MOST_UNUSUAL, n=len(rows))


def rebuilt(result: PCA, fmt: Formatter) -> Iterator[Block]:
    """The first row, as it is and as the kept components give it back."""
    row = next(iter(result.table))
    back = result.inverse_transform(dots(result.axes(range(result.kept)), result.X.rows([0])[0]))
    cells = [fmt.column([a, b, a - b]) for a, b in zip(row[:MOST_LINES], back)]
    yield fmt.p("pca.rebuilt", name=result.table.row_name(0), k=result.kept)
    yield from by_variable(result, fmt.say("pca.rebuilt_heads").split(";"), list(zip(*cells)), fmt)


def projected(result: PCA, new_rows: Any, fmt: Formatter) -> Iterator[Block]:
    from purela.tables.adapters import like

    table = new_rows if isinstance(new_rows, Table) else like(result.table, new_rows)
    rows = range(min(len(table), MOST_LINES))
    first = like(result.table, table).take(rows)
    T = result.keeping(min(result.kept, MOST_COMPONENTS)).transform(first.tolist())
    yield what_was_read(table, fmt, "pca.read_new")
    yield _scores_grid(table, rows, T, fmt)
    if len(rows) < len(table):
        yield fmt.p("common.some_rows", shown=len(rows), n=len(table))

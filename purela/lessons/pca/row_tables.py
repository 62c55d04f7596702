"""The tables about rows that a PCA's report and its lesson share."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from heapq import nlargest
from math import hypot
from typing import Any

from purela.analysis.interpretation import joint_contribution, row_contributions, row_cos2
from purela.analysis.pca import PCA
from purela.core.kernels import Floats, dots
from purela.documents.blocks import Block, Grid, Paragraph
from purela.lessons.common.formatter import Formatter
from purela.lessons.common.opening import what_was_read
from purela.lessons.pca.tables import MOST_COMPONENTS, MOST_LINES, by_variable, side_by_side
from purela.tables.named import component_names
from purela.tables.table import Table, taken

MOST_UNUSUAL = 5
MOST_ASKED = 50  # rows of scores


def scores(result: PCA, fmt: Formatter, full: bool = False) -> Iterator[Block]:
    """Of the first row and the last, or of all if they are few or are asked for."""
    n, which = len(result.table), side_by_side(result.kept)
    rows = list(range(n)) if n <= (MOST_ASKED if full else 6) else [0, n - 1]
    rows = sorted(_weightiest(result, which[:2], MOST_ASKED)) if full and len(rows) < n else rows
    P = result.axes(which)
    yield _scores_grid(result.table, rows, [dots(P, x) for x in result.X.rows(rows)], fmt)
    if full and len(rows) < n:
        yield fmt.p("pca.weightiest_rows", shown=len(rows), n=n)


def _weightiest(result: PCA, plane: Sequence[int], most: int) -> list[int]:
    lengths = list(map(hypot, *result.scores_on(plane)))
    return nlargest(most, range(len(lengths)), key=lengths.__getitem__)


def _scores_grid(table: Table, rows: Sequence[int], T: Sequence[Floats], fmt: Formatter) -> Grid:
    cells = [fmt.column(t) for t in T]
    heads = [fmt.say("common.row"), *component_names(range(len(T[0])))]
    return Grid(heads, [[table.row_name(i), *row] for i, row in zip(rows, cells)])


def weighty(result: PCA, plane: Sequence[int], fmt: Formatter) -> Grid:
    """The rows that contribute most to these components."""
    values, lines = [result.eigenvalues[k] for k in plane], []
    for name, x, t in _weighty_rows(result, plane, 5):
        shares = row_contributions(t, values, result.denominator) + row_cos2(x, t)
        lines.append([name, *map(fmt.percent, shares)])
    heads = [f"{kind} {name}" for kind in ("ctr", "cos²") for name in component_names(plane)]
    return Grid([fmt.say("common.row"), *heads], lines)


def weighty_in_words(result: PCA, plane: Sequence[int], fmt: Formatter) -> str:
    """The same, with the components taken together."""
    values = taken(result.eigenvalues, plane)
    rows = [
        f"{name} (ctr {fmt.percent(ctr, -1)}, cos² {fmt.percent(sum(row_cos2(x, t)), -1)})"
        for name, x, t in _weighty_rows(result, plane, 3)
        for ctr in [joint_contribution(t, values, result.denominator)]
    ]
    return fmt.say("pca.weighty", components=component_names(plane), rows=rows)


def _weighty_rows(
    result: PCA, plane: Sequence[int], most: int
) -> Iterator[tuple[str, Floats, Floats]]:
    rows, P = _weightiest(result, plane, most), result.axes(plane)
    return ((result.table.row_name(i), x, dots(P, x)) for i, x in zip(rows, result.X.rows(rows)))


def unusual(result: PCA, fmt: Formatter, opening: str = "") -> Iterator[Block]:
    T2, Q, T2_limit, Q_limit, rows = result.unusual
    if T2_limit is None:
        words = [fmt.say("pca.unusual_undefined"), fmt.say("pca.keep_fewer") * (result.rank > 1)]
    else:
        words = [fmt.say("pca.t2_limit", limit=f"{T2_limit:.4g}", k=min(result.kept, result.rank))]
        words += [fmt.say("pca.residual_limit", limit=f"{Q_limit:.4g}")] if Q_limit else []
        words.append(fmt.say("pca.unusual" if rows else "pca.none_unusual", n=len(rows)))
    yield Paragraph(" ".join([opening, *words]).strip())
    if rows:
        lines = [[result.table.row_name(i), *fmt.each([T2[i], Q[i]])] for i in rows[:MOST_UNUSUAL]]
        heads, width = fmt.say("pca.unusual_heads").split(";"), 2 if Q_limit is None else 3
        yield Grid(heads[:width], [line[:width] for line in lines])
    if len(rows) > MOST_UNUSUAL:
        yield fmt.p("pca.farthest_rows", shown=MOST_UNUSUAL, n=len(rows))


def rebuilt(result: PCA, fmt: Formatter) -> Iterator[Block]:
    """The first row, as it is and as the kept components give it back."""
    row, which = next(iter(result.table)), result.foremost(MOST_LINES)
    back = result.inverse_transform(dots(result.axes(range(result.kept)), result.X.rows([0])[0]))
    cells = [
        fmt.column(fmt.cleared([a, b, a - b], 2 * (abs(s.mean) + s.deviation + abs(a))))
        for a, b, s in taken(list(zip(row, back, result.X.scalings)), which)
    ]
    yield fmt.step("pca.rebuilt", name=result.table.row_name(0), k=result.kept)
    yield from by_variable(
        result, which, fmt.say("pca.rebuilt_heads").split(";"), list(zip(*cells)), fmt
    )


def projected(result: PCA, new_rows: Any, fmt: Formatter) -> Iterator[Block]:
    from purela.tables.adapters import like, lone_row

    table = (
        new_rows
        if isinstance(new_rows, Table)
        else like(result.table, lone_row(new_rows) or new_rows)
    )
    rows = range(min(len(table), MOST_LINES))
    first = like(result.table, table).take(rows)
    T = result.keeping(min(result.kept, MOST_COMPONENTS)).transform(first.tolist())
    yield what_was_read(table, fmt, "pca.read_new")
    yield _scores_grid(table, rows, T, fmt)
    if len(rows) < len(table):
        yield fmt.step("common.some_rows", shown=len(rows), n=len(table))

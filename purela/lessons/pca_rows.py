"""The tables about rows that a PCA's report and its lesson share."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from heapq import nlargest
from typing import Any

from purela.core.kernels import Floats, dots, norm
from purela.fit import meaning
from purela.fit.pca import PCA
from purela.lessons.intake import what_was_read
from purela.lessons.pca_tables import MOST_COMPONENTS, MOST_LINES, by_variable, names, side_by_side
from purela.lessons.voice import Voice
from purela.show.document import Block, Grid
from purela.tables.adapters import like
from purela.tables.table import Table

MOST_UNUSUAL = 5


def scores(result: PCA, voice: Voice) -> Grid:
    """Of the first row and the last, or of all if they are few."""
    n = len(result.table)
    rows = list(range(n)) if n <= 6 else [0, n - 1]
    P = result.axes(side_by_side(result))
    return _scores_grid(result.table, rows, [dots(P, x) for x in result.scaled_rows(rows)], voice)


def _scores_grid(table: Table, rows: Sequence[int], T: Sequence[Floats], voice: Voice) -> Grid:
    cells = [voice.column(t) for t in T]
    heads = [voice.say("report.row"), *names(range(len(T[0])))]
    return Grid(heads, [[table.row_name(i), *row] for i, row in zip(rows, cells)])


def weighty(result: PCA, plane: Sequence[int], voice: Voice, most: int = 2) -> Grid:
    """The rows that contribute most to these components."""
    T = list(zip(*result.scores_on(plane)))
    lengths = list(map(norm, T))
    rows, lines = nlargest(most, range(len(T)), key=lengths.__getitem__), []
    for i, x in zip(rows, result.scaled_rows(rows)):
        shares = meaning.row_contributions(result, T[i], plane) + meaning.row_cos2(x, T[i])
        lines.append([result.table.row_name(i), *map(voice.percent, shares)])
    heads = [f"{kind} {name}" for kind in ("ctr", "cos²") for name in names(plane)]
    return Grid([voice.say("report.row"), *heads], lines)


def unusual(result: PCA, voice: Voice) -> Iterator[Block]:
    T2, Q, T2_limit, Q_limit, rows = result.unusual
    if T2_limit is None:
        yield voice.p("report.unusual_undefined")
        return
    limits = voice.say("report.t2_limit", limit=f"{T2_limit:.4g}", k=result.kept)
    if Q_limit is not None:
        limits += voice.say("report.residual_limit", limit=f"{Q_limit:.4g}")
    yield voice.p("report.unusual", n=len(rows), limits=limits)
    if rows:
        lines = [
            [result.table.row_name(i), *voice.each([T2[i], Q[i]])] for i in rows[:MOST_UNUSUAL]
        ]
        heads, width = voice.say("report.unusual_heads").split(";"), 2 if Q_limit is None else 3
        yield Grid(heads[:width], [line[:width] for line in lines])
    if len(rows) > MOST_UNUSUAL:
        yield voice.p("report.some_rows", shown=MOST_UNUSUAL, n=len(rows))


def rebuilt(result: PCA, voice: Voice) -> Iterator[Block]:
    """The first row, as it is and as the kept components give it back."""
    row = next(iter(result.table))
    back = result.inverse_transform(
        dots(result.axes(range(result.kept)), next(result.scaled_rows([0])))
    )
    cells = [voice.column([a, b, a - b]) for a, b in zip(row[:MOST_LINES], back)]
    yield voice.p("report.rebuilt", name=result.table.row_name(0), k=result.kept)
    yield from by_variable(
        result, voice.say("report.rebuilt_heads").split(";"), list(zip(*cells)), voice
    )


def projected(result: PCA, new_rows: Any, voice: Voice) -> Iterator[Block]:
    table = new_rows if isinstance(new_rows, Table) else like(result.table, new_rows)
    rows = range(min(len(table), MOST_LINES))
    first = like(result.table, table).take(rows)
    T = result.keeping(min(result.kept, MOST_COMPONENTS)).transform(first.tolist())
    yield what_was_read(table, voice, "report.read_new")
    yield _scores_grid(table, rows, T, voice)
    if len(rows) < len(table):
        yield voice.p("report.some_rows", shown=len(rows), n=len(table))

"""The variables against one another."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import sqrt
from typing import Any

from purela.analysis.components import Components
from purela.analysis.pca import PCA
from purela.core.kernels import Floats, largest
from purela.errors import PurelaError
from purela.figures.figure import Figure
from purela.figures.marks import GREY, Arrow, Axis, Bars, Cells, Key, Line, Mark, Panel
from purela.figures.scales import padded
from purela.plot import rows
from purela.plot.chart import Chart, arc
from purela.plot.components import component_title
from purela.tables.table import Table

MOST_PAIRED = 5
MOST_CELLS = 24
BINS = 14


def pairs(result: PCA, **look: Any) -> Figure:
    """Every scaled variable against every other, with histograms on the diagonal.

    >>> from purela import example, pca
    >>> pairs(pca(example("iris"))).title
    'Pair plot of the variables, as analysed (X)'
    """
    chart = Chart("pairs", result, PCA, look)
    which = _foremost(result, MOST_PAIRED, chart)
    names = [result.columns[j] for j in which]
    return _pair_plot(result.table, result.scaled_columns(which), names, chart)


def _foremost(result: Components, most: int, chart: Chart) -> list[int]:
    if len(result.columns) > most:
        chart.note("some_variables", shown=most, n=len(result.columns))
    return result.foremost(most)


def score_pairs(result: PCA, **look: Any) -> Figure:
    """The same for the scores, which show no trend against one another.

    >>> from purela import example, pca
    >>> score_pairs(pca(example("iris"))).title
    'Pair plot of the scores'
    """
    chart = Chart("score_pairs", result, PCA, look)
    which = range(min(len(result.eigenvalues), MOST_PAIRED))
    if len(which) < len(result.eigenvalues):
        chart.note("first_components", shown=len(which), n=len(result.eigenvalues))
    titles = [component_title(result, k, chart) for k in which]
    return _pair_plot(result.table, result.scores_on(which), titles, chart)


def _pair_plot(
    table: Table, columns: Sequence[Floats], titles: Sequence[str], chart: Chart
) -> Figure:
    m = len(columns)
    chart.note("histograms")
    groups = rows.groups_of(table, columns, chart, min(1000, 4200 // max(1, m * (m - 1))))
    axes = [Axis(title, padded(column)) for title, column in zip(titles, columns)]
    panels = [
        Panel(x, y, _histogram(xs, groups) if i == j else rows.points(table, groups, xs, ys))
        for i, (y, ys) in enumerate(zip(axes, columns))
        for j, (x, xs) in enumerate(zip(axes, columns))
    ]
    return chart.figure(panels, across=m, height=max(6, 18 // m))


def _histogram(values: Floats, groups: list[rows.Group]) -> list[Bars]:
    """Stacked by group, and scaled to the panel's height."""
    low, high = padded(values)
    width = (high - low) / BINS
    counts = [Counter(int((values[i] - low) / width) for i in group.rows) for group in groups]
    unit = 0.92 * (high - low) / max(sum(counts, Counter[int]()).values())
    middles, tops, bars = [low + (k + 0.5) * width for k in range(BINS)], [low] * BINS, []
    for group, count in zip(groups, counts):
        bottoms, tops = tops, [top + unit * count[k] for k, top in enumerate(tops)]
        tips = [f"{group.name} n = {count[k]}".strip() for k in range(BINS)]
        bars.append(Bars(middles, bottoms, tops, width, group.colour, tips))
    return bars


def heat_map(result: Components, **look: Any) -> Figure:
    """The covariance matrix in colour.

    >>> from purela import example, pca
    >>> heat_map(pca(example("iris"))).title
    'Correlation matrix'
    """
    chart = Chart("heat_map", result, Components, look)
    which = _foremost(result, MOST_CELLS, chart)
    names, C = [result.columns[j] for j in which], result.covariance_of(which)
    top = largest(map(largest, C)) or 1.0
    x = Axis(ticks=list(enumerate(names)), named=True)
    y = Axis(ticks=[(-i, name) for i, name in enumerate(names)], named=True)
    chart.legend += shade_legend(top)
    unit = all(abs(variance - 1) < 1e-12 for variance in result.variances)
    title = chart.say("correlations") if unit or result.scaling == "standard" else ""
    return chart.figure([Panel(x, y, [cells_of(C, names, top)])], title)


def cells_of(A: Sequence[Floats], names: Sequence[str], top: float) -> Cells:
    form = ".2f" if 0.5 <= top < 100 else ".3g"
    texts = [[format(a if abs(a) > 1e-15 * top else 0.0, form) for a in row] for row in A]
    return Cells(
        shades=[[a / top for a in row] for row in A],
        texts=[
            [text.replace("-0.00", "0.00") if float(text) == 0 else text for text in row]
            for row in texts
        ],
        tips=[[f"{i}, {j}: {a + 0:.6g}" for j, a in zip(names, row)] for i, row in zip(names, A)],
    )


def shade_legend(top: float) -> list[Key]:
    return [Key(f"{shade * top:.3g}", "shade", shade=shade) for shade in (-1, -0.5, 0, 0.5, 1)]


def component_axes(result: Components, **look: Any) -> Figure:
    """The first two components as new axes over two variables that show the first one well.

    >>> from purela import example, pca
    >>> component_axes(pca(example("iris"))).title
    'The components as new axes'
    """
    chart = Chart("component_axes", result, Components, look)
    if len(result.columns) < 2:
        raise PurelaError("two_axes")
    which = range(min(2, len(result.eigenvalues)))
    reach = [2 * sqrt(result.eigenvalues[k]) * p for k, p in zip(which, result.axes(which))]
    marks: list[Mark] = []
    pair = along_first(result)
    chart.note("two_deviations")
    if len(result.columns) > 2:
        chart.note("shadows", n=len(result.columns))
    if isinstance(result, PCA):
        xs, ys = result.scaled_columns(pair)
        groups = rows.groups_of(result.table, [xs, ys], chart)
        marks += rows.points(result.table, groups, xs, ys)
    else:  # with no rows to draw, the ellipse that they would fill
        xs, ys = ([u * reach[0][j] + v * reach[1][j] for u, v in arc()] for j in pair)
        marks.append(Line(xs, ys, GREY))
        chart.note("cloud")
    marks += [
        Arrow(p[pair[0]], p[pair[1]], component_title(result, k, chart))
        for k, p in zip(which, reach)
    ]
    x, y = (Axis(result.columns[j]) for j in pair)
    return chart.figure([Panel(x, y, marks, equal=True)])


def along_first(result: Components) -> list[int]:
    """The two variables whose cloud has most variance along PC1, less what it has across it."""
    which, (p,) = result.foremost(8, [0]), result.axes([0])
    C = result.covariance_of(which)

    def excess(pair: tuple[int, int]) -> float:
        (i, j), a, b = pair, p[which[pair[0]]], p[which[pair[1]]]
        return (a * a - b * b) * (C[i][i] - C[j][j]) + 4 * a * b * C[i][j]

    return [which[k] for k in max(combinations(range(len(which)), 2), key=excess)]

"""Rows and variables in the plane of two components."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import fsum, log, sqrt
from typing import Any

from purela.analysis.choosing import plane_of
from purela.analysis.components import Components
from purela.analysis.interpretation import joint_contribution, row_cos2
from purela.analysis.pca import PCA
from purela.analysis.sampling import spread_over
from purela.core.kernels import Floats, dot, largest
from purela.errors import PurelaError
from purela.figures.figure import Figure
from purela.figures.marks import ASIDE, CENTRE, GREY, NEW, Axis, Key, Line, Mark, Panel, Points
from purela.plot import arrows, rows
from purela.plot.chart import Chart, arc
from purela.tables.table import Table

MOST_CENTRES = 20


def scores(
    result: PCA,
    axes: Sequence[int] = (1, 2),
    *,
    ellipses: bool = True,
    color: Any = None,
    new_rows: Any = None,
    **look: Any,
) -> Figure:
    """The rows, by group, with an ellipse about each group.

    `color` is "cos2", "contribution", or any column of the table.

    >>> from purela import example, pca
    >>> scores(pca(example("iris")), color="cos2").legend[0].text
    'cos²:'
    """
    chart = Chart("scores", result, PCA, look)
    plane = plane_of(axes, len(result.eigenvalues))
    xs, ys = result.scores_on(plane)
    groups = rows.groups_of(table := _coloured(result, plane, color, chart), [xs, ys], chart)
    marks: list[Mark] = [
        _ellipse(xs, ys, g.rows, g.colour)
        for g in groups
        if ellipses and g.name and len(g.rows) > 3
    ]
    if marks:
        chart.note("ellipses")
    marks += rows.points(table, groups, xs, ys, rows.named_rows(table))
    marks += _apart(result, plane, new_rows, chart)
    return chart.figure([_panel(result, plane, marks, chart)])


def biplot(
    result: PCA,
    axes: Sequence[int] = (1, 2),
    *,
    color: Any = None,
    new_rows: Any = None,
    **look: Any,
) -> Figure:
    """The rows, and each variable as an arrow of its loadings times √λ.

    >>> from purela import example, pca
    >>> biplot(pca(example("iris"))).title
    'Biplot: scores and variables'
    """
    chart = Chart("biplot", result, PCA, look)
    plane = plane_of(axes, len(result.eigenvalues))
    xs, ys = result.scores_on(plane)
    us, vs = (p * sqrt(result.eigenvalues[k]) for k, p in zip(plane, result.axes(plane)))
    # One factor for all the arrows, so that their angles and their relative lengths stay true.
    reach = [largest(t) / largest(p) for t, p in ((xs, us), (ys, vs)) if any(p)]
    stretch = float(f"{0.8 * min(reach, default=1.0):.2g}") or 1.0
    chart.note("arrows", factor=stretch)
    groups = rows.groups_of(table := _coloured(result, plane, color, chart), [xs, ys], chart)
    marks: list[Mark] = [*rows.points(table, groups, xs, ys, rows.named_rows(table))]
    marks += _apart(result, plane, new_rows, chart)
    marks += arrows.active(result.columns, us, vs, stretch, chart)
    # A supplementary variable is drawn as if it had the active ones' average variance.
    deviation = sqrt(fsum(result.variances) / sum(map(bool, result.variances)))
    marks += arrows.supplementary(result, plane, stretch * deviation, chart)
    return chart.figure([_panel(result, plane, marks, chart)], height=16)


def correlation_circle(
    result: Components, axes: Sequence[int] = (1, 2), *, color: Any = None, **look: Any
) -> Figure:
    """Each variable's correlations with two components, inside the unit circle.

    `color` is "cos2" or "contribution".

    >>> from purela import example, pca
    >>> correlation_circle(pca(example("iris"))).title
    'Correlation circle'
    """
    chart = Chart("correlation_circle", result, Components, look)
    plane = plane_of(axes, len(result.eigenvalues))
    us, vs = result.correlations_with(plane)
    chart.note("near_circle")
    xs, ys = zip(*arc())
    colours = arrows.colours(result, plane, color, chart)
    marks: list[Mark] = [
        Line(xs, ys, GREY),
        *arrows.active(result.columns, us, vs, 1, chart, colours),
    ]
    marks += arrows.supplementary(result, plane, 1.0, chart)
    return chart.figure([_panel(result, plane, marks, chart)], height=21)


def component_title(result: Components, k: int, chart: Chart) -> str:
    return chart.say("component", k=k + 1, share=result.explained[k])


def _panel(result: Components, plane: list[int], marks: Sequence[Mark], chart: Chart) -> Panel:
    x, y = (Axis(component_title(result, k, chart)) for k in plane)
    return Panel(x, y, marks, equal=True)


def _coloured(result: PCA, plane: list[int], color: Any, chart: Chart) -> Table:
    """The table, with what is to colour its rows as their label."""
    if color is None:
        return result.table
    table, T = result.table, zip(*result.scores_on(plane))
    if not isinstance(color, (str, int)):
        raise PurelaError("color")
    if color == "cos2":
        name, values = "cos²", [sum(row_cos2(x, t)) for x, t in zip(result.X, T)]
    elif color == "contribution":
        variances = [result.eigenvalues[k] for k in plane]
        values = [100 * joint_contribution(t, variances, result.denominator) for t in T]
        name = chart.say("contribution")
    else:
        name, cells = table.column(color)
        if isinstance(cells[0], str):
            return table.replaced(label=name, groups=cells, gradient=None)
        values = list(cells)
    return table.replaced(label=name, gradient=values)


def _apart(result: PCA, plane: list[int], new_rows: Any, chart: Chart) -> Iterator[Points]:
    """What took no part in the fit: the centres of categories, and rows."""
    if not (new_rows is not None or result.table.aside or result.table.supplementary[1]):
        return
    from purela.analysis.placing import rows_on
    from purela.tables.adapters import like, lone_row

    extra = result.supplementary_on(plane)
    names = [name for category in extra.categories.values() for name in category.levels]
    centres = {
        f"{column} = {name}" if names.count(name) > 1 or name.isdecimal() else name: level.scores
        for column, category in extra.categories.items()
        if len(category.levels) <= MOST_CENTRES
        for name, level in category.levels.items()
    }
    sets = {
        CENTRE: ("centres", centres),
        ASIDE: ("aside", {name: row.scores for name, row in extra.rows.items()}),
    }
    if new_rows is not None:
        new = like(result.table, lone_row(new_rows) or new_rows)
        if len(new) > rows.MOST_POINTS:
            chart.note("some_new", shown=rows.MOST_POINTS, n=len(new))
        new = new.take(spread_over(len(new), rows.MOST_POINTS))
        sets[NEW] = "new", {k: row.scores for k, row in rows_on(new, result.parts, plane).items()}
    for group, (key, places) in sets.items():
        if places:
            chart.legend.append(Key(chart.say(key), group=group))
            tips = [f"{name}: {x:.7g}, {y:.7g}" for name, (x, y) in places.items()]
            xs, ys = zip(*places.values())
            yield Points(xs, ys, group, tips, list(places) if len(places) <= 30 else ())


def _ellipse(xs: Floats, ys: Floats, members: Sequence[int], group: int) -> Line:
    """Where 95% of a normal group would lie: a circle, stretched by its covariance's Cholesky L."""
    n = len(members)
    x_mean, y_mean = (fsum(values[i] for i in members) / n for values in (xs, ys))
    dx, dy = [xs[i] - x_mean for i in members], [ys[i] - y_mean for i in members]
    l_11 = sqrt(dot(dx, dx))
    l_21 = dot(dx, dy) / l_11 if l_11 else 0.0
    l_22 = sqrt(max(dot(dy, dy) - l_21 * l_21, 0.0))  # a group on a line gets a flat ellipse
    radius = sqrt(-2 * log(0.05) / (n - 1))
    outline = arc(pieces=72)
    return Line(
        [x_mean + radius * l_11 * u for u, _ in outline],
        [y_mean + radius * (l_21 * u + l_22 * v) for u, v in outline],
        group,
        "region",
    )

"""Rows and variables in the plane of two components."""

from __future__ import annotations

from collections.abc import Sequence
from math import atan2, cos, fsum, hypot, log, radians, sqrt

from purela.analysis.choosing import plane_of
from purela.analysis.components import Components
from purela.analysis.pca import PCA
from purela.core.kernels import Floats, dot, largest
from purela.figures.figure import Figure
from purela.figures.marks import GREY, Arrow, Axis, Line, Mark, Panel
from purela.plot import rows
from purela.plot.chart import Chart, arc

MOST_ARROWS = 15


def scores(
    result: PCA, axes: Sequence[int] = (1, 2), *, ellipses: bool = True, lang: str = "en"
) -> Figure:
    """The rows, by group, with an ellipse about each group.

    >>> from purela import example, pca
    >>> scores(pca(example("iris"))).title
    'Scores'
    """
    chart = Chart("scores", result, PCA, lang)
    plane, table = plane_of(axes, len(result.eigenvalues)), result.table
    xs, ys = result.scores_on(plane)
    groups = rows.groups_of(table, [xs, ys], chart)
    marks: list[Mark] = []
    if ellipses and table.groups:
        marks += [_ellipse(xs, ys, g.rows, k) for k, g in enumerate(groups) if len(g.rows) > 3]
    if marks:
        chart.note("ellipses")
    marks += rows.points(table, groups, xs, ys, rows.named_rows(table))
    return chart.figure([_panel(result, plane, marks, chart)], legend=rows.legend(groups))


def biplot(result: PCA, axes: Sequence[int] = (1, 2), *, lang: str = "en") -> Figure:
    """The rows, and each variable as an arrow of its loadings times √λ.

    >>> from purela import example, pca
    >>> biplot(pca(example("iris"))).title
    'Biplot: scores and variables'
    """
    chart = Chart("biplot", result, PCA, lang)
    plane, table = plane_of(axes, len(result.eigenvalues)), result.table
    xs, ys = result.scores_on(plane)
    us, vs = (p * sqrt(result.eigenvalues[k]) for k, p in zip(plane, result.axes(plane)))
    # One factor for all the arrows, so that their angles and their relative lengths stay true.
    reach = [largest(t) / largest(p) for t, p in ((xs, us), (ys, vs)) if any(p)]
    stretch = float(f"{0.8 * min(reach, default=1.0):.2g}") or 1.0
    chart.note("arrows", factor=stretch)
    groups = rows.groups_of(table, [xs, ys], chart)
    marks: list[Mark] = [*rows.points(table, groups, xs, ys, rows.named_rows(table))]
    marks += _arrows(result, us, vs, stretch, chart)
    return chart.figure(
        [_panel(result, plane, marks, chart)], legend=rows.legend(groups), height=17
    )


def correlation_circle(
    result: Components, axes: Sequence[int] = (1, 2), *, lang: str = "en"
) -> Figure:
    """Each variable's correlations with two components, inside the unit circle.

    >>> from purela import example, pca
    >>> correlation_circle(pca(example("iris"))).title
    'Correlation circle'
    """
    chart = Chart("correlation_circle", result, Components, lang)
    plane = plane_of(axes, len(result.eigenvalues))
    us, vs = result.correlations_with(plane)
    chart.note("near_circle")
    xs, ys = zip(*arc())
    marks: list[Mark] = [Line(xs, ys, GREY), *_arrows(result, us, vs, 1.0, chart)]
    return chart.figure([_panel(result, plane, marks, chart)], height=21)


def component_title(result: Components, k: int, chart: Chart) -> str:
    return chart.say("component", k=k + 1, share=result.explained[k])


def _panel(result: Components, plane: list[int], marks: Sequence[Mark], chart: Chart) -> Panel:
    x, y = (Axis(component_title(result, k, chart)) for k in plane)
    return Panel(x, y, marks, equal=True)


def _arrows(
    result: Components, us: Floats, vs: Floats, stretch: float, chart: Chart
) -> list[Arrow]:
    order = sorted(range(len(us)), key=lambda j: -hypot(us[j], vs[j]))
    if len(order) > MOST_ARROWS:
        order = _fanned(order, us, vs)
        chart.note("longest_arrows", shown=len(order), n=len(us))
    return [
        Arrow(stretch * us[j], stretch * vs[j], name, f"{name}: {us[j]:.4g}, {vs[j]:.4g}")
        for j in sorted(order)
        for name in [result.columns[j]]
    ]


def _fanned(order: list[int], us: Floats, vs: Floats) -> list[int]:
    """The first few arrows, passing over those that would lie along an earlier one."""
    angles: dict[int, float] = {}
    for j in order:
        angle = atan2(vs[j], us[j])
        if len(angles) < MOST_ARROWS and all(
            cos(angle - a) < cos(radians(10)) for a in angles.values()
        ):
            angles[j] = angle
    return list(angles)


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
    )

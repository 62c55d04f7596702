"""The figures of a circle fit."""

from __future__ import annotations

from collections.abc import Sequence
from math import cos, floor, log10, radians, sin
from typing import TYPE_CHECKING, Any, cast

from purela.analysis.circle import SHORT_ARC, CircleFit
from purela.analysis.circles import Circles
from purela.arithmetic.kinds import EPSILON
from purela.core.kernels import Floats, largest
from purela.errors import PurelaError
from purela.figures.figure import Figure
from purela.figures.marks import GREY, INK, Axis, Key, Line, Mark, Panel, Points, Rule
from purela.plot import rows
from purela.plot.chart import Chart, arc

if TYPE_CHECKING:
    from purela.analysis.regression import Regression

MOST_NAMED = 12  # outliers


def circle(fit: CircleFit | Circles, **look: Any) -> Figure:
    """The points and their circle, on equal axes.

    >>> from purela import example, fit_circle
    >>> circle(fit_circle(example("circle"))).title
    'The points and their circle'
    """
    if isinstance(fit, Circles):
        return _circles(fit, Chart("circle", fit, Circles, look))
    chart = Chart("circle", fit, CircleFit, look)
    xs, ys = fit.coordinates[:2]
    marks = _points(fit, xs, ys, chart)
    chart.legend.append(Key(chart.say("fitted", r=fit.radius), "solid", INK))
    lines: list[Mark] = [_outline(fit)]
    if fit.arc < SHORT_ARC:
        chart.note("arc_only")
    else:
        a, b = fit.flat.center
        tip = ", ".join(f"{x:.10g}" for x in fit.center)
        lines.append(Points([a], [b], INK, [tip], [chart.say("center")]))
    if (robust := fit.robust) and robust is not fit and not fit.plane:
        lines.append(_outline(robust)._replace(style="dashed"))
        chart.legend.append(Key(chart.say("without", r=robust.radius), "dashed", INK))
    if fit.plane:
        chart.note("own_plane")
    x, y = map(Axis, "uv" if fit.plane else fit.table.columns)
    return chart.figure([Panel(x, y, [*lines, *marks], equal=True)], height=19)


def _circles(fit: Circles, chart: Chart) -> Figure:
    if len(fit.table.columns) > 2:  # in space, they need not share a plane
        _single(fit)
    table, (xs, ys) = fit.table.replaced(gradient=None), fit.table.values
    groups = rows.groups_of(table, [xs, ys], chart)
    marks: list[Mark] = [*map(_outline, fit.groups.values()), *rows.points(table, groups, xs, ys)]
    x, y = map(Axis, table.columns)
    panel, title = Panel(x, y, marks, equal=True), chart.say("circles")
    return chart.figure([panel], title=title, height=19)


def _single(fit: object) -> object:
    if isinstance(fit, Circles):
        raise PurelaError("several_circles", names=list(fit.groups))
    return fit


def _outline(fit: CircleFit) -> Line:
    """The whole circle, unless that would leave the points a speck."""
    (a, b), r, (start, end) = fit.flat.center, fit.radius, _span(fit)
    turn = (
        arc(radians(start - fit.arc / 8), radians(end + fit.arc / 8))
        if fit.arc < SHORT_ARC
        else arc()
    )
    return Line([a + r * x for x, _ in turn], [b + r * y for _, y in turn])


def residuals(fit: CircleFit | Regression, **look: Any) -> Figure:
    """Each point's distance from the circle, by its angle; or the residuals of a regression.

    >>> from purela import example, fit_circle
    >>> residuals(fit_circle(example("circle"))).title
    'Radial residuals by angle'
    """
    if getattr(fit, "maker", "") == "regress":
        from purela.plot.regression import residuals_of

        return residuals_of(cast("Regression", fit), look)
    fit = cast(CircleFit, fit)
    chart = Chart("residuals", _single(fit), CircleFit, look)
    x, angles = Axis(chart.say("angle")), list(fit.angles)
    if fit.arc > 270:
        x = x._replace(limits=(-8, 368), ticks=[(k, str(k)) for k in range(0, 361, 45)])
    elif (span := _span(fit))[0] < 0:
        angles = [angle - 360 if angle > span[1] else angle for angle in angles]
    marks = _points(fit, angles, fit.residuals, chart)
    chart.legend.append(Key(chart.say("on_circle"), "dashed", INK))
    panel = Panel(x, Axis(chart.say("residual")), [Rule(0.0), *marks])
    return chart.figure([panel], height=9)


def polar(fit: CircleFit, **look: Any) -> Figure:
    """The points about the centre, with their deviations magnified, as a roundness gauge draws.

    >>> from purela import example, fit_circle
    >>> polar(fit_circle(example("circle"))).title
    'Polar plot of the deviations'
    """
    chart = Chart("polar", _single(fit), CircleFit, look)
    r, top = fit.radius, largest(fit.residuals)
    is_exact = top <= 64 * EPSILON * (r + largest(fit.center))
    room = 1.0 if is_exact else max(0.4 * r / top, 1.0)  # the largest takes 40% of the radius
    power = 10 ** floor(log10(room))
    factor = max(step * power for step in (1, 2, 5) if step * power <= room)
    reach = [1 + factor * e / r for e in fit.residuals]
    xs, ys = ([d * f(radians(t)) for d, t in zip(reach, fit.angles)] for f in (cos, sin))
    marks = _points(fit, xs, ys, chart)
    low, high = min(fit.flat.residuals), max(fit.flat.residuals)
    rings = [_ring(1.0), *(_ring(1 + factor * e / r, GREY, "dashed") for e in (low, high))]
    chart.legend += [
        Key(chart.say("fitted", r=r), "solid", INK),
        Key(chart.say("extremes", low=low, high=high), "dashed", GREY),
    ]
    chart.note("magnified", factor=factor)
    panel = Panel(Axis(ticks=[]), Axis(ticks=[]), [*rings, *marks], equal=True)
    return chart.figure([panel], height=21)


def _ring(radius: float, group: int = INK, style: str = "solid") -> Line:
    return Line([radius * x for x, _ in arc()], [radius * y for _, y in arc()], group, style)


def _points(fit: CircleFit, xs: Floats, ys: Floats, chart: Chart) -> list[Mark]:
    """The points by group. Outliers are a group of their own, and the farthest are named."""
    table, far = fit.table, set(fit.far_points)
    names: Sequence[str] = table.groups or [chart.say("points")] * len(table)
    if far:
        names = [chart.say("outliers") if i in far else name for i, name in enumerate(names)]
    table, last = (
        table.replaced(groups=names, gradient=None),
        chart.say("outliers") if far else None,
    )
    groups = rows.groups_of(table, [xs, ys, fit.residuals], chart, last=last)
    return [*rows.points(table, groups, xs, ys, fit.far_points[:MOST_NAMED])]


def _span(fit: CircleFit) -> tuple[float, float]:
    """The angles at which the points start and end. The start is negative if they pass 0."""
    end, start = fit.gap
    return start - 360, end

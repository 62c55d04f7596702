"""The figures of a circle fit."""

from __future__ import annotations

from math import radians
from typing import TYPE_CHECKING

from purela.plot import rows
from purela.plot.making import Chart, arc
from purela.show.figure import INK, Axis, Figure, Key, Line, Mark, Panel, Points, Rule

if TYPE_CHECKING:
    from purela.fit.circle import CircleFit


def circle(fit: CircleFit, *, lang: str = "en") -> Figure:
    """The points and their circle, on equal axes."""
    chart = Chart("circle", fit, "CircleFit", lang)
    table, (a, b), r = fit.table, fit.center, fit.radius
    groups = rows.groups_of(table, [*table.values, fit.residuals], chart)
    legend = rows.legend(groups) or [Key(chart.say("points"))]
    legend.append(Key(chart.say("fitted", r=r), "solid", INK))
    marks: list[Mark] = []
    if fit.arc < 90:  # the whole circle would leave the points a speck
        start, end = _span(fit)
        outline = arc(radians(start - fit.arc / 8), radians(end + fit.arc / 8))
        chart.note("arc_only")
    else:
        outline = arc()
        marks.append(Points([a], [b], INK, [f"{a:.10g}, {b:.10g}"], [chart.say("center")]))
    marks.append(Line([a + r * x for x, _ in outline], [b + r * y for _, y in outline]))
    marks += rows.points(table, groups, table.values[0], table.values[1], fit.far_points[:10])
    x, y = map(Axis, table.columns)
    return chart.figure([Panel(x, y, marks, equal=True)], legend=legend, height=19)


def residuals(fit: CircleFit, *, lang: str = "en") -> Figure:
    """Each point's distance from the circle, by its angle."""
    chart = Chart("residuals", fit, "CircleFit", lang)
    groups = rows.groups_of(fit.table, [fit.residuals], chart)
    x, angles = Axis(chart.say("angle")), list(fit.angles)
    if fit.arc > 270:
        x = x._replace(limits=(-8, 368), ticks=[(k, str(k)) for k in range(0, 361, 45)])
    elif (span := _span(fit))[0] < 0:
        angles = [angle - 360 if angle > span[1] else angle for angle in angles]
    marks: list[Mark] = [
        Rule(0.0),
        *rows.points(fit.table, groups, angles, fit.residuals, fit.far_points[:10]),
    ]
    legend = rows.legend(groups) or [Key(chart.say("points"))]
    legend.append(Key(chart.say("on_circle"), "dashed", INK))
    return chart.figure([Panel(x, Axis(chart.say("residual")), marks)], legend=legend, height=9)


def _span(fit: CircleFit) -> tuple[float, float]:
    """The angles at which the points start and end. The start is negative if they pass 0."""
    end, start = fit.gap
    return start - 360, end

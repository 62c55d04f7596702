"""The figures of a regression."""

from __future__ import annotations

from heapq import nlargest
from math import sqrt
from typing import Any

from purela.analysis.distributions import t_limit
from purela.analysis.regression import Regression
from purela.figures.figure import Figure
from purela.figures.marks import GREY, INK, NEW, Axis, Key, Line, Mark, Panel, Points, Rule
from purela.plot import rows
from purela.plot.chart import Chart

PIECES = 80  # of a curve
MOST_NAMED = 5


def fit(result: Regression, *, new_rows: Any = None, **look: Any) -> Figure:
    """The points and their curve or, with several predictors, y against its fitted value.

    >>> from purela import regress
    >>> fit(regress([(1, 5), (2, 7), (3, 8), (4, 11)])).title
    'The points and the fit'
    """
    chart = Chart("fit", result, Regression, look)
    table, y, is_curve = result.table, result.table.values[-1], len(result.x) == 1
    xs = table.values[0] if is_curve else result.fitted
    groups = rows.groups_of(table, [xs, y], chart)
    points: list[Mark] = [*rows.points(table, groups, xs, y, _named(result))]
    if not is_curve:
        ends = [min(*xs, *y), max(*xs, *y)]
        chart.legend.append(Key(chart.say("perfect"), "solid", INK))
        panel = Panel(
            Axis(chart.say("fitted_y", y=result.y)), Axis(result.y), [Line(ends, ends), *points]
        )
        return chart.figure([panel], height=15)
    new = [] if new_rows is None else list(result.new_rows(new_rows).values[0][: rows.MOST_POINTS])
    lines = _curve(result, min([min(xs), *new]), max([max(xs), *new]), chart)
    if new:
        points.append(Points(new, result.fit.predicted(list(zip(new))), NEW))
        chart.legend.append(Key(chart.say("predicted"), group=NEW))
    return chart.figure([Panel(Axis(result.x[0]), Axis(result.y), lines + points)], height=15)


def _curve(result: Regression, low: float, high: float, chart: Chart) -> list[Mark]:
    """With the band that would hold the true curve at each x, 95 times in 100."""
    xs = [low + (high - low) * k / PIECES for k in range(PIECES + 1)]
    ys = result.fit.predicted(list(zip(xs)))
    text = result.written([f"{b:.4g}" for b in result.coefficients])
    chart.legend.append(Key(text if len(text) <= 32 else chart.say("the_fit"), "solid", INK))
    if not result.residual_sd or result.freedom < 2:  # with 1, t is 12.7 and hides the rest
        return [Line(xs, ys)]
    reach = t_limit(0.05, result.freedom) * result.residual_sd
    half = [reach * sqrt(h) for h in result.fit.leverages(list(zip(xs)))]
    chart.legend.append(Key(chart.say("band"), "band", GREY))
    return [Line(xs + xs[::-1], [*(ys + half), *(ys - half)[::-1]], GREY, "band"), Line(xs, ys)]


def residuals_of(result: Regression, look: dict[str, Any]) -> Figure:
    """Against the predictor or, if there are several, against the fitted value."""
    chart = Chart("residuals", result, Regression, look)
    table, is_curve = result.table, len(result.x) == 1
    xs = table.values[0] if is_curve else result.fitted
    groups = rows.groups_of(table, [xs, result.residuals], chart)
    marks: list[Mark] = [
        Rule(0.0),
        *rows.points(table, groups, xs, result.residuals, _named(result)),
    ]
    x = Axis(result.x[0] if is_curve else chart.say("fitted_y", y=result.y))
    panel = Panel(x, Axis(chart.say("y_residual")), marks)
    return chart.figure([panel], title=chart.say("fit_residuals"), height=9)


def _named(result: Regression) -> list[int]:
    """The rows with the largest residuals, if those pass 2s."""
    sizes, limit = list(map(abs, result.residuals)), 2 * (result.residual_sd or 0.0)
    far = nlargest(MOST_NAMED, range(len(sizes)), key=sizes.__getitem__)
    return [i for i in far if sizes[i] > limit > 0]

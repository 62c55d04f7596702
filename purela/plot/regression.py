"""The figures of a regression."""

from __future__ import annotations

from heapq import nlargest
from math import isfinite, sqrt
from typing import Any

from purela.analysis.distributions import t_limit
from purela.analysis.formula import values_of
from purela.analysis.laws import undone
from purela.analysis.regression import Regression
from purela.core.kernels import Floats
from purela.figures.figure import Figure
from purela.figures.marks import GREY, INK, NEW, Axis, Key, Line, Mark, Panel, Points, Rule
from purela.plot import rows
from purela.plot.chart import Chart
from purela.tables.times import Clock

PIECES = 80  # of a curve
MOST_NAMED = 5


def fit(result: Regression, *, new_rows: Any = None, **look: Any) -> Figure:
    """The points and their curve or, with several predictors, y against its fitted value.

    >>> from purela import regress
    >>> fit(regress([(1, 5), (2, 7), (3, 8), (4, 11)])).title
    'The points and the fit'
    """
    chart = Chart("fit", result, Regression, look)
    table, formula, columns = result.table, result.formula, result.data.columns
    logarithm, along = formula.response.logarithm, _along(result)
    name, y = result.y, table.values[-1]
    if logarithm:
        name, y = logarithm[1].text, list(map(float, values_of(logarithm[1], columns)))
    xs = list(map(float, columns[along] if along else undone(formula, result.fitted)))
    marks: list[Mark] = [
        *rows.points(table, rows.groups_of(table, [xs, y], chart), xs, y, _named(result))
    ]
    if not along:
        ends = [min(*xs, *y), max(*xs, *y)]
        chart.legend.append(Key(chart.say("perfect"), "solid", INK))
        panel = Panel(Axis(chart.say("fitted_y", y=name)), Axis(name), [Line(ends, ends), *marks])
        return chart.figure([panel], height=15)
    new = None if new_rows is None else result.new_rows(new_rows).first(rows.MOST_POINTS)
    at = next(iter(formula.counted(new.cells).values())) if new else []
    lines = _curve(result, along, min([min(xs), *at]), max([max(xs), *at]), chart)
    if new:
        marks.append(Points(at, undone(formula, result.fit.predicted(list(new.table))), NEW))
        chart.legend.append(Key(chart.say("predicted"), group=NEW))
    return chart.figure([Panel(_axis(result, along, chart), Axis(name), lines + marks)], height=15)


def _along(result: Regression) -> str | None:
    """The one column of numbers or of times that every predictor is made from, if there is one."""
    first, *others = result.formula.sources
    return None if others or result.formula.predictors[0].levels else first


def _axis(result: Regression, name: str, chart: Chart) -> Axis:
    if not isinstance(clock := result.formula.codes.get(name), Clock):
        return Axis(result.x[0] if result.formula.is_plain else name)
    return Axis(chart.say("days" if clock.zero else "seconds", name=name, start=clock.start))


def _curve(result: Regression, name: str, low: float, high: float, chart: Chart) -> list[Mark]:
    """With the band that would hold the true curve at each x, 95 times in 100."""
    xs, formula = [low + (high - low) * k / PIECES for k in range(PIECES + 1)], result.formula
    terms = list(zip(*(x.expression.values({name: xs}) for x in formula.predictors)))
    xs, terms = map(list, zip(*((x, a) for x, a in zip(xs, terms) if isfinite(sum(a)))))
    ys = result.fit.predicted(terms).floats()
    text = result.law or result.written([f"{b:.4g}" for b in result.coefficients])
    chart.legend.append(Key(text if len(text) <= 32 else chart.say("the_fit"), "solid", INK))
    curve = Line(xs, undone(formula, ys))
    if not result.residual_sd or result.freedom < 2:  # with 1, t is 12.7 and hides the rest
        return [curve]
    reach = t_limit(0.05, result.freedom) * result.residual_sd
    half = [reach * sqrt(h) for h in result.fit.leverages(terms)]
    chart.legend.append(Key(chart.say("band"), "band", GREY))
    edges = undone(formula, [*(ys + half), *(ys - half)[::-1]])
    return [Line(xs + xs[::-1], edges, GREY, "band"), curve]


def residuals_of(result: Regression, look: dict[str, Any]) -> Figure:
    """Against the predictor or, if there are several, against the fitted value."""
    chart = Chart("residuals", result, Regression, look)
    table, along, e = result.table, _along(result), _weighted(result)
    xs = list(map(float, result.data.columns[along] if along else result.fitted))
    groups = rows.groups_of(table, [xs, e], chart)
    marks: list[Mark] = [Rule(0.0), *rows.points(table, groups, xs, e, _named(result))]
    x = _axis(result, along, chart) if along else Axis(chart.say("fitted_y", y=result.y))
    panel = Panel(
        x, Axis(chart.say("weighted_residual" if result.data.weights else "y_residual")), marks
    )
    return chart.figure([panel], title=chart.say("fit_residuals"), height=9)


def _weighted(result: Regression) -> Floats:
    """Each residual times the root of its weight, which puts them all on one scale."""
    weights, e = result.data.weights, result.residuals.floats()
    return [e_i * sqrt(w) for e_i, w in zip(e, weights)] if weights else e


def _named(result: Regression) -> list[int]:
    """The rows with the largest residuals, if those pass 2s."""
    sizes, limit = list(map(abs, _weighted(result))), 2 * (result.residual_sd or 0.0)
    far = nlargest(MOST_NAMED, range(len(sizes)), key=sizes.__getitem__)
    return [i for i in far if sizes[i] > limit > 0]

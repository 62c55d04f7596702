"""What each component is made of: its loadings, and the contributions to it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from heapq import nlargest
from typing import Any

from purela.analysis.choosing import component_numbers
from purela.analysis.components import Components
from purela.analysis.pca import PCA
from purela.core.kernels import Floats, dot, largest
from purela.errors import PurelaError, require_choice
from purela.figures.figure import Figure
from purela.figures.marks import GROUPS, INK, Axis, Bars, Key, Line, Mark, Panel, Rule
from purela.plot.chart import Chart
from purela.plot.components import component_title

MOST_BARS = 15
MANY = 20  # variables, for a curve
MOST_CORNERS = 600  # of a curve


def contributions(
    result: Components, axes: Sequence[int] | None = None, *, of: str = "variables", **look: Any
) -> Figure:
    """The largest contributions to each of two components, `of` the "variables" or the "rows".

    >>> from purela import example, pca
    >>> contributions(pca(example("iris")), of="rows").title
    'Contributions of the rows'
    """
    require_choice("of", of, ("variables", "rows"))
    is_rows = of == "rows"
    chart = Chart(
        "row_contributions" if is_rows else "contributions",
        result,
        PCA if is_rows else Components,
        look,
    )
    which = _components(result, axes, 2)
    names: Sequence[str] = result.columns
    vectors: Sequence[Floats] = result.axes(which)
    if is_rows and isinstance(result, PCA):
        names, vectors = result.table.names, result.scores_on(which)
    if len(names) > MOST_BARS:
        chart.note("largest", shown=MOST_BARS, n=len(names))
    panels = []
    for k, vector in zip(which, vectors):
        unit = 100 / (dot(vector, vector) or 1.0)
        order = nlargest(MOST_BARS, range(len(names)), key=list(map(abs, vector)).__getitem__)
        shares = [unit * vector[j] ** 2 for j in order]
        x = Axis(
            chart.say("contribution_to", k=k + 1), (0, 1.06 * max(shares[0], 100 / len(names)))
        )
        panels.append(_bars([names[j] for j in order], shares, x, Rule(x=100 / len(names))))
    chart.legend.append(Key(chart.say("if_equal", share=100 / len(names)), "dashed", INK))
    return _side_by_side(panels, chart)


def loadings(result: Components, axes: Sequence[int] | None = None, **look: Any) -> Figure:
    """The loadings as bars or, if the variables are many and in order, as curves.

    >>> from purela import example, pca
    >>> loadings(pca(example("iris"))).title
    'Loadings'
    """
    chart = Chart("loadings", result, Components, look)
    if places := order_of(result):
        return _curves(result, places, _components(result, axes, 3)[:GROUPS], chart)
    which = _components(result, axes, 2)
    if len(shown := result.foremost(MOST_BARS, which)) < len(result.columns):
        chart.note("some_variables", shown=len(shown), n=len(result.columns))
    names, P = [result.columns[j] for j in shown], result.axes(which)
    reach = 1.08 * largest(map(largest, P))
    panels = [
        _bars(
            names, [p[j] for j in shown], Axis(component_title(result, k, chart), (-reach, reach))
        )
        for k, p in zip(which, P)
    ]
    return _side_by_side(panels, chart)


def order_of(result: Components) -> Floats | None:
    """Where many variables lie along a scale, if their names have one, as wavelengths do.

    Names that only count, such as x1 and x2, are a scale if neighbours have similar loadings.
    """
    if len(result.columns) < MANY:
        return None
    parts = [re.split(r"(\d+(?:[.,]\d+)?)(?=\D*$)", name, maxsplit=1) for name in result.columns]
    if any(len(part) != 3 or part[::2] != parts[0][::2] for part in parts):
        return None
    places = [float(part[1].replace(",", ".")) for part in parts]
    steps = [b - a for a, b in zip(places, places[1:])]
    (p,) = result.axes([0])
    is_ordered = (min(steps) > 0 or max(steps) < 0) and max(places) < 1e15
    return places if is_ordered and (places[0] > 1 or dot(p[1:], p[:-1]) > 0.7) else None


def _curves(result: Components, places: Floats, which: list[int], chart: Chart) -> Figure:
    marks: list[Mark] = []
    step = -(-len(places) // MOST_CORNERS)
    for g, (k, p) in enumerate(zip(which, result.axes(which))):
        runs = [range(j, min(j + step, len(p))) for j in range(0, len(p), step)]
        js = sorted({pick(run, key=p.__getitem__) for run in runs for pick in (min, max)})
        marks.append(Line([places[j] for j in js], [p[j] for j in js], g, "curve"))
        chart.legend.append(Key(component_title(result, k, chart), "curve", g))
    x = Axis(chart.say("from_to", first=result.columns[0], last=result.columns[-1]))
    return chart.figure([Panel(x, Axis(chart.say("loading")), marks)], height=13)


def _components(result: Components, axes: Sequence[int] | None, count: int) -> list[int]:
    """Those asked for, or else the first few that have any variance."""
    if axes is None:
        return list(range(min(count, result.rank)))
    if not (numbers := component_numbers(axes, len(result.eigenvalues), "axes")):
        raise PurelaError("two_axes")
    return [k - 1 for k in numbers]


def _bars(names: Sequence[str], values: Floats, x: Axis, *others: Mark) -> Panel:
    """Lying down, so that their names can be read."""
    ys, tips = [-1 - i for i in range(len(names))], [f"{k}: {v:.4g}" for k, v in zip(names, values)]
    y = Axis(limits=(-0.5 - len(names), -0.5), ticks=list(zip(ys, names)), listed=True)
    return Panel(x, y, [Bars(ys, [0.0] * len(ys), values, 0.7, 0, tips, lying=True), *others])


def _side_by_side(panels: list[Panel], chart: Chart) -> Figure:
    return chart.figure(panels, shares=[1 / len(panels)] * len(panels))

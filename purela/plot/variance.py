"""How the variance is shared among the components."""

from __future__ import annotations

from math import fsum
from typing import TYPE_CHECKING, Any

from purela.analysis.components import Components
from purela.errors import PurelaError
from purela.figures.figure import Figure
from purela.figures.marks import INK, Axis, Bars, Key, Line, Mark, Panel, Points, Rule
from purela.plot.chart import Chart

if TYPE_CHECKING:
    from purela.analysis.parallel import Parallel

MOST_BARS, MOST_SUMMED = 10, 40


def scree(
    result: Components,
    threshold: float | None = None,
    *,
    parallel: Parallel | None = None,
    **look: Any,
) -> Figure:
    """Each component's share, and beside it the cumulative share with a threshold.

    That is by default the share of `keep`. `parallel` adds what chance alone would give.

    >>> from purela import example, pca
    >>> scree(pca(example("iris"))).title
    'Scree plot: variance explained'
    """
    chart = Chart("scree", result, Components, look)
    if threshold is None:
        threshold = result.keep if result.keep and result.keep < 1 else 0.95
    if not 0 < threshold <= 1:
        raise PurelaError("choice", name="threshold", value=threshold, choices="0 < threshold <= 1")
    if len(result.explained) > MOST_BARS:
        chart.note("first_components", shown=MOST_BARS, n=len(result.explained))
    panels = [_shares(result, parallel, chart), _totals(result, threshold, chart)]
    return chart.figure(panels, shares=(0.66, 0.34), height=8)


def _shares(result: Components, parallel: Parallel | None, chart: Chart) -> Panel:
    shares = [100 * share for share in result.explained[:MOST_BARS]]
    ks, top = range(1, len(shares) + 1), shares[0]
    tips = [f"PC{k}: {share:.2f}%" for k, share in zip(ks, shares)]
    forms, marks = ("{:.1f}%", "{:.0f}%", "{:.0f}"), list[Mark]()
    chart.legend.append(Key(chart.say("each"), "bar"))
    chance = [0.0] * len(ks)
    if parallel is not None:
        if not hasattr(parallel, "thresholds"):
            raise PurelaError(
                "wrong_result", expected="parallel_analysis", found=type(parallel).__name__
            )
        chance = [100 * x / fsum(result.eigenvalues) for x in parallel.thresholds[:MOST_BARS]]
        marks, top = [Line(ks, chance), Points(ks, chance, INK)], max(top, *chance)
        chart.legend.append(Key(chart.say("by_chance"), group=INK))
    bars = Bars(ks, [0.0] * len(ks), shares, 0.7, 0, tips, forms, clear=chance)
    x = Axis(chart.say("component_number"), (0.4, len(ks) + 0.6), [(k, str(k)) for k in ks])
    return Panel(x, Axis(chart.say("share"), (0, 1.15 * top)), [bars, *marks])


def _totals(result: Components, threshold: float, chart: Chart) -> Panel:
    count = min(max(MOST_BARS, sum(s < threshold for s in result.cumulative) + 2), MOST_SUMMED)
    totals = [100 * share for share in result.cumulative[:count]]
    ks = range(1, len(totals) + 1)
    tips = [f"PC1-PC{k}: {total:.2f}%" for k, total in zip(ks, totals)]
    chart.legend.append(Key(chart.say("cumulative"), group=1))
    chart.legend.append(Key(chart.say("threshold", share=100 * threshold), "dashed", INK))
    x = Axis(chart.say("components_kept"), (0.4, len(ks) + 0.6), whole=True)
    y = Axis(chart.say("cumulative_share"), (0, 104), [(k, str(k)) for k in range(0, 101, 25)])
    return Panel(x, y, [Rule(100 * threshold), Line(ks, totals, 1), Points(ks, totals, 1, tips)])

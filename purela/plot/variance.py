"""How the variance is shared among the components."""

from __future__ import annotations

from purela.analysis.components import Components
from purela.core.errors import PurelaError
from purela.figures.figure import Figure
from purela.figures.marks import INK, Axis, Bars, Key, Line, Mark, Panel, Points, Rule
from purela.plot.chart import Chart

MOST_BARS = 20


def scree(result: Components, threshold: float | None = None, *, lang: str = "en") -> Figure:
    """Each component's share, the cumulative share, and a threshold: by default, that of `keep`.

    >>> from purela import example, pca
    >>> scree(pca(example("iris"))).title
    'Scree plot: variance explained'
    """
    chart = Chart("scree", result, Components, lang)
    if threshold is None:
        threshold = result.keep if result.keep and result.keep < 1 else 0.95
    if not 0 < threshold <= 1:
        raise PurelaError("choice", name="threshold", value=threshold, choices="0 < threshold <= 1")
    if len(result.explained) > MOST_BARS:
        chart.note("first_components", shown=MOST_BARS, n=len(result.explained))
    shares = [100 * share for share in result.explained[:MOST_BARS]]
    totals = [100 * share for share in result.cumulative[:MOST_BARS]]
    ks = range(1, len(shares) + 1)
    marks: list[Mark] = [
        Bars(ks, [0.0] * len(ks), shares, 0.6, 0, [f"PC{k}: {s:.2f}%" for k, s in zip(ks, shares)]),
        Rule(100 * threshold),
        Line(ks, totals, 1),
        Points(ks, totals, 1, [f"PC1-PC{k}: {total:.2f}%" for k, total in zip(ks, totals)]),
    ]
    x = Axis(chart.say("component_number"), (0.4, len(ks) + 0.6), [(k, str(k)) for k in ks])
    y = Axis(chart.say("share"), (0, 104), [(k, str(k)) for k in range(0, 101, 25)])
    legend = [
        Key(chart.say("each"), "bar"),
        Key(chart.say("cumulative"), group=1),
        Key(chart.say("threshold", share=100 * threshold), "dashed", INK),
    ]
    return chart.figure([Panel(x, y, marks)], legend=legend, height=9)

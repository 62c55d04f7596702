"""The two ways in which a row can be unusual."""

from __future__ import annotations

from typing import Any

from purela.analysis.pca import PCA
from purela.figures.figure import Figure
from purela.figures.marks import INK, Axis, Key, Mark, Panel, Rule
from purela.plot import rows
from purela.plot.chart import Chart

MOST_NAMED = 12


def unusual(result: PCA, **look: Any) -> Figure:
    """Hotelling's T² against the squared residual, with the limit of each.

    If every component is kept there is no residual, so it is then drawn for the first two at most.

    >>> from purela import example, pca
    >>> unusual(pca(example("iris"))).title
    'Unusual rows: T² and the squared residual'
    """
    chart = Chart("unusual", result, PCA, look)
    T2, Q, T2_limit, Q_limit, far = result.reduced.unusual
    chart.note("with_kept", k=result.reduced.kept)
    groups = rows.groups_of(table := result.table, [T2, Q], chart)
    marks: list[Mark] = [rule for rule in (Rule(x=T2_limit), Rule(Q_limit)) if any(rule)]
    chart.legend += [Key(chart.say("limits"), "dashed", INK)] * bool(marks)
    marks += rows.points(table, groups, T2, Q, far[:MOST_NAMED])
    x, y = Axis(chart.say("within")), Axis(chart.say("outside"))
    return chart.figure([Panel(x, y, marks)], height=15)

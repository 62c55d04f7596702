"""One function a chart: a result in, a Figure out. Each takes `lang="en"` or `lang="es"`.

`axes=(1, 2)` names the two components to draw, counting from 1.
"""

from purela.plot.circles import circle, polar, residuals
from purela.plot.components import biplot, correlation_circle, scores
from purela.plot.solvers import convergence, heat_strip
from purela.plot.variables import component_axes, heat_map, pairs, score_pairs
from purela.plot.variance import scree

__all__ = [
    "biplot",
    "circle",
    "component_axes",
    "convergence",
    "correlation_circle",
    "heat_map",
    "heat_strip",
    "pairs",
    "polar",
    "residuals",
    "score_pairs",
    "scores",
    "scree",
]

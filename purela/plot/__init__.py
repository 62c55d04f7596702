"""One function a chart: a result in, a Figure out. A chart is imported when it is first used.

Each takes `lang="es"`, `title="…"`, `size=(width, height)` in pixels, and `labels=False`, "rows" or
"variables". `axes=(1, 2)` names the components to draw, counting from 1.

>>> from purela import example, pca, plot
>>> plot.biplot(pca(example("iris")), axes=(1, 3)).title
'Biplot: scores and variables'
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

_HOMES = {
    **dict.fromkeys(["circle", "polar", "residuals"], "circles"),
    **dict.fromkeys(["biplot", "correlation_circle", "scores"], "components"),
    **dict.fromkeys(["convergence", "heat_strip"], "solvers"),
    **dict.fromkeys(["component_axes", "heat_map", "pairs", "score_pairs"], "variables"),
    **dict.fromkeys(["contributions", "loadings"], "weights"),
    "geometry": "exercises",
    "fit": "regression",
    "scree": "variance",
    "unusual": "outliers",
}

if TYPE_CHECKING:  # the same names again, for editors and type checkers
    from purela.plot.circles import circle as circle
    from purela.plot.circles import polar as polar
    from purela.plot.circles import residuals as residuals
    from purela.plot.components import biplot as biplot
    from purela.plot.components import correlation_circle as correlation_circle
    from purela.plot.components import scores as scores
    from purela.plot.exercises import geometry as geometry
    from purela.plot.outliers import unusual as unusual
    from purela.plot.regression import fit as fit
    from purela.plot.solvers import convergence as convergence
    from purela.plot.solvers import heat_strip as heat_strip
    from purela.plot.variables import component_axes as component_axes
    from purela.plot.variables import heat_map as heat_map
    from purela.plot.variables import pairs as pairs
    from purela.plot.variables import score_pairs as score_pairs
    from purela.plot.variance import scree as scree
    from purela.plot.weights import contributions as contributions
    from purela.plot.weights import loadings as loadings
else:
    __all__ = sorted(_HOMES)

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'purela.plot' has no attribute {name!r}")
        return getattr(import_module(f"purela.plot.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__

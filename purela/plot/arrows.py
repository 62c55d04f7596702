"""Variables as arrows."""

from __future__ import annotations

from collections.abc import Sequence
from math import atan2, cos, hypot, radians
from typing import Any

from purela.analysis.components import Components
from purela.analysis.pca import PCA
from purela.core.kernels import Floats
from purela.errors import require_choice
from purela.figures.marks import INK, Arrow, Key
from purela.plot.chart import Chart

MOST_ARROWS = 15


def active(
    names: Sequence[str],
    us: Floats,
    vs: Floats,
    stretch: float,
    chart: Chart,
    groups: Sequence[int] = (),
) -> list[Arrow]:
    order = sorted(range(len(us)), key=lambda j: -hypot(us[j], vs[j]))
    if len(order) > MOST_ARROWS:
        order = _fanned(order, us, vs)
        chart.note("longest_arrows", shown=len(order), n=len(us))
    return [
        Arrow(stretch * us[j], stretch * vs[j], names[j], tip, group=groups[j] if groups else INK)
        for j in sorted(order)
        for tip in [f"{names[j]}: {us[j]:.4g}, {vs[j]:.4g}"]
    ]


def supplementary(
    result: Components, plane: list[int], stretch: float, chart: Chart
) -> list[Arrow]:
    """Their correlations, dashed."""
    if not (isinstance(result, PCA) and result.table.supplementary[0]):
        return []
    variables = result.supplementary_on(plane).variables
    us, vs = zip(*(variable.correlations for variable in variables.values()))
    chart.legend.append(Key(chart.say("supplementary"), "dashed", INK))
    return [a._replace(dashed=True) for a in active(list(variables), us, vs, stretch, chart)]


def colours(result: Components, plane: list[int], color: Any, chart: Chart) -> Sequence[int]:
    """By each variable's cos² in the plane, or its contribution to it."""
    if color is None:
        return ()
    from purela.plot.colours import classes_of

    require_choice("color", color, ("cos2", "contribution"))
    values = [u * u + v * v for u, v in zip(*result.correlations_with(plane))]
    if color == "contribution":
        total = sum(result.eigenvalues[k] for k in plane) or 1.0
        values = [100 * share * s2 / total for share, s2 in zip(values, result.variances)]
    groups, legend = classes_of(values, "cos²" if color == "cos2" else chart.say(color), chart)
    chart.legend += legend
    return groups


def _fanned(order: list[int], us: Floats, vs: Floats) -> list[int]:
    """The first few arrows, passing over those that would lie along an earlier one."""
    angles: dict[int, float] = {}
    for j in order:
        angle = atan2(vs[j], us[j])
        if len(angles) < MOST_ARROWS and all(
            cos(angle - a) < cos(radians(10)) for a in angles.values()
        ):
            angles[j] = angle
    return list(angles)

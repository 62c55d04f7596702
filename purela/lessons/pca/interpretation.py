"""The last part of the lesson on a PCA: what the components mean, and how to read the figures."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations
from math import sqrt
from typing import Any, NamedTuple

from purela.analysis.components import Components, pca_from_covariance
from purela.analysis.pca import PCA
from purela.analysis.separation import outline, overlap
from purela.core.kernels import dot, norm
from purela.documents.blocks import Block, Equation
from purela.errors import PurelaError
from purela.factor.symmetric import CLASS_SIZE
from purela.fit.scaling import SCALES, scaling_of
from purela.lessons.common.formatter import Formatter, index
from purela.lessons.pca import row_tables, tables
from purela.lessons.pca.covariance import MIN_MAX
from purela.lessons.pca.report import Asked, available, figures
from purela.plot.weights import order_of

_USUAL = {  # by whether the table is small, and whether the lesson is brief
    (True, True): "component_axes",
    (True, False): "component_axes scree biplot",
    (False, True): "pairs score_pairs scree scores biplot",
    (
        False,
        False,
    ): "pairs heat_map component_axes score_pairs scree correlation_circle scores biplot unusual",
}
_WITHOUT_ROWS = "heat_map component_axes scree correlation_circle", "component_axes"


class Pictures(NamedTuple):
    """The figures of a lesson, each after the words on how to read it."""

    result: Components
    asked: Asked
    fmt: Formatter
    is_small: bool

    def __call__(self, name: str) -> list[Block]:
        result, fmt = self.result, self.fmt
        usual = (
            _USUAL[self.is_small, fmt.brief]
            if isinstance(result, PCA)
            else _WITHOUT_ROWS[fmt.brief]
        )
        is_usual = name in usual.split() and (result.rank > 1 or name == "heat_map")
        is_usual = is_usual or (name == "loadings" and not fmt.brief and bool(order_of(result)))
        if name not in available(result) or not fmt.draws(name, is_usual):
            return []
        (figure,) = figures(result, fmt.lang, [name], self.asked)
        is_spare = self.is_small and name == "component_axes"  # a few points need little room
        return [fmt.p(f"pca.read_{name}"), figure.replaced(height=10) if is_spare else figure]


def variables(
    result: Components, plane: Sequence[int], art: Pictures, fmt: Formatter
) -> Iterator[Block]:
    yield fmt.p("pca.signs_and_sizes")
    plane = [k for k in plane if result.eigenvalues[k]] or [0]
    for k, p in zip(plane, result.axes(plane)):
        heavy = sorted(range(len(p)), key=lambda j: -round(abs(p[j]), 12))
        heavy = [j for j in heavy if p[j] ** 2 * len(p) >= 0.25]
        up, down = ([result.columns[j] for j in heavy if sign * p[j] > 0] for sign in (1, -1))
        key = "pca.contrast" if up and down else "pca.rises" if up else "pca.falls"
        yield fmt.step(key, k=k + 1, up=up, down=down)
    yield from art("loadings")
    if not fmt.brief:
        yield from _correlations(result, plane, fmt)
    yield from [*art("contributions"), *art("correlation_circle")]


def _correlations(result: Components, plane: Sequence[int], fmt: Formatter) -> Iterator[Block]:
    j, k = result.varying[0], plane[0]
    loading, r = result.axes([k])[0][j], result.correlations_with([k])[0][j]
    yield fmt.p("pca.not_correlations", name=result.columns[j], k=k + 1)
    value, s = fmt.tex(result.eigenvalues[k]), fmt.tex(sqrt(result.variances[j]))
    formula = rf"\frac{{p{index(j, k)} \sqrt{{\lambda{index(k)}}}}}{{\sqrt{{c{index(j, j)}}}}}"
    numbers = rf"\frac{{{fmt.factor(loading)} \cdot \sqrt{{{value}}}}}{{{s}}}"
    yield Equation(f"r{index(j, k)} = {formula} = {numbers} = {fmt.tex(r)}")
    yield fmt.p("pca.contribution_and_cos2")
    yield from tables.variable_meanings(result, plane, fmt)


def maps(result: PCA, plane: Sequence[int], art: Pictures, fmt: Formatter) -> Iterator[Block]:
    is_plane = len(plane) > 1 and all(result.eigenvalues[k] for k in plane)
    if is_plane and result.rank > 2:
        yield fmt.p("pca.plane_holds", share=fmt.percent(sum(result.explained[k] for k in plane)))
    yield from art("scores")
    yield from _separation(result, plane, fmt) if is_plane else ()
    yield from (biplot := art("biplot"))
    yield from _angles(result, plane, fmt) if biplot and is_plane else ()


def _separation(result: PCA, plane: Sequence[int], fmt: Formatter) -> Iterator[Block]:
    """Which groups a straight line can part from each of the others in this plane."""
    members: dict[str, list[tuple[float, ...]]] = {}
    for group, t in zip(
        () if result.table.gradient else result.table.groups or (), zip(*result.scores_on(plane))
    ):
        members.setdefault(group, []).append(t)
    members.pop("", None)
    if not 2 <= len(members) <= 8:
        return
    outlines = {group: outline(points) for group, points in members.items()}
    mixed = {
        group
        for pair in combinations(outlines, 2)
        if overlap(outlines[pair[0]], outlines[pair[1]])
        for group in pair
    }
    apart, together = ([g for g in members if (g in mixed) == flag] for flag in (False, True))
    key = "pca.some_apart" if apart and together else "pca.all_apart" if apart else "pca.none_apart"
    yield fmt.step(key, apart=apart, together=together)


def _angles(result: PCA, plane: Sequence[int], fmt: Formatter) -> Iterator[Block]:
    C = result.covariance_of([0, 1])
    unit = list(zip(*result.axes(plane)))[:2]
    scaled = [[p * sqrt(result.eigenvalues[k]) for p, k in zip(row, plane)] for row in unit]
    if all(map(any, scaled)) and C[0][0] and C[1][1]:
        cosines = [dot(a, b) / norm(a) / norm(b) for a, b in (scaled, unit)]
        r, good, bad = tables.short([C[0][1] / sqrt(C[0][0]) / sqrt(C[1][1]), *cosines], fmt)
        yield fmt.p("pca.angles", names=result.columns[:2], r=r, good=good, bad=bad)


def rows(
    result: PCA, plane: Sequence[int], is_long: bool, art: Pictures, fmt: Formatter
) -> Iterator[Block]:
    if is_long:
        yield fmt.p("pca.row_measures")
        yield Equation(
            rf"\text{{ctr}} = \frac{{t_{{ik}}^2}}{{{result.denominator} \lambda_k}}, \quad "
            r"\cos^2 = \frac{t_{ik}^2}{\Vert x_i \Vert^2}"
        )
        yield row_tables.weighty(result, [k for k in plane if result.eigenvalues[k]] or [0], fmt)
    yield from art("row_contributions")
    if is_long:
        yield fmt.p("pca.two_distances")
        yield Equation(
            r"T^2 = \sum_k \frac{t_{ik}^2}{\lambda_k}, \quad Q = \Vert x_i - \hat{x}_i \Vert^2"
        )
        yield from row_tables.unusual(result.reduced, fmt)
    yield from art("unusual")


def units(result: PCA, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("pca.three_scalings")
    if result.scaling != "minmax":
        yield fmt.p("pca.min_max")
        yield Equation(MIN_MAX)
    if len(result.columns) > CLASS_SIZE:
        return
    yield fmt.p("pca.by_scaling")
    lines = []
    for scale in SCALES:
        with suppress(PurelaError):  # unscaled, a variance may be beyond a float
            same = result if scale == result.scaling else _rescaled(result, scale)
            lines.append([fmt.say(f"pca.name_{scale}"), fmt.percent(same.explained[0])])
    yield fmt.grid("pca.scale_heads", lines)


def _rescaled(result: PCA, scale: str) -> Components:
    """The PCA under another scale, from the covariances that we already have."""
    scalings = zip(result.scalings, result.table.values)
    divisors = [
        scaling_of(column, scale, result.divisor).divisor / s.divisor for s, column in scalings
    ]
    if not all(1e-150 < divisor < 1e150 for divisor in divisors):
        raise PurelaError("variance_range")
    C = zip(result.covariance, divisors)
    return pca_from_covariance([c / (a * b) for c, b in zip(row, divisors)] for row, a in C)


def new_rows(result: PCA, data: Any, fmt: Formatter) -> Iterator[Block]:
    if data is not None:
        yield fmt.p("pca.project")
        yield from row_tables.projected(result, data, fmt)

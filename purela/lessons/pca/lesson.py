"""The lesson on a PCA: from the table to its components. interpretation.py says what they mean."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import atan2, degrees, fsum, sqrt
from typing import TYPE_CHECKING, Any

from purela import plot
from purela.analysis.components import Components
from purela.analysis.pca import PCA
from purela.core.kernels import Floats, diagonal_of, dot
from purela.documents.blocks import Block, Equation, Steps
from purela.lessons.common.formatter import Formatter, Written
from purela.lessons.common.opening import titled
from purela.lessons.eigen.solvers import working as eigen_working
from purela.lessons.pca import interpretation, row_tables, supplementary, tables
from purela.lessons.pca.report import Asked, opening, plane_for

if TYPE_CHECKING:
    from purela.analysis.parallel import Parallel

MOST_COMPARED = 200  # variables, in the search for the strongest and the weakest pair


def lesson(result: Components, fmt: Formatter, **options: Any) -> Written:
    axes, parallel, new_rows, *_ = Asked(**options)
    rows, plane = result if isinstance(result, PCA) else None, plane_for(result, axes)
    parts: dict[str, Any] = {
        "scaling": rows and _scaling(rows, fmt),
        "covariance": _covariance(result, fmt),
        "components": _components(result, fmt),
        "scores": rows and _scores(rows, fmt),
        "shares": _shares(result, parallel, fmt),
        "reduction": rows and len(result.eigenvalues) > 1 and _reduction(rows, fmt),
        "checks": [fmt.p("pca.why_check"), tables.checks(result, fmt)],
        "meaning": interpretation.variables(result, plane, fmt),
        "maps": rows and len(plane) > 1 and interpretation.maps(rows, plane, fmt),
        "supplementary": rows
        and rows.supplementary_on(plane)
        and [fmt.p("pca.why_supplementary"), *supplementary.placed(rows, plane, fmt)],
        "description": rows
        and [fmt.p("pca.how_described"), *supplementary.described(rows, plane, fmt)],
        "rows": rows and interpretation.rows(rows, plane, fmt),
        "units": rows and interpretation.units(rows, fmt),
        "new_rows": rows and new_rows is not None and interpretation.new_rows(rows, new_rows, fmt),
    }
    sections = [fmt.section(f"pca.{key}", blocks) for key, blocks in parts.items() if blocks]
    blocks = [*opening(result, fmt), fmt.p("pca.idea"), *sections]
    return titled("pca.report_title", rows.table if rows else None, fmt), blocks


def _scaling(result: PCA, fmt: Formatter) -> Iterator[Block]:
    n, column, first = len(result.table), result.table.values[0], result.scalings[0]
    d = result.denominator
    mean, squares = fmt.factor(first.mean), first.deviation * first.deviation * d
    yield fmt.p("pca.mean", name=result.columns[0])
    yield Equation(
        rf"\bar{{x}} = \frac{{{fmt.sum(column[:2])} + \cdots}}{{{n}}} = {fmt.tex(first.mean)}"
    )
    yield fmt.p("pca.variance" if d < n else "pca.variance_n")
    s = f"s = {fmt.tex(first.deviation)}"
    if first.deviation == 0 or 1e-140 < first.deviation < 1e140:  # so that s² fits in a float
        terms = "".join(f"({fmt.tex(x)} - {mean})^2 + " for x in column[:2])
        yield Equation(rf"\sum (x - \bar{{x}})^2 = {terms}\cdots = {fmt.tex(squares)}")
        variance = rf"\frac{{{fmt.tex(squares)}}}{{{d}}} = {fmt.tex(squares / d)}"
        s = rf"s^2 = {variance}, \quad {s}"
    yield Equation(s)
    yield fmt.p(f"pca.scale_{result.scaling}")
    fraction = rf"\frac{{{fmt.tex(column[0])} - {mean}}}{{{fmt.tex(first.divisor)}}}"
    yield Equation(f"x_{{11}} = {fraction} = {fmt.tex(first.apply(column[:1])[0])}")
    yield fmt.p("pca.every_variable")
    yield from tables.variables(result, fmt)
    yield fmt.p("pca.read_pairs")
    yield plot.pairs(result, lang=fmt.lang)


def _covariance(result: Components, fmt: Formatter) -> Iterator[Block]:
    C = result.covariance_of(range(min(len(result.columns), MOST_COMPARED)))
    yield fmt.p("pca.covariance_is")
    if isinstance(result, PCA) and len(C) > 1:
        n, (x, y) = len(result.table), list(zip(*result.X.rows([0, 1])))[:2]
        yield Equation(rf"C = \frac{{X^T X}}{{{result.divisor}}}")
        terms = rf"{fmt.products(x, y)} + \cdots" if n > 2 else fmt.products(x, y)
        yield Equation(
            rf"{result.denominator} \cdot c_{{12}} = {terms}, \quad c_{{12}} = {fmt.tex(C[0][1])}"
        )
    yield from tables.covariance(result, fmt)
    if isinstance(result, PCA) and result.scaling == "standard":
        yield fmt.p("pca.unit_diagonal")
    yield from _strongest_and_weakest(result, C, fmt)
    yield fmt.p("pca.semidefinite")
    yield plot.heat_map(result, lang=fmt.lang)


def _strongest_and_weakest(
    result: Components, C: Sequence[Floats], fmt: Formatter
) -> Iterator[Block]:
    s = {j: sqrt(variance) for j, variance in enumerate(diagonal_of(C)) if variance > 0}
    pairs = sorted(
        ((C[i][j] / s[i] / s[j], i, j) for i, j in combinations(s, 2)), key=lambda r: abs(r[0])
    )
    if not pairs:
        return
    weak, strong = (
        fmt.say("pca.pair", a=result.columns[i], b=result.columns[j], r=fmt.number(r))
        for r, i, j in (pairs[0], pairs[-1])
    )
    yield fmt.p("pca.only_pair" if len(pairs) == 1 else "pca.pairs", strong=strong, weak=weak)
    if len(C) < len(result.columns):
        yield fmt.p("pca.pairs_among", n=len(C))


def _components(result: Components, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("pca.eigenvectors")
    yield Equation(r"C p = \lambda p, \quad C = P D P^T")
    if isinstance(result, PCA) and len(result.columns) > len(result.table):
        yield fmt.p("pca.wide", order=len(result.eigen.matrix))
    yield fmt.p(f"pca.by_{result.solver}")
    working = [*fmt.shown("A", result.eigen.matrix), *eigen_working(result.eigen, fmt)]
    yield Steps(fmt.say("pca.working"), working)
    values = [fmt.number(value, extra=2) for value in result.eigenvalues]
    yield fmt.p("pca.sorted", values=values)
    yield from tables.loadings(result, fmt)
    yield fmt.p("pca.signs")
    if result.P.flip:
        yield fmt.p("pca.flipped", which=result.P.flip)
    if len(result.columns) == 2 and len(result.eigenvalues) == 2:
        x, y = result.axes([0])[0]
        yield fmt.p("pca.rotation", angle=f"{degrees(atan2(y, x)):.2f}")
    if len(result.eigenvalues) > 1:
        yield fmt.p("pca.read_axes")
        yield plot.component_axes(result, lang=fmt.lang)


def _scores(result: PCA, fmt: Formatter) -> Iterator[Block]:
    x, (p,) = result.X.rows([0])[0], result.axes([0])
    yield fmt.p("pca.score_is")
    yield Equation("T = X P")
    yield Equation(f"t_{{11}} = {fmt.products(x, p)} = {fmt.tex(dot(x, p))}")
    yield fmt.p("pca.some_scores", n=len(result.table))
    yield from row_tables.scores(result, fmt)
    if result.scaling == "standard" and result.divisor != "n":
        other = dot(x, p) * sqrt(len(result.table) / (len(result.table) - 1))
        yield fmt.p("pca.other_tools", score=fmt.number(other))
    yield fmt.p("pca.read_score_pairs")
    yield plot.score_pairs(result, lang=fmt.lang)


def _shares(result: Components, parallel: Parallel | None, fmt: Formatter) -> Iterator[Block]:
    first, trace = fmt.tex(result.eigenvalues[0]), fmt.tex(fsum(result.variances))
    yield fmt.p("pca.share_is")
    yield Equation(rf"\text{{{fmt.say('pca.trace')}}} C = {fmt.sum(result.variances)} = {trace}")
    share = rf"\frac{{{first}}}{{{trace}}} = {fmt.tex(result.explained[0])}"
    yield Equation(rf"\frac{{\lambda_1}}{{\sum \lambda}} = {share}")
    yield from tables.variance(result, fmt)
    yield fmt.p("pca.rules")
    yield fmt.grid("pca.rule_heads", tables.rules(result, parallel, fmt))
    yield fmt.p("pca.read_scree")
    yield plot.scree(result, parallel=parallel, lang=fmt.lang)


def _reduction(result: PCA, fmt: Formatter) -> Iterator[Block]:
    reduced = result.reduced
    yield fmt.p("pca.keep" if reduced is result else "pca.keep_example", k=reduced.kept)
    yield Equation(r"\hat{T} = X \hat{P}, \quad \hat{X} = \hat{T} \hat{P}^T, \quad E = X - \hat{X}")
    yield from row_tables.rebuilt(reduced, fmt)
    yield fmt.p("pca.lost")
    dropped, measured = result.eigenvalues[reduced.kept :], fsum(reduced.squared_residuals)
    predicted = fmt.tex(result.denominator * fsum(dropped))
    yield Equation(rf"\sum E^2 = {fmt.tex(measured)}")
    yield Equation(rf"{result.denominator} \cdot ({fmt.sum(dropped)}) = {predicted}")
    yield fmt.p("pca.still_measured", k=reduced.kept, m=len(result.columns))

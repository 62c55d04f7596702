"""The lesson on a PCA: from the table to its components. pca_reading.py says what they mean."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import atan2, degrees, fsum, sqrt
from typing import TYPE_CHECKING, Any

from purela import plot
from purela.core.kernels import Floats, diagonal_of, dot
from purela.fit.components import Components
from purela.fit.pca import PCA
from purela.lessons import eigen, pca_reading, pca_rows, pca_tables
from purela.lessons.intake import titled
from purela.lessons.pca_report import opening, plane_for
from purela.lessons.voice import Voice, Written
from purela.plot.variables import leading_covariance
from purela.show.document import Block, Equation, Steps

if TYPE_CHECKING:
    from purela.fit.parallel import Parallel

MOST_COMPARED = 200  # variables, in the search for the strongest and the weakest pair


def lesson(
    result: Components,
    voice: Voice,
    axes: Sequence[int] | None = None,
    parallel: Parallel | None = None,
    new_rows: Any = None,
) -> Written:
    rows, plane = result if isinstance(result, PCA) else None, plane_for(result, axes)
    parts: dict[str, Any] = {
        "scaling": rows and _scaling(rows, voice),
        "covariance": _covariance(result, voice),
        "components": _components(result, voice),
        "scores": rows and _scores(rows, voice),
        "shares": _shares(result, parallel, voice),
        "reduction": rows and len(result.eigenvalues) > 1 and _reduction(rows, voice),
        "checks": [voice.p("pca.why_check"), pca_tables.checks(result, voice)],
        "meaning": pca_reading.variables(result, plane, voice),
        "maps": rows and len(plane) > 1 and pca_reading.maps(rows, plane, voice),
        "rows": rows and pca_reading.rows(rows, plane, voice),
        "units": rows and pca_reading.units(rows, voice),
        "new_rows": rows and new_rows is not None and pca_reading.new_rows(rows, new_rows, voice),
    }
    sections = [voice.section(f"pca.{key}", blocks) for key, blocks in parts.items() if blocks]
    blocks = [*opening(result, voice), voice.p("pca.idea"), *sections]
    return titled("report.pca", rows.table if rows else None, voice), blocks


def _scaling(result: PCA, voice: Voice) -> Iterator[Block]:
    n, column, first = len(result.table), result.table.values[0], result.scalings[0]
    mean, squares = voice.factor(first.mean), first.deviation * first.deviation * (n - 1)
    yield voice.p("pca.mean", name=result.columns[0])
    yield Equation(
        rf"\bar{{x}} = \frac{{{voice.sum(column[:2])} + \cdots}}{{{n}}} = {voice.tex(first.mean)}"
    )
    yield voice.p("pca.variance")
    s = f"s = {voice.tex(first.deviation)}"
    if first.deviation == 0 or 1e-140 < first.deviation < 1e140:  # so that s² fits in a float
        terms = "".join(f"({voice.tex(x)} - {mean})^2 + " for x in column[:2])
        yield Equation(rf"\sum (x - \bar{{x}})^2 = {terms}\cdots = {voice.tex(squares)}")
        variance = rf"\frac{{{voice.tex(squares)}}}{{{n - 1}}} = {voice.tex(squares / (n - 1))}"
        s = rf"s^2 = {variance}, \quad {s}"
    yield Equation(s)
    yield voice.p(f"pca.scale_{result.scaling}")
    fraction = rf"\frac{{{voice.tex(column[0])} - {mean}}}{{{voice.tex(first.divisor)}}}"
    yield Equation(f"x_{{11}} = {fraction} = {voice.tex(first.apply(column[:1])[0])}")
    yield voice.p("pca.every_variable")
    yield from pca_tables.variables(result, voice)
    yield voice.p("pca.read_pairs")
    yield plot.pairs(result, lang=voice.lang)


def _covariance(result: Components, voice: Voice) -> Iterator[Block]:
    C = leading_covariance(result, MOST_COMPARED)
    yield voice.p("pca.covariance_is")
    if isinstance(result, PCA) and len(C) > 1:
        n, (x, y) = len(result.table), list(zip(*result.scaled_rows([0, 1])))[:2]
        yield Equation(r"C = \frac{X^T X}{n - 1}")
        terms = rf"{voice.products(x, y)} + \cdots" if n > 2 else voice.products(x, y)
        yield Equation(rf"{n - 1} \cdot c_{{12}} = {terms}, \quad c_{{12}} = {voice.tex(C[0][1])}")
    yield from pca_tables.covariance(result, [row[:6] for row in C[:6]], voice)
    if isinstance(result, PCA) and result.scaling == "standard":
        yield voice.p("pca.unit_diagonal")
    yield from _strongest_and_weakest(result, C, voice)
    yield voice.p("pca.semidefinite")
    yield plot.heat_map(result, lang=voice.lang)


def _strongest_and_weakest(
    result: Components, C: Sequence[Floats], voice: Voice
) -> Iterator[Block]:
    s = {j: sqrt(variance) for j, variance in enumerate(diagonal_of(C)) if variance > 0}
    pairs = sorted(
        ((C[i][j] / s[i] / s[j], i, j) for i, j in combinations(s, 2)), key=lambda r: abs(r[0])
    )
    if not pairs:
        return
    weak, strong = (
        voice.say("pca.pair", a=result.columns[i], b=result.columns[j], r=voice.number(r))
        for r, i, j in (pairs[0], pairs[-1])
    )
    yield voice.p("pca.only_pair" if len(pairs) == 1 else "pca.pairs", strong=strong, weak=weak)
    if len(C) < len(result.columns):
        yield voice.p("pca.pairs_among", n=len(C))


def _components(result: Components, voice: Voice) -> Iterator[Block]:
    yield voice.p("pca.eigenvectors")
    yield Equation(r"C p = \lambda p, \quad C = P D P^T")
    if isinstance(result, PCA) and len(result.columns) > len(result.table):
        yield voice.p("pca.wide", order=len(result.eigen.matrix))
    yield voice.p(f"pca.by_{result.solver}")
    working = [*voice.shown("A", result.eigen.matrix), *eigen.working(result.eigen, voice)]
    yield Steps(voice.say("pca.working"), working)
    values = [voice.number(value, extra=2) for value in result.eigenvalues]
    yield voice.p("pca.sorted", values=values)
    yield from pca_tables.loadings(result, voice)
    yield voice.p("pca.signs")
    if result.flip:
        yield voice.p("pca.flipped", which=result.flip)
    if len(result.columns) == 2 and len(result.eigenvalues) == 2:
        x, y = result.axes([0])[0]
        yield voice.p("pca.rotation", angle=f"{degrees(atan2(y, x)):.2f}")
    if len(result.eigenvalues) > 1:
        yield voice.p("pca.read_axes")
        yield plot.component_axes(result, lang=voice.lang)


def _scores(result: PCA, voice: Voice) -> Iterator[Block]:
    x, (p,) = next(result.scaled_rows([0])), result.axes([0])
    yield voice.p("pca.score_is")
    yield Equation("T = X P")
    yield Equation(f"t_{{11}} = {voice.products(x, p)} = {voice.tex(dot(x, p))}")
    yield voice.p("pca.some_scores", n=len(result.table))
    yield pca_rows.scores(result, voice)
    if result.scaling == "standard":
        other = dot(x, p) * sqrt(len(result.table) / (len(result.table) - 1))
        yield voice.p("pca.other_tools", score=voice.number(other))
    yield voice.p("pca.read_score_pairs")
    yield plot.score_pairs(result, lang=voice.lang)


def _shares(result: Components, parallel: Parallel | None, voice: Voice) -> Iterator[Block]:
    first, trace = voice.tex(result.eigenvalues[0]), voice.tex(fsum(result.variances))
    yield voice.p("pca.share_is")
    yield Equation(
        rf"\text{{{voice.say('pca.trace')}}} C = {voice.sum(result.variances)} = {trace}"
    )
    share = rf"\frac{{{first}}}{{{trace}}} = {voice.tex(result.explained[0])}"
    yield Equation(rf"\frac{{\lambda_1}}{{\sum \lambda}} = {share}")
    yield from pca_tables.variance(result, voice)
    yield voice.p("pca.rules")
    yield voice.grid("pca.rule_heads", pca_tables.rules(result, parallel, voice))
    yield voice.p("pca.read_scree")
    yield plot.scree(result, lang=voice.lang)


def _reduction(result: PCA, voice: Voice) -> Iterator[Block]:
    reduced = pca_reading.reduced(result)
    yield voice.p("pca.keep" if reduced is result else "pca.keep_example", k=reduced.kept)
    yield Equation(r"\hat{T} = X \hat{P}, \quad \hat{X} = \hat{T} \hat{P}^T, \quad E = X - \hat{X}")
    yield from pca_rows.rebuilt(reduced, voice)
    yield voice.p("pca.lost")
    dropped, measured = result.eigenvalues[reduced.kept :], fsum(reduced.squared_residuals)
    predicted = voice.tex((len(result.table) - 1) * fsum(dropped))
    yield Equation(rf"\sum E^2 = {voice.tex(measured)}")
    yield Equation(rf"{len(result.table) - 1} \cdot ({voice.sum(dropped)}) = {predicted}")
    yield voice.p("pca.still_measured", k=reduced.kept, m=len(result.columns))

"""From C to its eigenvalues and eigenvectors, and their shares of the variance."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from math import atan2, degrees
from typing import TYPE_CHECKING

from purela.arithmetic.kinds import is_exact
from purela.core.kernels import diagonal_of, dot, norm, total
from purela.documents.blocks import Block, Equation, Steps
from purela.factor.characteristic import shifted
from purela.factor.eigen import repeated
from purela.lessons.common.formatter import Formatter, index
from purela.lessons.common.notation import Numbers
from purela.lessons.eigen.report import polynomial
from purela.lessons.eigen.solvers import working
from purela.lessons.pca import tables
from purela.lessons.pca.page import HAND_COLUMNS, Page
from purela.lessons.pca.writing import equals

if TYPE_CHECKING:
    from purela.analysis.parallel import Parallel

FIRST_ROTATIONS = 3


def components(page: Page, fmt: Formatter) -> Iterator[Block]:
    result = page.result
    yield fmt.p("pca.eigenvectors")
    yield from fmt.why(Equation(r"C p = \lambda p, \quad C = P D P^T"))
    if _is_by_hand(page, fmt):
        yield from _roots(page, fmt)
        yield from _vectors(page, fmt)
        yield from fmt.in_full("P", list(zip(*page.P)))
    else:
        values = [fmt.number(value, extra=2) for value in result.eigenvalues]
        yield fmt.step("pca.sorted", values=values)
        yield from tables.loadings(result, fmt, count=len(result.eigenvalues))
    yield fmt.p("pca.signs")
    if result.flip:
        yield fmt.step("pca.flipped", which=result.flip)
    yield from tables.as_equations(result, fmt)
    if page.m == 2 and not repeated(result.eigenvalues):
        x, y = result.axes([0])[0]
        yield fmt.step("pca.rotation", angle=f"{degrees(atan2(y, x)) + 0.0:.2f}")
    if page.m > 1:
        yield fmt.p("pca.why_first")
        yield from fmt.why(
            Equation(
                r"u^T C u = w^T D w = \sum_k \lambda_k w_k^2 \le \lambda_1 \sum_k w_k^2 = \lambda_1"
            )
        )
        yield fmt.p("pca.why_next")


def _is_by_hand(page: Page, fmt: Formatter) -> bool:
    """Unless a solver, or a figure of one, was asked for."""
    asked = page.result.is_solver_chosen or {"heat_strip", "convergence"} & set(fmt.plots or ())
    is_small = page.m <= 3 or (
        page.m == HAND_COLUMNS and (page.is_whole or page.result.eigenvalues.is_exact)
    )
    return is_small and not asked and 1e-60 < page.result.eigenvalues[0] < 1e60


def rotations(page: Page, fmt: Formatter) -> Iterator[Block]:
    result = page.result
    if _is_by_hand(page, fmt):
        return
    if len(result.eigen.matrix) < page.m:
        yield fmt.step("pca.wide", order=len(result.eigen.matrix))
    yield fmt.step(f"pca.by_{result.eigen.solver}")
    steps = [*fmt.shown("A", result.eigen.matrix)]
    steps += working(result.eigen, fmt, 1 if fmt.brief else FIRST_ROTATIONS)
    yield Steps(fmt.say("pca.working"), steps)


def _roots(page: Page, fmt: Formatter) -> Iterator[Block]:
    C, p, left = page.C, page.polynomial, r"\det(C - \lambda I)"
    M = [
        [fmt.combination([(c, ""), (-(i == j), r"\lambda")]) for j, c in enumerate(row)]
        for i, row in enumerate(C)
    ]
    yield fmt.step("pca.by_polynomial")
    sides = [left, *[rf"\det {fmt.matrix(M)}"] * (page.m > 1 and fmt.fits(M))]
    sides += [f"({M[0][0]})({M[1][1]}) - {fmt.base(C[0][1])}^2"] if page.m == 2 else []
    yield Equation(" = ".join([*sides, "0"]))
    if page.m == 3:
        yield fmt.step("pca.cubic")
        minors = (
            rf"({fmt.factor(C[i][i])} \cdot {fmt.factor(C[j][j])} - {fmt.base(C[i][j])}^2)"
            for i, j in combinations(range(3), 2)
        )
        yield Equation(f"{fmt.sum(diagonal_of(C))} = {fmt.tex(-p[1])}")
        yield Equation(f"{' + '.join(minors)} = {fmt.tex(p[2])}")
        yield Equation(rf"\det C = {fmt.tex(-p[3])}")
    equation = f"{polynomial(p, fmt)} = 0"
    if page.m == 2:
        inside = rf"{fmt.base(-p[1])}^2 - 4 \cdot {fmt.factor(p[2])}"
        equation += rf", \quad \lambda = \frac{{{fmt.tex(-p[1])} \pm \sqrt{{{inside}}}}}{{2}}"
    yield Equation(equation)
    if page.m > 2:
        yield fmt.step("pca.roots_neat" if is_exact(page.values[0]) else "pca.roots_numerically")
    roots = (rf"\lambda{index(k)} {equals(x, fmt, 2)}" for k, x in enumerate(page.values))
    yield Equation(r", \quad ".join(roots))


def _vectors(page: Page, fmt: Formatter) -> Iterator[Block]:
    if page.count < page.m:
        yield fmt.step("pca.fewer_components", n=page.count + 1, k=page.count)
    yield fmt.step("pca.solve_for_p")
    if repeated(page.result.eigenvalues):
        yield fmt.step("pca.choose_orthogonal")
    for k, (value, v, p) in enumerate(zip(page.values, page.directions, page.P)):
        M, name, length = fmt.matrix(_shifted(page, value, fmt)), f"v{index(k)}", _length(v, fmt)
        over = name if length == "1" else rf"\frac{{{name}}}{{{length}}}"
        unit = f"p{index(k)} = {over} = {fmt.vector(p)}"
        yield Equation(
            rf"C - \lambda{index(k)} I = {M}, \quad {name} = {fmt.vector(v)}, \quad {unit}"
        )


def _shifted(page: Page, value: float, fmt: Formatter) -> list[Numbers]:
    M = shifted(page.C, value)
    is_neat = all(fmt.is_neat(a) for row in M for a in row)
    return [row if is_neat else fmt.cleared(list(map(float, row)), 2 * value) for row in M]


def _length(v: Numbers, fmt: Formatter) -> str:
    if not fmt.is_neat(square := dot(v, v)):
        return fmt.tex(norm(v))
    return rf"\sqrt{{{fmt.tex(square)}}}" if square != 1 else "1"


def shares(page: Page, parallel: Parallel | None, fmt: Formatter) -> Iterator[Block]:
    result, trace = page.result, rf"\text{{{fmt.say('pca.trace')}}}"
    diagonal = diagonal_of(page.C) if len(page.C) == page.m else result.variances
    whole = fmt.tex(total(diagonal))
    yield fmt.p("pca.why_trace")
    turned = rf"{trace} C = {trace}(P D P^T) = {trace}(D P^T P) = {trace} D = \sum_k \lambda_k"
    yield from fmt.why(Equation(turned))
    yield fmt.p("pca.share_is")
    summed = f"{trace} C = {fmt.sum(diagonal)} = {whole}"
    share = rf"\frac{{{fmt.tex(page.values[0])}}}{{{whole}}} = {fmt.number(result.explained[0])}"
    yield Equation(rf"{summed}, \quad \frac{{\lambda_1}}{{\sum \lambda}} = {share}")
    yield from tables.variance(result, fmt)
    if len(result.eigenvalues) > 1 and not (fmt.brief and page.is_whole):
        yield fmt.p("pca.rules")
        yield tables.how_many(result, parallel, fmt)

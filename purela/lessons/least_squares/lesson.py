"""The lesson on least squares."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import log10
from operator import mul

from purela.core.errors import PurelaError
from purela.core.exact import Numbers
from purela.core.kernels import Floats, dots, largest, norm, without_speck
from purela.core.printing import GAP, shown
from purela.core.tall import Tall
from purela.documents.blocks import Block, Equation, Steps
from purela.factor.householder import qr
from purela.figures.console import lowered
from purela.fit.least_squares import Fit, LeastSquares, NormalEquations, normal_equations
from purela.fit.shortest import Shortest
from purela.lessons.common.formatter import Formatter, Written, error, index
from purela.lessons.least_squares.normal import in_floats, in_fractions
from purela.lessons.least_squares.report import formatter_for, projection, solution
from purela.lessons.qr.lesson import reflections

ALL_DIGITS = 16.0


def lesson(fit: Fit, fmt: Formatter) -> Written:
    fmt = formatter_for(fit, fmt)
    sections = [fmt.section("least_squares.projection", _projection(fit, fmt)), *_working(fit, fmt)]
    sections.append(fmt.section("least_squares.check", _check(fit, fmt)))
    return fmt.say("least_squares.title"), [*solution(fit, fmt), *sections]


def _working(fit: Fit, fmt: Formatter) -> Iterator[Block]:
    if fit.by_hand:
        yield fmt.section("least_squares.normal_title", in_fractions(fit.by_hand, fmt))
        if isinstance(fit, LeastSquares) and fit.iterates and not fmt.brief:
            yield fmt.section("least_squares.qr_title", by_qr(fit, fmt))
    elif isinstance(fit, NormalEquations) and fit.cholesky:
        steps = [fmt.p("least_squares.normal", x="x"), *in_floats(fit, fit.cholesky, fmt)]
        yield fmt.section("least_squares.normal_title", steps)
    elif isinstance(fit, LeastSquares):
        normal = None
        with suppress(PurelaError):
            normal = normal_equations(Tall(fit.A), fit.b)
        yield fmt.section("least_squares.two_ways", _both_ways(fit, normal, fmt))
        yield from fmt.why(fmt.section("least_squares.digits", _digits(fit, normal, fmt)))
    elif isinstance(fit, Shortest):
        yield fmt.section("least_squares.svd_title", _by_svd(fit, fmt))


def _by_svd(fit: Shortest, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("svd.shortest")
    yield Equation(r"x = \sum_k \frac{u_k \cdot b}{\sigma_k} v_k")
    parts = list(zip(fit.svd.U.T, fit.svd.values, fit.svd.V.T))[: fit.rank]
    each = [
        rf"\frac{{{fmt.tex(u @ fit.b)}}}{{{fmt.tex(s)}}} {fmt.vector(v, True)}"
        for u, s, v in parts[:4]
    ]
    each += [r"\cdots"] * (len(parts) > 4)
    yield Equation(f"x = {' + '.join(each) or 0} = {fmt.vector(fit.x)}")


def _projection(fit: Fit, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("least_squares.problem", m=len(fit.b), n=len(fit.x))
    b = fit.by_hand.b if fit.by_hand else fit.b
    yield Equation(rf"A = {fmt.matrix(fit.matrix)}, \quad b = {fmt.vector(b)}")
    yield from fmt.abridged(fit.matrix)
    yield fmt.p("least_squares.nearest")
    yield Equation(r"e = b - A x, \quad A^T e = 0")


def _both_ways(
    fit: LeastSquares, normal: NormalEquations | None, fmt: Formatter
) -> Iterator[Block]:
    yield fmt.p("least_squares.normal", x="x")
    if normal is None or normal.cholesky is None:
        yield fmt.step("least_squares.normal_fails")
    else:
        yield from in_floats(normal, normal.cholesky, fmt)
    yield from by_qr(fit, fmt)
    yield fmt.p("least_squares.side_by_side")
    yield _side_by_side(fit, normal, fmt)


def by_qr(fit: LeastSquares, fmt: Formatter, brief: bool = False) -> Iterator[Block]:
    """If it is `brief`, without the reflections."""
    yield fmt.p("least_squares.qr")
    R: Sequence[Numbers] = fit.qr.R
    Qtb: Numbers = fit.Qtb
    x: Numbers = fit.iterates[0]
    if fit.by_hand and (exact := qr(fit.matrix).exact):
        R, Qtb, x = exact.R, dots(zip(*exact.Q), fit.by_hand.b.numbers), fit.by_hand.x.numbers
        yield from fmt.shown("Q", exact.Q)
    else:
        if not (brief or fmt.brief):
            yield Steps(fmt.say("qr.reflections"), tuple(reflections(fit.qr, fmt)))
        tops = list(map(largest, zip(*R)))
        R = [list(map(without_speck, row, tops)) for row in R]
    yield Equation(rf"R = {fmt.matrix(R)}, \quad Q^T b = {fmt.vector(Qtb, tidy=True)}")
    yield fmt.p("least_squares.back")
    for i in reversed(range(max(0, (n := len(x)) - 3), n)):
        known = (rf" - {fmt.factor(R[i][j])} \cdot {fmt.factor(x[j])}" for j in range(i + 1, n))
        top = fmt.tex(Qtb[i]) + "".join(known)
        yield Equation(rf"x{index(i)} = \frac{{{top}}}{{{fmt.tex(R[i][i])}}} = {fmt.tex(x[i])}")
    if n > 3:
        yield fmt.step("common.and_so_on", n=n - 3)


def _side_by_side(fit: LeastSquares, normal: NormalEquations | None, fmt: Formatter) -> Block:
    def column(x: Floats, condition: float) -> list[str]:
        values = ["..." if j == GAP else fmt.number(x[j], extra=8) for j in shown(len(x), 12)]
        return [*values, f"{condition:.4g}", f"{max(log10(condition), 0):.1f}"]

    names = ["..." if j == GAP else f"x{lowered(j + 1)}" for j in shown(len(fit.x), 12)]
    names += fmt.say("least_squares.condition_rows").split(";")
    left = column(normal.x, normal.condition) if normal else ["-"] * len(names)
    return fmt.grid(
        "least_squares.method_heads", zip(names, left, column(fit.iterates[0], fit.condition))
    )


def _digits(fit: LeastSquares, normal: NormalEquations | None, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("least_squares.refinement")
    yield Equation(r"f = b - r - A x, \quad g = -A^T r")
    yield fmt.p("least_squares.correction")
    yield Equation(r"\delta r + A \delta x = f, \quad A^T \delta r = g")
    stages = [(fmt.say("least_squares.stage_normal"), normal.x)] if normal else []
    stages.append((fmt.say("least_squares.stage_qr"), fit.iterates[0]))
    stages += [
        (fmt.say("least_squares.stage_refined", k=k), x) for k, x in enumerate(fit.iterates) if k
    ]
    yield fmt.p("least_squares.digits_table")
    rows = ([name, f"{_agreement(x, fit):.1f}"] for name, x in stages)
    yield fmt.grid("least_squares.digit_heads", rows)


def _agreement(x: Floats, fit: LeastSquares) -> float:
    """The digits that x shares with the final answer, with each unknown weighed by its column."""
    weights = list(map(norm, fit.A.columns()))
    miss, size = largest(map(mul, fit.x - x, weights)), largest(map(mul, fit.x, weights))
    return max(0.0, min(ALL_DIGITS, -log10(miss / size))) if miss and size else ALL_DIGITS


def _check(fit: Fit, fmt: Formatter) -> Iterator[Block]:
    yield Equation(
        f"A x = {fmt.matrix(fit.matrix)} {fmt.vector(fit.x)} = {fmt.vector(fit.projection, True)}"
    )
    yield from projection(fit, fmt)
    yield fmt.step("least_squares.orthogonal")
    if not fit.by_hand:
        yield fmt.step("least_squares.largest", error=error(largest(fit.matrix.T @ fit.residual)))
        return
    for column in list(zip(*fit.by_hand.A.numbers))[:4]:
        yield Equation(f"{fmt.products(column, fit.by_hand.residual.numbers)} = 0")

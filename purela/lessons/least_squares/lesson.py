"""The lesson on least squares."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from math import log10
from operator import mul

from purela.core.errors import PurelaError
from purela.core.kernels import Floats, dots, largest, norm
from purela.core.printing import GAP, shown
from purela.documents.blocks import Block, Equation, Steps
from purela.fit.least_squares import (
    Fit,
    LeastSquares,
    NormalEquations,
    least_squares,
    normal_equations,
)
from purela.lessons.common.formatter import Formatter, Written, error, index, without_speck
from purela.lessons.least_squares.report import report
from purela.lessons.qr.lesson import reflections

ALL_DIGITS = 16.0


def lesson(fit: LeastSquares | NormalEquations, fmt: Formatter) -> Written:
    best = fit if isinstance(fit, LeastSquares) else least_squares(fit.A, fit.b)
    normal = fit if isinstance(fit, NormalEquations) else None
    with suppress(PurelaError):
        normal = normal or normal_equations(fit.A, fit.b)
    title, answer = report(fit, fmt)
    return title, [
        *answer,
        fmt.section("least_squares.projection", _projection(fit, fmt)),
        fmt.section("least_squares.two_ways", both_ways(best, normal, fmt)),
        fmt.section("least_squares.digits", _digits(best, normal, fmt)),
        fmt.section("least_squares.check", _residual(fit, fmt)),
    ]


def _projection(fit: Fit, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("least_squares.problem", m=len(fit.b), n=len(fit.x))
    yield Equation(rf"A = {fmt.matrix(fit.matrix)}, \quad b = {fmt.vector(fit.b)}")
    yield from fmt.abridged(fit.matrix)
    yield fmt.p("least_squares.shadow")
    yield Equation(r"r = b - A x, \quad A^T r = 0")


def both_ways(fit: LeastSquares, normal: NormalEquations | None, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("least_squares.normal")
    if normal is None:
        yield fmt.p("least_squares.normal_fails")
    else:
        AtA, Atb = (
            fmt.matrix(normal.cholesky.matrix, tidy=True),
            fmt.vector(normal.Atb),
        )
        yield Equation(rf"A^T A = {AtA}, \quad A^T b = {Atb}")
        yield fmt.p("least_squares.cholesky")
        yield Equation(rf"L = {fmt.matrix(normal.cholesky.L, tidy=True)}")
    yield fmt.p("least_squares.qr")
    yield Steps(fmt.say("qr.reflections"), tuple(reflections(fit.qr, fmt)))
    R, Qtb = fmt.matrix(fit.qr.R, tidy=True), fmt.vector(fit.Qtb)
    yield Equation(rf"R = {R}, \quad Q^T b = {Qtb}")
    yield fmt.p("least_squares.back")
    yield from _back_substitution(fit, fmt)
    yield fmt.p("least_squares.side_by_side")
    yield _side_by_side(fit, normal, fmt)


def _back_substitution(fit: LeastSquares, fmt: Formatter) -> Iterator[Block]:
    R, x, n = fit.qr.R, fit.iterates[0], len(fit.x)
    for i in reversed(range(max(0, n - 3), n)):
        top = fmt.tex(fit.Qtb[i])
        for j in range(i + 1, n):
            r = without_speck(R[i, j], largest(R[:, j]))
            top += rf" - {fmt.factor(r)} \cdot {fmt.factor(x[j])}"
        yield Equation(rf"x{index(i)} = \frac{{{top}}}{{{fmt.tex(R[i, i])}}} = {fmt.tex(x[i])}")
    if n > 3:
        yield fmt.p("common.and_so_on", n=n - 3)


def _side_by_side(fit: LeastSquares, normal: NormalEquations | None, fmt: Formatter) -> Block:
    def column(x: Floats, condition: float) -> list[str]:
        values = ["..." if j == GAP else fmt.number(x[j], extra=8) for j in shown(len(x), 12)]
        return [*values, f"{condition:.4g}", f"{max(log10(condition), 0):.1f}"]

    names = ["..." if j == GAP else f"x{j + 1}" for j in shown(len(fit.x), 12)]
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


def _residual(fit: Fit, fmt: Formatter) -> Iterator[Block]:
    shadow, r = fmt.vector(fit.b - fit.residual), fmt.vector(fit.residual)
    yield fmt.p("least_squares.split")
    yield Equation(rf"b = A x + r = {shadow} + {r}")
    size = error(largest(dots(fit.A.columns(), fit.residual)))
    yield fmt.p("least_squares.perpendicular", error=size, size=fmt.number(fit.residual.norm()))

"""The lesson and the report on least squares."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from math import log10
from operator import mul

from purela.core.errors import PurelaError
from purela.core.kernels import Floats, dots, largest, norm
from purela.core.printing import GAP, shown
from purela.fit.least_squares import Fit, LeastSquares, NormalEquations, by_normal_equations, by_qr
from purela.lessons import qr
from purela.lessons.voice import Voice, Written, error, index, without_speck
from purela.show.document import Block, Equation, Steps

ALL_DIGITS = 16.0


def report(fit: LeastSquares | NormalEquations, voice: Voice) -> Written:
    method = "squares.by_qr" if isinstance(fit, LeastSquares) else "squares.by_normal"
    size, condition = voice.number(fit.residual.norm()), f"{fit.condition:.4g}"
    return voice.say("squares.title"), [
        voice.answer("squares.answer"),
        *voice.listed("x", fit.x),
        voice.p(method, size=size, condition=condition),
    ]


def lesson(fit: LeastSquares | NormalEquations, voice: Voice) -> Written:
    best = fit if isinstance(fit, LeastSquares) else by_qr(fit.columns, fit.b, refine=True)
    normal = fit if isinstance(fit, NormalEquations) else None
    with suppress(PurelaError):
        normal = normal or by_normal_equations(fit.columns, fit.b)
    title, answer = report(fit, voice)
    return title, [
        *answer,
        voice.section("squares.projection", _projection(fit, voice)),
        voice.section("squares.two_ways", both_ways(best, normal, voice)),
        voice.section("squares.digits", _digits(best, normal, voice)),
        voice.section("squares.check", _residual(fit, voice)),
    ]


def _projection(fit: Fit, voice: Voice) -> Iterator[Block]:
    yield voice.p("squares.problem", m=len(fit.b), n=len(fit.x))
    yield Equation(rf"A = {voice.matrix(fit.matrix)}, \quad b = {voice.vector(fit.b)}")
    yield from voice.abridged(fit.matrix)
    yield voice.p("squares.shadow")
    yield Equation(r"r = b - A x, \quad A^T r = 0")


def both_ways(fit: LeastSquares, normal: NormalEquations | None, voice: Voice) -> Iterator[Block]:
    yield voice.p("squares.normal")
    if normal is None:
        yield voice.p("squares.normal_fails")
    else:
        AtA, Atb = (
            voice.matrix(normal.cholesky.matrix, tidy=True),
            voice.vector(normal.Atb),
        )
        yield Equation(rf"A^T A = {AtA}, \quad A^T b = {Atb}")
        yield voice.p("squares.cholesky")
        yield Equation(rf"L = {voice.matrix(normal.cholesky.L, tidy=True)}")
    yield voice.p("squares.qr")
    yield Steps(voice.say("qr.reflections"), tuple(qr.reflections(fit.qr, voice)))
    R, Qtb = voice.matrix(fit.qr.R, tidy=True), voice.vector(fit.Qtb)
    yield Equation(rf"R = {R}, \quad Q^T b = {Qtb}")
    yield voice.p("squares.back")
    yield from _back_substitution(fit, voice)
    yield voice.p("squares.side_by_side")
    yield _side_by_side(fit, normal, voice)


def _back_substitution(fit: LeastSquares, voice: Voice) -> Iterator[Block]:
    R, x, n = fit.qr.R, fit.iterates[0], len(fit.x)
    for i in reversed(range(max(0, n - 3), n)):
        top = voice.tex(fit.Qtb[i])
        for j in range(i + 1, n):
            r = without_speck(R[i, j], largest(R[:, j]))
            top += rf" - {voice.factor(r)} \cdot {voice.factor(x[j])}"
        yield Equation(rf"x{index(i)} = \frac{{{top}}}{{{voice.tex(R[i, i])}}} = {voice.tex(x[i])}")
    if n > 3:
        yield voice.p("squares.and_so_on", n=n - 3)


def _side_by_side(fit: LeastSquares, normal: NormalEquations | None, voice: Voice) -> Block:
    def column(x: Floats, condition: float) -> list[str]:
        values = ["..." if j == GAP else voice.number(x[j], extra=8) for j in shown(len(x), 12)]
        return [*values, f"{condition:.4g}", f"{max(log10(condition), 0):.1f}"]

    names = ["..." if j == GAP else f"x{j + 1}" for j in shown(len(fit.x), 12)]
    names += voice.say("squares.condition_rows").split(";")
    left = column(normal.x, normal.condition) if normal else ["-"] * len(names)
    return voice.grid(
        "squares.method_heads", zip(names, left, column(fit.iterates[0], fit.condition))
    )


def _digits(fit: LeastSquares, normal: NormalEquations | None, voice: Voice) -> Iterator[Block]:
    yield voice.p("squares.refinement")
    yield Equation(r"f = b - r - A x, \quad g = -A^T r")
    yield voice.p("squares.correction")
    yield Equation(r"\delta r + A \delta x = f, \quad A^T \delta r = g")
    stages = [(voice.say("squares.stage_normal"), normal.x)] if normal else []
    stages.append((voice.say("squares.stage_qr"), fit.iterates[0]))
    stages += [
        (voice.say("squares.stage_refined", k=k), x) for k, x in enumerate(fit.iterates) if k
    ]
    yield voice.p("squares.digits_table")
    rows = ([name, f"{_agreement(x, fit):.1f}"] for name, x in stages)
    yield voice.grid("squares.digit_heads", rows)


def _agreement(x: Floats, fit: LeastSquares) -> float:
    """The digits that x shares with the final answer, with each unknown weighed by its column."""
    weights = list(map(norm, fit.columns))
    miss, size = largest(map(mul, fit.x - x, weights)), largest(map(mul, fit.x, weights))
    return max(0.0, min(ALL_DIGITS, -log10(miss / size))) if miss and size else ALL_DIGITS


def _residual(fit: Fit, voice: Voice) -> Iterator[Block]:
    shadow, r = voice.vector(fit.b - fit.residual), voice.vector(fit.residual)
    yield voice.p("squares.split")
    yield Equation(rf"b = A x + r = {shadow} + {r}")
    size = error(largest(dots(fit.columns, fit.residual)))
    yield voice.p("squares.perpendicular", error=size, size=voice.number(fit.residual.norm()))

"""The circle's linear system as it is done by hand: in the points' own coordinates."""

from __future__ import annotations

from collections.abc import Iterator

from purela.analysis.circle import CircleFit
from purela.analysis.flat_circle import BestCircle
from purela.core.matrix import Matrix, beside
from purela.core.vector import Vector
from purela.documents.blocks import Block, Equation
from purela.factor.elimination import echelon_form
from purela.factor.one_sided import condition_number
from purela.fit.algebraic_circle import Circle, linear_system
from purela.lessons.circle.report import lengths
from purela.lessons.common.formatter import Formatter, terms
from purela.lessons.elimination.operations import operations

FEW = 12  # points, for the sums to be written in full
NEAR = 1e5  # the condition number up to which the elimination can be followed in decimals


def squares_fit(fit: BestCircle) -> bool:
    """Whether floats can hold the sums of the normal equations."""
    return 1e-70 < fit.algebraic.radius + fit.algebraic.center.norm() < 1e70


def condition(fit: BestCircle) -> float:
    """κ(A) before centring. That A is the centred one times a small triangular matrix."""
    (x, y), unit = fit.frame.origin, fit.frame.unit
    return condition_number(
        fit.system.qr.R @ Matrix.of([[unit, 0, 0], [0, unit, 0], [2 * x, 2 * y, 1]])
    )


def _system(fit: CircleFit) -> tuple[Matrix, Vector]:
    if fit.own_system:
        return fit.own_system.matrix, fit.own_system.b
    return linear_system(*map(fit.fitted, fit.coordinates[:2]))


def set_up(fit: CircleFit, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("circle.equation")
    yield Equation("(x - a)^2 + (y - b)^2 = r^2")
    yield fmt.p("circle.expand")
    yield Equation(r"2x a + 2y b + c = x^2 + y^2, \quad c = r^2 - a^2 - b^2")
    if not squares_fit(fit.flat):
        return
    A, h = _system(fit)
    x, y, fmt = A[0, 0] / 2, A[0, 1] / 2, fmt.for_problem(A[:FEW])
    yield fmt.step("circle.first_point", x=fmt.number(x), y=fmt.number(y))
    left = fmt.combination(zip(A[0], "abc"))
    yield Equation(f"{left} = {fmt.squares([x, y])} = {fmt.tex(h[0])}")
    yield fmt.step("circle.stacked", n=len(A))
    yield Equation(rf"A = {fmt.matrix(A)}, \quad h = {fmt.vector(h)}")
    yield from fmt.abridged(A)
    yield fmt.p("circle.overdetermined" if len(A) > 3 else "circle.determined")


def solved(fit: CircleFit, fmt: Formatter) -> Iterator[Block]:
    A, h = _system(fit)
    AtA, Ath, fmt = A.T @ A, A.T @ h, fmt.for_problem(A[:FEW])
    yield fmt.p("circle.normal_equations")
    yield Equation("A^T A z = A^T h")
    most = FEW if A.is_exact and len(A) <= FEW else 4
    first = terms(len(A), lambda i: f"{fmt.base(A[i, 0])}^2", most)
    yield Equation(f"(A^T A)_{{11}} = {' + '.join(first)} = {fmt.tex(AtA[0, 0])}")
    yield Equation(rf"A^T A = {fmt.matrix(AtA)}, \quad A^T h = {fmt.vector(Ath)}")
    circle = fit.algebraic if fit.own_system else fit.flat.algebraic
    if all(map(fmt.is_neat, circle.center)) or condition(fit.flat) < NEAR:
        echelon = echelon_form(beside(AtA, Ath), "first")
        yield fmt.step("circle.eliminate")
        yield from fmt.whole(echelon.matrix, bar=3)
        yield from operations(echelon.matrix, echelon.moves, fmt, bar=3)
        yield fmt.step("circle.back")
    else:
        yield fmt.step("circle.too_far")
    yield from _radius(circle, fmt)


def _radius(circle: Circle, fmt: Formatter) -> Iterator[Block]:
    solution, (r, *texts) = [*circle.center, circle.c], lengths(circle, fmt)
    texts.append(fmt.column([circle.radius**2, circle.c], extra=4)[1])
    if all(map(fmt.is_neat, solution)):
        texts, exact = list(map(fmt.tex, solution)), fmt.tex(circle.radius)
        r = exact + rf" \approx {r}" * ("\\" in exact) if fmt.is_neat(circle.radius) else r
    elif abs(circle.c) > 1e6 * circle.radius**2:
        yield Equation(rf"a = {texts[0]}, \quad b = {texts[1]}, \quad r = {r}")
        yield fmt.step("circle.c_cancels")
        return
    yield Equation(r", \quad ".join(map("{} = {}".format, "abc", texts)))
    squares = " + ".join(
        f"({text})^2" if not text[0].isdigit() or "e" in text else f"{text}^2" for text in texts[:2]
    )
    yield Equation(rf"r = \sqrt{{c + a^2 + b^2}} = \sqrt{{{texts[2]} + {squares}}} = {r}")

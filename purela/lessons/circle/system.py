"""The circle's linear system as it is done by hand: in the points' own coordinates."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from purela.analysis.circle import CircleFit
from purela.core.exact import Numbers, recognised
from purela.core.kernels import dot, gram, without_speck
from purela.core.matrix import Matrix
from purela.core.surd import root
from purela.documents.blocks import Block, Equation
from purela.factor.elimination import downwards, reduced_rows
from purela.factor.one_sided import condition_number
from purela.fit.circle import BestCircle
from purela.lessons.circle.report import lengths
from purela.lessons.common.formatter import Formatter, terms
from purela.lessons.elimination.operations import operations

FEW = 12  # points, for the sums to be exact and written in full
NEAR = 1e5  # the condition number up to which the elimination can be followed in decimals


def squares_fit(fit: BestCircle) -> bool:
    """Whether floats can hold the sums of the normal equations."""
    return 1e-70 < fit.algebraic.radius + fit.algebraic.center.norm() < 1e70


def condition(fit: BestCircle) -> float:
    """κ(A) before centring. That A is the centred one times a small triangular matrix."""
    (x, y), unit = fit.frame.origin, fit.frame.unit
    return condition_number(
        fit.system.qr.R @ Matrix([[unit, 0, 0], [0, unit, 0], [2 * x, 2 * y, 1]])
    )


def _points(fit: CircleFit) -> Sequence[Numbers]:
    aside = set(fit.aside)
    points = [p for i, p in enumerate(zip(*fit.coordinates[:2])) if i not in aside]
    return (len(points) <= FEW and recognised(points).exact) or points


def set_up(fit: CircleFit, fmt: Formatter) -> Iterator[Block]:
    points = _points(fit)
    (x, y), fmt = points[0], fmt.for_problem(points)
    yield fmt.p("circle.equation")
    yield Equation("(x - a)^2 + (y - b)^2 = r^2")
    yield fmt.p("circle.expand")
    yield Equation(r"2x a + 2y b + c = x^2 + y^2, \quad c = r^2 - a^2 - b^2")
    if not squares_fit(fit.flat):
        return
    yield fmt.step("circle.first_point", x=fmt.number(float(x)), y=fmt.number(float(y)))
    left = fmt.combination([(2 * x, "a"), (2 * y, "b"), (1, "c")])
    yield Equation(f"{left} = {fmt.squares([x, y])} = {fmt.tex(x * x + y * y)}")
    yield fmt.step("circle.stacked", n=len(points))
    A, b = [(2 * x, 2 * y, 1) for x, y in points], [x * x + y * y for x, y in points]
    yield Equation(rf"A = {fmt.matrix(A)}, \quad b = {fmt.vector(b)}")
    yield from fmt.abridged(A)
    yield fmt.p("circle.overdetermined" if len(points) > 3 else "circle.determined")


def solved(fit: CircleFit, fmt: Formatter) -> Iterator[Block]:
    points = _points(fit)
    fmt, is_exact = fmt.for_problem(points), not isinstance(points[0][0], float)
    columns = list(zip(*((2 * x, 2 * y, x * 0 + 1, x * x + y * y) for x, y in points)))
    G = gram(columns)
    M = [
        row
        if is_exact
        else [without_speck(g, (G[i][i] * G[j][j]) ** 0.5) for j, g in enumerate(row)]
        for i, row in enumerate(G[:3])
    ]
    yield fmt.p("circle.normal_equations")
    first = terms(len(points), lambda i: f"{fmt.base(columns[0][i])}^2", FEW if is_exact else 4)
    yield Equation(f"(A^T A)_{{11}} = {' + '.join(first)} = {fmt.tex(M[0][0])}")
    AtA, Atb = fmt.matrix([row[:3] for row in M]), fmt.vector([row[3] for row in M])
    yield Equation(rf"A^T A = {AtA}, \quad A^T b = {Atb}")
    circle = fit.flat.algebraic
    solution: Numbers = [*circle.center, circle.c]
    if is_exact or condition(fit.flat) < NEAR:
        if is_exact:
            solution = [row[3] for row in reduced_rows(M)[0]]
        yield fmt.step("circle.eliminate")
        yield from operations(M, downwards(M, "first")[0].moves, fmt, bar=3)
        yield fmt.step("circle.back")
    else:
        yield fmt.step("circle.too_far")
    yield from _radius(solution, fit, fmt)


def _radius(solution: Numbers, fit: CircleFit, fmt: Formatter) -> Iterator[Block]:
    a, b, c = solution
    r, *texts = lengths(fit.flat.algebraic, fmt)
    texts.append(fmt.column([fit.flat.algebraic.radius**2, float(c)], extra=4)[1])
    if all(map(fmt.is_neat, solution)):
        exact = root(c + dot([a, b], [a, b]))
        texts, sign = list(map(fmt.tex, solution)), "\\" in fmt.tex(exact)
        r = fmt.tex(exact) + rf" \approx {r}" * sign if fmt.is_neat(exact) else r
    yield Equation(r", \quad ".join(map("{} = {}".format, "abc", texts)))
    squares = " + ".join(
        f"({text})^2" if not text[0].isdigit() or "e" in text else f"{text}^2" for text in texts[:2]
    )
    yield Equation(rf"r = \sqrt{{c + a^2 + b^2}} = \sqrt{{{texts[2]} + {squares}}} = {r}")

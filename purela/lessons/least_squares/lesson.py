"""The lesson on least squares."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from math import log10
from operator import mul

from purela.arithmetic.kinds import is_float
from purela.core.kernels import Floats, largest, norm
from purela.documents.blocks import Block, Equation, Steps
from purela.errors import PurelaError
from purela.factor.householder import QR
from purela.factor.svd import SVD
from purela.figures.console import lowered
from purela.fit.least_squares import (
    Fit,
    LeastSquares,
    NormalEquations,
    SingularNormal,
    normal_equations,
)
from purela.fit.shortest import Shortest
from purela.lessons.common.formatter import MOST_ROWS, Formatter, Written, error
from purela.lessons.elimination.substitution import substitution
from purela.lessons.least_squares.normal import by_reduction, projection_matrix, reduced, shortened
from purela.lessons.least_squares.report import (
    formatter_for,
    has_projection_matrix,
    parts_of,
    projection,
    report,
    solution,
)
from purela.lessons.qr.lesson import reflections
from purela.support.printing import GAP, shown

ALL_DIGITS = 16.0


def lesson(fit: Fit | SingularNormal, fmt: Formatter) -> Written:
    title, fmt = fmt.say("least_squares.title"), formatter_for(fit, fmt)
    if isinstance(fit, SingularNormal):
        moves = [move for move in fit.reduction.echelon.moves if getattr(move, "row", 0) < fit.rank]
        steps = [*reduced(fit.matrix, fit.b, fit.reduction, moves, fmt), *report(fit, fmt)[1]]
        opening = fmt.section("least_squares.projection", _projection(fit, fmt))
        return title, [opening, fmt.section("least_squares.normal_title", steps)]
    sections = [fmt.section("least_squares.projection", _projection(fit, fmt)), *_working(fit, fmt)]
    sections.append(fmt.section("least_squares.check", _check(fit, fmt)))
    if has_projection_matrix(fit) and fit.x.is_exact and not isinstance(fit, Shortest):
        working = projection_matrix(fit.matrix, fit.projection_matrix, fmt)
        sections.append(fmt.section("least_squares.matrix_title", working))
    return title, [*solution(fit, fmt), *sections]


def _working(fit: Fit, fmt: Formatter) -> Iterator[Block]:
    if isinstance(fit, NormalEquations):
        yield fmt.section("least_squares.normal_title", by_reduction(fit, fmt))
    elif isinstance(fit, LeastSquares) and (fmt.blamed is not None or hasattr(fit.x.sample, "t")):
        yield fmt.section("least_squares.by_reflections", by_qr(fit, fmt))
    elif isinstance(fit, LeastSquares):
        yield from _two_ways(fit, fmt)
    elif isinstance(fit, Shortest) and isinstance(fit.way, SVD):
        yield fmt.section("least_squares.svd_title", _by_svd(fit, fit.way, fmt))
    elif isinstance(fit, Shortest) and not isinstance(fit.way, SVD):
        yield fmt.section("least_squares.normal_title", shortened(fit, fit.way, fmt))


def _two_ways(fit: LeastSquares, fmt: Formatter) -> Iterator[Block]:
    """A course teaches the normal equations first, so they are shown beside QR."""
    normal = None
    with suppress(PurelaError):
        normal = normal_equations(fit.matrix, fit.b)
    if normal and fit.x.is_exact:
        yield fmt.section("least_squares.normal_title", by_reduction(normal, fmt))
        yield from fmt.why(fmt.section("least_squares.qr_title", by_qr(fit, fmt)))
        return
    yield fmt.section("least_squares.two_ways", _both_ways(fit, normal, fmt))
    if is_float(fit.x.sample):
        yield from fmt.why(fmt.section("least_squares.digits", _digits(fit, normal, fmt)))


def _by_svd(fit: Shortest, svd: SVD, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("svd.shortest")
    yield Equation(r"x = \sum_k \frac{u_k \cdot b}{\sigma_k} v_k")
    parts = list(zip(svd.U.T, svd.values, svd.V.T))[: fit.rank]
    each = [
        rf"\frac{{{fmt.tex(u @ fit.b)}}}{{{fmt.tex(s)}}} {fmt.vector(v)}" for u, s, v in parts[:4]
    ]
    each += [r"\cdots"] * (len(parts) > 4)
    yield Equation(f"x = {' + '.join(each) or 0} = {fmt.vector(fit.x)}")


def _projection(fit: Fit | SingularNormal, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("least_squares.problem", m=len(fit.b), n=fit.matrix.shape[1])
    yield Equation(rf"A = {fmt.matrix(fit.matrix)}, \quad b = {fmt.vector(fit.b)}")
    yield from fmt.abridged(fit.matrix)
    yield fmt.p("least_squares.nearest")
    yield Equation(r"e = b - A x, \quad A^T e = 0")


def _both_ways(
    fit: LeastSquares, normal: NormalEquations | None, fmt: Formatter
) -> Iterator[Block]:
    if normal:
        yield from by_reduction(normal, fmt)
    else:
        yield from [fmt.p("least_squares.normal", x="x"), fmt.step("least_squares.normal_fails")]
    yield from by_qr(fit, fmt)
    yield fmt.p("least_squares.side_by_side")
    yield _side_by_side(fit, normal, fmt)


def by_qr(fit: LeastSquares, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("least_squares.qr")
    if not isinstance(fit.qr, QR):
        yield from fmt.shown("Q", fit.qr.Q)
    else:
        yield Steps(fmt.say("qr.reflections"), tuple(reflections(fit.qr, fmt)))
    system, *back = triangular_system(fit, fmt)
    yield from [system, fmt.p("least_squares.back"), *back]


def triangular_system(
    fit: LeastSquares, fmt: Formatter, unknown: str = "x", right: str = "b"
) -> Iterator[Block]:
    """Rx = Qᵀb in these letters, and then its back substitution."""
    R, Qtb = list(zip(*map(fmt.cleared, fit.qr.R.T))), fmt.cleared(fit.Qtb)
    yield Equation(rf"R = {fmt.matrix(R)}, \quad Q^T {right} = {fmt.vector(Qtb)}")
    yield from substitution(R, Qtb, fmt.cleared(fit.iterates[0]), fmt, unknown)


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
    stages: list[tuple[str, Floats]]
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
    weights = list(map(norm, fit.matrix.T))
    miss, size = largest(map(mul, fit.x - x, weights)), largest(map(mul, fit.x, weights))
    return max(0.0, min(ALL_DIGITS, -log10(miss / size))) if miss and size else ALL_DIGITS


def _check(fit: Fit, fmt: Formatter) -> Iterator[Block]:
    A, (p, e) = fit.matrix, parts_of(fit, fmt)
    close, _ = fmt.cancelling(largest(p), list(map(mul, map(largest, A.T), fit.x)))
    yield Equation(f"A x = {close.matrix(A)} {close.vector(fit.x)} = {fmt.vector(p)}")
    yield from projection(fit, fmt, isinstance(fit, Shortest) or not fit.x.is_exact)
    yield fmt.step("least_squares.orthogonal")
    if not fit.x.is_exact:
        yield fmt.step("least_squares.largest", error=error(largest(A.T @ fit.residual)))
        return
    for column in list(A.T)[:MOST_ROWS]:
        yield Equation(f"{fmt.products(column, e)} = 0")

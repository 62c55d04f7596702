"""A solver's way from the matrix to its diagonal form. Each solver's steps have their own file."""

from __future__ import annotations

from collections.abc import Iterator
from math import hypot, sqrt
from typing import Any

from purela import plot
from purela.core.kernels import without_speck
from purela.documents.blocks import Block, Equation
from purela.factor.eigen import Eigen
from purela.lessons.common.formatter import Formatter
from purela.lessons.eigen import jacobi, tridiagonal
from purela.lessons.eigen.report import polynomial


def working(eigen: Eigen[Any], fmt: Formatter, most: int | None = None) -> Iterator[Block]:
    """The sections from the matrix to its diagonal form, with at `most` so many rotations."""
    if not eigen.moves:
        yield fmt.step("eigen.already")
        return
    if eigen.solver == "jacobi":
        yield from jacobi.sections(eigen, fmt, most)
    else:
        yield from tridiagonal.sections(eigen, fmt)
    yield fmt.step("eigen.finally", values=list(map(fmt.number, eigen.settled(eigen.diagonal))))
    figures: list[Block] = []
    if fmt.draws("heat_strip", not fmt.brief):
        figures += [fmt.p("eigen.read_strip"), plot.heat_strip(eigen, lang=fmt.lang)]
    if fmt.draws("convergence", not fmt.brief and len(eigen.moves) > 1):
        figures.append(fmt.p(f"eigen.read_convergence_{eigen.solver}"))
        figures.append(plot.convergence(eigen, lang=fmt.lang))
    yield from [fmt.section("eigen.watching", figures)] * bool(figures)
    if len(eigen.matrix) == 2 and 1e-150 < eigen.matrix.norm() < 1e150:
        yield fmt.section("eigen.polynomial", _polynomial(eigen, fmt))


def _polynomial(eigen: Eigen[Any], fmt: Formatter) -> Iterator[Block]:
    """A cross-check, and so the one place where a lesson works the answer out a second way."""
    (a, b), (_, d) = eigen.matrix
    trace, det, root = a + d, a * d - b * b, sqrt((a - d) ** 2 + 4 * b * b)
    trace, det = without_speck(trace, abs(a)), without_speck(det, b * b)
    f, t = fmt.factor, fmt.tex
    yield fmt.p("eigen.characteristic")
    yield Equation(rf"\det(A - \lambda I) = ({t(a)} - \lambda)({t(d)} - \lambda) - {f(b)}^2")
    yield Equation(f"{polynomial([1.0, -trace, det], fmt)} = 0")
    formula = rf"\frac{{{t(trace)} \pm \sqrt{{{f(trace)}^2 - 4 \cdot {f(det)}}}}}{{2}}"
    yield Equation(rf"\lambda = {formula} = \frac{{{t(trace)} \pm {t(root)}}}{{2}}")
    roots, values = (
        [fmt.number(without_speck(x, root)) for x in pair]
        for pair in ([(trace + root) / 2, (trace - root) / 2], eigen.values)
    )
    yield fmt.p("eigen.roots", roots=roots, values=values)
    x, y = b, eigen.values[0] - a
    direction, unit = fmt.vector([x, y]), fmt.vector([x / hypot(x, y), y / hypot(x, y)])
    yield Equation(rf"p_1 = \pm \frac{{1}}{{{t(hypot(x, y))}}} {direction} = \pm {unit}")

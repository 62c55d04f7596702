"""The lesson and the report on an eigenproblem. Each solver's steps have their own file."""

from __future__ import annotations

from collections.abc import Iterator
from math import hypot, sqrt

from purela import plot
from purela.core.kernels import dots, largest, minus_multiple
from purela.factor.conditioning import orthogonality_error
from purela.factor.eigen import Eigen
from purela.lessons import jacobi, tridiagonal
from purela.lessons.voice import Voice, Written, error
from purela.show.document import Block, Equation, Grid


def report(eigen: Eigen, voice: Voice) -> Written:
    values = voice.each(eigen.values, extra=2)
    return voice.say("eigen.title"), [
        voice.answer("eigen.values"),
        Grid(["", ""], [[f"λ{k}", value] for k, value in enumerate(values, 1)]),
        voice.p("eigen.vectors"),
        *voice.in_full("P", eigen.vectors, tidy=True),
        voice.p(f"eigen.solved_{eigen.solver}", n=len(eigen.moves)),
        _check(eigen, voice),
        *voice.notes(eigen.notes),
    ]


def lesson(eigen: Eigen, voice: Voice) -> Written:
    problem = [voice.p("eigen.goal"), Equation("A = P D P^T"), *voice.shown("A", eigen.matrix)]
    title, answer = report(eigen, voice)
    return title, [
        voice.section("qr.problem", problem),
        *working(eigen, voice),
        voice.section("eigen.reading", [voice.p("eigen.read_off"), *answer]),
    ]


def working(eigen: Eigen, voice: Voice) -> Iterator[Block]:
    """The sections from the matrix to its diagonal form."""
    if not eigen.moves:
        yield voice.p("eigen.already")
        return
    yield from (jacobi if eigen.solver == "jacobi" else tridiagonal).sections(eigen, voice)
    yield voice.p("eigen.finally", values=list(map(voice.number, eigen.diagonal)))
    figures: list[Block] = [
        voice.p("eigen.read_strip"),
        plot.heat_strip(eigen, lang=voice.lang),
        voice.p(f"eigen.read_convergence_{eigen.solver}"),
        plot.convergence(eigen, lang=voice.lang),
    ]
    yield voice.section("eigen.watching", figures if len(eigen.moves) > 1 else figures[:2])
    if len(eigen.matrix) == 2 and 1e-150 < eigen.matrix.norm() < 1e150:
        yield voice.section("eigen.polynomial", _polynomial(eigen, voice))


def _polynomial(eigen: Eigen, voice: Voice) -> Iterator[Block]:
    """A cross-check, and so the one place where a lesson works the answer out a second way."""
    (a, b), (_, d) = eigen.matrix
    trace, det, root = a + d, a * d - b * b, sqrt((a - d) ** 2 + 4 * b * b)
    f, t = voice.factor, voice.tex
    yield voice.p("eigen.characteristic")
    yield Equation(rf"\det(A - \lambda I) = ({t(a)} - \lambda)({t(d)} - \lambda) - {f(b)}^2")
    yield Equation(rf"\lambda^2 - {f(trace)} \lambda + {f(det)} = 0")
    formula = rf"\frac{{{t(trace)} \pm \sqrt{{{f(trace)}^2 - 4 \cdot {f(det)}}}}}{{2}}"
    yield Equation(rf"\lambda = {formula} = \frac{{{t(trace)} \pm {t(root)}}}{{2}}")
    roots = [voice.number((trace + sign * root) / 2) for sign in (1, -1)]
    yield voice.p("eigen.roots", roots=roots, values=list(map(voice.number, eigen.values)))
    x, y = b, eigen.values[0] - a
    direction, unit = voice.vector([x, y]), voice.vector([x / hypot(x, y), y / hypot(x, y)])
    yield Equation(rf"p_1 = \pm \frac{{1}}{{{t(hypot(x, y))}}} {direction} = \pm {unit}")


def _check(eigen: Eigen, voice: Voice) -> Block:
    P = list(zip(*eigen.vectors))[:50]
    misses = (minus_multiple(dots(eigen.matrix, p), v, p) for p, v in zip(P, eigen.values))
    residual = largest(map(largest, misses)) / (largest(eigen.values) or 1.0)
    key = "eigen.check" if len(P) == len(eigen.values) else "eigen.check_some"
    return voice.p(
        key, residual=error(residual), orthonormal=error(orthogonality_error(P)), n=len(P)
    )

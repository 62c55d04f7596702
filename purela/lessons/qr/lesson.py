"""The lessons on A = QR, by reflections and by Gram-Schmidt."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from purela.core.errors import PurelaError
from purela.core.exact import RoundedMatrix
from purela.core.kernels import dot
from purela.core.matrix import Matrix
from purela.documents.blocks import Block, Equation, one_move
from purela.factor.conditioning import orthogonality_error
from purela.factor.gram_schmidt import GramSchmidt, factored
from purela.factor.householder import QR, Reflection, by_reflections
from purela.lessons.common.formatter import Formatter, Written, error
from purela.lessons.qr.gram_schmidt import sections
from purela.lessons.qr.report import title_of

MOST_REFLECTIONS = 5


def lesson(result: QR | GramSchmidt, fmt: Formatter) -> Written:
    fmt = fmt.for_problem(result.matrix)
    method = _householder(result, fmt) if isinstance(result, QR) else sections(result, fmt)
    Q, R, key = result.Q, result.R, "qr.read_off" if isinstance(result, QR) else "qr.collect"
    factors = [fmt.p(key), *fmt.in_full("R", R, tidy=True)]
    factors += [fmt.step("qr.product")] if isinstance(result, QR) else []
    return title_of(result, fmt), [
        fmt.section("common.problem", [fmt.p("qr.goal"), *fmt.shown("A", result.matrix)]),
        *method,
        fmt.section("qr.factors", factors + fmt.in_full("Q", Q, tidy=True)),
        *fmt.why(fmt.section("qr.orthogonality", _losses(result.matrix, fmt))),
    ]


def _householder(result: QR, fmt: Formatter) -> Iterator[Block]:
    idea: list[Block] = [
        fmt.p("qr.mirror"),
        Equation(r"v = x - \Vert x \Vert e_1, \quad u = \frac{v}{\Vert v \Vert}"),
        fmt.p("qr.reflect"),
        Equation(r"H y = y - 2 (u \cdot y) u"),
    ]
    yield fmt.section("qr.idea", idea)
    yield fmt.section("qr.reflections", reflections(result, fmt))


def reflections(result: QR, fmt: Formatter) -> Iterator[Block]:
    if not result.moves:
        yield fmt.step("qr.already")
    for H, (_, before, after) in zip(result.moves[:MOST_REFLECTIONS], result.steps()):
        yield one_move(_reflection(H, before, after, fmt))
    yield from fmt.steps_left_out(MOST_REFLECTIONS, len(result.moves))


def _reflection(H: Reflection, before: Matrix, after: Matrix, fmt: Formatter) -> Iterator[Block]:
    k, (m, n) = H.k, before.shape
    if not H.beta:
        yield fmt.step("qr.spent", k=k + 1)
        return
    yield fmt.step("qr.flip" if k == m - 1 else "qr.column", k=k + 1)
    yield from mirror(H, before, k, fmt)
    if k + 1 < n:
        y, image = before[k:, k + 1], fmt.vector(after[k:, k + 1], tidy=True)
        u, along = fmt.vector(H.v), fmt.factor(dot(H.v, y))
        yield fmt.step("qr.next_column", k=k + 2)
        yield Equation(rf"y = {fmt.vector(y)}, \quad u \cdot y = {fmt.tex(dot(H.v, y))}")
        yield Equation(rf"H y = {fmt.vector(y)} - 2 \cdot {along} {u} = {image}")
    changed = {(i, j) for i in (*range(k, min(m, k + 8)), m - 1) for j in range(k, n)}
    yield fmt.p("qr.after")
    yield Equation(rf"A \to {fmt.matrix(after, changed, tidy=True)}")


def mirror(H: Reflection, before: Matrix, column: int, fmt: Formatter) -> Iterator[Block]:
    """From a column to its mirror."""
    x = before[H.k :, column]
    v = [x[0] - H.image, *x[1:]]
    yield Equation(rf"x = {fmt.vector(x)}, \quad \Vert x \Vert = {fmt.tex(abs(H.image))}")
    sign = "-" if H.image > 0 else "+"
    yield Equation(
        rf"v = x {sign} \Vert x \Vert e_1 = {fmt.vector(v)}, \quad u = {fmt.vector(H.v)}"
    )


def _losses(matrix: Matrix, fmt: Formatter) -> Iterator[Block]:
    """All three methods, run in floats even if the matrix is exact."""
    methods: list[QR | GramSchmidt] = [by_reflections(matrix)]
    for classical in (False, True):
        with suppress(PurelaError):  # Gram-Schmidt cannot take dependent columns
            methods.append(factored(RoundedMatrix(list(matrix)), classical))
    yield fmt.p("qr.why_loss")
    rows = ([title_of(each, fmt), error(orthogonality_error(each.Q.T))] for each in methods)
    yield fmt.grid("qr.loss_heads", rows)
    if len(methods) == 1:
        yield fmt.p("qr.only_householder")

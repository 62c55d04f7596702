"""The lessons on A = QR, by reflections and by Gram-Schmidt."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from purela.core.errors import PurelaError
from purela.core.kernels import dot
from purela.core.matrix import Matrix
from purela.documents.blocks import Block, Equation, Steps
from purela.factor.conditioning import orthogonality_error
from purela.factor.gram_schmidt import GramSchmidt, Normalise, gram_schmidt
from purela.factor.householder import QR, Reflection, qr
from purela.lessons.common.formatter import Formatter, Written, error, index
from purela.lessons.qr.report import title_of

MOST_REFLECTIONS = 5
MOST_SHADOWS = 15


def lesson(result: QR | GramSchmidt, fmt: Formatter) -> Written:
    method = _householder(result, fmt) if isinstance(result, QR) else _by_hand(result, fmt)
    return title_of(result, fmt), [
        fmt.section("common.problem", [fmt.p("qr.goal"), *fmt.shown("A", result.matrix)]),
        *method,
        fmt.section("qr.orthogonality", _losses(result, fmt)),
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
    factors = [
        fmt.p("qr.read_off"),
        *fmt.in_full("R", result.R, tidy=True),
        fmt.p("qr.product"),
    ]
    yield fmt.section("qr.factors", factors + fmt.in_full("Q", result.Q, tidy=True))


def reflections(result: QR, fmt: Formatter) -> Iterator[Block]:
    if not result.moves:
        yield fmt.p("qr.already")
    for H, (_, before, after) in zip(result.moves[:MOST_REFLECTIONS], result.steps()):
        k, (m, n) = H.k, before.shape
        yield fmt.p("qr.flip" if k == m - 1 else "qr.column", k=k + 1)
        yield from mirror(H, before, k, fmt)
        if k + 1 < n:
            y, image = before[k:, k + 1], fmt.vector(after[k:, k + 1], tidy=True)
            u, shadow = fmt.vector(H.v), fmt.factor(dot(H.v, y))
            yield fmt.p("qr.next_column", k=k + 2)
            yield Equation(rf"y = {fmt.vector(y)}, \quad u \cdot y = {fmt.tex(dot(H.v, y))}")
            yield Equation(rf"H y = {fmt.vector(y)} - 2 \cdot {shadow} {u} = {image}")
        changed = {(i, j) for i in (*range(k, min(m, k + 8)), m - 1) for j in range(k, n)}
        yield fmt.p("qr.after")
        yield Equation(rf"A \to {fmt.matrix(after, changed, tidy=True)}")
    yield from fmt.steps_left_out(MOST_REFLECTIONS, len(result.moves))


def mirror(H: Reflection, before: Matrix, column: int, fmt: Formatter) -> Iterator[Block]:
    """From a column to its mirror."""
    x = before[H.k :, column]
    v = [x[0] - H.image, *x[1:]]
    yield Equation(rf"x = {fmt.vector(x)}, \quad \Vert x \Vert = {fmt.tex(abs(H.image))}")
    sign = "-" if H.image > 0 else "+"
    yield Equation(
        rf"v = x {sign} \Vert x \Vert e_1 = {fmt.vector(v)}, \quad u = {fmt.vector(H.v)}"
    )


def _by_hand(result: GramSchmidt, fmt: Formatter) -> Iterator[Block]:
    idea: list[Block] = [
        fmt.p("qr.shadows"),
        Equation(r"r_{ij} = q_i \cdot a_j, \quad a_j \leftarrow a_j - r_{ij} q_i"),
        fmt.p("qr.normalise"),
        Equation(r"r_{jj} = \Vert a_j \Vert, \quad q_j = \frac{a_j}{r_{jj}}"),
    ]
    yield fmt.section("qr.idea", idea)
    steps = list(_shadows(result, fmt))
    folded = steps[:6] + ([Steps(fmt.say("qr.more_columns"), steps[6:])] if steps[6:] else [])
    yield fmt.section("qr.columns", folded + fmt.steps_left_out(MOST_SHADOWS, len(result.moves)))
    factors = [fmt.p("qr.collect"), *fmt.in_full("Q", result.Q, tidy=True)]
    yield fmt.section("qr.factors", factors + fmt.in_full("R", result.R, tidy=True))


def _shadows(result: GramSchmidt, fmt: Formatter) -> Iterator[Block]:
    for move, (_, before, after) in zip(result.moves, islice(result.steps(), MOST_SHADOWS)):
        j, r = move.j, fmt.tex(move.r)
        a, new = before[:, j], fmt.vector(after[:, j], tidy=True)
        if isinstance(move, Normalise):
            yield fmt.p("qr.unit", j=j + 1, r=fmt.number(move.r))
            yield Equation(rf"q{index(j)} = \frac{{1}}{{{r}}} {fmt.vector(a, tidy=True)} = {new}")
        else:
            q = before[:, move.i]
            yield Equation(f"r{index(move.i, j)} = {fmt.products(q, a)} = {r}")
            shadow = f"{fmt.factor(move.r)} {fmt.vector(q, tidy=True)}"
            yield Equation(rf"a{index(j)} \leftarrow {fmt.vector(a)} - {shadow} = {new}")


def _losses(result: QR | GramSchmidt, fmt: Formatter) -> Iterator[Block]:
    methods = [result]
    with suppress(PurelaError):  # Gram-Schmidt cannot take dependent columns
        methods.append((gram_schmidt if isinstance(result, QR) else qr)(result.matrix))
    yield fmt.p("qr.why_loss")
    rows = ([title_of(each, fmt), error(orthogonality_error(each.Q.T))] for each in methods)
    yield fmt.grid("qr.loss_heads", rows)
    if len(methods) == 1:
        yield fmt.p("qr.only_householder")

"""The lessons and the report on A = QR, by reflections and by Gram-Schmidt."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from purela.core.errors import PurelaError
from purela.core.kernels import dot
from purela.core.matrix import Matrix
from purela.factor.conditioning import orthogonality_error
from purela.factor.gram_schmidt import GramSchmidt, Normalise, gram_schmidt
from purela.factor.householder import QR, Reflection, qr
from purela.lessons.voice import Voice, Written, error, index
from purela.show.document import Block, Equation, Steps

MOST_REFLECTIONS = 5
MOST_SHADOWS = 15


def report(result: QR | GramSchmidt, voice: Voice) -> Written:
    loss = error(orthogonality_error(result.Q.T))
    return _title(result, voice), [
        *voice.in_full("Q", result.Q, tidy=True),
        *voice.in_full("R", result.R, tidy=True),
        voice.p("qr.loss", error=loss),
    ]


def lesson(result: QR | GramSchmidt, voice: Voice) -> Written:
    method = _householder(result, voice) if isinstance(result, QR) else _by_hand(result, voice)
    return _title(result, voice), [
        voice.section("qr.problem", [voice.p("qr.goal"), *voice.shown("A", result.matrix)]),
        *method,
        voice.section("qr.orthogonality", _losses(result, voice)),
    ]


def _title(result: QR | GramSchmidt, voice: Voice) -> str:
    return voice.say("qr.householder" if isinstance(result, QR) else "qr.gram_schmidt")


def _householder(result: QR, voice: Voice) -> Iterator[Block]:
    idea: list[Block] = [
        voice.p("qr.mirror"),
        Equation(r"v = x - \Vert x \Vert e_1, \quad u = \frac{v}{\Vert v \Vert}"),
        voice.p("qr.reflect"),
        Equation(r"H y = y - 2 (u \cdot y) u"),
    ]
    yield voice.section("qr.idea", idea)
    yield voice.section("qr.reflections", reflections(result, voice))
    factors = [
        voice.p("qr.read_off"),
        *voice.in_full("R", result.R, tidy=True),
        voice.p("qr.product"),
    ]
    yield voice.section("qr.factors", factors + voice.in_full("Q", result.Q, tidy=True))


def reflections(result: QR, voice: Voice) -> Iterator[Block]:
    if not result.moves:
        yield voice.p("qr.already")
    for H, (_, before, after) in zip(result.moves[:MOST_REFLECTIONS], result.steps()):
        k, (m, n) = H.k, before.shape
        yield voice.p("qr.flip" if k == m - 1 else "qr.column", k=k + 1)
        yield from mirror(H, before, k, voice)
        if k + 1 < n:
            y, image = before[k:, k + 1], voice.vector(after[k:, k + 1], tidy=True)
            u, shadow = voice.vector(H.v), voice.factor(dot(H.v, y))
            yield voice.p("qr.next_column", k=k + 2)
            yield Equation(rf"y = {voice.vector(y)}, \quad u \cdot y = {voice.tex(dot(H.v, y))}")
            yield Equation(rf"H y = {voice.vector(y)} - 2 \cdot {shadow} {u} = {image}")
        changed = {(i, j) for i in (*range(k, min(m, k + 8)), m - 1) for j in range(k, n)}
        yield voice.p("qr.after")
        yield Equation(rf"A \to {voice.matrix(after, changed, tidy=True)}")
    yield from voice.steps_left_out(MOST_REFLECTIONS, len(result.moves))


def mirror(H: Reflection, before: Matrix, column: int, voice: Voice) -> Iterator[Block]:
    """From a column to its mirror."""
    x = before[H.k :, column]
    v = [x[0] - H.image, *x[1:]]
    yield Equation(rf"x = {voice.vector(x)}, \quad \Vert x \Vert = {voice.tex(abs(H.image))}")
    sign = "-" if H.image > 0 else "+"
    yield Equation(
        rf"v = x {sign} \Vert x \Vert e_1 = {voice.vector(v)}, \quad u = {voice.vector(H.v)}"
    )


def _by_hand(result: GramSchmidt, voice: Voice) -> Iterator[Block]:
    idea: list[Block] = [
        voice.p("qr.shadows"),
        Equation(r"r_{ij} = q_i \cdot a_j, \quad a_j \leftarrow a_j - r_{ij} q_i"),
        voice.p("qr.normalise"),
        Equation(r"r_{jj} = \Vert a_j \Vert, \quad q_j = \frac{a_j}{r_{jj}}"),
    ]
    yield voice.section("qr.idea", idea)
    steps = list(_shadows(result, voice))
    folded = steps[:6] + ([Steps(voice.say("qr.more_columns"), steps[6:])] if steps[6:] else [])
    yield voice.section(
        "qr.columns", folded + voice.steps_left_out(MOST_SHADOWS, len(result.moves))
    )
    factors = [voice.p("qr.collect"), *voice.in_full("Q", result.Q, tidy=True)]
    yield voice.section("qr.factors", factors + voice.in_full("R", result.R, tidy=True))


def _shadows(result: GramSchmidt, voice: Voice) -> Iterator[Block]:
    for move, (_, before, after) in zip(result.moves, islice(result.steps(), MOST_SHADOWS)):
        j, r = move.j, voice.tex(move.r)
        a, new = before[:, j], voice.vector(after[:, j], tidy=True)
        if isinstance(move, Normalise):
            yield voice.p("qr.unit", j=j + 1, r=voice.number(move.r))
            yield Equation(rf"q{index(j)} = \frac{{1}}{{{r}}} {voice.vector(a, tidy=True)} = {new}")
        else:
            q = before[:, move.i]
            yield Equation(f"r{index(move.i, j)} = {voice.products(q, a)} = {r}")
            shadow = f"{voice.factor(move.r)} {voice.vector(q, tidy=True)}"
            yield Equation(rf"a{index(j)} \leftarrow {voice.vector(a)} - {shadow} = {new}")


def _losses(result: QR | GramSchmidt, voice: Voice) -> Iterator[Block]:
    methods = [result]
    with suppress(PurelaError):  # Gram-Schmidt cannot take dependent columns
        methods.append((gram_schmidt if isinstance(result, QR) else qr)(result.matrix))
    yield voice.p("qr.why_loss")
    rows = ([_title(each, voice), error(orthogonality_error(each.Q.T))] for each in methods)
    yield voice.grid("qr.loss_heads", rows)
    if len(methods) == 1:
        yield voice.p("qr.only_householder")

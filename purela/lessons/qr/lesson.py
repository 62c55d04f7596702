"""The lessons on A = QR, by reflections and by Gram-Schmidt."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from operator import mul

from purela.analysis.conditioning import orthogonality_error
from purela.core.kernels import dot, largest
from purela.core.matrix import Matrix
from purela.core.vector import Vector
from purela.documents.blocks import Block, Equation, one_move
from purela.errors import PurelaError
from purela.factor.gram_schmidt import GramSchmidt, gram_schmidt
from purela.factor.householder import QR, Reflection, householder
from purela.lessons.common.formatter import Formatter, Written, error
from purela.lessons.qr.gram_schmidt import sections
from purela.lessons.qr.report import title_of

MOST_REFLECTIONS = 5


def lesson(result: QR | GramSchmidt, fmt: Formatter) -> Written:
    fmt = fmt.for_problem(result.matrix)
    method = _householder(result, fmt) if isinstance(result, QR) else sections(result, fmt)
    Q, R, key = result.Q, result.R, "qr.read_off" if isinstance(result, QR) else "qr.collect"
    factors = [fmt.p(key), *fmt.in_full("R", R)]
    factors += [fmt.step("qr.product")] if isinstance(result, QR) else []
    goal = [fmt.p("qr.goal"), *fmt.shown("A", result.matrix)]
    return title_of(result, fmt), [
        fmt.section("common.problem", [*goal, *fmt.notes(result.notes)]),
        *method,
        fmt.section("qr.factors", factors + fmt.in_full("Q", Q)),
        *([] if fmt.blamed is not None else fmt.why(_orthogonality(result.matrix, fmt))),
    ]


def _householder(result: QR, fmt: Formatter) -> Iterator[Block]:
    idea: list[Block] = [
        fmt.p("qr.mirror"),
        Equation(r"v = x - \Vert x \Vert e_1"),
        fmt.p("qr.reflect"),
        Equation(r"H y = y - 2 \frac{v \cdot y}{v \cdot v} v"),
    ]
    yield fmt.section("qr.idea", idea)
    yield fmt.section("qr.reflections", reflections(result, fmt))


def reflections(result: QR, fmt: Formatter) -> Iterator[Block]:
    if not result.moves:
        yield fmt.step("qr.already")
    for H, (_, before, after) in zip(result.moves[:MOST_REFLECTIONS], result.steps()):
        yield one_move([*_reflection(H, before, after, fmt), *fmt.blame(H)])
    yield from fmt.steps_left_out(MOST_REFLECTIONS, len(result.moves))


def _reflection(H: Reflection, before: Matrix, after: Matrix, fmt: Formatter) -> Iterator[Block]:
    k, (m, n) = H.k, before.shape
    yield fmt.step("qr.flip" if k == m - 1 else "qr.column", k=k + 1)
    if not fmt.cleared([H.image], largest(before[:, k]))[0]:
        yield fmt.step("qr.spent")
    yield from mirror(H, before, k, fmt)
    if k + 1 < n:
        yield fmt.step("qr.next_column", k=k + 2)
        yield from _reflected(H, before, after[k:, k + 1], fmt)
    changed = {(i, j) for i in (*range(k, min(m, k + 8)), m - 1) for j in range(k, n)}
    yield fmt.p("qr.after")
    yield Equation(rf"A \to {fmt.matrix(after, changed)}")


def _reflected(H: Reflection, before: Matrix, Hy: Vector, fmt: Formatter) -> Iterator[Block]:
    y, scale = before[H.k :, H.k + 1], _scale(H, before[H.k :, H.k])
    _, top = fmt.cancelling(dot(H.v, y), list(map(mul, H.v, y)))
    yield Equation(f"y = {fmt.vector(y)}")
    if scale == 1:
        top, bottom = fmt.tex(top), fmt.tex(dot(H.v, H.v))
        yield Equation(rf"v \cdot y = {top}, \quad v \cdot v = {bottom}")
        weight = rf"\frac{{{top}}}{{{bottom}}}"
    else:  # those two would be out of range, or nearly
        weight = fmt.factor(H.beta * top / 2 / scale)
    v, image = fmt.vector([scale * a for a in H.v]), fmt.vector(fmt.cleared(Hy, largest(y)))
    yield Equation(rf"H y = {fmt.vector(y)} - 2 \cdot {weight} {v} = {image}")


def mirror(H: Reflection, before: Matrix, column: int, fmt: Formatter) -> Iterator[Block]:
    """From a column to its mirror."""
    x, sign = before[H.k :, column], "-" if H.image > 0 else "+"
    v = [_scale(H, x) * a for a in H.v]
    length = rf"\sqrt{{{fmt.squares(x)}}} = {fmt.tex(abs(H.image))}"
    yield Equation(rf"x = {fmt.vector(x)}, \quad \Vert x \Vert = {length}")
    if x[0] * H.image > 0 and not x.is_exact and abs(v[0]) < abs(x[0]) / 2:
        over = rf"\frac{{{fmt.squares(x[1:])}}}{{{fmt.sum([x[0], H.image])}}}"
        yield from (fmt.step("qr.no_cancelling"), Equation(f"v_1 = -{over} = {fmt.tex(v[0])}"))
    yield Equation(rf"v = x {sign} \Vert x \Vert e_1 = {fmt.vector(v)}")


def _scale(H: Reflection, x: Vector) -> float:
    """What v was divided by, to keep it in range."""
    j = max(range(len(x)), key=lambda j: abs(H.v[j]))
    return 1 if abs(H.v[j]) != 1 else (x[j] if j else x[0] - H.image) / H.v[j]


def _orthogonality(matrix: Matrix, fmt: Formatter) -> Block:
    return fmt.section("qr.orthogonality", _losses(matrix, fmt))


def _losses(matrix: Matrix, fmt: Formatter) -> Iterator[Block]:
    """All three methods, run in floats even if the matrix is exact."""
    methods: list[QR | GramSchmidt] = [householder(matrix.floats())]
    for classical in (False, True):
        with suppress(PurelaError):  # Gram-Schmidt cannot take dependent columns
            methods.append(gram_schmidt(matrix.floats(), classical))
    yield fmt.p("qr.why_loss")
    rows = ([title_of(each, fmt), error(orthogonality_error(each.Q.T))] for each in methods)
    yield fmt.grid("qr.loss_heads", rows)
    if len(methods) == 1:
        yield fmt.p("qr.only_householder")

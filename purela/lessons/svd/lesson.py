"""The lesson on A = UΣVᵀ: through AᵀA when that is neat, and otherwise by rotations."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from math import atan2, degrees

from purela.core.kernels import dots
from purela.documents.blocks import Block, Equation, Steps, one_move
from purela.factor.characteristic import null_space
from purela.factor.elimination import eliminate
from purela.factor.gram_schmidt import orthogonalised
from purela.factor.one_sided import OneSided
from purela.factor.spectrum import Spectrum
from purela.factor.svd import SVD
from purela.lessons.common.formatter import Formatter, Written, index
from purela.lessons.eigen import characteristic
from purela.lessons.eigen.polynomial import expansion, roots
from purela.lessons.elimination.operations import reduction_of
from purela.lessons.qr.gram_schmidt import made_orthogonal, made_unit
from purela.lessons.svd.report import approximation, stated

MOST_ROTATIONS = 6


def lesson(factors: SVD, fmt: Formatter, keep: int | None = None) -> Written:
    fmt = fmt.for_problem(factors.matrix)
    goal = [fmt.p("svd.goal"), Equation(r"A = U \Sigma V^T"), *fmt.shown("A", factors.matrix)]
    blocks = [fmt.section("common.problem", goal), *working(factors, fmt)]
    blocks.append(fmt.section("svd.factors", stated(factors, fmt)))
    uses = [fmt.section("svd.uses", _uses(factors, keep, fmt))] * bool(keep or not fmt.brief)
    return fmt.say("svd.title"), [*blocks, *uses]


def working(factors: SVD, fmt: Formatter) -> Iterator[Block]:
    if factors.AtA:
        yield fmt.section("svd.through", _singular_values(factors, factors.AtA, fmt))
        yield fmt.section("svd.right", _right_vectors(factors, factors.AtA, fmt))
        yield fmt.section("svd.left", _left_vectors(factors, fmt))
    elif factors.work:
        yield fmt.section("svd.rotations", _rotations(factors.work, fmt))


def _singular_values(factors: SVD, AtA: Spectrum, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("svd.why_square")
    yield Equation(f"S = A^T A = {fmt.matrix(AtA.matrix)}")
    yield from expansion(AtA, fmt, "S", whole=False)
    yield from roots(AtA, fmt, "S")
    yield fmt.p("svd.roots", n=len(factors.values))
    for k, (square, value) in enumerate(zip(AtA.values, factors.values)):
        sign, radical = "=" if fmt.is_neat(value) else r"\approx", rf"\sqrt{{{fmt.tex(square)}}}"
        last = f" {sign} {fmt.tex(value)}" * (fmt.tex(value) != radical)
        yield Equation(rf"\sigma{index(k)} = {radical}{last}")


def _right_vectors(factors: SVD, AtA: Spectrum, fmt: Formatter) -> Iterator[Block]:
    for k, space in enumerate(AtA.eigenspaces):
        if sum(each.multiplicity for each in AtA.eigenspaces[:k]) < factors.V.shape[1]:
            yield from characteristic.eigenspace(AtA.matrix, k, space, fmt, "S")
    yield from characteristic.made_orthonormal(AtA, factors.V.shape[1], "v", fmt)


def _left_vectors(factors: SVD, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("svd.images")
    U, V = list(zip(*factors.U)), list(zip(*factors.V))
    for k, value in enumerate(factors.values[: factors.rank]):
        over, image = rf"\frac{{1}}{{{fmt.tex(value)}}}", fmt.vector(dots(factors.matrix, V[k]))
        left = rf"u{index(k)} = \frac{{A v{index(k)}}}{{\sigma{index(k)}}}"
        yield Equation(f"{left} = {over} {image} = {fmt.vector(U[k])}")
    if factors.rank < len(U):
        yield fmt.step("svd.completed")
        yield from reduction_of(eliminate(factors.matrix.T), fmt)
        basis = null_space(factors.matrix.T)[: len(U) - factors.rank]
        yield from made_orthogonal(basis, fmt, factors.rank, letter="w")
        yield from made_unit(orthogonalised(basis).columns[:6], fmt, "u", first=factors.rank)


def _rotations(work: OneSided, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("svd.why_not_square")
    yield fmt.p("svd.wide" if work.is_wide else "svd.triangle")
    if not work.R:  # the matrix is all zeros
        return
    yield from fmt.shown("B", list(zip(*work.R)))
    yield fmt.p("svd.angle")
    yield Equation(r"\tau = \frac{b_q \cdot b_q - b_p \cdot b_p}{2 b_p \cdot b_q}")
    yield Equation(r"b_p \leftarrow c b_p - s b_q, \quad b_q \leftarrow s b_p + c b_q")
    blocks: list[Block] = []
    for (p, q, c, s), _, after in islice(work.steps(), MOST_ROTATIONS):
        angle = f"{round(degrees(atan2(s, c)), 2) + 0.0:.2f}"
        numbers = Equation(rf"c = {fmt.tex(c)}, \quad s = {fmt.tex(s)}")
        words = fmt.step("svd.rotate", p=p + 1, q=q + 1, angle=angle)
        blocks.append(one_move([words, numbers, Equation(rf"B \to {fmt.matrix(after)}")]))
    if blocks:
        blocks += fmt.steps_left_out(MOST_ROTATIONS, len(work.work.moves))
        yield Steps(fmt.say("eigen.rotations"), blocks)
    yield fmt.step("svd.done", n=len(work.work.moves))
    yield from fmt.shown("B", list(zip(*work.work.columns)))


def _uses(factors: SVD, keep: int | None, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("svd.layers")
    yield Equation(r"A = \sigma_1 u_1 v_1^T + \sigma_2 u_2 v_2^T + \cdots")
    if keep or factors.rank > 1:
        yield from approximation(factors, keep or 1, fmt)
    if fmt.brief:
        return
    yield fmt.p("svd.shortest")
    yield Equation(r"x = \sum_k \frac{u_k \cdot b}{\sigma_k} v_k")
    yield fmt.p("svd.pca")
    yield Equation(r"P = V, \quad T = U \Sigma, \quad \lambda_k = \frac{\sigma_k^2}{n - 1}")

"""The report on A = UΣVᵀ."""

from __future__ import annotations

from collections.abc import Iterator

from purela.analysis.conditioning import digits_left
from purela.core.kernels import dot, length, norm
from purela.documents.blocks import Block
from purela.factor.svd import SVD
from purela.lessons.common.formatter import MOST_ROWS, Formatter, Written

OPTIONS = ("keep",)


def report(factors: SVD, fmt: Formatter, keep: int | None = None) -> Written:
    fmt = fmt.for_problem(factors.matrix)
    blocks = [*stated(factors, fmt), *(approximation(factors, keep, fmt) if keep else ())]
    return fmt.say("svd.title"), blocks


def stated(factors: SVD, fmt: Formatter) -> Iterator[Block]:
    yield fmt.answer("svd.values", rank=factors.rank)
    careful = fmt.trusting(_digits(factors)) if factors.work and factors.rank else fmt
    yield from careful.listed("σ", factors.values)
    yield from careful.caveat()
    is_full = all(len(Q) == Q.shape[1] for Q in (factors.U, factors.V))
    yield fmt.step("svd.full" if is_full else "svd.vectors")
    yield from fmt.in_full("U", factors.U)
    if max(factors.Sigma.shape) <= MOST_ROWS:
        yield from careful.in_full(r"\Sigma", factors.Sigma, decimals=False)
    yield from fmt.in_full("V", factors.V)
    yield fmt.step("svd.not_unique")
    yield from fmt.notes(factors.notes)


def _digits(factors: SVD) -> int:
    """Those of the least σ above 0. Rotations are not hurt by the units of columns, or of rows."""
    A, least = factors.matrix, factors.values[factors.rank - 1]
    sides = (A.T, factors.V.T[factors.rank - 1]), (A, factors.U.T[factors.rank - 1])
    return digits_left(
        min(dot(list(map(norm, lines)), list(map(abs, w))) for lines, w in sides) / least
    )


def approximation(factors: SVD, k: int, fmt: Formatter) -> Iterator[Block]:
    yield fmt.step("svd.nearest", k=k)
    yield from fmt.in_full(f"A_{{{k}}}", factors.truncated(k))
    dropped = factors.values[k:]
    distance = length(dropped)
    share = (norm(factors.values[:k]) / (factors.values.norm() or 1.0)) ** 2
    yield fmt.step("svd.distance", size=fmt.with_decimal(distance), share=fmt.percent(share))

"""The report on a span."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from purela.core.kernels import largest
from purela.documents.blocks import Block, Equation
from purela.factor.span import Span
from purela.figures.console import lowered
from purela.lessons.common.formatter import MOST_ROWS, Formatter, Written, index
from purela.lessons.common.given import named
from purela.lessons.common.notation import Number
from purela.lessons.elimination.report import READ_OFF


def report(result: Span, fmt: Formatter) -> Written:
    fmt = formatter_for(result, fmt)
    blocks = [*independence(result, fmt), *orthonormal(result, fmt), *complement(result, fmt)]
    return fmt.say("span.title"), [*blocks, *placed(result, fmt), *fmt.notes(result.notes)]


def formatter_for(result: Span, fmt: Formatter) -> Formatter:
    return fmt.for_problem([*result.matrix, result.b or ()]).trusting(READ_OFF)


def given(result: Span, fmt: Formatter) -> list[Block]:
    A, b = result.matrix, {"b": result.b} if result.b else {}
    if max(A.shape) > MOST_ROWS:
        return [fmt.step("span.as_columns"), *named({"A": A, **b}, fmt)]
    return named({f"v{index(j)}": v for j, v in enumerate(A.T)} | b, fmt)


def combination(weights: Iterable[Number], fmt: Formatter) -> str:
    terms = [(c, f"v{index(j)}") for j, c in enumerate(fmt.cleared(list(weights))) if c]
    return fmt.combination(terms[:12]) + r" + \cdots" * (len(terms) > 12)


def independence(result: Span, fmt: Formatter) -> Iterator[Block]:
    (n, count), pivots = result.matrix.shape, result.spaces.reduction.pivots
    yield fmt.answer("span.independent" if result.independent else "span.dependent", n=count)
    free = [j for j in range(count) if j not in pivots]
    for j, relation in zip(free[:MOST_ROWS], result.relations):
        yield Equation(f"v{index(j)} = {combination(-relation[:j], fmt)}")
    if len(free) > MOST_ROWS:
        yield fmt.step("common.and_so_on", n=len(free) - MOST_ROWS)
    k = result.dimension
    kind = "zero" if not k else "all" if k == n else {1: "line", 2: "plane"}.get(k, "subspace")
    yield fmt.answer(f"span.is_{kind}", k=k, n=n)
    if pivots:
        yield fmt.step("span.basis", names=[f"v{lowered(j + 1)}" for j in pivots])


def orthonormal(result: Span, fmt: Formatter) -> Iterator[Block]:
    if result.dimension:
        yield from [fmt.step("span.orthonormal"), *fmt.basis("Q", result.orthonormal)]


def complement(result: Span, fmt: Formatter) -> Iterator[Block]:
    basis = result.complement
    yield fmt.step("span.complement" if basis else "span.no_complement", k=len(basis))
    yield from fmt.basis("N", basis)


def placed(result: Span, fmt: Formatter) -> Iterator[Block]:
    if result.weights:
        yield fmt.answer("span.inside")
        yield Equation(f"b = {combination(result.weights, fmt)}")
        yield from [fmt.step("span.other_weights")] * (not result.independent)
    elif result.b and result.projection:
        yield fmt.answer("span.outside", distance=fmt.with_decimal(result.distance))
        yield from fmt.vector_in_full("p", fmt.cleared(result.projection, largest(result.b)))

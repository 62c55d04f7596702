"""The lesson on a span."""

from __future__ import annotations

from collections.abc import Iterator

from purela.core.matrix import Matrix
from purela.core.vector import Vector
from purela.documents.blocks import Block, Equation
from purela.factor.span import Span
from purela.lessons.common.formatter import MOST_ROWS, Formatter, Written, index
from purela.lessons.elimination.lesson import unknowns
from purela.lessons.elimination.operations import reduction_of
from purela.lessons.least_squares.normal import projection_matrix
from purela.lessons.least_squares.report import SMALLER
from purela.lessons.qr.gram_schmidt import made_orthogonal, made_unit
from purela.lessons.span import report


def lesson(result: Span, fmt: Formatter) -> Written:
    fmt, n = report.formatter_for(result, fmt), len(result.matrix)
    has_matrix = result.matrix.is_exact and 0 < result.dimension < n <= SMALLER
    has_matrix = has_matrix and not (fmt.brief and result.b)
    parts = {
        "common.problem": [*report.given(result, fmt), fmt.p("span.goal")],
        "span.independence": _independence(result, fmt),
        "span.gram_schmidt": _gram_schmidt(result, fmt) if result.dimension else (),
        "span.orthogonal_complement": _complement(result, fmt),
        "span.placing": _placing(result, result.b, fmt) if result.b else (),
        "least_squares.matrix_title": _matrix(result, fmt) if has_matrix else (),
    }
    sections = [fmt.section(key, blocks) for key, blocks in parts.items() if blocks]
    return fmt.say("span.title"), [*sections, *fmt.notes(result.notes)]


def _independence(result: Span, fmt: Formatter) -> Iterator[Block]:
    """With a b, one reduction serves for both questions."""
    reduction, count = result.reduction or result.spaces.reduction, result.matrix.shape[1]
    yield fmt.step("span.reduce_with_b" if result.b else "span.reduce")
    yield from reduction_of(reduction, fmt, count if result.b else None)
    yield fmt.p("span.read_pivots")
    yield from report.independence(result, fmt)


def _gram_schmidt(result: Span, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("span.subtract")
    if result.matrix.is_exact:
        names = [f"v{index(j)}" for j in result.spaces.reduction.pivots]
        yield from made_orthogonal(result.basis, fmt, names=names, letter="w")
        yield fmt.p("span.divide")
        yield from made_unit(result.orthogonal[:MOST_ROWS], fmt, source="w")
    yield from report.orthonormal(result, fmt)


def _complement(result: Span, fmt: Formatter) -> Iterator[Block]:
    if result.complement and result.dimension:
        yield fmt.step("span.as_rows")
        yield from reduction_of(result.spaces.transposed, fmt)
        yield from unknowns(result.spaces.transposed, len(result.matrix), fmt)
    yield from report.complement(result, fmt)


def _placing(result: Span, b: Vector, fmt: Formatter) -> Iterator[Block]:
    yield fmt.step("span.read_weights" if result.contains else "span.contradiction")
    if not result.contains and result.projection and result.dimension <= MOST_ROWS:
        letter, parts = "w" if result.matrix.is_exact else "q", []
        for k, w in enumerate(result.orthogonal):
            name, (close, top) = letter + index(k), fmt.cancelling(w @ b, [w.norm() * b.norm()])
            top_side = rf"{name} \cdot b = {close.products(w, b)} = {fmt.tex(top)}"
            yield Equation(rf"{top_side}, \quad {name} \cdot {name} = {fmt.tex(w @ w)}")
            parts.append(rf"\frac{{{fmt.tex(top)}}}{{{fmt.tex(w @ w)}}} {fmt.vector(w)}")
        p, e = result.projection, b - result.projection
        yield Equation(f"p = {' + '.join(parts) or 0} = {fmt.vector(p)}")
        length = rf"\sqrt{{{fmt.squares(e)}}} = {fmt.tex(result.distance)}"
        yield Equation(rf"b - p = {fmt.vector(e)}, \quad \Vert b - p \Vert = {length}")
    yield from report.placed(result, fmt)


def _matrix(result: Span, fmt: Formatter) -> Iterator[Block]:
    yield fmt.step("span.basis_as_columns")
    yield Equation(f"A = {fmt.matrix(A := Matrix.of(result.basis).T)}")
    yield from projection_matrix(A, result.projection_matrix, fmt)

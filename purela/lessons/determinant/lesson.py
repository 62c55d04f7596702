"""The lesson on a determinant: by reduction to a triangle, and for a small matrix by cofactors."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from purela.core.kernels import diagonal_of
from purela.documents.blocks import Block, Equation
from purela.factor.elimination import Echelon
from purela.factor.row_operations import Swap
from purela.factor.systems import Determinant
from purela.lessons.common.formatter import Formatter, Written, terms
from purela.lessons.common.notation import Number, Numbers
from purela.lessons.determinant.report import report
from purela.lessons.elimination.operations import operations, pivot_rule


def lesson(det: Determinant, fmt: Formatter) -> Written:
    echelon, value = det.reduction.echelon, det
    A, (title, answer) = echelon.matrix, report(det, fmt)
    fmt = fmt.for_problem(A)
    blocks = [
        fmt.section("common.problem", fmt.shown("A", A)),
        fmt.section("determinant.triangle", _triangle(echelon, value, fmt)),
    ]
    if len(A) in (2, 3) and 1e-50 < A.floats().norm() < 1e50:
        blocks.append(fmt.section("determinant.cofactors", _cofactors(A, value, fmt)))
    return title, [*blocks, fmt.section("elimination.reading", answer)]


def _triangle(echelon: Echelon, value: Number, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("determinant.rules")
    yield pivot_rule(echelon, fmt)
    yield from operations(echelon.matrix, echelon.moves, fmt, rule=echelon.rule)
    swaps, diagonal = sum(isinstance(m, Swap) for m in echelon.moves), diagonal_of(echelon.U)
    yield fmt.step("determinant.swapped" if swaps else "determinant.unswapped", n=swaps)
    factors = [f"(-1)^{{{swaps}}}"] * bool(swaps)
    factors += terms(len(diagonal), lambda i: fmt.factor(diagonal[i]), 8)
    yield Equation(r"\det A = " + r" \cdot ".join(factors) + f" = {fmt.tex(value)}")


def _cofactors(A: Sequence[Numbers], value: Number, fmt: Formatter) -> Iterator[Block]:
    if len(A) == 2:
        yield fmt.p("determinant.two_by_two")
        close, _ = fmt.cancelling(value, [A[0][0] * A[1][1]])
        yield Equation(rf"\det A = {_crosswise(A, close)} = {fmt.tex(value)}")
        return
    # The line with most zeros is least work. Its transpose has the same determinant.
    lines = [*A, *zip(*A)]
    k = max(range(6), key=lambda k: lines[k].count(0))
    yield fmt.step("determinant.along_row" if k < 3 else "determinant.along_column", k=k % 3 + 1)
    places = [(k, j) if k < 3 else (j, k - 3) for j in range(3)]
    parts = [((-1) ** (i + j) * A[i][j], minor(A, i, j)) for i, j in places if A[i][j]]
    yield Equation(r"\det A = " + fmt.combination((c, rf"\det {fmt.matrix(M)}") for c, M in parts))
    values = [fmt.cancelling(a * d - b * e, [a * d])[1] for _, ((a, b), (e, d)) in parts]
    close, _ = fmt.cancelling(value, [c * M[0][k] * M[1][1 - k] for c, M in parts for k in (0, 1)])
    products = close.combination((c, f"({_crosswise(M, close)})") for c, M in parts)
    minors = close.combination((c, f"({close.tex(x)})") for (c, _), x in zip(parts, values))
    yield Equation(rf"\det A = {products} = {minors} = {fmt.tex(value)}")


def minor(A: Sequence[Sequence[Number]], i: int, j: int) -> list[list[Number]]:
    """A without row i and column j."""
    return [[*row[:j], *row[j + 1 :]] for k, row in enumerate(A) if k != i]


def _crosswise(M: Sequence[Numbers], fmt: Formatter) -> str:
    (a, b), (c, d) = (map(fmt.factor, row) for row in M)
    return rf"{a} \cdot {d} - {b} \cdot {c}"

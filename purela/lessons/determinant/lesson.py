"""The lesson on a determinant: by reduction to a triangle, and for a small matrix by cofactors."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import prod
from typing import Any

from purela.core.kernels import diagonal_of, largest
from purela.core.matrix import Matrix
from purela.documents.blocks import Block, Equation
from purela.factor.row_operations import Swap
from purela.factor.systems import Determinant, determinant
from purela.lessons.common.formatter import Formatter, Written, index, terms
from purela.lessons.common.notation import Number, Numbers
from purela.lessons.determinant.report import report
from purela.lessons.elimination.operations import operations, pivot_rule

Place = tuple[int, int]
MOST_ORDER = 4  # for cofactors


def lesson(det: Determinant, fmt: Formatter) -> Written:
    A, (title, answer) = det.matrix, report(det, fmt)
    fmt = fmt.for_problem(A)
    triangle = [fmt.p("determinant.rules"), pivot_rule(det.reduction.echelon, fmt)]
    blocks = [
        fmt.section("common.problem", fmt.shown("A", A)),
        fmt.section("determinant.triangle", [*triangle, *_triangle(det, fmt)]),
    ]
    if _has_cofactors(A):
        blocks.append(fmt.section("determinant.cofactors", _cofactors(A, det, fmt)))
    return title, [*blocks, fmt.section("elimination.reading", answer)]


def worked(det: Determinant, fmt: Formatter, name: str) -> Iterator[Block]:
    """By the shorter way alone."""
    if len(det.matrix) <= 3 and _has_cofactors(det.matrix):
        return _cofactors(det.matrix, det, fmt, name)
    return _triangle(det, fmt, name)


def _has_cofactors(A: Matrix) -> bool:
    """In t digits they would give another answer than the one that was found."""
    return (
        1 < len(A) <= MOST_ORDER and 1e-50 < A.floats().norm() < 1e50 and not hasattr(A.sample, "t")
    )


def _triangle(det: Determinant, fmt: Formatter, name: str = "A") -> Iterator[Block]:
    echelon = det.reduction.echelon
    yield from operations(echelon.matrix, echelon.moves, fmt, rule=echelon.rule)
    swaps, diagonal = sum(isinstance(m, Swap) for m in echelon.moves), diagonal_of(echelon.U)
    yield fmt.step("determinant.swapped" if swaps else "determinant.unswapped", n=swaps)
    factors = [f"(-1)^{{{swaps}}}"] * bool(swaps)
    factors += terms(len(diagonal), lambda i: fmt.factor(diagonal[i]), 8)
    yield Equation(rf"\det {name} = " + r" \cdot ".join(factors) + f" = {fmt.tex(det)}")


def _cofactors(
    A: Sequence[Numbers], value: Number, fmt: Formatter, name: str = "A"
) -> Iterator[Block]:
    left = rf"\det {name}"
    if len(A) == 2:
        yield fmt.p("determinant.two_by_two")
        close, _ = fmt.cancelling(value, [A[0][0] * A[1][1]])
        yield Equation(f"{left} = {_crosswise(A, close)} = {fmt.tex(value)}")
        return
    words, places = best_line(A, fmt)
    parts = [((-1) ** (i + j) * A[i][j], minor(A, i, j)) for i, j in places]
    yield words
    yield from [fmt.p("determinant.chessboard")] * (name[:2] != "M_")
    yield Equation(f"{left} = " + fmt.combination((c, rf"\det {fmt.matrix(M)}") for c, M in parts))
    values = [fmt.cancelling(determinant(Matrix.of(M)), [_size(M)])[1] for _, M in parts]
    close, _ = fmt.cancelling(value, [c * _size(M) for c, M in parts])
    pairs = [(c, x) for (c, _), x in zip(parts, values)]
    sides = [
        close.combination(
            (c * x, "") if abs(c) == 1 else (c, f"({close.tex(x)})") for c, x in pairs
        )
    ]
    if len(A) == 3:
        sides.insert(0, close.combination((c, f"({_crosswise(M, close)})") for c, M in parts))
    else:
        for (i, j), (_, M), x in zip(places, parts, values):
            yield Equation(f"M{index(i, j)} = {fmt.matrix(M)}")
            yield from _cofactors(M, x, close, f"M{index(i, j)}")
        yield fmt.step("determinant.put_back")
    yield Equation(" = ".join(dict.fromkeys([left, *sides, fmt.tex(value)])))


def best_line(A: Sequence[Numbers], fmt: Formatter, zero: Any = 0) -> tuple[Block, list[Place]]:
    """The row or column with most zeros is least work. Its other places, and a sentence."""
    n, lines = len(A), [*A, *zip(*A)]
    k = max(range(2 * n), key=lambda k: list(lines[k]).count(zero))
    places = [(k, j) if k < n else (j, k - n) for j in range(n)]
    words = fmt.step("determinant.along_row" if k < n else "determinant.along_column", k=k % n + 1)
    return words, [(i, j) for i, j in places if A[i][j] != zero]


def _size(M: Sequence[Numbers]) -> float:
    """No term of its determinant is larger."""
    return prod(float(largest(row)) for row in M)


def minor(A: Sequence[Sequence[Number]], i: int, j: int) -> list[list[Number]]:
    """A without row i and column j."""
    return [[*row[:j], *row[j + 1 :]] for k, row in enumerate(A) if k != i]


def _crosswise(M: Sequence[Numbers], fmt: Formatter) -> str:
    (a, b), (c, d) = (map(fmt.factor, row) for row in M)
    return rf"{a} \cdot {d} - {b} \cdot {c}"

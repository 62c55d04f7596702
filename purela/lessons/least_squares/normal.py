"""The normal equations, step by step."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from purela.core.kernels import dot
from purela.core.matrix import Matrix
from purela.core.vector import Vector
from purela.documents.blocks import Block, Equation
from purela.factor.elimination import Reduction
from purela.factor.gram_schmidt import orthogonalised
from purela.factor.subspaces import GeneralSolution
from purela.factor.systems import inverse
from purela.fit.least_squares import Fit, NormalEquations
from purela.lessons.common.formatter import Formatter
from purela.lessons.common.notation import as_text
from purela.lessons.elimination.lesson import back_substituted, unknowns
from purela.lessons.elimination.operations import operations


def by_reduction(fit: NormalEquations, fmt: Formatter, x: str = "x") -> Iterator[Block]:
    reduction = fit.x.reduction
    if fit.x.is_exact:
        yield from reduced(fit.matrix, fit.b, reduction, reduction.moves, fmt, x)
        yield fmt.p("least_squares.last_column")
    else:
        yield from reduced(fit.matrix, fit.b, reduction, reduction.echelon.moves, fmt, x)
        yield from back_substituted(fit.x, fmt)
    yield Equation(f"{x} = {fmt.vector(fit.x)}")


def reduced(
    A: Matrix, b: Vector, reduction: Reduction, moves: Sequence[Any], fmt: Formatter, x: str = "x"
) -> Iterator[Block]:
    M, n = reduction.matrix, A.shape[1]
    At = f"{fmt.matrix(A.T)} " if len(A) <= 5 and n <= 3 else ""
    yield fmt.p("least_squares.normal", x=as_text(x))
    yield Equation("A^T A = " + (At and f"{At}{fmt.matrix(A)} = ") + fmt.matrix(M[:, :n]))
    yield Equation("A^T b = " + (At and f"{At}{fmt.vector(b)} = ") + fmt.vector(M[:, n]))
    yield from fmt.blame("normal")
    yield fmt.p("least_squares.reduce")
    yield from fmt.whole(M, bar=n)
    yield from operations(M, moves, fmt, n, reduction.echelon.rule)


def projection_matrix(A: Matrix, P: Matrix, fmt: Formatter) -> Iterator[Block]:
    """For independent columns."""
    yield fmt.p("least_squares.why_matrix")
    yield Equation("P = A (A^T A)^{-1} A^T")
    AtA = A.T @ A
    yield Equation(f"A^T A = {fmt.matrix(AtA)}")
    yield Equation(f"(A^T A)^{{-1}} = {fmt.matrix(G := inverse(AtA))}")
    yield Equation(f"A (A^T A)^{{-1}} = {fmt.matrix(A)} {fmt.matrix(G)} = {fmt.matrix(A @ G)}")
    yield Equation(f"P = {fmt.matrix(A @ G)} {fmt.matrix(A.T)}")
    yield from fmt.in_full("P", P, decimals=False)
    yield fmt.p("least_squares.matrix_checks", rank=A.shape[1])


def shortened(fit: Fit, normal: GeneralSolution, fmt: Formatter) -> Iterator[Block]:
    """With dependent columns."""
    yield from reduced(fit.matrix, fit.b, normal.reduction, normal.reduction.moves, fmt)
    yield fmt.step("least_squares.free")
    yield from unknowns(normal.reduction, len(fit.x), fmt) if normal.null_space else ()
    yield fmt.step("least_squares.remove_null")
    tex = fmt.vector(x := normal.particular)
    for k, w in enumerate(orthogonalised(normal.null_space).columns):
        weight = rf"\frac{{{fmt.tex(dot(w, x))}}}{{{fmt.tex(dot(w, w))}}}"
        tex += f" - {weight} {fmt.vector(w)}" if k < 3 else r" - \cdots" * (k == 3)
    yield Equation(f"x = {tex} = {fmt.vector(fit.x)}")

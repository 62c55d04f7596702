"""The normal equations, step by step."""

from __future__ import annotations

from collections.abc import Iterator

from purela.core.kernels import dot
from purela.documents.blocks import Block, Equation
from purela.factor.elimination import Reduction
from purela.factor.gram_schmidt import orthogonalised
from purela.factor.subspaces import GeneralSolution
from purela.fit.least_squares import Fit, NormalEquations
from purela.lessons.common.formatter import Formatter
from purela.lessons.common.notation import as_text
from purela.lessons.elimination.lesson import unknowns
from purela.lessons.elimination.operations import operations


def by_reduction(fit: NormalEquations, fmt: Formatter, x: str = "x") -> Iterator[Block]:
    yield from _reduced(fit, fit.x.reduction, fmt, x)
    yield fmt.p("least_squares.last_column")
    yield Equation(f"{x} = {fmt.vector(fit.x)}")


def _reduced(fit: Fit, reduction: Reduction, fmt: Formatter, x: str) -> Iterator[Block]:
    A, M, n = fit.matrix, reduction.matrix, len(fit.x)
    At = f"{fmt.matrix(A.T)} " if len(A) <= 5 and n <= 3 else ""
    yield fmt.p("least_squares.normal", x=as_text(x))
    yield Equation("A^T A = " + (At and f"{At}{fmt.matrix(A)} = ") + fmt.matrix(M[:, :n]))
    yield Equation("A^T b = " + (At and f"{At}{fmt.vector(fit.b)} = ") + fmt.vector(M[:, n]))
    yield fmt.p("least_squares.reduce")
    yield Equation(fmt.matrix(M, bar=n))
    yield from operations(M, reduction.moves, fmt, n, reduction.echelon.rule)


def shortened(fit: Fit, normal: GeneralSolution, fmt: Formatter) -> Iterator[Block]:
    """With dependent columns."""
    yield from _reduced(fit, normal.reduction, fmt, "x")
    yield fmt.step("least_squares.free")
    yield from unknowns(normal.reduction, len(fit.x), fmt) if normal.null_space else ()
    yield fmt.step("least_squares.remove_null")
    tex = fmt.vector(x := normal.particular)
    for k, w in enumerate(orthogonalised(normal.null_space).columns):
        weight = rf"\frac{{{fmt.tex(dot(w, x))}}}{{{fmt.tex(dot(w, w))}}}"
        tex += f" - {weight} {fmt.vector(w)}" if k < 3 else r" - \cdots" * (k == 3)
    yield Equation(f"x = {tex} = {fmt.vector(fit.x)}")

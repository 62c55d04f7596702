"""The normal equations, step by step."""

from __future__ import annotations

from collections.abc import Iterator

from purela.core.kernels import Floats, dot
from purela.core.matrix import Matrix
from purela.documents.blocks import Block, Equation
from purela.factor.cholesky import Cholesky
from purela.factor.gram_schmidt import orthogonalised
from purela.factor.projection import ExactFit
from purela.factor.triangular import forward
from purela.fit.least_squares import NormalEquations
from purela.lessons.common.formatter import Formatter
from purela.lessons.common.notation import as_text
from purela.lessons.elimination.lesson import unknowns
from purela.lessons.elimination.operations import operations


def in_fractions(fit: ExactFit, fmt: Formatter, x: str = "x") -> Iterator[Block]:
    reduction, n = fit.normal.reduction, len(fit.x)
    rows, At = reduction.matrix.numbers, fmt.matrix(list(zip(*fit.A.numbers)))
    AtA, Atb = fmt.matrix([row[:n] for row in rows]), fmt.vector([row[n] for row in rows])
    is_small = len(fit.A) <= 5 and n <= 3
    yield fmt.p("least_squares.normal", x=as_text(x))
    yield Equation("A^T A = " + f"{At} {fmt.matrix(fit.A)} = " * is_small + AtA)
    yield Equation("A^T b = " + f"{At} {fmt.vector(fit.b)} = " * is_small + Atb)
    yield fmt.p("least_squares.reduce")
    yield Equation(fmt.matrix(rows, bar=n))
    yield from operations(rows, reduction.moves, fmt, bar=n)
    if fit.normal.null_space:
        yield fmt.step("least_squares.free")
        yield from unknowns(reduction, n, fmt)
        yield fmt.step("least_squares.remove_null")
        yield Equation(f"x = {_shortened(fit, fmt)} = {fmt.vector(fit.x)}")
    else:
        yield fmt.p("least_squares.last_column")
        yield Equation(f"{x} = {fmt.vector(fit.x)}")


def _shortened(fit: ExactFit, fmt: Formatter) -> str:
    x = fit.normal.particular.numbers
    tex = fmt.vector(x)
    for k, w in enumerate(orthogonalised([v.numbers for v in fit.normal.null_space]).columns):
        weight = rf"\frac{{{fmt.tex(dot(w, x))}}}{{{fmt.tex(dot(w, w))}}}"
        tex += f" - {weight} {fmt.vector(w)}" if k < 3 else r" - \cdots" * (k == 3)
    return tex


def in_floats(fit: NormalEquations, factors: Cholesky, fmt: Formatter) -> Iterator[Block]:
    return by_cholesky(factors.matrix, fit.Atb, factors.L, forward(factors.L, fit.Atb), fit.x, fmt)


def by_cholesky(
    AtA: Matrix, Atb: Floats, L: Matrix, z: Floats, x: Floats, fmt: Formatter, name: str = "x"
) -> Iterator[Block]:
    yield Equation(rf"A^T A = {fmt.matrix(AtA, tidy=True)}, \quad A^T b = {fmt.vector(Atb)}")
    yield fmt.p("least_squares.cholesky", x=as_text(name))
    yield Equation(f"L = {fmt.matrix(L, tidy=True)}")
    yield Equation(rf"z = {fmt.vector(z)}, \quad {name} = {fmt.vector(x)}")

"""The report on least squares."""

from __future__ import annotations

from collections.abc import Iterator

from purela.core.kernels import divided, dot, norm
from purela.core.matrix import Matrix
from purela.documents.blocks import Block, Equation
from purela.factor.conditioning import digits_left
from purela.factor.one_sided import condition_number
from purela.fit.least_squares import Fit, LeastSquares, NormalEquations
from purela.lessons.common.formatter import Formatter, Written

SMALL = 8  # rows, for the projection and the error to be shown whole
SMALLER = 4  # rows, for the projection matrix


def report(fit: Fit, fmt: Formatter) -> Written:
    fmt = formatter_for(fit, fmt)
    blocks = [*solution(fit, fmt), *projection(fit, fmt)]
    return fmt.say("least_squares.title"), blocks


def formatter_for(fit: Fit, fmt: Formatter) -> Formatter:
    return fmt.for_problem([*fit.by_hand.A.numbers, fit.by_hand.b.numbers]) if fit.by_hand else fmt


def solution(fit: Fit, fmt: Formatter) -> Iterator[Block]:
    if not fit.by_hand and isinstance(fit, (LeastSquares, NormalEquations)):
        R = fit.cholesky.L.T if isinstance(fit, NormalEquations) and fit.cholesky else None
        triangle = fit.qr.R if isinstance(fit, LeastSquares) else R or fit.matrix
        kappa = condition_number(Matrix.from_columns(divided(c, norm(c)) for c in triangle.T))
        fmt = fmt.trusting(digits_left(kappa * kappa if R else kappa))  # whatever the units
    yield fmt.answer("least_squares.answer")
    yield from fmt.listed("x", fit.x)
    yield from fmt.caveat()
    yield from fmt.notes(getattr(fit, "notes", ()))
    if fit.by_hand:
        yield fmt.p("least_squares.by_fractions")
    else:
        key = {LeastSquares: "by_qr", NormalEquations: "by_normal"}.get(type(fit), "by_svd")
        yield fmt.p(f"least_squares.{key}", condition=f"{fit.condition:.4g}")


def projection(fit: Fit, fmt: Formatter) -> Iterator[Block]:
    if len(fit.b) <= SMALL:
        yield fmt.step("least_squares.split")
        yield from fmt.vector_in_full("p", fit.projection, tidy=True)
        yield from fmt.vector_in_full("e", fit.residual)
    length = fit.residual.norm()
    if fit.by_hand:
        from purela.core.surd import root

        length = root(dot(fit.by_hand.residual.numbers, fit.by_hand.residual.numbers))
    yield fmt.step("least_squares.length", size=fmt.with_decimal(length))
    if len(fit.b) <= SMALLER and len(fit.x) < len(fit.b):
        yield fmt.step("least_squares.matrix")
        if isinstance(fit, (LeastSquares, NormalEquations)):
            yield Equation("P = A (A^T A)^{-1} A^T")
        yield from fmt.in_full("P", fit.projection_matrix, tidy=True, decimals=False)

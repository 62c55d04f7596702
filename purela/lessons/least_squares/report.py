"""The report on least squares."""

from __future__ import annotations

from collections.abc import Iterator

from purela.analysis.conditioning import digits_left
from purela.arithmetic.kinds import is_float
from purela.core.kernels import Floats, divided, largest, length, norm
from purela.core.matrix import Matrix
from purela.documents.blocks import Block, Equation, Paragraph
from purela.factor.one_sided import condition_number
from purela.fit.least_squares import Fit, LeastSquares, NormalEquations, SingularNormal
from purela.lessons.common.formatter import Formatter, Written

SMALL = 8  # rows, for the projection and the error to be shown whole
SMALLER = 5  # rows, for the projection matrix


def report(fit: Fit | SingularNormal, fmt: Formatter) -> Written:
    if isinstance(fit, SingularNormal):
        return fmt.say("least_squares.title"), [Paragraph(fit.text(fmt.lang), strong=True)]
    fmt = formatter_for(fit, fmt)
    blocks = [*solution(fit, fmt), *projection(fit, fmt)]
    return fmt.say("least_squares.title"), blocks


def formatter_for(fit: Fit | SingularNormal, fmt: Formatter) -> Formatter:
    return fmt.for_problem([*fit.matrix, fit.b])


def solution(fit: Fit, fmt: Formatter) -> Iterator[Block]:
    if is_float(fit.x.sample) and isinstance(fit, (LeastSquares, NormalEquations)):
        R = fit.qr.R if isinstance(fit, LeastSquares) else fit.matrix
        kappa = condition_number(Matrix.of(divided(c, norm(c)) for c in R.T))  # whatever the units
        fmt = fmt.trusting(digits_left(kappa if isinstance(fit, LeastSquares) else kappa * kappa))
    yield fmt.answer("least_squares.answer")
    yield from fmt.listed("x", fit.x)
    yield from fmt.caveat()
    yield from fmt.notes(fit.notes)
    if fit.x.is_exact:
        yield fmt.p("least_squares.by_fractions")
    else:
        key = {LeastSquares: "by_qr", NormalEquations: "by_normal"}.get(type(fit), "by_svd")
        key = "by_plain_qr" if key == "by_qr" and not is_float(fit.x.sample) else key
        yield fmt.p(f"least_squares.{key}", condition=f"{fit.condition:.4g}")


def has_projection_matrix(fit: Fit) -> bool:
    """One that is small enough to show, and is not just I."""
    return len(fit.x) < len(fit.b) <= SMALLER


def projection(fit: Fit, fmt: Formatter, with_matrix: bool = True) -> Iterator[Block]:
    p, e = parts_of(fit, fmt)
    if len(fit.b) <= SMALL:
        yield fmt.step("least_squares.split")
        yield from fmt.vector_in_full("p", p)
        yield from fmt.vector_in_full("e", e)
    yield fmt.step("least_squares.length", size=fmt.with_decimal(length(e)))
    if with_matrix and has_projection_matrix(fit):
        yield fmt.step("least_squares.matrix")
        if isinstance(fit, (LeastSquares, NormalEquations)):
            yield Equation("P = A (A^T A)^{-1} A^T")
        yield from fmt.in_full("P", fit.projection_matrix, decimals=False)


def parts_of(fit: Fit, fmt: Formatter) -> tuple[Floats, Floats]:
    """p and e, as they are shown."""
    return fmt.cleared(fit.projection, largest(fit.b)), fmt.cleared(fit.residual, largest(fit.b))

"""The report on least squares."""

from __future__ import annotations

from purela.fit.least_squares import (
    LeastSquares,
    NormalEquations,
)
from purela.lessons.common.formatter import Formatter, Written


def report(fit: LeastSquares | NormalEquations, fmt: Formatter) -> Written:
    method = "least_squares.by_qr" if isinstance(fit, LeastSquares) else "least_squares.by_normal"
    size, condition = fmt.number(fit.residual.norm()), f"{fit.condition:.4g}"
    return fmt.say("least_squares.title"), [
        fmt.answer("least_squares.answer"),
        *fmt.listed("x", fit.x),
        fmt.p(method, size=size, condition=condition),
    ]

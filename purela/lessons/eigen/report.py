"""The report on an eigenproblem."""

from __future__ import annotations

from typing import Any

from purela.core.kernels import dots, largest, minus_multiple
from purela.documents.blocks import Block, Grid
from purela.factor.conditioning import orthogonality_error
from purela.factor.eigen import Eigen
from purela.lessons.common.formatter import Formatter, Written, error


def report(eigen: Eigen[Any], fmt: Formatter) -> Written:
    values = fmt.each(eigen.values, extra=2)
    return fmt.say("eigen.title"), [
        fmt.answer("eigen.values"),
        Grid(["", ""], [[f"λ{k}", value] for k, value in enumerate(values, 1)]),
        fmt.p("eigen.vectors"),
        *fmt.in_full("P", eigen.vectors, tidy=True),
        fmt.p(f"eigen.solved_{eigen.solver}", n=len(eigen.moves)),
        _check(eigen, fmt),
        *fmt.notes(eigen.notes),
    ]


def _check(eigen: Eigen[Any], fmt: Formatter) -> Block:
    P = list(zip(*eigen.vectors))[:50]
    misses = (minus_multiple(dots(eigen.matrix, p), v, p) for p, v in zip(P, eigen.values))
    residual = largest(map(largest, misses)) / (largest(eigen.values) or 1.0)
    key = "eigen.check" if len(P) == len(eigen.values) else "eigen.check_some"
    return fmt.p(key, residual=error(residual), orthonormal=error(orthogonality_error(P)), n=len(P))

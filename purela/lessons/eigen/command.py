"""`purela eigen`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from purela.commands.definition import FIGURES
from purela.commands.exercise import Exercise, called, geometry
from purela.errors import PurelaError
from purela.factor.jacobi import jacobi
from purela.factor.spectrum import eigen

if TYPE_CHECKING:
    from purela.figures.figure import Figure


def _figures(result: Any, lang: str) -> Iterable[Figure]:
    """The geometry, and for a symmetric matrix a solver at work: Jacobi, if it needed none."""
    from purela import plot

    figures = []
    if result.is_symmetric:
        solved = result.solved or jacobi(result.matrix)
        figures += [plot.heat_strip(solved, lang=lang), plot.convergence(solved, lang=lang)]
    try:
        return [*figures, *geometry(result, lang)]
    except PurelaError:
        if not figures:
            raise
    return figures


COMMANDS = {
    "eigen": Exercise(
        operands="MATRIX",
        options=f"solver=auto|jacobi|tridiagonal {FIGURES}",
        work=lambda problem, arguments: called(eigen, problem, solver=arguments.solver),
        keys="values vectors solver polynomial eigenspaces diagonalizable definiteness",
        example=["2 1; 1 3"],
        figures=_figures,
    ).command
}

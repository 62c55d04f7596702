"""`purela eigen`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from purela.commands.arguments import Arguments
from purela.commands.definition import FIGURES, Call
from purela.commands.exercise import Exercise, Parts, called, geometry
from purela.commands.inputs import matrix_of
from purela.commands.problem import Problem
from purela.errors import PurelaError
from purela.factor.jacobi import jacobi
from purela.factor.spectrum import Spectrum, eigen
from purela.support.typed import HIGHEST_POWER

if TYPE_CHECKING:
    from purela.figures.figure import Figure


def _solved(problem: Problem, arguments: Arguments) -> Call:
    A, start = problem.given["A"], arguments.start
    start = start if start is None else matrix_of(start, arguments, column_of=len(A)).matrix
    start = start and (start[0] if len(start) == 1 else start)
    return called(eigen, problem, solver=arguments.solver, start=start)


def _asked(_: Spectrum, __: Problem, arguments: Arguments) -> Parts:
    if arguments.power in ("k", "n", "K", "N"):  # for the formula of every power
        return {"power": "k"}
    return {"power": arguments.whole("power", HIGHEST_POWER, low=-HIGHEST_POWER)}


def _more(result: Spectrum, power: int | str | None) -> Parts:
    parts: Parts = {"power": result.power(power)} if isinstance(power, int) else {}
    if result.chain:
        parts |= {"steady_state": result.steady_state, "steady_states": result.chain.states}
    return parts | ({"iterates": result.iterates} if result.iterates else {})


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
        options=f"solver=auto|jacobi|tridiagonal|qr|power start=VECTOR power=K {FIGURES}",
        work=_solved,
        keys="values vectors solver polynomial eigenspaces diagonalizable definiteness",
        example=["2 1; 1 3"],
        more=_more,
        asked=_asked,
        figures=_figures,
    ).command
}

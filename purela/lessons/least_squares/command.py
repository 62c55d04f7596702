"""`purela lstsq`."""

from __future__ import annotations

from math import inf

from purela.commands.arguments import Arguments
from purela.commands.definition import FIGURES, Call
from purela.commands.exercise import Exercise, Parts, called
from purela.commands.problem import Problem
from purela.errors import PurelaError
from purela.fit.least_squares import Fit, least_squares, normal_equations

MOST_ROWS = 20  # for JSON to have the projection matrix


def _fitted(problem: Problem, arguments: Arguments) -> Call:
    """Where Python's functions refuse dependent columns, the command gives the shortest x."""
    method = arguments.choice("method", ("qr", "normal"))
    try:
        if method == "normal":  # an arithmetic that was asked for is followed into disaster
            return called(normal_equations, problem, insist=problem.arithmetic == "float" or None)
        return called(least_squares, problem)
    except PurelaError as error:
        if error.key not in ("dependent", "nearly_dependent", "zero_column", "too_wide"):
            raise
    from purela.fit.shortest import shortest_solution

    return called(shortest_solution, problem)


def _more(fit: Fit) -> Parts:
    condition = None if fit.condition == inf else fit.condition
    parts = {"condition": condition, "rank": getattr(fit, "rank", len(fit.x))}
    return parts | ({"projection_matrix": fit.projection_matrix} if len(fit.b) <= MOST_ROWS else {})


COMMANDS = {
    "lstsq": Exercise(
        operands="MATRIX B",
        options=f"method=qr|normal {FIGURES}",
        work=_fitted,
        keys="x residual projection",
        example=["1 0; 1 1; 1 3", "1 3 1"],
        more=_more,
    ).command
}

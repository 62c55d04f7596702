"""`purela eliminate`, `solve` and `inverse`."""

from __future__ import annotations

from functools import partial
from typing import Any

from purela.commands.arguments import Arguments
from purela.commands.definition import FIGURES, Call
from purela.commands.exercise import PIVOT, Exercise, Parts, pivoting
from purela.commands.problem import Problem, problem_of
from purela.factor.elimination import Reduction, eliminate
from purela.factor.subspaces import GeneralSolution, general_solution, read_off
from purela.factor.systems import inverse, solve


def _solved(problem: Problem, arguments: Arguments) -> Call:
    """Where Python's `solve` refuses free unknowns, the command gives every solution."""
    call = pivoting(solve)(problem, arguments)
    if getattr(call.result, "key", "") == "many_solutions":
        return call._replace(
            function=general_solution, result=read_off(call.result.reduction, call.result.n)
        )
    return call


def _solutions(result: Any) -> Parts:
    if isinstance(result, GeneralSolution):
        return {"x": None, "particular": result.particular, "null_space": result.null_space}
    return {"x": result}


def _consistency(reduction: Reduction, bar: int | None) -> Parts:
    return {"consistent": all(j < bar for j in reduction.pivots)} if bar else {}


SYSTEM = "2 1 -1; 4 5 0; -2 8 11", "1 14 47"
COMMANDS = {
    "eliminate": Exercise(
        operands="MATRIX",
        options=PIVOT,
        work=pivoting(eliminate),
        keys="reduced pivots rank",
        example=SYSTEM[:1],
        more=_consistency,
        asked=lambda _, problem, __: {"bar": problem.bar},
        read=partial(problem_of, keeps_bar=True),
    ).command,
    "solve": Exercise(
        "MATRIX B", f"{PIVOT} {FIGURES}", _solved, "rank", SYSTEM, _solutions
    ).command,
    "inverse": Exercise(
        "MATRIX", PIVOT, pivoting(inverse), "rank", SYSTEM[:1], lambda X: {"inverse": X}
    ).command,
}

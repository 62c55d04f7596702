"""`purela lu`."""

from __future__ import annotations

from purela.commands.arguments import Arguments
from purela.commands.definition import Call
from purela.commands.exercise import PIVOT, Exercise, Parts, pivoting
from purela.commands.problem import Problem
from purela.core.operands import right_hand_side
from purela.core.vector import Vector
from purela.factor.lu import LU, lu


def _factored(problem: Problem, arguments: Arguments) -> Call:
    return pivoting(lu)(problem._replace(given={"A": problem.given["A"]}), arguments)


def _asked(factors: LU, problem: Problem, _: Arguments) -> Parts:
    b = problem.given.get("b")
    return {"b": b and right_hand_side(factors.matrix, b)}


def _solved(factors: LU, b: Vector | None) -> Parts:
    return dict(zip("yx", factors.both_triangles(b))) if b else {}


COMMANDS = {
    "lu": Exercise(
        operands="MATRIX [B]",
        options=PIVOT,
        work=_factored,
        keys="P L U rank",
        example=["2 1 -1; 4 5 0; -2 8 11", "1 14 47"],
        more=_solved,
        asked=_asked,
    ).command
}

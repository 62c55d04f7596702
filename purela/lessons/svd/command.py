"""`purela svd`."""

from __future__ import annotations

from purela.commands.arguments import Arguments
from purela.commands.definition import FIGURES
from purela.commands.exercise import Exercise, Parts, called
from purela.commands.problem import Problem
from purela.factor.svd import SVD, svd


def _asked(factors: SVD, _: Problem, arguments: Arguments) -> Parts:
    return {"keep": arguments.whole("keep", len(factors.values), low=1)}


COMMANDS = {
    "svd": Exercise(
        operands="MATRIX",
        options=f"keep=K full {FIGURES}",
        work=lambda problem, arguments: called(svd, problem, full=arguments.full or None),
        keys="U values Sigma V rank",
        example=["2 2; -1 1"],
        more=lambda factors, keep: {"approximation": factors.truncated(keep)} if keep else {},
        asked=_asked,
    ).command
}

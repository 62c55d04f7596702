"""`purela pseudoinverse`."""

from __future__ import annotations

from purela.commands.exercise import Exercise, called
from purela.factor.pseudoinverse import pseudoinverse

COMMANDS = {
    "pseudoinverse": Exercise(
        operands="MATRIX",
        options="",
        work=lambda problem, _: called(pseudoinverse, problem),
        keys="rank",
        example=["1 2; 2 4; 3 6"],
        more=lambda answer: {"pseudoinverse": answer},
    ).command
}

"""`purela cholesky`."""

from __future__ import annotations

from purela.commands.exercise import Exercise, called
from purela.factor.cholesky import cholesky

COMMANDS = {
    "cholesky": Exercise(
        operands="MATRIX",
        options="",
        work=lambda problem, _: called(cholesky, problem),
        keys="L",
        example=["4 2; 2 3"],
    ).command
}

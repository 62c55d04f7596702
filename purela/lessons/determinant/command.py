"""`purela determinant`."""

from __future__ import annotations

from purela.commands.exercise import PIVOT, Exercise, pivoting
from purela.factor.systems import determinant

COMMANDS = {
    "determinant": Exercise(
        operands="MATRIX",
        options=PIVOT,
        work=pivoting(determinant),
        keys="rank",
        example=["2 1 -1; 4 5 0; -2 8 11"],
        more=lambda value: {"determinant": value},
    ).command
}

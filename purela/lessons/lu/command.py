"""`purela lu`."""

from __future__ import annotations

from purela.commands.exercise import PIVOT, Exercise, pivoting
from purela.factor.lu import lu

COMMANDS = {
    "lu": Exercise(
        operands="MATRIX",
        options=PIVOT,
        work=pivoting(lu),
        keys="P L U rank",
        example=["2 1 -1; 4 5 0; -2 8 11"],
    ).command
}

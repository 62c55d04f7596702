"""`purela subspaces`."""

from __future__ import annotations

from purela.commands.exercise import PIVOT, Exercise, pivoting
from purela.factor.subspaces import subspaces

COMMANDS = {
    "subspaces": Exercise(
        operands="MATRIX",
        options=PIVOT,
        work=pivoting(subspaces),
        keys="rank column_space null_space row_space left_null_space",
        example=["1 2 3; 4 5 6; 7 8 9"],
    ).command
}

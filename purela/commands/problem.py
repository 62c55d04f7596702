"""An exercise as it was set: its matrices, read from the command's operands."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from purela.commands.arguments import Arguments
from purela.commands.inputs import matrix_of
from purela.errors import Note


class Problem(NamedTuple):
    given: dict[str, Any]  # by name, such as A and b
    notes: Sequence[Note] = ()


def problem_of(arguments: Arguments) -> Problem:
    """A, and for a command that wants one, b: as its own operand, or after a bar."""
    operands, wanted = arguments.operands, arguments.usage.split()
    if not 0 < len(operands) <= len(wanted):
        raise arguments.wrong_operands()
    A, _, notes, bar = matrix_of(operands[0], arguments)
    if len(wanted) == 1:
        return Problem({"A": A}, notes)
    if (len(operands) == 1) != (bar == A.shape[1] - 1):
        raise arguments.wrong_operands()
    if len(operands) == 1:
        return Problem({"A": A[:, :-1], "b": A[:, -1:]}, notes)
    b, _, more, _ = matrix_of(operands[1], arguments, column_of=len(A))
    notes = [Note("of", name=name, note=n) for name, ns in (("A", notes), ("b", more)) for n in ns]
    return Problem({"A": A, "b": b.T if len(b) == 1 else b}, notes)  # it may be typed across

"""`purela span`."""

from __future__ import annotations

import re

from purela.commands.arguments import Arguments
from purela.commands.exercise import Exercise, Parts, called
from purela.commands.inputs import is_file, matrix_of
from purela.commands.problem import Problem, with_right_side
from purela.factor.span import Span, span


def _read(arguments: Arguments) -> Problem:
    """Each row is a vector. Names such as v1 = are passed over."""
    operands = [
        each if is_file(each) else re.sub(r"[^\W\d]\w*\s*=\s*", "", each)
        for each in arguments.operands
    ]
    if not 0 < len(operands) <= 2:
        raise arguments.wrong_operands()
    V, _, notes, *_ = matrix_of(operands[0], arguments)
    problem = Problem({"vectors": (V := V.T if arguments.transpose else V)}, notes)
    return with_right_side(problem, operands[1], V.shape[1], arguments) if operands[1:] else problem


def _placed(result: Span) -> Parts:
    keys = ("contains", "weights", "projection", "distance") if result.b else ()
    return {key: getattr(result, key) for key in keys}


COMMANDS = {
    "span": Exercise(
        operands="VECTORS [B]",
        options="",
        work=lambda problem, _: called(span, problem),
        keys="dimension independent basis relations orthonormal complement",
        example=["(1, 2, 0), (1, 0, 1), (3, 4, 1)", "(1, 1, 5)"],
        more=_placed,
        read=_read,
    ).command
}

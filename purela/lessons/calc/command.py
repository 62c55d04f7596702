"""`purela calc`."""

from __future__ import annotations

import re
from math import degrees

from purela.calculator.calculation import Calculation, calculate, typed_value
from purela.commands.arguments import Arguments
from purela.commands.definition import FIGURES, Call
from purela.commands.exercise import Exercise, Parts
from purela.commands.inputs import matrix_of
from purela.commands.problem import Problem
from purela.errors import Note, PurelaError
from purela.support.expression import WORD, plain_name

_NAMED = rf"({WORD})\s*="


def _read(arguments: Arguments) -> Problem:
    """One operand is the expression. The others give names, and each may give several."""
    named = [word for word in arguments.operands if re.match(rf"\s*{_NAMED}", word)]
    others = [word for word in arguments.operands if word not in named]
    if len(others) != 1:
        raise PurelaError("calc_operands")
    given, notes, inputs = Parts(), list[Note](), list[str]()
    for _, *parts in (re.split(rf"(?:^|[\s;,]){_NAMED}", word) for word in named):
        for name, text in zip(map(plain_name, parts[::2]), parts[1::2]):
            if name in (*given, "arithmetic"):
                raise PurelaError("named_twice", name=name)
            inputs.append(text := text.strip().rstrip(",;"))
            try:
                operand = matrix_of(text, arguments)
            except PurelaError as error:
                raise PurelaError("in_part", part=name, error=error) from None
            A = operand.matrix
            given[name] = typed_value(name, A.T if arguments.transpose else A, text)
            notes += [Note("of", name=name, note=note) for note in operand.notes]
    return Problem(given, notes, others[0], inputs=inputs)


def _calculated(problem: Problem, _: Arguments) -> Call:
    keywords = {**problem.given, "arithmetic": problem.arithmetic}
    return Call(
        calculate, {"expression": problem.text}, keywords, calculate(problem.text, **keywords)
    )


def _more(result: Calculation) -> Parts:
    return {"degrees": degrees(result.value)} if result.is_angle else {}


COMMANDS = {
    "calc": Exercise(
        operands="EXPRESSION NAME=VALUE...",
        options=FIGURES,
        work=_calculated,
        keys="value",
        example=["A'A - 2B", "A = 1 2; 3 4\nB = 0 1; 1 1"],
        more=_more,
        read=_read,
    ).command
}

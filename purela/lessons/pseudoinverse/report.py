"""The report on A⁺."""

from __future__ import annotations

from purela.factor.pseudoinverse import Pseudoinverse
from purela.lessons.common.formatter import Formatter, Written


def report(answer: Pseudoinverse, fmt: Formatter) -> Written:
    fmt = fmt.for_problem(answer.matrix)
    return fmt.say("pseudoinverse.title"), [
        fmt.answer("pseudoinverse.found", rank=answer.rank),
        *fmt.in_full("A^{+}", answer),
        *fmt.notes(answer.notes),
    ]

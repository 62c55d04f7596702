"""The report on a row reduction, a solution, an inverse or a determinant."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Union

from purela.documents.blocks import Block, Paragraph
from purela.factor.elimination import Reduction
from purela.factor.systems import Determinant, Inverse, SingularError, Solution
from purela.lessons.common.formatter import Formatter, Written

Answer = Union[Reduction, Solution, Inverse, Determinant, SingularError]


def report(answer: Answer, fmt: Formatter) -> Written:
    return fmt.say(f"elimination.title_{task_of(answer)}"), list(stated(answer, fmt))


def task_of(answer: Answer) -> str:
    if isinstance(answer, SingularError):
        return "inverse" if answer.key == "no_inverse" else "solve"
    tasks = {Solution: "solve", Inverse: "inverse", Determinant: "determinant"}
    return tasks.get(type(answer), "reduce")


def stated(answer: Answer, fmt: Formatter) -> Iterator[Block]:
    if isinstance(answer, SingularError):
        yield Paragraph(answer.text(fmt.lang), strong=True)
    elif isinstance(answer, Solution):
        yield fmt.answer("elimination.one_solution", rank=answer.reduction.rank)
        yield from fmt.listed("x", answer)
    elif isinstance(answer, Inverse):
        yield from fmt.in_full("A^{-1}", answer)
    elif isinstance(answer, Determinant):
        yield fmt.answer("elimination.determinant", value=fmt.number(answer, extra=4))
    else:
        columns = [j + 1 for j in answer.pivots] or "-"
        yield fmt.answer("elimination.rank", rank=answer.rank, columns=columns)
        yield from fmt.in_full("R", answer.reduced)

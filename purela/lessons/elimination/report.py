"""The report on a row reduction, a solution or an inverse."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Union

from purela.analysis.conditioning import trusted_digits
from purela.arithmetic.kinds import is_float
from purela.core.vector import Vector
from purela.documents.blocks import Block, Equation, Paragraph
from purela.factor.elimination import Reduction
from purela.factor.lu import LU
from purela.factor.subspaces import GeneralSolution, SingularError
from purela.factor.systems import Inverse, Solution, inverse_from
from purela.lessons.common.formatter import Formatter, Written, index

Answer = Union[Reduction, Solution, GeneralSolution, Inverse, SingularError]
READ_OFF = 13  # digits of a reduced form that are safe to believe
MOST_FREE = 4  # unknowns, in one formula


def report(answer: Answer, fmt: Formatter) -> Written:
    return fmt.say(f"elimination.title_{task_of(answer)}"), list(stated(answer, fmt))


def task_of(answer: Answer) -> str:
    if isinstance(answer, SingularError):
        return "inverse" if answer.key == "no_inverse" else "solve"
    if isinstance(answer, Reduction):
        return "reduce"
    return "inverse" if isinstance(answer, Inverse) else "solve"


def problem_of(answer: Answer) -> Sequence[Vector]:
    """The rows of its matrix, and any b."""
    if isinstance(answer, (GeneralSolution, SingularError)):
        return answer.reduction.matrix
    return (
        [*answer.matrix, answer.b] if isinstance(answer, Solution) and answer.b else answer.matrix
    )


def stated(answer: Answer, fmt: Formatter) -> Iterator[Block]:
    fmt = fmt.for_problem(problem_of(answer))
    if isinstance(answer, SingularError):
        yield Paragraph(answer.text(fmt.lang), strong=True)
        return
    if isinstance(answer, Reduction):
        columns = [j + 1 for j in answer.pivots] or "-"
        yield fmt.answer("elimination.rank", rank=answer.rank, columns=columns)
        yield from fmt.trusting(READ_OFF).in_full("R", answer.reduced)
    elif isinstance(answer, GeneralSolution):
        yield from _family(answer, fmt.trusting(READ_OFF))
    elif isinstance(answer, Solution):
        fmt = supported(answer.factors, fmt)
        yield fmt.answer("elimination.one_solution", rank=answer.rank)
        yield from fmt.listed("x", answer)
    else:
        fmt = (
            fmt.trusting(trusted_digits(answer.matrix, answer)) if is_float(answer.sample) else fmt
        )
        yield from fmt.in_full("A^{-1}", answer)
    yield from fmt.caveat()
    yield from fmt.notes(answer.notes)


def supported(factors: LU | None, fmt: Formatter) -> Formatter:
    """In floats, no more digits than the conditioning of A supports."""
    if factors is None or not is_float(factors.L.sample) or not factors.is_invertible:
        return fmt
    return fmt.trusting(trusted_digits(factors.matrix, inverse_from(factors)))


def parameters(count: int) -> list[str]:
    if count > 3:
        return [f"t{index(k)}" for k in range(count)]
    return list("stu"[:count] if count > 1 else "t")


def _family(answer: GeneralSolution, fmt: Formatter) -> Iterator[Block]:
    if not (free := len(answer.null_space)):
        yield fmt.answer("elimination.one_solution", rank=answer.rank)
        yield from fmt.listed("x", answer.particular)
        return
    yield fmt.answer("elimination.many_solutions", rank=answer.rank, free=free)
    if free > MOST_FREE or len(answer.particular) > 8:
        yield from fmt.listed("x", answer.particular)
        yield fmt.step("elimination.special_columns")
        yield from fmt.basis("N", answer.null_space)
        return
    parts = [fmt.vector(answer.particular)] * any(answer.particular)
    parts += [f"{t} {fmt.vector(v)}" for t, v in zip(parameters(free), answer.null_space)]
    yield Equation("x = " + " + ".join(parts))

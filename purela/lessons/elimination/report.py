"""The report on a row reduction, a solution or an inverse."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Union

from purela.analysis.conditioning import trusted_digits
from purela.arithmetic.kinds import is_float
from purela.core.matrix import Matrix
from purela.core.vector import Vector
from purela.documents.blocks import Block, Equation, Paragraph
from purela.errors import PurelaError
from purela.factor.elimination import Reduction
from purela.factor.lu import LU
from purela.factor.subspaces import GeneralSolution, SingularError, read_off
from purela.factor.systems import Inverse, Solution, Solutions, inverse_from
from purela.lessons.common.formatter import Formatter, Written, index
from purela.lessons.common.given import named, operands_of, rows_of
from purela.lessons.common.letters import spare_letters

Answer = Union[Reduction, Solution, Solutions, GeneralSolution, Inverse, SingularError]
OPTIONS = ("bar",)
READ_OFF = 13  # digits of a reduced form that are safe to believe
MOST_FREE = 4  # unknowns, in one formula


def report(answer: Answer, fmt: Formatter, bar: int | None = None) -> Written:
    blocks = list(stated(answer, fmt, checked_bar(answer, bar)))
    return fmt.say(f"elimination.title_{task_of(answer)}"), blocks


def given(answer: Answer, fmt: Formatter, bar: int | None = None) -> list[Block]:
    if bar and isinstance(answer, Reduction):
        return fmt.for_problem(answer.matrix).whole(answer.matrix, bar=bar)
    return named(operands_of(answer), fmt)


def checked_bar(answer: Answer, bar: int | None) -> int | None:
    """The number of columns before it. Only a row reduction can be given one."""
    high = answer.matrix.shape[1] - 1 if isinstance(answer, Reduction) else 0
    if bar is not None and bar not in range(1, high + 1):
        raise PurelaError("whole_number", name="bar", value=bar, low=1, high=high)
    return bar


def task_of(answer: Answer) -> str:
    if isinstance(answer, Reduction):
        return "reduce"
    if isinstance(answer, Inverse) or getattr(answer, "key", "") == "no_inverse":
        return "inverse"
    return "several" if "B" in operands_of(answer) else "solve"


def stated(answer: Answer, fmt: Formatter, bar: int | None = None) -> Iterator[Block]:
    fmt = fmt.for_problem([row for x in operands_of(answer).values() for row in rows_of(x)])
    if isinstance(answer, SingularError):
        yield Paragraph(answer.text(fmt.lang), strong=True)
        return
    if isinstance(answer, Reduction):
        columns = [j + 1 for j in answer.pivots] or "-"
        yield fmt.answer("elimination.rank", rank=answer.rank, columns=columns)
        yield from fmt.trusting(READ_OFF).in_full("R", answer.reduced, bar=bar)
        if bar == answer.matrix.shape[1] - 1:
            yield from _as_a_system(answer, bar, fmt)
    elif isinstance(answer, GeneralSolution):
        yield from _family(answer, fmt.trusting(READ_OFF))
    elif isinstance(answer, (Solution, Solutions)):
        fmt = supported(answer.factors, fmt)
        yield from _only(answer, answer.rank, fmt)
    else:
        fmt = (
            fmt.trusting(trusted_digits(answer.matrix, answer)) if is_float(answer.sample) else fmt
        )
        yield from fmt.in_full("A^{-1}", answer)
    yield from fmt.caveat()
    yield from fmt.notes(answer.notes)


def _as_a_system(reduction: Reduction, n: int, fmt: Formatter) -> Iterator[Block]:
    """What the bar means."""
    if n in reduction.pivots:
        yield fmt.answer("elimination.contradiction", i=reduction.rank, rank=reduction.rank - 1)
    else:
        yield from _family(read_off(reduction, n), fmt.trusting(READ_OFF))


def _only(x: Vector | Matrix, rank: int, fmt: Formatter) -> Iterator[Block]:
    yield fmt.answer("elimination.one_solution", rank=rank)
    if isinstance(x, Vector):
        yield from fmt.listed("x", x)
    else:
        yield from [*fmt.in_full("X", x), fmt.step("elimination.coordinates")]


def supported(factors: LU | None, fmt: Formatter) -> Formatter:
    """In floats, no more digits than the conditioning of A supports."""
    if factors is None or not is_float(factors.L.sample) or not factors.is_invertible:
        return fmt
    return fmt.trusting(trusted_digits(factors.matrix, inverse_from(factors)))


def parameters(count: int, fmt: Formatter) -> list[str]:
    letters = spare_letters("stu" if 1 < count <= 3 else "tsu", fmt)
    if count > min(3, len(letters)):
        return [letters[0] + index(k) for k in range(count)]
    return list(letters[:count])


def _family(answer: GeneralSolution, fmt: Formatter) -> Iterator[Block]:
    x, free = answer.particular, len(answer.null_space)
    if not free:
        yield from _only(x, answer.rank, fmt)
        return
    yield fmt.answer("elimination.many_solutions", rank=answer.rank, free=free)
    if free > MOST_FREE or len(x) > 8 or isinstance(x, Matrix):
        yield from fmt.listed("x", x) if isinstance(x, Vector) else fmt.in_full("X", x)
        yield fmt.step(f"elimination.special_{'columns' if isinstance(x, Vector) else 'to_each'}")
        yield from fmt.basis("N", answer.null_space)
        return
    parts = [fmt.vector(x)] * any(x)
    parts += [f"{t} {fmt.vector(v)}" for t, v in zip(parameters(free, fmt), answer.null_space)]
    names = fmt.vector(list(map(fmt.unknown, range(len(x))))) if fmt.unknowns else "x"
    yield Equation(f"{names} = " + " + ".join(parts))
    yield fmt.step("elimination.other_forms")

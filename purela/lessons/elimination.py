"""The lessons and reports on row reduction, solutions, inverses and determinants."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Union

from purela.factor.elimination import Reduction
from purela.factor.row_operations import Divide, RoundOff, RowOperation, Subtract, Swap
from purela.factor.systems import Determinant, Inverse, SingularError, Solution
from purela.lessons.voice import Voice, Written, index, terms
from purela.show.document import Block, Equation, Paragraph, Steps

Answer = Union[Reduction, Solution, Inverse, Determinant, SingularError]
MOST_STEPS = 18
UNFOLDED = 9


def report(answer: Answer, voice: Voice) -> Written:
    return voice.say(f"reduction.title_{_task(answer)}"), list(_answer(answer, voice))


def lesson(answer: Answer, voice: Voice) -> Written:
    reduction, task = answer if isinstance(answer, Reduction) else answer.reduction, _task(answer)
    (m, n), voice = reduction.matrix.shape, voice._replace(fractions=True)
    bar = {"solve": n - 1, "inverse": m}.get(task)
    start: list[Block] = [
        voice.p(f"reduction.goal_{task}"),
        Equation(voice.matrix(reduction.matrix, bar=bar)),
    ]
    start += [*voice.abridged(reduction.matrix), voice.p("reduction.rules")]
    return voice.say(f"reduction.title_{task}"), [
        voice.section("qr.problem", start),
        voice.section("reduction.operations", _operations(reduction, bar, voice)),
        voice.section("reduction.reading", _reading(answer, reduction, voice)),
    ]


def _task(answer: Answer) -> str:
    if isinstance(answer, SingularError):
        return "inverse" if answer.key == "no_inverse" else "solve"
    tasks = {Solution: "solve", Inverse: "inverse", Determinant: "determinant"}
    return tasks.get(type(answer), "reduce")


def _answer(answer: Answer, voice: Voice) -> Iterator[Block]:
    if isinstance(answer, SingularError):
        yield Paragraph(answer.text(voice.lang), strong=True)
    elif isinstance(answer, Solution):
        yield voice.answer("reduction.one_solution", rank=answer.reduction.rank)
        yield from voice.listed("x", answer)
    elif isinstance(answer, Inverse):
        yield from voice.in_full("A^{-1}", answer)
    elif isinstance(answer, Determinant):
        yield voice.answer("reduction.determinant", value=voice.number(answer, extra=4))
    else:
        columns = [j + 1 for j in answer.pivots] or "-"
        yield voice.answer("reduction.rank", rank=answer.rank, columns=columns)
        yield from voice.in_full("R", answer.reduced)


def _operations(reduction: Reduction, bar: int | None, voice: Voice) -> Iterator[Block]:
    if not reduction.moves:
        yield voice.p("reduction.already")
    folded: list[Block] = []
    for k, (move, step) in enumerate(zip(reduction.moves[:MOST_STEPS], reduction.steps())):
        rows = [i for i, (old, new) in enumerate(zip(step.before, step.after)) if old != new]
        changed = {(i, j) for i in rows[:8] + rows[-1:] for j in range(step.after.shape[1])}
        blocks = [*_operation(move, voice), Equation(voice.matrix(step.after, changed, bar))]
        if k < UNFOLDED:
            yield from blocks
        else:
            folded += blocks
    if folded:
        yield Steps(voice.say("reduction.more"), folded)
    yield from voice.steps_left_out(MOST_STEPS, len(reduction.moves))


def _operation(move: RowOperation, voice: Voice) -> Iterator[Block]:
    def row(i: int) -> str:
        return voice.say("reduction.row_letter") + index(i)

    if isinstance(move, Swap):
        yield voice.p("reduction.swap", i=move.row + 1, j=move.other + 1)
        yield Equation(rf"{row(move.row)} \leftrightarrow {row(move.other)}")
    elif isinstance(move, Divide):
        yield voice.p("reduction.divide", i=move.row + 1)
        yield Equation(rf"{row(move.row)} \leftarrow {row(move.row)} / {voice.factor(move.pivot)}")
    elif isinstance(move, Subtract):
        yield voice.p("reduction.subtract", i=move.row + 1)
        changes = [
            rf"{row(k)} \leftarrow {row(k)} {_signed(-factor, voice)} {row(move.row)}"
            for k, factor in enumerate(move.factors)
            if factor
        ]
        yield Equation(r", \quad ".join(terms(len(changes), changes.__getitem__, 7)))
    elif isinstance(move, RoundOff):
        yield voice.p("reduction.round_off", j=move.column + 1, rows=[i + 1 for i in move.rows])


def _signed(factor: float, voice: Voice) -> str:
    """A coefficient after another term, with its sign in front."""
    size = voice.factor(abs(factor))
    return ("- " if factor < 0 else "+ ") + ("" if size == "1" else size)


def _reading(answer: Answer, reduction: Reduction, voice: Voice) -> Iterator[Block]:
    key = answer.key if isinstance(answer, SingularError) else _task(answer)
    yield voice.p(f"reduction.read_{key}")
    if key == "many_solutions":
        yield from _family(reduction, voice)
    if isinstance(answer, Determinant) and answer:
        pivots = [voice.factor(move.pivot) for move in reduction.moves if isinstance(move, Divide)]
        factors = terms(len(pivots), pivots.__getitem__)
        sign = f"(-1)^{{{sum(isinstance(move, Swap) for move in reduction.moves)}}}"
        yield Equation(r"\det A = " + r" \cdot ".join([sign, *factors]) + f" = {voice.tex(answer)}")
    yield from _answer(answer, voice)


def _family(reduction: Reduction, voice: Voice) -> Iterator[Block]:
    """Each unknown that has a pivot, in terms of the free ones."""
    free = [j for j in range(reduction.matrix.shape[1] - 1) if j not in reduction.pivots]
    for j, row in zip(reduction.pivots[:8], reduction.reduced):
        rest = [f" {_signed(-row[k], voice)} x{index(k)}" for k in free if row[k]]
        rest[6:] = [r" + \cdots"] if rest[6:] else []
        yield Equation(f"x{index(j)} = {voice.tex(row[-1])}" + "".join(rest))
    if reduction.rank > 8:
        yield voice.p("squares.and_so_on", n=reduction.rank - 8)
    yield voice.p("reduction.free", names=[f"x{k + 1}" for k in free])

"""The lessons on row reduction, solutions, inverses and determinants."""

from __future__ import annotations

from collections.abc import Iterator

from purela.documents.blocks import Block, Equation, Steps
from purela.factor.elimination import Reduction
from purela.factor.row_operations import Divide, RoundOff, RowOperation, Subtract, Swap
from purela.factor.systems import Determinant, SingularError
from purela.lessons.common.formatter import Formatter, Written, index, terms
from purela.lessons.elimination.report import Answer, stated, task_of

MOST_STEPS = 18
UNFOLDED = 9


def lesson(answer: Answer, fmt: Formatter) -> Written:
    reduction, task = answer if isinstance(answer, Reduction) else answer.reduction, task_of(answer)
    (m, n), fmt = reduction.matrix.shape, fmt._replace(fractions=True)
    bar = {"solve": n - 1, "inverse": m}.get(task)
    start: list[Block] = [
        fmt.p(f"elimination.goal_{task}"),
        Equation(fmt.matrix(reduction.matrix, bar=bar)),
    ]
    start += [*fmt.abridged(reduction.matrix), fmt.p("elimination.rules")]
    return fmt.say(f"elimination.title_{task}"), [
        fmt.section("common.problem", start),
        fmt.section("elimination.operations", _operations(reduction, bar, fmt)),
        fmt.section("elimination.reading", _reading(answer, reduction, fmt)),
    ]


def _operations(reduction: Reduction, bar: int | None, fmt: Formatter) -> Iterator[Block]:
    if not reduction.moves:
        yield fmt.p("elimination.already")
    folded: list[Block] = []
    for k, (move, step) in enumerate(zip(reduction.moves[:MOST_STEPS], reduction.steps())):
        rows = [i for i, (old, new) in enumerate(zip(step.before, step.after)) if old != new]
        changed = {(i, j) for i in rows[:8] + rows[-1:] for j in range(step.after.shape[1])}
        blocks = [*_operation(move, fmt), Equation(fmt.matrix(step.after, changed, bar))]
        if k < UNFOLDED:
            yield from blocks
        else:
            folded += blocks
    if folded:
        yield Steps(fmt.say("elimination.more"), folded)
    yield from fmt.steps_left_out(MOST_STEPS, len(reduction.moves))


def _operation(move: RowOperation, fmt: Formatter) -> Iterator[Block]:
    def row(i: int) -> str:
        return fmt.say("elimination.row_letter") + index(i)

    if isinstance(move, Swap):
        yield fmt.p("elimination.swap", i=move.row + 1, j=move.other + 1)
        yield Equation(rf"{row(move.row)} \leftrightarrow {row(move.other)}")
    elif isinstance(move, Divide):
        yield fmt.p("elimination.divide", i=move.row + 1)
        yield Equation(rf"{row(move.row)} \leftarrow {row(move.row)} / {fmt.factor(move.pivot)}")
    elif isinstance(move, Subtract):
        yield fmt.p("elimination.subtract", i=move.row + 1)
        changes = [
            rf"{row(k)} \leftarrow {row(k)} {_signed(-factor, fmt)} {row(move.row)}"
            for k, factor in enumerate(move.factors)
            if factor
        ]
        yield Equation(r", \quad ".join(terms(len(changes), changes.__getitem__, 7)))
    elif isinstance(move, RoundOff):
        yield fmt.p("elimination.round_off", j=move.column + 1, rows=[i + 1 for i in move.rows])


def _signed(factor: float, fmt: Formatter) -> str:
    """A coefficient after another term, with its sign in front."""
    size = fmt.factor(abs(factor))
    return ("- " if factor < 0 else "+ ") + ("" if size == "1" else size)


def _reading(answer: Answer, reduction: Reduction, fmt: Formatter) -> Iterator[Block]:
    key = answer.key if isinstance(answer, SingularError) else task_of(answer)
    yield fmt.p(f"elimination.read_{key}")
    if key == "many_solutions":
        yield from _family(reduction, fmt)
    if isinstance(answer, Determinant) and answer:
        pivots = [fmt.factor(move.pivot) for move in reduction.moves if isinstance(move, Divide)]
        factors = terms(len(pivots), pivots.__getitem__)
        sign = f"(-1)^{{{sum(isinstance(move, Swap) for move in reduction.moves)}}}"
        yield Equation(r"\det A = " + r" \cdot ".join([sign, *factors]) + f" = {fmt.tex(answer)}")
    yield from stated(answer, fmt)


def _family(reduction: Reduction, fmt: Formatter) -> Iterator[Block]:
    """Each unknown that has a pivot, in terms of the free ones."""
    free = [j for j in range(reduction.matrix.shape[1] - 1) if j not in reduction.pivots]
    for j, row in zip(reduction.pivots[:8], reduction.reduced):
        rest = [f" {_signed(-row[k], fmt)} x{index(k)}" for k in free if row[k]]
        rest[6:] = [r" + \cdots"] if rest[6:] else []
        yield Equation(f"x{index(j)} = {fmt.tex(row[-1])}" + "".join(rest))
    if reduction.rank > 8:
        yield fmt.p("common.and_so_on", n=reduction.rank - 8)
    yield fmt.p("elimination.free", names=[f"x{k + 1}" for k in free])

"""The lessons on row reduction, solutions and inverses."""

from __future__ import annotations

from collections.abc import Iterator

from purela.arithmetic.kinds import is_float
from purela.documents.blocks import Block, Equation
from purela.factor.elimination import Reduction
from purela.factor.subspaces import GeneralSolution, SingularError, read_off
from purela.factor.systems import Inverse, Solution
from purela.lessons.common.formatter import Formatter, Written, index
from purela.lessons.elimination.operations import operations, pivot_rule
from purela.lessons.elimination.report import READ_OFF, Answer, parameters, stated, task_of


def lesson(answer: Answer, fmt: Formatter) -> Written:
    if isinstance(answer, SingularError) and answer.key == "many_solutions":
        answer = read_off(answer.reduction)
    reduction, task = answer if isinstance(answer, Reduction) else answer.reduction, task_of(answer)
    A, fmt = reduction.matrix, fmt.for_problem(reduction.matrix)
    bar = {"solve": A.shape[1] - 1, "inverse": len(A)}.get(task)
    start = [fmt.p(f"elimination.goal_{task}"), Equation(fmt.matrix(A, bar=bar)), *fmt.abridged(A)]
    start += [fmt.p("elimination.rules"), pivot_rule(reduction.echelon, fmt)]
    rank = answer.rank if isinstance(answer, SingularError) else None
    return fmt.say(f"elimination.title_{task}"), [
        fmt.section("common.problem", start),
        *down_and_up(reduction, fmt, bar, rank),
        fmt.section("elimination.reading", _reading(answer, fmt)),
    ]


def down_and_up(
    reduction: Reduction, fmt: Formatter, bar: int | None = None, stop: int | None = None
) -> Iterator[Block]:
    """With `stop`, only the way down through that many pivots, which settles the answer."""
    echelon, upward = reduction.echelon, reduction.upward
    moves = [move for move in echelon.moves if stop is None or getattr(move, "row", -1) < stop]
    blocks = list(operations(echelon.matrix, moves, fmt, bar, echelon.rule))
    if stop is None:
        blocks.append(fmt.p("elimination.echelon" if moves else "elimination.already_echelon"))
    if blocks:
        yield fmt.section("elimination.down", blocks)
    if stop is None:
        blocks = list(operations(echelon.U, upward, fmt, bar)) or [fmt.step("elimination.already")]
        yield fmt.section("elimination.up", blocks)


def _reading(answer: Answer, fmt: Formatter) -> Iterator[Block]:
    if isinstance(answer, GeneralSolution) and answer.null_space:
        yield fmt.p("elimination.read_many_solutions")
        yield from unknowns(answer.reduction, len(answer.particular), fmt)
        yield fmt.p("elimination.particular_and_special")
    else:
        key = answer.key if isinstance(answer, SingularError) else task_of(answer)
        yield fmt.p(f"elimination.read_{key}")
        if isinstance(answer, (Solution, Inverse)) and is_float(answer.sample):
            yield fmt.p(f"elimination.by_lu_{key}")
    yield from stated(answer, fmt)


def unknowns(reduction: Reduction, n: int, fmt: Formatter, x: str = "x") -> Iterator[Block]:
    """The free unknowns among the first n, and each of the others in terms of them."""
    free = [j for j in range(n) if j not in reduction.pivots]
    names = parameters(len(free))
    yield Equation(r", \quad ".join(f"{x}{index(j)} = {t}" for j, t in zip(free[:8], names)))
    columns = map(fmt.trusting(READ_OFF).cleared, reduction.reduced.T)
    for j, row in zip(reduction.pivots[:8], zip(*columns)):
        rest = [(-row[k], t) for k, t in zip(free, names) if row[k]]
        total = fmt.combination([(sum(row[n:]), ""), *rest[:6]]) + r" + \cdots" * (len(rest) > 6)
        yield Equation(f"{x}{index(j)} = {total}")
    if left := max(reduction.rank - 8, 0) + max(len(free) - 8, 0):
        yield fmt.step("common.and_so_on", n=left)

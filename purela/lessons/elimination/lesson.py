"""The lessons on row reduction, solutions and inverses."""

from __future__ import annotations

from collections.abc import Iterator

from purela.core.vector import Vector
from purela.documents.blocks import Block, Equation
from purela.factor.elimination import Reduction
from purela.factor.subspaces import GeneralSolution, SingularError, read_off
from purela.factor.systems import Inverse, Solution
from purela.lessons.common.formatter import Formatter, Written
from purela.lessons.common.given import unknowns_in
from purela.lessons.determinant.formulas import by_determinants
from purela.lessons.elimination.operations import operations, pivot_rule
from purela.lessons.elimination.report import (
    READ_OFF,
    Answer,
    checked_bar,
    parameters,
    stated,
    task_of,
)
from purela.lessons.elimination.substitution import substitution


def lesson(answer: Answer, fmt: Formatter, bar: int | None = None) -> Written:
    if isinstance(answer, SingularError) and answer.key == "many_solutions":
        answer = read_off(answer.reduction, answer.n)
    reduction, task = answer if isinstance(answer, Reduction) else answer.reduction, task_of(answer)
    A, fmt = reduction.matrix, fmt.for_problem(reduction.matrix)
    bar = checked_bar(answer, bar) if isinstance(answer, Reduction) else unknowns_in(answer)
    start = [fmt.p(f"elimination.goal_{task}"), *fmt.whole(A, bar=bar)]
    start += fmt.abridged(A) * (not fmt.is_for_the_hand(A))
    start += [fmt.p("elimination.rules"), pivot_rule(reduction.echelon, fmt)]
    working = down_and_up(reduction, fmt, bar, getattr(answer, "facts", {}).get("rank"))
    if isinstance(answer, Solution) and answer.factors and not answer.is_exact:
        back = fmt.section("elimination.back", back_substituted(answer, fmt))
        working = iter([next(working), back])
    return fmt.say(f"elimination.title_{task}"), [
        fmt.section("common.problem", start),
        *working,
        fmt.section("elimination.reading", _reading(answer, fmt, bar)),
        *(() if fmt.brief else by_determinants(answer, fmt)),
    ]


def back_substituted(x: Solution, fmt: Formatter) -> Iterator[Block]:
    """Where numbers are rounded, that is how x was found, and not by the way up."""
    U, n = x.reduction.echelon.U, len(x)
    yield fmt.p("least_squares.back")
    yield from substitution(U[:, :n], U[:, n], fmt.cleared(x), fmt)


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


def _reading(answer: Answer, fmt: Formatter, bar: int | None) -> Iterator[Block]:
    if isinstance(answer, GeneralSolution) and answer.null_space:
        yield fmt.p("elimination.read_many_solutions")
        if isinstance(answer.particular, Vector):
            yield from unknowns(answer.reduction, len(answer.particular), fmt)
        yield fmt.p("elimination.particular_and_special")
    elif isinstance(answer, (Solution, Inverse)) and answer.factors and answer.factors.is_usual:
        yield fmt.p(f"elimination.by_lu_{task_of(answer)}")
    elif not (isinstance(answer, Solution) and answer.factors and not answer.is_exact):
        key = answer.key if isinstance(answer, SingularError) else task_of(answer)
        yield fmt.p(f"elimination.read_{key}")
    yield from stated(answer, fmt, bar if isinstance(answer, Reduction) else None)


def unknowns(reduction: Reduction, n: int, fmt: Formatter, x: str = "x") -> Iterator[Block]:
    """The free unknowns among the first n, and each of the others in terms of them."""
    free = [j for j in range(n) if j not in reduction.pivots]
    names = parameters(len(free), fmt)
    yield Equation(r", \quad ".join(f"{fmt.unknown(j, x)} = {t}" for j, t in zip(free[:8], names)))
    columns = map(fmt.trusting(READ_OFF).cleared, reduction.reduced.T)
    for j, row in zip(reduction.pivots[:8], zip(*columns)):
        rest = [(-row[k], t) for k, t in zip(free, names) if row[k]]
        total = fmt.combination([(sum(row[n:]), ""), *rest[:6]]) + r" + \cdots" * (len(rest) > 6)
        yield Equation(f"{fmt.unknown(j, x)} = {total}")
    if left := max(reduction.rank - 8, 0) + max(len(free) - 8, 0):
        yield fmt.step("common.and_so_on", n=left)

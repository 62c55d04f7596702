"""The lesson on PA = LU."""

from __future__ import annotations

from collections.abc import Iterator

from purela.documents.blocks import Block, Equation
from purela.factor.elimination import down
from purela.factor.lu import LU, from_elimination
from purela.lessons.common.formatter import Formatter, Written, index, terms
from purela.lessons.elimination.operations import operations, pivot_rule
from purela.lessons.lu.report import report


def lesson(factors: LU, fmt: Formatter) -> Written:
    echelon = down(A := factors.matrix, factors.rule)
    factors, fmt = from_elimination(echelon), fmt.for_problem(A)  # the factors of these very moves
    title, answer = report(factors, fmt)
    steps = list(operations(A.numbers, echelon.moves, fmt, rule=factors.rule))
    steps.append(fmt.step("lu.is_u" if steps else "elimination.already_echelon"))
    start = [fmt.p("lu.goal"), *fmt.shown("A", A), pivot_rule(bool(A.exact), factors.rule, fmt)]
    return title, [
        fmt.section("common.problem", start),
        fmt.section("elimination.down", steps),
        fmt.section("lu.multipliers", [*_multipliers(factors, fmt), *answer]),
        fmt.section("lu.use", _use(factors, fmt)),
    ]


def _multipliers(factors: LU, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("lu.collect")
    if factors.order != sorted(factors.order):
        yield fmt.step("lu.order", order=[i + 1 for i in factors.order])
    L = factors.lower
    places = [(i, j) for j in range(min(len(L), 5)) for i in range(j + 1, len(L))]
    entries = [f"l{index(i, j)} = {fmt.tex(L[i][j])}" for i, j in places[:10]]
    if entries:
        yield Equation(r", \quad ".join(terms(len(entries), entries.__getitem__, 10)))


def _use(factors: LU, fmt: Formatter) -> Iterator[Block]:
    L, U, i = factors.lower, factors.upper, len(factors.order) - 1
    yield fmt.step("lu.check", i=i + 1, row=factors.order[i] + 1)
    entry = factors.matrix.numbers[factors.order[i]][-1]
    yield Equation(f"{fmt.products(L[i], [row[-1] for row in U])} = {fmt.tex(entry)}")
    if factors.is_invertible:
        yield fmt.p("lu.solving")
        yield Equation(r"L y = P b, \quad U x = y")

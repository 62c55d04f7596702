"""The lesson on PA = LU."""

from __future__ import annotations

from collections.abc import Iterator
from operator import mul

from purela.documents.blocks import Block, Equation
from purela.factor.elimination import echelon_form
from purela.factor.lu import LU
from purela.lessons.common.formatter import Formatter, Written, index, terms
from purela.lessons.elimination.operations import operations, pivot_rule
from purela.lessons.lu.report import report


def lesson(factors: LU, fmt: Formatter) -> Written:
    echelon = echelon_form(A := factors.matrix, factors.rule)
    fmt = fmt.for_problem(A)
    title, answer = report(factors, fmt)
    steps = list(operations(A, echelon.moves, fmt, rule=factors.rule))
    steps.append(fmt.step("lu.is_u" if steps else "elimination.already_echelon"))
    start = [fmt.p("lu.goal"), *fmt.shown("A", A), pivot_rule(echelon, fmt)]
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
    L = factors.L
    places = [(i, j) for j in range(min(len(L), 5)) for i in range(j + 1, len(L))]
    entries = [f"l{index(i, j)} = {fmt.tex(L[i][j])}" for i, j in places[:10]]
    if entries:
        yield Equation(r", \quad ".join(terms(len(entries), entries.__getitem__, 10)))


def _use(factors: LU, fmt: Formatter) -> Iterator[Block]:
    L, U, i = factors.L, factors.U, len(factors.order) - 1
    yield fmt.step("lu.check", i=i + 1, row=factors.order[i] + 1)
    entry = factors.matrix[factors.order[i]][-1]
    close, entry = fmt.cancelling(entry, list(map(mul, L[i], U[:, -1])))
    yield Equation(f"{close.products(L[i], U[:, -1])} = {fmt.tex(entry)}")
    if factors.is_invertible:
        yield fmt.p("lu.solving")
        yield Equation(r"L y = P b, \quad U x = y")

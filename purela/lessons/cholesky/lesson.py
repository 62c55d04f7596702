"""The lesson on S = LLᵀ."""

from __future__ import annotations

from collections.abc import Iterator

from purela.core.kernels import dot
from purela.documents.blocks import Block, Equation
from purela.factor.cholesky import Cholesky
from purela.lessons.cholesky.report import report
from purela.lessons.common.formatter import Formatter, Written, index

MOST_ROWS = 4


def lesson(result: Cholesky, fmt: Formatter) -> Written:
    title, answer = report(result, fmt)
    fmt = fmt.for_problem(result.matrix)
    goal = [fmt.p("cholesky.goal"), *fmt.shown("S", result.matrix)]
    return title, [
        fmt.section("common.problem", goal),
        fmt.section("cholesky.entries", [*_entries(result, fmt), *answer]),
    ]


def _entries(result: Cholesky, fmt: Formatter) -> Iterator[Block]:
    S, L = result.matrix, result.L
    yield fmt.p("cholesky.rule")
    for i in range(min(len(S), MOST_ROWS)):
        for j in range(i + 1):
            left, top = fmt.cancelling(L[i][j] * L[j][j], [S[i][j], dot(L[i][:j], L[j][:j])])
            terms = (rf" - {left.factor(L[i][k])} \cdot {left.factor(L[j][k])}" for k in range(j))
            rest = left.tex(S[i][j]) + "".join(terms)
            formula = rf"\sqrt{{{rest}}}" if i == j else rf"\frac{{{rest}}}{{{fmt.tex(L[j][j])}}}"
            entry = fmt.tex(L[i][j] if top else 0)
            yield Equation(" = ".join(dict.fromkeys([f"l{index(i, j)}", formula, entry])))
    if len(S) > MOST_ROWS:
        yield fmt.step("common.and_so_on", n=len(S) - MOST_ROWS)

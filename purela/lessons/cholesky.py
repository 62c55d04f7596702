"""The lesson and the report on S = LLᵀ."""

from __future__ import annotations

from collections.abc import Iterator

from purela.factor.cholesky import Cholesky
from purela.lessons.voice import Voice, Written, index
from purela.show.document import Block, Equation

MOST_ROWS = 4


def report(result: Cholesky, voice: Voice) -> Written:
    return voice.say("squares.cholesky_title"), voice.in_full("L", result.L)


def lesson(result: Cholesky, voice: Voice) -> Written:
    title, answer = report(result, voice)
    goal = [voice.p("squares.cholesky_goal"), *voice.shown("S", result.matrix)]
    return title, [
        voice.section("qr.problem", goal),
        voice.section("squares.cholesky_entries", [*_entries(result, voice), *answer]),
    ]


def _entries(result: Cholesky, voice: Voice) -> Iterator[Block]:
    S, L = result.matrix, result.L
    yield voice.p("squares.cholesky_rule")
    for i in range(min(len(S), MOST_ROWS)):
        for j in range(i + 1):
            terms = (rf" - {voice.factor(L[i, k])} \cdot {voice.factor(L[j, k])}" for k in range(j))
            rest = voice.tex(S[i, j]) + "".join(terms)
            formula = rf"\sqrt{{{rest}}}" if i == j else rf"\frac{{{rest}}}{{{voice.tex(L[j, j])}}}"
            yield Equation(f"l{index(i, j)} = {formula} = {voice.tex(L[i, j])}")
    if len(S) > MOST_ROWS:
        yield voice.p("squares.and_so_on", n=len(S) - MOST_ROWS)

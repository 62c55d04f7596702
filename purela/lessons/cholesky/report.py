"""The report on S = LLᵀ."""

from __future__ import annotations

from purela.factor.cholesky import Cholesky
from purela.lessons.common.formatter import Formatter, Written


def report(result: Cholesky, fmt: Formatter) -> Written:
    blocks = fmt.for_problem(result.matrix).in_full("L", result.L)
    return fmt.say("cholesky.title"), blocks + fmt.notes(result.notes)

"""The report on S = LLᵀ."""

from __future__ import annotations

from purela.factor.cholesky import Cholesky
from purela.lessons.common.formatter import Formatter, Written


def report(result: Cholesky, fmt: Formatter) -> Written:
    return fmt.say("cholesky.title"), fmt.for_problem(result.matrix).in_full("L", result.L)

"""The report on a determinant."""

from __future__ import annotations

from purela.factor.systems import Determinant
from purela.lessons.common.formatter import Formatter, Written
from purela.lessons.elimination.report import supported


def report(det: Determinant, fmt: Formatter) -> Written:
    fmt = supported(det.factors, fmt.for_problem(det.matrix))
    value = fmt.with_decimal(det)
    blocks = [fmt.answer("determinant.value", value=value), *fmt.caveat(), *fmt.notes(det.notes)]
    return fmt.say("determinant.title"), blocks

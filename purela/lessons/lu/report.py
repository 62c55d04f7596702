"""The report on PA = LU."""

from __future__ import annotations

from purela.factor.lu import LU
from purela.lessons.common.formatter import Formatter, Written


def report(factors: LU, fmt: Formatter) -> Written:
    fmt, swapped = fmt.for_problem(factors.matrix), factors.order != sorted(factors.order)
    return fmt.say("lu.title"), [
        fmt.answer("lu.swapped" if swapped else "lu.unswapped"),
        *(fmt.in_full("P", factors.P) if swapped else ()),
        *fmt.in_full("L", factors.L),
        *fmt.in_full("U", factors.U),
        *fmt.notes(factors.notes),
    ]

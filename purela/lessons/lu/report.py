"""The report on PA = LU."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from purela.core.operands import right_hand_side
from purela.documents.blocks import Block
from purela.factor.lu import LU
from purela.lessons.common.formatter import Formatter, Written
from purela.lessons.common.given import named
from purela.lessons.elimination.report import supported

OPTIONS = ("b",)


def report(factors: LU, fmt: Formatter, b: Any = None) -> Written:
    blocks = list(stated(factors, fmt := fmt.for_problem(factors.matrix)))
    if b is not None:
        (y, x), fmt = factors.both_triangles(b), supported(factors, fmt)
        blocks += [
            fmt.answer("lu.solved"),
            *named({"y": y}, fmt),
            *fmt.listed("x", x),
            *fmt.caveat(),
        ]
    return fmt.say("lu.title"), blocks


def given(factors: LU, fmt: Formatter, b: Any = None) -> list[Block]:
    A = factors.matrix
    return named({"A": A} if b is None else {"A": A, "b": right_hand_side(A, b)}, fmt)


def stated(factors: LU, fmt: Formatter) -> Iterator[Block]:
    swapped = factors.order != sorted(factors.order)
    yield fmt.answer("lu.swapped" if swapped else "lu.unswapped")
    yield from fmt.in_full("P", factors.P) if swapped else ()
    yield from fmt.in_full("L", factors.L)
    yield from fmt.in_full("U", factors.U)
    yield from [fmt.step("lu.not_unique")] * swapped
    yield from fmt.notes(factors.notes)

"""The lesson on PA = LU."""

from __future__ import annotations

from collections.abc import Iterator
from operator import mul
from typing import Any

from purela.core.matrix import alike
from purela.core.operands import right_hand_side
from purela.core.vector import Vector
from purela.documents.blocks import Block, Equation
from purela.factor.elimination import echelon_form
from purela.factor.lu import LU
from purela.lessons.common.formatter import Formatter, Written, index
from purela.lessons.elimination.operations import operations, pivot_rule
from purela.lessons.elimination.substitution import substitution
from purela.lessons.lu.report import given, stated


def lesson(factors: LU, fmt: Formatter, b: Any = None) -> Written:
    echelon = echelon_form(A := factors.matrix, factors.rule)
    fmt = fmt.for_problem(A)
    steps = list(operations(A, echelon.moves, fmt, rule=factors.rule))
    steps.append(fmt.step("lu.is_u" if steps else "elimination.already_echelon"))
    start = [fmt.p("lu.goal"), *given(factors, fmt, b), pivot_rule(echelon, fmt)]
    return fmt.say("lu.title"), [
        fmt.section("common.problem", start),
        fmt.section("elimination.down", steps),
        fmt.section("lu.multipliers", [*_multipliers(factors, fmt), *stated(factors, fmt)]),
        fmt.section("lu.use", _use(factors, fmt)),
        *([] if b is None else _triangles(factors, alike(A, right_hand_side(A, b))[1], fmt)),
    ]


def _multipliers(factors: LU, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("lu.collect")
    if factors.order != sorted(factors.order):
        yield fmt.step("lu.order", order=[i + 1 for i in factors.order])
    L = factors.L
    places = [(i, j) for j in range(min(len(L), 5)) for i in range(j + 1, len(L))]
    entries = [f"l{index(i, j)} = {fmt.tex(L[i][j])}" for i, j in places[:15]]
    if entries:
        yield Equation(r", \quad ".join(entries + [r"\cdots"] * (len(L) > 6)))


def _use(factors: LU, fmt: Formatter) -> Iterator[Block]:
    L, U, i = factors.L, factors.U, len(factors.order) - 1
    yield fmt.step("lu.check", i=i + 1, row=factors.order[i] + 1)
    entry = factors.matrix[factors.order[i]][-1]
    close, entry = fmt.cancelling(entry, list(map(mul, L[i], U[:, -1])))
    sign = r"\approx" if hasattr(entry, "t") else "="
    yield Equation(f"{close.products(L[i], U[:, -1])} {sign} {fmt.tex(entry)}")
    if factors.is_invertible:
        yield fmt.p("lu.solving")
        yield Equation(r"L y = P b, \quad U x = y")


def _triangles(factors: LU, b: Vector, fmt: Formatter) -> Iterator[Block]:
    (y, x), Pb = factors.both_triangles(b), [b[i] for i in factors.order]
    name = "b" if factors.order == sorted(factors.order) else "P b"
    down: list[Block] = [
        fmt.p("lu.forward"),
        Equation(f"{fmt.matrix(factors.L)} y = {name} = {fmt.vector(Pb)}"),
    ]
    yield fmt.section("lu.first", [*down, *substitution(factors.L, Pb, y, fmt, "y", up=False)])
    up: list[Block] = [
        fmt.p("least_squares.back"),
        Equation(f"{fmt.matrix(factors.U)} x = y = {fmt.vector(y)}"),
    ]
    up += [*substitution(factors.U, y, fmt.cleared(x), fmt), fmt.answer("lu.solution")]
    yield fmt.section("lu.second", [*up, *fmt.listed("x", x)])

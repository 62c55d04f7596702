"""The lesson on the four subspaces."""

from __future__ import annotations

from collections.abc import Iterator

from purela.documents.blocks import Block, Equation
from purela.factor.subspaces import Subspaces
from purela.lessons.common.formatter import Formatter, Written
from purela.lessons.elimination.lesson import down_and_up, unknowns
from purela.lessons.elimination.operations import pivot_rule, reduction_of
from purela.lessons.elimination.report import READ_OFF
from purela.lessons.subspaces.report import SPACES, basis_of


def lesson(spaces: Subspaces, fmt: Formatter) -> Written:
    A, fmt = spaces.reduction.matrix, fmt.for_problem(spaces.reduction.matrix)
    rule = pivot_rule(spaces.reduction.echelon, fmt)
    return fmt.say("subspaces.title"), [
        fmt.section("common.problem", [fmt.p("subspaces.goal"), *fmt.shown("A", A), rule]),
        *down_and_up(spaces.reduction, fmt),
        *(fmt.section(f"subspaces.{name}", _found(spaces, name, fmt)) for name in SPACES),
        fmt.section("subspaces.together", _together(spaces, fmt)),
    ]


def _found(spaces: Subspaces, name: str, fmt: Formatter) -> Iterator[Block]:
    (m, n), transposed = spaces.reduction.matrix.shape, spaces.transposed
    yield fmt.step(
        f"subspaces.find_{name}", columns=[j + 1 for j in spaces.reduction.pivots] or "-"
    )
    if name == "null_space" and spaces.null_space:
        yield from unknowns(spaces.reduction, n, fmt)
    elif name == "left_null_space" and spaces.left_null_space:
        yield from reduction_of(transposed, fmt)
        yield from unknowns(transposed, m, fmt, "y")
    yield from basis_of(spaces, name, fmt)


def _together(spaces: Subspaces, fmt: Formatter) -> Iterator[Block]:
    (m, n), r = spaces.reduction.matrix.shape, spaces.rank
    yield fmt.step("subspaces.dimensions")
    yield Equation(rf"{r} + {n - r} = {n}, \quad {r} + {m - r} = {m}")
    for key, first, second in (
        ("rows_and_null", spaces.row_space, spaces.null_space),
        ("columns_and_left", spaces.column_space, spaces.left_null_space),
    ):
        if first and second:
            yield fmt.step(f"subspaces.{key}")
            yield Equation(
                f"{fmt.products(*map(fmt.trusting(READ_OFF).cleared, (first[0], second[0])))} = 0"
            )
    yield fmt.step("subspaces.not_unique")
    yield from fmt.notes(spaces.notes)

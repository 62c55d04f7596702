"""A report shows what it was given, so that a matrix which was typed wrongly is seen at once."""

from __future__ import annotations

from typing import Any

from purela.documents.blocks import Block, Equation, Grid
from purela.lessons.common.formatter import Formatter
from purela.tables.table import Table

TYPED_SIZE = 12  # rows or columns: no more is shown whole


def with_given(result: Any, blocks: list[Block], fmt: Formatter) -> list[Block]:
    """A table follows the words on what was read, and matrices come first."""
    if isinstance(table := getattr(result, "table", None), Table):
        return [*blocks[:1], *_rows_of(table, fmt), *blocks[1:]]
    return [*_matrices(_operands(result), fmt), *blocks]


def _operands(result: Any) -> dict[str, Any]:
    if hasattr(result, "eigenvalues"):
        return {"C": result.given}
    if hasattr(result, "matrix"):
        b = getattr(result, "b", None)
        return {"A": result.matrix} | ({"b": list(zip(b))} if b else {})
    M = result.reduction.matrix  # [A | I], or [A | b]
    if getattr(result, "key", "") == "no_inverse":
        return {"A": M[:, : len(M)]}
    return {"A": M[:, :-1], "b": M[:, -1:]}


def _matrices(given: dict[str, Any], fmt: Formatter) -> list[Block]:
    """By name, and side by side if they fit."""
    fmt = fmt.for_problem([row for A in given.values() for row in A])
    if all(fmt.fits(A, room=60 // len(given)) for A in given.values()):
        return [
            Equation(r", \quad ".join(f"{name} = {fmt.matrix(A)}" for name, A in given.items()))
        ]
    blocks: list[Block] = []
    for name, A in given.items():
        is_small = max(len(A), len(A[0])) <= TYPED_SIZE
        blocks += fmt.in_full(name, A, decimals=False) if is_small else fmt.shown(name, A)
    return blocks


def _rows_of(table: Table, fmt: Formatter) -> list[Block]:
    """Those of a small table that is in no file."""
    if table.path or max(table.shape) > TYPED_SIZE:
        return []
    rows = [[name, *map(fmt.number, row)] for name, row in zip(table.names, table)]
    return [Grid([fmt.say("common.row"), *table.columns], rows)]

"""A report shows what it was given, so that a matrix which was typed wrongly is seen at once."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from purela.documents.blocks import Block, Equation, Grid
from purela.lessons.common.formatter import Formatter
from purela.tables.table import Table

TYPED_SIZE = 12  # rows or columns: no more is shown whole


def with_given(result: Any, blocks: list[Block], fmt: Formatter) -> list[Block]:
    """A table follows the words on what was read, and matrices come first."""
    if isinstance(table := getattr(result, "table", None), Table):
        return [*blocks[:1], *_rows_of(table, fmt), *blocks[1:]]
    return [*given(result, fmt), *blocks]


def given(result: Any, fmt: Formatter) -> list[Block]:
    return named(operands_of(result), fmt)


def operands_of(result: Any) -> dict[str, Any]:
    if hasattr(result, "eigenvalues"):
        return {"C": result.given}
    if hasattr(result, "matrix"):
        return {"A": result.matrix, **_right(getattr(result, "b", None))}
    M, n = result.reduction.matrix, unknowns_in(result)  # [A | I], or [A | b]
    if getattr(result, "key", "") == "no_inverse":
        return {"A": M[:, :n]}
    return {"A": M[:, :n], **_right(M[:, n:])}


def _right(b: Any) -> dict[str, Any]:
    return {"b" if len(rows_of(b)[0]) == 1 else "B": b} if b else {}


def unknowns_in(result: Any) -> int:
    """The columns of A, of a result or a refusal that has [A | b]."""
    if hasattr(result, "matrix"):
        return int(result.matrix.shape[1])
    return len(result.particular) if hasattr(result, "particular") else int(result.n)


def rows_of(x: Any) -> Any:
    """A vector is one column, and so is a number."""
    return [[x]] if isinstance(x, float) else list(zip(x)) if isinstance(x[0], float) else x


def named(values: Mapping[str, Any], fmt: Formatter) -> list[Block]:
    """Numbers, vectors and matrices, side by side if none is too large."""
    matrices = {name: rows_of(x) for name, x in values.items()}
    fmt = fmt.for_problem([row for A in matrices.values() for row in A])
    if all(map(fmt.fits, matrices.values())):
        clauses = [f"{name} = {fmt.value(x)}" for name, x in values.items()]
        return [Equation(r", \quad ".join(clauses))] if clauses else []
    blocks: list[Block] = []
    for name, A in matrices.items():
        is_small = max(len(A), len(A[0])) <= TYPED_SIZE
        blocks += fmt.in_full(name, A, decimals=False) if is_small else fmt.shown(name, A)
    return blocks


def _rows_of(table: Table, fmt: Formatter) -> list[Block]:
    """Those of a small table that is in no file."""
    if table.path or max(table.shape) > TYPED_SIZE:
        return []
    rows = [[name, *map(fmt.number, row)] for name, row in zip(table.names, table)]
    return [Grid([fmt.say("common.row"), *table.columns], rows)]

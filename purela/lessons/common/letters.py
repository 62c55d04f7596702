"""A problem that was set in letters opens with them: its equations, or its quadratic form."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from purela.documents.blocks import Block, Equation
from purela.errors import PurelaError
from purela.lessons.common.formatter import MOST_ROWS, Formatter
from purela.lessons.common.given import operands_of, rows_of
from purela.lessons.common.notation import Numbers, as_text


def checked_unknowns(names: Any, result: Any) -> tuple[str, ...]:
    if not names:
        return ()
    names = tuple(re.findall(r"[^\s,]+", names) if isinstance(names, str) else map(str, names))
    width = operands_of(result).get("A", [()])[0] if not hasattr(result, "table") else ()
    is_reduction = hasattr(result, "reduced")  # whose last column may be b
    if len(width) - len(names) not in (0, is_reduction) or not all(map(_is_name, names)):
        raise PurelaError("unknowns", n=len(width))
    return tuple(names)


def _is_name(name: str) -> bool:
    return bool(re.fullmatch(r"[^\W\d_]\w*", name))


def as_written(result: Any, fmt: Formatter) -> Iterator[Block]:
    (A, *right), n = operands_of(result).values(), len(fmt.unknowns)
    rows = [[*a, *b] for a, b in zip(A, rows_of(right[0]))] if right else A
    fmt, names = fmt.for_problem(rows), [as_text(fmt.unknown(j)) for j in range(n)]
    if len(rows[0]) == n + 1 and max(len(rows), n) <= MOST_ROWS:
        for row in rows:
            left = fmt.combination(zip(row, map(fmt.unknown, range(n))))
            yield Equation(f"{left} = {fmt.tex(row[n])}")
    if is_form := hasattr(result, "eigenspaces") and result.is_symmetric:
        yield from [Equation(f"Q = {form(A, fmt)}")] * (n <= MOST_ROWS)
    yield fmt.step("common.form_matrix" if is_form else "common.columns_are", names=names)


def form(A: Sequence[Numbers], fmt: Formatter) -> str:
    """xᵀAx, term by term."""
    x, n = fmt.unknown, len(A)
    return fmt.combination(
        (A[i][j], f"{x(i)}^2") if i == j else (2 * A[i][j], f"{x(i)} {x(j)}")
        for i in range(n)
        for j in range(i, n)
    )


def spare_letters(choices: str, fmt: Formatter) -> str:
    """Those that do not begin the name of an unknown."""
    taken = {name[0] for name in fmt.unknowns if len(name.rstrip("0123456789")) == 1}
    return "".join(c for c in choices + "pqrkmnabcdefgh" if c not in taken) or choices

"""A triangular system, one unknown at a time. Several lessons show it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from operator import mul

from purela.documents.blocks import Block, Equation
from purela.lessons.common.formatter import MOST_ROWS, Formatter
from purela.lessons.common.notation import Numbers


def substitution(
    T: Sequence[Numbers], b: Numbers, x: Numbers, fmt: Formatter, letter: str = "x", up: bool = True
) -> Iterator[Block]:
    """Tx = b, from the last row `up`, or else from the first down."""
    n, x = len(x), list(x)
    rows = list(reversed(range(n)) if up else range(n))[: n if n <= MOST_ROWS else 3]
    for i in rows:
        close, left = fmt.cancelling(T[i][i] * x[i], [b[i], *map(mul, T[i], x)])
        x[i] = x[i] if left else 0
        known = [j for j in (range(i + 1, n) if up else range(i)) if T[i][j]]
        products = [close.products([T[i][j]], [x[j]]) for j in known]
        if up and len(known) > 1 and hasattr(x[0], "t"):  # they were added up first
            products = [f"({' + '.join(products)})"]
        top = " - ".join([close.tex(b[i]), *products])
        working = top if T[i][i] == 1 else rf"\frac{{{top}}}{{{fmt.tex(T[i][i])}}}"
        yield Equation(" = ".join(dict.fromkeys([fmt.unknown(i, letter), working, fmt.tex(x[i])])))
    if len(rows) < n:
        yield fmt.step("common.and_so_on", n=n - len(rows))
    yield from fmt.blame("end") if up else ()

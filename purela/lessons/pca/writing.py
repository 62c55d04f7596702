"""How the lesson writes the rows, sums and values of its page."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from purela.arithmetic.kinds import is_exact
from purela.documents.blocks import Block, Grid
from purela.lessons.common.formatter import Formatter
from purela.lessons.common.notation import Number, Numbers
from purela.lessons.pca.page import Lines, Page
from purela.lessons.pca.tables import FEW
from purela.support.printing import GAP
from purela.tables.table import taken


def by_row(page: Page, rows: Lines, fmt: Formatter, names: Sequence[str] = ()) -> Iterator[Block]:
    """A table of the page's rows. Its columns are the variables, unless `names` are given."""
    result = page.pca
    which = range(len(names)) if names else result.foremost(FEW)
    columns = [_cells([row[j] for row in rows], fmt) for j in which]
    lines = [[result.table.row_name(i), *cells] for i, cells in zip(page.rows, zip(*columns))]
    if GAP in page.places:
        lines.insert(page.places.index(GAP), ["⋮"] * len(lines[0]))
    yield Grid([fmt.say("common.row"), *(names or taken(result.columns, which))], lines)
    if len(which) < (n := len(result.eigenvalues if names else result.columns)):
        yield fmt.step(f"pca.some_{'components' if names else 'variables'}", shown=len(which), n=n)


def _cells(values: Numbers, fmt: Formatter) -> list[str]:
    if is_exact(values[0]):
        return [fmt.with_decimal(x, extra=0) for x in values]
    cells = fmt.column(values)
    while all(re.fullmatch(r"-?\d+\.\d*0", cell) for cell in cells):  # as the data were written
        cells = [cell[:-1] for cell in cells]
    return [cell.removesuffix(".") for cell in cells]


def over_rows(page: Page, terms: Sequence[str], most: int = 6) -> list[str]:
    """The terms of a sum over the rows, with dots for those that are not shown."""
    if GAP not in page.places:
        return list(terms)
    return [*terms[: min(page.places.index(GAP), most - 1)], r"\cdots", terms[-1]]


def equals(x: Number, fmt: Formatter, extra: int = 0) -> str:
    """= 7/3 ≈ 2.333333."""
    tex = fmt.tex(x, extra)
    return f"= {tex}" + rf" \approx {fmt.tex(float(x), extra)}" * ("\\" in tex)

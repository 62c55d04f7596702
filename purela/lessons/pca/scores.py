"""The scores, the reduction, and the checks."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from math import fsum

from purela.core.kernels import dot, dots, gram
from purela.documents.blocks import Block, Equation
from purela.lessons.common.formatter import Formatter, index
from purela.lessons.common.notation import Numbers
from purela.lessons.pca import row_tables, tables
from purela.lessons.pca.page import HAND_COLUMNS, Page
from purela.lessons.pca.writing import by_row, equals
from purela.tables.named import component_names

_UNCORRELATED = r"P^T C P = P^T P D P^T P = D"


def scores(page: Page, full: bool, fmt: Formatter) -> Iterator[Block]:
    result = page.pca
    yield fmt.p("pca.score_is")
    yield Equation("T = X P")
    for k in range(page.count if page.is_whole else 1):
        products = fmt.products(page.X[0], page.P[k])
        yield Equation(f"t{index(0, k)} = {products} {equals(page.T[0][k], fmt)}")
    if full and not page.is_whole:
        yield from row_tables.scores(result, fmt, full)
    else:
        yield from by_row(page, page.T, fmt, component_names(range(page.count)))
    yield fmt.p("pca.uncorrelated")
    d = result.divisor
    steps = rf"\frac{{T^T T}}{{{d}}} = \frac{{P^T X^T X P}}{{{d}}} = {_UNCORRELATED}"
    T = result.scores_on(range(min(page.count, HAND_COLUMNS)))
    yield from _diagonal(
        page, [[c / result.denominator for c in row] for row in gram(T)], steps, fmt
    )


def _diagonal(page: Page, C_T: list[list[float]], steps: str, fmt: Formatter) -> Iterator[Block]:
    """As it comes out, without its rounding errors."""
    top = 1e3 * page.result.eigenvalues[0]
    rows = [
        [fmt.cleared([c], top)[0] if i != j or not page.values[i] else c for j, c in enumerate(row)]
        for i, row in enumerate(C_T)
    ]
    yield Equation(f"C_T = {steps} = {fmt.matrix(rows)}")
    if len(rows) < len(page.result.eigenvalues):
        yield fmt.step("pca.first_components", shown=len(rows), n=len(page.result.eigenvalues))


def reduction(page: Page, fmt: Formatter) -> Iterator[Block]:
    result, reduced = page.pca, page.pca.reduced
    yield fmt.step("pca.keep" if reduced is result else "pca.keep_example", k=reduced.kept)
    yield fmt.p("pca.hats")
    yield Equation(r"\hat{T} = X \hat{P}, \quad \hat{X} = \hat{T} \hat{P}^T, \quad E = X - \hat{X}")
    if reduced.kept <= page.count:
        j, t = result.varying[0], page.T[0]
        back = fmt.products(t[: reduced.kept], [p[j] for p in page.P[: reduced.kept]])
        left = f"{fmt.tex(page.X[0][j])} - ({back})"
        yield Equation(f"e{index(0, j)} = {left} {equals(page.E[0][j], fmt)}")
    yield fmt.step("pca.this_is_e")
    yield from by_row(page, page.E, fmt)
    yield fmt.p("pca.lost")
    dropped = page.values[reduced.kept : len(result.eigenvalues)]
    predicted = result.denominator * fsum(map(float, dropped))
    measured = fmt.tex(fsum(reduced.squared_residuals))
    entries = [e for row in page.E for e in row]
    squares = f"{fmt.squares(entries)} = " * (page.is_whole and len(entries) <= fmt.most_terms)
    total = f"({fmt.sum(dropped)})" if dropped[1:] else fmt.factor(dropped[0])
    theory = rf"{result.denominator} \cdot {total} = {fmt.tex(predicted)}"
    yield Equation(rf"\sum E^2 = {squares}{measured}, \quad {theory}")
    if not (fmt.brief and page.is_whole):
        yield from row_tables.rebuilt(reduced, fmt)
    if page.m > reduced.kept and all(abs(a) > 1e-9 for a in result.axes([0])[0]):
        yield fmt.p("pca.still_measured", k=reduced.kept, m=page.m)


def checks(page: Page, fmt: Formatter) -> Iterator[Block]:
    result, P = page.result, page.P[:HAND_COLUMNS]
    floats = [list(map(float, p)) for p in P]
    yield fmt.step("pca.check_lengths" if P[1:] else "pca.check_length")
    sums = []
    for k, p in enumerate(P):
        length = _near(dot(floats[k], floats[k]), fmt)
        sums.append(rf"\Vert p{index(k)} \Vert^2 = {fmt.squares(p)} = {length}")
    yield from map(Equation, [r", \quad ".join(sums)] if page.m < 3 else sums)
    for j, k in combinations(range(len(P)), 2):
        products = f"{fmt.products(P[j], P[k])} = {_near(dot(floats[j], floats[k]), fmt)}"
        yield Equation(rf"p{index(j)} \cdot p{index(k)} = {products}")
    values: Numbers = page.values[: len(result.eigenvalues)]
    sides = fmt.sum(values), fmt.tex(fsum(result.eigenvalues))
    yield fmt.step("pca.check_sum", trace=fmt.number(fsum(result.variances)))
    yield Equation(rf"\sum \lambda = {' = '.join(dict.fromkeys(sides))}")
    if not page.rows:
        yield fmt.step("pca.check_turned")
        yield from _diagonal(
            page,
            [dots(floats, dots(result.covariance.floats(), p)) for p in floats],
            _UNCORRELATED,
            fmt,
        )
    elif page.count == len(result.eigenvalues) and not (fmt.brief and page.is_whole):
        j = result.varying[0]
        yield fmt.step("pca.check_back")
        back = fmt.products(page.T[0], [p[j] for p in page.P])
        yield Equation(f"x{index(0, j)} = {back} = {fmt.tex(page.X[0][j])}")
    if not (fmt.brief and page.is_whole):
        yield fmt.step("pca.report_checks")
        yield tables.checks(result, fmt)


def _near(x: float, fmt: Formatter) -> str:
    """A sum of terms of about 1, without its rounding error."""
    return fmt.tex(round(x, 12) + 0.0)

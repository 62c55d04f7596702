"""From the table to X, and from X to C."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement
from math import isclose, sqrt

from purela.analysis.components import Components
from purela.core.kernels import diagonal_of
from purela.documents.blocks import Block, Equation
from purela.lessons.common.formatter import Formatter, index
from purela.lessons.common.notation import Number
from purela.lessons.pca import tables
from purela.lessons.pca.page import Page
from purela.lessons.pca.writing import by_row, equals, over_rows

MOST_COMPARED = 200  # variables, in the search for the strongest and the weakest pair
_TABLE = (
    r"\begin{bmatrix} d_{11} & \cdots & d_{1m} \\ \vdots & d_{ij} & \vdots \\ "
    r"d_{n1} & \cdots & d_{nm} \end{bmatrix}"
)
_CENTRED = r"d_{ij} - \bar{d}_j"
_RANGE = r"\max d_j - \min d_j"
MIN_MAX = rf"\frac{{d_{{ij}} - \min d_j}}{{{_RANGE}}}"
SCALED = {
    "center": f"x_{{ij}} = {_CENTRED}",
    "standard": rf"x_{{ij}} = \frac{{{_CENTRED}}}{{s_j}}",
    "minmax": rf"x_{{ij}} = \frac{{{_CENTRED}}}{{{_RANGE}}}",
}


def scaling(page: Page, fmt: Formatter) -> Iterator[Block]:
    result = page.pca
    which = range(page.m) if page.is_whole else result.varying[:1]
    yield fmt.p("pca.table_is")
    yield from fmt.why(Equation(_TABLE))
    yield fmt.step("pca.the_data", n=len(result.table), m=page.m)
    yield from by_row(page, page.data, fmt)
    yield fmt.p("pca.mean")
    yield Equation(r"\bar{d}_j = \frac{1}{n} \sum_i d_{ij}")
    if not page.is_whole:
        yield fmt.step("pca.for_variable", name=result.columns[which[0]])
    means = [_mean(page, j, fmt) for j in which]
    yield from map(Equation, [r", \quad ".join(means)] if len(page.rows) * page.m <= 12 else means)
    if page.is_whole:
        yield fmt.step("pca.centred_is_x" if result.scaling == "center" else "pca.centred")
        yield from by_row(page, page.centred, fmt)
    yield fmt.p("pca.variance" if result.divisor != "n" else "pca.variance_n")
    yield Equation(rf"s_j^2 = \frac{{1}}{{{result.divisor}}} \sum_i ({_CENTRED})^2")
    yield from (_variance(page, j, fmt) for j in which)
    yield from _scaled(page, fmt)


def _mean(page: Page, j: int, fmt: Formatter) -> str:
    terms = over_rows(page, [fmt.tex(row[j]) for row in page.data])
    total = " + ".join(terms).replace("+ -", "- ")
    mean = rf"\frac{{{total}}}{{{len(page.pca.table)}}}"
    return rf"\bar{{d}}{index(j)} = {mean} {equals(page.means[j], fmt)}"


def _scaled(page: Page, fmt: Formatter) -> Iterator[Block]:
    """One entry of X and then the table, unless that is the centred one, which was just shown."""
    result = page.pca
    if result.scaling == "minmax":
        yield from fmt.why(fmt.p("pca.min_max"), Equation(MIN_MAX))
    yield fmt.p(f"pca.scale_{result.scaling}")
    yield Equation(SCALED[result.scaling])
    if len(result.varying) < page.m and result.scaling != "center":
        yield fmt.step("pca.constant_stays")
    if result.scaling == "center" and page.is_whole:
        return
    j = result.varying[0]
    top = _less(page.data[0][j], page.means[j], fmt)
    entry = rf"\frac{{{top}}}{{{fmt.tex(page.divisors[j])}}}" if page.divisors[j] != 1 else top
    yield Equation(f"x{index(0, j)} = {entry} {equals(page.X[0][j], fmt)}")
    if not page.is_whole:
        yield fmt.step("pca.every_variable")
        yield from tables.variables(result, fmt)
    yield fmt.step("pca.this_is_x")
    yield from by_row(page, page.X, fmt)


def _less(x: Number, mean: Number, fmt: Formatter) -> str:
    return fmt.sum([x, -mean]) if mean else f"{fmt.tex(x)} - 0"


def _variance(page: Page, j: int, fmt: Formatter) -> Equation:
    s = float(page.pca.scalings[j].deviation)
    name = f"s{index(j)}"
    if s and not 1e-140 < s < 1e140:  # s² would not fit in a float
        return Equation(f"{name} = {fmt.tex(s)}")
    if page.is_whole:
        squares = [f"{fmt.base(row[j])}^2" for row in page.centred]
    else:
        squares = [f"({_less(row[j], page.means[j], fmt)})^2" for row in page.data]
    total = " + ".join(over_rows(page, squares, most=3))
    variance = rf"\frac{{1}}{{{page.pca.denominator}}} ({total}) {equals(page.variances[j], fmt)}"
    deviation = page.divisors[j] if s and page.pca.scaling == "standard" else s
    return Equation(rf"{name}^2 = {variance}, \quad {name} {equals(deviation, fmt)}")


def covariance(page: Page, fmt: Formatter) -> Iterator[Block]:
    result, C = page.result, page.C
    yield fmt.p("pca.covariance_is")
    if page.rows:
        d = page.pca.denominator
        entry = rf"c_{{jk}} = \frac{{1}}{{{page.pca.divisor}}} \sum_i x_{{ij}} x_{{ik}}"
        yield Equation(rf"{entry}, \quad C = \frac{{X^T X}}{{{page.pca.divisor}}}")
        pairs = list(combinations_with_replacement(range(len(C)), 2))
        for j, k in [(j, k) for j, k in pairs if j < k] if page.is_whole else pairs[1:2]:
            products = [rf"{fmt.factor(x[j])} \cdot {fmt.factor(x[k])}" for x in page.X]
            total = " + ".join(over_rows(page, products, most=3))
            yield Equation(rf"c{index(j, k)} = \frac{{1}}{{{d}}} ({total}) {equals(C[j][k], fmt)}")
        if result.scaling == "center":
            yield fmt.step("pca.diagonal_known")
    elif result.scaling == "standard":
        yield fmt.step("pca.to_correlations")
    if page.is_whole or (not page.rows and len(C) == page.m):
        yield from fmt.in_full("C", C)
    else:
        yield from tables.covariance(result, fmt)
    if result.scaling == "standard" and all(result.variances):
        yield fmt.p("pca.unit_diagonal")
    yield from _strongest_and_weakest(result, fmt)
    yield fmt.p("pca.semidefinite")


def _strongest_and_weakest(result: Components, fmt: Formatter) -> Iterator[Block]:
    C = result.covariance_of(range(min(len(result.columns), MOST_COMPARED))).floats()
    s = {j: sqrt(variance) for j, variance in enumerate(diagonal_of(C)) if variance > 0}
    pairs = [(round(C[i][j] / s[i] / s[j], 14), i, j) for i, j in combinations(s, 2)]
    if not pairs:
        return
    ends = [pick(pairs, key=lambda pair: abs(pair[0])) for pick in (min, max)]
    weak, strong = (
        fmt.say("pca.pair", names=[result.columns[i], result.columns[j]], r=fmt.number(r))
        for r, i, j in ends
    )
    key = "only_pair" if len(pairs) == 1 else "pairs"
    key = "equal_pairs" if pairs[1:] and isclose(abs(ends[0][0]), abs(ends[1][0])) else key
    yield fmt.p("pca.correlation_is")
    yield fmt.step(f"pca.{key}", strong=strong, weak=weak)
    if len(s) < len(C):
        yield fmt.step("pca.constant_uncorrelated")
    if len(C) < len(result.columns):
        yield fmt.step("pca.pairs_among", n=len(C))

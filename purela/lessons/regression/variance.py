"""The sums of squares of a regression: R², and the F test as Pythagoras's theorem."""

from __future__ import annotations

from collections.abc import Iterator

from purela.analysis.regression import Regression
from purela.documents.blocks import Block, Equation
from purela.errors import PurelaError
from purela.lessons.common.formatter import Formatter, p_value, terms
from purela.lessons.regression import report

MOST_TERMS = 12


def _sums(result: Regression) -> list[float]:
    """Explained, residual and total. There are none if they are too far out of range to show."""
    try:
        sums = list(map(float, result.sums_of_squares))
    except PurelaError:
        return []
    return sums if 1e-280 < sums[1] <= sums[2] < 1e280 else []


def _names(result: Regression) -> list[str]:
    w, mean = "w " * bool(result.data.weights), r" - \bar{y}" * result.intercept
    about = (f"({y}{mean})" if mean else y for y in (r"\hat{y}", "y"))
    explained, total = (rf"\sum {w}{each}^2" for each in about)
    return [explained, rf"\sum {w}e^2", total]


def explained(result: Regression, fmt: Formatter) -> Iterator[Block]:
    if not (sums := _sums(result)) or result.r_squared is None:
        return
    e, weights, (_, left, total) = result.residuals.floats(), result.data.weights, _names(result)

    def square(i: int) -> str:
        return (rf"{fmt.factor(weights[i])} \cdot " if weights else "") + f"{fmt.base(e[i])}^2"

    each = terms(len(e), square, MOST_TERMS if len(e) <= MOST_TERMS else 6)
    yield Equation(f"{left} = {' + '.join(each)} = {fmt.tex(sums[1])}")
    yield fmt.p("regression.explained" if result.intercept else "regression.explained_from_zero")
    close, _ = fmt.cancelling(result.r_squared, [1.0])
    share = rf"\frac{{{close.tex(sums[1])}}}{{{close.tex(sums[2])}}}"
    R2 = report.r_squared(result.r_squared, fmt)
    yield Equation(rf"R^2 = 1 - \frac{{{left}}}{{{total}}} = 1 - {share} = {R2}")
    yield from [fmt.p("regression.weighted_mean")] * bool(weights and result.intercept)


def analysis(result: Regression, fmt: Formatter) -> Iterator[Block]:
    if not (sums := _sums(result)):
        yield report.quality(result, fmt)
        return
    counts = [len(result.terms) - result.intercept, result.freedom, result.rows - result.intercept]
    (explained, left, total), numbers = _names(result), list(map(fmt.tex, sums))
    yield fmt.p("regression.pythagoras")
    yield Equation(f"{total} = {explained} + {left}")
    yield Equation(f"{numbers[2]} = {numbers[0]} + {numbers[1]}")
    yield from [fmt.p("regression.weighted_legs")] * bool(result.data.weights)
    names, means = fmt.say("regression.parts").split(";"), [s / k for s, k in zip(sums, counts)]
    yield fmt.grid(
        "regression.part_heads", zip(names, fmt.each(sums), map(str, counts), fmt.each(means))
    )
    over = [fmt.tex(mean) for mean in means]
    yield fmt.p("regression.why_f")
    yield Equation(rf"F = \frac{{{over[0]}}}{{{over[1]}}} = {fmt.tex(float(result.f or 0))}")
    yield fmt.step("regression.chance_of_f", p=p_value(result.f_p or 0.0), k=counts[0], n=counts[1])
    yield fmt.step("regression.why_adjusted")
    close, adjusted = fmt.cancelling(float(result.adjusted_r_squared or 0), [1.0])
    share = rf"\frac{{{close.tex(means[1])}}}{{{close.tex(means[2])}}}"
    yield Equation(f"1 - {share} = {report.r_squared(adjusted, fmt)}")

"""The lesson on a regression: its design matrix, least squares, and then the statistics."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import Any

from purela.analysis.distributions import t_limit
from purela.analysis.exact_regression import ExactFit
from purela.analysis.regression import Regression
from purela.documents.blocks import Block, Equation
from purela.figures.console import lowered
from purela.fit.least_squares import normal_equations
from purela.lessons.common.formatter import Formatter, Written, index, terms
from purela.lessons.common.notation import Numbers
from purela.lessons.common.opening import titled
from purela.lessons.least_squares.normal import by_reduction
from purela.lessons.regression import report
from purela.support.printing import GAP, shown

MOST_ROWS = 12


def lesson(result: Regression, fmt: Formatter, new_rows: Any = None) -> Written:
    names = [name for name in report.PLOTS if fmt.draws(name, name == "fit" or not fmt.brief)]
    drawn = {f.name: [f] for f in report.figures(result, fmt.lang, names, new_rows)}
    fit = result.fit
    fmt = fmt.for_problem([*fit.A, fit.y]) if isinstance(fit, ExactFit) else fmt._replace(noise=0.0)
    parts: dict[str, Any] = {
        "design": _design(result, fmt),
        "solving": _solving(result, fmt),
        "residuals": [*_residuals(result, fmt), *drawn.get("fit", ())],
        "errors": result.residual_sd and _errors(result, fmt),
        "pattern": "residuals" in drawn
        and [fmt.p("regression.read_residuals"), *drawn["residuals"]],
        "predicting": new_rows is not None and _predicting(result, new_rows, fmt),
    }
    sections = [fmt.section(f"regression.{key}", blocks) for key, blocks in parts.items() if blocks]
    return titled("regression.title", result.table, fmt), [*report.opening(result, fmt), *sections]


def _shown_rows(result: Regression) -> list[int]:
    return shown(result.rows, MOST_ROWS if result.rows <= MOST_ROWS else 6)


def _design(result: Regression, fmt: Formatter) -> Iterator[Block]:
    fit, start = result.fit, 1 - result.intercept
    symbols = [
        ("x" + index(j) * (len(result.x) > 1) + f"^{{{k}}}" * (k > 1)) * (k > 0)
        for j, k in result.powers
    ]
    names = (
        [f"x{lowered(j + 1)} = {name}" for j, name in enumerate(result.x)]
        if result.x[1:]
        else [f"x = {result.x[0]}"]
    )
    if (*result.x, result.y) != ("x", "y"):
        yield fmt.step("regression.letters", y=result.y, names=names)
    yield fmt.p("regression.model")
    yield Equation(
        r"y \approx "
        + " + ".join(terms(len(symbols), lambda j: rf"\beta_{{{j + start}}} {symbols[j]}"))
    )
    yield fmt.p("regression.rows", n=result.rows, terms=report.term_names(result, fmt))
    if result.intercept:
        yield fmt.p("regression.ones")
    A, y = fit[:2] if isinstance(fit, ExactFit) else (_Rows(result), result.table.values[-1])
    yield Equation(rf"A = {fmt.matrix(A)}, \quad b = {fmt.vector(y)}")
    yield from fmt.abridged(A)


class _Rows(Sequence[Numbers]):
    """The design matrix, of which only the rows shown are worked out."""

    def __init__(self, result: Regression) -> None:
        self.result = result

    def __len__(self) -> int:
        return self.result.rows

    def __getitem__(self, i: Any) -> Any:
        row = [column[i] for column in self.result.table.values]
        return [float(Decimal(repr(row[j])) ** k) if k else 1.0 for j, k in self.result.powers]


def _solving(result: Regression, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("regression.least_squares")
    if isinstance(fit := result.fit, ExactFit):
        yield from by_reduction(normal_equations(fit.A, fit.y), fmt, r"\beta")
        return
    AtA, Atb, L, z = fit.in_floats()
    yield fmt.p("least_squares.normal", x="β")
    yield Equation(rf"A^T A = {fmt.matrix(AtA)}, \quad A^T b = {fmt.vector(Atb)}")
    yield fmt.p("least_squares.cholesky", x="β")
    yield Equation(f"L = {fmt.matrix(L)}")
    yield Equation(rf"z = {fmt.vector(z)}, \quad \beta = {fmt.vector(result.coefficients)}")
    yield fmt.p("regression.long_numbers")


def _residuals(result: Regression, fmt: Formatter) -> Iterator[Block]:
    table, e, y = result.table, result.residuals.floats(), result.table.values[-1]
    yield fmt.p("regression.fitted")
    yield fmt.grid(
        "regression.row_heads",
        (
            ["⋮"] * 4 if i == GAP else [table.row_name(i), *fmt.column([y[i], y[i] - e[i], e[i]])]
            for i in _shown_rows(result)
        ),
    )
    if not 1e-140 < (size := e.norm()) < 1e140 or result.r_squared is None:
        return
    squares = fmt._replace(most_terms=MOST_ROWS if len(e) <= MOST_ROWS else 6).squares(e)
    yield Equation(rf"\sum e^2 = {squares} = {fmt.tex(size * size)}")
    yield fmt.p("regression.explained" if result.intercept else "regression.explained_from_zero")
    total = float(*result.fit.worked(lambda model: [model.total]))
    R2 = report.r_squared(result.r_squared, fmt)
    about = r"\sum (y - \bar{y})^2" if result.intercept else r"\sum y^2"
    close, _ = fmt.cancelling(result.r_squared, [1.0])
    share = rf"\frac{{{close.tex(size * size)}}}{{{close.tex(total)}}}"
    yield Equation(rf"R^2 = 1 - \frac{{\sum e^2}}{{{about}}} = 1 - {share} = {R2}")


def _errors(result: Regression, fmt: Formatter) -> Iterator[Block]:
    s = float(result.residual_sd or 1.0)
    errors, ts = (list(map(float, v or ())) for v in (result.standard_errors, result.t_values))
    n, p = result.rows, len(result.terms)
    j, k = p - 1, p - result.intercept  # the last coefficient, which for a line is the slope
    yield fmt.p("regression.noise", n=n, p=p)
    if 1e-140 < s < 1e140 and 1e-140 < errors[j] / s < 1e140:
        squares = rf"\sqrt{{\frac{{{fmt.tex(s * s * (n - p))}}}{{{n} - {p}}}}}"
        yield Equation(rf"s = \sqrt{{\frac{{\sum e^2}}{{n - p}}}} = {squares} = {fmt.tex(s)}")
        yield fmt.p("regression.standard_error", name=report.term_names(result, fmt)[j])
        root = rf"{fmt.factor(s)} \cdot \sqrt{{{fmt.tex((errors[j] / s) ** 2)}}}"
        yield Equation(
            rf"s_{{{k}}} = s \sqrt{{((A^T A)^{{-1}}){index(j, j)}}} = {root} = {fmt.tex(errors[j])}"
        )
        ratio = rf"\frac{{{fmt.tex(result.coefficients[j])}}}{{{fmt.tex(errors[j])}}}"
        yield Equation(rf"t = \frac{{\beta_{{{k}}}}}{{s_{{{k}}}}} = {ratio} = {fmt.tex(ts[j])}")
    yield fmt.p("regression.p_is", freedom=n - p)
    yield report.coefficients(result, fmt)


def _predicting(result: Regression, new_rows: Any, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("regression.predict")
    yield Equation(r"\hat{y} = a^T \beta, \quad h = a^T (A^T A)^{-1} a")
    first = list(result.new_rows(new_rows).take([0]))
    if (s := result.residual_sd) and (h := result.fit.leverages(first)[0]) < 1e100:
        t, value = t_limit(0.05, result.freedom), fmt.tex(result.fit.predicted(first)[0])
        yield fmt.step("regression.first_interval", h=fmt.number(h), t=fmt.number(t), y=value)
        half = rf"{fmt.tex(t)} \cdot {fmt.factor(s)} \cdot \sqrt{{1 + {fmt.tex(h)}}}"
        yield Equation(f"{half} = {fmt.tex(t * s * (1 + h) ** 0.5)}")
    yield from report.predictions(result, new_rows, fmt)

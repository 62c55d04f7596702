"""The lesson on a regression: its design matrix, least squares, and then the statistics."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from decimal import Decimal
from operator import mul
from typing import Any

from purela.analysis.distributions import t_limit
from purela.analysis.exact_regression import ExactFit
from purela.analysis.regression import Regression
from purela.core.matrix import Matrix, beside
from purela.documents.blocks import Block, Equation
from purela.factor.elimination import eliminate
from purela.figures.console import lowered
from purela.fit.least_squares import normal_equations
from purela.lessons.common.formatter import Formatter, Written, index, terms
from purela.lessons.common.notation import Numbers, as_text
from purela.lessons.common.opening import titled
from purela.lessons.elimination.operations import reduction_of
from purela.lessons.least_squares.normal import by_reduction
from purela.lessons.regression import report, variance
from purela.support.printing import GAP, shown

MOST_ROWS = 12


def lesson(result: Regression, fmt: Formatter, new_rows: Any = None) -> Written:
    names = [name for name in report.PLOTS if fmt.draws(name, name == "fit" or not fmt.brief)]
    drawn = {f.name: [f] for f in report.figures(result, fmt.lang, names, new_rows)}
    fit = result.fit
    fmt = fmt.for_problem([*fit.A, fit.y]) if isinstance(fit, ExactFit) else fmt._replace(noise=0.0)
    parts: dict[str, Any] = {
        "design": _design(result, fmt),
        "weighting": result.data.weights and _weighting(result, fmt),
        "solving": _solving(result, fmt),
        "residuals": [*_residuals(result, fmt), *drawn.get("fit", ())],
        "undoing": result.law and _undoing(result, fmt),
        "variance": result.f is not None and variance.analysis(result, fmt),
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
    if not result.formula.is_plain or result.formula.response.tree.kind != "column":
        yield fmt.p("regression.still_linear")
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


def _weighting(result: Regression, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("regression.why_weights")
    yield Equation(f"w = {fmt.vector(result.data.weights or ())}")
    yield fmt.p("regression.scale_rows")
    yield Equation(r"\sum w e^2 = \Vert \sqrt{W} b - \sqrt{W} A \beta \Vert^2")
    yield fmt.p("regression.its_normal_equations")
    left = r"(\sqrt{W} A)^T \sqrt{W} A \beta = (\sqrt{W} A)^T \sqrt{W} b"
    yield Equation(rf"{left} \Rightarrow A^T W A \beta = A^T W b")


def _At(result: Regression) -> str:
    return "A^T W" if result.data.weights else "A^T"


def _solving(result: Regression, fmt: Formatter) -> Iterator[Block]:
    fit, weights, At = result.fit, result.data.weights, _At(result)
    if not weights:
        yield fmt.p("regression.least_squares")
    if isinstance(fit, ExactFit) and not weights:
        yield from by_reduction(normal_equations(fit.A, fit.y), fmt, r"\beta")
        return
    if isinstance(fit, ExactFit):
        AtW = Matrix.of(map(mul, fit.A, weights or ())).T
        AtA, Atb = AtW @ fit.A, AtW @ fit.y
    else:
        AtA, Atb, L, z = fit.in_floats()
    yield fmt.p("regression.weighted_sums") if weights else fmt.p("least_squares.normal", x="β")
    yield Equation(rf"{At} A = {fmt.matrix(AtA)}, \quad {At} b = {fmt.vector(Atb)}")
    if isinstance(fit, ExactFit):
        yield from reduction_of(eliminate(beside(AtA, Atb)), fmt, bar=len(AtA))
        yield Equation(rf"\beta = {fmt.vector(result.coefficients)}")
        return
    yield fmt.p("least_squares.cholesky", x="β", At=as_text(At))
    yield Equation(f"L = {fmt.matrix(L)}")
    yield Equation(rf"z = {fmt.vector(z)}, \quad \beta = {fmt.vector(result.coefficients)}")
    yield fmt.p("regression.long_numbers")


def _undoing(result: Regression, fmt: Formatter) -> Iterator[Block]:
    base = (result.formula.response.logarithm or (0,))[0]
    name, beta = str(base) if base in (2, 10) else "e", float(result.coefficients[0])
    yield fmt.p("regression.raise", base=name)
    if result.intercept and abs(beta) < 300:
        yield Equation(
            rf"a = {name}^{{\beta_0}} = {name}^{{{fmt.tex(beta, 2)}}} = {fmt.tex(base**beta)}"
        )
    yield fmt.answer("regression.law", law=result.law)
    yield fmt.p("regression.relative_errors")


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
    if result.r_squared is not None:
        yield from variance.explained(result, fmt)


def _errors(result: Regression, fmt: Formatter) -> Iterator[Block]:
    s = float(result.residual_sd or 1.0)
    errors, ts = (list(map(float, v or ())) for v in (result.standard_errors, result.t_values))
    n, p, w, At = result.rows, len(result.terms), "w " * bool(result.data.weights), _At(result)
    j, k = p - 1, p - result.intercept  # the last coefficient, which for a line is the slope
    yield fmt.p("regression.noise", n=n, p=p)
    if 1e-140 < s < 1e140 and 1e-140 < errors[j] / s < 1e140:
        squares = rf"\sqrt{{\frac{{{fmt.tex(s * s * (n - p))}}}{{{n} - {p}}}}}"
        yield Equation(rf"s = \sqrt{{\frac{{\sum {w}e^2}}{{n - p}}}} = {squares} = {fmt.tex(s)}")
        name = report.term_names(result, fmt)[j]
        yield fmt.p("regression.weighted_error" if w else "regression.standard_error", name=name)
        root = rf"{fmt.factor(s)} \cdot \sqrt{{{fmt.tex((errors[j] / s) ** 2)}}}"
        entry = f"(({At} A)^{{-1}}){index(j, j)}"
        yield Equation(rf"s_{{{k}}} = s \sqrt{{{entry}}} = {root} = {fmt.tex(errors[j])}")
        ratio = rf"\frac{{{fmt.tex(result.coefficients[j])}}}{{{fmt.tex(errors[j])}}}"
        yield Equation(rf"t = \frac{{\beta_{{{k}}}}}{{s_{{{k}}}}} = {ratio} = {fmt.tex(ts[j])}")
    yield fmt.p("regression.p_is", freedom=n - p)
    yield report.coefficients(result, fmt)
    t, beta = t_limit(0.05, n - p), result.coefficients[j]
    yield fmt.step("regression.interval_is", t=fmt.number(t))
    yield Equation(rf"{fmt.tex(float(beta))} \pm {fmt.products([t], [errors[j]])}")
    yield from report.intervals(result, fmt)


def _predicting(result: Regression, new_rows: Any, fmt: Formatter) -> Iterator[Block]:
    first = result.new_rows(new_rows).first(1)
    rows, w = list(first.table), (first.weights or [1])[0]
    yield fmt.p("regression.predict_weighted" if result.data.weights else "regression.predict")
    yield Equation(rf"\hat{{y}} = a^T \beta, \quad h = a^T ({_At(result)} A)^{{-1}} a")
    if (s := result.residual_sd) and (h := result.fit.leverages(rows)[0]) < 1e100:
        t, value = t_limit(0.05, result.freedom), fmt.number(result.fit.predicted(rows)[0])
        yield fmt.step("regression.first_interval", h=fmt.number(h), t=fmt.number(t), y=value)
        half = rf"{fmt.tex(t)} \cdot {fmt.factor(s)} \cdot \sqrt{{{fmt.tex(1 / w)} + {fmt.tex(h)}}}"
        yield Equation(f"{half} = {fmt.tex(t * s * (1 / w + h) ** 0.5)}")
    yield from report.predictions(result, new_rows, fmt)

"""`regress` for a user's table: a line, a polynomial or several predictors, with their tests."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from itertools import repeat
from math import ceil, log10, sqrt
from operator import mul, sub, truediv
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from purela.analysis import laws
from purela.analysis.distributions import f_tail, t_limit, t_tails
from purela.analysis.formula import Formula
from purela.analysis.new_rows import NewRows, new_rows_for
from purela.analysis.predictors import EXACT_TERMS, Data, data_in
from purela.analysis.sampling import spread_over
from purela.arithmetic.kinds import is_exact
from purela.core.kernels import Floats, largest
from purela.core.matrix import Matrix
from purela.core.vector import Vector
from purela.errors import Note, PurelaError
from purela.fit.regression import Term, terms_for
from purela.support.printing import MOST_DIGITS
from purela.support.result import Result, exact_form
from purela.tables.adapters import beside, chosen
from purela.tables.frames import is_series
from purela.tables.named import NamedMatrix, NamedVector, named_matrix
from purela.tables.table import Table, taken

if TYPE_CHECKING:
    from purela.analysis.exact_regression import ExactFit
    from purela.analysis.long_regression import LongFit

MOST_TERMS, HIGHEST_DEGREE = 200, 20
INFLATED = 100  # times the variance, when the other predictors explain 99% of one


def regress(
    data: Any,
    y: Any = None,
    x: Any = None,
    degree: int = 1,
    intercept: bool = True,
    *,
    weights: Any = None,
    **choice: Any,
) -> Regression:
    """Fit the column `y` by the columns `x`, which are by default all the other numeric ones.

    Each of them, and `weights`, may be an expression such as "log(N)". The theory is in
    fit/regression.py. `choice` takes `ignore`, `label` and the like of `read_csv`.

    >>> line = regress({"x": [1, 2, 3, 4], "y": [5, 7, 8, 11]})
    >>> line.equation, line.predict(5)
    ('y = 3 + 1.9·x', 12.5)
    """
    y = y.squeeze() if getattr(y, "shape", ())[1:] == (1,) and hasattr(y, "squeeze") else y
    in_floats = any(isinstance(each, (Vector, Matrix)) and not each.is_exact for each in (data, y))
    is_column = is_series(data)  # regress(xs, ys)
    data = {str(getattr(data, "name", None) or "x"): data} if is_column else data
    sheet, asked = chosen(data, "y x degree intercept weights", **choice)
    if is_series(y):
        sheet, y = beside(data, sheet._replace(is_plain=sheet.is_plain or is_column), y, "y")
    if is_series(weights) and len(weights) > 1:
        sheet, weights = beside(data, sheet, weights, "weights")
    found = data_in(sheet, asked, y, x, weights, bool(intercept), not in_floats)
    return regression_for(found, degree, bool(intercept))


def regression_for(data: Data, degree: int = 1, intercept: bool = True) -> Regression:
    """An indicator is its own square, so it gets no higher powers."""
    if degree not in range(1, HIGHEST_DEGREE + 1):
        raise PurelaError("whole_number", name="degree", value=degree, low=1, high=HIGHEST_DEGREE)
    table, xs = data.table, data.formula.predictors
    powers = [
        (j, k) for j, k in terms_for(len(xs), int(degree), intercept) if k < 2 or not xs[j].levels
    ]
    if (p := len(powers)) > min(len(table), MOST_TERMS):
        key = "too_many_terms" if p <= len(table) else "rows_for_terms"
        raise PurelaError(key, p=p, n=len(table), limit=MOST_TERMS)
    intercept_name = "(intercept)" if "intercept" in table.columns else "intercept"
    terms = tuple(
        laws.raised(table.columns[j], xs[j], k) if k else intercept_name for j, k in powers
    )
    try:
        return Regression(data=data, terms=terms, powers=powers, fit=_fitted(data, powers))
    except PurelaError as error:
        raise _by_name(error, table, terms, powers) from None


def _fitted(data: Data, powers: Sequence[Term]) -> ExactFit | LongFit:
    table, weights = data.table, data.weights
    is_small = len(powers) <= EXACT_TERMS and table.given and table.given.is_exact
    if is_small and all(map(is_exact, weights or ())):
        from purela.analysis.exact_regression import in_fractions

        if fit := in_fractions(table.given, powers, weights):
            return fit
    from purela.analysis.long_regression import in_long_numbers

    return in_long_numbers(
        table.values, powers, table.epsilon, weights and list(map(float, weights))
    )


def _by_name(
    error: PurelaError, table: Table, terms: Sequence[str], powers: list[Term]
) -> PurelaError:
    (j, k), name = powers[error.facts["column"] - 1], terms[error.facts["column"] - 1]
    others = [terms[i] for i in error.facts["others"] if powers[i][1]]
    if k > 1 and (n := len(set(table.values[j]))) <= k:
        return PurelaError("few_values", name=table.columns[j], n=n, degree=powers[-1][1])
    key = "dependent_predictor" if others else "constant_predictor"
    return PurelaError(key, name=name, others=others)


class Regression(Result):
    data: Data
    terms: tuple[str, ...]
    powers: Sequence[Term]  # of each term, with its predictor
    fit: ExactFit | LongFit

    summary = ("equation", "r_squared", "residual_sd", "estimates", "notes")
    maker = "regress"

    @property
    def table(self) -> Table:
        """The predictors, and then the response."""
        return self.data.table

    @property
    def formula(self) -> Formula:
        return self.data.formula

    @property
    def weights(self) -> NamedVector | None:
        return NamedVector.named(self.data.weights, self.table.names) if self.data.weights else None

    @property
    def exact(self) -> Any:
        """Of a small exact table, with None for each part that it does not have."""
        if not self.coefficients.is_exact:
            return None
        names = "coefficients standard_errors r_squared residual_sd fitted residuals".split()
        names += ["adjusted_r_squared", "f"]
        return SimpleNamespace(**{name: exact_form(getattr(self, name)) for name in names})

    @property
    def degree(self) -> int:
        return self.powers[-1][1]

    @property
    def freedom(self) -> int:
        return self.fit.model.freedom

    @property
    def x(self) -> tuple[str, ...]:
        return self.table.columns[:-1]

    @property
    def y(self) -> str:
        return self.table.columns[-1]

    @property
    def rows(self) -> int:
        return len(self.table)

    @property
    def intercept(self) -> bool:
        return self.fit.model.intercept

    @cached_property
    def coefficients(self) -> NamedVector:
        return NamedVector.named(self.fit.worked(lambda model: model.beta), self.terms)

    @cached_property
    def standard_errors(self) -> NamedVector | None:
        if not self.freedom:
            return None
        return NamedVector.named(self.fit.worked(lambda model: model.standard_errors), self.terms)

    @cached_property
    def t_values(self) -> NamedVector | None:
        """Each coefficient over its standard error. A perfect fit has none."""
        if not (self.residual_sd and self.standard_errors):
            return None
        return NamedVector.named(map(truediv, self.coefficients, self.standard_errors), self.terms)

    @cached_property
    def p_values(self) -> NamedVector | None:
        """The chance of a t so far from 0, if the true coefficient were 0."""
        if self.t_values:
            return NamedVector.named(
                (t_tails(t, self.freedom) for t in self.t_values.floats()), self.terms
            )
        certain = [float(b == 0) for b in self.coefficients]
        return NamedVector.named(certain, self.terms) if self.freedom else None

    @cached_property
    def intervals(self) -> NamedMatrix | None:
        """For each coefficient, the range that would hold its true value 95 times in 100."""
        if not self.standard_errors:
            return None
        t, errors = t_limit(0.05, self.freedom), self.standard_errors.floats()
        ends = (self.coefficients.floats() + side * t * errors for side in (-1, 1))
        return named_matrix(zip(*ends), self.terms, ("low", "high"))

    @property
    def estimates(self) -> NamedMatrix:
        """All four, side by side."""
        columns = self.coefficients, self.standard_errors, self.t_values, self.p_values
        known = {k: c for k, c in zip(("coefficient", "standard_error", "t", "p"), columns) if c}
        return named_matrix(zip(*known.values()), self.terms, tuple(known))

    @cached_property
    def r_squared(self) -> float | None:
        """None if y does not vary."""
        shares = self.fit.worked(lambda model: [model.r_squared] if model.total else [])
        return shares[0] if shares else None

    @cached_property
    def adjusted_r_squared(self) -> float | None:
        if self.r_squared is None or not self.freedom:
            return None
        return self.fit.worked(lambda model: [model.adjusted_r_squared])[0]

    @cached_property
    def sums_of_squares(self) -> NamedVector:
        sums = self.fit.worked(lambda model: [model.explained, model.squares, model.total])
        return NamedVector.named(sums, ("explained", "residual", "total"))

    @cached_property
    def f(self) -> float | None:
        """A perfect fit has none."""
        return self.fit.worked(lambda model: [model.f])[0] if self.residual_sd else None

    @property
    def f_p(self) -> float | None:
        """The chance of so large an F, if no predictor mattered."""
        k = len(self.terms) - self.intercept
        return None if self.f is None else f_tail(float(self.f), k, self.freedom)

    @cached_property
    def residual_sd(self) -> float | None:
        return self.fit.worked(lambda model: [model.residual_sd])[0] if self.freedom else None

    @cached_property
    def residuals(self) -> NamedVector:
        return NamedVector.named(self.fit.residuals(), self.table.names)

    @cached_property
    def fitted(self) -> NamedVector:
        y = getattr(self.fit, "y", self.table.values[-1])
        return NamedVector.named(map(sub, y, self.residuals), self.table.names)

    @cached_property
    def leverages(self) -> NamedVector:
        h = self.fit.leverages(list(self.table))
        return NamedVector.named(map(mul, h, self.weights) if self.weights else h, self.table.names)

    @cached_property
    def _digits(self) -> int:
        """Seven, or more if the terms cancel so far that the equation would miss its own curve."""
        rows = spread_over(self.rows, 2000)  # enough to show their sizes
        *xs, y = (taken(column, rows) for column in self.table.values)
        tops = list(map(largest, xs))
        terms = zip(self.coefficients, self.powers)
        size = max((log10(abs(b)) + k * log10(tops[j] or 1) for b, (j, k) in terms if b), default=0)
        noise = (self.residual_sd or 0) / sqrt(max(self.data.weights or [1]))
        spread = noise or (max(y) - min(y)) / 1e4 or largest(y) or 1.0
        return max(7, min(ceil(size - log10(spread)) + 3, MOST_DIGITS))

    @property
    def equation(self) -> str:
        return self.written([laws.rounded(b, self._digits) for b in self.coefficients])

    def written(self, numbers: Sequence[str]) -> str:
        """The equation, with the coefficients written thus."""
        return f"{self.y} = {laws.sum_of(zip(numbers, self._factors))}"

    @property
    def _factors(self) -> list[str]:
        xs = self.formula.predictors
        return [laws.as_factor(term, xs[j], k) for term, (j, k) in zip(self.terms, self.powers)]

    @property
    def law(self) -> str | None:
        """The equation with the logarithm undone, if the response is one."""
        digits = self._digits - (self._digits == 7)
        return laws.law(self.formula, self.powers, self.coefficients, self._factors, digits)

    def predict(self, new: Any) -> Any:
        """The fitted y at new values of the predictors: a number for one row, or else a Vector."""
        rows = self.new_rows(new)
        values = laws.undone(self.formula, self.fit.predicted(list(rows.table)))
        return values[0] if rows.is_one else NamedVector.named(values, rows.table.names)

    def predictions(self, new: Any) -> NamedMatrix:
        """Each with its standard error, and the range that would hold 95% of new measurements."""
        table, _, weights, _ = self.new_rows(new)
        values, s = self.fit.predicted(rows := list(table)), self.residual_sd
        predicted = laws.undone(self.formula, values)
        if s is None:
            return named_matrix(zip(predicted), table.names, ["predicted"])
        t, h = t_limit(0.05, self.freedom), self.fit.leverages(rows)
        reach = Vector.of(t * s * sqrt(1 / w + h_i) for w, h_i in zip(weights or repeat(1), h))
        errors = map(mul, (s * sqrt(h_i) for h_i in h), laws.slopes(self.formula, predicted))
        ends = (laws.undone(self.formula, values + side * reach) for side in (-1, 1))
        names = ["predicted", "standard_error", "low", "high"]
        return named_matrix(zip(predicted, errors, *ends), table.names, names)

    def new_rows(self, new: Any) -> NewRows:
        """Values of the columns that the predictors are made from, in any form."""
        return new if isinstance(new, NewRows) else new_rows_for(self.data, new)

    def beyond(self, rows: Sequence[Floats]) -> list[int]:
        """Which of these rows of predictors lie outside the range that was measured."""
        ranges = [(min(x), max(x)) for x in self.table.values[:-1]]
        inside = (all(a <= x <= b for x, (a, b) in zip(row, ranges)) for row in rows)
        return [i for i, is_inside in enumerate(inside) if not is_inside]

    @property
    def notes(self) -> tuple[Note, ...]:
        notes = list(self.table.notes)
        if self.formula.weights:
            notes.append(Note("weighted", weights=self.formula.weights.text))
        if logarithm := self.formula.response.logarithm:
            notes.append(Note("of_logarithms", y=self.y, name=logarithm[1].text))
        if not self.residual_sd:
            notes.append(Note("perfect_fit" if self.freedom else "no_freedom"))
        if self.r_squared is None:
            notes.append(Note("constant_response", name=self.y))
        elif not self.intercept:
            notes.append(Note("no_intercept"))
        if self.degree == 1 and self.residual_sd:
            inflations = zip(
                self.x, self.fit.worked(lambda model: model.inflations)[self.intercept :]
            )
            if names := [name for name, factor in inflations if factor > INFLATED]:
                notes.append(Note("collinear", names=names))
        return tuple(notes)

"""`regress` for a user's table: a line, a polynomial or several predictors, with their tests."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from math import ceil, log10, sqrt
from operator import sub, truediv
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from purela.analysis.data import exact_rows, made_from
from purela.analysis.distributions import t_limit, t_tails
from purela.analysis.predictors import variables_in
from purela.analysis.sampling import spread_over
from purela.core.kernels import Floats, largest
from purela.core.matrix import vector_or_matrix
from purela.errors import Note, PurelaError
from purela.fit.regression import Term, terms_for
from purela.support.printing import MOST_DIGITS
from purela.support.result import Result, exact_form
from purela.tables.adapters import beside, chosen, like, lone_row
from purela.tables.frames import is_series
from purela.tables.named import NamedMatrix, NamedVector, named_matrix
from purela.tables.table import Table, taken

if TYPE_CHECKING:
    from purela.analysis.exact_regression import ExactFit
    from purela.analysis.long_regression import LongFit

MOST_TERMS, HIGHEST_DEGREE = 200, 20
EXACT_ROWS, EXACT_TERMS = 40, 6
INFLATED = 100  # times the variance, when the other predictors explain 99% of one
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def regress(
    data: Any, y: Any = None, x: Any = None, degree: int = 1, intercept: bool = True, **choice: Any
) -> Regression:
    """Fit the column `y` by the columns `x`, which are by default all the other numeric ones.

    The theory is in fit/regression.py. `choice` takes `ignore`, `label` and the like of `read_csv`.

    >>> line = regress({"x": [1, 2, 3, 4], "y": [5, 7, 8, 11]})
    >>> line.equation, line.predict(5)
    ('y = 3 + 1.9·x', 12.5)
    """
    y = y.squeeze() if getattr(y, "shape", ())[1:] == (1,) and hasattr(y, "squeeze") else y
    sources = data, y
    is_column = is_series(data)  # regress(xs, ys)
    data = {str(getattr(data, "name", None) or "x"): data} if is_column else data
    sheet, asked = chosen(data, "y x degree intercept", **choice)
    if is_series(y):
        sheet, y = beside(data, sheet._replace(is_plain=sheet.is_plain or is_column), y, "y")
    return regression_for(made_from(variables_in(sheet, asked, y, x), *sources), degree, intercept)


def regression_for(table: Table, degree: int = 1, intercept: bool = True) -> Regression:
    """Of the table's last variable on the others."""
    if degree not in range(1, HIGHEST_DEGREE + 1):
        raise PurelaError("whole_number", name="degree", value=degree, low=1, high=HIGHEST_DEGREE)
    powers = terms_for(len(table.columns) - 1, int(degree), bool(intercept))
    if (p := len(powers)) > min(len(table), MOST_TERMS):
        key = "too_many_terms" if p <= len(table) else "rows_for_terms"
        raise PurelaError(key, p=p, n=len(table), limit=MOST_TERMS)
    intercept_name = "(intercept)" if "intercept" in table.columns else "intercept"
    terms = tuple(
        table.columns[j] + str(k).translate(_RAISED) * (k > 1) if k else intercept_name
        for j, k in powers
    )
    try:
        return Regression(table=table, terms=terms, powers=powers, fit=_fitted(table, powers))
    except PurelaError as error:
        raise _by_name(error, table, terms, powers) from None


def _fitted(table: Table, powers: Sequence[Term]) -> ExactFit | LongFit:
    if len(powers) <= EXACT_TERMS and (rows := exact_rows(table, EXACT_ROWS, EXACT_TERMS + 1)):
        from purela.analysis.exact_regression import in_fractions

        if fit := in_fractions(rows, powers):
            return fit
    from purela.analysis.long_regression import in_long_numbers

    return in_long_numbers(table.values, powers, table.epsilon)


def new_notes(new: Table) -> list[Note]:
    """How the rows to predict were read, if they came from a file or lacked a value."""
    notes = (note for note in new.notes if new.path or note.key in ("dropped", "filled"))
    return [Note("of_new_rows", note=note) for note in notes]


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
    table: Table  # the predictors, and then the response
    terms: tuple[str, ...]
    powers: Sequence[Term]  # of each term, with its predictor
    fit: ExactFit | LongFit

    summary = ("equation", "r_squared", "residual_sd", "estimates", "notes")
    maker = "regress"

    @property
    def exact(self) -> Any:
        """Of a small exact table, with None for each part that it does not have."""
        if not self.coefficients.is_exact:
            return None
        names = "coefficients standard_errors r_squared residual_sd fitted residuals".split()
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
        return NamedVector.named(self.fit.leverages(list(self.table)), self.table.names)

    @cached_property
    def equation(self) -> str:
        """With 7 digits, or more if its terms cancel so far that it would miss its own curve."""
        rows = spread_over(self.rows, 2000)  # enough to show their sizes
        *xs, y = (taken(column, rows) for column in self.table.values)
        tops = list(map(largest, xs))
        terms = zip(self.coefficients, self.powers)
        size = max((log10(abs(b)) + k * log10(tops[j] or 1) for b, (j, k) in terms if b), default=0)
        spread = self.residual_sd or (max(y) - min(y)) / 1e4 or largest(y) or 1.0
        digits = max(7, min(ceil(size - log10(spread)) + 3, MOST_DIGITS))
        return self.written(
            [repr(float(f"{b:.{digits}g}")).removesuffix(".0") for b in self.coefficients]
        )

    def written(self, numbers: Sequence[str]) -> str:
        """The equation, with the coefficients written thus."""
        right = ""
        for number, term, (_, power) in zip(numbers, self.terms, self.powers):
            size = number.removeprefix("-")
            sign = (" − " if right else "−") if size != number else " + " * bool(right)
            if float(size):
                right += sign + ((term if size == "1" else f"{size}·{term}") if power else size)
        return f"{self.y} = {right or 0}"

    def predict(self, new: Any) -> Any:
        """The fitted y at new values of the predictors: a number for one row, or else a Vector."""
        table, is_one = self._new(new)
        values = NamedVector.named(self.fit.predicted(list(table)), table.names)
        return values[0] if is_one else values

    def predictions(self, new: Any) -> NamedMatrix:
        """Each with its standard error, and the range that would hold 95% of new measurements."""
        table, _ = self._new(new)
        values, s = self.fit.predicted(rows := list(table)), self.residual_sd
        if s is None:
            return named_matrix(zip(values), table.names, ["predicted"])
        t = t_limit(0.05, self.freedom)
        lines = (
            (value, s * sqrt(h), value - t * s * sqrt(1 + h), value + t * s * sqrt(1 + h))
            for value, h in zip(values, self.fit.leverages(rows))
        )
        return named_matrix(lines, table.names, ["predicted", "standard_error", "low", "high"])

    @cached_property
    def predictors(self) -> Table:
        table = self.table
        parts = {name: getattr(table, name)[:-1] for name in ("columns", "values", "positions")}
        return table.replaced(**parts)

    def new_rows(self, new: Any) -> Table:
        """Values of the predictors, in any form, as a table of them."""
        return self._new(new)[0]

    def _new(self, new: Any) -> tuple[Table, bool]:
        if isinstance(new, (int, float)) or getattr(new, "shape", None) == ():
            new, is_one = [[new]], True
        elif len(self.x) == 1 and is_series(new):
            new, is_one = list(zip(vector_or_matrix(new))), False
        else:
            new, is_one = (one, True) if (one := lone_row(new)) else (new, False)
        return like(self.predictors, new), is_one

    def beyond(self, rows: Sequence[Floats]) -> list[int]:
        """Which of these rows lie outside the range that was measured."""
        ranges = [(min(x), max(x)) for x in self.predictors.values]
        inside = (all(a <= x <= b for x, (a, b) in zip(row, ranges)) for row in rows)
        return [i for i, is_inside in enumerate(inside) if not is_inside]

    @property
    def notes(self) -> tuple[Note, ...]:
        notes = list(self.table.notes)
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

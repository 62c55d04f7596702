"""`purela regress`."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from purela.analysis.new_rows import NewRows, sources_of
from purela.analysis.predictors import data_in
from purela.analysis.regression import (
    HIGHEST_DEGREE,
    Regression,
    regress,
    regression_for,
)
from purela.commands.arguments import Arguments
from purela.commands.definition import FIGURES, OUTPUT, TABLE, Call, Command, Outcome
from purela.commands.inputs import choice_of, sheet_of
from purela.commands.json_numbers import exact_of
from purela.errors import Note, PurelaError
from purela.tables.table import inputs_of

if TYPE_CHECKING:
    from purela.figures.figure import Figure

MOST_ROWS = 2000  # for which JSON has the results of each
FEW_TERMS = 20  # and the leverages, which cost the square of that a row
_KEYS = (
    "y x terms equation law coefficients standard_errors t_values p_values intervals r_squared "
    "adjusted_r_squared f f_p residual_sd rows"
)


def run(arguments: Arguments) -> Outcome:
    degree = arguments.whole("degree", HIGHEST_DEGREE, low=1) or 1
    if arguments.example == "" and arguments.y is None:
        arguments.y, arguments.x = "petal_width", arguments.x or "petal_length"
    intercept, asked = not arguments.no_intercept, (arguments.y, arguments.x, arguments.weights)
    found = data_in(sheet_of(arguments, "iris"), choice_of(arguments), *asked, intercept)
    result = regression_for(found, degree, intercept)
    new = None if arguments.predict is None else _new_rows(result, arguments)

    def figures() -> Iterable[Figure]:
        from purela.lessons.regression.report import figures

        return figures(result, arguments.lang, new_rows=new)

    keywords = dict(zip(("y", "x", "weights"), asked), degree=arguments.degree and degree)
    return Outcome(
        Call(regress, {}, keywords | {"intercept": None if result.intercept else False}, result),
        options={"new_rows": new},
        data=lambda: data(result, arguments.lang, arguments.full, new),
        figures=figures,
        inputs=[*inputs_of(result), *filter(None, [arguments.predict])],
    )


def _new_rows(result: Regression, arguments: Arguments) -> NewRows:
    from purela.commands.new_rows import new_rows_of, sheet_with_words

    if result.formula.codes:
        return result.new_rows(
            sheet_with_words(arguments.predict, result.formula.sources, arguments)
        )
    return result.new_rows(new_rows_of(arguments.predict, sources_of(result.data), arguments))


def data(result: Regression, lang: str, full: bool, new: NewRows | None) -> dict[str, Any]:
    answer, notes = {key: getattr(result, key) for key in _KEYS.split()}, list(result.notes)
    with suppress(PurelaError):  # squares may be out of a float's range
        answer["sums_of_squares"] = dict(
            zip(("explained", "residual", "total"), result.sums_of_squares)
        )
    if full or result.rows <= MOST_ROWS:
        answer["row_names"] = list(result.table.names)
        answer |= {key: getattr(result, key) for key in ("fitted", "residuals")}
        answer |= {"weights": result.weights} if result.weights else {}
        answer |= {"leverages": result.leverages} if full or len(result.terms) <= FEW_TERMS else {}
    else:
        notes.append(Note("residuals_omitted", n=MOST_ROWS))
    if new is not None:
        lines = result.predictions(new)
        answer["predictions"] = {"x": new.tolist(), **dict(zip(lines.column_names, lines.T))}
        notes += new.notes(result.data)
    answer["exact"] = exact_of(result)
    return {**answer, "left_out": result.table.left_out, "notes": [n.text(lang) for n in notes]}


OPTIONS = "y=COLUMN x=LIST weights=COLUMN degree=N no-intercept predict=VALUES full"
COMMANDS = {"regress": Command("FILE", f"{OPTIONS} {TABLE} {FIGURES} {OUTPUT}", run)}

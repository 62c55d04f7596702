"""The report on a regression."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from purela import plot
from purela.analysis.regression import Regression, new_notes
from purela.documents.blocks import Block, Grid, Paragraph
from purela.figures.figure import Figure
from purela.lessons.common.formatter import Formatter, Written, p_value
from purela.lessons.common.opening import titled, what_was_read

OPTIONS = ("new_rows",)
PLOTS = ("fit", "residuals")
MOST_PREDICTED = 50


def report(result: Regression, fmt: Formatter, new_rows: Any = None) -> Written:
    blocks = [*opening(result, fmt), coefficients(result, fmt), quality(result, fmt)]
    if new_rows is not None:
        blocks += predictions(result, new_rows, fmt)
    blocks += figures(result, fmt.lang, [name for name in PLOTS if fmt.draws(name)], new_rows)
    return titled("regression.title", result.table, fmt), blocks


def available(_: Regression) -> Sequence[str]:
    return PLOTS


def figures(
    result: Regression, lang: str, names: Sequence[str] = PLOTS, new_rows: Any = None
) -> Iterator[Figure]:
    for name in names:
        yield getattr(plot, name)(
            result, lang=lang, **{"new_rows": new_rows} if name == "fit" else {}
        )


def opening(result: Regression, fmt: Formatter) -> Iterator[Block]:
    yield what_was_read(result.table, fmt)
    asked = fmt.digits is not None and result.written(list(map(fmt.number, result.coefficients)))
    yield Paragraph(asked or result.equation, strong=True)
    yield from fmt.notes(result.notes[len(result.table.notes) :])


def term_names(result: Regression, fmt: Formatter) -> list[str]:
    return [fmt.say("regression.intercept")] * result.intercept + [
        *result.terms[result.intercept :]
    ]


def coefficients(result: Regression, fmt: Formatter) -> Grid:
    columns = [term_names(result, fmt), fmt.each(result.coefficients)]
    if result.standard_errors:
        columns.append(fmt.each(result.standard_errors))
    if result.t_values and result.p_values:
        columns += [
            [fmt.each([t], -3)[0] for t in result.t_values],
            list(map(p_value, result.p_values)),
        ]
    return Grid(fmt.say("regression.heads").split(";")[: len(columns)], list(zip(*columns)))


def quality(result: Regression, fmt: Formatter) -> Grid:
    rows = [["R²", r_squared(result.r_squared, fmt)]] if result.r_squared is not None else []
    if result.residual_sd is not None:
        rows.append([fmt.say("regression.deviation"), fmt.fixed(result.residual_sd)])
    return Grid(["", ""], [*rows, [fmt.say("regression.freedom"), str(result.freedom)]])


def r_squared(share: float, fmt: Formatter) -> str:
    """With the decimals that it takes not to read as a perfect 1."""
    texts = (fmt.column([1.0, share], extra)[1] for extra in range(10))
    return next((text for text in texts if float(text) < 1), fmt.fixed(1.0))


def predictions(result: Regression, new_rows: Any, fmt: Formatter) -> Iterator[Block]:
    new = result.new_rows(new_rows)
    first = new.take(range(min(len(new), MOST_PREDICTED)))
    lines, names = result.predictions(first), result.x[:3]
    heads = [*names, result.y, *fmt.say("regression.prediction_heads").split(";")]
    rows = [[*map(fmt.number, x[:3]), *fmt.column(line)] for x, line in zip(first, lines)]
    if first.row_names or len(result.x) > len(names):
        heads = [fmt.say("common.row"), *heads]
        rows = [[name, *row] for name, row in zip(first.names, rows)]
    yield from fmt.notes(new_notes(new))
    yield fmt.step("regression.predictions" if result.freedom else "regression.bare_predictions")
    yield Grid(heads[: len(rows[0])], rows)
    if len(first) < len(new):
        yield fmt.step("common.some_rows", shown=len(first), n=len(new))
    if beyond := result.beyond(list(first)):
        yield fmt.step("regression.beyond", names=[rows[i][0] for i in beyond])

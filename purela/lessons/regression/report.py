"""The report on a regression."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from purela import plot
from purela.analysis.regression import Regression
from purela.documents.blocks import Block, Grid, Paragraph
from purela.figures.figure import Figure
from purela.lessons.common.formatter import Formatter, Written, p_value
from purela.lessons.common.opening import titled, what_was_read

OPTIONS = ("new_rows",)
PLOTS = ("fit", "residuals")
MOST_PREDICTED = 50


def report(result: Regression, fmt: Formatter, new_rows: Any = None) -> Written:
    blocks = [*opening(result, fmt), coefficients(result, fmt), *intervals(result, fmt)]
    blocks.append(quality(result, fmt))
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
    if result.law:
        yield fmt.answer("regression.law", law=result.law)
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


def intervals(result: Regression, fmt: Formatter) -> Iterator[Block]:
    if result.intervals and result.residual_sd:
        rows = zip(term_names(result, fmt), *map(fmt.each, result.intervals.T))
        yield fmt.grid("regression.interval_heads", rows)


def quality(result: Regression, fmt: Formatter) -> Grid:
    shares = {"R²": result.r_squared, fmt.say("regression.adjusted"): result.adjusted_r_squared}
    rows = [[name, r_squared(share, fmt)] for name, share in shares.items() if share is not None]
    if result.residual_sd is not None:
        key = "regression.unit_deviation" if result.data.weights else "regression.deviation"
        rows.append([fmt.say(key), fmt.fixed(result.residual_sd)])
    rows.append([fmt.say("regression.freedom"), str(result.freedom)])
    if result.f is not None and result.f_p is not None:
        name = fmt.say("regression.f", k=len(result.terms) - result.intercept, n=result.freedom)
        rows += [
            [name, fmt.each([result.f], -3)[0]],
            [fmt.say("regression.f_p"), p_value(result.f_p)],
        ]
    return Grid(["", ""], rows)


def r_squared(share: float, fmt: Formatter) -> str:
    """With the decimals that it takes not to read as a perfect 1."""
    texts = (fmt.column([1.0, share], extra)[1] for extra in range(10))
    return next((text for text in texts if float(text) < 1), fmt.fixed(1.0))


def predictions(result: Regression, new_rows: Any, fmt: Formatter) -> Iterator[Block]:
    new = result.new_rows(new_rows)
    first, logarithm = new.first(MOST_PREDICTED), result.formula.response.logarithm
    names, y = list(new.cells)[:3], logarithm[1].text if logarithm else result.y
    heads = [*names, y, *fmt.say("regression.prediction_heads").split(";")]
    rows = [
        [*(x if isinstance(x, str) else fmt.number(x) for x in cells[:3]), *fmt.column(line)]
        for cells, line in zip(first.tolist(), result.predictions(first))
    ]
    if (first.table.row_names and not result.formula.codes) or len(new.cells) > len(names):
        heads = [fmt.say("common.row"), *heads]
        rows = [[name, *row] for name, row in zip(first.table.names, rows)]
    yield from fmt.notes(new.notes(result.data))
    yield fmt.step("regression.predictions" if result.freedom else "regression.bare_predictions")
    yield from [fmt.step("regression.undone", y=y)] * bool(logarithm)
    yield Grid(heads[: len(rows[0])], rows)
    if len(rows) < len(new.table):
        yield fmt.step("common.some_rows", shown=len(rows), n=len(new.table))
    if beyond := result.beyond(list(first.table)):
        yield fmt.step("regression.beyond", names=[rows[i][0] for i in beyond])

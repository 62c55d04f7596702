"""Which columns of a sheet make the response of a regression, its predictors and its weights."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import Any, NamedTuple

from purela.analysis.data import exact_rows
from purela.analysis.expressions import Expression, expression_in
from purela.analysis.formula import Cells, Formula, Unusable, code_for, values_of, variables_for
from purela.core.kernels import Floats
from purela.core.matrix import Matrix
from purela.core.vector import Vector
from purela.errors import Note, PurelaError
from purela.tables.choice import SheetTable, choose
from purela.tables.column import Column
from purela.tables.roles import Roles
from purela.tables.sheet import Choice, Sheet
from purela.tables.table import Table
from purela.tables.times import Clock

EXACT_ROWS, EXACT_TERMS = 40, 6


class Data(NamedTuple):
    table: SheetTable  # the predictors, and then the response
    formula: Formula
    measured: SheetTable  # the columns of numbers that they were made from
    columns: Cells  # those, and the columns of text once they are counted
    weights: Floats | None


def terms_in(sheet: Sheet, wanted: Any) -> list[Expression]:
    """A column's own name, its number or a range wins over an expression."""
    if isinstance(wanted, str) and not sheet.finder.named(wanted):
        wanted = [part for part in re.split(r",(?![^()]*\))", wanted) if part.strip()]
    try:
        return [Expression.of_column(column.name) for column in sheet.find(wanted)]
    except PurelaError:
        items = [wanted] if isinstance(wanted, str) or not isinstance(wanted, Iterable) else wanted
        if len(items := list(items)) > 1:
            return [term for item in items for term in terms_in(sheet, [item])]
        if not isinstance(items[0], str) or not re.search(
            r"[^\w\s.,-]|\d[^\W\d]| - |²|³|\w-\w", items[0]
        ):
            raise
    return [expression_in(sheet, items[0])]


def data_in(
    sheet: Sheet,
    choice: Choice,
    y: Any = None,
    x: Any = None,
    weights: Any = None,
    intercept: bool = True,
    is_exact: bool = True,
) -> Data:
    """Unless its numbers came in floats, a small table `is_exact`."""
    ys, xs, ws = (terms_in(sheet, wanted) for wanted in (y, x, weights))
    if len(ys) > 1 or len(ws) > 1:
        raise PurelaError("one_response" if ys[1:] else "one_weight")
    by_name = {column.name: column for column in sheet.columns}

    def columns_of(terms: Sequence[Expression]) -> list[Column]:
        return [by_name[name] for name in dict.fromkeys(chain(*(term.names for term in terms)))]

    if same := [term.text for term in xs if term.tree in [each.tree for each in ys]]:
        raise PurelaError("own_predictor", name=same[0])
    is_guessed = not ys
    named = _defaults(Roles(sheet, choice), *map(columns_of, (ys, xs, ws)))
    ys, xs = (
        given or [Expression.of_column(c.name) for c in cs] for given, cs in zip((ys, xs), named)
    )
    words = [column for column in columns_of(xs) if not column.is_numeric]
    numeric = [column for column in columns_of([*xs, *ys, *ws]) if column not in words]
    if text := [column for column in columns_of([*ys, *ws]) if column in words]:
        raise PurelaError("not_numeric", column=text[0].name, title=text[0].quoted)
    measured = choose(sheet, choice._replace(columns=numeric), unfilled=columns_of([*ys, *ws]))
    if not sheet.has_header and len(sheet.columns) == 2:
        measured = measured.replaced(notes=[n for n in measured.notes if n.key != "no_header"])
    if is_guessed and ys[0].text.lower() != "y" and (sheet.has_header or sheet.columns[2:]):
        measured = measured.replaced(notes=(*measured.notes, Note("response", name=ys[0].text)))
    measured = with_weight(with_words(measured, words), ws)
    texts = {column.name: measured.column([column], as_text=True)[1] for column in words}
    codes = {name: code_for(name, cells) for name, cells in texts.items()}
    formula = Formula(list(variables_for(xs, codes, intercept)), ys[0], next(iter(ws), None), codes)
    return _made(measured, formula, texts, is_exact)


def _defaults(
    roles: Roles, ys: list[Column], xs: list[Column], ws: list[Column]
) -> tuple[list[Column], list[Column]]:
    """The response is by default y, or the second of two. The predictors are the others."""
    names = [column.title for column in roles.sheet.columns]
    if not xs:
        roles.require_certainty(named=ys)
    is_pair = (
        len({*roles.numeric} - {*ws}) <= 2 and roles.chosen is None
    )  # then a counter is needed
    free = [c for c in (roles.numeric if is_pair else roles.variables) if c not in (*xs, *ys)]
    if len(others := [c for c in free if c not in ws]) >= (not xs) + (not ys):
        free = others  # weights such as 1/x may be made from a predictor
    if not ys and not (ys := [column for column in free if column.name.lower() == "y"][:1]):
        if len(free) != 2 - bool(xs):
            raise PurelaError("which_response" if len(free) > 1 else "two_numeric", names=names)
        ys = free[-1:]
    if not (xs := xs or [column for column in free if column not in ys]):
        raise PurelaError("two_numeric", names=names)
    return ys, xs


def with_words(table: SheetTable, words: Sequence[Column]) -> SheetTable:
    """Without the rows that lack one. A mean cannot stand for a word."""
    for column in words:
        gaps = [i for i, cell in enumerate(table.column([column], as_text=True)[1]) if not cell]
        if gaps and table.choice.missing == "error":
            where = table.where(gaps[:1])
            raise PurelaError("missing", column=column.name, title=column.quoted, where=where)
        table = table.without(gaps, "dropped", names=[column.title])
    return table


def with_weight(table: SheetTable, weights: Sequence[Expression]) -> SheetTable:
    """A row of weight 0 counts for nothing, even in the degrees of freedom."""
    if not len(table):
        raise PurelaError("too_few_rows", n=0)
    for expression in weights:
        with refusing(table):
            values = values_of(expression, dict(zip(table.columns, table.values)))
        if min(values) < 0:
            where = table.where([list(values).index(min(values))])
            raise PurelaError("negative_weight", where=where, value=min(values))
        table = with_weight(
            table.without([i for i, w in enumerate(values) if not w], "no_weight"), ()
        )
    return table


@contextmanager
def refusing(table: Table) -> Iterator[None]:
    """A row that cannot be used is named by its line."""
    try:
        yield
    except Unusable as unusable:
        i, key, facts = unusable.args
        where = table.where([i]) if isinstance(table, SheetTable) else Note("rows", which=[i + 1])
        raise PurelaError(key, where=where, **facts) from None


def _made(measured: SheetTable, formula: Formula, texts: Cells, is_exact: bool) -> Data:
    exact = exact_rows(measured, EXACT_ROWS, 2 * EXACT_TERMS) if is_exact else None
    with refusing(measured):
        columns = formula.counted(
            {**dict(zip(measured.columns, exact.T if exact else measured.values)), **texts}
        )
        for name in (
            name for name, code in formula.codes.items() if exact and isinstance(code, Clock)
        ):
            columns[name] = Vector(columns[name])  # whole days are exact too
        values = [*formula.values(columns), values_of(formula.response, columns)]
        weights = formula.weights and values_of(formula.weights, columns)
    expressions = [*(x.expression for x in formula.predictors), formula.response]
    names = (*(x.name for x in formula.predictors), formula.response.text)
    positions = {column.name: column.position for column in measured.sheet.columns}
    unnamed = not measured.has_header and {*names} == {*positions} and len(positions) == 2
    is_small = len(measured) <= EXACT_ROWS  # then it must know if its numbers are floats
    table = measured.replaced(
        columns=("x", "y") if unnamed else names,
        values=tuple(list(map(float, column)) for column in values) if exact else tuple(values),
        positions=[positions[expression.names[0]] for expression in expressions],
        given=Matrix.of(values).T if is_small else None,
        notes=(*measured.notes, *formula.notes()),
    )
    return Data(table, formula, measured, columns, weights)

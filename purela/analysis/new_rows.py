"""The rows at which a regression is to predict, made into its predictors."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf
from typing import Any, NamedTuple

from purela.analysis.formula import Cells
from purela.analysis.predictors import Data, refusing, with_words
from purela.core.kernels import Floats
from purela.core.matrix import vector_or_matrix
from purela.errors import Note, PurelaError
from purela.tables.adapters import chosen, like, lone_row
from purela.tables.choice import SheetTable, choose
from purela.tables.frames import is_series
from purela.tables.sheet import Choice, Sheet
from purela.tables.table import Table, taken


class NewRows(NamedTuple):
    table: Table  # of the predictors
    cells: Cells  # as they were given
    weights: Floats | None  # if the fit has any, and these rows have what they are made from
    is_one: bool = False  # whether it was a lone row, and not a list of them

    def first(self, count: int) -> NewRows:
        rows = range(min(count, len(self.table)))
        cells = {name: taken(column, rows) for name, column in self.cells.items()}
        return NewRows(self.table.take(rows), cells, self.weights and taken(self.weights, rows))

    def tolist(self) -> list[list[Any]]:
        return list(map(list, zip(*self.cells.values())))

    def notes(self, data: Data) -> list[Note]:
        """How they were read, if they came from a file or lacked a value."""
        table = self.table
        notes = (note for note in table.notes if table.path or note.key in ("dropped", "filled"))
        unweighted = [Note("unit_weight")] * bool(data.weights and not self.weights)
        return [*(Note("of_new_rows", note=note) for note in notes), *unweighted]


def sources_of(data: Data) -> Table:
    """The fitted table's columns of numbers that new rows must have."""
    table = data.measured
    places = [table.columns.index(name) for name in data.formula.sources if name in table.columns]
    parts = {
        name: taken(getattr(table, name), places) for name in ("columns", "values", "positions")
    }
    return table.replaced(**parts)


def new_rows_for(data: Data, new: Any) -> NewRows:
    """Columns are found by name if they have names, and otherwise by their order."""
    formula, is_one = data.formula, True
    if isinstance(new, (int, float)) or getattr(new, "shape", None) == () or _is_word(new, data):
        new = [[new]]
    elif len(formula.sources) == 1 and is_series(new):
        new, is_one = list(zip(new if formula.codes else vector_or_matrix(new))), False
    elif not (one := None if isinstance(new, Sheet) else lone_row(new)):
        is_one = False
    else:
        new = one
    table, cells = _with_words(data, new) if formula.codes else _of_numbers(data, new)
    with refusing(table):
        columns = formula.counted(cells)
        values, weights = tuple(formula.values(columns)), _weights(data, table, columns)
    names = data.table.columns[:-1]
    shown = dict(zip(names, values)) if formula.is_plain else cells
    return NewRows(table.replaced(columns=names, values=values), shown, weights, is_one)


def _is_word(new: Any, data: Data) -> bool:
    """A level or a date, which may be one of Python's."""
    return bool(data.formula.codes) and (isinstance(new, str) or not hasattr(new, "__len__"))


def _of_numbers(data: Data, new: Any) -> tuple[Table, Cells]:
    table = like(sources := sources_of(data), new)
    return table, dict(zip(sources.columns, table.values))


def _with_words(data: Data, new: Any) -> tuple[Table, Cells]:
    sheet = new if isinstance(new, Sheet) else chosen(new, missing="error")[0]
    names, fitted = data.formula.sources, data.measured
    if sheet.has_header and fitted.has_header:
        if absent := [name for name in names if not sheet.finder.named(name)]:
            raise PurelaError("absent_columns", names=absent)
    elif len(sheet.columns) != len(names):
        raise PurelaError("new_width", names=list(names), found=len(sheet.columns))
    is_named = sheet.has_header and fitted.has_header
    columns = dict(zip(names, sheet.find(list(names)) if is_named else sheet.columns))
    choice = Choice(missing="drop" if sheet.path else "error", rows="all")
    rows = range(1, len(sheet.lines) + 1)
    table = SheetTable(
        columns=(), values=(), positions=(), numbers=rows, sheet=sheet, choice=choice
    )
    if numeric := [name for name in names if name not in data.formula.codes]:
        sheet = sheet._replace(form=sheet.form._replace(likely_mark=fitted.mark))
        table = choose(sheet, choice._replace(columns=list(map(columns.get, numeric))))
    table = with_words(table, [columns[name] for name in data.formula.codes])
    if not len(table):
        raise PurelaError("no_complete_rows", path=sheet.path or "-")
    numbers = dict(zip(numeric, table.values))
    return table, {
        name: numbers.get(name) or table.column([column], as_text=True)[1]
        for name, column in columns.items()
    }


def _weights(data: Data, table: Table, columns: Cells) -> Floats | None:
    if not (expression := data.formula.weights):
        return None
    others: Sequence[str] = [name for name in expression.names if name not in columns]
    if others and not (
        isinstance(table, SheetTable) and all(map(table.sheet.finder.named, others))
    ):
        return None
    weights = expression.values(
        {name: columns.get(name) or table.column(name)[1] for name in expression.names}
    )
    return weights if all(0 < w < inf for w in weights) else None

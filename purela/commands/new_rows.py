"""The rows of --project and --predict, read as the fitted table was."""

from __future__ import annotations

import re
from collections.abc import Sequence

from purela.commands.arguments import Arguments
from purela.commands.inputs import form_of, is_file
from purela.errors import PurelaError
from purela.fit.scaling import scaling_of
from purela.support.typed import typed_cells
from purela.tables.adapters import like, matching
from purela.tables.cells import folded, is_number
from purela.tables.choice import choose
from purela.tables.marks import mark_named
from purela.tables.reading import read_sheet
from purela.tables.sheet import Choice, Sheet
from purela.tables.table import Table
from purela.tables.typed import typed_matrix
from purela.tables.typed_table import typed_sheet


def new_rows_of(operand: str, fitted: Table, arguments: Arguments) -> Table:
    """Rows to project or predict, whose doubtful points are settled as in the fitted file."""
    form = form_of(arguments)._replace(skip=0, sheet=None)
    if not is_file(operand) and re.search(r"\d", operand):
        return _typed_rows(operand, fitted, form.decimal, form.transpose)
    if form.header is None and any(map(is_number, fitted.columns)):
        form = form._replace(header=True)
    try:
        sheet = read_sheet(operand, form)
        is_cut = sheet.form.separator == fitted.mark and len(sheet.columns) == 2 > len(
            fitted.columns
        )
        if is_cut and not sheet.has_header and operand != "-":  # one column, with decimal commas
            sheet = read_sheet(operand, form._replace(separator=";"))
        if sheet.form.separator == fitted.separator:
            sheet = sheet._replace(form=sheet.form._replace(likely_mark=fitted.mark))
        labelled = sheet.has_header and fitted.label in [column.name for column in sheet.columns]
        choice = Choice(matching(fitted, sheet), None, fitted.label if labelled else None)
        means = [scaling_of(column, "center").mean for column in fitted.values]
        table = choose(sheet, choice._replace(missing=arguments.missing or "drop"), means)
    except PurelaError as error:
        named = "path" in error.facts
        raise (error if named else PurelaError("in_file", path=operand, error=error)) from None
    if not len(table):
        raise PurelaError("no_complete_rows", path=operand)
    return table.replaced(columns=fitted.columns)


def _typed_rows(text: str, fitted: Table, decimal: str | None, transpose: bool) -> Table:
    """For one variable, a list of values. After a table with decimal commas, "2,5" is one."""
    if decimal is None and fitted.mark == "," and not re.search(r"\.|, ", text):
        decimal = ","
    A = typed_matrix(text, decimal)
    is_across = len(A) == len(fitted.columns) and (transpose or len(A) == 1)
    return like(fitted, A.T if is_across else A)


def sheet_with_words(operand: str, names: Sequence[str], arguments: Arguments) -> Sheet:
    """New rows that have categories or dates. A first row that has these names is a header."""
    form = form_of(arguments)._replace(skip=0, sheet=None, header=False)
    if not is_file(operand):
        cells, _ = typed_cells(operand, form.decimal and mark_named(form.decimal))
        is_headed = bool(cells) and set(map(folded, names)) <= set(map(folded, cells[0]))
        is_across = len(names) == len(cells) == 1  # a list of values of the one column
        text = "\n".join(cells[0]) if is_across else operand
        return typed_sheet(text, form._replace(header=is_headed))
    return read_sheet(operand, form._replace(header=True))

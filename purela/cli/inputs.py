"""From a command's operands to the sheet or the matrices that they stand for."""

from __future__ import annotations

import os
import re
from typing import TYPE_CHECKING

from purela.cli.arguments import Arguments
from purela.core.errors import PurelaError, require_choice
from purela.fit.scaling import scaling_of
from purela.tables.adapters import like, matching
from purela.tables.cells import is_number
from purela.tables.choice import choose
from purela.tables.reading import read_sheet
from purela.tables.sheet import Choice, Form, Sheet
from purela.tables.sources import EXAMPLES, example_file
from purela.tables.table import Table

if TYPE_CHECKING:
    from purela.tables.matrix_file import Operand

_ANSWERS = {"yes": True, "no": False}


def form_of(arguments: Arguments) -> Form:
    if (header := arguments.header) is not None:
        header = {"si": "yes", "sí": "yes"}.get(header, header)
        require_choice("--header", header, _ANSWERS)
    texts = {
        name: getattr(arguments, name) for name in ("encoding", "separator", "decimal", "sheet")
    }
    return Form(**texts, header=_ANSWERS.get(header), skip=arguments.whole("skip", 10**6) or 0)


def choice_of(arguments: Arguments) -> Choice:
    given = {name: vars(arguments).get(name) for name in Choice._fields}
    return Choice(**{name: value for name, value in given.items() if value is not None})


def sheet_of(arguments: Arguments, example: str) -> Sheet:
    """The one FILE or typed table, or else the bundled table that --example names."""
    if len(arguments.operands) + (arguments.example is not None) != 1:
        raise PurelaError("one_file", command=arguments.command)
    for operand in arguments.operands:
        if is_file(operand) or not is_typed_table(operand):
            return read_sheet(operand, form_of(arguments))
        from purela.tables.typed_table import typed_sheet

        return typed_sheet(operand, form_of(arguments))
    require_choice("--example", arguments.example or example, EXAMPLES)
    return read_sheet(example_file(arguments.example or example), Form())


def is_file(operand: str) -> bool:
    return (
        operand == "-" or os.path.exists(operand) or bool(re.search(r"\.[A-Za-z]{2,4}$", operand))
    )


def is_typed_table(operand: str) -> bool:
    """Whether it has a second row with a number."""
    return bool(re.search(r"[;\n\])}].*\d", operand, re.DOTALL))


def matrix_of(
    operand: str, arguments: Arguments, column_of: int | None = None, symmetric: bool = False
) -> Operand:
    """A matrix, typed or in a file."""
    from purela.tables.matrix_file import read_matrix, typed_operand

    form = form_of(arguments)
    read = read_matrix if is_file(operand) else typed_operand
    return read(operand, form, column_of, symmetric=symmetric)


def new_rows_of(operand: str, fitted: Table, arguments: Arguments) -> Table:
    """Rows to project or predict, whose doubtful points are settled as in the fitted file."""
    form = form_of(arguments)._replace(skip=0, sheet=None)
    if not is_file(operand) and re.search(r"\d", operand):
        return _typed_rows(operand, fitted, form.decimal)
    if form.header is None and any(map(is_number, fitted.columns)):
        form = form._replace(header=True)
    try:
        sheet = read_sheet(operand, form)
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


def _typed_rows(text: str, fitted: Table, decimal: str | None) -> Table:
    """For one variable, a list of values. After a table with decimal commas, "2,5" is one."""
    from purela.tables.typed import typed_matrix

    if decimal is None and fitted.mark == "," and not re.search(r"\.|, ", text):
        decimal = ","
    A = typed_matrix(text, decimal)
    return like(fitted, A.T if len(A) == len(fitted.columns) == 1 else A)

"""From a command's operands to the sheet or the matrices that they stand for."""

from __future__ import annotations

import os
import re
from typing import TYPE_CHECKING, Any

from purela.commands.arguments import Arguments
from purela.errors import PurelaError, require_choice
from purela.tables.reading import read_sheet
from purela.tables.sheet import Choice, Form, Sheet
from purela.tables.sources import EXAMPLES, example_file

if TYPE_CHECKING:
    from purela.tables.matrix_file import Operand

_ANSWERS = {"yes": True, "no": False}


def form_of(arguments: Arguments) -> Form:
    if (header := arguments.header) is not None:
        header = {"si": "yes", "sí": "yes"}.get(header, header)
        require_choice("--header", header, _ANSWERS)
    names = ("encoding", "separator", "decimal", "sheet", "na")
    texts: dict[str, Any] = {name: vars(arguments).get(name) for name in names}
    texts["transpose"] = bool(vars(arguments).get("transpose"))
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
    if arguments.transpose:
        raise PurelaError("not_with", name="--transpose", other="--example")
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

"""From a command's operands to the sheet or the matrices that they stand for."""

from __future__ import annotations

import os
import re
from typing import Any

from purela.cli.arguments import Arguments
from purela.core.errors import PurelaError, require_choice
from purela.core.matrix import Matrix
from purela.files.reading import Form, read_sheet
from purela.files.sources import EXAMPLES, example_file, opened
from purela.tables.choice import Choice, choose
from purela.tables.sheet import Sheet

_ANSWERS = {"yes": True, "no": False}


def form_of(arguments: Arguments) -> Form:
    if (header := arguments.header) is not None:
        require_choice(
            "--header", header := {"si": "yes", "sí": "yes"}.get(header, header), _ANSWERS
        )
    skip = arguments.whole("skip", 10**6) or 0
    return Form(
        arguments.encoding, arguments.separator, arguments.decimal, _ANSWERS.get(header), skip
    )


def choice_of(arguments: Arguments) -> Choice:
    return Choice(arguments.columns, arguments.ignore, arguments.label, arguments.missing or "drop")


def sheet_of(arguments: Arguments, example: str) -> Sheet:
    """The one FILE, or else the bundled table that --example names."""
    if len(arguments.operands) + (arguments.example is not None) != 1:
        raise PurelaError("one_file", command=arguments.command)
    if arguments.operands:
        return read_sheet(arguments.operands[0], form_of(arguments))
    require_choice("--example", arguments.example or example, EXAMPLES)
    return read_sheet(example_file(arguments.example or example), Form())


def matrix_of(
    operand: str, arguments: Arguments, column_of: int | None = None
) -> tuple[Matrix, tuple[str, ...] | None]:
    """A matrix, typed or in a file, and its columns' names if the file has a header."""
    from purela.files.typed import typed_matrix

    form, text = form_of(arguments), operand
    if operand == "-" or os.path.exists(operand) or re.search(r"\.[A-Za-z]{2,4}$", operand):
        with opened(operand, form.encoding) as file:
            text = file.read().lstrip("\ufeff")
        typed = _rows_of(text, form)
        if form.separator or not _is_typed(typed):
            return _table_as_matrix(text, form)
        text = typed
    return typed_matrix(text, form.decimal, column_of), None


def _rows_of(text: str, form: Form) -> str:
    """A file's text without the lines to be skipped, its comments and its header."""
    lines = [line for line in text.splitlines()[form.skip :] if line.strip()[:1] not in ("", "#")]
    header = form.header if form.header is not None else not re.search(r"\d", "".join(lines[:1]))
    return "\n".join(lines[header:])


def _is_typed(text: str) -> bool:
    """Whether a file holds a matrix as it would be typed, and not as a table."""
    numbers_only = not re.search(r"[^\W\deE]|\"", text)
    return numbers_only and (len(text.strip().splitlines()) == 1 or "[" in text or "/" in text)


def _table_as_matrix(text: str, form: Form) -> tuple[Matrix, Any]:
    """A matrix cannot spare a row or a column of numbers, so a missing value is refused."""
    from io import StringIO

    if form.header is None and not re.search(r"[^\W\deE]|^\s*[,;]", text):
        form = form._replace(header=False)  # in a matrix, 0 1 2 3 is a row like any other
    sheet = read_sheet(StringIO(text, newline=""), form)
    table = choose(sheet, Choice(missing="error"))
    for j, column in enumerate(sheet.columns):
        names_rows = j == 0 and not any(re.fullmatch(r"[-\d.,]+/[\d.,]+", c) for c in column.text())
        if column.name not in table.columns and not column.is_empty and not names_rows:
            raise PurelaError("not_numeric", column=column.name)
    return Matrix(table), table.columns if sheet.has_header else None

"""Reading a table from a text file or a workbook, as it was saved."""

from __future__ import annotations

import os
from typing import Any

from purela.errors import PurelaError, require_choice
from purela.tables.choice import choose
from purela.tables.guesses import require_known
from purela.tables.sheet import READING_CHOICES, Choice, Form, Sheet, without_footnotes
from purela.tables.sources import EXAMPLES, example_file, opened, path_of
from purela.tables.table import Table
from purela.tables.text import sheet_of_text


def read_csv(
    path: Any,
    *,
    columns: Any = None,
    ignore: Any = None,
    label: Any = None,
    missing: str = "drop",
    rows: Any = None,
    ignore_rows: Any = None,
    sheet: Any = None,
    encoding: str | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    header: bool | None = None,
    skip: int = 0,
    na: Any = None,
    transpose: bool = False,
    **unknown: Any,
) -> Table:
    """The table in a text file or an .xlsx workbook. The options are the command line's.

    >>> from io import StringIO
    >>> read_csv(StringIO("name;x;y\\nAna;1,5;2\\nLuis;3;4,25")).tolist()
    [[1.5, 2.0], [3.0, 4.25]]
    """
    require_known(unknown, (), " ".join([*READING_CHOICES, *Form._fields[:-1]]))
    form = Form(encoding, separator, decimal, header, skip, sheet, na, bool(transpose))
    return choose(
        read_sheet(path, form), Choice(columns, ignore, label, missing, rows, ignore_rows)
    )


def example(name: str = "iris") -> Table:
    """A bundled table: "iris", "wine" or "circle".

    >>> example("iris").shape
    (150, 4)
    """
    require_choice("example", name, EXAMPLES)
    return read_csv(example_file(name))


def read_sheet(source: Any, form: Form) -> Sheet:
    path = path_of(source)
    with opened(source, form.encoding) as content:
        if isinstance(content, bytes):
            from purela.tables.workbook import sheet_of_workbook

            sheet = sheet_of_workbook(content, form, path or "-")
        elif form.sheet is not None:
            raise PurelaError("not_workbook", path=path or "-")
        elif form.transpose:
            from purela.tables.transposing import sheet_of_turned_text

            sheet = sheet_of_turned_text(content, form, path or "-")
        else:
            sheet = sheet_of_text(content, form, path or "-")
    if path not in (None, "-"):  # so that it is still known after a change of folder
        path = os.path.join(os.getcwd(), str(path))
    return without_footnotes(sheet._replace(path=path))

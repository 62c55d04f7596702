"""The words that open a report or a lesson: what was read, and what was left out."""

from __future__ import annotations

import os

from purela.documents.blocks import Paragraph
from purela.figures.console import shortened
from purela.lessons.common.formatter import Formatter
from purela.tables.table import Table


def titled(key: str, table: Table | None, fmt: Formatter) -> str:
    path = table.path if table is not None else None
    return fmt.say(key) + (f": {os.path.basename(path)}" if path and path != "-" else "")


def what_was_read(table: Table, fmt: Formatter, key: str = "common.read") -> Paragraph:
    names = [shortened(name, 40) for name in table.columns]
    opening = fmt.say(key, n=len(table), m=len(names), names=names)
    return Paragraph(
        " ".join([opening, *(note.text(fmt.lang) for note in table.notes)]), is_working=True
    )

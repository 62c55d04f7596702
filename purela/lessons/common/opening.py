"""The words that open a report or a lesson: what was read, and what was left out."""

from __future__ import annotations

import os

from purela.documents.blocks import Paragraph
from purela.figures.console import shortened
from purela.lessons.common.formatter import Formatter
from purela.tables.sources import example_at
from purela.tables.table import Table


def titled(key: str, table: Table | None, fmt: Formatter) -> str:
    path = table.path if table is not None else None
    return fmt.say(key) + (f": {os.path.basename(path)}" if path and path != "-" else "")


def what_was_read(table: Table, fmt: Formatter, key: str = "common.read") -> Paragraph:
    names = [shortened(name, 40) for name in table.columns]
    opening = fmt.say(key, n=len(table), m=len(names), names=names)
    sentences = [opening, *(note.text(fmt.lang) for note in table.notes)]
    if fmt.is_lesson and (name := example_at(table.path)):
        sentences.insert(1, fmt.say(f"common.source_{name}"))
    return Paragraph(" ".join(sentences), is_working=True)

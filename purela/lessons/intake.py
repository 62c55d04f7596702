"""The words that open a report or a lesson: what was read, and what was left out."""

from __future__ import annotations

import os

from purela.lessons.voice import Voice
from purela.show.console import shortened
from purela.show.document import Paragraph
from purela.tables.table import Table


def titled(key: str, table: Table | None, voice: Voice) -> str:
    path = table.sheet.path if table is not None else None
    return voice.say(key) + (f": {os.path.basename(path)}" if path and path != "-" else "")


def what_was_read(table: Table, voice: Voice, key: str = "report.read") -> Paragraph:
    names = [shortened(name, 40) for name in table.columns]
    opening = voice.say(key, n=len(table), m=len(names), names=names)
    return Paragraph(" ".join([opening, *(note.text(voice.lang) for note in table.notes)]))

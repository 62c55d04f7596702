"""The words that open a report or a lesson: what was read, and what was left out."""

from __future__ import annotations

import os

from purela.core.table import Table
from purela.lessons.voice import Voice
from purela.show.console import shortened
from purela.show.document import Paragraph


def titled(key: str, table: Table | None, voice: Voice) -> str:
    path = table.source.sheet.path if table is not None and table.source else None
    return voice.say(key) + (f": {os.path.basename(path)}" if path and path != "-" else "")


def what_was_read(table: Table, voice: Voice, key: str = "report.read") -> Paragraph:
    names = [shortened(name, 40) for name in table.columns]
    sentences = [voice.say(key, n=len(table), m=len(names), names=names, x=names[0], y=names[-1])]
    if table.identifier:
        sentences.append(voice.say("report.named_by", name=table.identifier))
    if table.groups:
        sentences.append(voice.say("report.grouped_by", name=table.label, n=len(set(table.groups))))
    return Paragraph(" ".join(sentences + [note.text(voice.lang) for note in table.notes]))

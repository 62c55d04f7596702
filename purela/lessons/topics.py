"""Each topic is a folder with a report.py and a lesson.py. Only the one in hand is imported."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from purela.core.errors import PurelaError, require_choice
from purela.core.printing import MOST_DIGITS
from purela.documents.document import Document
from purela.lessons.common.formatter import Formatter
from purela.tables.table import inputs_of
from purela.words import LANGUAGES


def written(
    topic: str, kind: str, result: Any, lang: str, digits: int | None, **options: Any
) -> Document:
    """`kind` is "report" or "lesson": the name of both the file and its function."""
    require_choice("lang", lang, LANGUAGES)
    if digits is not None and digits not in range(MOST_DIGITS + 1):
        raise PurelaError("whole_number", name="digits", value=digits, low=0, high=MOST_DIGITS)
    write = getattr(import_module(f"purela.lessons.{topic}.{kind}"), kind)
    title, blocks = write(result, Formatter(lang, digits), **options)
    return Document(title=title, blocks=tuple(blocks), lang=lang, inputs=inputs_of(result))

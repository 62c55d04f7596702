"""Refusals and notes: a key and some facts, put into words only when someone reads them."""

from __future__ import annotations

from collections.abc import Collection
from functools import partial
from typing import Any

from purela.words import say


class PurelaError(ValueError):
    """The base of every refusal. Its facts are attributes, such as `.column` or `.rank`.

    >>> error = PurelaError("zero_column", column=2)
    >>> error.column, str(error)
    (2, 'The columns are dependent: column 2 is all zeros.')
    """

    def __init__(self, key: str, /, **facts: Any) -> None:
        super().__init__(key)
        self.key, self.facts = key, facts
        vars(self).update(facts)

    def text(self, lang: str = "en") -> str:
        return say(f"error.{self.key}", lang, **self.facts)

    def __str__(self) -> str:
        return self.text()


class Note(str):
    """Something to know about a result: an English sentence that remembers its key and facts.

    >>> note = Note("lines", which=[3, 7])
    >>> print(note, "/", note.text("es"))
    lines 3 and 7 / las líneas 3 y 7
    """

    key: str
    facts: dict[str, Any]

    def __new__(cls, key: str, /, **facts: Any) -> Note:
        note = super().__new__(cls, say(f"note.{key}", **facts))
        note.key, note.facts = key, facts
        return note

    def text(self, lang: str = "en") -> str:
        return say(f"note.{self.key}", lang, **self.facts)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Note, self.key, **self.facts), ()


def require_choice(name: str, value: object, choices: Collection[str]) -> None:
    """Refuse an option's value unless it is one of its choices."""
    if not isinstance(value, str) or value not in choices:
        raise PurelaError("choice", name=name, value=str(value), choices=", ".join(choices))

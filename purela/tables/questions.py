"""A question: the refusal that the reader gives when a table can be read in two ways."""

from __future__ import annotations

from typing import Any, NamedTuple

from purela.errors import Note, PurelaError
from purela.words import filled


class Answer(NamedTuple):
    meaning: Note
    option: str  # as the command line spells it, without its dashes
    value: str = ""

    def text(self, lang: str = "en") -> str:
        value = self.value if self.value in ("", "yes", "no") else "{value:quoted}"
        option = filled(f"--{self.option} {value}".strip(), lang, value=self.value)
        return f"{self.meaning.text(lang)}: {option}"


class Question(PurelaError):
    """It says what was seen, and its `.choices` have the option for each answer.

    >>> from purela import pca
    >>> try:
    ...     pca({"hours": [1, 2, 3, 4], "sleep": [7, 6, 8, 5], "score": [52, 55, 63, 64]})
    ... except Question as question:
    ...     print(question)
    Column 'hours' counts the rows, from 1 to 4. Is it a variable?
      Yes, it was measured or set: columns="all"
      No, it only names the rows: label="hours"
    """

    choices: list[Answer]

    def text(self, lang: str = "en") -> str:
        return "\n  ".join([super().text(lang), *(each.text(lang) for each in self.choices)])


def question(key: str, yes: tuple[str, str], no: tuple[str, str], /, **facts: Any) -> Question:
    """Each answer is an option and its value."""
    answers = zip((Note(f"{key}_yes", **facts), Note(f"{key}_no", **facts)), (yes, no))
    return Question(key, choices=[Answer(meaning, *option) for meaning, option in answers], **facts)

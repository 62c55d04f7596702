"""What every chart starts and ends with."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from math import cos, sin, tau
from typing import Any

from purela.core.errors import PurelaError, require_choice
from purela.core.result import Result
from purela.figures.figure import Figure
from purela.figures.marks import Panel
from purela.tables.table import inputs_of
from purela.words import LANGUAGES, filled


class Chart:
    """Builds a figure, and gathers the sentences of its caption."""

    def __init__(self, name: str, result: object, needs: type[Result], lang: str) -> None:
        require_choice("lang", lang, LANGUAGES)
        if not isinstance(result, needs):
            if isinstance(result, Result) and issubclass(needs, type(result)):
                raise PurelaError("needs_rows")  # it has a covariance matrix alone
            raise PurelaError("wrong_result", expected=needs.maker, found=type(result).__name__)
        self.name, self.lang, self.inputs = name, lang, inputs_of(result)
        self.sentences: list[str] = []

    def say(self, key: str, **values: object) -> str:
        return filled(import_module(f"purela.plot.{self.lang}").WORDS[key], self.lang, **values)

    def note(self, key: str, **values: object) -> None:
        self.sentences.append(self.say(key, **values))

    def figure(self, panels: Sequence[Panel], **fields: Any) -> Figure:
        fields.setdefault("title", self.say(self.name))
        return Figure(
            name=self.name.replace("_", "-"),
            panels=panels,
            caption=" ".join(self.sentences),
            lang=self.lang,
            inputs=self.inputs,
            **fields,
        )


def arc(start: float = 0.0, end: float = tau, pieces: int = 120) -> list[tuple[float, float]]:
    """Points along the unit circle."""
    angles = (start + (end - start) * k / pieces for k in range(pieces + 1))
    return [(cos(angle), sin(angle)) for angle in angles]

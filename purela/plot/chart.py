"""What every chart starts and ends with."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from math import cos, sin, tau
from typing import Any

from purela.errors import PurelaError, require_choice
from purela.figures.figure import Figure
from purela.figures.marks import Arrow, Key, Mark, Panel, Points
from purela.support.printing import brief
from purela.support.result import Result
from purela.tables.guesses import require_known
from purela.tables.table import inputs_of
from purela.words import LANGUAGES, filled

_LABELS = 'True, False, "rows", "variables"'


class Chart:
    """Builds a figure, and gathers its legend and the sentences of its caption."""

    def __init__(
        self, name: str, result: object, needs: type[Result], look: dict[str, Any]
    ) -> None:
        require_known(look, ("lang", "title", "size", "labels"))
        require_choice("lang", lang := look.get("lang", "en"), LANGUAGES)
        if not isinstance(result, needs):
            if isinstance(result, Result) and issubclass(needs, type(result)):
                raise PurelaError("needs_rows")  # it has a covariance matrix alone
            raise PurelaError("wrong_result", expected=needs.maker, found=type(result).__name__)
        self.name, self.lang, self.inputs = name, lang, inputs_of(result)
        self.look, self.sentences, self.legend = look, list[str](), list[Key]()

    def say(self, key: str, **values: object) -> str:
        return filled(import_module(f"purela.plot.{self.lang}").WORDS[key], self.lang, **values)

    def note(self, key: str, **values: object) -> None:
        self.sentences.append(self.say(key, **values))

    def figure(self, panels: Sequence[Panel], title: str = "", **fields: Any) -> Figure:
        labels, asked = self.look.get("labels", True), self.look.get("title")
        if labels not in (True, False, "rows", "variables"):
            raise PurelaError("choice", name="labels", value=labels, choices=_LABELS)
        return Figure(
            name=self.name.replace("_", "-"),
            title=(title or self.say(self.name)) if asked is None else str(asked),
            panels=[p._replace(marks=[_labelled(m, labels) for m in p.marks]) for p in panels],
            size=_checked(self.look.get("size")),
            legend=self.legend,
            caption=" ".join(self.sentences),
            lang=self.lang,
            inputs=self.inputs,
            **fields,
        )


def _labelled(mark: Mark, labels: bool | str) -> Mark:
    if isinstance(mark, Points) and labels not in (True, "rows"):
        return mark._replace(names=())
    if isinstance(mark, Arrow) and labels not in (True, "variables"):
        return mark._replace(name="")
    return mark


def _checked(size: Any) -> tuple[int, int] | None:
    if size is None:
        return None
    is_pair = isinstance(size, (tuple, list)) and len(size) == 2
    if not (is_pair and all(isinstance(x, (int, float)) and 200 <= x <= 4000 for x in size)):
        raise PurelaError("size", value=brief(size))
    return round(size[0]), round(size[1])


def arc(start: float = 0.0, end: float = tau, pieces: int = 120) -> list[tuple[float, float]]:
    """Points along the unit circle."""
    angles = (start + (end - start) * k / pieces for k in range(pieces + 1))
    return [(cos(angle), sin(angle)) for angle in angles]

"""What every chart starts and ends with."""

from __future__ import annotations

from collections.abc import Sequence
from math import cos, sin, tau
from typing import Any

from purela.core.errors import PurelaError, require_choice
from purela.show.figure import Figure, Panel
from purela.tables.table import inputs_of
from purela.words import LANGUAGES, say


class Chart:
    """A figure in the making, which gathers the sentences of its caption."""

    def __init__(self, name: str, result: object, needs: str, lang: str) -> None:
        """`needs` names the class of result that the chart is of."""
        require_choice("lang", lang, LANGUAGES)
        kinds = {kind.__name__ for kind in type(result).__mro__}
        if needs == "PCA" and needs not in kinds and "Components" in kinds:
            raise PurelaError("needs_rows")
        if needs not in kinds and "Circles" in kinds:
            raise PurelaError("several_circles", names=list(vars(result)["groups"]))
        if needs not in kinds:
            maker = {"CircleFit": "fit_circle", "Eigen": "jacobi"}.get(needs, "pca")
            raise PurelaError("wrong_result", expected=maker, found=type(result).__name__)
        self.name, self.lang, self.inputs = name, lang, inputs_of(result)
        self.sentences: list[str] = []

    def say(self, key: str, **values: object) -> str:
        return say(f"figure.{key}", self.lang, **values)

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

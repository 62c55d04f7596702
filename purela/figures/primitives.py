"""The four things that a painter draws, and what the layout must know of the painter.

Coordinates are the painter's own, with y downwards, and one unit is the same length both ways.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, Union

from purela.figures.marks import INK

Point = tuple[float, float]


class Stroke(NamedTuple):
    points: Sequence[Point]
    style: str  # a Line's, or "axis", "tick", "grid", "zero" or "leader"
    group: int = INK
    tip: str = ""
    is_arrow: bool = False


class Markers(NamedTuple):
    points: Sequence[Point]
    group: int
    tips: Sequence[str] = ()
    size: float = 1.0


class Text(NamedTuple):
    x: float
    y: float  # of the middle of the line
    text: str
    anchor: float = 0.0  # x is at the start of the text (0), its middle (0.5) or its end (1)
    style: str = "plain"  # or "title", "faint", "light", or a mark's "label" or "name"
    upright: bool = False  # turned to read upwards
    group: int = INK


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    group: int = 0
    shade: float | None = None  # from −1 to 1, in place of a group's colour
    tip: str = ""


Primitive = Union[Stroke, Markers, Text, Box]


class Medium(NamedTuple):
    width: float
    char: float  # the width of a digit
    line: float  # the height of a line of text
    measure: Callable[[str], float]
    spell: Callable[[str], str]
    is_grid: bool  # of character cells, on which text cannot be turned

    def snapped(self, x: float, y: float) -> Point:
        if not self.is_grid:
            return x, y
        return round(x / self.char) * self.char, round(y / self.line) * self.line

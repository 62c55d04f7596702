"""A figure is data: marks in the data's own coordinates, with nothing about where they are drawn.

One layout pass (layout.py) turns it into a few primitives, which svg.py or terminal.py paints.
A mark's `group` picks both a colour and a shape.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, Union

from purela.core.kernels import Floats
from purela.core.result import Result

GROUPS = 8  # as many colours and shapes as can be told apart
GREY = GROUPS - 1
INK = -1  # the group of whatever is drawn in the colour of the text


class Points(NamedTuple):
    xs: Floats
    ys: Floats
    group: int = 0
    tips: Sequence[str] = ()
    names: Sequence[str] = ()  # written beside the points, where there is room


class Line(NamedTuple):
    xs: Floats
    ys: Floats
    group: int = INK
    style: str = "solid"  # or "dashed"


class Rule(NamedTuple):
    """A dashed line across the whole panel."""

    y: float


class Arrow(NamedTuple):
    x: float
    y: float
    name: str
    tip: str = ""
    start: tuple[float, float] = (0.0, 0.0)


class Bars(NamedTuple):
    xs: Floats
    bottoms: Floats
    tops: Floats
    width: float
    group: int = 0
    tips: Sequence[str] = ()


class Cells(NamedTuple):
    """A heat map. Cell (i, j) is centred at x = j, y = −i, and shades run from −1 to 1."""

    shades: Sequence[Floats]
    texts: Sequence[Sequence[str]]
    tips: Sequence[Sequence[str]]


Mark = Union[Points, Line, Rule, Arrow, Bars, Cells]
Ticks = Sequence[tuple[float, str]]


class Axis(NamedTuple):
    title: str = ""
    limits: tuple[float, float] | None = None  # by default, those of the marks
    ticks: Ticks | None = None  # by default, round numbers
    whole: bool = False  # whether the ticks must be whole numbers
    named: bool = False  # whether the ticks are names, which a terminal may have to number


class Panel(NamedTuple):
    x: Axis
    y: Axis
    marks: Sequence[Mark]
    equal: bool = False  # one scale on both axes, for round circles and true angles
    title: str = ""


class Key(NamedTuple):
    """An entry of the legend."""

    text: str
    kind: str = "point"  # or "solid", "dashed", "bar" or "shade"
    group: int = 0
    shade: float = 0.0


class Drawing(Result):
    name: str  # for its file
    title: str
    panels: Sequence[Panel]
    across: int = 1  # panels in a row. Those in a column share an x axis, and in a row a y axis.
    height: int = 20  # of a panel, in lines of a terminal
    legend: Sequence[Key] = ()
    caption: str = ""
    lang: str = "en"

"""A figure is data: marks in the data's own coordinates, with nothing about where they are drawn.

One layout pass (layout.py) turns it into a few primitives, which svg.py or terminal.py paints.
A mark's `group` picks both a colour and a shape.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, Union

from purela.core.kernels import Floats
from purela.support.result import Result

GROUPS = 8  # as many colours and shapes as can be told apart
GREY = GROUPS - 1
RAMP = range(GROUPS, GROUPS + 7)  # the groups of a number's classes, from low to high
INK = -1  # the group of whatever is drawn in the colour of the text
ASIDE, NEW, CENTRE = -2, -3, -4  # of supplementary rows, of new rows, and of a category's centre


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
    style: str = "solid"  # or "dashed", "curve", or a filled "region" or "band"


class Rule(NamedTuple):
    """A dashed line across the whole panel, at this y or at this x."""

    y: float | None = None
    x: float | None = None


class Arrow(NamedTuple):
    x: float
    y: float
    name: str
    tip: str = ""
    start: tuple[float, float] = (0.0, 0.0)
    group: int = INK
    dashed: bool = False


class Bars(NamedTuple):
    xs: Floats
    bottoms: Floats
    tops: Floats
    width: float
    group: int = 0
    tips: Sequence[str] = ()
    forms: Sequence[str] = ()  # the first that fits writes each height above its bar,
    clear: Floats = ()  # and above any other marks at these heights
    lying: bool = False  # whether x and y change places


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
    listed: bool = False  # whether the ticks are names that take a line each


class Panel(NamedTuple):
    x: Axis
    y: Axis
    marks: Sequence[Mark]
    equal: bool = False  # one scale on both axes, for round circles and true angles
    title: str = ""


class Key(NamedTuple):
    """An entry of the legend."""

    text: str
    kind: str = "point"  # or a Line's style, "bar", "shade", or only "words"
    group: int = 0
    shade: float = 0.0


class Drawing(Result):
    name: str  # for its file
    title: str
    panels: Sequence[Panel]
    across: int = 1  # panels in a row. Those in a column share an x axis, and in a row a y axis.
    shares: Floats = ()  # of the width, for panels side by side that have axes of their own
    size: tuple[int, int] | None = None  # in pixels
    height: int = 20  # of a panel, in lines of a terminal
    legend: Sequence[Key] = ()
    caption: str = ""
    lang: str = "en"

"""A figure is data: marks in the data's own coordinates, with nothing about where they are drawn.

One layout pass (layout.py) turns it into a few primitives, which svg.py or terminal.py paints.
A mark's `group` picks both a colour and a shape.
"""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import Any, NamedTuple, Union

from purela.core.errors import PurelaError
from purela.core.kernels import Floats
from purela.core.result import Result
from purela.show.console import Console, console_of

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


class Figure(Result):
    name: str  # for its file
    title: str
    panels: Sequence[Panel]
    across: int = 1  # panels in a row. Those in a column share an x axis, and in a row a y axis.
    height: int = 20  # of a panel, in lines of a terminal
    legend: Sequence[Key] = ()
    caption: str = ""
    lang: str = "en"
    inputs: tuple[str, ...] = ()  # files that saving must not replace

    def svg(self) -> str:
        from purela.show.svg import painted

        return painted(self)

    def text(self, console: Console | None = None) -> str:
        from purela.show.terminal import painted

        return painted(self, console or console_of()._replace(colour=False))

    def save(self, path: Any) -> None:
        """Write it to a file whose name ends in .svg or .txt."""
        from purela.saving import Output, write_all

        extension = os.path.splitext(path := os.fspath(path))[1].lower()
        if extension not in (".svg", ".txt"):
            raise PurelaError("extension", path=path, choices=".svg, .txt")
        content = self.svg() if extension == ".svg" else self.text(Console())
        write_all([Output(path, [content, "\n"])], self.inputs)

    def __str__(self) -> str:
        return self.text()

    __repr__ = __str__

    def _repr_svg_(self) -> str:
        return self.svg()

    def _repr_html_(self) -> str:
        return self.svg()

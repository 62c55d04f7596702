"""A figure with fixed axes, and handles that can be moved on it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from page.markup import Markup, labelled, tag
from page.request import Request
from purela.figures.figure import Figure
from purela.figures.layout import page_of
from purela.figures.marks import Axis, Key, Line, Mark, Panel
from purela.figures.svg import MEDIUM, painted

Point = Sequence[float]
State = dict[str, Any]
Shown = tuple[dict[str, Markup], dict[str, str]]  # HTML by region, and values by field
_KEYS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}


def width_of(request: Request) -> int:
    return round(max(300, min(request.width, 680)))


def drawn(figure: Figure, request: Request) -> Markup:
    return Markup(painted(figure, width_of(request)))


def limits_about(points: Sequence[Point], margin: float) -> list[list[float]]:
    """With so much of the larger extent added all round."""
    ends = [(min(values), max(values)) for values in zip(*points)]
    extra = margin * max(high - low for low, high in ends)
    return [[low - extra, high + extra] for low, high in ends]


class Board:
    def __init__(self, state: State, title: str, legend: Sequence[Key], request: Request) -> None:
        x, y = (
            Axis(name, (low, high)) for name, (low, high) in zip(state["names"], state["limits"])
        )
        panels = [Panel(x, y, [], equal=True)]
        self.figure = Figure(name="", title=title, panels=panels, legend=legend, height=18)
        self.request, self.width = request, width_of(request)
        page = page_of(self.figure, MEDIUM._replace(width=self.width))
        self.scales, self.height = page.scales[0], page.y

    def moved(self, point: Point) -> list[float]:
        """Where the pointer or a key has put it, within the frame."""
        x, y = self.scales
        if at := self.request.at:
            pixels = at[0] * self.width, at[1] * self.height
        else:
            right, up = _KEYS.get(self.request.key, (0, 0))
            pixels = x(point[0]) + 3 * right, y(point[1]) - 3 * up
        shares = ((p - s.start) / (s.end - s.start) for p, s in zip(pixels, self.scales))
        return [
            s.low + max(0.01, min(t, 0.99)) * (s.high - s.low) for t, s in zip(shares, self.scales)
        ]

    def clipped(self, points: Iterable[Point], group: int, style: str = "solid") -> Iterator[Line]:
        """The stretches of a curve that lie within the frame."""
        x, y = self.scales
        for inside, run in groupby(
            points, lambda p: x.low <= p[0] <= x.high and y.low <= p[1] <= y.high
        ):
            if inside:
                yield Line(*zip(*run), group, style)

    def showing(self, marks: Sequence[Mark], handles: Iterable[tuple[str, str, Point]]) -> Markup:
        """Each handle has an action, a name and a place."""
        x, y = self.scales
        figure = self.figure.replaced(panels=[self.figure.panels[0]._replace(marks=marks)])
        buttons = (
            tag(
                "button",
                type="button",
                class_="handle",
                data_handle=action,
                aria_label=name,
                style=f"left:{100 * x(a) / self.width:.2f}%;top:{100 * y(b) / self.height:.2f}%",
            )
            for action, name, (a, b) in handles
        )
        return tag("div", drawn(figure, self.request), *buttons, class_="board")


def slider(title: str, name: str, most: float, step: float = 1) -> Markup:
    return labelled(
        title, tag("input", type="range", name=f"knob.{name}", min=0, max=most, step=step)
    )


def knob(request: Request, name: str, default: float) -> float:
    """Its value if it was just moved."""
    return float(request.field(f"knob.{name}")) if request.action == f"knob.{name}" else default

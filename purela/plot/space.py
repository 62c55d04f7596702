"""Vectors of the plane or of space, as marks. Space is seen from afar, at a fixed angle."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import cos, radians, sin

from purela.core.kernels import Floats, dot, norm
from purela.core.vector import Vector
from purela.figures.marks import GREY, INK, Arrow, Axis, Line, Mark, Panel, Points


class Scene:
    def __init__(self, turn: float = 25, tilt: float = 22) -> None:
        """The eye is turned about the third axis, and raised, by so many degrees."""
        a, b = radians(turn), radians(tilt)
        self.right, self.up = (cos(a), sin(a), 0.0), (-sin(a) * sin(b), cos(a) * sin(b), cos(b))
        self.eye = sin(a) * cos(b), -cos(a) * cos(b), sin(b)
        self.marks: list[Mark] = []

    @staticmethod
    def facing(normals: Sequence[Floats]) -> Scene:
        """The view in which no plane with one of these unit normals is seen edge on."""
        views = (Scene(turn, tilt) for turn in range(25, 385, 20) for tilt in (22, 35, 50))
        spatial = [normal for normal in normals if len(normal) == 3]
        return max(views, key=lambda s: min((abs(dot(s.eye, n)) for n in spatial), default=0))

    def seen(self, p: Floats) -> tuple[float, float]:
        p = list(map(float, p))  # whatever their arithmetic
        return (p[0], p[1]) if len(p) == 2 else (dot(self.right, p), dot(self.up, p))

    def arrow(self, tip: Floats, name: str, group: int = INK) -> None:
        if any(tip):
            self.marks.append(Arrow(*self.seen(tip), name, name, group=group))

    def line(self, points: Iterable[Floats], group: int = INK, style: str = "solid") -> None:
        xs, ys = zip(*map(self.seen, points))
        self.marks.append(Line(xs, ys, group, style))

    def point(self, p: Floats, name: str) -> None:
        x, y = self.seen(p)
        self.marks.append(Points([x], [y], INK, [name], [name]))

    def patch(self, middle: Vector, u: Vector, v: Vector, group: int) -> None:
        """A piece of a plane: the middle, plus or minus u and v."""
        signs = (1, 1), (1, -1), (-1, -1), (-1, 1), (1, 1)
        self.line([middle + a * u + b * v for a, b in signs], group, "region")

    def square(self, corner: Floats, towards: Sequence[Floats], size: float) -> None:
        """The mark of a right angle."""
        if all(norm(way) > size for way in towards):
            u, v = (Vector.of(way) * (size / norm(way)) for way in towards)
            self.line([corner + u, corner + u + v, corner + v], GREY)

    def panel(self, numbered: bool, title: str = "") -> Panel:
        """Only true coordinates in the plane are `numbered`."""
        x, y = (Axis("x₁"), Axis("x₂")) if numbered else (Axis(ticks=[]), Axis(ticks=[]))
        return Panel(x, y, self.marks, equal=True, title=title)

"""Points, boxes and segments on the page: what is near what, and what crosses what.

>>> distance((0, 0), (3, 4, 9, 9)), cuts(((0, 0), (9, 9)), (4, 0, 5, 3))
(5.0, False)
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from math import ceil, dist, hypot

from purela.figures.primitives import Point

Edges = tuple[float, float, float, float]  # left, top, right and bottom


class Field:
    """Points sorted into square cells, so that those near a place are found quickly."""

    def __init__(self, points: Iterable[Point], size: float) -> None:
        self.size, self.cells = size, dict[tuple[int, int], set[Point]]()
        for x, y in points:
            self.cells.setdefault((int(x // size), int(y // size)), set()).add((x, y))

    def near(self, box: Edges, reach: float) -> Iterator[Point]:
        left, top, right, bottom = box[0] - reach, box[1] - reach, box[2] + reach, box[3] + reach
        return (
            (x, y)
            for i in range(int(left // self.size), int(right // self.size) + 1)
            for j in range(int(top // self.size), int(bottom // self.size) + 1)
            for x, y in self.cells.get((i, j), ())
            if left <= x <= right and top <= y <= bottom
        )


def nearest(point: Point, box: Edges) -> Point:
    return max(box[0], min(point[0], box[2])), max(box[1], min(point[1], box[3]))


def distance(point: Point, box: Edges) -> float:
    x, y = point
    return hypot(max(box[0] - x, 0, x - box[2]), max(box[1] - y, 0, y - box[3]))


def off_line(point: Point, segment: tuple[Point, Point]) -> float:
    """The distance to the point's projection on the segment."""
    (a, b), (c, d) = segment
    share = ((point[0] - a) * (c - a) + (point[1] - b) * (d - b)) / (dist(*segment) ** 2 or 1.0)
    share = max(0.0, min(share, 1.0))
    return dist(point, (a + share * (c - a), b + share * (d - b)))


def _side(segment: tuple[Point, Point], x: float, y: float) -> float:
    (a, b), (c, d) = segment
    return (c - a) * (y - b) - (d - b) * (x - a)


def cross(one: tuple[Point, Point], other: tuple[Point, Point]) -> bool:
    """Whether each has the ends of the other on opposite sides."""
    return all(_side(s, *t[0]) * _side(s, *t[1]) < 0 for s, t in ((one, other), (other, one)))


def cuts(segment: tuple[Point, Point], box: Edges) -> bool:
    ((a, b), (c, d)), (left, top, right, bottom) = segment, box
    if (a <= left and c <= left) or (a >= right and c >= right):
        return False
    if (b <= top and d <= top) or (b >= bottom and d >= bottom):
        return False
    sides = [_side(segment, x, y) for x in (left, right) for y in (top, bottom)]
    return min(sides) < 0 < max(sides)


def along(a: Point, b: Point, spacing: float) -> Iterator[Point]:
    """Points from a to b, no farther apart than `spacing`."""
    count = ceil(dist(a, b) / spacing) or 1
    for k in range(count + 1):
        yield a[0] + (b[0] - a[0]) * k / count, a[1] + (b[1] - a[1]) * k / count


def arrow_head(tail: Point, tip: Point) -> list[Point]:
    """Its three corners, or none if the arrow is too short to have a direction."""
    if (length := dist(tail, tip)) <= 4:
        return []
    (x, y), u, v = tip, (tip[0] - tail[0]) / length, (tip[1] - tail[1]) / length
    return [(x + u * a - v * b, y + v * a + u * b) for a, b in ((1.5, 0), (-8, 3.4), (-8, -3.4))]

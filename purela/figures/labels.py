"""Placing names beside their points, so that none overlaps another or leaves the frame."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from math import atan2, ceil, cos, dist, pi, sin
from typing import NamedTuple

from purela.figures.console import shortened
from purela.figures.primitives import Box, Markers, Medium, Point, Primitive, Stroke, Text


class Label(NamedTuple):
    at: Point
    text: str
    tail: Point | None = None  # of its arrow. Such a label would lie beyond the arrow's tip.


def placed(
    labels: list[Label], frame: Box, drawn: Iterable[Primitive], medium: Medium
) -> tuple[list[Primitive], int]:
    """The labels, each in the free place that hides least, and how many found no place."""
    busy = Counter(_cell(point, medium) for point in _inked(drawn, medium))
    taken: list[Box] = []
    shapes: list[Primitive] = []
    for label in sorted(labels, key=lambda label: label.tail is None):
        room = min(24 * medium.char, frame.right - frame.left)
        text = shortened(medium.spell(label.text), room, medium.measure)
        if box := _best_place(label, medium.measure(text), frame, taken, busy, medium):
            taken.append(box)
            shapes += _written(label, text, box, medium)
    return shapes, len(labels) - len(taken)


def _best_place(
    label: Label, width: float, frame: Box, taken: list[Box], busy: Counter[Point], medium: Medium
) -> Box | None:
    best, least = None, float("inf")
    for cost, box in _places(label, width, medium):
        if cost >= least:
            break
        if _inside(box, frame, medium) and not any(_touch(box, other, medium) for other in taken):
            cost += 2 * _hidden(box, busy, medium)
            if cost < least:
                best, least = box, cost
    # A row's name is not worth hiding other rows for, but an arrow must have its name.
    return best if label.tail or least < 6 else None


def _places(label: Label, width: float, medium: Medium) -> Iterator[tuple[float, Box]]:
    """Places in widening rings about the point, each with a cost for being far or awkward."""
    x, y = label.at
    outward = atan2(y - label.tail[1], x - label.tail[0]) if label.tail else 0.0
    height = medium.line * (1.0 if medium.is_grid else 0.8)
    for ring in range(8 if label.tail else 2):
        gap = medium.char * (2.0 if medium.is_grid else 0.8) + ring * height
        for turn in (0, 1, -1, 2, -2, 3, -3, 4):
            angle = outward + turn * pi / 4
            across, down = (max(-1.0, min(1.0, 1.6 * f(angle))) for f in (cos, sin))
            left, middle = medium.snapped(
                x + across * (gap + width / 2) - width / 2,
                y + down * (ring * height + height * (1.0 if medium.is_grid else 0.85)),
            )
            cost = 3 * ring + abs(turn) * (0.6 if label.tail else 0.1)  # it never falls
            yield cost, Box(left, middle - height / 2, left + width, middle + height / 2)


def _inside(box: Box, frame: Box, medium: Medium) -> bool:
    slack = medium.char if medium.is_grid else -2  # a cell's coordinates are those of its middle
    return (
        frame.left - min(slack, 0) <= box.left
        and box.right <= frame.right + slack
        and frame.top - slack <= box.top
        and box.bottom <= frame.bottom + slack
    )


def _touch(a: Box, b: Box, medium: Medium) -> bool:
    apart = a.left >= b.right + medium.char or b.left >= a.right + medium.char
    return not apart and a.top < b.bottom and b.top < a.bottom


def _cell(point: Point, medium: Medium) -> Point:
    return round(point[0] / medium.char), round(point[1] / _cell_height(medium))


def _cell_height(medium: Medium) -> float:
    return medium.line if medium.is_grid else medium.line / 2


def _hidden(box: Box, busy: Counter[Point], medium: Medium) -> int:
    left, top = _cell((box.left, box.top + 0.1), medium)
    right, bottom = _cell((box.right - medium.char * medium.is_grid, box.bottom - 0.1), medium)
    columns, rows = range(int(left), int(right) + 1), range(int(top), int(bottom) + 1)
    return sum((x, y) in busy for x in columns for y in rows)


def _inked(drawn: Iterable[Primitive], medium: Medium) -> Iterator[Point]:
    for shape in drawn:
        if isinstance(shape, Markers):
            yield from shape.points
        elif isinstance(shape, Stroke) and shape.style == "arrow":
            yield from along(shape.points[0], shape.points[1], medium.char)


def along(a: Point, b: Point, spacing: float) -> Iterator[Point]:
    """Points from a to b, no farther apart than `spacing`."""
    count = ceil(dist(a, b) / spacing) or 1
    for k in range(count + 1):
        yield a[0] + (b[0] - a[0]) * k / count, a[1] + (b[1] - a[1]) * k / count


def _written(label: Label, text: str, box: Box, medium: Medium) -> Iterator[Primitive]:
    x, y = label.at
    nearest = max(box.left, min(x, box.right)), max(box.top, min(y, box.bottom))
    if dist(nearest, label.at) > medium.line * (1.5 if medium.is_grid else 0.8):
        yield Stroke([label.at, nearest], "leader")
    middle = (box.top + box.bottom) / 2
    # Anchored at the end nearest its point, so that it stays near in a font of another width.
    anchor = 0.0 if medium.is_grid or x <= box.left else 1.0 if x >= box.right else 0.5
    style = "name" if label.tail else "faint"
    yield Text(box.left + anchor * (box.right - box.left), middle, text, anchor, style)

"""Placing names beside their marks.

A label covers no mark and no other label. It is plainly nearer to its own mark than to any other,
or else a leader joins the two. Each takes the cheapest such place, and the most crowded go first.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import islice
from math import atan2, cos, dist, inf, sin, tau
from typing import NamedTuple

from purela.figures.console import shortened
from purela.figures.geometry import Edges, Field, cross, cuts, distance, nearest, off_line
from purela.figures.marks import INK
from purela.figures.primitives import Box, Markers, Medium, Point, Primitive, Stroke, Text

Segment = tuple[Point, Point]
ROUNDS = 5  # of trying again, with the labels that were left out going first


class Label(NamedTuple):
    at: Point
    text: str
    group: int = INK
    tail: Point | None = None  # of its arrow. Such a label would lie beyond the arrow's tip.

    @property
    def is_vital(self) -> bool:
        """An arrow or a centre means nothing without its name."""
        return self.tail is not None or self.group < 0


class Place(NamedTuple):
    box: Edges
    leader: Segment | None
    is_clear: bool  # whether no leader passes under a name for it


def placed(
    labels: list[Label], frame: Box, drawn: Sequence[Primitive], medium: Medium
) -> tuple[list[Primitive], int, int]:
    """The labels with their leaders, how many found no place, and how many no clear one."""
    room = min(24 * medium.char, frame.right - frame.left)
    labels = [
        x._replace(text=shortened(medium.spell(x.text), room, medium.measure)) for x in labels
    ]
    crowds = [sum(1 / (1 + dist(a.at, b.at) / medium.line) ** 2 for b in labels) for a in labels]
    order = sorted(range(len(labels)), key=lambda k: (not labels[k].is_vital, -crowds[k]))
    best, fewest = dict[int, Place](), (len(labels), len(labels))
    for _ in range(1 if medium.is_grid else ROUNDS):
        page = _Page(frame, drawn, medium)
        places = {k: place for k in order if (place := page.take(labels[k]))}
        clear = {k for k, place in places.items() if place.is_clear}
        if (failures := (len(labels) - len(places), len(labels) - len(clear))) <= fewest:
            best, fewest = places, failures
        if not 0 < failures[1] <= 12:
            break
        order.sort(key=lambda k: (not labels[k].is_vital, k in clear))
    shapes: list[Primitive] = [
        Stroke(place.leader, "leader", labels[k].group) for k, place in best.items() if place.leader
    ]
    shapes += [_written(labels[k], best[k].box, medium) for k in sorted(best)]
    return shapes, *fewest


class _Page:
    """What is on the panel so far."""

    def __init__(self, frame: Box, drawn: Sequence[Primitive], medium: Medium) -> None:
        self.frame, self.medium = frame, medium
        self.shafts: list[Segment] = [
            (s.points[0], s.points[1]) for s in drawn if isinstance(s, Stroke) and s.is_arrow
        ]
        points = [p for shape in drawn if isinstance(shape, Markers) for p in shape.points]
        points += [tip for _, tip in self.shafts]
        self.marks = Field((medium.snapped(*point) for point in points), 3 * medium.line)
        self.boxes: list[Edges] = []
        self.leaders: list[Segment] = []
        # How far a mark reaches from its middle, and how much nearer "plainly nearer" is.
        self.radius, self.margin = (0.9, 0.9) if medium.is_grid else (5.0, 4.5)

    def take(self, label: Label) -> Place | None:
        best, least = None, inf if label.is_vital else _COVERING
        at = self.medium.snapped(*label.at)
        for cost, box in _places(label, self.medium):
            if cost >= least:
                break
            if self._is_free(box):
                more, leader = self._price(label, at, box, least - cost)
                if cost + more < least:
                    best, least = Place(box, leader, more < _UNDER), cost + more
        if best:
            self.boxes.append(best.box)
            self.leaders += [best.leader] if best.leader else []
        return best

    def _is_free(self, box: Edges) -> bool:
        (left, top, right, bottom), frame = box, self.frame
        gap, slack = self.medium.char, 1 if self.medium.is_grid else -1
        if left < frame.left - slack / 2 or right > frame.right + slack:
            return False
        if top < frame.top - slack or bottom > frame.bottom + slack:
            return False
        return not any(
            top < d and b < bottom and left < c + gap and a < right + gap
            for a, b, c, d in self.boxes
        )

    def _price(
        self, label: Label, at: Point, box: Edges, budget: float
    ) -> tuple[float, Segment | None]:
        """What this place would hide or confuse, and the leader that it would need."""
        own, cost = distance(at, box), 0.0
        is_far = own > self.medium.line * (0.95 if self.medium.is_grid else 0.62)
        for _ in self._rivals(at, box, self.radius):
            if (cost := cost + _COVERING) >= budget:
                return inf, None
        if any(cuts(leader, box) for leader in self.leaders):
            cost += _UNDER
        cost += (14 if label.tail else 10) * sum(cuts(shaft, box) for shaft in self.shafts)
        if not is_far and not any(self._rivals(at, box, own + self.margin)):
            middle = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
            reach = dist(middle, at)
            around = self.marks.near((*middle, *middle), reach)
            return cost + 0.7 * any(dist(middle, p) < reach for p in around), None
        is_seen = is_far and (label.is_vital or not self.medium.is_grid)
        if not is_seen or cost + 1.5 >= budget:
            return inf, None
        leader = at, nearest(at, box)
        return cost + 1.5 + self._leader_price(leader), leader

    def _rivals(self, own: Point, box: Edges, reach: float) -> Iterator[Point]:
        return (p for p in self.marks.near(box, reach) if p != own and distance(p, box) < reach)

    def _leader_price(self, leader: Segment) -> float:
        if any(cuts(leader, box) for box in self.boxes):
            return _UNDER
        (a, b), (c, d) = leader
        around = self.marks.near((min(a, c), min(b, d), max(a, c), max(b, d)), self.radius)
        grazed = (p for p in around if off_line(p, leader) < min(self.radius, dist(p, (a, b)) - 1))
        crossed = sum(cross(leader, other) for other in (*self.leaders, *self.shafts))
        return 6.0 * len(list(islice(grazed, 3))) + 3.0 * crossed


_UNDER = 70.0  # the cost of a leader that passes under a name
_COVERING = 200.0  # and of hiding a mark, which only a vital label may pay


def _places(label: Label, medium: Medium) -> Iterator[tuple[float, Edges]]:
    """Places in widening rings about the mark, in order of their cost for being far or awkward."""
    (x, y), width = medium.snapped(*label.at), medium.measure(label.text)
    height = medium.line * (1.0 if medium.is_grid else 0.8)
    outward = atan2(label.at[1] - label.tail[1], label.at[0] - label.tail[0]) if label.tail else 0.0
    rings = (8 if label.is_vital else 1) if medium.is_grid else (16 if label.is_vital else 14)
    for ring, turn in _rings(rings, 8 if medium.is_grid else 16):
        gap = (1.5 + 2 * ring) if medium.is_grid else 6.5 + 7 * ring + ring * ring / 2
        u, v = cos(outward + turn), sin(outward + turn)
        across, down = (max(-1.0, min(1.0, 1.5 * w)) for w in (u, v))
        left = x + gap * u + (across - 1) * width / 2
        middle = y + (gap - medium.is_grid) * v + down * height / 2
        if medium.is_grid:  # a cell's coordinates are those of its middle
            left, middle = medium.snapped(left + 0.5, middle)
            left -= 0.5
        box = left, middle - height / 2, left + width, middle + height / 2
        if distance((x, y), box) >= (0.9 if medium.is_grid else 5):
            yield ring + abs(turn) * (0.3 if label.tail else 0.05), box


@cache
def _rings(count: int, turns: int) -> Iterable[tuple[int, float]]:
    angles = sorted((tau * k / turns for k in range(1 - turns // 2, turns // 2 + 1)), key=abs)
    return [(ring, angle) for ring in range(count) for angle in angles]


def _written(label: Label, box: Edges, medium: Medium) -> Text:
    """Anchored at the end nearest its mark, so that it stays near in a font of another width."""
    (left, top, right, bottom), style = box, "name" if label.is_vital else "label"
    share = (label.at[0] - left) / (right - left)
    anchor = 0.0 if medium.is_grid or share < 0.25 else 1.0 if share > 0.75 else 0.5
    x = left + anchor * (right - left) + medium.is_grid / 2
    return Text(x, (top + bottom) / 2, label.text, anchor, style, group=label.group)

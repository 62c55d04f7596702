"""Can a straight line part two groups of points? Exactly when their convex outlines do not meet.

>>> square = outline([(0, 0), (2, 0), (1, 1), (2, 2), (0, 2)])
>>> overlap(square, outline([(1, 1)])), overlap(square, outline([(3, 1), (1, 4)]))
(True, False)
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Point = tuple[float, ...]


class Outline(NamedTuple):
    """The convex hull, as two chains of corners that run from left to right."""

    floor: list[Point]
    roof: list[Point]


def outline(points: Iterable[Point]) -> Outline:
    """By Andrew's monotone chain."""
    ordered = sorted(points)
    return Outline(_left_turns(ordered), _left_turns(ordered[::-1])[::-1])


def overlap(A: Outline, B: Outline) -> bool:
    return not (_is_above(A, B) or _is_above(B, A))


def _is_above(A: Outline, B: Outline) -> bool:
    """Whether A's floor clears B's roof wherever both are. They come nearest at a corner."""
    return all(_side(B.roof, corner) in (1, None) for corner in A.floor) and all(
        _side(A.floor, corner) in (-1, None) for corner in B.roof
    )


def _side(chain: Sequence[Point], point: Point) -> int | None:
    """1 above the chain, −1 below it, 0 on it, and None beyond its ends."""
    if not chain[0] <= point <= chain[-1]:
        return None
    i = bisect_left(chain, point)
    turn = _turn(chain[i - 1], chain[i], point)
    return (turn > 0) - (turn < 0)


def _left_turns(points: Sequence[Point]) -> list[Point]:
    chain: list[Point] = []
    for point in points:
        while len(chain) > 1 and _turn(chain[-2], chain[-1], point) <= 0:
            chain.pop()
        chain.append(point)
    return chain


def _turn(a: Point, b: Point, c: Point) -> float:
    """Positive if the way from a through b to c turns left."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])

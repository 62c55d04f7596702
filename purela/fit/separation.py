"""Can a straight line part two groups of points? Exactly when their convex outlines do not meet.

>>> square = outline([(0, 0), (2, 0), (1, 1), (2, 2), (0, 2)])
>>> square, overlap(square, [(1, 1)]), overlap(square, [(3, 1), (1, 4)])
([(0, 0), (2, 0), (2, 2), (0, 2)], True, False)
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from purela.core.kernels import Floats, dots


def outline(points: Iterable[Floats]) -> list[Floats]:
    """The corners of the convex hull, anticlockwise (Andrew's monotone chain)."""
    ordered = sorted(map(tuple, points))
    return _left_turns(ordered)[:-1] + _left_turns(ordered[::-1])[:-1] or [ordered[0]]


def _left_turns(points: Sequence[Floats]) -> list[Floats]:
    chain: list[Floats] = []
    for point in points:
        while len(chain) > 1 and not _turns_left(chain[-2], chain[-1], point):
            chain.pop()
        chain.append(point)
    return chain


def _turns_left(a: Floats, b: Floats, c: Floats) -> bool:
    return (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0])


def overlap(A: Sequence[Floats], B: Sequence[Floats]) -> bool:
    """If any line parts two outlines, one along an edge does, or else they lie in a row."""
    edges = [(p, q) for hull in (A, B) for p, q in zip(hull, [*hull[1:], hull[0]])]
    directions = [(q[1] - p[1], p[0] - q[0]) for p, q in edges]
    for direction in [*directions, (1.0, 0.0), (0.0, 1.0)]:
        a, b = dots(A, direction), dots(B, direction)
        if max(a) < min(b) or max(b) < min(a):
            return False
    return True

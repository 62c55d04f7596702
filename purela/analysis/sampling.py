"""A fair sample of many rows, which is the same every time."""

from __future__ import annotations

from collections.abc import Sequence


def spread_over(count: int, most: int) -> Sequence[int]:
    """At most `most` of the indices below `count`, well spread.

    One is taken from each of `most` equal stretches, at a place that the golden ratio moves on,
    so that rows which repeat a pattern are not all met at the same point of it.
    """
    if count <= most:
        return range(count)
    edges = [k * count // most for k in range(most + 1)]
    return [
        a + int(k * 0.6180339887 % 1 * (b - a)) for k, (a, b) in enumerate(zip(edges, edges[1:]))
    ]

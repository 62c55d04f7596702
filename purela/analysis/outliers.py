"""Which points are outliers of a circle? We ask a fit that they cannot pull.

Outliers drag a least-squares circle towards themselves and swell its errors, and so they can hide
one another. Two steps get round that.

*Least trimmed squares.* Try the circles through many triples of points, and keep the one that fits
its nearest half of the points best. What the other half do cannot matter.

*A forward search.* Fit that half, and let the other points in, the nearest first, for as long as
chance can explain how far they are. Those still outside when it cannot are the outliers.

>>> ring = [(5, 0), (3, 4), (0, 5), (-4, 3), (-9, 0), (-3, -4), (0, -7), (4, -3)]
>>> outliers_of(list(zip(*ring)))
[4, 6]
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations, repeat
from math import dist, exp, lgamma, sqrt
from operator import sub
from random import Random
from typing import NamedTuple

from purela.analysis.distributions import f_tail
from purela.analysis.flat_circle import best_circle, frame_of
from purela.analysis.plane import cross, plane_at, plane_through
from purela.analysis.resolution import Resolution, resolution_of
from purela.arithmetic.kinds import EPSILON
from purela.core.kernels import Floats, dot, dots, largest, norm
from purela.core.matrix import Matrix
from purela.core.vector import Vector
from purela.errors import PurelaError
from purela.factor.householder import triangularised
from purela.factor.rank import require_independent
from purela.factor.triangular import backward, inverse_column
from purela.fit.geometric_circle import linearised

FALSE_ALARMS = 0.003  # the chance that a search names any point of a sound set
TRIPLES = 80  # if 2 points in 5 are outliers, all of these hold one only once in 100 million sets
SAMPLE = 150  # points, by which the triples are judged
Point = tuple[float, ...]


def outliers_of(columns: Sequence[Floats]) -> list[int]:
    """Of a circle in the plane or in space, counting from 0, the farthest first."""
    # Sorted, so that the order of the rows cannot matter; and a point given twice is no evidence.
    points, misses = sorted(set(zip(*columns))), dict[Point, float]()
    rounding = Rounding(list(map(resolution_of, columns)))
    with suppress(PurelaError):  # the sound points may lie on no circle at all
        if len(points) > 4 and len(columns) == 2:
            misses = _off_the_circle(points, list(zip(*points)), rounding.along((1, 0), (0, 1)))
        elif len(points) > 4:
            misses = _off_the_plane(points, rounding)
            misses = _beyond_the_scatter(misses, points)
            level = [point for point in points if point not in misses]
            plane = plane_through(list(zip(*level)))
            flat = plane.coordinates(list(zip(*level)))[:2]
            misses |= _off_the_circle(level, flat, rounding.along(*plane[1:3]))
    rows = {i: misses[point] for i, point in enumerate(zip(*columns)) if point in misses}
    return sorted(rows, key=lambda i: -rows[i])


class Rounding(NamedTuple):
    resolutions: list[Resolution]  # of each coordinate

    def along(self, *directions: Floats) -> Callable[[Point], float]:
        """How far rounding may part a point from the others: half a step each, in opposite ways."""

        def reach(point: Point) -> float:
            steps = [each.step_at(x) for each, x in zip(self.resolutions, point)]
            return norm(dot(list(map(abs, u)), steps) for u in directions) + 64 * EPSILON * norm(
                point
            )

        return reach


def _off_the_circle(
    points: list[Point], columns: Sequence[Floats], reach: Callable[[Point], float]
) -> dict[Point, float]:
    _, unit, X = frame_of((columns[0], columns[1]))
    center, radius = _least_trimmed(list(zip(*X)), _circle_through, _circle_misses)
    here = linearised(X, Vector.of(center))
    misses = [e + (here.radius - radius) for e in here.e]
    found = forward_search(here.J, misses, lambda i: reach(points[i]) / unit)
    return {points[i]: unit * e for i, e in found.items()}


def _circle_through(p: Point, q: Point, r: Point) -> tuple[Point, float]:
    """The centre is where the perpendicular bisectors meet."""
    (a, b), (c, d) = map(sub, q, p), map(sub, r, p)
    det, first, second = 2 * (a * d - b * c), a * a + b * b, c * c + d * d
    center = p[0] + (d * first - b * second) / det, p[1] + (a * second - c * first) / det
    if (radius := dist(center, p)) > 1e8:
        raise ZeroDivisionError  # the three are in a line, but for rounding
    return center, radius


def _circle_misses(circle: tuple[Point, float], points: list[Point]) -> Iterator[float]:
    return map(sub, map(dist, points, repeat(circle[0])), repeat(circle[1]))


def _off_the_plane(points: list[Point], rounding: Rounding) -> dict[Point, float]:
    unit = largest(map(dist, points, repeat(points[0])))
    scaled = [tuple((x - o) / unit for x, o in zip(point, points[0])) for point in points]
    normal, height = _least_trimmed(scaled, _plane_through, _plane_misses)
    us, vs, hs = plane_at(height * Vector.of(normal), Vector.of(normal)).coordinates(
        list(zip(*scaled))
    )
    reach = rounding.along(normal)
    found = forward_search([us, vs, [1.0] * len(us)], hs, lambda i: reach(points[i]) / unit)
    return {points[i]: unit * h for i, h in found.items()}


def _beyond_the_scatter(misses: dict[Point, float], points: list[Point]) -> dict[Point, float]:
    """A point that is nearer to the plane than the others are to their circle is no outlier."""
    if not misses:
        return misses
    level = list(zip(*(point for point in points if point not in misses)))
    flat = plane_through(level).coordinates(list(zip(*points)))[:2]
    scatter = (
        2 * sorted(map(abs, best_circle((flat[0], flat[1]), "qr").residuals))[len(points) // 2]
    )
    return {point: miss for point, miss in misses.items() if miss > scatter}


def _plane_through(p: Point, q: Point, r: Point) -> tuple[Point, float]:
    normal = cross(list(map(sub, q, p)), list(map(sub, r, p)))
    normal = Vector.of([a / normal.norm() for a in normal])
    return normal, normal @ p


def _plane_misses(plane: tuple[Point, float], points: list[Point]) -> Iterator[float]:
    return map(sub, dots(points, plane[0]), repeat(plane[1]))


def _least_trimmed(
    points: list[Point],
    through: Callable[[Point, Point, Point], tuple[Point, float]],
    misses: Callable[[tuple[Point, float], list[Point]], Iterator[float]],
) -> tuple[Point, float]:
    """Of the shapes through three points, the one whose nearest half miss it least."""
    random, shapes = Random(0), []
    sample = random.sample(points, SAMPLE) if len(points) > SAMPLE else points
    drawn = (random.sample(sample, 3) for _ in range(TRIPLES))
    for triple in combinations(sample, 3) if len(sample) < 10 else drawn:
        with suppress(ZeroDivisionError):
            shapes.append(through(*triple))
    if not shapes:
        raise PurelaError("collinear")
    half = _half(len(sample))
    return min(shapes, key=lambda shape: norm(sorted(map(abs, misses(shape, sample)))[:half]))


def _half(n: int) -> int:
    """Half of the points, not counting the three that any fit can pass through."""
    return (n + 4) // 2


def forward_search(
    J: Sequence[Floats], e: Floats, rounding: Callable[[int], float]
) -> dict[int, float]:
    """The outliers of Jδ = e, with their misses. The search starts from the half of least |e|.

    A miss that rounding alone could cause is never one, however well the others agree.
    """
    n, rows, misses = len(e), list(zip(*J)), list(map(abs, e))
    inside = sorted(range(n), key=misses.__getitem__)[: _half(n)]
    if n <= SAMPLE:  # the circle through three of a few points is rough, and refitting improves it
        misses, _ = _refitted(rows, e, inside)
        inside = sorted(range(n), key=misses.__getitem__)[: _half(n)]
    while len(inside) < n:
        # Four points agree exactly by mere symmetry, and then show nothing of their errors.
        least = rounding(inside[0]) / 5 if len(inside) == 4 else 0.0
        misses, t = _refitted(rows, e, inside, least)
        outside, k, freedom = sorted(t, key=t.__getitem__), len(t), len(inside) - 3
        # No point is an outlier unless it is farther than any of n sound ones would be.
        near = _count_plausible([t[i] for i in outside], freedom, FALSE_ALARMS / n)
        joining = outside[:near] + [i for i in outside[near:] if misses[i] <= 1.01 * rounding(i)]
        # We chose the k that are outside, of all the ways to choose k, and must allow for that too.
        ways = lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1)
        if not joining and f_tail(t[outside[0]] ** 2, k, freedom) <= FALSE_ALARMS * exp(-ways):
            return {i: misses[i] for i in outside}
        inside += joining or outside[:1]
    return {}


def _refitted(
    rows: list[Point], e: Floats, inside: list[int], least: float = 0.0
) -> tuple[list[float], dict[int, float]]:
    """Every point's miss from the fit to those inside, and the others' in standard errors."""
    factors = triangularised(list(zip(*(rows[i] for i in inside))))
    require_independent(factors.R, len(inside))
    delta = backward(factors.R, factors.coordinates([e[i] for i in inside]))
    misses = list(map(abs, map(sub, e, dots(rows, delta))))
    sigma = max(norm(map(misses.__getitem__, inside)) / sqrt(len(inside) - 3), least, 1e-100)
    # A point outside misses by its own error and by the fit's, which grows with its leverage.
    outside = list(set(range(len(e))).difference(inside))
    hs = _leverages(factors.R, [rows[i] for i in outside])
    return misses, {i: misses[i] / sigma / sqrt(1 + h) for i, h in zip(outside, hs)}


def _count_plausible(ts: Floats, freedom: int, chance: float) -> int:
    """How many of these rising values Student's t exceeds more often than that, by bisection."""
    low, high = 0, len(ts)
    while low < high:
        middle = (low + high) // 2
        is_plausible = f_tail(ts[middle] * ts[middle], 1, freedom) > chance
        low, high = (middle + 1, high) if is_plausible else (low, middle)
    return low


def _leverages(R: Matrix, rows: Sequence[Floats]) -> list[float]:
    """‖R⁻ᵀa‖² for each row a. For so many, it is quicker to find R⁻ᵀ once."""
    Rt = R.columns()
    inverse = zip(*(inverse_column(Rt, k) for k in range(len(R))))
    return [dot(q, q) for q in zip(*(dots(rows, line) for line in inverse))]

"""Where should Gauss-Newton start? A footnote to the geometric circle.

As a function of the centre, Σe² is a landscape, and Gauss-Newton walks down to the bottom of the
nearest valley. Points close to a circle make one valley. An outlier, or a shapeless cloud, can
make several. So we survey the landscape on rings of centres, each twice as wide as the last, and
walk down from every centre that is lower than its neighbours.

A point (x, y) is the complex number x + iy here, so that `abs` gives a distance.

>>> points = [cmath.rect(1, k) for k in range(300)] + [9]
>>> round(deepest([p.real for p in points], [p.imag for p in points])[0], 1)
0.1
"""

from __future__ import annotations

import cmath
from math import frexp, inf, tau
from operator import mul
from typing import NamedTuple

from purela.core.kernels import Floats, dot
from purela.core.vector import Vector

SPOKES = 24
MOST_POINTS = 200  # past this, points that lie close together are surveyed as one
MOST_STEPS = 60


def deepest(xs: Floats, ys: Floats) -> Vector:
    """The centre at the bottom of the deepest valley, for points whose spread is about 1."""
    middle = complex(sorted(xs)[len(xs) // 2], sorted(ys)[len(ys) // 2])  # no outlier moves it
    points = [complex(x, y) - middle for x, y in zip(xs, ys)]
    whole = Landscape(points, [1 / len(points)] * len(points))
    rough = whole if len(points) <= MOST_POINTS else _clustered(points)
    bottoms = sorted(map(rough.bottom_near, _hollows(rough, points)), key=rough.height)
    rivals: list[complex] = []  # those so nearly as deep that only all the points can decide
    for z in bottoms:
        if rough.height(z) <= 1.02 * rough.height(bottoms[0]):
            rivals += [z] if all(abs(z - other) > 1e-3 * abs(z) for other in rivals) else []
    best = middle + min(map(whole.bottom_near, rivals), key=whole.height)
    return Vector.of([best.real, best.imag])


def _hollows(landscape: Landscape, points: list[complex]) -> list[complex]:
    reach = sorted(filter(None, map(abs, points)))
    powers = range(frexp(reach[len(reach) // 2])[1] - 3, frexp(reach[-1])[1] + 5)
    rings = [[cmath.rect(2.0**p, tau * k / SPOKES) for k in range(SPOKES)] for p in powers]
    edge = [inf] * SPOKES
    H = [edge, *(list(map(landscape.height, ring)) for ring in rings), edge]
    return [
        center
        for i, ring in enumerate(rings, 1)
        for k, center in enumerate(ring)
        if H[i][k] <= min(H[i - 1][k], H[i + 1][k], H[i][k - 1], H[i][(k + 1) % SPOKES])
    ]


def _clustered(points: list[complex]) -> Landscape:
    """Cells that widen with their distance from the middle, so that an outlier has its own."""
    cells: dict[tuple[int, int, int], list[complex]] = {}
    for z in points:
        fraction, power = frexp(abs(z))
        cells.setdefault((power, round(8 * fraction), round(5 * cmath.phase(z))), []).append(z)
    means = [sum(cell) / len(cell) for cell in cells.values()]
    return Landscape(means, [len(cell) / len(points) for cell in cells.values()])


class Landscape(NamedTuple):
    points: list[complex]
    weights: Floats  # they add up to 1

    def height(self, center: complex) -> float:
        """The mean of e², which is the variance of the distances."""
        d = [abs(z - center) for z in self.points]
        radius = dot(self.weights, d)
        return dot(self.weights, [(d_i - radius) * (d_i - radius) for d_i in d])

    def bottom_near(self, center: complex) -> complex:
        """By Newton's method. Gauss-Newton leaves out a term in e, and crawls when e is large."""
        low = self.height(center)
        for _ in range(MOST_STEPS):
            step, least = self._step(center), 1e-12 * (abs(center) + 1)
            while abs(step) > least and (there := self.height(center + step)) > low * (1 + 1e-14):
                step /= 2
            if abs(step) <= least or abs(center + step) > 1e6:
                break
            center, low = center + step, there
        return center

    def _step(self, center: complex) -> complex:
        """The Hessian sends δ to αδ + βδ̄, so it curves by α ± |β| along two perpendicular axes."""
        offsets = [(z - center) or 1e-100 for z in self.points]
        d = list(map(abs, offsets))
        radius, u = dot(self.weights, d), [z / d_i for z, d_i in zip(offsets, d)]
        pulls = [w * (d_i - radius) for w, d_i in zip(self.weights, d)]
        bends = [pull / d_i for pull, d_i in zip(pulls, d)]
        mean, downhill = sum(map(mul, self.weights, u)), sum(map(mul, pulls, u))
        alpha = (dot(self.weights, [abs(a - mean) ** 2 for a in u]) + sum(bends)) / 2
        terms = zip(self.weights, bends, u)
        beta = sum(w * (a - mean) * (a - mean) - bend * a * a for w, bend, a in terms) / 2
        axis = cmath.rect(1, cmath.phase(beta) / 2)
        along, across = (abs(alpha + sign * abs(beta)) or 1e-100 for sign in (1, -1))
        step = axis * complex((downhill / axis).real / along, (downhill / axis).imag / across)
        return step * min(1.0, (abs(center) + 1) / (abs(step) or 1.0))

"""The circle nearest to the points, by the method of Gauss and Newton.

A point at distance d from the centre misses the circle by e = d − r, and we want the least Σe².
That is not linear in the centre (a, b). But let (u, v) be the unit vector from the centre to the
point. A small change to the circle then reduces its miss by very nearly

    u·δa + v·δb + δr.

Asking this to equal e at every point is a linear least-squares problem, Jδ = e. Solve it, move
the centre, and repeat. For any centre the best radius is the mean distance. A step that would
make things worse is halved until it does not: that is the damping.

>>> path = gauss_newton([0.0, 6.0, 0.0], [0.0, 0.0, 8.0], start=Vector([2, 2]))
>>> print(path[-1].center, round(path[-1].radius, 12))
[ 3  4 ] 5.0
"""

from __future__ import annotations

from contextlib import suppress
from math import fsum, hypot, sqrt
from operator import truediv
from typing import NamedTuple

from purela.core.errors import PurelaError
from purela.core.kernels import EPSILON, Columns, Floats, dot, dots, norm
from purela.core.progress import watched
from purela.core.vector import Vector
from purela.fit.algebraic_circle import taubin
from purela.fit.least_squares import by_qr

MOST_STEPS = 30  # a good start needs far fewer
MOST_HALVINGS = 60


class Iterate(NamedTuple):
    center: Vector
    radius: float
    rms: float
    damping: float  # the share of the full step that led here


def gauss_newton(xs: Floats, ys: Floats, start: Vector) -> list[Iterate]:
    """The circles on the way from a first guess at the centre to the best one near it."""
    here = linearised(xs, ys, start)
    path = [here.iterate(1.0)]
    for _ in watched(range(MOST_STEPS), "fitting"):
        step = by_qr(here.J, here.misses)
        if step.Qtb.norm() <= here.noise:  # ‖Jδ‖: this step is the last that rounding allows
            return [*path, linearised(xs, ys, here.center + step.x[:2]).iterate(1.0)]
        here, damping = _damped(xs, ys, here, step.x)
        path.append(here.iterate(damping))
    raise PurelaError("no_convergence", method="Gauss-Newton", limit=MOST_STEPS)


def _damped(xs: Floats, ys: Floats, here: Linearised, step: Vector) -> tuple[Linearised, float]:
    """The first of step, step/2, step/4, … that neither climbs nor overshoots far."""
    height, descent = norm(here.misses) + here.noise, here.descent(step)
    for halvings in range(MOST_HALVINGS):
        damping = 0.5**halvings
        there = linearised(xs, ys, here.center + (damping * step)[:2])
        # Near the bottom Σe² is too flat to show an overshoot, but its slope still does.
        if norm(there.misses) <= height and there.descent(step) >= -descent / 2:
            return there, damping
    raise PurelaError("no_convergence", method="Gauss-Newton", limit=MOST_HALVINGS)


def linearised(xs: Floats, ys: Floats, center: Vector) -> Linearised:
    a, b = center
    dx, dy = [x - a for x in xs], [y - b for y in ys]
    d = list(map(hypot, dx, dy))
    radius = fsum(d) / len(d)
    misses = [d_i - radius for d_i in d]
    while 0.0 in d:  # a point at the very centre has no direction, and any will do
        i = d.index(0.0)
        dx[i], dy[i], d[i] = 0.6, 0.8, 1.0
    J = [list(map(truediv, dx, d)), list(map(truediv, dy, d)), [1.0] * len(d)]
    return Linearised(center, radius, misses, J)


class Linearised(NamedTuple):
    """A circle, its misses e, and the columns u, v and 1 of J."""

    center: Vector
    radius: float
    misses: list[float]
    J: Columns

    @property
    def noise(self) -> float:
        """The rounding error in ‖e‖."""
        size = self.radius + self.center.norm() + norm(self.misses)
        return 4 * EPSILON * size * sqrt(len(self.misses))

    def descent(self, step: Floats) -> float:
        """How fast Σe²/2 falls along a step."""
        return dot(dots(self.J, self.misses), step)

    def iterate(self, damping: float) -> Iterate:
        rms = norm(self.misses) / sqrt(len(self.misses))
        return Iterate(self.center, self.radius, rms, damping)


def best_path(xs: Floats, ys: Floats, line_rms: float) -> list[Iterate]:
    """The way to the least Σe² of all, for centred points that miss their best line by so much.

    Gauss-Newton finds only the nearest minimum. If the circle there fits far better than any line,
    the points have pinned it down, and there is no other. If not, we look for others.
    """
    paths = []
    with suppress(PurelaError):  # from some starts the circle grows without end
        paths.append(gauss_newton(xs, ys, taubin(xs, ys).center))
    if not paths or paths[0][-1].rms > line_rms / 5:
        from purela.fit.valleys import deepest

        path = [linearised(xs, ys, start := deepest(xs, ys)).iterate(1.0)]
        with suppress(PurelaError):
            path = gauss_newton(xs, ys, start)
        if not paths or path[-1].rms < (1 - 1e-9) * paths[0][-1].rms:
            paths.append(path)
    _, radius, rms, _ = paths[-1][-1]
    if rms + 8 * EPSILON * radius >= (1 - 1e-9) * line_rms:  # a larger circle is always better
        raise PurelaError("line_is_better")
    return paths[-1]

"""The circle nearest to the points, by the method of Gauss and Newton.

A point at distance d from the centre misses the circle by e = d − r, and we want the least Σe².
That is not linear in the centre (a, b). But let (u, v) be the unit vector from the centre to the
point. A small change to the circle then reduces its miss by very nearly

    u·δa + v·δb + δr.

The rows (u, v, 1) form the Jacobian J. Asking the change to equal e at every point is a linear
least-squares problem, Jδ = e. Solve it, move the centre, and repeat. For any centre the best radius
is the mean distance. A step that would make things worse is halved until it does not: that is the
damping.

Squaring gives an outlier great weight, and analysis/outliers.py finds those.
"""

from __future__ import annotations

from math import fsum, hypot, sqrt
from operator import truediv
from typing import NamedTuple

from purela.arithmetic.kinds import EPSILON
from purela.core.kernels import Floats, dot, dots
from purela.core.vector import Vector
from purela.errors import PurelaError
from purela.factor.householder import triangularised
from purela.factor.rank import require_independent
from purela.factor.triangular import backward
from purela.support.progress import watched

Points = tuple[Floats, Floats]  # their x, and their y
MOST_STEPS = 30  # a good start needs far fewer
MOST_HALVINGS = 60


def gauss_newton(points: Points, start: Vector) -> list[Iterate]:
    """The circles on the way from a first guess at the centre to the best one near it.

    >>> path = gauss_newton(([0, 6, 0], [0, 0, 8]), start=Vector([2, 2]).floats())
    >>> print(path[-1].center, round(path[-1].radius, 12))
    [ 3  4 ] 5.0
    """
    here = linearised(points, start)
    path = [here.iterate()]
    for _ in watched(range(MOST_STEPS), "fitting"):
        factors = triangularised(here.J)  # J = QR, and then Rδ = Qᵀe
        require_independent(factors.R, len(here.e))
        Qte = factors.coordinates(here.e)
        delta = Vector.of(backward(factors.R, Qte))
        if Qte.norm() <= here.rounding:  # ‖Jδ‖: this step is the last that floats allow
            return [*path, linearised(points, here.center + delta[:2]).iterate()]
        here, damping = _damped(points, here, delta)
        path.append(here.iterate(damping))
    raise PurelaError("no_convergence", method="Gauss-Newton", limit=MOST_STEPS)


def linearised(points: Points, center: Vector) -> Linearised:
    (a, b), (xs, ys) = center, points
    dx, dy = [x - a for x in xs], [y - b for y in ys]
    d = list(map(hypot, dx, dy))
    r = fsum(d) / len(d)
    e = Vector.of([d_i - r for d_i in d])
    while 0.0 in d:  # a point at the very centre has no direction, and any will do
        i = d.index(0.0)
        dx[i], dy[i], d[i] = 0.6, 0.8, 1.0
    u, v = list(map(truediv, dx, d)), list(map(truediv, dy, d))
    return Linearised(center, r, e, J=[u, v, [1.0] * len(d)])


def _damped(points: Points, here: Linearised, delta: Vector) -> tuple[Linearised, float]:
    """The first of δ, δ/2, δ/4, … that neither climbs nor overshoots far."""
    height, descent = here.e.norm() + here.rounding, here.descent(delta)
    for halvings in range(MOST_HALVINGS):
        damping = 0.5**halvings
        there = linearised(points, here.center + (damping * delta)[:2])
        # Near the bottom Σe² is too flat to show an overshoot, but its slope still does.
        if there.e.norm() <= height and there.descent(delta) >= -descent / 2:
            return there, damping
    raise PurelaError("no_convergence", method="Gauss-Newton", limit=MOST_HALVINGS)


class Linearised(NamedTuple):
    """A circle, its misses, and its Jacobian."""

    center: Vector
    radius: float
    e: Vector
    J: list[Floats]  # by columns

    @property
    def rounding(self) -> float:
        """The rounding error in ‖e‖."""
        return 4 * EPSILON * (self.radius + self.center.norm() + self.e.norm()) * sqrt(len(self.e))

    def descent(self, delta: Vector) -> float:
        """How fast Σe²/2 falls along a step."""
        return dot(dots(self.J, self.e), delta)

    def iterate(self, damping: float = 1.0) -> Iterate:
        return Iterate(self.center, self.radius, self.e.norm() / sqrt(len(self.e)), damping)


class Iterate(NamedTuple):
    center: Vector
    radius: float
    rms: float
    damping: float  # the share of the full step that led here

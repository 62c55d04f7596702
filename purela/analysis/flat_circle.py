"""The circle through measured points, and how far to trust it.

The points are first moved to their mean and divided by their spread. That changes no circle, but
it keeps x² + y² from drowning the digits of survey coordinates. Then one of four methods is run:

    "qr", "normal"   the linear system, by QR or by the normal equations (algebraic_circle.py)
    "taubin"         the same idea without its bias (algebraic_circle.py)
    "geometric"      the least squared distances, starting from Taubin's (geometric_circle.py)

>>> round(best_circle(([3.0, 5.0, -4.0, 0.0], [4.0, 0.0, 3.0, -5.0])).radius, 12)
5.0
"""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property
from math import hypot, sqrt
from typing import NamedTuple

from purela.arithmetic.kinds import EPSILON
from purela.core.kernels import Floats, diagonal_of, dots, gram, largest, norm
from purela.core.matrix import Matrix
from purela.core.vector import Vector
from purela.errors import PurelaError
from purela.factor.householder import triangularised
from purela.factor.jacobi import jacobi
from purela.factor.rank import rounding_in
from purela.fit.algebraic_circle import Circle, circle_from, linear_system, taubin
from purela.fit.geometric_circle import Iterate, Points, gauss_newton, linearised
from purela.fit.least_squares import LeastSquares, NormalEquations, least_squares, normal_equations
from purela.fit.scaling import scaling_of
from purela.fit.uncertainty import magnification
from purela.support.result import Result


def best_circle(points: Points, method: str = "geometric", offset: float = 0) -> BestCircle:
    """`offset` is the size of anything that has already been subtracted from the points."""
    frame = frame_of(points)
    line_rms = _distance_from_line(frame, offset)
    system = least_squares(*linear_system(*frame.points), refine=False)
    path: list[Iterate] = []
    if method == "geometric":
        path = _best_path(frame.points, line_rms)
        circle = Circle(path[-1].center, path[-1].radius)
    elif method == "taubin":
        circle = taubin(*frame.points)
    else:
        circle = circle_from(
            (system if method == "qr" else normal_equations(system.matrix, system.b)).x
        )
    return BestCircle(frame=frame, system=system, path=tuple(path), scaled=circle)


def _best_path(points: Points, line_rms: float) -> list[Iterate]:
    """Gauss-Newton finds only the nearest minimum. If the circle there fits far better than any
    line, the points have pinned it down, and there is no other. If not, we look for others."""
    paths = []
    with suppress(PurelaError):  # from some starts the circle grows without end
        paths.append(gauss_newton(points, taubin(*points).center))
    if not paths or paths[0][-1].rms > line_rms / 5:
        from purela.analysis.valleys import deepest

        path = [linearised(points, start := deepest(*points)).iterate()]
        with suppress(PurelaError):
            path = gauss_newton(points, start)
        if not paths or path[-1].rms < (1 - 1e-9) * paths[0][-1].rms:
            paths.append(path)
    _, radius, rms, _ = paths[-1][-1]
    if rms + 8 * EPSILON * radius >= (1 - 1e-9) * line_rms:  # a larger circle is always better
        raise PurelaError("line_is_better")
    return paths[-1]


class Frame(NamedTuple):
    """The points, measured from their mean in units of their spread."""

    origin: Vector
    unit: float
    points: Points

    def undo(self, circle: Circle | Iterate) -> Circle:
        return Circle(self.origin + self.unit * circle.center, self.unit * circle.radius)


def frame_of(points: Points) -> Frame:
    n, (xs, ys) = len(points[0]), points
    x, y = scaling_of(xs, "center"), scaling_of(ys, "center")
    unit = hypot(x.deviation, y.deviation) * sqrt((n - 1) / n)
    if unit == 0:
        raise PurelaError("one_point")
    if unit > 1e290:  # the radius may be far larger still
        raise PurelaError("out_of_range")
    us, vs = x._replace(divisor=unit).apply(xs), y._replace(divisor=unit).apply(ys)
    return Frame(Vector.of([x.mean + x.remainder, y.mean + y.remainder]), unit, (us, vs))


def _distance_from_line(frame: Frame, offset: float) -> float:
    """The RMS distance from the best line, which must exceed the coordinates' own rounding."""
    root = sqrt(len(frame.points[0]))
    (across,) = jacobi(Matrix.of(gram(frame.points))).some_vectors([1])
    rms = norm(dots(zip(*frame.points), across)) / root
    if rms <= rounding_in(2) * (root + (largest(frame.origin) + offset) / frame.unit):
        raise PurelaError("collinear")
    return rms


class BestCircle(Result):
    frame: Frame
    system: LeastSquares  # the linear system in that frame, solved by QR
    path: tuple[Iterate, ...]  # of Gauss-Newton, in that frame
    scaled: Circle  # the answer, in that frame

    summary = ("center", "radius")

    @property
    def center(self) -> Vector:
        return self.frame.undo(self.scaled).center

    @property
    def radius(self) -> float:
        return self.frame.undo(self.scaled).radius

    @property
    def algebraic(self) -> Circle:
        """The circle of the linear system."""
        return self.frame.undo(circle_from(self.system.x))

    @cached_property
    def normal_equations(self) -> NormalEquations | None:
        """The linear system by the normal equations, unless it is too much for them."""
        with suppress(PurelaError):
            return normal_equations(self.system.matrix, self.system.b)
        return None

    @cached_property
    def residuals(self) -> Vector:
        """Each point's distance from the centre, less the radius."""
        (a, b), r = self.scaled
        unit, (xs, ys) = self.frame.unit, self.frame.points
        misses = [hypot(x - a, y - b) - r for x, y in zip(xs, ys)]
        is_exact = (
            largest(misses) <= rounding_in(2) * r
        )  # the points are on it, to working precision
        return Vector.of([0.0 if is_exact else unit * e for e in misses])

    def standard_error(self, w: Floats) -> float | None:
        """Of w·(a, b, r), from the Jacobian J. Three points give none."""
        if (freedom := len(self.residuals) - 3) == 0 or not all(diagonal_of(self._R)):
            return None
        return self.residuals.norm() / sqrt(freedom) * magnification(self._R, w)

    @cached_property
    def J(self) -> list[Floats]:
        return linearised(self.frame.points, self.scaled.center).J

    @cached_property
    def _R(self) -> Matrix:
        return triangularised(self.J).R

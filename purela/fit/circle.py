"""The circle through measured points, and how far to trust it.

The points are first moved to their mean and divided by their spread. That changes no circle, but
it keeps x² + y² from drowning the digits of survey coordinates. Then one of four methods is run:

    "qr", "normal"   the linear system, by QR or by the normal equations (algebraic_circle.py)
    "taubin"         the same idea without its bias (algebraic_circle.py)
    "geometric"      the least squared distances, starting from Taubin's (geometric_circle.py)

>>> round(best_circle([3.0, 5.0, -4.0, 0.0], [4.0, 0.0, 3.0, -5.0]).radius, 12)
5.0
"""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property
from math import hypot, sqrt
from typing import NamedTuple

from purela.core.errors import PurelaError
from purela.core.kernels import EPSILON, Floats, diagonal_of, dots, gram, largest, norm
from purela.core.matrix import Matrix
from purela.core.result import Result
from purela.core.vector import Vector
from purela.factor.householder import qr_of_columns
from purela.factor.jacobi import jacobi
from purela.fit.algebraic_circle import Circle, circle_from, linear_system, taubin
from purela.fit.geometric_circle import Iterate, best_path, linearised
from purela.fit.least_squares import LeastSquares, NormalEquations, by_normal_equations, by_qr
from purela.fit.scaling import scaling_of
from purela.fit.uncertainty import magnification


def best_circle(xs: Floats, ys: Floats, method: str = "geometric", offset: float = 0) -> BestCircle:
    """`offset` is the size of anything that has already been subtracted from the points."""
    frame = frame_of(xs, ys)
    line_rms = _distance_from_line(frame, offset)
    system = by_qr(*linear_system(frame.xs, frame.ys))
    path: list[Iterate] = []
    if method == "geometric":
        path = best_path(frame.xs, frame.ys, line_rms)
        circle = Circle(path[-1].center, path[-1].radius)
    elif method == "taubin":
        circle = taubin(frame.xs, frame.ys)
    elif method == "normal":
        circle = circle_from(by_normal_equations(system.columns, system.b).x)
    else:
        circle = circle_from(system.x)
    return BestCircle(frame=frame, system=system, path=tuple(path), scaled=circle)


class Frame(NamedTuple):
    """The points, measured from their mean in units of their spread."""

    origin: Vector
    unit: float
    xs: Floats
    ys: Floats

    def undo(self, circle: Circle | Iterate) -> Circle:
        return Circle(self.origin + self.unit * circle.center, self.unit * circle.radius)


def frame_of(xs: Floats, ys: Floats) -> Frame:
    n = len(xs)
    x, y = scaling_of(xs, "center"), scaling_of(ys, "center")
    unit = hypot(x.deviation, y.deviation) * sqrt((n - 1) / n)
    if unit == 0:
        raise PurelaError("one_point")
    if unit > 1e290:  # the radius may be far larger still
        raise PurelaError("out_of_range")
    us, vs = x._replace(divisor=unit).apply(xs), y._replace(divisor=unit).apply(ys)
    return Frame(Vector([x.mean + x.remainder, y.mean + y.remainder]), unit, us, vs)


def _distance_from_line(frame: Frame, offset: float) -> float:
    """The RMS distance from the best line, which must exceed the coordinates' own rounding."""
    (across,) = jacobi(gram([frame.xs, frame.ys])).some_vectors([1])
    rms = norm(dots(zip(frame.xs, frame.ys), across)) / sqrt(len(frame.xs))
    if rms <= 8 * EPSILON * (sqrt(len(frame.xs)) + (largest(frame.origin) + offset) / frame.unit):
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
            return by_normal_equations(self.system.columns, self.system.b)
        return None

    @cached_property
    def residuals(self) -> Vector:
        """Each point's distance from the centre, less the radius."""
        (a, b), r = self.scaled
        _, unit, xs, ys = self.frame
        return Vector([unit * (hypot(x - a, y - b) - r) for x, y in zip(xs, ys)])

    def standard_error(self, w: Floats) -> float | None:
        """Of w·(a, b, r), from the Jacobian J. Three points give none."""
        if (freedom := len(self.residuals) - 3) == 0 or not all(diagonal_of(self._R)):
            return None
        return self.residuals.norm() / sqrt(freedom) * magnification(self._R, w)

    @cached_property
    def J(self) -> list[list[float]]:
        return linearised(self.frame.xs, self.frame.ys, self.scaled.center).J

    @cached_property
    def _R(self) -> Matrix:
        return qr_of_columns(self.J).R

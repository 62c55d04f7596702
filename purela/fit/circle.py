"""The circle through measured points, and how far to trust its radius.

The points are first moved to their mean and divided by their spread. That changes no circle, but
it keeps x² + y² from drowning the digits of survey coordinates. Then one of four methods is run:

    "qr", "normal"   the linear system, by QR or by the normal equations (algebraic_circle.py)
    "taubin"         the same idea without its bias (algebraic_circle.py)
    "geometric"      the least squared distances, starting from Taubin's (geometric_circle.py)

>>> fit = fit_circle([(3, 4), (5, 0), (-4, 3), (0, -5), (4, -3)])
>>> round(fit.radius, 12), round(fit.arc)
(5.0, 233)
"""

from __future__ import annotations

from contextlib import suppress
from functools import cached_property
from math import atan2, degrees, hypot, sqrt
from typing import Any, NamedTuple

from purela.core.errors import Note, PurelaError, require_choice
from purela.core.kernels import EPSILON, Floats, dots, gram, largest, norm
from purela.core.matrix import Matrix
from purela.core.result import Result
from purela.core.table import Table
from purela.core.vector import Vector
from purela.factor.householder import qr_of_columns
from purela.factor.jacobi import jacobi
from purela.fit.algebraic_circle import Circle, circle_from, linear_system, taubin
from purela.fit.far_points import far_points
from purela.fit.geometric_circle import Iterate, best_path, linearised
from purela.fit.least_squares import LeastSquares, NormalEquations, by_normal_equations, by_qr
from purela.fit.scaling import scaling_of
from purela.tables.adapters import as_points

METHODS = ("geometric", "qr", "normal", "taubin")
SHORT_ARC = 90  # degrees


def fit_circle(points: Any, method: str = "geometric", *, columns: Any = None) -> CircleFit:
    require_choice("method", method, METHODS)
    table = as_points(points, columns)
    frame = _frame(table)
    line_rms = _distance_from_line(frame)
    system = by_qr(*linear_system(frame.xs, frame.ys))
    path: list[Iterate] = []
    if method == "geometric":
        path = _geometric(frame, circle_from(system.x), line_rms)
        circle = Circle(path[-1].center, path[-1].radius)
    elif method == "taubin":
        circle = taubin(frame.xs, frame.ys)
    else:
        circle = circle_from((system if method == "qr" else _by_normal_equations(system)).x)
    return CircleFit(
        table=table, method=method, frame=frame, system=system, path=tuple(path), scaled=circle
    )


def _geometric(frame: Frame, algebraic: Circle, line_rms: float) -> list[Iterate]:
    guesses = [algebraic.center]
    with suppress(PurelaError):
        guesses.insert(0, taubin(frame.xs, frame.ys).center)
    path = best_path(frame.xs, frame.ys, guesses)
    if path[-1].rms >= (1 - 1e-9) * line_rms:  # ever larger circles would do better still
        raise PurelaError("line_is_better")
    return path


class Frame(NamedTuple):
    """The points, measured from their mean in units of their spread."""

    origin: Vector
    unit: float
    xs: Floats
    ys: Floats

    def undo(self, circle: Circle | Iterate) -> Circle:
        return Circle(self.origin + self.unit * circle.center, self.unit * circle.radius)


def _frame(table: Table) -> Frame:
    n = len(table)
    if n < 3:
        raise PurelaError("too_few_points", n=n)
    x, y = (scaling_of(column, "center") for column in table.values)
    unit = hypot(x.deviation, y.deviation) * sqrt((n - 1) / n)
    if unit == 0:
        raise PurelaError("one_point")
    if unit > 1e290:  # the radius may be far larger still
        raise PurelaError("out_of_range")
    xs, ys = (s._replace(divisor=unit).apply(column) for s, column in zip((x, y), table.values))
    return Frame(Vector([x.mean + x.remainder, y.mean + y.remainder]), unit, xs, ys)


def _distance_from_line(frame: Frame) -> float:
    """The RMS distance from the best line, which must exceed the coordinates' own rounding."""
    (across,) = jacobi(gram([frame.xs, frame.ys])).some_vectors([1])
    rms = norm(dots(zip(frame.xs, frame.ys), across)) / sqrt(len(frame.xs))
    if rms <= 8 * EPSILON * (sqrt(len(frame.xs)) + largest(frame.origin) / frame.unit):
        raise PurelaError("collinear")
    return rms


def _by_normal_equations(system: LeastSquares) -> NormalEquations:
    return by_normal_equations(system.columns, system.b)


class CircleFit(Result):
    table: Table
    method: str
    frame: Frame
    system: LeastSquares  # the linear system in that frame, solved by QR
    path: tuple[Iterate, ...]  # of Gauss-Newton, in that frame
    scaled: Circle  # the answer, in that frame

    summary = ("method", "center", "radius", "radius_error", "rms", "notes")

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
    def normal(self) -> NormalEquations | None:
        """The linear system by the normal equations, unless it is too much for them."""
        with suppress(PurelaError):
            return _by_normal_equations(self.system)
        return None

    @cached_property
    def residuals(self) -> Vector:
        """Each point's distance from the centre, less the radius."""
        (a, b), r = self.scaled
        _, unit, xs, ys = self.frame
        return Vector([unit * (hypot(x - a, y - b) - r) for x, y in zip(xs, ys)])

    @property
    def rms(self) -> float:
        return self.residuals.norm() / sqrt(len(self.residuals))

    @property
    def peak_to_valley(self) -> float:
        """The width of the ring about this centre that holds every point."""
        return max(self.residuals) - min(self.residuals)

    @cached_property
    def radius_error(self) -> float | None:
        """The standard error σ√(JᵀJ)⁻¹₃₃, which with J = QR is σ/r₃₃. Three points give none."""
        if (freedom := len(self.residuals) - 3) == 0:
            return None
        r_33 = self._R[2, 2]
        return self.residuals.norm() / sqrt(freedom) / r_33 if r_33 else None

    @cached_property
    def angles(self) -> Vector:
        """Each point's direction from the centre, in degrees from 0 to 360."""
        return Vector([degrees(angle) % 360 for angle in map(atan2, self._J[1], self._J[0])])

    @cached_property
    def gap(self) -> tuple[float, float]:
        """The angles that bound the widest stretch with no point. The second may pass 360."""
        angles = sorted(self.angles)
        return max(zip(angles, [*angles[1:], angles[0] + 360]), key=lambda ends: ends[1] - ends[0])

    @property
    def arc(self) -> float:
        """The degrees that the points cover: a full turn less the widest gap."""
        return 360 - (self.gap[1] - self.gap[0])

    @cached_property
    def far_points(self) -> tuple[int, ...]:
        """The points, counting from 0, that miss the circle by too much to be chance."""
        rounding = 64 * EPSILON * (self.radius + largest(self.center))
        return far_points(self._J, self._R, self.residuals, rounding)

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        notes = list(self.table.notes)
        if len(self.table) == 3:
            notes.append(Note("three_points"))
        if self.arc < SHORT_ARC:
            notes.append(Note("short_arc", arc=self.arc))
        if self.rms > 0.2 * self.radius:
            notes.append(Note("not_round", share=self.rms / self.radius))
        if self.far_points:
            notes.append(Note("far_points", names=list(map(self.table.row_name, self.far_points))))
        return tuple(notes)

    @cached_property
    def _J(self) -> list[list[float]]:
        return linearised(self.frame.xs, self.frame.ys, self.scaled.center).J

    @cached_property
    def _R(self) -> Matrix:
        return qr_of_columns(self._J).R

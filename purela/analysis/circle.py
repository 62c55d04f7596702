"""A circle for a user's points: in the plane or in space, with its outliers and its notes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from math import atan2, degrees, hypot, sqrt
from typing import Any

from purela.analysis.data import exact_rows
from purela.analysis.flat_circle import BestCircle, best_circle
from purela.analysis.lobes import lobes_in
from purela.analysis.outliers import outliers_of
from purela.analysis.plane import Plane, plane_through
from purela.analysis.resolution import resolution_of
from purela.core.kernels import Floats, dot, largest, norm
from purela.core.vector import Vector
from purela.errors import Note, PurelaError
from purela.factor.householder import triangularised
from purela.factor.rank import rounding_in
from purela.fit.algebraic_circle import Circle, circle_from, linear_system
from purela.fit.least_squares import Fit, least_squares, normal_equations
from purela.fit.uncertainty import magnification
from purela.support.result import Result
from purela.tables.table import Table

EXACT_POINTS = 40
SHORT_ARC = 90  # degrees
NOT_ROUND = 0.2  # an RMS deviation, as a share of the radius


def circle_for(table: Table, method: str, outliers: Sequence[int] | None = None) -> CircleFit:
    """The robust method is the geometric one, on the points that are not outliers."""
    if len(table) < 3:
        raise PurelaError("too_few_points", n=len(table))
    if method == "robust" and outliers is None:
        outliers = outliers_of(table.values)
    aside = set(outliers or ())
    columns = (
        table.take([i for i in range(len(table)) if i not in aside]) if aside else table
    ).values
    plane = plane_through(columns) if len(columns) == 3 else None
    xs, ys, *_ = plane.coordinates(columns) if plane else columns
    offset = largest(plane.origin) if plane else 0.0
    flat = best_circle((xs, ys), "geometric" if method == "robust" else method, offset)
    return CircleFit(
        table=table, method=method, plane=plane, flat=flat, aside=tuple(outliers or ())
    )


class CircleFit(Result):
    table: Table
    method: str
    plane: Plane | None  # of points in space
    flat: BestCircle  # the circle, in the coordinates of that plane
    aside: tuple[int, ...]  # the points that the robust method left out
    groups: Mapping[str, CircleFit] = {}  # a circle for each group, if the user asked for groups

    summary = ("method", "center", "radius", "radius_error", "rms", "notes")
    maker = "fit_circle"

    def placed(self, circle: Circle) -> Circle:
        """A circle of the plane, in the table's own coordinates."""
        return Circle(self.plane.point(*circle.center), circle.radius) if self.plane else circle

    @cached_property
    def circle(self) -> Circle:
        if self.method in ("qr", "normal") and self.own_system:
            return self.algebraic
        return self.placed(Circle(self.flat.center, self.flat.radius))

    @property
    def center(self) -> Vector:
        return self.circle.center

    @property
    def radius(self) -> float:
        return self.circle.radius

    @property
    def exact(self) -> Any:
        return self.circle.exact

    @property
    def diameter(self) -> float:
        return 2 * self.radius

    @cached_property
    def algebraic(self) -> Circle:
        system = self.own_system
        return circle_from(system.x) if system else self.placed(self.flat.algebraic)

    @cached_property
    def own_system(self) -> Fit | None:
        """Exact numbers need no centring, so a few such points keep their own coordinates."""
        if not (rows := exact_rows(self.table, EXACT_POINTS, 2)):
            return None
        xs, ys = zip(*(row for i, row in enumerate(rows) if i not in self.aside))
        fit = (least_squares if self.method == "qr" else normal_equations)(*linear_system(xs, ys))
        return fit if fit.x.is_exact else None

    @property
    def normal(self) -> Vector | None:
        return self.plane.normal if self.plane else None

    @property
    def radius_error(self) -> float | None:
        return self.flat.standard_error([0, 0, 1])

    @cached_property
    def center_error(self) -> Vector | None:
        """The standard error of each coordinate. In space, the plane's own adds to it."""
        if self.radius_error is None:
            return None
        if self.plane is None:
            return Vector.of(self.flat.standard_error(w) or 0.0 for w in ([1, 0, 0], [0, 1, 0]))
        us, vs, heights = map(self.fitted, self.coordinates)
        R = triangularised([us, vs, [1.0] * len(us)]).R
        lift = norm(heights) / sqrt(len(us) - 3) * magnification(R, [*self.flat.center, 1])
        return Vector.of(
            hypot(self.flat.standard_error([u, v, 0]) or 0.0, lift * w)
            for u, v, w in zip(*self.plane[1:])
        )

    @cached_property
    def coordinates(self) -> Sequence[Floats]:
        """Every point in the circle's plane and, in space, its height above it."""
        return self.plane.coordinates(self.table.values) if self.plane else self.table.values

    def fitted(self, values: Floats) -> list[float]:
        aside = set(self.aside)
        return [x for i, x in enumerate(values) if i not in aside]

    @property
    def flatness(self) -> float | None:
        """The gap between two planes, parallel to the circle's, that hold the fitted points."""
        if self.plane is None:
            return None
        heights = self.fitted(self.coordinates[2])
        spread, size = max(heights) - min(heights), self.radius + largest(self.center)
        return spread if spread > rounding_in(100) * size else 0.0

    @cached_property
    def residuals(self) -> Vector:
        """Each point's distance from the centre, less the radius."""
        if not self.aside:
            return self.flat.residuals
        return Vector.of([hypot(x, y) - self.radius for x, y in self._offsets()])

    def _offsets(self) -> list[tuple[float, float]]:
        a, b = self.flat.center
        return [(x - a, y - b) for x, y in zip(*self.coordinates[:2])]

    @property
    def rms(self) -> float:
        return self.flat.residuals.norm() / sqrt(len(self.flat.residuals))

    @property
    def peak_to_valley(self) -> float:
        """The width of the ring about this centre that holds every fitted point."""
        return max(self.flat.residuals) - min(self.flat.residuals)

    @cached_property
    def angles(self) -> Vector:
        """Each point's direction from the centre, in degrees from 0 to 360."""
        return Vector.of([degrees(atan2(y, x)) % 360 for x, y in self._offsets()])

    @cached_property
    def gap(self) -> tuple[float, float]:
        """The angles that bound the widest stretch with no point. The second may pass 360."""
        angles = sorted(self.fitted(self.angles))
        return max(zip(angles, [*angles[1:], angles[0] + 360]), key=lambda ends: ends[1] - ends[0])

    @property
    def arc(self) -> float:
        """The degrees that the points cover: a full turn less the widest gap."""
        return 360 - (self.gap[1] - self.gap[0])

    @cached_property
    def robust(self) -> CircleFit | None:
        """The circle without the outliers, if there are any."""
        if self.method == "robust":
            return self if self.aside else None
        with suppress(PurelaError):
            if outliers := outliers_of(self.table.values):
                return circle_for(self.table, "robust", outliers)
        return None

    @property
    def far_points(self) -> tuple[int, ...]:
        """The outliers, counting from 0, the farthest first."""
        return self.robust.aside if self.robust else ()

    @cached_property
    def findings(self) -> tuple[Note, ...]:
        """The notes on the fit itself."""
        notes, sound = [], self.robust or self
        if len(self.table) == 3:
            notes.append(Note("three_points"))
        if sound.arc < SHORT_ARC:
            notes.append(Note("short_arc", arc=sound.arc))
        if self.rms > NOT_ROUND * self.radius:
            notes.append(Note("not_round", share=self.rms / self.radius))
        elif sound.peak_to_valley > sound._step():
            notes += sound._pattern()
        if (sound.flatness or 0) > NOT_ROUND * sound.radius:
            notes.append(Note("not_flat", share=(sound.flatness or 0) / sound.radius))
        if self.far_points:
            names = list(map(self.table.row_name, self.far_points))
            key = "outliers_left_out" if self.aside else "outliers"
            notes.append(Note(key, names=names, radius=sound.radius))
        return tuple(notes)

    def _step(self) -> float:
        """The widest ring that rounding alone could spread the points over."""
        steps = [resolution_of(x).step_at(largest(x)) for x in self.table.values]
        axes = self.plane[1:3] if self.plane else ((1.0, 0.0), (0.0, 1.0))
        return norm(dot(list(map(abs, u)), steps) for u in axes)

    def _pattern(self) -> list[Note]:
        if lobes := lobes_in(self.flat.J, self.flat.residuals):
            return [Note("oval" if lobes.waves == 2 else "lobes", k=lobes.waves, share=lobes.share)]
        return []

    @property
    def notes(self) -> tuple[Note, ...]:
        return (*self.table.notes, *self.findings)

"""The plane nearest to some points in space.

This is a PCA. The points' covariance matrix has three eigenvectors: the first two lie along the
plane, and the last, which has least variance, is its normal.

>>> plane = plane_through([[0.0, 1.0, 0.0], [0.0, 0.0, 4.0], [0.0, 0.0, 3.0]])
>>> plane.normal.is_close([0, -0.6, 0.8])
True
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from purela.core.kernels import Columns, Floats, divided, dots, gram, largest
from purela.core.matrix import Matrix
from purela.core.vector import Vector
from purela.errors import PurelaError
from purela.factor.jacobi import jacobi
from purela.fit.scaling import scaling_of


class Plane(NamedTuple):
    origin: Vector  # the points' mean
    u: Vector  # two orthonormal vectors along it
    v: Vector
    normal: Vector

    def coordinates(self, columns: Sequence[Floats]) -> Columns:
        """Each point along u, along v, and above the plane."""
        rows = list(zip(*([x - mean for x in xs] for xs, mean in zip(columns, self.origin))))
        return [dots(rows, axis) for axis in self[1:]]

    def point(self, a: float, b: float) -> Vector:
        return self.origin + (a * self.u + b * self.v)


def plane_through(columns: Sequence[Floats]) -> Plane:
    origin = Vector.of(scaling_of(xs, "center").mean for xs in columns)
    centred = [[x - mean for x in xs] for xs, mean in zip(columns, origin)]
    if not (unit := largest(map(largest, centred))):
        raise PurelaError("one_point")
    XtX = Matrix.of(gram([divided(xs, unit) for xs in centred]))
    return plane_at(origin, jacobi(XtX).vectors[:, 2])


def plane_at(origin: Vector, normal: Vector) -> Plane:
    """u is the projection of the x axis, unless that is steep, so a level plane keeps its axes."""
    axis = Vector.of([1, 0, 0] if abs(normal[0]) < 0.8 else [0, 1, 0])
    u = axis - (axis @ normal) * normal
    return Plane(origin, u / u.norm(), cross(normal, u / u.norm()), normal)


def cross(p: Floats, q: Floats) -> Vector:
    """p × q, which is perpendicular to both."""
    return Vector.of(p[k - 2] * q[k - 1] - p[k - 1] * q[k - 2] for k in range(3))

"""What the dot product tells of two vectors: their distance, their angle, and a projection.

>>> x, y = Vector([1, 1]), Vector([3, 1])
>>> print(projection(y, x), distance(x, y), round(angle(x, y), 4))
[ 2  2 ] 2.0 0.4636
"""

from __future__ import annotations

from math import atan2

from purela.core.vector import Vector
from purela.errors import PurelaError


def distance(x: Vector, y: Vector) -> float:
    """‖x − y‖."""
    return (x - y).norm()


def projection(y: Vector, x: Vector) -> Vector:
    """Of y on the line of x: (x·y / x·x) x."""
    if not x @ x:
        raise PurelaError("no_direction")
    return (x @ y) / (x @ x) * x


def angle(x: Vector, y: Vector) -> float:
    """The θ of cos θ = x·y / (‖x‖‖y‖), in radians.

    Near 0 and π the cosine hardly changes, and would lose half the digits. So we use the sine too:
    what the projection leaves of y has length ‖y‖ sin θ.
    """
    if not y @ y:
        raise PurelaError("no_direction")
    across = (y - projection(y, x)).floats().norm()
    return atan2(across, float(x @ y) / x.floats().norm())


def cross(x: Vector, y: Vector) -> Vector:
    """x × y, in space. It is orthogonal to both, and as long as the area that they span."""
    (x1, x2, x3), (y1, y2, y3) = x, y
    return Vector.of([x2 * y3 - x3 * y2, x3 * y1 - x1 * y3, x1 * y2 - x2 * y1])

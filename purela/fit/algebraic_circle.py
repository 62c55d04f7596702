"""The circle that comes from one linear system, with no iteration.

Expanding (x − a)² + (y − b)² = r² and naming c = r² − a² − b² leaves an equation that is linear
in a, b and c:

    2x·a + 2y·b + c = x² + y².

Each point gives one such equation. Solve them by least squares, and then r = √(c + a² + b²).

This minimises Σ(d² − r²)², where d is a point's distance from the centre. Since d² − r² is about
2r(d − r), a smaller circle scores better for the same misses, and on a short arc the radius
shrinks badly. Taubin's fit divides that factor out.
"""

from __future__ import annotations

from types import SimpleNamespace
from typing import Any, NamedTuple

from purela.arithmetic.kinds import sqrt
from purela.core.kernels import Floats, gram
from purela.core.matrix import Matrix
from purela.core.vector import Vector
from purela.errors import PurelaError
from purela.factor.jacobi import jacobi
from purela.support.result import exact_form

FLATTEST = 1e12  # a radius this many times the points' spread cannot be told from a line


def linear_system(xs: Floats, ys: Floats) -> tuple[Matrix, Vector]:
    """The matrix and the right side, a row for each point.

    >>> from purela import least_squares
    >>> A, b = linear_system(Vector([0, 6, 0]), Vector([0, 0, 8]))
    >>> circle_from(least_squares(A, b).x)
    Circle(center=Vector([3.0, 4.0]), radius=5.0)
    """
    A = Matrix.of([[2 * x for x in xs], [2 * y for y in ys], [1] * len(xs)]).T
    b = Vector.of([x * x + y * y for x, y in zip(xs, ys)])
    return A, b


def circle_from(solution: Vector) -> Circle:
    a, b, c = solution
    return Circle(center=Vector.of([a, b]), radius=sqrt(c + a * a + b * b))


class Circle(NamedTuple):
    center: Vector
    radius: float

    @property
    def c(self) -> float:
        """The third unknown of the linear system."""
        return self.radius * self.radius - self.center @ self.center

    @property
    def exact(self) -> Any:
        parts = {name: exact_form(getattr(self, name)) for name in ("center", "radius", "c")}
        return None if None in parts.values() else SimpleNamespace(**parts)


def taubin(xs: Floats, ys: Floats) -> Circle:
    """Taubin's fit, for points whose mean is 0 and whose mean x² + y² is 1.

    The circle is A(x² + y² − 1)/2 + Bx + Cy = 0, and the mean square of that expression's gradient
    is A² + B² + C². Holding that at 1, the sum of the expression's squares is least when (A, B, C)
    is the last eigenvector of ZᵀZ, where Z has the columns (x² + y² − 1)/2, x and y.
    """
    ZtZ = Matrix.of(gram([[(x * x + y * y - 1) / 2 for x, y in zip(xs, ys)], xs, ys]))
    ((A, B, C),) = jacobi(ZtZ).some_vectors([2])
    if abs(A) * FLATTEST < 1:
        raise PurelaError("line_is_better")
    return Circle(Vector.of([-B / A, -C / A]), 1 / abs(A))

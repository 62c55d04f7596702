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

from math import sqrt
from typing import NamedTuple

from purela.core.errors import PurelaError
from purela.core.tall import AnyMatrix, Tall
from purela.core.vector import Vector
from purela.factor.jacobi import jacobi
from purela.fit.least_squares import LeastSquares, least_squares

FLATTEST = 1e12  # a radius this many times the points' spread cannot be told from a line


def linear_fit(points: AnyMatrix) -> LeastSquares:
    """The least-squares (a, b, c), for points that are the rows of a matrix.

    >>> from purela import Matrix
    >>> print(circle_from(linear_fit(Matrix([[0, 0], [6, 0], [0, 8]])).x).center)
    [ 3  4 ]
    """
    A = Tall([(2 * x, 2 * y, 1.0) for x, y in points])
    b = Vector([x * x + y * y for x, y in points])
    return least_squares(A, b, refine=False)


def circle_from(solution: Vector) -> Circle:
    a, b, c = solution
    return Circle(center=Vector([a, b]), radius=sqrt(c + a * a + b * b))


class Circle(NamedTuple):
    center: Vector
    radius: float

    @property
    def c(self) -> float:
        """The third unknown of the linear system."""
        return self.radius * self.radius - self.center @ self.center


def taubin(points: AnyMatrix) -> Circle:
    """Taubin's fit, for points whose mean is 0 and whose mean x² + y² is 1.

    The circle is A(x² + y² − 1)/2 + Bx + Cy = 0, and the mean square of that expression's gradient
    is A² + B² + C². Holding that at 1, the sum of the expression's squares is least when (A, B, C)
    is the last eigenvector of ZᵀZ, where Z has the columns (x² + y² − 1)/2, x and y.
    """
    xs, ys = points.columns()
    Z = Tall(columns=[[(x * x + y * y - 1) / 2 for x, y in zip(xs, ys)], xs, ys])
    ((A, B, C),) = jacobi(Z.T @ Z).some_vectors([2])
    if abs(A) * FLATTEST < 1:
        raise PurelaError("line_is_better")
    return Circle(Vector([-B / A, -C / A]), 1 / abs(A))

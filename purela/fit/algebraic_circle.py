"""Circles that come from one linear problem, with no iteration.

Expanding (x − a)² + (y − b)² = r² and naming c = r² − a² − b² leaves an equation that is linear
in a, b and c:

    2x·a + 2y·b + c = x² + y².

Each point gives one such equation. Solve them by least squares, and then r = √(c + a² + b²).

This minimises Σ(d² − r²)², where d is a point's distance from the centre. Since d² − r² is about
2r(d − r), a smaller circle scores better for the same misses, and on a short arc the radius
shrinks badly. Taubin's fit divides that factor out.

>>> from purela.fit.least_squares import by_qr
>>> print(circle_from(by_qr(*linear_system([0.0, 6.0, 0.0], [0.0, 0.0, 8.0])).x).center)
[ 3  4 ]
"""

from __future__ import annotations

from math import sqrt
from typing import NamedTuple

from purela.core.errors import PurelaError
from purela.core.kernels import Columns, Floats, gram
from purela.core.vector import Vector
from purela.factor.jacobi import jacobi

FLATTEST = 1e12  # a radius this many times the points' spread cannot be told from a line


class Circle(NamedTuple):
    center: Vector
    radius: float

    @property
    def c(self) -> float:
        """The third unknown of the linear system."""
        return self.radius * self.radius - self.center @ self.center


def linear_system(xs: Floats, ys: Floats) -> tuple[Columns, list[float]]:
    """The columns 2x, 2y and 1, and the right-hand side x² + y²."""
    columns = [[2 * x for x in xs], [2 * y for y in ys], [1.0] * len(xs)]
    return columns, [x * x + y * y for x, y in zip(xs, ys)]


def circle_from(solution: Floats) -> Circle:
    a, b, c = solution
    return Circle(Vector([a, b]), sqrt(c + a * a + b * b))


def taubin(xs: Floats, ys: Floats) -> Circle:
    """Taubin's fit, for points whose mean is 0 and whose mean x² + y² is 1.

    The circle is A(x² + y² − 1)/2 + Bx + Cy = 0, and the mean square of that expression's gradient
    is A² + B² + C². Holding that at 1, the sum of the expression's squares is least when (A, B, C)
    is the last eigenvector of ZᵀZ, where Z has the columns (x² + y² − 1)/2, x and y.
    """
    zs = [(x * x + y * y - 1) / 2 for x, y in zip(xs, ys)]
    ((A, B, C),) = jacobi(gram([zs, xs, ys])).some_vectors([2])
    if abs(A) * FLATTEST < 1:
        raise PurelaError("line_is_better")
    return Circle(Vector([-B / A, -C / A]), 1 / abs(A))

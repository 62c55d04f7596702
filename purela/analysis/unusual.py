"""A row can be unusual in two ways, and each has its own distance.

Hotelling's T² = Σ tₖ²/λₖ measures how far out it lies *within* the kept components: it follows
the pattern, but to an extreme. The squared residual ‖x − tPᵀ‖² measures how far it lies *outside*
them: it breaks the pattern. Each has a limit that 99 in 100 rows of normal data stay under.

>>> from purela import pca
>>> rows = [(x, y, 0) for x in (-6, -3, 0, 3, 6) for y in (-4, -2, 2, 4)] + [(0, 0, 3)]
>>> unusual = pca(rows, scale="center", keep=2).unusual
>>> unusual.rows, round(unusual.squared_residuals[20] * 49, 9)
((20,), 400.0)
"""

from __future__ import annotations

from math import dist, sqrt
from typing import NamedTuple

from purela.analysis.distributions import beta_limit, squares_limit
from purela.analysis.lazy import Lazy
from purela.analysis.tall import Tall
from purela.core.kernels import Floats, dot, dots
from purela.core.vector import Vector


class Unusual(NamedTuple):
    t_squared: Vector
    squared_residuals: Vector
    t_squared_limit: float | None  # None where the distance cannot tell one row from another
    residual_limit: float | None
    rows: tuple[int, ...]  # those past a limit, counting from 0, the farthest first


def distances(X: Tall, eigenvalues: Floats, P: Lazy, count: int, divisor: float) -> Unusual:
    """With the first `count` components kept. `divisor` is that of the variances."""
    n = len(X)
    most = divisor * (n - 1) / n  # that T² can be
    kept, dropped = (
        list(filter(None, part)) for part in (eigenvalues[:count], eigenvalues[count:])
    )
    if len(kept) == n - 1:  # n rows in n − 1 dimensions are all equally far out
        return Unusual(Vector.of([most] * n), Vector.of([0] * n), None, None, ())
    T2, Q = _measured(X, P, kept, bool(dropped))
    # For rows that took part in the fit, T² over that most follows a beta distribution.
    T2_limit = most * beta_limit(0.01, len(kept) / 2, (n - len(kept) - 1) / 2)
    Q_limit = squares_limit(dropped) if dropped else None
    excess = [max(t / T2_limit, q / (Q_limit or 1.0)) for t, q in zip(T2, Q)]
    rows = sorted((i for i in range(n) if excess[i] > 1), key=lambda i: -excess[i])
    return Unusual(Vector.of(T2), Vector.of(Q), T2_limit, Q_limit, tuple(rows))


def _measured(
    X: Tall, P: Lazy, kept: list[float], any_dropped: bool
) -> tuple[list[float], list[float]]:
    axes = list(map(Vector.of, P.columns(range(len(kept)))))
    # On axes divided by √λ every score has variance 1, and T² is a plain squared length.
    whitened = [p / sqrt(value) for p, value in zip(axes, kept)]
    restoring = list(zip(*(p * sqrt(value) for p, value in zip(axes, kept))))
    T2, Q = [], []
    for x in X:
        z = dots(whitened, x)
        T2.append(dot(z, z))
        Q.append(dist(x, dots(restoring, z)) ** 2 if any_dropped else 0.0)
    return T2, Q

"""What the components mean: three measures for variables, and two for rows.

A contribution says how much of a *component* is due to one variable or row. A cos² says how much
of a *variable or row* one component shows. Neither is a loading, and nor is a correlation.

>>> from purela import pca_from_covariance
>>> result = pca_from_covariance([[0.00761, 0.00331], [0.00331, 0.00840]], keep=1)
>>> print(result.loadings[:, 0], result.correlations[:, 0])
[ 0.663892  0.747828 ] [ 0.810369  0.86884 ]
"""

from __future__ import annotations

from collections.abc import Iterable
from math import sqrt

from purela.core.kernels import Columns, Floats, norm


def correlations(axes: Iterable[Floats], eigenvalues: Floats, variances: Floats) -> Columns:
    """rⱼₖ = pⱼₖ√λₖ / sⱼ, between variable j and the scores on component k. A constant has 0."""
    deviations = list(map(sqrt, variances))
    return [
        [p * root / s if s else 0.0 for p, s in zip(axis, deviations)]
        for axis, root in zip(axes, map(sqrt, eigenvalues))
    ]


def squared(lines: Iterable[Floats]) -> Columns:
    """Contributions pⱼₖ² add up to 1 over the variables, and cos² = rⱼₖ² over the components."""
    return [[a * a for a in line] for line in lines]


def row_contributions(scores: Floats, eigenvalues: Floats, divisor: float) -> list[float]:
    """tᵢₖ² / ((n − 1)λₖ), for one row. Over the rows they add up to 1."""
    return [t * t / (divisor * value) if value else 0.0 for t, value in zip(scores, eigenvalues)]


def joint_contribution(scores: Floats, eigenvalues: Floats, divisor: float) -> float:
    """Σtᵢₖ² / ((n − 1)Σλₖ): the same, to several components taken together."""
    return sum(row_contributions(scores, [sum(eigenvalues)] * len(scores), divisor))


def row_cos2(x: Floats, scores: Floats) -> list[float]:
    """tᵢₖ² / ‖xᵢ‖², for one row: the squared cosine of its angle with each component."""
    length = norm(x)
    return [(t / length) ** 2 if length else 0.0 for t in scores]

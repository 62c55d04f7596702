"""What the components mean: three measures for variables, and two for rows.

A contribution says how much of a *component* is due to one variable or row. A cos² says how much
of a *variable or row* one component shows. Neither is a loading, and nor is a correlation.

>>> from purela import pca_from_covariance
>>> result = pca_from_covariance([[0.00761, 0.00331], [0.00331, 0.00840]], keep=1)
>>> print(result.loadings.T, result.correlations.T)
[ 0.663892  0.747828 ] [ 0.810369  0.86884 ]
"""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from typing import TYPE_CHECKING

from purela.core.kernels import Columns, Floats, norm

if TYPE_CHECKING:
    from purela.fit.components import Components
    from purela.fit.pca import PCA


def correlations(result: Components, which: Sequence[int]) -> Columns:
    """rⱼₖ = pⱼₖ√λₖ / sⱼ, between variable j and the scores on component k. A constant has 0."""
    deviations = list(map(sqrt, result.variances))
    return [
        [p * sqrt(result.eigenvalues[k]) / s if s else 0.0 for p, s in zip(axis, deviations)]
        for k, axis in zip(which, result.axes(which))
    ]


def contributions(result: Components, which: Sequence[int]) -> Columns:
    """pⱼₖ². Over the variables they add up to 1."""
    return [[p * p for p in axis] for axis in result.axes(which)]


def cos2(result: Components, which: Sequence[int]) -> Columns:
    """rⱼₖ². Over all the components they add up to 1."""
    return [[r * r for r in column] for column in correlations(result, which)]


def row_contributions(result: PCA, scores: Floats, which: Sequence[int]) -> list[float]:
    """tᵢₖ² / ((n − 1)λₖ), for one row. Over the rows they add up to 1."""
    totals = [(len(result.table) - 1) * result.eigenvalues[k] for k in which]
    return [t * t / total if total else 0.0 for t, total in zip(scores, totals)]


def row_cos2(x: Floats, scores: Floats) -> list[float]:
    """tᵢₖ² / ‖xᵢ‖², for one row: the squared cosine of its angle with each component."""
    length = norm(x)
    return [(t / length) ** 2 if length else 0.0 for t in scores]

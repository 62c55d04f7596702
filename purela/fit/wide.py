"""PCA of a table with more variables than rows, without the huge m × m covariance matrix.

If XXᵀu = μu, then XᵀX(Xᵀu) = μ(Xᵀu). So the small n × n matrix XXᵀ / (n − 1) has the same
eigenvalues as C, apart from zeros, and each of its eigenvectors u gives a component, Xᵀu.

That fails for an eigenvalue far below the largest, whose Xᵀu is mostly rounding error. Then we go
a slower way. The centred rows span n − 1 dimensions at most, so reflections can turn them until
they use only the first n − 1 coordinates. We do the PCA there, and reflect its components back.

>>> from purela import pca
>>> result = pca([(12, 21, 31, 41), (8, 19, 31, 41), (10, 20, 28, 38)], scale="center")
>>> print(result.eigenvalues, result.eigen.matrix.shape)
[ 6  5 ] (3, 3)
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from math import copysign

from purela.core.kernels import Columns, divided, dots, norm
from purela.core.progress import watched
from purela.factor.eigen import Eigen, with_standard_sign
from purela.factor.householder import Reflection, reflection
from purela.fit.covariance import covariance, diagonalise
from purela.fit.noise import Directions
from purela.fit.scaling import Scaling, variances_of
from purela.tables.table import Table

SMALLEST_SHARE = 1e-4  # of λ₁, for an eigenvalue of XXᵀ to keep 12 digits
BLOCK = 512  # variables


def diagonalise_wide(
    table: Table, scalings: Sequence[Scaling], solver: str
) -> tuple[Eigen, Directions]:
    n, variances = len(table), list(variances_of(scalings))
    X = [s.apply(column) for s, column in zip(scalings, table.values)]
    starts = watched(range(0, len(X), BLOCK), "covariance")
    Xt = (list(map(list, zip(*X[j : j + BLOCK]))) for j in starts)
    eigen = diagonalise(covariance(Xt, n), solver)
    if eigen.values[n - 2] > SMALLEST_SHARE * eigen.values[0]:
        return eigen, partial(_combined, X, eigen)
    # With the largest variables first, no reflection spills their rounding errors on small ones.
    order = sorted(range(len(X)), key=lambda j: -variances[j])
    rows = list(map(list, zip(*(X[j] for j in order))))
    mirrors = _flatten(rows)
    eigen = diagonalise(covariance([[[row[k] for row in rows] for k in range(n - 1)]], n), solver)
    return eigen, partial(_reflected_back, mirrors, order, eigen)


def _combined(X: Columns, eigen: Eigen, which: Iterable[int]) -> Columns:
    """Xᵀu, made a unit vector."""
    U = eigen.some_vectors(which)
    components = zip(*(dots(U, x) for x in watched(X, "vectors")))
    return [with_standard_sign(divided(p, norm(p) or 1.0)) for p in components]


def _flatten(rows: Columns) -> list[Reflection]:
    """Reflect the rows into their first n − 1 coordinates, the longest remainder first."""
    mirrors, waiting = [], list(rows)
    for k in watched(range(len(rows) - 1), "factoring"):
        lengths = [norm(row[k:]) for row in waiting]
        longest = waiting.pop(lengths.index(max(lengths)))
        if any(longest[k + 1 :]):
            mirrors.append(H := reflection(longest[k:], k, sign=-copysign(1.0, longest[k])))
            H.settle(longest)
            H.turn(waiting)
    return mirrors


def _reflected_back(
    mirrors: list[Reflection], order: list[int], eigen: Eigen, which: Iterable[int]
) -> Columns:
    components = [u + [0.0] * (len(order) - len(u)) for u in eigen.some_vectors(which)]
    for H in watched(mirrors[::-1], "vectors"):
        H.turn(components)
    places = sorted(range(len(order)), key=order.__getitem__)
    return [with_standard_sign([p[place] for place in places]) for p in components]

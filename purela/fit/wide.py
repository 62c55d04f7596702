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

from collections.abc import Sequence
from typing import Any

from purela.core.kernels import Columns, Floats, divided, dot, dots, norm
from purela.core.progress import watched
from purela.core.tall import Gram, Tall
from purela.factor.eigen import Eigen, Eigenvectors, with_standard_sign
from purela.factor.householder import Reflection, pivoted_reflections
from purela.factor.symmetric import symmetric_eigen

SMALLEST_SHARE = 1e-4  # of λ₁, for an eigenvalue of XXᵀ to keep 12 digits


def eigenvectors_of_wide(C: Gram, solver: str) -> tuple[Eigenvectors, list[float]]:
    """Those of C = XᵀX / (n − 1), and its diagonal."""
    n, variables = len(C.X), C.X.columns()
    variances = [dot(x, x) / C.divisor for x in variables]
    Xt = Tall(variables)
    eigen = symmetric_eigen(Xt.T @ Xt / C.divisor, solver)
    if eigen.values[n - 2] > SMALLEST_SHARE * eigen.values[0]:
        return _Combined(eigen, variables), variances
    # With the largest variables first, no reflection spills their rounding errors on small ones.
    order = sorted(range(len(variables)), key=lambda j: -variances[j])
    rows = list(map(list, zip(*(variables[j] for j in order))))
    mirrors = pivoted_reflections(rows)
    Y = Tall([row[: n - 1] for row in rows])
    return _ReflectedBack(symmetric_eigen(Y.T @ Y / C.divisor, solver), mirrors, order), variances


class _Combined(Eigenvectors):
    """Xᵀu, made a unit vector."""

    def __init__(self, eigen: Eigen[Any], Xt: Sequence[Floats]) -> None:
        self.eigen, self.Xt, self.shape = eigen, Xt, (len(Xt), len(eigen.values))

    def work_out(self, which: Sequence[int]) -> Columns:
        U = super().work_out(which)
        components = zip(*(dots(U, x) for x in watched(self.Xt, "vectors")))
        return [with_standard_sign(divided(p, norm(p) or 1.0)) for p in components]


class _ReflectedBack(Eigenvectors):
    def __init__(self, eigen: Eigen[Any], mirrors: list[Reflection], order: list[int]) -> None:
        self.eigen, self.mirrors, self.shape = eigen, mirrors, (len(order), len(eigen.values))
        self.places = sorted(range(len(order)), key=order.__getitem__)

    def work_out(self, which: Sequence[int]) -> Columns:
        components = [u + [0.0] * (len(self.places) - len(u)) for u in super().work_out(which)]
        for H in watched(self.mirrors[::-1], "vectors"):
            H.turn(components)
        return [with_standard_sign([p[place] for place in self.places]) for p in components]

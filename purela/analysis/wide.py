"""PCA of a table with more variables than rows, without the huge m × m covariance matrix.

If XXᵀu = μu, then XᵀX(Xᵀu) = μ(Xᵀu). So the small n × n matrix XXᵀ / (n − 1) has the same
eigenvalues as C, apart from zeros, and each of its eigenvectors u gives a component, Xᵀu.

That fails for an eigenvalue far below the largest, whose Xᵀu is mostly rounding error. Then we go
a slower way. The centred rows span n − 1 dimensions at most, so reflections can turn them until
they use only the first n − 1 coordinates. We do the PCA there, and reflect its components back.

>>> X = [[2.0, -2.0, 0.0], [1.0, -1.0, 0.0], [1.0, 1.0, -2.0], [1.0, 1.0, -2.0]]  # by columns
>>> print(loadings_of_wide(X, divisor=2).eigen.values)
[ 6  5  0 ]
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any

from purela.analysis.lazy import Loadings
from purela.analysis.tall import Gram, Tall
from purela.core.kernels import Columns, Floats, divided, dot, dots, norm
from purela.core.vector import Vector
from purela.factor.eigen import Eigen, with_standard_sign
from purela.factor.householder import Reflection, pivoted_reflections
from purela.factor.rank import rounding_in
from purela.factor.symmetric import are_alike, symmetric_eigen
from purela.support.progress import watched

SMALLEST_SHARE = 1e-4  # of λ₁, for an eigenvalue of XXᵀ to keep 12 digits


def loadings_of_wide(
    variables: Sequence[Floats], divisor: float, solver: str = "auto", flip: Collection[int] = ()
) -> Loadings:
    """Those of C = XᵀX / divisor, for the X that has these columns."""
    n = len(variables[0])
    eigen = symmetric_eigen(Gram(Tall(list(zip(*variables))), divisor).matrix, solver)
    if eigen.values[n - 2] > SMALLEST_SHARE * eigen.values[0]:
        return _Combined(eigen.settled, flip, variables)
    # With the largest variables first, no reflection spills their rounding errors on small ones.
    variances = [dot(x, x) / divisor for x in variables]
    order = sorted(range(len(variables)), key=lambda j: -variances[j])
    rows = list(map(list, zip(*(variables[j] for j in order))))
    mirrors = pivoted_reflections(rows)
    Y = Tall(list(zip(*(row[: n - 1] for row in rows))))
    eigen = symmetric_eigen(Gram(Y, divisor).matrix, solver)
    settled = _settled(_ReflectedBack(eigen, flip, mirrors, order), variances)
    return _ReflectedBack(settled, flip, mirrors, order)


def _settled(P: Loadings, variances: Floats) -> Eigen[Any]:
    """The rule of factor/rank.py. The terms that made an eigenvalue are its own variables."""
    eigen, tolerance = P.eigen, rounding_in(8 * len(variances))
    small = [k for k, value in enumerate(eigen.values) if value <= tolerance * eigen.values[0]]
    if not are_alike(variances):
        sizes = [dot([a * a for a in p], variances) for p in P.columns(small)]
        small = [k for k, size in zip(small, sizes) if eigen.values[k] <= tolerance * size]
    zeros = {eigen.order[k] for k in small}
    diagonal = Vector.of(0.0 if j in zeros else d for j, d in enumerate(eigen.diagonal))
    return eigen.replaced(diagonal=diagonal)


class _Combined(Loadings):
    """Xᵀu, made a unit vector."""

    def __init__(self, eigen: Eigen[Any], flip: Collection[int], Xt: Sequence[Floats]) -> None:
        super().__init__(eigen, flip)
        self.Xt = Xt

    def components(self, eigenvectors: Columns) -> Columns:
        products = (dots(self.Xt, u) for u in watched(eigenvectors, "vectors"))
        return [with_standard_sign(divided(p, norm(p) or 1.0)) for p in products]


class _ReflectedBack(Loadings):
    def __init__(
        self, eigen: Eigen[Any], flip: Collection[int], mirrors: list[Reflection], order: list[int]
    ) -> None:
        super().__init__(eigen, flip)
        self.mirrors, self.places = mirrors, sorted(range(len(order)), key=order.__getitem__)

    def components(self, eigenvectors: Columns) -> Columns:
        turned = [u + [0.0] * (len(self.places) - len(u)) for u in eigenvectors]
        for H in watched(self.mirrors[::-1], "vectors"):
            H.turn(turned)
        return [with_standard_sign([p[place] for place in self.places]) for p in turned]

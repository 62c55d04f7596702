"""Principal component analysis: new axes for a table, in order of how much each one shows.

    X   the table, centred and scaled: n rows and m variables
    C   its covariance matrix. Entry (j, k) is positive when variables j and k rise together, and
        the diagonal holds their variances.
    P   the loadings: the orthonormal eigenvectors of C = PDPᵀ, as columns. D holds the eigenvalues.
    T   the scores: each row's coordinates on the new axes

The scores are uncorrelated, and their variances are the eigenvalues:

    TᵀT / (n − 1) = PᵀXᵀXP / (n − 1) = PᵀCP = PᵀPDPᵀP = D.

P only turns or mirrors the axes, so X = TPᵀ and nothing is lost. Keeping the first few columns, P̂
and T̂, gives X̂ = T̂P̂ᵀ: the orthogonal projection of each row on those axes, and the nearest table
of that rank. Its residual E = X − X̂ has ΣE² = (n − 1)·Σλ, over the eigenvalues dropped.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from purela.core.lazy import Lazy
from purela.core.matrix import Matrix
from purela.core.tall import AnyMatrix, Gram
from purela.core.vector import Vector
from purela.fit.components import Loadings, diagonalise
from purela.fit.scaling import Scaled, scaled


def pca(
    data: AnyMatrix,
    scale: str = "standard",
    solver: str = "auto",
    flip: Collection[int] = (),
    divisor: str = "n-1",
) -> Decomposition:
    """The course's four lines. `purela.pca` runs them, and adds names, notes and interpretation.

    >>> result = pca(Matrix([(1, 2), (2, 1), (3, 4), (4, 3), (5, 5)]))
    >>> print(result.eigenvalues, result.T.first(1).T)
    [ 1.8  0.2 ] [ -1.34164  -1.34164  0.447214  0.447214  1.78885 ]
    """
    n = len(data)
    X = scaled(data, scale, divisor)
    C = X.T @ X / (n - 1 if divisor == "n-1" else n)
    eigenvalues, P = diagonalise(C, solver, flip)  # C = PDPᵀ
    T = X @ P
    return Decomposition(X, C, eigenvalues, P, T)


class Decomposition(NamedTuple):
    """Each of the matrices is worked out only as far as it is used. `Matrix(T)` is all of T."""

    X: Scaled
    C: Gram
    eigenvalues: Vector
    P: Loadings
    T: Lazy

    def approximation(self, kept: int) -> Matrix:
        """X̂ = T̂P̂ᵀ."""
        return self.T.first(kept) @ self.P.first(kept).T

    def residual(self, kept: int) -> Matrix:
        """E = X − X̂."""
        return Matrix(self.X) - self.approximation(kept)

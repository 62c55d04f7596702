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
from typing import Any

from purela.core.matrix import Matrix
from purela.core.operands import solver
from purela.core.vector import Vector
from purela.fit.components import diagonalise
from purela.fit.scaling import Scaling, denominator, scaling_of
from purela.support.result import Result


@solver
def pca(
    data: Matrix,
    scale: str = "standard",
    solver: str = "auto",
    flip: Collection[int] = (),
    divisor: str = "n-1",
) -> Decomposition:
    """The course's four lines. `purela.pca` runs them on a class-size table, and interprets them.

    >>> result = pca(Matrix([(1, 2), (2, 1), (3, 4), (4, 3), (5, 5)]))
    >>> print(result.eigenvalues, result.C[0], result.T[0])
    [ 9/5  1/5 ] [ 1  4/5 ] [ -3*sqrt(5)/5  -sqrt(5)/5 ]
    """
    scalings = [scaling_of(x, scale, divisor) for x in data.T]
    X = Matrix.of(s.apply(x) for s, x in zip(scalings, data.T)).T
    C = X.T @ X / denominator(len(X), divisor)
    eigenvalues, P, solved = diagonalise(C, solver, flip)  # C = PDPᵀ
    T = X @ P
    return Decomposition(
        data=data, scalings=scalings, X=X, C=C, eigenvalues=eigenvalues, P=P, T=T, solved=solved
    )


class Decomposition(Result):
    data: Matrix
    scalings: list[Scaling]
    X: Matrix
    C: Matrix
    eigenvalues: Vector
    P: Matrix
    T: Matrix
    solved: Any  # the result of the eigenproblem

    summary, answers = ("eigenvalues", "P"), ("X", "C", "eigenvalues", "P", "T")

    def approximation(self, kept: int) -> Matrix:
        """X̂ = T̂P̂ᵀ."""
        return self.T[:, :kept] @ self.P[:, :kept].T

    def residual(self, kept: int) -> Matrix:
        """E = X − X̂."""
        return self.X - self.approximation(kept)

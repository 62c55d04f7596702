"""The principal components are the eigenvectors of the covariance matrix C.

The variance of the data along a unit vector p is pᵀCp. Write p in the eigenvectors of C, with
weights wₖ whose squares add up to 1. Then pᵀCp = Σ wₖ²λₖ is an average of the eigenvalues, and is
greatest when p is the first eigenvector. Among the directions orthogonal to that, the second has
most, and so on. The λ add up to the trace of C, the total variance, so each has a share of it.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence

from purela.core.errors import PurelaError
from purela.core.kernels import diagonal_of
from purela.core.lazy import Lazy
from purela.core.matrix import Matrix
from purela.core.tall import Gram
from purela.core.vector import Vector
from purela.factor.eigen import Eigenvectors
from purela.factor.symmetric import symmetric_eigen
from purela.fit.zero_eigenvalues import without_specks


def diagonalise(
    C: Matrix | Gram, solver: str = "auto", flip: Collection[int] = ()
) -> tuple[Vector, Loadings]:
    """C = PDPᵀ: the eigenvalues, from the largest down, and P.

    >>> eigenvalues, P = diagonalise(Matrix([[2, 1], [1, 2]]))
    >>> print(eigenvalues, P.first(1).T)
    [ 3  1 ] [ 0.707107  0.707107 ]
    """
    if isinstance(C, Gram) and C.X.shape[1] > len(C.X):  # more variables than rows
        from purela.fit.wide import eigenvectors_of_wide

        vectors, variances = eigenvectors_of_wide(C, solver)
    else:
        vectors = Eigenvectors(symmetric_eigen(C, solver))
        variances = diagonal_of(vectors.eigen.matrix)
    if not any(variances) and not any(vectors.eigen.values):
        raise PurelaError("no_variance")
    values = without_specks(vectors, variances, is_product=isinstance(C, Gram))
    order = sorted(range(len(values)), key=lambda k: -values[k])
    if isinstance(C, Gram):
        order = order[: len(C.X) - 1]  # centred rows add up to 0, so they span n − 1 dimensions
    return Vector([values[k] for k in order]), Loadings(vectors, order, flip)


class Loadings(Lazy):
    """P: the eigenvectors in order. Those in `flip`, which counts from 1, are reversed."""

    def __init__(self, vectors: Eigenvectors, order: list[int], flip: Collection[int]) -> None:
        self.vectors, self.order, self.flip = vectors, order, flip
        self.shape = vectors.shape[0], len(order)

    def work_out(self, which: Sequence[int]) -> list[Vector]:
        ps = map(Vector, self.vectors.work_out([self.order[k] for k in which]))
        return [-p if k + 1 in self.flip else p for k, p in zip(which, ps)]

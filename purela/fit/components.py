"""The principal components are the eigenvectors of the covariance matrix C.

The variance of the data along a unit vector p is pᵀCp. Write p in the eigenvectors of C, with
weights wₖ whose squares add up to 1. Then pᵀCp = Σ wₖ²λₖ is an average of the eigenvalues, and is
greatest when p is the first eigenvector. Among the directions orthogonal to that, the second has
most, and so on. The λ add up to the trace of C, the total variance, so each has a share of it.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, Any, NamedTuple

from purela.core.matrix import Matrix
from purela.core.vector import Vector
from purela.errors import PurelaError
from purela.factor.eigen import Eigen
from purela.factor.symmetric import symmetric_eigen

if TYPE_CHECKING:
    from purela.factor.spectrum import Spectrum


def diagonalise(C: Matrix, solver: str = "auto", flip: Collection[int] = ()) -> Diagonalised:
    """C = PDPᵀ. The components in `flip`, which counts from 1, are reversed.

    >>> eigenvalues, P, _ = diagonalise(Matrix([[2, 1], [1, 2]]))
    >>> print(eigenvalues, P[:, 0])
    [ 3  1 ] [ sqrt(2)/2  sqrt(2)/2 ]
    """
    if not any(map(any, C)):
        raise PurelaError("no_variance")
    if C.is_exact:
        from purela.factor.spectrum import eigen  # which takes a while to import

        solved: Eigen[Any] | Spectrum = eigen(C, solver)
    else:
        solved = symmetric_eigen(C, solver).settled
    P = Matrix.of(-p if k in flip else p for k, p in enumerate(solved.vectors.T, 1)).T
    return Diagonalised(solved.values, P, solved)


class Diagonalised(NamedTuple):
    eigenvalues: Vector  # from the largest down
    P: Matrix
    solved: Eigen[Any] | Spectrum  # how they were found

"""The singular value decomposition A = UΣVᵀ: any matrix is a turn, a stretch, and another turn.

The columns of U and of V are orthonormal, and Σ is diagonal, with σ₁ ≥ σ₂ ≥ … ≥ 0. So Avₖ = σₖuₖ.

By hand, AᵀA = VΣ²Vᵀ gives V and σₖ = √λₖ, and then uₖ = Avₖ/σₖ. But in floats, forming AᵀA loses
the small σ. So `one_sided_jacobi` finds them from A itself.

    A = Σ σₖuₖvₖᵀ          Its first k terms are the nearest matrix of rank k.
    x = Σ (uₖ·b / σₖ) vₖ    Over the σₖ > 0, this is the shortest least-squares solution of Ax = b.
    κ = σ₁ / σₙ            The condition number: the greatest stretch over the least.

For a centred table X = UΣVᵀ, the covariance matrix is VΣ²Vᵀ/(n − 1). So PCA is the SVD: P = V,
λ = σ²/(n − 1), and T = UΣ.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from math import sqrt
from typing import Any

from purela.core.errors import Note, PurelaError
from purela.core.exact import (
    Numbers,
    RoundedMatrix,
    RoundedVector,
    column_of,
    exact_parts,
    recognised,
    rounded,
    rounded_vector,
)
from purela.core.kernels import dot, dots, gram, residual_of
from purela.core.matrix import Matrix, Rows
from purela.core.result import Result
from purela.core.steps import Step
from purela.core.surd import Surd, root
from purela.core.vector import Vector
from purela.factor.characteristic import (
    Square,
    diagonal_for,
    null_space,
)
from purela.factor.eigen import with_standard_sign
from purela.factor.elimination import down
from purela.factor.false_pivots import cleaned, tidied
from purela.factor.gram_schmidt import orthogonalised, unit
from purela.factor.one_sided import ColumnRotation, OneSided, one_sided_jacobi
from purela.factor.projection import exact_fit
from purela.factor.spectrum import (
    HAND_ORDER,
    Spectrum,
    are_neat,
    by_hand,
    orthogonal_basis,
    polynomial_and_factors,
    signed,
)


def svd(A: Rows) -> SVD:
    """The thin SVD of any matrix: U and V have a column for each of its min(m, n) singular values.

    >>> factors = svd([[2, 2], [-1, 1]])
    >>> print(factors.values, factors.exact.values)
    [ 2.82843  1.41421 ] (2*sqrt(2), sqrt(2))
    """
    A = recognised(A, squared=True)
    if A.exact and A.shape[1] <= HAND_ORDER:
        AtA = rounded(gram([*zip(*A.exact)]))
        p, factors = polynomial_and_factors(AtA)
        if factors and are_neat(factors):
            return _from_eigenvectors(A, by_hand(AtA, p, factors))
    return _by_rotations(A, one_sided_jacobi(A))


def _from_eigenvectors(A: RoundedMatrix, AtA: Spectrum) -> SVD:
    """Each v is an eigenvector of AᵀA, σ = √λ, and u is Av made a unit vector."""
    size = min(A.shape)
    directions = [signed(w) for space in AtA.spaces for w in orthogonal_basis(space)][:size]
    squares = diagonal_for(AtA.spaces)[:size]
    images = [dots(A.numbers, w) for w, square in zip(directions, squares) if square]
    if len(images) < size:  # where σ = 0, any vectors that are orthogonal to the columns will do
        images += orthogonalised(null_space([*zip(*A.numbers)])[: size - len(images)]).columns
    return SVD(
        matrix=A,
        U=rounded(zip(*map(unit, images))),
        values=rounded_vector(sqrt(x) if isinstance(x, Surd) else root(x) for x in squares),
        V=rounded(zip(*map(unit, directions))),
        AtA=AtA,
        directions=directions,
    )


def _by_rotations(A: RoundedMatrix, work: OneSided) -> SVD:
    rank = len(down(A).pivots) if A.exact else len(work.values)
    values = [value * (k < rank) for k, value in enumerate(work.values)]
    U, V = (tidied(columns, A) for columns in work.vectors())
    flips = [with_standard_sign(v) != v for v in V]
    U, V = ([[-a for a in x] if flip else x for x, flip in zip(M, flips)] for M in (U, V))
    return SVD(
        matrix=A, U=rounded(zip(*U)), values=rounded_vector(values), V=rounded(zip(*V)), work=work
    )


class SVD(Result):
    matrix: RoundedMatrix
    U: RoundedMatrix
    values: RoundedVector
    V: RoundedMatrix
    AtA: Spectrum | None = None  # by hand: its eigenvectors, and the columns of V before any root
    directions: Square = ()
    work: OneSided | None = None  # or else the rotations

    summary = ("values", "rank", "U", "V")

    @property
    def rank(self) -> int:
        return sum(map(bool, self.values))

    @property
    def exact(self) -> Any:
        return exact_parts(U=self.U, values=self.values, V=self.V) if self.values.exact else None

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        A, rank = self.matrix, self.rank
        is_sure = rank == min(A.shape) or (A.exact and len(down(A).pivots) == rank)
        return () if is_sure else (Note("working_rank", rank=rank),)

    def truncated(self, k: int) -> RoundedMatrix:
        """The nearest matrix of rank k or less. It is A with each row projected on v₁, …, vₖ."""
        if isinstance(k, bool) or k not in range(1, len(self.values) + 1):
            raise PurelaError("whole_number", name="k", value=k, low=1, high=len(self.values))
        if k >= self.rank:
            return self.matrix
        if self.values.exact:
            return rounded(_projected(row, self.directions[:k]) for row in self.matrix.numbers)
        return rounded(self.U[:, :k] @ Matrix.diagonal(self.values[:k]) @ self.V[:, :k].T)

    def solve(self, b: Iterable[Any]) -> RoundedVector:
        """The shortest x that makes ‖b − Ax‖ least."""
        column = column_of(self.matrix, b)
        if fit := exact_fit(self.matrix, column):
            return fit.x
        b, columns = column.T[0], self.matrix.T
        x = self._solved(b)
        x += self._solved(residual_of(columns, x, b))  # one round of refinement
        return rounded_vector(cleaned(x, columns, b))

    def _solved(self, b: Numbers) -> Vector:
        weights = [dot(u, b) / sigma if sigma else 0.0 for u, sigma in zip(self.U.T, self.values)]
        return self.V @ Vector(weights)

    def steps(self) -> Iterator[Step[ColumnRotation]]:
        """The columns of Rᵀ turning orthogonal. The way by hand makes no moves."""
        return self.work.steps() if self.work else iter(())


def _projected(a: Numbers, directions: Square) -> list[Any]:
    return dots(zip(*directions), [dot(a, w) / dot(w, w) for w in directions])

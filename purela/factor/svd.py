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
from typing import Any

from purela.arithmetic.kinds import solving, sqrt
from purela.core.kernels import dots, residual_of, unit_vector
from purela.core.matrix import Matrix, alike
from purela.core.operands import require_order, right_hand_side, solver
from purela.core.steps import Step
from purela.core.vector import Vector
from purela.errors import Note, PurelaError
from purela.factor.characteristic import null_space
from purela.factor.eigen import with_standard_sign
from purela.factor.elimination import echelon_form
from purela.factor.gram_schmidt import orthogonalised, unit, without_projections
from purela.factor.householder import triangularised
from purela.factor.one_sided import ColumnRotation, OneSided, one_sided_jacobi
from purela.factor.spectrum import HAND_ORDER, Spectrum, eigen
from purela.factor.subspaces import general_solution
from purela.support.conversion import is_small
from purela.support.result import Result


@solver
def svd(A: Matrix, full: bool = False) -> SVD:
    """Of any matrix. U and V have a column for each singular value, or if `full`, are square.

    >>> print(svd([[2, 2], [-1, 1]]).values)
    [ 2*sqrt(2)  sqrt(2) ]
    """
    require_order(max(A.shape) if full else 0)
    m, n = A.shape if full else (min(A.shape),) * 2
    if A.is_exact and A.shape[1] <= HAND_ORDER and not (AtA := eigen(A.T @ A)).solved:
        return _from_eigenvectors(A, AtA, m, n)
    thin = _by_rotations(A, one_sided_jacobi(A))
    return thin.replaced(U=_completed(thin.U, m), V=_completed(thin.V, n))


def _from_eigenvectors(A: Matrix, AtA: Spectrum, m: int, n: int) -> SVD:
    """Each v is an eigenvector of AᵀA, σ = √λ, and u is Av made a unit vector."""
    directions, squares = AtA.directions[:n], AtA.values[: min(A.shape)]
    images = [dots(A, w) for w, square in zip(directions, squares) if square]
    if len(images) < m:  # where σ = 0, any vectors that are orthogonal to the columns will do
        images += orthogonalised(null_space(A.T)[: m - len(images)]).columns
    U, V = Matrix.of(map(unit, images)).T, Matrix.of(map(unit, directions)).T
    with solving(False):  # a root of a root is a float, and nothing more is made of it
        return SVD(matrix=A, U=U, values=Vector.of(map(sqrt, squares)), V=V, AtA=AtA)


def _completed(Q: Matrix, count: int) -> Matrix:
    """With more orthonormal columns: the last ones of the square Q of its own QR."""
    if count == Q.shape[1]:
        return Q
    factors, more = triangularised(Q.T), range(Q.shape[1], count)
    return Matrix.of([*Q.T, *(factors.reflect(unit_vector(j, count), True) for j in more)]).T


def _by_rotations(A: Matrix, work: OneSided) -> SVD:
    rank = len(echelon_form(A).pivots) if A.is_exact else len(work.values)
    values = Vector.of(value * (k < rank) for k, value in enumerate(work.values))
    U, V = work.vectors()
    flips = [with_standard_sign(v) != v for v in V]
    U, V = ([[-a for a in x] if flip else x for x, flip in zip(M, flips)] for M in (U, V))
    return SVD(matrix=A, U=Matrix.of(U).T, values=values, V=Matrix.of(V).T, work=work)


class SVD(Result):
    matrix: Matrix
    U: Matrix
    values: Vector
    V: Matrix
    AtA: Spectrum | None = None  # its eigenvectors, if it was done by hand
    work: OneSided | None = None  # or else the rotations

    summary, answers = ("values", "rank", "U", "V"), ("U", "values", "V", "Sigma")

    @cached_property
    def Sigma(self) -> Matrix:
        """Σ, with a row for each column of U, and a column for each of V."""
        m, n = self.U.shape[1], self.V.shape[1]
        return Matrix.of([self.values[i] if i == j else 0 for j in range(n)] for i in range(m))

    @property
    def rank(self) -> int:
        return sum(map(bool, self.values))

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        A, rank = self.matrix, self.rank
        is_sure = rank == min(A.shape) or (A.is_exact and len(echelon_form(A).pivots) == rank)
        return () if is_sure else (Note("working_rank", rank=rank),)

    def truncated(self, k: int) -> Matrix:
        """The nearest matrix of rank k or less."""
        if isinstance(k, bool) or k not in range(1, len(self.values) + 1):
            raise PurelaError("whole_number", name="k", value=k, low=1, high=len(self.values))
        if k >= self.rank:
            return self.matrix
        return self.U[:, :k] @ Matrix.diagonal(self.values[:k]) @ self.V[:, :k].T

    def solve(self, b: Iterable[Any]) -> Vector:
        """The shortest x that makes ‖b − Ax‖ least."""
        A, right = alike(self.matrix, right_hand_side(self.matrix, b))
        if A.is_exact and is_small(A.shape[1], A.shape[1]):  # all the roots would cancel
            normal = general_solution(A.T @ A, A.T @ right)
            return without_projections(normal.particular, normal.null_space)
        x = self._solved(right := right.floats())
        return x + self._solved(Vector.of(residual_of(A.floats().T, x, right)))  # refined once

    def _solved(self, b: Vector) -> Vector:
        weights = Vector.of(u @ b / s if s else 0 for u, s in zip(self.U.T, self.values))
        return self.V[:, : len(weights)] @ weights

    def steps(self) -> Iterator[Step[ColumnRotation]]:
        """The columns of Rᵀ turning orthogonal. The way by hand makes no moves."""
        return self.work.steps() if self.work else iter(())

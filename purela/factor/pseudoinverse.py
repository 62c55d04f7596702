"""The pseudoinverse A⁺ undoes what A does, as far as that can be undone.

A sends each vₖ of its SVD to σₖuₖ. A⁺ sends uₖ back to vₖ/σₖ, or to 0 where σₖ = 0. So A⁺ = VΣ⁺Uᵀ,
where Σ⁺ is Σ transposed, with 1/σ for each σ that is not 0. Then A⁺b is the shortest least-squares
solution of Ax = b, and for an invertible A, it is just A⁻¹b.

The pseudoinverse of a matrix of fractions is one of fractions, even if its σ are not neat. To find
it, write A = CR, with its pivot columns in C and its reduced rows in R. Then A⁺ = R⁺C⁺, where
C⁺ = (CᵀC)⁻¹Cᵀ and R⁺ = Rᵀ(RRᵀ)⁻¹.
"""

from __future__ import annotations

from functools import cached_property

from purela.core.matrix import Matrix
from purela.core.operands import solver
from purela.errors import Note
from purela.factor.elimination import Reduction, eliminate
from purela.factor.svd import SVD, svd
from purela.factor.systems import inverse


@solver
def pseudoinverse(A: Matrix) -> Pseudoinverse:
    """A⁺, for any matrix.

    >>> print(70 * pseudoinverse([[1, 2], [2, 4], [3, 6]]))
    [ 1  2  3 ]
    [ 2  4  6 ]
    """
    factors = svd(A)
    is_neat = factors.AtA and all(len(f.roots) == 1 for f in factors.AtA.factors)
    if is_neat or not A.is_exact or not factors.rank:
        reciprocals = Matrix.of([1 / s if s else s for s in row] for row in factors.Sigma.T)
        answer = Pseudoinverse(factors.V @ reciprocals @ factors.U.T)
        answer.matrix, answer.way, answer.parts = A, factors, (reciprocals,)
        return answer
    reduction = eliminate(A)
    C, R = Matrix.of(A.T[j] for j in reduction.pivots).T, reduction.reduced[: reduction.rank]
    C_plus, R_plus = inverse(C.T @ C) @ C.T, R.T @ inverse(R @ R.T)
    answer = Pseudoinverse(R_plus @ C_plus)
    answer.matrix, answer.way, answer.parts = A, reduction, (C, R, C_plus, R_plus)
    return answer


class Pseudoinverse(Matrix):
    matrix: Matrix  # A
    way: SVD | Reduction
    parts: tuple[Matrix, ...]  # Σ⁺; or C, R, C⁺ and R⁺

    @property
    def rank(self) -> int:
        return self.way.rank

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        return self.way.notes

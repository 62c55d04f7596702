"""Least squares with dependent columns. Many x fit equally well, and the SVD gives the shortest.

>>> print(*shortest_solution([[1, 2], [2, 4]], [1, 3]).exact.x)
7/25 14/25
"""

from __future__ import annotations

from functools import cached_property
from math import inf

from purela.core.matrix import Matrix
from purela.core.operands import solver
from purela.core.vector import Vector
from purela.errors import Note
from purela.factor.gram_schmidt import gram_schmidt, without_projections
from purela.factor.subspaces import GeneralSolution, general_solution
from purela.factor.svd import SVD, svd
from purela.fit.least_squares import Fit
from purela.support.conversion import is_small


@solver
def shortest_solution(A: Matrix, b: Vector) -> Shortest:
    """The solutions of AᵀAx = Aᵀb differ by the null space. The shortest is orthogonal to it."""
    if A.is_exact and is_small(A.shape[1], A.shape[1]):
        normal = general_solution(A.T @ A, A.T @ b)
        x = without_projections(normal.particular, normal.null_space)
        return Shortest(matrix=A, b=b, x=x, way=normal)
    factors = svd(A.floats())
    return Shortest(matrix=A.floats(), b=b.floats(), x=factors.solve(b), way=factors)


class Shortest(Fit):
    way: GeneralSolution | SVD

    @property
    def rank(self) -> int:
        return self.way.rank

    def basis(self) -> Matrix:
        if not self.rank:
            return self.matrix  # it is all zeros
        if isinstance(self.way, SVD):
            return self.way.U[:, : self.rank]
        return gram_schmidt(Matrix.of(self.matrix.T[j] for j in self.way.reduction.pivots).T).Q

    @cached_property
    def condition(self) -> float:
        return super().condition if self.rank == len(self.x) else inf

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        free = len(self.x) - self.rank
        return (Note("shortest", rank=self.rank, free=free),) * bool(free) + self.way.notes

"""A = QR by Gram and Schmidt's method, which is how it is done by hand.

We want orthonormal vectors q₁, q₂, … that span what the columns a₁, a₂, … span. From each
column subtract its projection (qᵢ·aⱼ)qᵢ on every earlier q, and divide what is left by its length.
The coefficients rᵢⱼ and the lengths rⱼⱼ form the triangle R. The cost is mn² multiplications.

Each projection is taken of what is left of the column so far (the "modified" method). On paper
that changes nothing, and in floats it is better. Still, when columns are nearly parallel, what is
left is largely rounding error, and Q drifts from orthogonal. Householder's method has no such flaw.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from purela.core.kernels import Columns, divided, dot, minus_multiple, norm
from purela.core.matrix import Matrix, Rows
from purela.core.operands import tall
from purela.core.progress import watched
from purela.core.result import Result
from purela.core.steps import Step, Work, replay
from purela.factor.conditioning import require_independent


def gram_schmidt(A: Rows) -> GramSchmidt:
    """A = QR, for independent columns.

    >>> print(gram_schmidt([[3, 1], [4, 2]]).Q)
    [ 0.6  -0.8 ]
    [ 0.8   0.6 ]
    """
    A = Matrix(tall(A))
    n = A.shape[1]
    work: Work[RemoveProjection | Normalise] = Work(zip(*A))
    Q, R = work.columns, [[0.0] * n for _ in range(n)]
    for j in watched(range(n), "factoring"):
        for i in range(j):
            R[i][j] = dot(Q[i], Q[j])
            work.make(RemoveProjection(i, j, R[i][j]))
        R[j][j] = norm(Q[j])
        if R[j][j] == 0:
            break  # refused just below
        work.make(Normalise(j, R[j][j]))
    require_independent(Matrix(R), len(A))
    return GramSchmidt(matrix=A, Q=Matrix(zip(*Q)), R=Matrix(R), moves=tuple(work.moves))


class RemoveProjection(NamedTuple):
    """aⱼ ← aⱼ − rᵢⱼqᵢ."""

    i: int
    j: int
    r: float

    def apply(self, columns: Columns) -> None:
        columns[self.j] = minus_multiple(columns[self.j], self.r, columns[self.i])


class Normalise(NamedTuple):
    """qⱼ = aⱼ / rⱼⱼ."""

    j: int
    r: float

    def apply(self, columns: Columns) -> None:
        columns[self.j] = divided(columns[self.j], self.r)


class GramSchmidt(Result):
    matrix: Matrix
    Q: Matrix
    R: Matrix
    moves: tuple[RemoveProjection | Normalise, ...]

    summary = ("Q", "R")

    def steps(self) -> Iterator[Step[RemoveProjection | Normalise]]:
        """A turning into Q."""
        return replay(self.matrix, self.moves)

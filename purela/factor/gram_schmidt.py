"""A = QR by Gram and Schmidt's method, which is how it is done by hand.

We want orthonormal vectors q₁, q₂, … that span what the columns a₁, a₂, … span. From each column
subtract its projection on every earlier v, which leaves it orthogonal to them all:

    vⱼ = aⱼ − Σ (vᵢ·aⱼ / vᵢ·vᵢ) vᵢ.

Then qⱼ = vⱼ / ‖vⱼ‖, and R holds the dot products qᵢ·aⱼ. The cost is mn² multiplications. Fractions
stay fractions until the roots, so those come last. Floats are normalised at once, to stay in range.

The *classical* method projects the original aⱼ. The *modified* one projects what is left of it so
far. On paper they are the same. In floats, when columns are nearly parallel, Q drifts from
orthogonal: by about κ·EPSILON in the modified method, and κ²·EPSILON in the classical one.
Householder's method has no such flaw.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Union

from purela.arithmetic.kinds import is_exact, solving
from purela.core.kernels import Columns, Floats, divided, dot, length, minus_multiple
from purela.core.matrix import Matrix
from purela.core.operands import solver, tall
from purela.core.steps import Step, Work, replay
from purela.core.vector import Vector
from purela.errors import PurelaError
from purela.factor.rank import require_independent
from purela.support.progress import watched
from purela.support.result import Result


def orthogonalised(columns: Sequence[Floats], classical: bool = False) -> Work[Move]:
    """vⱼ = aⱼ − Σ (vᵢ·aⱼ / vᵢ·vᵢ) vᵢ, one projection at a time."""
    work: Work[Move] = Work(columns)
    V, squares = work.columns, list[float]()
    for j in watched(range(len(V)), "factoring"):
        for i, square in enumerate(squares):
            a = columns[j] if classical else V[j]
            work.make(RemoveProjection(i, j, dot(V[i], a) / square))
        if j >= len(V[j]):  # the earlier ones span the whole space, and nothing is left
            continue
        if not any(V[j]):
            raise PurelaError("dependent" if any(columns[j]) else "zero_column", column=j + 1)
        if not is_exact(V[j][0]):
            work.make(Normalise(j, length(V[j])))
        squares.append(dot(V[j], V[j]) if is_exact(V[j][0]) else 1)
    return work


@solver
def gram_schmidt(A: Matrix, classical: bool = False) -> GramSchmidt:
    """A = QR, for independent columns.

    >>> print(gram_schmidt([[1, 1], [1, 0], [0, 1]]).R)
    [ sqrt(2)  sqrt(2)/2 ]
    [       0  sqrt(6)/2 ]
    """
    factors = factored(tall(A), classical)
    require_independent(factors.R, len(A), A.sample)
    return factors


def factored(A: Matrix, classical: bool = False) -> GramSchmidt:
    """qⱼ = vⱼ / ‖vⱼ‖. The moves already hold rᵢⱼ = qᵢ·aⱼ: it is their weight times ‖vᵢ‖."""
    work, size = orthogonalised(A.columns(), classical), min(A.shape)
    if A.is_exact:
        for j, v in enumerate(work.columns[:size]):
            work.make(Normalise(j, length(v)))
    lengths = [move.length for move in work.moves if isinstance(move, Normalise)]
    R = [[lengths[i] if i == j else 0 for j in range(A.shape[1])] for i in range(size)]
    for i, j, weight in (move for move in work.moves if isinstance(move, RemoveProjection)):
        R[i][j] = weight * lengths[i] if A.is_exact else weight  # floats had made vᵢ a unit vector
    Q = Matrix.of(work.columns[:size]).T
    return GramSchmidt(matrix=A, Q=Q, R=Matrix.of(R), classical=classical, moves=tuple(work.moves))


def unit(v: Floats) -> list[float]:
    """v / ‖v‖. As a last step, it may turn to floats for a root of a root."""
    with solving(False):
        return divided(v, length(v))


def without_projections(x: Vector, basis: Sequence[Vector]) -> Vector:
    """The part of x that is orthogonal to all of these."""
    for v in map(Vector.of, orthogonalised(basis).columns):
        x -= (v @ x) / (v @ v) * v
    return x


class RemoveProjection(NamedTuple):
    """aⱼ ← aⱼ − weight·vᵢ."""

    i: int
    j: int
    weight: float

    def apply(self, columns: Columns) -> None:
        columns[self.j] = minus_multiple(columns[self.j], self.weight, columns[self.i])


class Normalise(NamedTuple):
    """qⱼ = vⱼ / ‖vⱼ‖."""

    j: int
    length: float

    def apply(self, columns: Columns) -> None:
        columns[self.j] = divided(columns[self.j], self.length)


Move = Union[RemoveProjection, Normalise]


class GramSchmidt(Result):
    matrix: Matrix
    Q: Matrix
    R: Matrix
    classical: bool
    moves: tuple[Move, ...]

    summary = answers = ("Q", "R")
    unpacks = True

    def coordinates(self, b: Vector) -> Vector:
        """Qᵀb."""
        return self.Q.T @ b

    def steps(self) -> Iterator[Step[Move]]:
        """A turning into Q."""
        return replay(self.matrix, self.moves)

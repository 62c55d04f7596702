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
from typing import Any, NamedTuple, Union

from purela.core.errors import PurelaError
from purela.core.exact import Number, Numbers, RoundedMatrix, exact_parts, recognised, rounded
from purela.core.kernels import Columns, divided, dot, epsilon_of, minus_multiple, norm
from purela.core.matrix import Rows
from purela.core.operands import tall
from purela.core.progress import watched
from purela.core.result import Result
from purela.core.steps import Step, Work, replay
from purela.core.surd import Nested, Surd, root
from purela.factor.conditioning import require_independent


def gram_schmidt(A: Rows, classical: bool = False) -> GramSchmidt:
    """A = QR, for independent columns.

    >>> factors = gram_schmidt([[1, 1], [1, 0], [0, 1]])
    >>> factors.exact.R
    ((sqrt(2), sqrt(2)/2), (0, sqrt(6)/2))
    """
    return factored(recognised(A, squared=True), classical)


def orthogonalised(
    columns: Sequence[Numbers], classical: bool = False, normalise: bool = False
) -> Work[Move]:
    """vⱼ = aⱼ − Σ (vᵢ·aⱼ / vᵢ·vᵢ) vᵢ, one projection at a time."""
    work: Work[Move] = Work(columns)
    V, squares = work.columns, list[Number]()
    for j in watched(range(len(V)), "factoring"):
        for i in range(j):
            a = columns[j] if classical else V[j]
            work.make(RemoveProjection(i, j, dot(V[i], a) / squares[i]))
        if not any(V[j]):
            raise PurelaError("dependent" if any(columns[j]) else "zero_column", column=j + 1)
        if normalise:
            work.make(Normalise(j, norm(V[j])))
        squares.append(1.0 if normalise else dot(V[j], V[j]))
    return work


def factored(A: RoundedMatrix, classical: bool = False) -> GramSchmidt:
    """Q has the vⱼ / ‖vⱼ‖, and R the lengths and projections that were taken away."""
    n, is_exact = tall(A).shape[1], bool(A.exact)
    work = orthogonalised(list(zip(*A.numbers)), classical, normalise=not is_exact)
    if is_exact:
        for j, v in enumerate(work.columns):
            work.make(Normalise(j, root(dot(v, v))))
    lengths = [move.length for move in work.moves if isinstance(move, Normalise)]
    R = [[lengths[i] if i == j else 0 for j in range(n)] for i in range(n)]
    for move in work.moves:
        if isinstance(move, RemoveProjection):
            R[move.i][move.j] = move.weight * lengths[move.i] if is_exact else move.weight
    if not is_exact:
        require_independent(rounded(R), len(A), epsilon_of(A[0][0]))
    Q = rounded(zip(*work.columns))
    return GramSchmidt(matrix=A, Q=Q, R=rounded(R), classical=classical, moves=tuple(work.moves))


def unit(v: Numbers) -> list[Number]:
    """v / ‖v‖, for an exact v: exactly if that needs only one root, and otherwise in floats."""
    try:
        if isinstance(square := dot(v, v), Surd):
            raise Nested
        return divided(v, root(square))
    except Nested:
        return divided(floats := list(map(float, v)), norm(floats))


class RemoveProjection(NamedTuple):
    """aⱼ ← aⱼ − weight·vᵢ."""

    i: int
    j: int
    weight: Number

    def apply(self, columns: Columns) -> None:
        columns[self.j] = minus_multiple(columns[self.j], self.weight, columns[self.i])


class Normalise(NamedTuple):
    """qⱼ = vⱼ / ‖vⱼ‖."""

    j: int
    length: Number

    def apply(self, columns: Columns) -> None:
        columns[self.j] = divided(columns[self.j], self.length)


Move = Union[RemoveProjection, Normalise]


class GramSchmidt(Result):
    matrix: RoundedMatrix
    Q: RoundedMatrix
    R: RoundedMatrix
    classical: bool
    moves: tuple[Move, ...]

    summary, unpacks = ("Q", "R"), True

    @property
    def exact(self) -> Any:
        return exact_parts(Q=self.Q, R=self.R) if self.matrix.exact else None

    def steps(self) -> Iterator[Step[Move]]:
        """A turning into Q."""
        return replay(self.matrix, self.moves)


def exact_qr(A: RoundedMatrix) -> tuple[RoundedMatrix, RoundedMatrix] | None:
    """Q and R of an exact matrix. They are unique if its first columns are independent."""
    k = min(A.shape)
    try:
        first = factored(rounded(row[:k] for row in A.numbers))
    except PurelaError:
        return None
    later = list(zip(*A.numbers))[k:]
    Qt, R = zip(*first.Q.numbers), first.R.numbers
    return first.Q, rounded([*row, *(dot(q, a) for a in later)] for row, q in zip(R, Qt))

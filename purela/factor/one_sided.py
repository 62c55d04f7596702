"""Singular values by one-sided Jacobi rotations, after QR.

If the columns of a matrix B are orthogonal, its SVD is plain to see: the σ are their lengths. So
rotate two columns at a time until they are. The angle is the one by which Jacobi's method would
make their entry of BᵀB zero, but BᵀB is never formed, and so small columns keep all their digits.

QR comes first, since a triangle is quicker to rotate than a tall matrix: A = QR has the σ of R, and
so of B = Rᵀ. The rotations J give RᵀJ = VΣ, and then A = (QJ)ΣVᵀ.

>>> condition_number(Matrix([[3, 0], [0, 0.01], [4, 0]]))
500.0
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from math import hypot, inf, sqrt
from typing import NamedTuple

from purela.arithmetic.kinds import EPSILON
from purela.core.kernels import Columns, divided, dot, largest, norm, unit_vector
from purela.core.matrix import Matrix
from purela.core.operands import require_order
from purela.core.steps import Step, Work, replay
from purela.errors import PurelaError
from purela.factor.householder import Reflection, pivoted_reflections, triangularised
from purela.factor.jacobi import MOST_SWEEPS, tangent
from purela.factor.rank import rounding_in
from purela.support.progress import watched
from purela.support.result import Result


def orthogonal_columns(B: Columns) -> Work[ColumnRotation]:
    work: Work[ColumnRotation] = Work(B)
    B, pairs = work.columns, list(combinations(range(len(B)), 2))
    lengths = list(map(norm, B))
    for _ in range(MOST_SWEEPS):
        made = len(work.moves)
        for p, q in watched(pairs, "sweep"):
            cosine = _cosine(B[p], B[q], lengths[p], lengths[q])
            if abs(cosine) > EPSILON * sqrt(len(B[p])):
                # Jacobi's τ = (‖b_q‖² − ‖b_p‖²) / (2 b_p·b_q), without the squares
                t = tangent((lengths[q] / lengths[p] - lengths[p] / lengths[q]) / (2 * cosine))
                c = 1 / hypot(1.0, t)
                work.make(ColumnRotation(p, q, c, t * c))
                lengths[p], lengths[q] = norm(B[p]), norm(B[q])
        if not any(move.s for move in work.moves[made:]):
            return work
    raise PurelaError("no_convergence", method="Jacobi", limit=MOST_SWEEPS)


def _cosine(x: list[float], y: list[float], x_length: float, y_length: float) -> float:
    if 1e-280 < (product := x_length * y_length) < 1e280:
        return dot(x, y) / product
    return dot(divided(x, x_length or 1.0), divided(y, y_length or 1.0))


class ColumnRotation(NamedTuple):
    p: int
    q: int
    c: float
    s: float

    def apply(self, B: Columns) -> None:
        """B ← BJ, which changes columns p and q."""
        p, q, c, s = self
        x, y = B[p], B[q]
        B[p], B[q] = [c * a - s * b for a, b in zip(x, y)], [s * a + c * b for a, b in zip(x, y)]


def one_sided_jacobi(A: Matrix) -> OneSided:
    require_order(min(A.shape))
    A, is_wide = A.floats(), len(A) < A.shape[1]
    rows = A.T if is_wide else A  # the SVD of Aᵀ is VΣUᵀ
    # With the largest rows first, no reflection spills their rounding errors on small ones.
    order = sorted(range(len(rows)), key=lambda i: -largest(rows[i]))
    columns = list(map(list, zip(*map(list(rows).__getitem__, order))))
    mirrors = pivoted_reflections(columns, negligible=rounding_in(len(rows), A.sample))
    R = [list(row) for row in zip(*(column[: len(columns)] for column in columns)) if any(row)]
    work = orthogonal_columns(R)  # the rows of R are the columns of Rᵀ
    return OneSided(
        R=R, work=work, mirrors=mirrors, order=order, size=len(columns), is_wide=is_wide
    )


def condition_number(A: Matrix) -> float:
    """κ = σ₁/σₙ. Solving with A risks log₁₀κ digits."""
    values = one_sided_jacobi(A).values
    return values[0] / values[-1] if values[-1] else inf


class OneSided(Result):
    R: Columns  # by rows, without those that are zero to working precision
    work: Work[ColumnRotation]
    mirrors: list[Reflection]  # Q
    order: list[int]  # of the rows, as they were factored
    size: int  # how many singular values there are
    is_wide: bool

    @property
    def values(self) -> list[float]:
        lengths = sorted(map(norm, self.work.columns), reverse=True)
        return lengths + [0.0] * (self.size - len(lengths))

    def vectors(self) -> tuple[Columns, Columns]:
        """The columns of U and of V."""
        B, rank, m = self.work.columns, len(self.R), len(self.order)
        J = [unit_vector(k, rank) for k in range(rank)]
        for move in watched(self.work.moves, "vectors"):
            move.apply(J)
        ranking = sorted(range(rank), key=lambda k: -norm(B[k]))
        V = [divided(B[k], norm(B[k])) for k in ranking]
        U = [J[k] + [0.0] * (m - rank) for k in ranking]
        # Where σ = 0, any vectors that are orthogonal to the others will do.
        U += [unit_vector(k, m) for k in range(rank, self.size)]
        if rank < self.size:
            others = triangularised(V or [[0.0] * self.size])
            V += [others.reflect(unit_vector(k, self.size), True) for k in range(rank, self.size)]
        for H in watched(self.mirrors[::-1], "vectors"):
            H.turn(U)
        places = sorted(range(m), key=self.order.__getitem__)
        U = [[u[place] for place in places] for u in U]
        return (V, U) if self.is_wide else (U, V)

    def steps(self) -> Iterator[Step[ColumnRotation]]:
        return replay(Matrix.of(self.R).T, self.work.moves) if self.R else iter(())

"""Jacobi's method: the eigenvalues of a symmetric matrix, by one plane rotation after another.

Let J rotate the plane of axes p and q by θ, with c = cos θ and s = sin θ:

    J = [  c  s ]    in rows and columns p and q, and the identity elsewhere.
        [ −s  c ]

JᵀAJ has the eigenvalues of A, and the right θ makes its entry (p, q) zero. Later rotations spoil
that zero, but each moves 2a_pq² from the sum of squares off the diagonal to that on it, and
none moves anything back. A sweep visits every pair (p, q) once, for 2n³ multiplications. Near
the end each sweep doubles the number of correct digits, so five to ten are enough.
"""

from __future__ import annotations

from itertools import combinations
from math import atan2, hypot, sqrt
from typing import NamedTuple

from purela.arithmetic.kinds import EPSILON
from purela.core.kernels import Columns, diagonal_of
from purela.core.matrix import Rows
from purela.core.operands import symmetric
from purela.core.steps import Work
from purela.core.vector import Vector
from purela.errors import PurelaError
from purela.factor.eigen import Eigen
from purela.support.progress import watched

MOST_SWEEPS = 100


def jacobi(S: Rows) -> Eigen[Rotation]:
    """S = PDPᵀ, for a symmetric matrix.

    >>> eigen = jacobi([[2, 1], [1, 2]])
    >>> eigen.values
    Vector([3.0, 1.0])
    >>> print(eigen.vectors)
    [ 0.707107   0.707107 ]
    [ 0.707107  -0.707107 ]
    """
    S = symmetric(S)
    S = S.floats() if S.is_exact else S  # no number of rotations would give exact zeros
    work: Work[Rotation] = Work(S)
    A, pairs = work.columns, list(combinations(range(len(S)), 2))
    for sweep in range(1, MOST_SWEEPS + 1):
        made = len(work.moves)
        for p, q in watched(pairs, "sweep"):
            a_pp, a_pq, a_qq = A[p][p], A[p][q], A[q][q]
            # An entry is negligible beside its own two diagonal entries, not beside the whole
            # matrix. So an eigenvalue that is small only because of its units keeps its digits.
            if a_pq and abs(a_pq) > EPSILON * sqrt(abs(a_pp)) * sqrt(abs(a_qq)):
                t = tangent(tau_of(a_pp, a_pq, a_qq))
                c = 1 / hypot(1.0, t)
                work.make(Rotation(p, q, c, t * c, t, sweep))
        if len(work.moves) == made:
            diagonal = Vector.of(diagonal_of(A))
            return Eigen(matrix=S, solver="jacobi", moves=tuple(work.moves), diagonal=diagonal)
    raise PurelaError("no_convergence", method="Jacobi", limit=MOST_SWEEPS)


def tau_of(a_pp: float, a_pq: float, a_qq: float) -> float:
    """τ = cot 2θ = (a_qq − a_pp) / (2a_pq), for the rotation that makes a_pq zero."""
    return (a_qq / 2 - a_pp / 2) / a_pq


def tangent(tau: float) -> float:
    """t = tan θ, the smaller root of t² + 2τt − 1 = 0, so that |θ| ≤ 45°."""
    t = 1 / (abs(tau) + hypot(1.0, tau))  # √(1 + τ²) − |τ|, in a form that does not cancel
    return t if tau >= 0 else -t


class Rotation(NamedTuple):
    p: int
    q: int
    c: float
    s: float
    t: float
    sweep: int

    @property
    def angle(self) -> float:
        """θ, in radians."""
        return atan2(self.s, self.c)

    def apply(self, A: Columns) -> None:
        """A ← JᵀAJ, which changes rows and columns p and q, and nothing else."""
        p, q, c, s, t, _ = self
        A_p, A_q = A[p], A[q]
        a_pp, a_pq, a_qq = A_p[p], A_p[q], A_q[q]
        for k, A_k in enumerate(A):
            x, y = A_k[p], A_k[q]
            A_k[p] = A_p[k] = c * x - s * y
            A_k[q] = A_q[k] = s * x + c * y
        # The four entries where they cross are rotated twice. With this θ, that comes to:
        A_p[p], A_q[q] = a_pp - t * a_pq, a_qq + t * a_pq
        A_p[q] = A_q[p] = 0.0

    def turn(self, vectors: Columns) -> None:
        rotate(vectors, self.p, self.q, self.c, self.s)


def rotate(vectors: Columns, p: int, q: int, c: float, s: float) -> None:
    """v ← Jv, for each vector."""
    for v in vectors:
        x, y = v[p], v[q]
        v[p] = c * x + s * y
        v[q] = c * y - s * x

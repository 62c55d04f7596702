"""The QR algorithm: the same eigenvalues as Jacobi's method, several times sooner.

First, n − 2 reflections, each applied on both sides, leave only the diagonal and its two
neighbours. A rotation of such a tridiagonal matrix touches a handful of entries, not two rows.

Then come QR steps: factor A − μI = QR and replace A by QᵀAQ. When the shift μ is near an
eigenvalue, the last entry beside the diagonal collapses, and that eigenvalue splits off. Q is
never formed. Its first rotation makes a bulge outside the band, and the rest chase the bulge down
and off the end. About two steps find each eigenvalue.

All eigenvalues cost about n³ multiplications. Each is right to a few EPSILON of the *largest*, so
very small ones are better left to Jacobi.
"""

from __future__ import annotations

from math import copysign, hypot
from typing import NamedTuple

from purela.arithmetic.kinds import EPSILON
from purela.core.kernels import Columns, diagonal_of, dot, largest, minus_multiple
from purela.core.matrix import Rows
from purela.core.operands import symmetric
from purela.core.steps import Work
from purela.core.vector import Vector
from purela.errors import PurelaError
from purela.factor.eigen import Eigen
from purela.factor.householder import Reflection, reflection
from purela.factor.jacobi import rotate, tangent, tau_of
from purela.support.progress import watched

MOST_STEPS = 60  # for one eigenvalue


def tridiagonal_qr(S: Rows) -> Eigen[TwoSidedReflection | Chase]:
    """S = PDPᵀ, for a symmetric matrix.

    >>> print(tridiagonal_qr([[5, 2, 2], [2, 5, 2], [2, 2, 5]]).values)
    [ 9  3  3 ]
    """
    S = symmetric(S).floats()
    work: Work[TwoSidedReflection | Chase] = Work(S)
    A, n = work.columns, len(S)
    for k in watched(range(1, n - 1), "factoring"):
        x = A[k - 1][k:]
        if any(x[1:]):
            work.make(TwoSidedReflection(*reflection(x, k, sign=-copysign(1.0, x[0]))))
    negligible = EPSILON / 2 * largest(map(largest, S))
    for last in watched(range(n - 1, 0, -1), "eigenvalues"):
        _split_off(work, last, negligible)
    diagonal = Vector.of(diagonal_of(A))
    return Eigen(matrix=S, solver="tridiagonal", moves=tuple(work.moves), diagonal=diagonal)


def _split_off(work: Work[TwoSidedReflection | Chase], last: int, negligible: float) -> None:
    """Take QR steps until the entry beside A[last][last] is negligible."""
    A = work.columns
    for _ in range(MOST_STEPS):
        first = last  # of the block that has no negligible entry beside its diagonal
        while first > 0 and abs(A[first][first - 1]) > negligible:
            first -= 1
        if first == last:
            return
        _qr_step(work, first, last)
    raise PurelaError("no_convergence", method="QR", limit=MOST_STEPS)


def _qr_step(work: Work[TwoSidedReflection | Chase], first: int, last: int) -> None:
    A = work.columns
    # Wilkinson's shift: the eigenvalue of the last 2 × 2 block that is nearer to its corner.
    a, b, d = A[last - 1][last - 1], A[last - 1][last], A[last][last]
    shift = d + tangent(tau_of(a, b, d)) * b
    work.make(_chase(first, A[first][first] - shift, A[first][first + 1], shift))
    for p in range(first + 1, last):
        work.make(_chase(p, A[p - 1][p], A[p - 1][p + 1], None))


def _chase(p: int, x: float, y: float, shift: float | None) -> Chase:
    """The rotation that sends (x, y) to (r, 0)."""
    if y == 0:
        return Chase(p, 1.0, 0.0, shift)
    unit = abs(x) + abs(y)  # the tiniest floats have too few digits to make c² + s² = 1
    x, y = x / unit, y / unit
    r = hypot(x, y)
    return Chase(p, x / r, -y / r, shift)


class TwoSidedReflection(Reflection):
    __slots__ = ()

    def apply(self, A: Columns) -> None:
        """A ← HAH = A − vwᵀ − wvᵀ, where u = βAv and w = u − (β/2)(u·v)v."""
        k, v, beta, _ = self
        u = [beta * dot(column[k:], v) for column in A[k:]]
        w = minus_multiple(u, beta / 2 * dot(u, v), v)
        self.settle(A[k - 1])
        for column, v_j, w_j, edge in zip(A[k:], v, w, A[k - 1][k:]):
            column[k - 1] = edge
            column[k:] = [a - (v_i * w_j + w_i * v_j) for a, v_i, w_i in zip(column[k:], v, w)]


class Chase(NamedTuple):
    """Jacobi's J in the plane of p and q = p + 1, with an angle that moves the bulge one row on."""

    p: int
    c: float
    s: float
    shift: float | None  # μ, if this rotation opens a QR step

    def apply(self, A: Columns) -> None:
        """A ← JᵀAJ, for an A that is tridiagonal but for the bulge."""
        p, c, s, _ = self
        q = p + 1
        A_p, A_q = A[p], A[q]
        if p > 0:  # the old bulge goes
            A_p[p - 1] = A[p - 1][p] = c * A_p[p - 1] - s * A_q[p - 1]
            A_q[p - 1] = A[p - 1][q] = 0.0
        a_pp, a_pq, a_qq = A_p[p], A_p[q], A_q[q]
        # The 2 × 2 block, multiplied out with c² = 1 − s². Its three entries share the term z.
        z = s * (a_qq - a_pp) - 2 * c * a_pq
        A_p[p], A_q[q] = a_pp + s * z, a_qq - s * z
        A_p[q] = A_q[p] = -(c * z + a_pq)
        if q + 1 < len(A):  # the new one appears
            A_p[q + 1] = A[q + 1][p] = -s * A_q[q + 1]
            A_q[q + 1] = A[q + 1][q] = c * A_q[q + 1]

    def turn(self, vectors: Columns) -> None:
        rotate(vectors, self.p, self.p + 1, self.c, self.s)

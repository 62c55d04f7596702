"""Which points miss a fitted circle by too much to be chance?

A wild point drags the circle towards itself, and so hides part of its own miss. The share hidden
is its leverage h, the squared length of its row of Q in J = QR. With normal errors,
e² / ((1 − h)Σe²) follows a beta distribution, which gives an exact test even for a few points.

Several wild points can hide one another by swelling Σe². They cannot swell the median miss, so
when there are points enough we also compare with that.
"""

from __future__ import annotations

from math import log, sqrt

from purela.core.kernels import Columns, Floats, dot, norm
from purela.core.matrix import Matrix
from purela.factor.triangular import forward
from purela.fit.distributions import beta_limit

FALSE_ALARMS = 0.01  # the chance that the exact test names any point of a sound set


def far_points(J: Columns, R: Matrix, misses: Floats, rounding: float) -> tuple[int, ...]:
    """The indices of such points, the farthest first."""
    n, total = len(misses), norm(misses)
    Rt = R.T
    if n < 5 or total <= rounding or not all(Rt[j, j] for j in range(3)):
        return ()
    limit = beta_limit(FALSE_ALARMS / n, 1 / 2, (n - 4) / 2)
    middle, tolerance = _robust_band(misses)

    def is_far(i: int) -> bool:
        q = forward(Rt, [column[i] for column in J])
        stands_out = (misses[i] / total) ** 2 > limit * max(1 - dot(q, q), 1e-9)
        return stands_out or (n >= 20 and abs(misses[i] - middle) > tolerance > rounding)

    worst = sorted(range(n), key=lambda i: -abs(misses[i]))[: max(100, n // 10)]
    return tuple(i for i in worst if abs(misses[i]) > rounding and is_far(i))


def _robust_band(misses: Floats) -> tuple[float, float]:
    """The median miss, and how far from it a sound point may be."""
    n = len(misses)
    middle = sorted(misses)[n // 2]
    sigma = 1.4826 * sorted(abs(e - middle) for e in misses)[n // 2]  # as for normal errors
    return middle, sigma * (sqrt(2 * log(n)) + 2.5)  # the largest of n is near σ√(2 ln n)

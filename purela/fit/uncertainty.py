"""How far to trust a least-squares solution: standard errors and leverage.

If the entries of b have independent errors of size σ, then x has the covariance matrix σ²(AᵀA)⁻¹.
So a combination w·x has the standard error σ√(wᵀ(AᵀA)⁻¹w). With A = QR, that root is ‖R⁻ᵀw‖, and
one forward substitution finds it. σ itself is estimated by ‖r‖/√(m − n).

When w is a row of A, the square of that root is the row's *leverage*: how far the fit follows it.

>>> from purela import qr
>>> magnification(qr([[1], [1], [1], [1]]).R, [1.0])  # the mean of four has half of σ
0.5
"""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt

from purela.core.kernels import Floats, dot
from purela.core.matrix import Matrix
from purela.factor.triangular import forward


def magnification(R: Matrix, w: Floats) -> float:
    """‖R⁻ᵀw‖: the standard error of w·x, in units of σ."""
    return sqrt(leverage(list(zip(*R)), w))


def leverage(Rt: Sequence[Floats], w: Floats) -> float:
    """‖R⁻ᵀw‖² = wᵀ(AᵀA)⁻¹w. Cholesky's factor of AᵀA is this same Rᵀ."""
    z = forward(Rt, w)
    return dot(z, z)

"""How nearly dependent are the columns of A = QR? The small triangle R can tell.

Q preserves lengths, so A stretches every vector just as R does. Since Q = AR⁻¹, column j of R⁻¹
holds the weights that combine the first j columns of A into a unit vector. If huge weights are
needed, those columns nearly cancel: column j is nearly a combination of the ones before it.

>>> first_dependent(Matrix([[1, 1], [0, 1e-17]]), tolerance=1e-15)
1
"""

from __future__ import annotations

from collections.abc import Sequence
from math import inf, sqrt

from purela.core.errors import PurelaError
from purela.core.kernels import EPSILON, Floats, divided, gram, largest, norm, unit_vector
from purela.core.matrix import Matrix
from purela.factor.triangular import backward


def first_dependent(R: Matrix, tolerance: float) -> int | None:
    """The first column that is a combination of earlier ones to within a relative tolerance."""
    lengths = [norm(column) or 1.0 for column in zip(*R)]
    U = [[r / length for r, length in zip(row, lengths)] for row in R]  # so units do not matter
    for j in range(len(U)):
        if U[j][j] == 0 or not norm(backward(U, unit_vector(j, j + 1))) * tolerance < 1:
            return j
    return None


def require_independent(R: Matrix, rows: int) -> None:
    j = first_dependent(R, tolerance=4 * EPSILON * sqrt(rows))
    if j is not None:
        raise PurelaError("dependent" if any(R[:, j]) else "zero_column", column=j + 1)


def condition_number(R: Matrix) -> float:
    """κ = ‖R‖‖R⁻¹‖, the greatest stretch over the least. Solving risks log₁₀κ digits."""
    n = len(R)
    R = R / largest(map(largest, R))
    if min(R[j, j] for j in range(n)) < 1e-290:
        return inf  # κ is beyond a float
    return _stretch(R) * _stretch([backward(R, unit_vector(j, n)) for j in range(n)])


def _stretch(rows: Sequence[Floats]) -> float:
    """‖M‖, the most that M lengthens a vector: the root of the largest eigenvalue of MMᵀ."""
    from purela.factor.tridiagonal import tridiagonal_qr  # a later chapter

    unit = largest(map(largest, rows))
    return unit * sqrt(tridiagonal_qr(gram([divided(row, unit) for row in rows])).values[0])


def orthogonality_error(columns: Sequence[Floats]) -> float:
    """The largest entry of QᵀQ − I, which is 0 for orthonormal columns."""
    return largest(g - (i == j) for j, row in enumerate(gram(columns)) for i, g in enumerate(row))

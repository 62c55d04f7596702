"""How nearly dependent are the columns of A = QR? The small triangle R can tell.

Q preserves lengths, so A stretches every vector just as R does. Since Q = AR⁻¹, column j of R⁻¹
holds the weights that combine the first j columns of A into a unit vector. If huge weights are
needed, those columns nearly cancel: column j is nearly a combination of the ones before it.

>>> first_dependent(Matrix([[1, 1], [0, 1e-17]]), tolerance=1e-15)
1
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import log10, sqrt

from purela.core.errors import PurelaError
from purela.core.kernels import EPSILON, Floats, dot, gram, largest, norm, unit_vector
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


def rounding_in(rows: int, epsilon: float = EPSILON) -> float:
    """The relative error that QR leaves in a column this long."""
    return 4 * EPSILON * sqrt(rows) + 2 * (epsilon - EPSILON)


def is_independent(R: Matrix, rows: int) -> bool:
    return first_dependent(R, rounding_in(rows)) is None


def require_independent(R: Matrix, rows: int, epsilon: float = EPSILON) -> None:
    j = first_dependent(R, rounding_in(rows, epsilon))
    if j is not None:
        raise PurelaError("nearly_dependent" if any(R[:, j]) else "zero_column", column=j + 1)


def trusted_digits(A: Matrix, inverse: Iterable[Floats]) -> int:
    """How many digits of a solution survive errors of EPSILON in the entries of A.

    This is Skeel's condition number ‖ |A⁻¹| |A| ‖, which a change in the units of the equations
    leaves alone. The columns are scaled first, so that the units of the unknowns do not count.
    """
    lengths = [largest(column) for column in A.T]
    sums = [sum(abs(a) / length for a, length in zip(row, lengths)) for row in A]
    kappa = max(dot(list(map(abs, row)), sums) * length for row, length in zip(inverse, lengths))
    return digits_left(kappa)


def digits_left(kappa: float) -> int:
    return int(-log10(EPSILON * kappa)) if kappa * EPSILON < 1 else 0


def orthogonality_error(columns: Sequence[Floats]) -> float:
    """The largest entry of QᵀQ − I, which is 0 for orthonormal columns."""
    return largest(g - (i == j) for j, row in enumerate(gram(columns)) for i, g in enumerate(row))

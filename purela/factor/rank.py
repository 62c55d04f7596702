"""When is a float zero? This is the one rule by which floats decide a rank.

Reducing π times [[1, 2, 3], [4, 5, 6], [7, 8, 9]] on paper leaves 0 in the corner. Floats leave
about 1e-16, and taking that for a pivot would give the wrong rank. But no fixed threshold can work:
in [[1, 0], [0, 1e-20]] the small entry is real.

    A number is 0 to working precision when it is no larger than the rounding error of the terms
    that cancelled to make it.

Each method only has to say how large those terms were. This file says it for a column of R,
false_pivots.py for a pivot, and eigen.py for an eigenvalue.

>>> first_dependent(Matrix([[1, 1], [0, 1e-17]]), rounding_in(2))
1
"""

from __future__ import annotations

from math import sqrt

from purela.arithmetic.kinds import EPSILON, epsilon_of
from purela.core.kernels import diagonal_of, norm, unit_vector
from purela.core.matrix import Matrix
from purela.errors import Note, PurelaError
from purela.factor.triangular import backward


def rounding_in(terms: int, like: float = 1.0) -> float:
    """The relative error of a sum of so many terms, in the arithmetic of the number `like`."""
    epsilon = epsilon_of(like)  # 0 for exact numbers, and more than EPSILON for float32 data
    return epsilon and 6 * EPSILON * sqrt(terms) + 4 * (epsilon - EPSILON)


def rank_notes(A: Matrix, rank: int) -> tuple[Note, ...]:
    """Floats cannot tell a rank that is short from one that is nearly so."""
    return () if A.is_exact or rank == min(A.shape) else (Note("working_rank", rank=rank),)


def first_dependent(R: Matrix, tolerance: float) -> int | None:
    """The first column of A = QR that is a combination of earlier ones, within a tolerance.

    Since Q = AR⁻¹, column j of R⁻¹ holds the weights that combine the first j columns of A into a
    unit vector. If huge weights are needed, those columns nearly cancel.
    """
    if not tolerance:
        return next((j for j, r in enumerate(diagonal_of(R)) if r == 0), None)
    lengths = [norm(column) or 1.0 for column in zip(*R)]
    U = [[r / length for r, length in zip(row, lengths)] for row in R]  # so units do not matter
    for j in range(len(U)):
        if U[j][j] == 0 or not norm(backward(U, unit_vector(j, j + 1))) * tolerance < 1:
            return j
    return None


def require_independent(R: Matrix, rows: int, like: float = 1.0) -> None:
    if (j := first_dependent(R, rounding_in(rows, like))) is not None:
        raise PurelaError("nearly_dependent" if any(R[:, j]) else "zero_column", column=j + 1)

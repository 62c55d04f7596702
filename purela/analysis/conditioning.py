"""How many digits can an answer in floats keep?

A problem's condition number κ is the most by which it can magnify a relative error in its data.
Floats start with errors of EPSILON, so the answer may lose log₁₀κ of its 16 digits.

>>> digits_left(1e10)
5
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import log10

from purela.arithmetic.kinds import EPSILON
from purela.core.kernels import Floats, dot, gram, largest
from purela.core.matrix import Matrix


def digits_left(kappa: float) -> int:
    return int(-log10(EPSILON * kappa)) if kappa * EPSILON < 1 else 0


def trusted_digits(A: Matrix, inverse: Iterable[Floats]) -> int:
    """How many digits of a solution survive errors of EPSILON in the entries of A.

    This is Skeel's condition number ‖ |A⁻¹| |A| ‖, which a change in the units of the equations
    leaves alone. The columns are scaled first, so that the units of the unknowns do not count.
    """
    lengths = [largest(column) for column in A.T]
    sums = [sum(abs(a) / length for a, length in zip(row, lengths)) for row in A]
    kappa = max(dot(list(map(abs, row)), sums) * length for row, length in zip(inverse, lengths))
    return digits_left(kappa)


def orthogonality_error(columns: Sequence[Floats]) -> float:
    """The largest entry of QᵀQ − I, which is 0 for orthonormal columns."""
    return largest(g - (i == j) for j, row in enumerate(gram(columns)) for i, g in enumerate(row))

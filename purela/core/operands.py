"""What an algorithm asks of its operands before it starts."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations
from math import isfinite, sqrt
from typing import Any

from purela.core.errors import PurelaError
from purela.core.kernels import epsilon_of, largest
from purela.core.matrix import Matrix, Rows, size, square, vector_or_matrix
from purela.core.tall import AnyMatrix
from purela.core.vector import Vector

LARGEST_ORDER = 1000  # the work grows as the cube of the order


def require_order(order: int) -> None:
    if order > LARGEST_ORDER:
        raise PurelaError("order", order=order, limit=LARGEST_ORDER)


def symmetric(rows: Rows) -> Matrix:
    """S with Sᵀ = S exactly. Entries that differ from their mirror images by rounding are averaged.

    >>> symmetric([[1, 2], [3, 4]])  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    purela.core.errors.PurelaError: The matrix is not symmetric: entry (1, 2) is 2, but ...
    """
    A = square(rows)
    require_order(len(A))
    if not isfinite(4 * A.norm()):
        raise PurelaError("out_of_range")
    if tuple(zip(*A)) == A:
        return A
    S, sizes = A.tolist(), [sqrt(largest(row)) for row in A]
    for i, j in combinations(range(len(S)), 2):
        upper, lower = S[i][j], S[j][i]
        if abs(upper - lower) > 450 * epsilon_of(A[0][0]) * sizes[i] * sizes[j]:
            raise PurelaError("not_symmetric", i=i + 1, j=j + 1, upper=upper, lower=lower)
        S[i][j] = S[j][i] = upper + (lower - upper) / 2
    return Matrix(S)


def right_hand_side(A: AnyMatrix, values: Iterable[Any]) -> Vector:
    """The b of Ax = b, given as a vector or as a matrix of one column."""
    b = vector_or_matrix(values)
    if len(b) != len(A) or b.shape[1:] not in ((), (1,)):
        raise PurelaError("right_side", left=size(A), right=size(b), rows=len(A))
    return b if isinstance(b, Vector) else b.T[0]


def tall(A: AnyMatrix) -> AnyMatrix:
    """A matrix whose columns could be independent."""
    if len(A) < A.shape[1]:
        raise PurelaError("too_wide", shape=size(A))
    require_order(A.shape[1])
    return A

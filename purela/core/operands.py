"""What an algorithm asks of its operands before it starts. It holds no mathematics."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import wraps
from itertools import combinations
from math import isfinite, sqrt
from typing import Any, TypeVar

from purela.arithmetic.kinds import Outgrown, epsilon_of, is_solving, solving
from purela.core.kernels import largest
from purela.core.matrix import Matrix, Rows, alike, size, square, vector_or_matrix
from purela.core.vector import Vector
from purela.errors import Note, PurelaError
from purela.support.conversion import index_of, is_small, paired

Answer = TypeVar("Answer")
LARGEST_ORDER = 1000  # the work grows as the cube of the order


def solver(formula: Callable[..., Answer]) -> Callable[..., Answer]:
    """Give a formula its matrix as a Matrix, and any b as a Vector in the same arithmetic.

    If its exact numbers outgrow themselves, the whole problem is worked again in floats.
    """
    first, *others = formula.__code__.co_varnames[: formula.__code__.co_argcount]
    names = [first, "b"] if others[:1] == ["b"] else [first]
    takes_several = "Matrix" in formula.__annotations__.get("b", "")

    @wraps(formula)
    def solve(*given: Any, **options: Any) -> Answer:
        given += tuple(options.pop(name) for name in names[len(given) :] if name in options)
        if len(given) < len(names):
            return formula(*given, **options)  # so that Python says what is missing
        operands, rest = _operands(takes_several, *given[: len(names)]), given[len(names) :]
        if is_solving.get() or not operands[0].is_exact:
            return formula(*operands, *rest, **options)
        with suppress(Outgrown), solving():
            if is_small(*operands[0].shape):
                return formula(*operands, *rest, **options)
        answer = formula(*(each.floats() for each in operands), *rest, **options)
        if hasattr(answer, "notes"):
            vars(answer)["notes"] = (Note("outgrown"), *answer.notes)
        return answer

    return solve


def _operands(several: bool, rows: Any, *b: Any) -> tuple[Any, ...]:
    A = Matrix(rows)
    return alike(A, right_hand_side(A, paired(b[0], index_of(rows)), several)) if b else (A,)


def require_order(order: int) -> None:
    if order > LARGEST_ORDER:
        raise PurelaError("order", order=order, limit=LARGEST_ORDER)


def symmetric(rows: Rows) -> Matrix:
    """S with Sᵀ = S exactly. Entries that differ from their mirror images by rounding are averaged.

    >>> symmetric([[1, 2], [3, 4]])  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    purela.errors.PurelaError: The matrix is not symmetric: entry (1, 2) is 2, but ...
    """
    A = square(rows)
    require_order(len(A))
    if not isfinite(4 * A.floats().norm()):
        raise PurelaError("out_of_range")
    if A == A.T:
        return A
    S, sizes = A.tolist(), [sqrt(largest(row)) for row in A]
    for i, j in combinations(range(len(S)), 2):
        upper, lower = S[i][j], S[j][i]
        if abs(upper - lower) > 450 * epsilon_of(A.floats().sample) * sizes[i] * sizes[j]:
            raise PurelaError("not_symmetric", i=i + 1, j=j + 1, upper=upper, lower=lower)
        S[i][j] = S[j][i] = upper + (lower - upper) / 2
    return Matrix.of(S)


def right_hand_side(A: Matrix, values: Iterable[Any], several: bool = False) -> Any:
    """The b of Ax = b, given as a vector or as a matrix of one column, or of `several`."""
    b = vector_or_matrix(values)
    is_matrix = b.shape[1:] not in ((), (1,))
    if len(b) != len(A) or (is_matrix and not several):
        raise PurelaError("right_side", left=size(A), right=size(b), rows=len(A))
    return b if is_matrix or isinstance(b, Vector) else b.T[0]


def tall(A: Matrix) -> Matrix:
    """A matrix whose columns could be independent."""
    if len(A) < A.shape[1]:
        raise PurelaError("too_wide", shape=size(A))
    require_order(A.shape[1])
    return A

"""The complete solution of Ax = b, and the four subspaces of a matrix. Both are read off R.

In the reduced form R, an unknown whose column has no pivot is *free*. Set one free unknown to 1 and
the others to 0, and each row of Rx = 0 gives one pivot unknown. That is a *special solution*, and
the special solutions are a basis of the null space. Every solution of Ax = b is one *particular*
solution plus a combination of them.

For an m × n matrix of rank r:

    column space      r vectors       the pivot columns of A
    null space        n − r           the special solutions
    row space         r               the rows of R that are not zero
    left null space   m − r           the special solutions of Aᵀ

The null space is orthogonal to the row space, and the left null space to the column space.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from purela.core.conversion import index_of, paired
from purela.core.errors import Note, PurelaError
from purela.core.exact import (
    Numbers,
    RoundedVector,
    beside,
    column_of,
    exact_parts,
    recognised,
    rounded,
    rounded_vector,
)
from purela.core.matrix import Rows
from purela.core.operands import require_order
from purela.core.result import Result
from purela.factor.elimination import Reduction, back_up, down, eliminate

Basis = tuple[RoundedVector, ...]


def special_solutions(R: Sequence[Numbers], pivots: Sequence[int], n: int) -> list[list[Any]]:
    """One for each of the first n columns of R that has no pivot."""
    require_order(n - len(pivots))
    solutions, zero = [], 0 * R[0][0]
    for free in (j for j in range(n) if j not in pivots):
        x = [zero + (j == free) for j in range(n)]
        for row, j in zip(R, pivots):
            x[j] = -row[free]
        solutions.append(x)
    return solutions


def general_solution(A: Rows, b: Iterable[Any], pivot: str = "first") -> GeneralSolution:
    """All the solutions of Ax = b. If there is none, a SingularError.

    >>> solution = general_solution([[1, 2], [2, 4]], [3, 6])
    >>> solution.particular, solution.null_space
    (Vector([3.0, 0.0]), (Vector([-2.0, 1.0]),))
    """
    A, b = recognised(A), paired(b, index_of(A))
    return read_off(back_up(down(beside(A, column_of(A, b)), pivot)))


def read_off(reduction: Reduction) -> GeneralSolution:
    """The solutions, from the reduced form of [A | b]."""
    R, pivots, n = reduction.R, reduction.pivots, len(reduction.R[0]) - 1
    if n in pivots:  # a row says that 0 = 1
        raise SingularError("no_solution", reduction, rank=len(pivots) - 1, more=len(pivots))
    particular = [0 * R[0][0]] * n  # the free unknowns stay 0
    for row, j in zip(R, pivots):
        particular[j] = row[n]
    null_space = tuple(map(rounded_vector, special_solutions(R, pivots, n)))
    return GeneralSolution(
        reduction=reduction, particular=rounded_vector(particular), null_space=null_space
    )


def subspaces(A: Rows, pivot: str = "first") -> Subspaces:
    """A basis of each of the four subspaces.

    >>> spaces = subspaces([[1, 2], [3, 6]])
    >>> print(*spaces.column_space, *spaces.null_space, *spaces.row_space, *spaces.left_null_space)
    [ 1  3 ] [ -2  1 ] [ 1  2 ] [ -3  1 ]
    """
    reduction = eliminate(A, pivot)
    A, R, pivots, (m, n) = reduction.matrix, reduction.R, reduction.pivots, reduction.matrix.shape
    columns = list(zip(*A.numbers))
    # The other columns are combinations of these, and so add nothing to the reduced form of Aᵀ.
    transposed = back_up(down(rounded([columns[j] for j in pivots or (0,)]), pivot))
    return Subspaces(
        reduction=reduction,
        transposed=transposed,
        column_space=tuple(rounded_vector(columns[j]) for j in pivots),
        null_space=tuple(map(rounded_vector, special_solutions(R, pivots, n))),
        row_space=tuple(map(rounded_vector, R[: len(pivots)])),
        left_null_space=tuple(
            map(rounded_vector, special_solutions(transposed.R, transposed.pivots, m))
        ),
    )


class GeneralSolution(Result):
    reduction: Reduction  # of [A | b]
    particular: RoundedVector
    null_space: Basis

    summary = ("particular", "null_space")

    @property
    def rank(self) -> int:
        return self.reduction.rank

    @property
    def exact(self) -> Any:
        parts = exact_parts(particular=self.particular, null_space=self.null_space)
        return parts if self.particular.exact else None

    @property
    def notes(self) -> tuple[Note, ...]:
        is_short = self.rank < min(len(self.reduction.matrix), len(self.particular))
        return (Note("working_rank", rank=self.rank),) if is_short and not self.exact else ()


class Subspaces(Result):
    reduction: Reduction
    transposed: Reduction  # of the pivot columns, as rows
    column_space: Basis
    null_space: Basis
    row_space: Basis
    left_null_space: Basis

    summary = ("rank", "column_space", "null_space", "row_space", "left_null_space")

    @property
    def rank(self) -> int:
        return self.reduction.rank

    @property
    def exact(self) -> Any:
        parts = exact_parts(**{name: getattr(self, name) for name in self.summary[1:]})
        return parts if self.reduction.matrix.exact else None

    @property
    def notes(self) -> tuple[Note, ...]:
        return self.reduction.notes


class SingularError(PurelaError):
    """There is no single answer. `.key` is "no_solution", "many_solutions" or "no_inverse".

    >>> try:
    ...     general_solution([[1, 2], [2, 4]], [1, 3])
    ... except SingularError as error:
    ...     error.key, error.rank
    ('no_solution', 1)
    """

    rank: int
    reduction: Reduction

    def __init__(self, key: str, reduction: Reduction | None = None, /, **facts: Any) -> None:
        is_exact = reduction is None or reduction.matrix.exact
        precision = "" if is_exact else Note("working_precision")
        super().__init__(key, reduction=reduction, precision=precision, **facts)

"""The complete solution of Ax = b, and the four subspaces of a matrix, from reduced forms.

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

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from purela.core.kernels import Floats, unit_vector
from purela.core.matrix import Matrix, beside
from purela.core.operands import require_order, solver
from purela.core.vector import Vector
from purela.errors import Note, PurelaError
from purela.factor.elimination import Reduction, eliminate
from purela.factor.rank import rank_notes
from purela.support.result import Result

Basis = tuple[Vector, ...]


def special_solutions(R: Sequence[Floats], pivots: Sequence[int], n: int) -> list[list[float]]:
    """One for each of the first n columns of R that has no pivot."""
    require_order(n - len(pivots))
    solutions = []
    for free in (j for j in range(n) if j not in pivots):
        x = unit_vector(free, n, like=R[0][0])
        for row, j in zip(R, pivots):
            x[j] = 0 - row[free]
        solutions.append(x)
    return solutions


def null_space(reduction: Reduction, n: int) -> Basis:
    return tuple(map(Vector.of, special_solutions(reduction.reduced, reduction.pivots, n)))


@solver
def general_solution(A: Matrix, b: Vector | Matrix, pivot: str | None = None) -> GeneralSolution:
    """All the solutions of Ax = b. If there is none, a SingularError.

    >>> solution = general_solution([[1, 2], [2, 4]], [3, 6])
    >>> solution.particular, solution.null_space
    (Vector([3.0, 0.0]), (Vector([-2.0, 1.0]),))
    """
    return read_off(eliminate(beside(A, b), pivot), A.shape[1])


def read_off(reduction: Reduction, n: int) -> GeneralSolution:
    """The solutions in n unknowns, from the reduced form of [A | b]."""
    R, pivots = reduction.reduced, reduction.pivots
    if (rank := sum(j < n for j in pivots)) < len(pivots):  # a row says that 0 = 1
        raise SingularError("no_solution", reduction, rank=rank, more=len(pivots), n=n)
    X = [R[0][n:] - R[0][n:]] * n  # the free unknowns stay 0
    for row, j in zip(R, pivots):
        X[j] = row[n:]
    x = Matrix.of(X) if len(X[0]) > 1 else Matrix.of(X).T[0]
    return GeneralSolution(reduction=reduction, particular=x, null_space=null_space(reduction, n))


@solver
def subspaces(A: Matrix, pivot: str | None = None) -> Subspaces:
    """A basis of each of the four subspaces.

    >>> spaces = subspaces([[1, 2], [3, 6]])
    >>> print(*spaces.column_space, *spaces.null_space, *spaces.row_space, *spaces.left_null_space)
    [ 1  3 ] [ -2  1 ] [ 1  2 ] [ -3  1 ]
    """
    reduction, columns, (m, n) = eliminate(A, pivot), A.T, A.shape
    column_space = tuple(columns[j] for j in reduction.pivots)
    # The other columns are combinations of these, and so add nothing to the reduced form of Aᵀ.
    transposed = eliminate(Matrix.of(column_space or columns[:1]), pivot)
    return Subspaces(
        reduction=reduction,
        transposed=transposed,
        column_space=column_space,
        null_space=null_space(reduction, n),
        row_space=tuple(reduction.reduced)[: reduction.rank],
        left_null_space=null_space(transposed, m),
    )


class GeneralSolution(Result):
    reduction: Reduction  # of [A | b]
    particular: Any  # a Vector, or a Matrix with a column for each of b's
    null_space: Basis

    summary = answers = ("particular", "null_space")

    @property
    def rank(self) -> int:
        return self.reduction.rank

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        return rank_notes(self.reduction.matrix[:, : len(self.particular)], self.rank)


class Subspaces(Result):
    reduction: Reduction
    transposed: Reduction  # of the pivot columns, as rows
    column_space: Basis
    null_space: Basis
    row_space: Basis
    left_null_space: Basis

    answers = ("column_space", "null_space", "row_space", "left_null_space")
    summary = ("rank", *answers)

    @property
    def matrix(self) -> Matrix:
        return self.reduction.matrix

    @property
    def rank(self) -> int:
        return self.reduction.rank

    @cached_property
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
    n: int  # the columns of A
    reduction: Reduction

    def __init__(self, key: str, reduction: Reduction | None = None, /, **facts: Any) -> None:
        is_exact = reduction is None or reduction.matrix.is_exact
        precision = "" if is_exact else Note("working_precision")
        super().__init__(key, reduction=reduction, precision=precision, **facts)

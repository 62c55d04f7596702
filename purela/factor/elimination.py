"""Row reduction, as it is taught: down to echelon form, and then back up.

Take the columns from left to right. In each, pick a pivot among the rows not yet used, move it up,
and subtract multiples of its row to make zeros below it. A column with nothing left to pick is a
combination of those before it. That gives an echelon form, and the number of pivots is the rank.

Then take the pivots from the last to the first. Divide each one's row to make it 1, and make zeros
above it. That gives the reduced row echelon form, which is the same whatever pivots were picked.

In exact numbers any pivot but 0 will do, so we take the first. Otherwise we take the largest, which
is called partial pivoting: dividing by a small one would magnify the rounding errors in its row.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from purela.core.kernels import Floats
from purela.core.matrix import Matrix
from purela.core.operands import require_order, solver
from purela.core.steps import Step, Work, replay
from purela.errors import Note, PurelaError, require_choice
from purela.factor.false_pivots import false_pivots
from purela.factor.rank import rank_notes
from purela.factor.row_operations import Divide, RoundOff, RowOperation, Subtract, Swap
from purela.support.progress import watched
from purela.support.result import Result

PIVOT_RULES = ("first", "largest")


@solver
def eliminate(A: Matrix, pivot: str | None = None) -> Reduction:
    """The reduced row echelon form, with the moves that led to it.

    >>> reduction = eliminate([[1, 2, 3], [4, 5, 6], [7, 8, 9]])
    >>> print(reduction.reduced)
    [ 1  0  -1 ]
    [ 0  1   2 ]
    [ 0  0   0 ]
    >>> reduction.pivots, reduction.rank
    ((0, 1), 2)
    """
    echelon = echelon_form(A, pivot)
    work = upwards(echelon.U.T, echelon.pivots)
    return Reduction(echelon=echelon, reduced=Matrix.of(work.columns).T, upward=tuple(work.moves))


def echelon_form(A: Matrix, pivot: str | None = None) -> Echelon:
    require_order(min(A.shape))
    rule = pivot_rule(A, pivot)
    work, pivots = downwards(A.columns(), rule)
    U = Matrix.of(work.columns).T
    return Echelon(matrix=A, rule=rule, U=U, pivots=tuple(pivots), moves=tuple(work.moves))


def pivot_rule(A: Matrix, pivot: str | None) -> str:
    if pivot is None:
        return "first" if A.is_exact else "largest"
    require_choice("pivot", pivot, PIVOT_RULES)
    return pivot


def downwards(columns: Sequence[Floats], rule: str) -> tuple[Work[RowOperation], list[int]]:
    work: Work[RowOperation] = Work(columns)
    pivots: list[int] = []
    # Each move changes the columns in place, so `column` is always up to date.
    for j, column in enumerate(watched(work.columns, "factoring")):
        i = len(pivots)  # the row where the next pivot belongs
        if rows := false_pivots(columns, pivots, j, work):  # only floats have any
            work.make(RoundOff(j, rows))
        usable = [k for k in range(i, len(column)) if column[k]]
        if not usable:
            continue
        best = usable[0] if rule == "first" else max(usable, key=lambda k: abs(column[k]))
        if best != i:
            work.make(Swap(i, best))
        if any(column[i + 1 :]):
            multipliers = [a / column[i] if k > i else 0 for k, a in enumerate(column)]
            if multipliers[i + 1 :].count(0) > column[i + 1 :].count(0):  # one has underflowed
                raise PurelaError("out_of_range")
            work.make(Subtract(i, tuple(multipliers), j))
        pivots.append(j)
    return work, pivots


def upwards(columns: Iterable[Floats], pivots: Sequence[int]) -> Work[RowOperation]:
    work: Work[RowOperation] = Work(columns)
    for i, j in watched(list(enumerate(pivots))[::-1], "factoring"):
        column = work.columns[j]
        if column[i] != 1:
            work.make(Divide(i, column[i]))
        if any(column[:i]):
            work.make(Subtract(i, tuple(a if k < i else 0 for k, a in enumerate(column)), j))
    return work


class Echelon(Result):
    matrix: Matrix
    rule: str  # by which the pivots were picked
    U: Matrix
    pivots: tuple[int, ...]  # the columns that have one, counting from 0
    moves: tuple[RowOperation, ...]


class Reduction(Result):
    echelon: Echelon
    reduced: Matrix
    upward: tuple[RowOperation, ...]

    summary, answers = ("rank", "pivots", "reduced"), ("reduced",)

    @property
    def matrix(self) -> Matrix:
        return self.echelon.matrix

    @property
    def pivots(self) -> tuple[int, ...]:
        return self.echelon.pivots

    @property
    def rank(self) -> int:
        return len(self.pivots)

    @property
    def moves(self) -> tuple[RowOperation, ...]:
        return self.echelon.moves + self.upward

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        return rank_notes(self.matrix, self.rank)

    def steps(self) -> Iterator[Step[RowOperation]]:
        return replay(self.matrix, self.moves)

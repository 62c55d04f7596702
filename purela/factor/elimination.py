"""Row reduction, as it is taught: down to echelon form, and then back up.

Take the columns from left to right. In each, pick a pivot among the rows not yet used, move it up,
and subtract multiples of its row to make zeros below it. A column with nothing left to pick is a
combination of those before it. That gives an echelon form, and the number of pivots is the rank.

Then take the pivots from the last to the first. Divide each one's row to make it 1, and make zeros
above it. That gives the reduced row echelon form, which is the same whatever pivots were picked.

In fractions any pivot but 0 will do, so we take the first. In floats we take the largest, which is
called partial pivoting: dividing by a small one would magnify the rounding errors in its row.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from purela.core.errors import Note, require_choice
from purela.core.exact import Numbers, RoundedMatrix, exact_parts, recognised, rounded
from purela.core.matrix import Rows
from purela.core.operands import require_order
from purela.core.progress import watched
from purela.core.result import Result
from purela.core.steps import Step, Work, replay
from purela.factor.false_pivots import false_entries, false_pivots
from purela.factor.row_operations import Divide, RoundOff, RowOperation, Subtract, Swap

PIVOT_RULES = ("first", "largest")


def eliminate(A: Rows, pivot: str = "first") -> Reduction:
    """The reduced row echelon form, with the moves that led to it.

    >>> reduction = eliminate([[1, 2, 3], [4, 5, 6], [7, 8, 9]])
    >>> print(reduction.reduced)
    [ 1  0  -1 ]
    [ 0  1   2 ]
    [ 0  0   0 ]
    >>> reduction.pivots, reduction.rank
    ((0, 1), 2)
    """
    return back_up(down(recognised(A), pivot))


def down(A: RoundedMatrix, pivot: str = "first") -> Echelon:
    require_choice("pivot", pivot, PIVOT_RULES)
    require_order(min(A.shape))
    rule = pivot if A.exact else "largest"
    work, pivots = downwards(A.numbers, rule, in_floats=not A.exact)
    U = tuple(zip(*work.columns))
    return Echelon(matrix=A, rule=rule, U=U, pivots=tuple(pivots), moves=tuple(work.moves))


def downwards(
    A: Sequence[Numbers], rule: str, in_floats: bool = False
) -> tuple[Work[RowOperation], list[int]]:
    original, pivots = list(zip(*A)), list[int]()
    work: Work[RowOperation] = Work(original)
    # Each move changes the columns in place, so `column` is always up to date.
    for j, column in enumerate(watched(work.columns, "factoring")):
        i = len(pivots)  # the row where the next pivot belongs
        if in_floats and (specks := false_pivots(original, pivots, j, work)):
            work.make(RoundOff(j, specks))
        if not (usable := [k for k in range(i, len(A)) if column[k]]):
            continue
        best = usable[0] if rule == "first" else max(usable, key=lambda k: abs(column[k]))
        if best != i:
            work.make(Swap(i, best))
        if any(column[i + 1 :]):
            multipliers = [a / column[i] if k > i else 0 for k, a in enumerate(column)]
            work.make(Subtract(i, tuple(multipliers), j))
        pivots.append(j)
    return work, pivots


def _upwards(U: Iterable[Numbers], pivots: Sequence[int]) -> Work[RowOperation]:
    work: Work[RowOperation] = Work(zip(*U))
    for i, j in watched(list(enumerate(pivots))[::-1], "factoring"):
        column = work.columns[j]
        if column[i] != 1:
            work.make(Divide(i, column[i]))
        if any(column[:i]):
            work.make(Subtract(i, tuple(a if k < i else 0 for k, a in enumerate(column)), j))
    return work


def reduced_rows(A: Sequence[Numbers]) -> tuple[list[Numbers], list[int], list[RowOperation]]:
    """R, its pivots and the moves, for exact numbers of any kind, even complex ones."""
    first, pivots = downwards(A, "first")
    then = _upwards(zip(*first.columns), pivots)
    return list(zip(*then.columns)), pivots, first.moves + then.moves


def back_up(echelon: Echelon) -> Reduction:
    work = _upwards(echelon.U, echelon.pivots)
    if not echelon.matrix.exact:
        A = echelon.matrix.columns()
        for j, specks in false_entries(A, echelon.pivots, echelon.U, work.columns):
            work.make(RoundOff(j, specks))
    return Reduction(echelon=echelon, R=tuple(zip(*work.columns)), upward=tuple(work.moves))


class Echelon(Result):
    matrix: RoundedMatrix
    rule: str  # by which the pivots were picked
    U: tuple[tuple[Any, ...], ...]  # the echelon form, in the numbers that the work was done in
    pivots: tuple[int, ...]  # the columns that have one, counting from 0
    moves: tuple[RowOperation, ...]


class Reduction(Result):
    echelon: Echelon
    R: tuple[tuple[Any, ...], ...]  # the reduced form, in the numbers that the work was done in
    upward: tuple[RowOperation, ...]

    summary = ("rank", "pivots", "reduced")

    @cached_property
    def reduced(self) -> RoundedMatrix:
        return rounded(self.R)

    @property
    def matrix(self) -> RoundedMatrix:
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

    @property
    def exact(self) -> Any:
        return exact_parts(reduced=self.reduced) if self.matrix.exact else None

    @property
    def notes(self) -> tuple[Note, ...]:
        return rank_notes(self.matrix, self.rank)

    def steps(self) -> Iterator[Step[RowOperation]]:
        return replay(self.matrix, self.moves)


def rank_notes(A: RoundedMatrix, rank: int) -> tuple[Note, ...]:
    """Floats cannot tell a rank that is short from one that is nearly so."""
    return () if A.exact or rank == min(A.shape) else (Note("working_rank", rank=rank),)

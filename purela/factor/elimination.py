"""Row reduction, by the method of Gauss and Jordan.

Take the columns from left to right. In each, pick a pivot among the rows not yet used, move it
up, divide its row to make it 1, and subtract that row from the others to make the rest of the
column 0. A column with nothing left to pick is a combination of those before it. The number of
pivots is the rank. The cost is about n³/2 multiplications.

On paper any pivot but 0 will do. Here we take the largest, which is called partial pivoting, since
dividing by a small one would magnify the rounding errors in its row.
"""

from __future__ import annotations

from collections.abc import Iterator

from purela.core.kernels import norm
from purela.core.matrix import Matrix, Rows
from purela.core.operands import require_order
from purela.core.progress import watched
from purela.core.result import Result
from purela.core.steps import Step, Work, replay
from purela.factor.false_pivots import false_pivots
from purela.factor.row_operations import Divide, RoundOff, RowOperation, Subtract, Swap


def eliminate(A: Rows) -> Reduction:
    """The reduced row echelon form, with the moves that led to it.

    >>> reduction = eliminate([[1, 2, 3], [4, 5, 6], [7, 8, 9]])
    >>> print(reduction.reduced)
    [ 1  0  -1 ]
    [ 0  1   2 ]
    [ 0  0   0 ]
    >>> reduction.pivots, reduction.rank
    ((0, 1), 2)
    """
    A = Matrix(A)
    require_order(min(A.shape))
    original = A.columns()
    lengths = list(map(norm, original))
    work: Work[RowOperation] = Work(original)
    pivots: list[int] = []
    # Each move changes the columns in place, so `column` is always up to date.
    for j, column in enumerate(watched(work.columns, "factoring")):
        i = len(pivots)  # the row where the next pivot belongs
        if noise := false_pivots(original, lengths, pivots, j, work):
            work.make(RoundOff(j, noise))
        if not any(column[i:]):
            continue
        best = max(range(i, len(A)), key=lambda k: abs(column[k]))
        if best != i:
            work.make(Swap(i, best))
        if column[i] != 1:
            work.make(Divide(i, column[i]))
        if any(factors := (*column[:i], 0.0, *column[i + 1 :])):
            work.make(Subtract(i, factors))
        pivots.append(j)
    reduced = Matrix([a + 0.0 for a in row] for row in zip(*work.columns))  # -0.0 + 0.0 is 0.0
    return Reduction(matrix=A, reduced=reduced, pivots=tuple(pivots), moves=tuple(work.moves))


class Reduction(Result):
    matrix: Matrix
    reduced: Matrix  # the reduced row echelon form
    pivots: tuple[int, ...]  # the columns that have one, counting from 0
    moves: tuple[RowOperation, ...]

    summary = ("rank", "pivots", "reduced")

    @property
    def rank(self) -> int:
        return len(self.pivots)

    def steps(self) -> Iterator[Step[RowOperation]]:
        return replay(self.matrix, self.moves)

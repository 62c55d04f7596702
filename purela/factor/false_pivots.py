"""When is an entry zero? A footnote to row reduction, which a first reading can skip.

Reducing [[1, 2, 3], [4, 5, 6], [7, 8, 9]] on paper leaves 0 in the corner. Floats leave about
1e-16, and taking that for a pivot would give the wrong rank. But no fixed threshold can work: in
[[1, 0], [0, 1e-20]] the small entry is real. An entry is noise when it is no more than a few
EPSILON times the numbers that were subtracted to make it, so we work out how large those were.
"""

from __future__ import annotations

from purela.core.kernels import EPSILON, Columns, Floats, dot, norm
from purela.core.steps import Work
from purela.factor.row_operations import Divide, RowOperation, Subtract, Swap


def false_pivots(
    original: Columns, lengths: Floats, pivots: list[int], j: int, work: Work[RowOperation]
) -> tuple[int, ...]:
    """The unused rows whose entry in column j is not 0, but is only rounding error."""
    column, used = work.columns[j], len(pivots)
    if not any(column[used:]):
        return ()
    # What is left of column j is the original less a combination of the pivot columns, and the
    # weights of that combination stand in the used rows.
    weights = [*map(abs, column[:used]), 1.0]
    tolerance = 4 * EPSILON * (used + 1)
    if norm(column[used:]) > tolerance * dot(weights, [lengths[k] for k in (*pivots, j)]):
        return ()  # the usual case: the largest entry is far above any error
    terms = [original[k] for k in (*pivots, j)]
    sizes = _spread([dot(weights, list(map(abs, row))) for row in zip(*terms)], work.moves)
    return tuple(i for i in range(used, len(column)) if 0 < abs(column[i]) <= tolerance * sizes[i])


def _spread(sizes: list[float], moves: list[RowOperation]) -> list[float]:
    """Follow the errors through the moves: a row inherits those of the rows taken from it."""
    for move in moves:
        if isinstance(move, (Swap, Divide)):
            move.apply([sizes])
        elif isinstance(move, Subtract):
            source = sizes[move.row]
            sizes = [max(size, abs(f * source)) for size, f in zip(sizes, move.factors)]
    return sizes

"""The rule of rank.py, applied to a pivot. A footnote to row reduction in floats.

>>> from purela import Matrix, eliminate
>>> eliminate(Matrix([[1, 2, 3], [4, 5, 6], [7, 8, 9]]).floats() / 10).rank
2
"""

from __future__ import annotations

from collections.abc import Sequence

from purela.core.kernels import Floats, dot, largest, minus_multiple, norm
from purela.core.steps import Work
from purela.factor.rank import rounding_in
from purela.factor.row_operations import RowOperation, Subtract, Swap


def false_pivots(
    original: Sequence[Floats], pivots: list[int], j: int, work: Work[RowOperation]
) -> tuple[int, ...]:
    """The unused rows whose entry in column j is not 0, but is only rounding error."""
    column, used = work.columns[j], len(pivots)
    if not (tolerance := rounding_in((used + 1) ** 2, original[0][0])):
        return ()
    left, top = [abs(a) for a in column[used:] if a], largest(original[j])
    if not left or (max(left) > 1e-3 * top and min(left) > 1e3 * tolerance * top):
        return ()  # the usual case: the entries are far above any error
    # What is left of column j is the original less a combination of the pivot columns. Back
    # substitution finds the weights of that combination.
    rest, weights = column[:used], [1.0]
    for i in reversed(range(used)):
        weights.insert(0, rest[i] / work.columns[pivots[i]][i])
        rest = minus_multiple(rest[:i], weights[0], work.columns[pivots[i]])
    terms, weights = [original[k] for k in (*pivots, j)], list(map(abs, weights))
    if min(left) > tolerance * dot(weights, list(map(norm, terms))):
        return ()  # no row's share of the error can be that much
    sizes = _spread([dot(weights, list(map(abs, row))) for row in zip(*terms)], work.moves)
    return tuple(i for i in range(used, len(column)) if 0 < abs(column[i]) <= tolerance * sizes[i])


def _spread(sizes: list[float], moves: list[RowOperation]) -> list[float]:
    """Follow the errors through the moves: a row inherits those of the rows taken from it."""
    for move in moves:
        if isinstance(move, Swap):
            move.apply([sizes])
        elif isinstance(move, Subtract):
            source = sizes[move.row]
            sizes = [max(size, abs(f * source)) for size, f in zip(sizes, move.factors)]
    return sizes

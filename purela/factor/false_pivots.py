"""When is a float zero? A footnote to row reduction, which a first reading can skip.

Reducing [[1, 2, 3], [4, 5, 6], [7, 8, 9]] times π on paper leaves 0 in the corner. Floats leave
about 1e-16, and taking that for a pivot would give the wrong rank. But no fixed threshold can work:
in [[1, 0], [0, 1e-20]] the small entry is real. An entry is only a speck of rounding when it is no
more than a few EPSILON times the numbers that were subtracted to make it.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from purela.core.exact import EXACT_ORDER
from purela.core.kernels import (
    EPSILON,
    Columns,
    Floats,
    dot,
    epsilon_of,
    largest,
    minus_multiple,
    norm,
    without_speck,
)
from purela.core.steps import Work
from purela.core.tall import AnyMatrix
from purela.factor.row_operations import RowOperation, Subtract, Swap


def false_pivots(
    original: Sequence[Floats], pivots: list[int], j: int, work: Work[RowOperation]
) -> tuple[int, ...]:
    """The unused rows whose entry in column j is not 0, but is only rounding error."""
    column, used = work.columns[j], len(pivots)
    left, top = [abs(a) for a in column[used:] if a], largest(original[j])
    epsilon = epsilon_of(original[0][0])
    if not left or (max(left) > 1e-3 * top and min(left) > 4500 * epsilon * top):
        return ()  # the usual case: the entries are far above any error
    # What is left of column j is the original less a combination of the pivot columns. Back
    # substitution finds the weights of that combination.
    rest, weights = column[:used], [1.0]
    for i in reversed(range(used)):
        weights.insert(0, rest[i] / work.columns[pivots[i]][i])
        rest = minus_multiple(rest[:i], weights[0], work.columns[pivots[i]])
    terms, weights = [original[k] for k in (*pivots, j)], list(map(abs, weights))
    tolerance = 4 * epsilon * (used + 1)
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


def false_entries(
    original: Columns, pivots: Sequence[int], U: Sequence[Floats], reduced: Columns
) -> Iterator[tuple[int, tuple[int, ...]]]:
    """The specks in each column of the reduced form, which holds the weights of a combination."""
    basis = [original[j] for j in pivots]
    lengths = list(map(norm, basis))
    doubt = doubt_of(lengths, [row[j] for row, j in zip(U, pivots)])
    for j in sorted(set(range(len(original))).difference(pivots)):
        if rows := specks_in(reduced[j][: len(pivots)], basis, original[j], lengths, doubt):
            yield j, rows


def doubt_of(lengths: Floats, pivots: Floats) -> float:
    """A small problem is in floats because its entries were rounded. Small pivots magnify that."""
    is_small = 0 < len(pivots) <= EXACT_ORDER
    return min(max(a / abs(p) for a, p in zip(lengths, pivots)), 1e3) if is_small else 1.0


def specks_in(
    x: Floats, columns: Sequence[Floats], b: Floats, lengths: Floats, doubt: float
) -> tuple[int, ...]:
    """The entries of x that add no more than rounding error to any equation of Ax = b."""
    tolerance = 4 * EPSILON * (len(x) + 1) * doubt
    sizes = [abs(x_j) * length for x_j, length in zip(x, lengths)]
    limit = tolerance * max([*sizes, largest(b)])
    if not (tiny := [j for j, size in enumerate(sizes) if 0 < size <= limit]):
        return ()
    small = [abs(x_j) * (size <= limit) for x_j, size in zip(x, sizes)]
    large = [abs(x_j) * (size > limit) for x_j, size in zip(x, sizes)]
    for row, b_i in zip(zip(*columns), b):
        row = tuple(map(abs, row))
        if 0 < dot(row, large) + abs(b_i) < dot(row, small) / tolerance:
            return ()
    return tuple(tiny)


def cleaned(
    x: Floats, columns: Sequence[Floats], b: Floats, lengths: Floats = (), doubt: float = 1.0
) -> list[float]:
    """A solution of Ax = b, with 0 for each speck."""
    specks = set(specks_in(x, columns, b, lengths or list(map(norm, columns)), doubt))
    return [0.0 if j in specks else x_j for j, x_j in enumerate(x)] if specks else list(x)


def tidied(columns: Columns, A: Sequence[Floats]) -> Columns:
    """A factor of A, with 0 for each speck. If A's sizes are far apart, tiny entries are real."""
    tops = list(map(largest, columns))
    least = (min(map(abs, filter(None, column)), default=0.0) for column in columns)
    if all(without_speck(x, top) == x for x, top in zip(least, tops)):
        return columns
    if not _are_of_like_size(A):
        return columns
    return [[without_speck(x, top) for x in column] for column, top in zip(columns, tops)]


def is_spent(remainder: float, column: Floats, A: AnyMatrix) -> bool:
    """Whether what is left of a column, beyond those before it, is only rounding error."""
    return not without_speck(remainder, norm(column)) and _are_of_like_size(A.columns())


def _are_of_like_size(A: Iterable[Floats]) -> bool:
    sizes = [abs(a) for row in A for a in row if a]
    return not sizes or max(sizes) <= 1e6 * min(sizes)

"""The inner loops. Nearly all of purela's arithmetic passes through these few lines.

They take plain sequences of numbers and check nothing, so that the looping is done by `map`, `zip`
and `math`. They serve every arithmetic.

>>> dot([1.0, 2.0], [3.0, 4.0]), norm([3.0, 4.0])
(11.0, 5.0)
>>> exact_dot([1e16, 1.0, -1e16], [1.0, 1.0, 1.0])  # adding from the left would give 0
1.0
"""

from __future__ import annotations

import math
import sys
from collections.abc import Iterable, Sequence
from operator import mul

from purela.arithmetic.kinds import is_float, sqrt

Floats = Sequence[float]
Columns = list[list[float]]  # a matrix while an algorithm works on it: a list for each column

if sys.version_info >= (3, 12):
    # sumprod is the Σ xᵢyᵢ below, built in. It carries extra digits, so it serves as both.
    dot = exact_dot = math.sumprod
else:

    def dot(x: Floats, y: Floats) -> float:
        """x·y = Σ xᵢyᵢ."""
        total: float = sum(map(mul, x, y))
        return total

    def exact_dot(x: Floats, y: Floats) -> float:
        """x·y, rounded only once: products of halves are exact, and fsum adds them exactly."""
        (x_high, x_low), (y_high, y_low) = _halves(x), _halves(y)
        return math.fsum(map(mul, (x_high + x_low) * 2, y_high + y_low + y_low + y_high))

    def _halves(x: Floats) -> tuple[list[float], list[float]]:
        """Veltkamp's split of each float into two of at most 26 bits, whose sum it is."""
        high = [(big := (2.0**27 + 1) * a) - (big - a) for a in x]
        return high, [a - h for a, h in zip(x, high)]


def total(x: Floats) -> float:
    """Σ xᵢ. Plain floats are added with only one rounding."""
    return math.fsum(x) if not x or is_float(x[0]) else sum(x)


def length(x: Floats) -> float:
    """‖x‖ = √(x·x)."""
    return norm(x) if not x or is_float(x[0]) else sqrt(dot(x, x))


def norm(x: Iterable[float]) -> float:
    """‖x‖ in floats. Unlike the formula, hypot survives squares that are out of a float's range."""
    return math.hypot(*x)


def distance_from(x: Floats, c: float) -> float:
    """√Σ(xᵢ − c)²."""
    return math.dist(x, (c,) * len(x)) if is_float(c) else length([x_i - c for x_i in x])


def largest(x: Iterable[float]) -> float:
    """The size of the largest entry."""
    return max(map(abs, x), default=0.0)


def minus_multiple(x: Floats, factor: float, y: Floats) -> list[float]:
    """x − factor·y."""
    return [a - factor * b for a, b in zip(x, y)]


def divided(x: Floats, divisor: float) -> list[float]:
    """x / divisor."""
    return [a / divisor for a in x]


def dots(rows: Iterable[Floats], x: Floats) -> list[float]:
    """Ax, for the matrix A that has these rows."""
    return [dot(row, x) for row in rows]


def residual_of(columns: Sequence[Floats], x: Floats, b: Floats) -> list[float]:
    """b − Ax, with each entry rounded only once."""
    weights = [1.0] + [-x_j for x_j in x]
    return [exact_dot(row, weights) for row in zip(b, *columns)]


def gram(vectors: Sequence[Floats]) -> Columns:
    """Every vector's dot product with every other: AᵀA, for the A that has these columns."""
    G = [dots(vectors[: j + 1], v) for j, v in enumerate(vectors)]
    for j, column in enumerate(G):  # the other half is the same, by symmetry
        column.extend([later[j] for later in G[j + 1 :]])
    return G


def diagonal_of(A: Iterable[Floats]) -> list[float]:
    """a₁₁, a₂₂, …, whether A is held by rows or by columns."""
    return [line[j] for j, line in enumerate(A)]


def unit_vector(k: int, size: int, like: float = 1.0) -> list[float]:
    """eₖ, which is 1 at position k and 0 elsewhere, in the arithmetic of the number `like`."""
    zero = like - like
    return [zero] * k + [zero + 1] + [zero] * (size - k - 1)

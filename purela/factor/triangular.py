"""Triangular systems, the easy case to which the factorisations reduce all others.

In Lx = b, with L lower triangular, the first equation has one unknown. Once it is known, so has
the second, and so on down. With an upper triangular R, the same works from the bottom up. Either
way the cost is n²/2 multiplications.
"""

from __future__ import annotations

from collections.abc import Sequence

from purela.core.kernels import Floats, dot
from purela.core.matrix import Matrix, square
from purela.core.operands import solver
from purela.core.vector import Vector
from purela.errors import PurelaError


def forward(L: Sequence[Floats], b: Floats) -> list[float]:
    """xᵢ = (bᵢ − Σ lᵢⱼxⱼ) / lᵢᵢ, summing over the j < i, whose xⱼ are known."""
    x: list[float] = []
    for i, (row, b_i) in enumerate(zip(L, b)):
        x.append((b_i - dot(row[:i], x)) / row[i])
    return x


def inverse_column(L: Sequence[Floats], j: int) -> list[float]:
    """The x of Lx = eⱼ. It is 0 above row j, and so that part costs nothing."""
    x = [1 / L[j][j]]
    for i, row in enumerate(L[j + 1 :], j + 1):
        x.append(-dot(row[j:i], x) / row[i])
    return [0 * x[0]] * j + x


def forward_each(L: Sequence[Floats], bs: Sequence[Floats]) -> list[list[float]]:
    """`forward` for several right-hand sides, which can share the slicing of each row."""
    xs: list[list[float]] = [[] for _ in bs]
    for i, (row, entries) in enumerate(zip(L, zip(*bs))):
        known, diagonal = row[:i], row[i]
        for x, b_i in zip(xs, entries):
            x.append((b_i - dot(known, x)) / diagonal)
    return xs


def backward(R: Sequence[Floats], b: Floats) -> list[float]:
    """xᵢ = (bᵢ − Σ rᵢⱼxⱼ) / rᵢᵢ, summing over the j > i, whose xⱼ are known."""
    n, rows = len(b), list(R)
    x = [0.0] * n
    for i in reversed(range(n)):
        x[i] = (b[i] - dot(rows[i][i + 1 : n], x[i + 1 :])) / rows[i][i]
    return x


@solver
def forward_substitution(L: Matrix, b: Vector) -> Vector:
    """Solve Lx = b, having checked that L is lower triangular and invertible.

    >>> forward_substitution([[2, 0], [1, 4]], [2, 13])
    Vector([1.0, 3.0])
    """
    return Vector.of(forward(_triangular(L, lower=True), b))


@solver
def back_substitution(R: Matrix, b: Vector) -> Vector:
    """Solve Rx = b, having checked that R is upper triangular and invertible.

    >>> back_substitution([[2, 1], [0, 4]], [5, 12])
    Vector([1.0, 3.0])
    """
    return Vector.of(backward(_triangular(R, lower=False), b))


def _triangular(T: Matrix, lower: bool) -> Matrix:
    for i, row in enumerate(square(T)):
        if any(row[i + 1 :] if lower else row[:i]):
            raise PurelaError("not_lower" if lower else "not_upper", row=i + 1)
        if row[i] == 0:
            raise PurelaError("zero_diagonal", row=i + 1)
    return T

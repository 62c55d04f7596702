"""What eigenvalues say of the powers of a matrix, and where a Markov chain settles.

If A = PDP⁻¹, then in A·A the middle P⁻¹P cancels, and so on: Aᵏ = PDᵏP⁻¹. The power of a diagonal
matrix is just the power of each entry.

A *Markov matrix* has no negative entry, and each column adds up to 1. Then the rows of A − I add up
to 0, so 1 is an eigenvalue. An eigenvector for it whose entries add up to 1 is a *steady state*.

>>> print(*steady_states(Matrix("0.9 0.2; 0.1 0.8")).states)
[ 2/3  1/3 ]
"""

from __future__ import annotations

from collections.abc import Sequence
from math import prod
from typing import Any, NamedTuple

from purela.core.kernels import dots, unit_vector
from purela.core.matrix import Matrix
from purela.core.operands import solver
from purela.core.vector import Vector
from purela.factor.characteristic import Numbers, reduced_rows
from purela.factor.elimination import Reduction, eliminate
from purela.factor.subspaces import null_space

Rows = Sequence[Numbers]  # exact, and perhaps complex


class Power(NamedTuple):
    value: Matrix
    P_inverse: Rows | None = None  # if it was found by a diagonal form
    diagonal: Numbers = ()  # of Dᵏ


def by_diagonal_form(P: Rows, values: Numbers, k: int) -> Power:
    """Aᵏ = PDᵏP⁻¹."""
    one, P_inverse = values[0] * 0 + 1, inverse_of(P)
    powers = [prod([1 / value if k < 0 else value] * abs(k), start=one) for value in values]
    PDk = [[p * power for p, power in zip(row, powers)] for row in P]
    return Power(Matrix.of(dots(zip(*P_inverse), row) for row in PDk), P_inverse, powers)


def inverse_of(P: Rows) -> list[Numbers]:
    n = len(P)
    R, _, _ = reduced_rows([[*row, *unit_vector(i, n, P[0][0])] for i, row in enumerate(P)])
    return [row[n:] for row in R]


class Chain(NamedTuple):
    by_rows: bool  # as some books write it. Then a state is a row, and is multiplied on the left.
    reduction: Reduction  # of A − I, or of its transpose
    states: tuple[Vector, ...]  # every steady state is a weighted mean of these


@solver
def steady_states(A: Matrix) -> Chain | None:
    """None unless A, or its transpose, is a Markov matrix."""
    A = A if A.is_exact else A.floats()  # in a few digits, A − I might not be singular
    by_rows = not is_markov(A)
    if not is_markov(M := A.T if by_rows else A):
        return None
    columns: list[Any] = M.columns()
    for j, column in enumerate(columns):  # aⱼⱼ − 1, without the cancellation
        column[j] = 0 - sum(column[:j] + column[j + 1 :], 0 * column[j])
    reduction = eliminate(Matrix.of(columns).T)
    states = (Vector.of(map(abs, v)) for v in null_space(reduction, len(A)))
    return Chain(by_rows, reduction, tuple(v / sum(v) for v in states))


def is_markov(A: Matrix) -> bool:
    """Floats may have been pasted with 12 digits."""
    slack = 0 if A.is_exact else 1e-11
    return all(min(column) >= 0 and abs(sum(column) - 1) <= slack for column in A.T)

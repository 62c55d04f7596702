"""Three uses of row reduction: solving Ax = b, inverting A, and its determinant.

Reduce [A | b]. A pivot in the last column is the equation 0 = 1, so there is no solution. If not,
and an unknown has no pivot, it can take any value, so there are infinitely many. Otherwise the
last column is x. Reducing [A | I] solves for every column of I at once, which gives A⁻¹.
`solve` then refines x, so its last digits may be better than those of the reduced matrix.

Each answer is an ordinary Vector, Matrix or float that also keeps its `.reduction`.
"""

from __future__ import annotations

import math
import sys
from collections.abc import Iterable

from purela.core.errors import PurelaError
from purela.core.kernels import exact_dot, largest
from purela.core.matrix import Matrix, Rows, square
from purela.core.operands import right_hand_side
from purela.core.vector import Vector
from purela.factor.elimination import Reduction, eliminate
from purela.factor.row_operations import Divide, RoundOff, Swap


class Solution(Vector):
    reduction: Reduction


class Inverse(Matrix):
    reduction: Reduction


class Determinant(float):
    reduction: Reduction


class SingularError(PurelaError):
    """There is no single answer. `.key` is "no_solution", "many_solutions" or "no_inverse".

    >>> try:
    ...     inverse([[1, 2], [2, 4]])
    ... except SingularError as error:
    ...     error.key, error.rank
    ('no_inverse', 1)
    """

    rank: int
    reduction: Reduction


def solve(A: Rows, b: Iterable[float]) -> Solution:
    """The x of Ax = b.

    >>> solve([[3, 1], [4, 2]], [5, 8])
    Vector([1.0, 2.0])
    """
    A = Matrix(A)
    n = A.shape[1]
    reduction = eliminate([*row, b_i] for row, b_i in zip(A, right_hand_side(A, b)))
    if n in reduction.pivots:
        rank = reduction.rank - 1
        raise SingularError("no_solution", rank=rank, more=rank + 1, reduction=reduction)
    if (rank := reduction.rank) < n:
        raise SingularError("many_solutions", rank=rank, n=n, free=n - rank, reduction=reduction)
    x = Solution(_refined(list(reduction.reduced[:n, n]), reduction))
    x.reduction = reduction
    return x


def inverse(A: Rows) -> Inverse:
    """A⁻¹.

    >>> print(inverse([[3, 1], [4, 2]]))
    [  1  -0.5 ]
    [ -2   1.5 ]
    """
    A = square(A)
    n = len(A)
    reduction = eliminate([*row, *e] for row, e in zip(A, Matrix.identity(n)))
    if (rank := sum(j < n for j in reduction.pivots)) < n:
        raise SingularError("no_inverse", rank=rank, n=n, reduction=reduction)
    A_inverse = Inverse(row[n:] for row in reduction.reduced)
    A_inverse.reduction = reduction
    return A_inverse


def determinant(A: Rows) -> Determinant:
    """A swap changes the sign, a division divides, a subtraction does nothing, and det I = 1.

    >>> determinant([[3, 1], [4, 2]])
    2.0
    """
    reduction = eliminate(square(A))
    factors = [
        -1.0 if isinstance(move, Swap) else move.pivot
        for move in reduction.moves
        if isinstance(move, (Swap, Divide))
    ]
    det = Determinant(_product(factors) if reduction.rank == len(reduction.matrix) else 0.0)
    det.reduction = reduction
    return det


def _refined(x: list[float], reduction: Reduction) -> list[float]:
    """Win back lost digits: the error in x solves the same system with b − Ax on the right."""
    previous = math.inf
    for _ in range(10):
        weights = [-x_j for x_j in x] + [1.0]
        error = [exact_dot(row, weights) for row in reduction.matrix]
        for move in reduction.moves:
            if not isinstance(move, RoundOff):
                move.apply([error])
        if not 0 < (size := largest(error[: len(x)])) < previous / 2:
            break
        x, previous = [a + e for a, e in zip(x, error)], size
    return x


def _product(factors: list[float]) -> float:
    """The product, with the powers of 2 kept apart so that it cannot overflow half-way."""
    digits, exponent = 1.0, 0
    for fraction, power in map(math.frexp, factors):
        digits, carry = math.frexp(digits * fraction)
        exponent += power + carry
    if not sys.float_info.min_exp <= exponent <= sys.float_info.max_exp:
        raise PurelaError("determinant_range", power=round(exponent * math.log10(2)))
    return math.ldexp(digits, exponent)

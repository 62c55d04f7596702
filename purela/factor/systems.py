"""Three uses of PA = LU: solving Ax = b, inverting A, and its determinant.

Column j of A⁻¹ solves Ax = eⱼ. The determinant of a triangle is the product of its diagonal, so
det L = 1, and det A = ±det U, with a minus for an odd number of swaps.

Each answer is an ordinary Vector, Matrix or float. It also has `.exact`, and `.reduction`, which is
the row reduction that gives the same answer by hand: of [A | b], of [A | I], or of A.
"""

from __future__ import annotations

import math
import sys
from collections.abc import Iterable
from functools import cached_property
from typing import Any, TypeVar

from purela.core.conversion import index_of, paired
from purela.core.errors import Note, PurelaError
from purela.core.exact import (
    Numbers,
    RoundedMatrix,
    RoundedNumber,
    RoundedVector,
    beside,
    column_of,
    recognised,
    rounded,
)
from purela.core.kernels import diagonal_of, unit_vector
from purela.core.matrix import Matrix, Rows, square
from purela.factor.elimination import Reduction, back_up, down
from purela.factor.lu import LU, lu, row_order
from purela.factor.subspaces import SingularError, general_solution
from purela.factor.triangular import forward_each, inverse_column


def solve(A: Rows, b: Iterable[Any], pivot: str = "first") -> Solution:
    """The x of Ax = b. If there is none, or more than one, a SingularError.

    >>> x = solve([[2, 1], [1, 3]], [3, 5])
    >>> x, x.exact
    (Vector([0.8, 1.4]), (Fraction(4, 5), Fraction(7, 5)))
    """
    A, b = recognised(A), paired(b, index_of(A))
    column, (m, n) = column_of(A, b), A.shape
    if m == n and (factors := lu(A, pivot)).is_invertible:
        return _kept(Solution(x := factors.solve_column(column)), x.exact, factors, column)
    found = general_solution(A, column, pivot)
    if free := len(found.null_space):
        raise SingularError("many_solutions", found.reduction, rank=found.rank, n=n, free=free)
    x = found.particular
    if not x.exact:  # the rows that gave pivots are a square system, whose solution can be refined
        rows = row_order(found.reduction.echelon)[:n]
        x = lu([A[i] for i in rows]).solve([column[i] for i in rows])
    solution = _kept(Solution(x), found.particular.exact, None, column)
    solution.reduction = found.reduction
    return solution


def inverse(A: Rows, pivot: str = "first") -> Inverse:
    """A⁻¹. If there is none, a SingularError.

    >>> print(inverse([[3, 1], [4, 2]]))
    [  1  -0.5 ]
    [ -2   1.5 ]
    """
    factors = lu(A, pivot)
    n = len(square(factors.matrix))
    identity = recognised(Matrix.identity(n))
    if not factors.is_invertible:
        reduction = back_up(down(beside(factors.matrix, identity), pivot))
        raise SingularError("no_inverse", reduction, rank=factors.rank, n=n)
    X = rounded(zip(*columns_of_inverse(factors)))
    return _kept(Inverse(X), X.exact, factors, identity)


def columns_of_inverse(factors: LU) -> list[Any]:
    n = len(factors.order)
    Y = [inverse_column(factors.lower, factors.order.index(j)) for j in range(n)]  # Ly = Peⱼ
    # Read from its last row and column, U is lower triangular too.
    flipped = forward_each([row[::-1] for row in factors.upper[::-1]], [y[::-1] for y in Y])
    if factors.matrix.exact:
        return [x[::-1] for x in flipped]
    return [factors.cleaned(x[::-1], unit_vector(j, n)) for j, x in enumerate(flipped)]


def determinant(A: Rows, pivot: str = "first") -> Determinant:
    """The product of the pivots, times −1 for each swap.

    >>> determinant([[100000001, 100000000], [100000000, 99999999]])
    -1.0
    """
    factors = lu(A, pivot)
    square(factors.matrix)
    terms = [_sign(factors.order), *diagonal_of(factors.upper)]
    exact = math.prod(terms) if factors.matrix.exact else None
    value = _product(terms) if factors.is_invertible else 0.0  # which refuses one beyond a float
    return _kept(Determinant(value if exact is None else exact), exact, factors, None)


def _sign(order: list[int]) -> int:
    """−1 if it takes an odd number of swaps to put the rows back."""
    order, sign = list(order), 1
    for i in range(len(order)):
        while (j := order[i]) != i:
            order[i], order[j], sign = order[j], j, -sign
    return sign


def _product(terms: Numbers) -> float:
    """The product, with the powers of 2 kept apart so that it cannot overflow half-way."""
    digits, exponent = 1.0, 0
    for fraction, power in map(math.frexp, rounded([terms])[0]):
        digits, carry = math.frexp(digits * fraction)
        exponent += power + carry
    if not sys.float_info.min_exp <= exponent <= sys.float_info.max_exp:
        raise PurelaError("determinant_range", power=round(exponent * math.log10(2)))
    return math.ldexp(digits, exponent)


class Answer:
    """What the three answers keep besides their numbers."""

    exact: Any
    factors: LU | None  # None for a system with more equations than unknowns
    right: RoundedMatrix | None  # b or I

    @cached_property
    def reduction(self) -> Reduction:
        assert self.factors
        A = self.factors.matrix
        return back_up(down(beside(A, self.right) if self.right else A, self.factors.rule))

    @property
    def rank(self) -> int:
        return (self.factors or self.reduction).rank

    @property
    def notes(self) -> tuple[Note, ...]:
        return self.factors.notes if self.factors else ()


class Solution(Answer, RoundedVector): ...


class Inverse(Answer, RoundedMatrix): ...


class Determinant(Answer, RoundedNumber): ...


Kept = TypeVar("Kept", bound=Answer)


def _kept(answer: Kept, exact: Any, factors: LU | None, right: RoundedMatrix | None) -> Kept:
    answer.exact, answer.factors, answer.right = exact, factors, right
    return answer

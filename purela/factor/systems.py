"""Three uses of PA = LU: solving Ax = b, inverting A, and its determinant.

Column j of A⁻¹ solves Ax = eⱼ. The determinant of a triangle is the product of its diagonal, so
det L = 1, and det A = ±det U, with a minus for an odd number of swaps.

Each answer is an ordinary Vector, Matrix or number. It also has `.reduction`, which is the row
reduction that gives the same answer by hand: of [A | b], of [A | I], or of A.
"""

from __future__ import annotations

import math
import sys
from functools import cache, cached_property
from typing import Any, TypeVar

from purela.arithmetic.kinds import is_float
from purela.core.kernels import Floats, diagonal_of, unit_vector
from purela.core.matrix import Matrix, beside, each_column, square
from purela.core.operands import solver
from purela.core.vector import Vector
from purela.errors import Note, PurelaError
from purela.factor.elimination import Reduction, eliminate
from purela.factor.lu import LU, from_elimination, lu
from purela.factor.subspaces import SingularError, general_solution
from purela.factor.triangular import forward_each, inverse_column


@solver
def solve(A: Matrix, b: Vector | Matrix, pivot: str | None = None) -> Any:
    """The x of Ax = b, or the X of AX = B. If there is none, or more than one, a SingularError.

    >>> x = solve([[2, 1], [1, 3]], [3, 5])
    >>> x, x.exact
    (Vector([0.8, 1.4]), (Fraction(4, 5), Fraction(7, 5)))
    """
    m, n = A.shape
    if m == n and (factors := lu(A, pivot)).is_invertible:
        return _solution(each_column(factors.solve, b), matrix=A, b=b, factors=factors)
    found = general_solution(A, b, pivot)
    if free := len(found.null_space):
        raise SingularError("many_solutions", found.reduction, rank=found.rank, n=n, free=free)
    x = found.particular
    if is_float(x.sample):  # the rows that gave pivots are a square system, which can be refined
        rows = from_elimination(found.reduction.echelon).order[:n]
        factors = lu([A[i] for i in rows], pivot)
        x = each_column(lambda column: factors.solve(Vector.of(column[i] for i in rows)), b)
    return _solution(x, matrix=A, b=b, reduction=found.reduction)


@solver
def inverse(A: Matrix, pivot: str | None = None) -> Inverse:
    """A⁻¹. If there is none, a SingularError.

    >>> print(inverse([[3, 1], [4, 2]]))
    [  1  -1/2 ]
    [ -2   3/2 ]
    """
    factors, n = lu(square(A), pivot), len(A)
    identity = Matrix.of(unit_vector(j, n, A.sample) for j in range(n))
    if factors.is_invertible and (A.is_exact or factors.is_usual):
        return _kept(Inverse(inverse_from(factors)), matrix=A, right=identity, factors=factors)
    reduction = eliminate(beside(A, identity), pivot)  # so that it rounds as the hand would
    if not factors.is_invertible:
        raise SingularError("no_inverse", reduction, rank=factors.rank, n=n)
    return _kept(Inverse(reduction.reduced[:, n:]), matrix=A, factors=factors, reduction=reduction)


def inverse_from(factors: LU) -> Matrix:
    L, U, n = factors.L.tolist(), factors.U.tolist(), len(factors.order)
    Y = [inverse_column(L, factors.order.index(j)) for j in range(n)]  # Ly = Peⱼ
    # Read from its last row and column, U is lower triangular too.
    flipped = forward_each([row[::-1] for row in U[::-1]], [y[::-1] for y in Y])
    return Matrix.of(x[::-1] for x in flipped).T


@solver
def determinant(A: Matrix, pivot: str | None = None) -> Determinant:
    """The product of the pivots, times −1 for each swap.

    >>> determinant([[100000001, 100000000], [100000000, 99999999]])
    -1.0
    """
    factors = lu(square(A), pivot)
    terms = [_sign(factors.order), *diagonal_of(factors.U)]
    value = _product(terms) if is_float(A.sample) and all(terms) else math.prod(terms)
    return _kept(_determinant(value + 0), matrix=A, factors=factors)


def _sign(order: list[int]) -> int:
    """−1 if it takes an odd number of swaps to put the rows back."""
    order, sign = list(order), 1
    for i in range(len(order)):
        while (j := order[i]) != i:
            order[i], order[j], sign = order[j], j, -sign
    return sign


def _product(terms: Floats) -> float:
    """The product, with the powers of 2 kept apart so that it cannot overflow half-way."""
    digits, exponent = 1.0, 0
    for fraction, power in map(math.frexp, terms):
        digits, carry = math.frexp(digits * fraction)
        exponent += power + carry
    if not sys.float_info.min_exp <= exponent <= sys.float_info.max_exp:
        raise PurelaError("determinant_range", power=round(exponent * math.log10(2)))
    return math.ldexp(digits, exponent)


class Answer:
    """What the three answers keep besides their numbers."""

    matrix: Matrix
    b: Any = None  # a Vector or a Matrix, for a solution
    right: Matrix | None = None  # I, for an inverse
    factors: LU | None = None  # a system with more equations than unknowns has none

    @cached_property
    def reduction(self) -> Reduction:
        A, right = self.matrix, self.b or self.right
        return eliminate(beside(A, right) if right else A, self.factors and self.factors.rule)

    @property
    def rank(self) -> int:
        return (self.factors or self.reduction).rank

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        return self.factors.notes if self.factors else ()


class Solution(Answer, Vector): ...


class Solutions(Answer, Matrix): ...


class Inverse(Answer, Matrix): ...


class Determinant(Answer, float):
    exact: Any = None


def _determinant(value: Any) -> Determinant:
    """A Determinant that is still a number of its own arithmetic."""
    if is_float(value):
        return Determinant(value)
    number: Any = float.__new__(_kind_of_determinant(value.__class__), value)
    for name in type(value).__slots__:
        setattr(number, name, getattr(value, name))
    return number  # type: ignore[no-any-return]


@cache
def _kind_of_determinant(arithmetic: Any) -> Any:
    def pickled(x: Any) -> Any:
        return _determinant, (x + 0,), vars(x)

    return type("Determinant", (arithmetic, Determinant), {"__reduce__": pickled})


Kept = TypeVar("Kept", bound=Answer)


def _solution(x: Vector | Matrix, **parts: Any) -> Solution | Solutions:
    return _kept(Solution(x), **parts) if isinstance(x, Vector) else _kept(Solutions(x), **parts)


def _kept(answer: Kept, **parts: Any) -> Kept:
    vars(answer).update(parts)
    return answer

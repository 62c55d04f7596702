"""Least squares: when Ax = b has no solution, the x that makes ‖b − Ax‖ smallest.

Ax ranges over the span of A's columns, and the point of that span nearest to b is b's shadow on
it. So the residual r = b − Ax is perpendicular to every column: Aᵀr = 0. There are two ways on.

Written out, Aᵀr = 0 is AᵀAx = Aᵀb, the normal equations. They are quick to derive, but AᵀA has
the square of A's condition number κ, and so they lose twice as many digits as need be.

With A = QR the same condition is Rx = Qᵀb, a triangular system whose condition number is only κ.
It costs about mn² multiplications, twice the other. (A large residual brings κ² into the error of
either way, and refinement.py takes it out again.)

>>> line = least_squares([[1, 0], [1, 1], [1, 2]], [1, 2, 6])
>>> line.x, line.residual
(Vector([0.5, 2.5]), Vector([0.5, -1.0, 0.5]))
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from math import sqrt

from purela.core.errors import PurelaError
from purela.core.kernels import EPSILON, Floats, diagonal_of, dots, gram
from purela.core.matrix import Matrix, Rows
from purela.core.operands import require_order, right_hand_side
from purela.core.result import Result
from purela.core.vector import Vector
from purela.factor.cholesky import Cholesky, cholesky
from purela.factor.conditioning import (
    condition_number,
    first_dependent,
    require_independent,
    require_tall,
)
from purela.factor.householder import QR, qr_of_columns
from purela.factor.triangular import backward
from purela.fit.refinement import refinements, residual_of


def least_squares(A: Rows, b: Iterable[float]) -> LeastSquares:
    """By QR, and then refined until x is as right as floats can hold it."""
    A = Matrix(A)
    return by_qr(tuple(zip(*A)), right_hand_side(A, b), refine=True)


def normal_equations(A: Rows, b: Iterable[float]) -> NormalEquations:
    A = Matrix(A)
    return by_normal_equations(tuple(zip(*A)), right_hand_side(A, b))


def by_qr(columns: Sequence[Floats], b: Floats, refine: bool = False) -> LeastSquares:
    m, n = len(b), len(columns)
    require_tall(m, n)
    factors = qr_of_columns(columns)
    require_independent(factors.R, m)
    Qtb = Vector(factors.reflect(b)[:n])
    x = Vector(backward(factors.R, Qtb))
    iterates = (x, *refinements(factors, b, x)) if refine else (x,)
    return LeastSquares(
        columns=columns, b=b, x=iterates[-1], qr=factors, Qtb=Qtb, iterates=iterates
    )


def by_normal_equations(columns: Sequence[Floats], b: Floats) -> NormalEquations:
    require_tall(len(b), len(columns))
    require_order(len(columns))
    try:
        factors, Atb = cholesky(gram(columns)), Vector(dots(columns, b))
        # The error in x is about κ²·EPSILON. Refuse unless some four digits can be trusted.
        if first_dependent(factors.L.T, tolerance=sqrt(1e4 * EPSILON)) is None and _normal(factors):
            x = factors.solve(Atb)
            return NormalEquations(columns=columns, b=b, x=x, cholesky=factors, Atb=Atb)
    except PurelaError:
        pass
    by_qr(columns, b)  # if the columns are truly dependent, this says which
    raise PurelaError("use_qr")


def _normal(factors: Cholesky) -> bool:
    """Whether the squares in AᵀA kept their digits, and did not underflow."""
    return min(diagonal_of(factors.matrix)) > 1e-290


class Fit(Result):
    columns: Sequence[Floats]  # of A
    b: Floats
    x: Vector

    summary = ("x", "condition")

    @cached_property
    def matrix(self) -> Matrix:
        return Matrix(zip(*self.columns))

    @cached_property
    def residual(self) -> Vector:
        """r = b − Ax."""
        return Vector(residual_of(self.columns, self.x, self.b))


class LeastSquares(Fit):
    qr: QR
    Qtb: Vector
    iterates: tuple[Vector, ...]  # x as QR gave it, and then after each refinement

    @cached_property
    def condition(self) -> float:
        """κ(A), which is also κ(R)."""
        return condition_number(self.qr.R)


class NormalEquations(Fit):
    cholesky: Cholesky  # of AᵀA
    Atb: Vector

    @cached_property
    def condition(self) -> float:
        """κ(AᵀA) = κ(A)²."""
        kappa = condition_number(self.cholesky.L.T)
        return kappa * kappa

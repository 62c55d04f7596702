"""Least squares: when Ax = b has no solution, the x that makes ‖b − Ax‖ smallest.

Ax ranges over the column space of A, and the point of that space nearest to b is the orthogonal
projection of b on it. So the residual r = b − Ax is orthogonal to every column: Aᵀr = 0.

Written out, that is AᵀAx = Aᵀb, the normal equations. They are quick to derive, but AᵀA has the
square of A's condition number κ, and so they lose twice as many digits as need be.

With A = QR the same condition is Rx = Qᵀb, a triangular system whose condition number is only κ.
It costs about mn² multiplications, twice the other. (A large residual brings κ² into the error of
either way, and refinement.py takes it out again.)
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from math import sqrt

from purela.core.errors import PurelaError
from purela.core.kernels import EPSILON, diagonal_of
from purela.core.matrix import Matrix, Rows
from purela.core.operands import tall_system
from purela.core.result import Result
from purela.core.tall import AnyMatrix
from purela.core.vector import Vector
from purela.factor.cholesky import Cholesky, cholesky
from purela.factor.conditioning import condition_number, first_dependent, require_independent
from purela.factor.householder import QR, qr
from purela.factor.triangular import backward
from purela.fit.refinement import refinements, residual_of


def normal_equations(A: Rows, b: Iterable[float]) -> NormalEquations:
    """Solve AᵀAx = Aᵀb.

    >>> print(normal_equations([[1, 0], [1, 1], [1, 2]], [1, 2, 6]).x)
    [ 0.5  2.5 ]
    """
    A, b = tall_system(A, b)
    AtA, Atb = A.T @ A, A.T @ b
    factors = _trusted_cholesky(AtA, A)
    return NormalEquations(A=A, b=b, x=factors.solve(Atb), cholesky=factors, Atb=Atb)


def least_squares(A: Rows, b: Iterable[float], *, refine: bool = True) -> LeastSquares:
    """Solve Rx = Qᵀb, and then refine x until it is as right as floats can hold it.

    >>> line = least_squares([[1, 0], [1, 1], [1, 2]], [1, 2, 6])
    >>> line.x, line.residual
    (Vector([0.5, 2.5]), Vector([0.5, -1.0, 0.5]))
    """
    A, b = tall_system(A, b)
    factors = qr(A)
    require_independent(factors.R, len(A))
    Qtb = Vector(factors.reflect(b)[: A.shape[1]])
    x = Vector(backward(factors.R, Qtb))
    iterates = (x, *refinements(factors, b, x)) if refine else (x,)
    return LeastSquares(A=A, b=b, x=iterates[-1], qr=factors, Qtb=Qtb, iterates=iterates)


class Fit(Result):
    A: AnyMatrix
    b: Vector
    x: Vector

    summary = ("x", "condition")

    @cached_property
    def matrix(self) -> Matrix:
        return Matrix(self.A)

    @cached_property
    def residual(self) -> Vector:
        """r = b − Ax."""
        return Vector(residual_of(self.A.columns(), self.x, self.b))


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


def _trusted_cholesky(AtA: Rows, A: AnyMatrix) -> Cholesky:
    """The error in x is about κ²·EPSILON. Refuse unless some four digits can be trusted."""
    try:
        factors = cholesky(AtA)
    except PurelaError:
        raise _refusal(A) from None
    underflowed = min(diagonal_of(factors.matrix)) < 1e-290
    if underflowed or first_dependent(factors.L.T, tolerance=sqrt(1e4 * EPSILON)) is not None:
        raise _refusal(A)
    return factors


def _refusal(A: AnyMatrix) -> PurelaError:
    require_independent(qr(A).R, len(A))  # if the columns are truly dependent, this says which
    return PurelaError("use_qr")

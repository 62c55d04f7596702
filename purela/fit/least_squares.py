"""Least squares: when Ax = b has no solution, the x that makes ‖b − Ax‖ smallest.

Ax ranges over the column space of A, and the point of that space nearest to b is the orthogonal
projection of b on it. So the residual r = b − Ax is orthogonal to every column: Aᵀr = 0.

Written out, that is AᵀAx = Aᵀb, the normal equations. They are quick to derive, but AᵀA has the
square of A's condition number κ, and so they lose twice as many digits as need be.

With A = QR the same condition is Rx = Qᵀb, a triangular system whose condition number is only κ.
It costs about mn² multiplications, twice the other. (A large residual brings κ² into the error of
either way, and refinement.py takes it out again.)

A small exact problem is also solved in fractions, by factor/projection.py, and that is its answer.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from math import sqrt
from typing import TYPE_CHECKING, Any

from purela.core.conversion import index_of, paired
from purela.core.errors import PurelaError
from purela.core.exact import RoundedMatrix, column_of, exact_parts, recognised, rounded
from purela.core.kernels import EPSILON, diagonal_of, epsilon_of, residual_of
from purela.core.matrix import Matrix, Rows
from purela.core.operands import right_hand_side, tall
from purela.core.result import Result
from purela.core.tall import AnyMatrix, Tall
from purela.core.vector import Vector
from purela.factor.cholesky import Cholesky, cholesky_in_floats
from purela.factor.conditioning import first_dependent, is_independent, require_independent
from purela.factor.false_pivots import cleaned
from purela.factor.householder import QR, by_reflections
from purela.factor.triangular import backward
from purela.fit.refinement import refinements, settled

if TYPE_CHECKING:
    from purela.factor.projection import ExactFit


def normal_equations(A: Rows, b: Iterable[float]) -> NormalEquations:
    """Solve AᵀAx = Aᵀb.

    >>> print(normal_equations([[1, 0], [1, 1], [1, 2]], [1, 2, 6]).x)
    [ 0.5  2.5 ]
    """
    A, b, exact = _system(A, b)
    Atb = A.T @ b
    if exact:
        return NormalEquations(A=A, b=b, x=exact.x, by_hand=exact, cholesky=None, Atb=Atb)
    factors = _trusted_cholesky(A.T @ A, A)
    return NormalEquations(A=A, b=b, x=factors.solve(Atb), cholesky=factors, Atb=Atb)


def least_squares(A: Rows, b: Iterable[float], *, refine: bool = True) -> LeastSquares:
    """Solve Rx = Qᵀb, and then refine x until it is as right as floats can hold it.

    >>> line = least_squares([[1, 0], [1, 1], [1, 2]], [1, 2, 6])
    >>> line.x, line.residual
    (Vector([0.5, 2.5]), Vector([0.5, -1.0, 0.5]))
    """
    A, b, exact = _system(A, b)
    factors = by_reflections(A)
    Qtb = Vector(factors.reflect(b)[: A.shape[1]])
    if exact and not is_independent(factors.R, len(A)):  # floats cannot tell these columns apart
        return LeastSquares(A=A, b=b, x=exact.x, by_hand=exact, qr=factors, Qtb=Qtb, iterates=())
    require_independent(factors.R, len(A), epsilon_of(A.columns()[0][0]))
    x = Vector(backward(factors.R, Qtb))
    iterates = (x, *refinements(factors, b, x)) if refine else (x,)
    if exact:
        x = exact.x
    elif refine:
        x = Vector(cleaned(iterates[-1], A.columns(), b))
    return LeastSquares(A=A, b=b, x=x, by_hand=exact, qr=factors, Qtb=Qtb, iterates=iterates)


class Fit(Result):
    A: AnyMatrix
    b: Vector
    x: Vector
    by_hand: ExactFit | None = None  # the same problem in fractions, if it is small and exact

    summary = ("x", "condition")

    @cached_property
    def matrix(self) -> Matrix:
        return self.by_hand.A if self.by_hand else Matrix(self.A)

    @cached_property
    def residual(self) -> Vector:
        """r = b − Ax, which is also called the error."""
        if self.by_hand:
            return self.by_hand.residual
        return Vector(settled(residual_of(self.matrix.T, self.x, self.b), self.matrix, self.x))

    @cached_property
    def projection(self) -> Vector:
        """p = Ax, the point of the column space that is nearest to b."""
        if self.by_hand:
            return self.by_hand.projection
        return Vector(settled(self.b - self.residual, self.matrix, self.x))

    @cached_property
    def projection_matrix(self) -> RoundedMatrix:
        """The P that gives p = Pb for every b."""
        from purela.factor.projection import projection_matrix
        from purela.factor.svd import svd

        if self.by_hand:
            return projection_matrix(self.by_hand)
        U = (factors := svd(self.matrix)).U[:, : factors.rank or 1] * min(factors.rank, 1)
        return rounded(U @ U.T)

    @property
    def exact(self) -> Any:
        if not self.by_hand:
            return None
        return exact_parts(x=self.x, residual=self.residual, projection=self.projection)

    @cached_property
    def condition(self) -> float:
        """κ(A) = σ₁/σₙ."""
        from purela.factor.one_sided import condition_number

        return condition_number(self.matrix)


class LeastSquares(Fit):
    qr: QR
    Qtb: Vector
    iterates: tuple[Vector, ...]  # x as QR gave it, and then after each refinement


class NormalEquations(Fit):
    cholesky: Cholesky | None  # of AᵀA, in floats
    Atb: Vector

    @cached_property
    def condition(self) -> float:
        """κ(AᵀA) = κ(A)²."""
        kappa = super().condition
        return kappa * kappa


def _system(rows: Rows, values: Iterable[float]) -> tuple[AnyMatrix, Vector, ExactFit | None]:
    """The checked operands, and the answer in fractions if they are small and exact."""
    if isinstance(rows, Tall):
        return tall(rows), right_hand_side(rows, values), None
    A = recognised(rows, squared=True)
    b, exact = column_of(A, paired(values, index_of(rows))), None
    if tall(A) and A.exact and b.exact:
        from purela.factor.projection import exact_fit

        exact = exact_fit(A, b)
    if exact and (free := set(range(A.shape[1])).difference(exact.normal.reduction.pivots)):
        raise PurelaError(
            "dependent" if any(A[:, min(free)]) else "zero_column", column=min(free) + 1
        )
    return A, b.T[0], exact


def _trusted_cholesky(AtA: Rows, A: AnyMatrix) -> Cholesky:
    """The error in x is about κ²·EPSILON. Refuse unless some four digits can be trusted."""
    try:
        factors = cholesky_in_floats(AtA)
    except PurelaError:
        raise _refusal(A) from None
    underflowed = min(diagonal_of(factors.matrix)) < 1e-290
    if underflowed or first_dependent(factors.L.T, tolerance=sqrt(1e4 * EPSILON)) is not None:
        raise _refusal(A)
    return factors


def _refusal(A: AnyMatrix) -> PurelaError:
    """If the columns are truly dependent, QR can say which."""
    require_independent(by_reflections(A).R, len(A))
    return PurelaError("use_qr")

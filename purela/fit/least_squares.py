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

from contextlib import suppress
from functools import cached_property
from math import sqrt

from purela.arithmetic.kinds import EPSILON, is_float
from purela.core.kernels import diagonal_of, residual_of
from purela.core.matrix import Matrix
from purela.core.operands import solver, tall
from purela.core.vector import Vector
from purela.errors import PurelaError
from purela.factor.cholesky import cholesky
from purela.factor.gram_schmidt import GramSchmidt, gram_schmidt
from purela.factor.householder import QR, householder
from purela.factor.rank import first_dependent, require_independent
from purela.factor.subspaces import SingularError
from purela.factor.systems import Solution, solve
from purela.factor.triangular import backward
from purela.fit.refinement import refinements
from purela.support.result import Result


@solver
def least_squares(A: Matrix, b: Vector, *, refine: bool = True) -> LeastSquares:
    """Solve Rx = Qᵀb. In floats, x is then refined until it is as right as they can hold it.

    >>> line = least_squares([[1, 0], [1, 1], [1, 2]], [1, 2, 6])
    >>> print(line.x, line.residual)
    [ 1/2  5/2 ] [ 1/2  -1  1/2 ]
    """
    factors = independent_qr(A)
    Qtb = factors.coordinates(b)
    x = Vector.of(backward(factors.R, Qtb))
    iterates = [x]
    if refine and isinstance(factors, QR) and is_float(A.sample):
        iterates += refinements(factors, b, x)
    return LeastSquares(matrix=A, b=b, x=iterates[-1], qr=factors, Qtb=Qtb, iterates=(*iterates,))


@solver
def normal_equations(A: Matrix, b: Vector, *, insist: bool = False) -> NormalEquations:
    """Solve AᵀAx = Aᵀb. In floats it refuses to lose nearly every digit, unless you `insist`.

    >>> print(normal_equations([[1, 0], [1, 1], [1, 2]], [1, 2, 6]).x)
    [ 1/2  5/2 ]
    """
    AtA, Atb = tall(A).T @ A, A.T @ b
    refusal = PurelaError("use_qr")
    try:
        if insist or not is_float(A.sample) or _leaves_four_digits(AtA):
            return NormalEquations(matrix=A, b=b, x=solve(AtA, Atb))
    except SingularError as error:
        refusal = SingularNormal("singular_normal", error.reduction, matrix=A, b=b, rank=error.rank)
    independent_qr(A)  # if the columns are truly dependent, this says which
    raise refusal


def independent_qr(A: Matrix) -> QR | GramSchmidt:
    """Gram-Schmidt is the quicker in exact numbers, and reflections the safer in floats."""
    if A.is_exact:
        return gram_schmidt(A)
    factors = householder(tall(A))
    require_independent(factors.R, len(A), A.sample)
    return factors


def _leaves_four_digits(AtA: Matrix) -> bool:
    """The error in x is about κ²·EPSILON. Cholesky's Lᵀ is the R of A = QR, and shows κ."""
    with suppress(PurelaError):
        if min(diagonal_of(AtA)) >= 1e-290:  # or else it has underflowed
            return first_dependent(cholesky(AtA).L.T, sqrt(1e4 * EPSILON)) is None
    return False


class SingularNormal(SingularError):
    """The columns of A are independent, but rounding has made AᵀA singular."""

    matrix: Matrix
    b: Vector


class Fit(Result):
    matrix: Matrix
    b: Vector
    x: Vector

    summary, answers = ("x", "condition"), ("x", "residual", "projection")

    @cached_property
    def residual(self) -> Vector:
        """r = b − Ax, which is also called the error."""
        A, x, b = self.matrix, self.x, self.b
        return Vector.of(residual_of(A.T, x, b)) if is_float(A.sample) else b - A @ x

    @cached_property
    def projection(self) -> Vector:
        """p = Ax, the point of the column space that is nearest to b."""
        return self.b - self.residual

    @cached_property
    def projection_matrix(self) -> Matrix:
        """P = QQᵀ, which gives p = Pb for every b. It equals A(AᵀA)⁻¹Aᵀ."""
        Q = self.basis()
        return Q @ Q.T

    def basis(self) -> Matrix:
        """Orthonormal columns that span the column space."""
        return independent_qr(self.matrix).Q

    @cached_property
    def condition(self) -> float:
        """κ(A) = σ₁/σₙ."""
        from purela.factor.one_sided import condition_number

        return condition_number(self.matrix)


class LeastSquares(Fit):
    qr: QR | GramSchmidt
    Qtb: Vector
    iterates: tuple[Vector, ...]  # x as QR gave it, and then after each refinement


class NormalEquations(Fit):
    x: Solution  # it keeps AᵀA and Aᵀb, and their row reduction

    @cached_property
    def condition(self) -> float:
        """κ(AᵀA) = κ(A)²."""
        kappa = super().condition
        return kappa * kappa

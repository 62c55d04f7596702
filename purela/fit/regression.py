"""Regression: the coefficients β that make y ≈ Aβ, and how far to trust them.

Each row of the design matrix A holds the terms of one observation: (1, x) for a line, (1, x, x²)
for a parabola, (1, x₁, x₂) for a plane. The rest is least squares.

With n rows and p terms, the residuals r = y − Aβ estimate the noise: s = ‖r‖/√(n − p). Each βⱼ has
the standard error s√((AᵀA)⁻¹)ⱼⱼ, as uncertainty.py explains. R² = 1 − ‖r‖²/Σ(y − ȳ)² is the share
of the variance of y that the fit explains. Without an intercept, y is measured from 0 and not ȳ.

If rows differ in precision, each gets a *weight* w, which is 1 over its variance, and we make Σwr²
least. That is the same problem, with each row of A and of y multiplied by √w.

>>> X, y = Matrix([[1], [2], [3], [4]]), Vector([5, 7, 8, 11])
>>> line = regression(design_matrix(X, terms_for(1)), y)
>>> print(line.beta, line.r_squared.exact, Vector(line.standard_errors))
[ 3  19/10 ] 361/375 [ sqrt(210)/20  sqrt(7)/10 ]
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from operator import mul

from purela.arithmetic.kinds import sqrt
from purela.core.kernels import Floats, dot, unit_vector
from purela.core.matrix import Matrix
from purela.core.vector import Vector
from purela.fit.least_squares import least_squares
from purela.fit.uncertainty import leverage
from purela.support.progress import watched
from purela.support.result import Result

Term = tuple[int, int]  # a predictor and its power. The intercept is a power 0.


def terms_for(predictors: int, degree: int = 1, intercept: bool = True) -> list[Term]:
    return [(0, 0)] * intercept + [(j, k) for k in range(1, degree + 1) for j in range(predictors)]


def design_matrix(X: Matrix, terms: Sequence[Term]) -> Matrix:
    return Matrix.of([x[j] ** k for j, k in terms] for x in X)


def regression(
    A: Matrix, y: Vector, intercept: bool = True, weights: Floats | None = None
) -> Model:
    if weights:
        roots = list(map(sqrt, weights))
        A, y = Matrix.of(map(mul, A, roots)), Vector.of(map(mul, y, roots))
    fit = least_squares(A, y)
    r = fit.residual
    return Model(Rt=fit.qr.R.T, c=fit.Qtb, beta=fit.x, squares=r @ r, n=len(y), intercept=intercept)


class Model(Result):
    Rt: Sequence[Floats]  # Rᵀ, where A = QR
    c: Floats  # Qᵀy, the coordinates of Aβ in an orthonormal basis
    beta: Floats
    squares: float  # ‖r‖²
    n: int
    intercept: bool

    @property
    def freedom(self) -> int:
        """The degrees of freedom, n − p. With none, the fit says nothing of the noise."""
        return self.n - len(self.beta)

    @property
    def residual_sd(self) -> float:
        return sqrt(self.squares / self.freedom)

    @property
    def standard_errors(self) -> list[float]:
        return [sqrt(self.squares / self.freedom * h) for h in self.inverse_diagonal]

    @cached_property
    def inverse_diagonal(self) -> list[float]:
        """Of (AᵀA)⁻¹."""
        p = len(self.beta)
        return self.leverages([unit_vector(j, p, self.squares) for j in range(p)])

    def leverages(self, rows: Sequence[Floats]) -> list[float]:
        """aᵀ(AᵀA)⁻¹a. The fitted value at a has the standard error s times its root."""
        return [leverage(self.Rt, a) for a in watched(rows, "fitting")]

    @property
    def explained(self) -> float:
        """Σ(ŷ − ȳ)². The intercept's own part of c is ȳ√n."""
        return dot(self.c[self.intercept :], self.c[self.intercept :])

    @property
    def total(self) -> float:
        """Σ(y − ȳ)², by Pythagoras."""
        return self.explained + self.squares

    @property
    def r_squared(self) -> float:
        return 1 - self.squares / self.total

    @property
    def adjusted_r_squared(self) -> float:
        """With each sum over its degrees of freedom, so that a useless term tends to lower it."""
        return 1 - (self.squares / self.freedom) / (self.total / (self.n - self.intercept))

    @property
    def f(self) -> float:
        """What is explained for each term, over what is left for each degree of freedom."""
        return (self.explained / (len(self.beta) - self.intercept)) / (self.squares / self.freedom)

    @property
    def inflations(self) -> list[float]:
        """How many times larger each βⱼ's variance is than if the terms were uncorrelated."""
        own = (row[self.intercept :] for row in self.Rt)
        return [h * dot(row, row) for h, row in zip(self.inverse_diagonal, own)]

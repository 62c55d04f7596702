"""Regression: the coefficients β that make y ≈ Aβ, and how far to trust them.

Each row of the design matrix A holds the terms of one observation: (1, x) for a line, (1, x, x²)
for a parabola, (1, x₁, x₂) for a plane. Least squares gives the normal equations AᵀAβ = Aᵀy.

In floats those lose digits, since forming AᵀA rounds it. Here nothing is rounded: design.py adds
up the products in whole numbers. The small system is then solved with so many digits to spare that
β is right to the last place, however ill-conditioned A is.

With n rows and p terms, the residuals r = y − Aβ estimate the noise: s = ‖r‖/√(n − p). Each βⱼ has
the standard error s√((AᵀA)⁻¹)ⱼⱼ, as uncertainty.py explains. R² = 1 − ‖r‖²/Σ(y − ȳ)² is the share
of the variance of y that the fit explains. Without an intercept, y is measured from 0 and not ȳ.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import AbstractContextManager
from decimal import Context, Decimal, localcontext
from functools import cached_property
from math import isfinite
from operator import mul
from typing import Any

from purela.core.errors import PurelaError
from purela.core.exact import Number, Numbers
from purela.core.kernels import dot, unit_vector
from purela.core.matrix import Matrix
from purela.core.progress import watched
from purela.core.result import Result
from purela.core.vector import Vector
from purela.factor.triangular import backward, forward
from purela.fit.design import Design
from purela.fit.uncertainty import leverage


def regression(design: Design) -> Model:
    """Solve AᵀAβ = Aᵀy by Cholesky's factor: AᵀA = LLᵀ, then Lc = Aᵀy, and then Lᵀβ = c.

    >>> line = regression(Design([[1.0, 2.0, 3.0, 4.0]], [5.0, 7.0, 8.0, 11.0]))
    >>> print(line.coefficients, line.standard_errors)
    [ 3  1.9 ] [ 0.724569  0.264575 ]
    """
    with _long_numbers(design):
        AtA, Aty, yty = design.products()
        L = _factor(AtA, design)
        c: Numbers = forward(L, Aty)  # the coordinates of Aβ in an orthonormal basis
        beta: Numbers = backward(list(zip(*L)), c)
        squares = yty - dot(c, c)  # ‖r‖² = ‖y‖² − ‖Aβ‖², by Pythagoras
        speck = yty * _rounding(design) ** 2
        return Model(
            design=design,
            L=L,
            c=c,
            beta=[b if b * b * AtA[j][j] > speck else 0 * b for j, b in enumerate(beta)],
            squares=squares if squares > speck else Decimal(0),
            speck=speck,
        )


class Model(Result):
    design: Design
    L: Sequence[Numbers]  # these are long decimals, and what follows rounds them once
    c: Numbers
    beta: Numbers
    squares: Number  # ‖r‖²
    speck: Number  # a sum of squares that is only rounding error

    @property
    def freedom(self) -> int:
        """The degrees of freedom, n − p."""
        return len(self.design) - len(self.beta)

    @cached_property
    def coefficients(self) -> Vector:
        return _floats(self.beta)

    @cached_property
    def residual_sd(self) -> float | None:
        """s. With as many terms as rows the fit is perfect, and says nothing of the noise."""
        return self._standard_errors([1])[0] if self.freedom else None

    @cached_property
    def standard_errors(self) -> Vector | None:
        return self._standard_errors(self._inverse_diagonal) if self.freedom else None

    @cached_property
    def _inverse_diagonal(self) -> Numbers:
        p = len(self.beta)
        return self._leverages([list(map(int, unit_vector(j, p))) for j in range(p)])

    def _standard_errors(self, leverages: Numbers) -> Vector:
        with _long_numbers(self.design):
            return _floats([(self.squares / self.freedom * h).sqrt() for h in leverages])

    def _leverages(self, rows: Sequence[Numbers]) -> Numbers:
        with _long_numbers(self.design):
            return [leverage(self.L, a) for a in watched(rows, "fitting")]

    @cached_property
    def r_squared(self) -> float | None:
        """None if y does not vary. The intercept's own part of c is ȳ√n."""
        with _long_numbers(self.design):
            explained: Number = dot(c := self.c[self.design.intercept :], c)
            explained *= explained > self.speck
            return float(explained / total) if (total := explained + self.squares) else None

    @cached_property
    def inflations(self) -> list[float]:
        """How many times larger each βⱼ's variance is than if the terms were uncorrelated."""
        with _long_numbers(self.design):
            own = (row[self.design.intercept :] for row in self.L)
            return [float(h * dot(row, row)) for h, row in zip(self._inverse_diagonal, own)]

    @cached_property
    def residuals(self) -> Vector:
        """r = y − Aβ."""
        if not self.squares:
            return Vector([0.0] * len(self.design))
        with _long_numbers(self.design):
            return Vector(self.design.residuals(self.beta))

    def in_floats(self) -> tuple[Matrix, Vector, Matrix, Vector]:
        """AᵀA, Aᵀy, L and c, to be shown."""
        with _long_numbers(self.design):
            AtA, Aty, _ = self.design.products()
        return (
            Matrix(map(_floats, AtA)),
            _floats(Aty),
            Matrix(map(_floats, self.L)),
            _floats(self.c),
        )

    def predicted(self, rows: Sequence[Numbers]) -> Vector:
        """aᵀβ, for the terms a of each row of predictors."""
        with _long_numbers(self.design):
            return _floats([self._value(self.design.terms_of(row)) for row in rows])

    def _value(self, a: Numbers) -> Number:
        value: Number = dot(a, self.beta)
        return value * (
            abs(value) > max(map(abs, map(mul, a, self.beta))) * _rounding(self.design, 2)
        )

    def leverages(self, rows: Sequence[Numbers]) -> Vector:
        """aᵀ(AᵀA)⁻¹a. The fitted value at a has the standard error s times its root."""
        with _long_numbers(self.design):
            return _floats(self._leverages(list(map(self.design.terms_of, rows))))


def _factor(AtA: Sequence[Numbers], design: Design) -> list[Numbers]:
    """L, row by row. A pivot of 0 shows a term that is a combination of those before it."""
    L: list[Numbers] = []
    for j, s in enumerate(watched(AtA, "factoring")):
        row: Numbers = forward(L, s)
        pivot = s[j] - dot(row, row)
        weights: Numbers = backward(list(zip(*L))[:j], row)
        parts = [w * w * AtA[k][k] for k, w in enumerate(weights)]
        if pivot <= (speck := (s[j] + sum(parts)) * _rounding(design, design.terms[j][1]) ** 2):
            others = [k for k, part in enumerate(parts) if part > 10**6 * speck]
            raise PurelaError("dependent", column=j + 1, others=others)
        L.append([*row, pivot.sqrt()] + [0] * (len(AtA) - j - 1))
    return L


def _rounding(design: Design, power: int = 1) -> Decimal:
    """The relative error of the data. Short decimals have none, nor do we add any to a power."""
    if design.is_exact or power > 1:
        return Decimal(10) ** -(design.digits // 2 + 15)
    return Decimal(2 * design.epsilon)


def _long_numbers(design: Design) -> AbstractContextManager[Any]:
    """Elimination can cancel about as many digits as the sums have. We carry twice that."""
    return localcontext(Context(prec=2 * design.digits + 60))


def _floats(values: Numbers) -> Vector:
    floats = [float(value) + 0.0 for value in values]
    if any(value and not (abs(x) > 1e-300 and isfinite(x)) for x, value in zip(floats, values)):
        raise PurelaError("out_of_range")
    return Vector(floats)

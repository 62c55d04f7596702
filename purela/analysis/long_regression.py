"""A regression that is too large for fractions, in long decimals.

In floats the normal equations AᵀAβ = Aᵀy lose digits, since forming AᵀA rounds it. Here design.py
adds up the products in whole numbers. The small system is then solved with so many digits to spare
that β is right to the last place, however ill-conditioned A is.

>>> fit = in_long_numbers([[1.0, 2.0, 3.0, 4.0], [5.0, 7.0, 8.0, 11.0]], [(0, 0), (0, 1)])
>>> print(fit.worked(lambda model: model.beta))
[ 3  1.9 ]
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from decimal import Context, Decimal, localcontext
from math import isfinite
from operator import mul
from typing import Any, NamedTuple, Union

from purela.analysis.design import Design, Number, Numbers
from purela.analysis.moments import moments_of
from purela.analysis.rounded_design import RoundedDesign, loses_little
from purela.arithmetic.kinds import EPSILON
from purela.core.kernels import Floats, dot
from purela.core.matrix import Matrix
from purela.core.vector import Vector
from purela.errors import PurelaError
from purela.factor.triangular import backward, forward
from purela.fit.regression import Model, Term, terms_for
from purela.support.progress import watched

AnyDesign = Union[Design, RoundedDesign]
LONG = 50_000  # rows


def in_long_numbers(
    columns: Sequence[Floats],
    terms: Sequence[Term],
    epsilon: float = EPSILON,
    weights: Floats | None = None,
) -> LongFit:
    """Of the last column on these terms of the others."""
    is_plain = terms == terms_for(len(columns) - 1) and epsilon == EPSILON and not weights
    if is_plain and len(columns[0]) >= LONG and (moments := moments_of(columns)):
        with suppress(PurelaError), _long_numbers(design := RoundedDesign(columns, moments)):
            if loses_little(model := _solved(design)):
                return LongFit(design, model)
    with _long_numbers(whole := Design(columns, terms, epsilon, weights)):
        return LongFit(whole, _solved(whole))


def _solved(design: AnyDesign) -> Model:
    """By Cholesky's factor, which is Rᵀ: AᵀA = LLᵀ, then Lc = Aᵀy, and then Lᵀβ = c."""
    AtA, Aty, yty = design.products()
    L = _factor(AtA, design)
    c: Numbers = forward(L, Aty)
    beta: Numbers = backward(list(zip(*L)), c)
    squares = yty - dot(c, c)  # ‖r‖² = ‖y‖² − ‖Aβ‖², by Pythagoras
    rounding = yty * _rounding(design) ** 2  # a part of ‖y‖² that is 0 to working precision
    return Model(
        Rt=L,
        c=[c_j * (c_j * c_j > rounding) for c_j in c],
        beta=[b * (b * b * AtA[j][j] > rounding) for j, b in enumerate(beta)],
        squares=squares * (squares > rounding),
        n=len(design),
        intercept=design.terms[0][1] == 0,
    )


class LongFit(NamedTuple):
    design: AnyDesign
    model: Model  # its numbers are long decimals, and what follows rounds them once

    def worked(self, formula: Callable[[Model], Numbers]) -> Vector:
        with _long_numbers(self.design):
            return _floats(formula(self.model))

    def residuals(self) -> Vector:
        if not self.model.squares:
            return Vector.of([0.0] * len(self.design))
        with _long_numbers(self.design):
            return Vector.of(self.design.residuals(self.model.beta))

    def predicted(self, rows: Sequence[Floats]) -> Vector:
        """aᵀβ, for the terms a of each row of predictors."""
        return self.worked(lambda _: [self._value(self.design.terms_of(row)) for row in rows])

    def _value(self, a: Numbers) -> Number:
        parts = list(map(mul, a, self.model.beta))
        return sum(parts) * (abs(sum(parts)) > max(map(abs, parts)) * _rounding(self.design, 2))

    def leverages(self, rows: Sequence[Floats]) -> Vector:
        return self.worked(lambda model: model.leverages(list(map(self.design.terms_of, rows))))

    def in_floats(self) -> tuple[Matrix, Vector, Matrix, Vector]:
        """AᵀA, Aᵀy, L and c, to be shown."""
        with _long_numbers(self.design):
            AtA, Aty, _ = self.design.products()
        L, c = self.model.Rt, self.model.c
        return Matrix.of(map(_floats, AtA)), _floats(Aty), Matrix.of(map(_floats, L)), _floats(c)


def _factor(AtA: Sequence[Numbers], design: AnyDesign) -> list[Numbers]:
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


def _rounding(design: AnyDesign, power: int = 1) -> Decimal:
    """The relative error of the data. Short decimals have none, nor do we add any to a power."""
    if design.is_exact or power > 1:
        return Decimal(10) ** -(design.digits // 2 + 15)
    return Decimal(2 * design.epsilon)


def _long_numbers(design: AnyDesign) -> AbstractContextManager[Any]:
    """Elimination can cancel about as many digits as the sums have. We carry twice that."""
    return localcontext(Context(prec=2 * design.digits + 60))


def _floats(values: Numbers) -> Vector:
    floats = [float(value) + 0.0 for value in values]
    if any(value and not (abs(x) > 1e-300 and isfinite(x)) for x, value in zip(floats, values)):
        raise PurelaError("out_of_range")
    return Vector.of(floats)

"""A regression that is small enough for the book, in fractions.

>>> fit = in_fractions(Matrix([[1, 5], [2, 7], [3, 8], [4, 11]]), [(0, 0), (0, 1)])
>>> print(fit.predicted([[1 / 3]]))
[ 109/30 ]
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from purela.arithmetic.exact import fraction
from purela.arithmetic.given import given
from purela.arithmetic.kinds import Outgrown
from purela.core.kernels import Floats, dots
from purela.core.matrix import Matrix
from purela.core.vector import Vector
from purela.errors import PurelaError
from purela.fit.regression import Model, Term, design_matrix, regression


def in_fractions(
    rows: Matrix, terms: Sequence[Term], weights: Floats | None = None
) -> ExactFit | None:
    """Of the last column on these terms of the others, unless they are dependent or too long."""
    with suppress(PurelaError):
        A, y = design_matrix(rows, terms), rows[:, -1]
        model = regression(A, y, terms[0][1] == 0, weights)
        if Vector.of([*model.beta, model.squares, model.total]).is_exact:
            return ExactFit(A, y, terms, model)
    return None


class ExactFit(NamedTuple):
    A: Matrix
    y: Vector
    terms: Sequence[Term]
    model: Model

    def worked(self, formula: Callable[[Model], Floats]) -> Vector:
        return Vector.of(formula(self.model))

    def residuals(self) -> Vector:
        return self.y - self.A @ Vector.of(self.model.beta)

    def predicted(self, rows: Sequence[Floats]) -> Vector:
        return self._at(rows, lambda A: dots(A, self.model.beta))

    def leverages(self, rows: Sequence[Floats]) -> Vector:
        return self._at(rows, self.model.leverages)

    def _at(self, rows: Sequence[Floats], formula: Callable[[Matrix], Floats]) -> Vector:
        """Terms may cancel far, so even a float is taken as the fraction that it is."""
        X = Matrix(rows)
        whole = X if X.is_exact else Matrix.of(map(_as_it_is, row) for row in X)
        values = Vector.of(formula(design_matrix(whole, self.terms)))
        return values if X.is_exact else values.floats()


def _as_it_is(x: float) -> float:
    with suppress(Outgrown):
        return given(x) or fraction(*x.as_integer_ratio())  # type: ignore[no-any-return]
    return x

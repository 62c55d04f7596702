"""The design matrix of a long table whose sums can be left in floats, which is much quicker.

That is safe when the predictors are far from dependent and the fit is far from perfect, since then
little cancels. `loses_little` judges it from the answer.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from decimal import Decimal

from purela.analysis.design import Number, Numbers
from purela.analysis.moments import Moments
from purela.analysis.tall import Tall
from purela.arithmetic.kinds import EPSILON
from purela.core.kernels import Floats, dot, dots
from purela.fit.regression import Model, terms_for


class RoundedDesign(Tall):
    """[A | y], for an intercept and each predictor to the first power."""

    is_exact, epsilon, digits = False, EPSILON, 30

    def __init__(self, columns: Sequence[Floats], moments: Moments) -> None:
        super().__init__(columns)
        self.moments, self.terms = moments, terms_for(len(columns) - 1)
        self.centres: Numbers = list(map(Decimal, moments.centres))

    def terms_of(self, row: Floats) -> Numbers:
        return [1, *(Decimal(repr(x)) for x in row[: len(self.terms) - 1])]

    def products(self) -> tuple[Sequence[Numbers], Numbers, Number]:
        """AᵀA, Aᵀy and yᵀy: Σxy = Σ(x − c)(y − d) + cΣ(y − d) + dΣx."""
        n, c, s = len(self), self.centres, list(map(Decimal, self.moments.sums))
        totals = [s_j + n * c_j for s_j, c_j in zip(s, c)]
        *rows, last = [[Decimal(n), *totals]] + [
            [totals[j], *(Decimal(g) + c[j] * s[k] + c[k] * totals[j] for k, g in enumerate(row))]
            for j, row in enumerate(self.moments.products)
        ]
        return [row[:-1] for row in rows], last[:-1], last[-1]

    def residuals(self, beta: Numbers) -> Iterator[float]:
        """y − Aβ, measured from the centres."""
        weights: Numbers = [*(-b for b in beta[1:]), 1]
        at_centres, floats = float(dot(weights, self.centres) - beta[0]), list(map(float, weights))
        for block in self.blocks("fitting"):
            shifted = ([x_i - c for x_i in x] for x, c in zip(block, self.moments.centres))
            yield from (r + at_centres for r in dots(zip(*shifted), floats))


def loses_little(model: Model) -> bool:
    """Whether β loses one digit at most, and ‖r‖² four."""
    inflation = max(model.inflations)
    return inflation < 10 and inflation * model.total < 10**4 * model.squares

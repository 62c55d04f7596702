"""Four facts that must hold of any PCA, each with its largest error, relative to its own scale.

    orthonormal        PᵀP = I
    trace              Σλ = trace C
    score_covariance   the covariance of T is D
    reconstruction     X = TPᵀ + E, with E perpendicular to the components, and 0 if all are kept

>>> from purela import pca
>>> max(pca([(1, 2), (2, 1), (3, 4), (4, 3), (5, 5)]).checks.values()) < 1e-14
True
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import fsum
from operator import sub
from typing import TYPE_CHECKING, NoReturn

from purela.core.kernels import Floats, dots, largest
from purela.core.sampling import spread_over
from purela.factor.conditioning import orthogonality_error
from purela.fit.covariance import covariance

if TYPE_CHECKING:
    from purela.fit.components import Components
    from purela.fit.pca import PCA


class Checks(dict[str, float]):
    """A dict of errors that, like the rest of a result, cannot be changed."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("checks cannot be changed")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type[Checks], tuple[dict[str, float]]]:
        return Checks, (dict(self),)


def components_checked(result: Components) -> int:
    return result.kept if len(result.columns) <= 100 else min(result.kept, 10)


def rows_checked(result: PCA) -> Sequence[int]:
    n = len(result.table)
    return range(n) if n <= 2000 else spread_over(n, 200)


def of_components(result: Components, score_covariance: Iterable[Floats] | None = None) -> Checks:
    """The checks that need no rows. The covariance of T = XP is PᵀCP, unless it is given."""
    P = result.axes(range(components_checked(result)))
    trace, D = fsum(result.variances), result.eigenvalues
    if score_covariance is None:
        score_covariance = [dots(P, dots(result.covariance, p)) for p in P]
    misses = (
        c - D[j] * (j == k) for j, row in enumerate(score_covariance) for k, c in enumerate(row)
    )
    return Checks(
        orthonormal=orthogonality_error(P),
        trace=abs(fsum(D) - trace) / trace,
        score_covariance=largest(misses) / D[0],
    )


def of_rows(result: PCA) -> Checks:
    n, rows = len(result.table), rows_checked(result)
    P = result.axes(range(components_checked(result)))
    X = list(result.scaled_rows(rows))
    T, loadings = [dots(P, x) for x in X], list(zip(*P))
    E = (list(map(sub, x, dots(loadings, t))) for x, t in zip(X, T))
    misses = E if len(P) == len(result.eigenvalues) else (dots(P, e) for e in E)
    measured = covariance([list(map(list, zip(*T)))], n) if len(rows) == n else None
    error = largest(map(largest, misses)) / (largest(map(largest, X)) or 1.0)
    return Checks(of_components(result, measured), reconstruction=error)

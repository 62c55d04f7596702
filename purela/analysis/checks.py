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
from typing import NoReturn

from purela.analysis.conditioning import orthogonality_error
from purela.analysis.decomposition import Parts
from purela.analysis.sampling import spread_over
from purela.core.kernels import Floats, diagonal_of, divided, dots, gram, largest
from purela.core.matrix import Matrix

MOST_REBUILT = 100_000  # cells


class Checks(dict[str, float]):
    """A dict of errors that, like the rest of a result, cannot be changed."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("checks cannot be changed")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type[Checks], tuple[dict[str, float]]]:
        return Checks, (dict(self),)


def components_checked(variables: int, kept: int) -> int:
    return kept if variables <= 100 else min(kept, 5)


def rows_checked(n: int) -> Sequence[int]:
    return range(n) if n <= 2000 else spread_over(n, 200)


def of_covariance(C: Matrix, eigenvalues: Floats, P: Sequence[Floats]) -> Checks:
    """The checks that need no rows, on these columns of P. The covariance of T = XP is PᵀCP."""
    return _checks(diagonal_of(C), eigenvalues, P, [dots(P, dots(C, p)) for p in P])


def of_rows(
    parts: Parts, divisor: float, variances: Floats, eigenvalues: Floats, P: Sequence[Floats]
) -> Checks:
    rows = parts.X.rows(rows_checked(n := len(parts.X)))
    T, loadings = [dots(P, x) for x in rows], list(zip(*P))
    some = spread_over(len(rows), max(3, MOST_REBUILT // len(loadings)))
    E = (list(map(sub, rows[i], dots(loadings, T[i]))) for i in some)
    misses = E if len(P) == len(eigenvalues) else (dots(P, e) for e in E)
    error = largest(map(largest, misses)) / (largest(largest(rows[i]) for i in some) or 1.0)
    if len(rows) == n:
        C_T = [divided(row, divisor) for row in gram(list(zip(*T)))]
    else:
        C_T = [dots(P, dots(parts.C, p)) for p in P]
    return Checks(_checks(variances, eigenvalues, P, C_T), reconstruction=error)


def _checks(variances: Floats, D: Floats, P: Sequence[Floats], C_T: Iterable[Floats]) -> Checks:
    misses = (c - D[j] * (j == k) for j, row in enumerate(C_T) for k, c in enumerate(row))
    return Checks(
        orthonormal=orthogonality_error(P),
        trace=abs(fsum(D) - fsum(variances)) / fsum(variances),
        score_covariance=largest(misses) / D[0],
    )

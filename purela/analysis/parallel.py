"""Horn's parallel analysis: keep the components that beat what chance alone would give.

Even unrelated variables give a first eigenvalue above the average, by luck. To see how far above,
shuffle each column by itself. That keeps every variance and destroys every relation. Repeat many
times, and keep a component while its λ beats 95% of the shuffled ones of the same rank.
"""

from __future__ import annotations

from math import ceil
from random import Random
from typing import NamedTuple

from purela.analysis.choosing import ahead
from purela.analysis.pca import PCA
from purela.analysis.tall import Gram, Tall
from purela.core.vector import Vector
from purela.errors import PurelaError
from purela.factor.symmetric import symmetric_eigen
from purela.support.progress import listening, watched


class Parallel(NamedTuple):
    kept: int
    thresholds: Vector  # the 95th percentile of each shuffled eigenvalue
    seed: int
    rounds: int


def parallel_analysis(result: PCA, seed: int = 0, rounds: int = 100) -> Parallel:
    """How many components beat those of shuffled tables.

    >>> from purela import pca
    >>> parallel_analysis(pca([(t, t + t % 3, t % 2) for t in range(30)]), seed=1).kept
    1
    """
    if not isinstance(result, PCA):
        raise PurelaError("needs_rows")
    if not isinstance(rounds, int) or rounds < 1:
        raise PurelaError("whole_number", name="rounds", value=str(rounds), low=1, high=10**6)
    n, m = result.table.shape
    X = result.X.columns()
    random, spectra = Random(seed).random, []
    for _ in watched(range(rounds), "shuffling"):
        X = [sorted(column, key=lambda _: random()) for column in X]
        Y = Tall(X if m <= n else list(zip(*X)))  # XXᵀ has the same eigenvalues
        with listening(None):
            spectra.append(
                symmetric_eigen(Gram(Y, result.denominator).matrix, "tridiagonal").values
            )
    percentiles = [sorted(values)[ceil(0.95 * rounds) - 1] for values in zip(*spectra)]
    thresholds = Vector.of(percentiles[: len(result.eigenvalues)])
    return Parallel(ahead(result.eigenvalues, thresholds), thresholds, seed, rounds)

"""How large can a statistic be by chance? The two distributions that the tests of rows need.

>>> round(beta_limit(0.01, 1, 1), 9)  # Beta(1, 1) is uniform
0.99
"""

from __future__ import annotations

from math import exp, lgamma, log, log1p, sqrt

from purela.core.errors import PurelaError

MOST_TERMS = 1_000_000


def beta_limit(chance: float, a: float, b: float) -> float:
    """The value that a Beta(a, b) variable exceeds with this chance, found by bisection."""
    low, high = 0.0, 1.0
    for _ in range(50):
        middle = (low + high) / 2
        low, high = (middle, high) if beta_tail(middle, a, b) > chance else (low, middle)
    return high


def beta_tail(x: float, a: float, b: float) -> float:
    """The chance of exceeding x, from whichever end makes the series converge sooner."""
    # 12 deviations above the mean, the chance is too small to be taken as a difference from 1.
    if x < min(0.5, (a + 12 * sqrt(a) + 12) / (a + b)) or x < a / (a + b):
        return 1 - _beta_below(x, a, b)
    return _beta_below(1 - x, b, a)


def _beta_below(x: float, a: float, b: float) -> float:
    """The incomplete beta function: xᵃ(1 − x)ᵇ / (a·B(a, b)) times a hypergeometric series."""
    term = total = exp(a * log(x) + b * log1p(-x) + lgamma(a + b) - lgamma(a + 1) - lgamma(b))
    for k in range(MOST_TERMS):
        term *= (a + b + k) / (a + 1 + k) * x
        total += term
        if term <= 1e-17 * total:
            return total
    raise PurelaError("no_convergence", method="Beta", limit=MOST_TERMS)


def squares_limit(variances: list[float]) -> float:
    """The value that Σλₖzₖ² exceeds once in 100, for independent standard normal zₖ.

    Box matches the sum's mean and variance with a χ² of h degrees of freedom, and the cube root
    of a χ² is nearly normal (Wilson and Hilferty).
    """
    total = sum(variances)
    h = 1 / sum((v / total) ** 2 for v in variances)
    return total * (1 - 2 / (9 * h) + 2.3263478740408408 * sqrt(2 / (9 * h))) ** 3

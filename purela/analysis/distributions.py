"""How large can a statistic be by chance? The distributions that the tests need.

>>> round(beta_limit(0.01, 1, 1), 9)  # Beta(1, 1) is uniform
0.99
"""

from __future__ import annotations

from math import exp, lgamma, log, log1p, sqrt

from purela.errors import PurelaError

MOST_TERMS = 10_000


def beta_limit(chance: float, a: float, b: float) -> float:
    """The value that a Beta(a, b) variable exceeds with this chance, found by bisection."""
    low, high = 0.0, 1.0
    for _ in range(50):
        middle = (low + high) / 2
        low, high = (middle, high) if beta_tail(middle, a, b) > chance else (low, middle)
    return high


def beta_tail(x: float, a: float, b: float) -> float:
    """The chance of exceeding x, from whichever end makes the continued fraction converge soon."""
    if x < (a + 1) / (a + b + 2):
        return 1 - _beta_below(x, a, b)
    return _beta_below(1 - x, b, a)


def f_tail(F: float, k: float, freedom: float) -> float:
    """The chance that an F variable with k and `freedom` degrees exceeds F. With k = 1, F is t²."""
    x, a, b = freedom / (freedom + k * F), freedom / 2, k / 2
    if not 0 < x < 1:
        return x
    return _beta_below(x, a, b) if x < (a + 1) / (a + b + 2) else 1 - _beta_below(1 - x, b, a)


def t_tails(t: float, freedom: float) -> float:
    """The chance that Student's t lies farther from 0 than this, on either side."""
    return f_tail(t * t, 1, freedom)


def t_limit(chance: float, freedom: float) -> float:
    """The t whose two tails hold this chance. t²/(t² + freedom) has a beta distribution."""
    x = beta_limit(chance, 1 / 2, freedom / 2)
    return sqrt(freedom * x / (1 - x))


def _beta_below(x: float, a: float, b: float) -> float:
    """xᵃ(1 − x)ᵇ / (a·B(a, b)) over 1 + d₁/(1 + d₂/(1 + …)), which Lentz's method evaluates."""
    front = exp(a * log(x) + b * log1p(-x) + lgamma(a + b) - lgamma(a + 1) - lgamma(b))
    fraction, upper, lower = 1.0, 1.0, 0.0
    for k in range(1, MOST_TERMS):
        m = k // 2
        d = (-(a + m) * (a + b + m) if k % 2 else m * (b - m)) * x / ((a + k - 1) * (a + k))
        upper, lower = (1 + d / upper) or 1e-300, 1 / ((1 + d * lower) or 1e-300)
        fraction *= upper * lower
        if k % 2 and abs(upper * lower - 1) < 1e-13:
            return front / fraction
    raise PurelaError("no_convergence", method="Beta", limit=MOST_TERMS)


def squares_limit(variances: list[float]) -> float:
    """The value that Σλₖzₖ² exceeds once in 100, for independent standard normal zₖ.

    Box matches the sum's mean and variance with a χ² of h degrees of freedom, and the cube root
    of a χ² is nearly normal (Wilson and Hilferty).
    """
    total = sum(variances)
    h = 1 / sum((v / total) ** 2 for v in variances)
    return total * (1 - 2 / (9 * h) + 2.3263478740408408 * sqrt(2 / (9 * h))) ** 3

"""Sums of fractions times square roots, such as 1/2 + √5/2. With √−1 they are complex.

Sums and products of such numbers are of the same kind, since √2·√6 = 2√3. So are quotients. To
divide by a + b√p, multiply above and below by its *conjugate* a − b√p. That leaves a² − b²p below,
which has no √p. Do the same for each prime that is left under a root.

>>> phi = (1 + root(5)) / 2
>>> print(phi, phi * phi - phi, 1 / (root(2) + root(3)), 1 - root(-4))
1/2+sqrt(5)/2 1 -sqrt(2)+sqrt(3) 1-2*i
"""

from __future__ import annotations

import operator
from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property, lru_cache
from math import factorial, gcd, isqrt
from typing import Any, Union

from purela.arithmetic.kinds import Outgrown

Value = Union[Fraction, "Surd"]
MOST_ROOTS = 32  # in one number
_SMALL_PRIMES = factorial(1000)  # every prime below 1,000 divides it


def root(x: Any) -> Value:
    """√x, with the squares taken out from under the root: √(2/3) = √6/3, and √12 = 2√3."""
    if isinstance(x, Surd):
        return _denested(x)
    if x == 0:
        return Fraction(0)
    (a, d), (b, e) = _without_squares(abs(x.numerator)), _without_squares(x.denominator)
    return _sum([(d * e * (1 if x > 0 else -1), a)], b * e)


def _without_squares(n: int) -> tuple[int, int]:
    """n = a²d. Past nine digits, d may still hide the square of a large prime."""
    a, d = 1, 1
    while n and (small := gcd(n, _SMALL_PRIMES)) > 1:
        p = next(k for k in range(2, 1001) if small % k == 0)
        while n % p == 0:
            n, (a, d) = n // p, (a * p, d // p) if d % p == 0 else (a, d * p)
    return (a * isqrt(n), d) if isqrt(n) ** 2 == n else (a, d * n)


def _denested(x: Surd) -> Value:
    """√(a ± b√d) = √((a + c)/2) ± √((a − c)/2), where c² = a² − b²d, if c is a fraction."""
    if len(x.terms) == 2 and x.a > 0 and x.d > 0:
        c = root(x.a**2 - x.b**2 * x.d)
        if isinstance(c, Fraction):
            return root((x.a + c) / 2) + root((x.a - c) / 2) * (1 if x.b > 0 else -1)
    raise Outgrown


def _sum(terms: Iterable[tuple[int, int]], denominator: int) -> Value:
    """Σ n√d / denominator, over the pairs (d, n), with like roots gathered."""
    gathered: dict[int, int] = {}
    for d, n in terms:
        gathered[d] = gathered.get(d, 0) + n
    if 0 in gathered.values():
        gathered = {d: n for d, n in gathered.items() if n}
    if gathered.keys() <= {1}:
        return Fraction(gathered.get(1, 0), denominator)
    if len(gathered) > MOST_ROOTS or (len(gathered) > 1 and _hide_a_square(gathered)):
        raise Outgrown
    common = gcd(denominator, *gathered.values())
    return Surd({d: n // common for d, n in gathered.items()}, denominator // common)


def _hide_a_square(roots: Iterable[int]) -> bool:
    """Whether a long one is like another. Otherwise, no sum of these roots can be 0."""
    others = {1, -1, *roots}
    products = (d * e for d in roots if abs(d) > 10**6 for e in others if e != d)
    return any(product > 0 and isqrt(product) ** 2 == product for product in products)


class Surd:
    """Σ n√d / denominator. `terms` has the n of each d, and that of 1 is the rational part."""

    def __init__(self, terms: dict[int, int], denominator: int) -> None:
        self.terms, self.denominator = terms, denominator

    def __add__(self, y: Any) -> Any:
        if isinstance(y, (float, complex)):
            return _with_float(operator.add, self, y)
        y = y if isinstance(y, Surd) else Surd({1: y.numerator}, y.denominator)
        ours = [(d, n * y.denominator) for d, n in self.terms.items()]
        theirs = [(d, n * self.denominator) for d, n in y.terms.items()]
        return _sum(ours + theirs, self.denominator * y.denominator)

    def __mul__(self, y: Any) -> Any:
        """√d·√e = g√(de/g²), where g is what d and e share. If both are negative, so is that."""
        if isinstance(y, (float, complex)):
            return _with_float(operator.mul, self, y)
        if not isinstance(y, Surd):
            products = [(d, n * y.numerator) for d, n in self.terms.items()]
            return _sum(products, self.denominator * y.denominator)
        products = []
        for d, m in self.terms.items():
            for e, n in y.terms.items():
                g = -gcd(d, e) if d < 0 and e < 0 else gcd(d, e)
                products.append((d * e // (g * g), m * n * g))
        return _sum(products, self.denominator * y.denominator)

    @cached_property
    def reciprocal(self) -> Any:
        above: Any = 1
        below: Any = self
        for _ in range(MOST_ROOTS):
            if not isinstance(below, Surd):
                return above * (1 / below)
            conjugate = below.conjugate()
            above, below = conjugate * above, conjugate * below
        raise Outgrown

    def conjugate(self) -> Surd:
        """With −√p for √p, where p is −1 or a factor that each root has whole or not at all."""
        p = min(self.terms) if min(self.terms) < 0 else max(self.terms)
        for d in self.terms:
            p = gcd(p, d) if p > 0 and gcd(p, d) > 1 else p
        signs = {d: -1 if (d < 0 if p < 0 else d % p == 0) else 1 for d in self.terms}
        return Surd({d: signs[d] * n for d, n in self.terms.items()}, self.denominator)

    def __truediv__(self, y: Any) -> Any:
        return self * (y.reciprocal if isinstance(y, Surd) else Fraction(1) / y)

    def __rtruediv__(self, y: Any) -> Any:
        return self.reciprocal * y

    def __neg__(self) -> Surd:
        return Surd({d: -n for d, n in self.terms.items()}, self.denominator)

    def __sub__(self, y: Any) -> Any:
        return self + -y

    def __rsub__(self, y: Any) -> Any:
        return -self + y

    __radd__, __rmul__ = __add__, __mul__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Surd) and (self.terms, self.denominator) == (
            other.terms,
            other.denominator,
        )

    def __hash__(self) -> int:
        return hash((frozenset(self.terms.items()), self.denominator))

    @property
    def d(self) -> int:
        """Of a number a + b√d, which has only one root."""
        (d,) = self.terms.keys() - {1}
        return d

    @property
    def a(self) -> Fraction:
        return Fraction(self.terms.get(1, 0), self.denominator)

    @property
    def b(self) -> Fraction:
        return Fraction(self.terms[self.d], self.denominator)

    def __complex__(self) -> complex:
        parts = ({abs(d): n for d, n in self.terms.items() if d * sign > 0} for sign in (1, -1))
        return complex(*(_rounded(terms, self.denominator) if terms else 0.0 for terms in parts))

    def __float__(self) -> float:
        if min(self.terms) < 0:
            raise TypeError(f"{self} is complex")
        return _rounded(self.terms, self.denominator)

    def __repr__(self) -> str:
        text = ""
        for d in sorted(self.terms, key=lambda d: (d < 0, abs(d))):
            size = Fraction(abs(self.terms[d]), self.denominator)
            factors = [f"sqrt({abs(d)})"] * (abs(d) > 1) + ["i"] * (d < 0)
            factors = [str(size.numerator)] * (size.numerator > 1 or d == 1) + factors
            over = f"/{size.denominator}" * (size.denominator > 1)
            text += ("-" if self.terms[d] < 0 else "+") + "*".join(factors) + over
        return text.removeprefix("+")


def _with_float(operate: Any, x: Surd, y: Any) -> Any:
    return operate(complex(x) if min(x.terms) < 0 else float(x), y)


def _rounded(terms: dict[int, int], denominator: int) -> float:
    """The roots are taken to more and more bits, until the sum is sure of more than a float has."""
    bits, error = 96, sum(map(abs, terms.values()))
    while abs(total := sum([n * _root_to(bits, d) for d, n in terms.items()])) < error << 80:
        bits *= 2
    return total / (denominator << bits)


@lru_cache(maxsize=256)
def _root_to(bits: int, d: int) -> int:
    return isqrt(d << 2 * bits)

"""Numbers a + b√d, with fractions a and b and a whole number d. With d < 0 they are complex.

Sums, products and quotients of two with the same d are of that form again, since (√d)² = d and
1/(a + b√d) = (a − b√d)/(a² − b²d). So row reduction works on them just as it does on fractions.

>>> phi = (1 + root(5)) / 2
>>> print(phi, phi * phi - phi, root(Fraction(2, 3)), 1 - root(-4))
1/2+sqrt(5)/2 1 sqrt(6)/3 1-2*i
"""

from __future__ import annotations

from fractions import Fraction
from math import isqrt

from purela.core.exact import Number


def root(x: Number) -> Number:
    """√x, with the squares taken out from under the root: √(2/3) = √6/3, and √12 = 2√3."""
    (a, d), (b, e) = _without_squares(abs(x.numerator)), _without_squares(x.denominator)
    return surd(0, Fraction(a, b * e), d * e * (1 if x > 0 else -1))


def surd(a: Number, b: Number, d: int) -> Number:
    """a + b√d, as a plain fraction if it is one."""
    return Fraction(a + b) if d == 1 or not b else Surd(Fraction(a), Fraction(b), d)


def _without_squares(n: int) -> tuple[int, int]:
    """n = a²d. Past ten digits, d may still hide the square of a prime, which does no harm."""
    a, d, k = 1, 1, 2
    while k**3 <= n and k < 2200:
        while n % k == 0:
            n, (a, d) = n // k, (a * k, d // k) if d % k == 0 else (a, d * k)
        k += 1
    return (a * isqrt(n), d) if isqrt(n) ** 2 == n else (a, d * n)


class Nested(ArithmeticError):
    """The answer would need two different roots, or a root of a root."""


class Surd:
    def __init__(self, a: Fraction, b: Fraction, d: int) -> None:
        self.a, self.b, self.d = a, b, d

    def __add__(self, other: Number) -> Number:
        a, b = self._parts_of(other)
        return surd(self.a + a, self.b + b, self.d)

    def __mul__(self, other: Number) -> Number:
        if isinstance(other, Surd) and not (self.a or other.a) and 0 < self.d != other.d > 0:
            return self.b * other.b * root(self.d * other.d)  # √2·√3 = √6
        a, b = self._parts_of(other)
        return surd(self.a * a + self.b * b * self.d, self.a * b + self.b * a, self.d)

    def __rtruediv__(self, other: Number) -> Number:
        norm = self.a**2 - self.b**2 * self.d
        return Surd(self.a / norm, -self.b / norm, self.d) * other

    def __truediv__(self, other: Number) -> Number:
        return self * (Fraction(1) / other)

    def __neg__(self) -> Surd:
        return Surd(-self.a, -self.b, self.d)

    def __sub__(self, other: Number) -> Number:
        return self + -other

    def __rsub__(self, other: Number) -> Number:
        return -self + other

    __radd__, __rmul__ = __add__, __mul__

    def _parts_of(self, other: Number) -> tuple[Number, Number]:
        if not isinstance(other, Surd):
            return other, 0
        if other.d != self.d:
            raise Nested
        return other.a, other.b

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Surd) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((self.a, self.b, self.d))

    def __float__(self) -> float:
        """Rounded once. Where a and b√d would cancel, a − b√d does not, and is divided by."""
        if self.d < 0:
            raise TypeError(f"{self} is complex")
        term = self.b * Fraction(isqrt(self.d << 200), 1 << 100)
        if self.a * self.b >= 0:
            return float(self.a + term)
        return float((self.a**2 - self.b**2 * self.d) / (self.a - term))

    def __complex__(self) -> complex:
        return complex(self.a, float(surd(0, self.b, -self.d))) if self.d < 0 else float(self) + 0j

    def __repr__(self) -> str:
        size = abs(self.b)
        factors = [str(size.numerator)] * (size.numerator != 1)
        factors += [f"sqrt({abs(self.d)})"] * (self.d != -1) + ["i"] * (self.d < 0)
        term = "*".join(factors) + f"/{size.denominator}" * (size.denominator != 1)
        return f"{self.a or ''}{'-' if self.b < 0 else '+' if self.a else ''}{term}"

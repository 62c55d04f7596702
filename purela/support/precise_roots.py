"""The roots of a polynomial to many digits. A footnote.

Roots that lie close together are lost in floats, so this works in `Decimal`s, with as many digits
as the coefficients call for. Newton's method finds one root, which is then divided out.

>>> from decimal import localcontext
>>> with localcontext():
...     [f"{complex(z):.6f}" for z in roots_of([Fraction(c) for c in (1, 0, 0, -2)])]
['1.259921+0.000000j', '-0.629961+1.091124j', '-0.629961-1.091124j']
"""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal, getcontext
from fractions import Fraction
from typing import Any

from purela.arithmetic.digits import as_decimal
from purela.errors import PurelaError

MOST_STEPS = 2000


class Precise:
    """A complex number, with the digits of the current decimal context."""

    def __init__(self, re: Any, im: Any = 0) -> None:
        self.re: Decimal = as_decimal(re)
        self.im, self.digits = Decimal(im), getcontext().prec

    def __add__(self, z: Precise) -> Precise:
        return Precise(self.re + z.re, self.im + z.im)

    def __sub__(self, z: Precise) -> Precise:
        return Precise(self.re - z.re, self.im - z.im)

    def __neg__(self) -> Precise:
        return Precise(-self.re, -self.im)

    def __mul__(self, z: Precise) -> Precise:
        return Precise(self.re * z.re - self.im * z.im, self.re * z.im + self.im * z.re)

    def __truediv__(self, z: Precise) -> Precise:
        return self * Precise(z.re, -z.im) * Precise(1 / z.square)

    @property
    def square(self) -> Decimal:
        """|z|²."""
        return self.re * self.re + self.im * self.im

    def __complex__(self) -> complex:
        """A part that is far below the digits of a float beside the other is 0."""
        limit = max(abs(self.re), abs(self.im)).scaleb(-self.digits // 2)
        return complex(*(float(x) if abs(x) > limit else 0.0 for x in (self.re, self.im)))


def digits_for(p: Sequence[Fraction], denominator: int) -> int:
    """Enough to round the roots' sums and products to the right fractions."""
    bits = max(int(as_decimal(c) * denominator**k).bit_length() / k for k, c in enumerate(p) if k)
    return 60 + int(0.31 * (bits + 2) * (len(p) + 2))


def roots_of(polynomial: Sequence[Fraction]) -> list[Precise]:
    """Of a monic polynomial with no repeated root, the largest real parts first."""
    p, roots = list(map(Precise, polynomial)), []
    while len(p) > 1:
        roots.append(z := _root(p) if p[-1].square else Precise(0))
        p = horner(p, z)[:-1]
    return sorted(roots, key=lambda z: (-complex(z).real, -complex(z).imag))


def horner(p: Sequence[Precise], z: Precise) -> list[Precise]:
    """The coefficients of p divided by λ − z, and then the remainder, which is p(z)."""
    terms = [p[0]]
    for c in p[1:]:
        terms.append(terms[-1] * z + c)
    return terms


def _root(p: Sequence[Precise]) -> Precise:
    """Newton's steps, lengthened or shortened so that |p| always falls. It has no other minima."""
    z, tiny = Precise("0.3", "0.7") * _smallest_size(p), Decimal(1).scaleb(-getcontext().prec)
    for _ in range(MOST_STEPS):
        *rest, value = horner(p, z)
        slope = horner(rest, z)[-1]
        step = value / slope if slope.square else z
        if step.square <= tiny * tiny.scaleb(20) * z.square:
            return z
        turned = [step]
        while (
            low := min(heights := [horner(p, z - h)[-1].square for h in turned])
        ) >= value.square:
            if step.square <= tiny * z.square:
                return z  # only rounding is left
            step = step * Precise("0.25")  # shorter, and also to each side, to get off a saddle
            turned = [step, step * Precise("0.5", "0.87"), step * Precise("0.5", "-0.87")]
        step = turned[heights.index(low)]
        best = z - step
        for _ in p[2:]:  # k roots close together look like one, which is k steps away
            if (lower := horner(p, best - step)[-1].square) >= low:
                break
            best, low = best - step, lower
        z = best
    raise PurelaError("no_convergence", method="Newton", limit=MOST_STEPS)


def _smallest_size(p: Sequence[Precise]) -> Precise:
    """The power of 10 near which the smallest root lies."""
    last = p[-1].square.adjusted()
    powers = [
        (last - c.square.adjusted()) // (2 * k) for k, c in enumerate(p[::-1]) if k and c.square
    ]
    return Precise(Decimal(1).scaleb(min(powers)))

"""Factoring a polynomial with fractions for coefficients, highest power first. A footnote.

By hand one guesses a root and divides it out. We do the same, with very good guesses: the roots are
found to many digits, and rounded. A root, or a pair of them, is accepted only if its factor divides
the polynomial exactly. What is left has no rational or quadratic root, and keeps its decimals.

>>> p = [Fraction(c) for c in (1, -2, -1, 4, -2)]  # (λ − 1)²(λ² − 2)
>>> [(factor.roots, factor.power) for factor in factors_of(p, denominator=1)]
[((Fraction(1, 1),), 2), ((sqrt(2), -sqrt(2)), 1)]
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from decimal import localcontext
from fractions import Fraction
from itertools import combinations
from typing import Any, NamedTuple

from purela.arithmetic.kinds import Outgrown
from purela.arithmetic.surd import root
from purela.support.precise_roots import Precise, digits_for, roots_of

Polynomial = Sequence[Any]  # of Fractions or Surds


class Factor(NamedTuple):
    coefficients: Polynomial  # monic
    power: int
    roots: tuple[Any, ...]

    @property
    def is_neat(self) -> bool:
        """Whether its roots are exact. Past degree 2 they are long decimals."""
        return not isinstance(self.roots[0], Precise)


def factors_of(p: Polynomial, denominator: int, guesses: Sequence[Any] = ()) -> list[Factor]:
    """Of a monic p, of degree 8 at most, whose rational roots have this denominator.

    If its coefficients have roots in them, only the guesses are tried.
    """
    rest = quotient(p, _gcd(p, [c * (len(p) - 1 - k) for k, c in enumerate(p[:-1])]))  # no repeats
    is_rational, found = all(isinstance(c, Fraction) for c in rest), []
    with localcontext() as context:
        context.prec = digits_for(rest, denominator)
        roots = roots_of(rest) if is_rational else []
        near = [*combinations(roots, 1), *combinations(roots, 2)]
        tried = [_rounded_factor(guess, denominator) for guess in near]
        for factor in tried or [[Fraction(1), Fraction(0) - guess] for guess in guesses]:
            if factor and not any(divide(rest, factor)[1]):
                found.append(Factor(factor, _power(p, factor), _exact_roots(factor)))
                rest = quotient(rest, factor)
        if len(rest) == 1:
            return found
        last = tuple(roots_of(rest) if found or not roots else roots)
    with suppress(Outgrown):  # the quadratic formula may need a root of a root
        last = _exact_roots(rest) if len(rest) <= 3 else last
    return [*found, Factor(rest, _power(p, rest), last)]


def _rounded_factor(guess: Sequence[Precise], denominator: int) -> Polynomial | None:
    """λ − z, or (λ − z)(λ − w) = λ² − (z + w)λ + zw, if that is very near one of fractions."""
    z, w = guess[0], guess[-1]
    coefficients = [Fraction(1)]
    for k, c in enumerate([-z] if len(guess) == 1 else [-z - w, z * w], 1):
        whole = round(c.re * denominator**k)
        if abs(c.re * denominator**k - whole) + abs(c.im * denominator**k) > 1e-12:
            return None
        coefficients.append(Fraction(whole, denominator**k))
    return coefficients


def _exact_roots(factor: Polynomial) -> tuple[Any, ...]:
    if len(factor) == 2:
        return (-factor[1],)
    _, b, c = factor
    return tuple((-b + sign * root(b * b - 4 * c)) / 2 for sign in (1, -1))


def divide(p: Polynomial, q: Polynomial) -> tuple[list[Fraction], list[Fraction]]:
    """Long division: the quotient and the remainder."""
    terms, rest = [], list(p)
    while len(rest) >= len(q):
        terms.append(term := rest[0] / q[0])
        rest = [a - term * b for a, b in zip(rest[1:], q[1:])] + rest[len(q) :]
    return terms, rest


def quotient(p: Polynomial, q: Polynomial) -> list[Fraction]:
    return divide(p, q)[0]


def _gcd(p: Polynomial, q: Polynomial) -> Polynomial:
    """Euclid's algorithm. A repeated root of p is a root of its derivative too."""
    while any(q):
        leader = next(k for k, c in enumerate(q) if c)
        p, q = (monic := [c / q[leader] for c in q[leader:]]), divide(p, monic)[1]
    return p


def _power(p: Polynomial, factor: Polynomial) -> int:
    rest, remainder = divide(p, factor)
    return 0 if any(remainder) else 1 + _power(rest, factor)

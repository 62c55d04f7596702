r"""Fractions and roots, in the one notation that every report and lesson uses.

>>> from fractions import Fraction
>>> from purela.core.surd import root
>>> [as_text(exact_tex(x)) for x in (Fraction(-9, 22), (5 + root(5)) / 2, root(Fraction(4, 3)))]
['-9/22', '(5 + √5)/2', '2√3/3']
"""

from __future__ import annotations

from collections.abc import Iterable
from math import lcm

from purela.core.exact import Number

LONGEST = 10**12  # a numerator or denominator past this says less than the decimal does
LONGEST_WHOLE = 10**20
LONGEST_BESIDE_A_ROOT = 10**6


def exact_tex(x: Number, decimals: bool = False) -> str | None:
    """None if it is too long to read. With `decimals`, 6/5 is 1.2, as the problem had it."""
    a, b, d = (x, 0, 1) if hasattr(x, "denominator") else (x.a, x.b, x.d)
    if d < 0:  # the real part, and then the imaginary one
        real, plain = exact_tex(a, decimals), exact_tex(b, decimals) if d == -1 else None
        imaginary = f"{plain} i" if plain and "." in plain else _over(0, b, d, decimals)
        return real and imaginary and signed_sum([(real, ""), (imaginary, "")])
    if decimals and not b and 10**8 % a.denominator == 0 and abs(a) < LONGEST:
        digits = f"{int(abs(a) * 10**8):09}"
        return ("-" if a < 0 else "") + f"{digits[:-8]}.{digits[-8:]}".rstrip("0").rstrip(".")
    return _over(a, b, d, decimals)


def _over(a: Number, b: Number, d: int, decimals: bool) -> str | None:
    """a + b√d, over one denominator."""
    q = lcm(a.denominator, b.denominator)
    p, r, longest = int(a * q), int(b * q), 10**4 if decimals else LONGEST
    if q >= longest or max(abs(p), abs(r)) >= (LONGEST if q > 1 else LONGEST_WHOLE):
        return None
    if abs(d) > 1 and max(q, abs(d), abs(p), abs(r)) >= min(longest, LONGEST_BESIDE_A_ROOT):
        return None
    sign = -1 if q > 1 and p <= 0 and r <= 0 else 1
    radical = "i" * (d < 0) + rf"\sqrt{{{abs(d)}}}" * (abs(d) > 1)
    top = signed_sum([(str(sign * p), ""), (str(sign * r), radical)])
    return "-" * (sign < 0) + (rf"\frac{{{top}}}{{{q}}}" if q > 1 else top)


def signed_sum(terms: Iterable[tuple[str, str]]) -> str:
    r"""Coefficients and their symbols, as a person writes them: no 0x, no 1x, and no + −.

    >>> signed_sum([("-1", "x"), ("0", "y"), ("-2", "z"), ("1", "")])
    '-x - 2 z + 1'
    """
    text = ""
    for coefficient, symbol in terms:
        if is_sum(coefficient):
            coefficient = f"({coefficient})"
        size, is_negative = coefficient.removeprefix("-"), coefficient.startswith("-")
        if size != "0":
            sign = (" - " if is_negative else " + ") if text else "-" * is_negative
            text += sign + f"{'' if size == '1' and symbol else size} {symbol}".strip()
    return text or "0"


def is_sum(tex: str) -> bool:
    """Whether it has a + or a − between terms, outside any fraction or brackets."""
    depth = 0
    for k, character in enumerate(tex):
        depth += (character in "{(") - (character in "})")
        if not depth and tex[k : k + 3] in (" + ", " - "):
            return True
    return False


def has_decimals(rows: Iterable[Iterable[Number]]) -> bool:
    """Whether a problem's entries were surely written as decimals, and not as fractions."""
    denominators = {getattr(a, "denominator", 1) for row in rows for a in row}
    return any(q % 5 == 0 for q in denominators) and all(10**14 % q == 0 for q in denominators)


def as_text(tex: str | None) -> str:
    from purela.documents.formula_text import inline

    return inline(tex or "")

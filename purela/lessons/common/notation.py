r"""Fractions and roots, in the one notation that every report and lesson uses.

>>> from fractions import Fraction
>>> from purela.arithmetic.surd import root
>>> [as_text(exact_tex(x)) for x in (Fraction(-9, 22), (5 + root(5)) / 2, root(Fraction(4, 3)))]
['-9/22', '(5 + √5)/2', '2√3/3']
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import gcd
from typing import Any

from purela.documents.formula import GREEK

Number = Any  # of any arithmetic, real or complex. It may also be a bare Fraction or Surd.
Numbers = Sequence[Number]
MOST_TERMS = 4  # of a sum of roots
LONGEST = 10**12  # a numerator or denominator past this says less than the decimal does
LONGEST_WHOLE = 10**20
LONGEST_BESIDE_A_ROOT = 10**6


def exact_tex(x: Number, decimals: bool = False) -> str | None:
    """None unless it is exact and short. With `decimals`, 6/5 is 1.2, as the problem had it."""
    if (x := value_of(x)) is None:
        return None
    terms = getattr(x, "terms", None) or {1: x.numerator}
    real, imaginary = ({abs(d): n for d, n in terms.items() if d * sign > 0} for sign in (1, -1))
    parts = _over(real, x.denominator, decimals), _over(imaginary, x.denominator, decimals, "i")
    if len(terms) > MOST_TERMS or None in parts:
        return None
    return " + ".join(str(part) for part in parts if part != "0").replace("+ -", "- ") or "0"


def all_digits(x: Any) -> str:
    """Of a Decimal, without trailing zeros."""
    digits, e, power = format(x, "f" if -6 < x.adjusted() < 12 else "e").partition("e")
    digits = digits.rstrip("0").rstrip(".") if "." in digits else digits
    return digits + e + power.lstrip("+") if x else "0"


def value_of(x: Number) -> Any:
    """The Fraction or the Surd, if there is one."""
    return getattr(x, "exact", None) if isinstance(x, (float, complex)) else x


def _over(terms: dict[int, int], q: int, decimals: bool, unit: str = "") -> str | None:
    """Σ n√d, over one denominator."""
    common = gcd(q, *terms.values())
    terms, q = {d: terms[d] // common for d in sorted(terms)}, q // common
    top, longest = max(map(abs, terms.values()), default=0), 10**4 if decimals else LONGEST
    has_root = any(d > 1 for d in terms)
    if decimals and not has_root and 10**8 % q == 0 and top < LONGEST * q:
        digits = f"{top * 10**8 // q:09}"
        size = f"{digits[:-8]}.{digits[-8:]}".rstrip("0").rstrip(".")
        return signed_sum([("-" * (terms.get(1, 0) < 0) + size, unit)])
    if q >= longest or top >= (LONGEST if q > 1 else LONGEST_WHOLE):
        return None
    if has_root and max(q, top, *terms) >= min(longest, LONGEST_BESIDE_A_ROOT):
        return None
    sign = -1 if q > 1 and max(terms.values()) < 0 else 1
    above = signed_sum((str(sign * n), unit + rf"\sqrt{{{d}}}" * (d > 1)) for d, n in terms.items())
    return "-" * (sign < 0) + (rf"\frac{{{above}}}{{{q}}}" if q > 1 else above)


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


def symbol(name: str) -> str:
    r"""A name that the parser has accepted, which has only letters, digits and underscores.

    >>> print(*map(symbol, ["x1", "F_x", "año"]))
    x_{1} F_{x} \text{año}
    """
    stem, _, index = name.partition("_")
    if not index:
        stem, index = name.rstrip("0123456789_"), name[len(name.rstrip("0123456789_")) :]

    def letters(text: str) -> str:
        is_plain = text.isascii() and (len(text) == 1 or text.isdecimal())
        return text if is_plain else f"\\{GREEK[text]} " if text in GREEK else rf"\text{{{text}}}"

    return letters(stem) + (f"_{{{letters(index)}}}" if (index := index.replace("_", "")) else "")


def has_decimals(rows: Iterable[Iterable[Number]]) -> bool:
    """Whether a problem's entries were written as decimals, and not as fractions."""
    return any(getattr(a, "is_decimal", False) for row in rows for a in row)


def as_text(tex: str | None) -> str:
    from purela.documents.formula_text import inline

    return inline(tex or "")

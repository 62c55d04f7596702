"""Exact where the input is exact.

No float is 1/10 or 1/3. But a float that is the nearest one to a short decimal, or to a small
fraction, surely stands for that number. When all the entries of a small problem do, the same
algorithm runs on `Fraction`s, and makes no rounding error at all. Its answer is rounded once, and
the floats keep what they were rounded from, as `.exact`.

>>> recognised([[0.1, 1 / 3]]).exact, recognised([[0.1, 2**0.5]]).exact
(((Fraction(1, 10), Fraction(1, 3)),), None)
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from math import lcm
from types import SimpleNamespace
from typing import Any

from purela.core.conversion import entries_of
from purela.core.errors import PurelaError
from purela.core.kernels import Single
from purela.core.matrix import Matrix, Rows
from purela.core.operands import right_hand_side
from purela.core.vector import Vector

EXACT_ORDER = 20  # the smaller of rows and columns
EXACT_LENGTH = 100  # the larger
Number = Any  # a float, or else a Fraction or a Surd. The moves treat them all alike.
Numbers = Sequence[Number]


class RoundedNumber(float):
    exact: Number | None = None


class RoundedVector(Vector):
    exact: tuple[Number, ...] | None = None

    @property
    def numbers(self) -> Numbers:
        """What to compute with: the exact entries if there are any, and otherwise the floats."""
        return self.exact or self


class RoundedMatrix(Matrix):
    exact: tuple[tuple[Number, ...], ...] | None = None

    @property
    def numbers(self) -> Sequence[Numbers]:
        """What to compute with: the exact entries if there are any, and otherwise the floats."""
        return self.exact or self


def rounded_vector(entries: Iterable[Number]) -> RoundedVector:
    entries = tuple(entries)
    vector = RoundedVector(_floats(entries))
    vector.exact = None if any(isinstance(a, float) for a in entries) else entries
    return vector


def rounded(rows: Iterable[Iterable[Number]]) -> RoundedMatrix:
    """A matrix of these numbers, which is exact unless one of them is a float."""
    entries = tuple(map(tuple, rows))
    matrix = RoundedMatrix(list(map(_floats, entries)))
    matrix.exact = None if any({float, Single} & {*map(type, row)} for row in entries) else entries
    return matrix


def _floats(entries: Numbers) -> list[float]:
    try:
        return [a if type(a) is Single else float(a) + 0.0 for a in entries]  # -0.0 + 0.0 is 0.0
    except OverflowError:
        raise PurelaError("out_of_range") from None


def exact_parts(**parts: Any) -> Any:
    """The `.exact` of a result: that of each of its parts, under the same name."""

    def exact(part: Any) -> Any:
        return part.exact if hasattr(part, "exact") else tuple(map(exact, part))

    return SimpleNamespace(**{name: exact(part) for name, part in parts.items()})


def recognised(rows: Rows, squared: bool = False) -> RoundedMatrix:
    """The matrix, with the fractions that it stands for if it is small and has them.

    `squared` says that its columns will be multiplied together, which doubles their digits.
    """
    given: Any = (isinstance(rows, RoundedMatrix) and rows.exact) or entries_of(rows)
    given = [[*row] if isinstance(row, Iterator) else row for row in given]
    A = RoundedMatrix(given)
    if min(A.shape) <= EXACT_ORDER and max(A.shape) <= EXACT_LENGTH:
        ratios = []
        for row, floats in zip(given, A):
            ratios.append(line := list(map(ratio_of, getattr(row, "exact", None) or row, floats)))
            if None in line:
                return A
        from fractions import Fraction

        exact = tuple(tuple(Fraction(*ratio or ()) for ratio in line) for line in ratios)
        A.exact = exact if _is_quick(exact, squared) else None
    return A


def ratio_of(given: Any, x: float) -> tuple[int, int] | None:
    """The numerator and denominator that an entry stands for, if it does."""
    if x and not 1e-40 < abs(x) < 1e40:
        return None
    if type(given) is Single and float(f"{x:.4g}") != x:
        return None
    if hasattr(given, "denominator"):  # an int or a Fraction is what it says
        return int(given.numerator), int(given.denominator)
    if x.is_integer() and abs(x) <= 2**53:
        return int(x), 1
    digits, _, power = f"{x:.13e}".partition("e")
    if float(f"{digits}e{power}") != x:  # a short decimal has 14 digits at most
        return _fraction_for(x, 1e12)
    whole, shift = int(digits.replace(".", "")), int(power) - 13
    decimal = whole * 10 ** max(shift, 0), 10 ** max(-shift, 0)
    # 999/109 has the same float as 9.1651376146789. The shorter is the likelier.
    return _fraction_for(x, min(int(str(abs(whole)).rstrip("0")), 1e12)) or decimal


def _fraction_for(x: float, most: float) -> tuple[int, int] | None:
    """A p/q with |pq| below a limit. The best fractions come from x's continued fraction."""
    (top, bottom), (p, q, last_p, last_q) = x.as_integer_ratio(), (1, 0, 0, 1)
    while bottom and abs(p * q) < most:
        if q and p / q == x:
            return p, q
        whole, top, bottom = top // bottom, bottom, top % bottom
        p, q, last_p, last_q = whole * p + last_p, whole * q + last_q, p, q
    return None


def _is_quick(rows: Sequence[Numbers], squared: bool) -> bool:
    """Fractions grow as long as a determinant, which has the digits of all the rows together."""
    n, columns = min(len(rows), len(rows[0])), list(zip(*rows))
    by_rows, by_columns = (sum(sorted(map(bits_of, lines))[-n:]) for lines in (rows, columns))
    bits = 2 * by_columns if squared else min(by_rows, by_columns)
    return bits < 10_000 and n * len(rows) * len(columns) * bits**2 < 1.2e11


def bits_of(line: Numbers) -> int:
    """How long these fractions are, once they are written over one denominator."""
    denominator = lcm(*(a.denominator for a in line))
    return int(max(map(abs, line)) * denominator).bit_length()


def beside(A: RoundedMatrix, B: RoundedMatrix) -> RoundedMatrix:
    """[A | B], which is exact if both are."""
    left, right = (A.exact, B.exact) if A.exact and B.exact else (A, B)
    return rounded([*a, *b] for a, b in zip(left, right))


def column_of(A: Matrix, b: Iterable[Any]) -> RoundedMatrix:
    """The b of Ax = b, given as a vector or as a matrix of one column."""
    entries: Any = (isinstance(b, (RoundedVector, RoundedMatrix)) and b.exact) or entries_of(b)
    right_hand_side(A, entries)
    return recognised(
        [x if isinstance(x, Iterable) and not isinstance(x, str) else [x] for x in entries]
    )

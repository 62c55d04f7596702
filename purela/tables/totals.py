"""Rows that sum up others: totals, subtotals, means and the like."""

from __future__ import annotations

import re
from array import array
from collections import Counter
from collections.abc import Callable, Iterator, Sequence, Set
from functools import partial
from itertools import takewhile
from math import fsum, isfinite, nan, sqrt
from typing import NamedTuple

from purela.core.kernels import Floats, distance_from

FOOT = 20  # rows: only a total stands above the last so many
LONG = 10_000  # rows: a longer table is no one's handiwork, and is only glanced at
_TOTAL = (  # or a mean
    r"(?:\S+ ){0,2}(?:(?:sub-?)?total[ei]?|suma?|mean|average|avg|promedio|m[eé]dia)s?\b.{0,30}"
    r"|(?:soma|somme|summe|gesamt|moyenne|mittelwert)\b.{0,30}|all|[σ∑].?"
)
_OTHER = (
    r"(?:\S+ )?(?:s\.?d|(?:std|st\.? ?dev|standard |desv).{0,30}|varian(?:ce|za)|mediana?|m[ií]n"
    r"|m[aá]x|(?:m[ií]n|m[aá]x)im(?:um|[oa]))|s|d\.?e|var|sem?|error .*|cv|coef.*|mod[ae]|q[13]"
    r"|n|count|rang[eo]"
)
_ANY = f"{_TOTAL}|{_OTHER}"
Statistic = Callable[[Floats], float]
Cells = Iterator[tuple[float, Floats]]  # each number of a row, with those that it may sum up


class Summaries(NamedTuple):
    sure: list[int]  # by their words and their numbers
    by_numbers: list[int]
    by_words: list[int]


def is_summary_word(cell: str, only_totals: bool = False) -> bool:
    return bool(re.fullmatch(_TOTAL if only_totals else _ANY, cell.casefold().strip("*:. ")))


def summaries(columns: Sequence[Floats], words: dict[int, str]) -> Summaries:
    """`words` has the rows that are called Total, SD or the like, and what they are called."""
    n, found = len(columns[0]), set[int]()
    totals = [i for i in sorted(words) if is_summary_word(words[i], only_totals=True)]
    last_words = {*takewhile(words.__contains__, reversed(range(n)))}  # for these, one cell will do

    def agrees(
        i: int, rows: range, skipped: Set[int], statistics: Sequence[Statistic] = ()
    ) -> bool:
        cells = partial(_cells, columns[: 20 if n <= LONG else 2], i, rows, {*skipped, i})
        counts = (_matches(statistic, cells(), i in words) for statistic in statistics)
        return _adds_up(cells(), i in words) or any(k > (i not in last_words) for k in counts)

    # A subtotal stands below its own rows, or above them.
    for before, i, after in zip([-1, *totals], totals, [*totals[1:], n]):
        if any(
            agrees(i, run, found, [_mean]) for run in (range(before + 1, i), range(i + 1, after))
        ):
            found.add(i)
    # The foot starts at a total or the like, and has nothing but summaries of the rows above it.
    for start in range(n)[-FOOT:]:
        if start in words or start >= n - (6 if n <= LONG else 1):
            first = _STATISTICS if start in words else [_mean, _deviation]
            if agrees(start, range(start), found, first):
                foot = {i for i in range(start, n) if agrees(i, range(start), found, _STATISTICS)}
                is_whole = all(i in foot or i in words for i in range(start, n))
                found |= foot if is_whole else foot & words.keys() if start in totals else set()
    # A grand total may stand first, or wherever its name falls in the alphabet.
    places = {0, max(range(n), key=columns[0].__getitem__)} if n <= LONG else words.keys() & {0}
    found |= {i for i in places if agrees(i, range(n), found)}
    # A word that mostly marks rows of data is the name of a group.
    uses, fits = Counter(words.values()), Counter(map(words.get, found))
    sure = {i for i in found if i in words and 2 * fits[words[i]] > uses[words[i]]}
    called = {i for i in last_words if uses[words[i]] == 1}
    called |= {i for i in totals if words[i].casefold() in ("total", "subtotal")}
    return Summaries(sorted(sure), sorted(found.difference(words)), sorted(called - sure))


def _cells(columns: Sequence[Floats], i: int, rows: range, skipped: Set[int]) -> Cells:
    for column in (column for column in columns if isfinite(column[i])):
        terms = array("d", column[rows.start : rows.stop])
        for k in sorted(filter(rows.__contains__, skipped), reverse=True):
            del terms[k - rows.start]
        yield column[i], terms if abs(sum(terms)) < 1e150 else [x for x in terms if abs(x) < 1e150]


def _adds_up(cells: Cells, is_called: bool) -> bool:
    """A total may hold rates in up to half of its cells. One with no word needs two sums, and more
    than two terms in one of them, since 1 + 2 = 3 is common among data."""
    counts, rates = [], 0
    for shown, terms in cells:
        if not _agrees(shown, total := sum(terms), 1 + len(terms) / 2, 0.02 * abs(total)):
            rates += 1
        elif shown and (count := len(terms) - terms.count(0)) > (not is_called):
            counts.append(count)
    is_telling = is_called or (len(counts) > 1 and max(counts) > 2)
    return is_telling and len(counts) >= max(rates, 1)


def _matches(statistic: Statistic, cells: Cells, is_called: bool) -> int:
    """If every cell is that statistic, in how many the terms vary. A row with no word must be
    nearer to it than a row of data would often be."""
    count = 0
    for shown, terms in cells:
        if len(terms) < (2 if is_called else 3):
            return 0
        exact, spread = statistic(terms), _deviation(terms)
        if not _agrees(shown, exact, 1, 0.05 * abs(exact) if is_called else 0.1 * spread):
            return 0
        count += spread > 0
    return count


def _agrees(shown: float, exact: float, units: float, most: float) -> bool:
    """To so many units of its last digit. But 3 is not 2.6, nor 100 a sum of 104."""
    decimals = len(f"{shown:.10f}".rstrip("0").partition(".")[2])
    return abs(shown - exact) <= min(units * 10.0**-decimals, most) + 1e-12 * abs(exact)


def _mean(xs: Floats) -> float:
    return fsum(xs) / len(xs)


def _deviation(xs: Floats, lost: int = 1) -> float:
    return distance_from(xs, _mean(xs)) / sqrt(len(xs) - lost)


def _quantile(xs: Floats, share: float) -> float:
    xs, (k, part) = sorted(xs), divmod(share * (len(xs) - 1), 1)
    return xs[int(k)] + part * (xs[int(k) + 1] - xs[int(k)])


_STATISTICS: Sequence[Statistic] = (
    *(_mean, _deviation, min, max, len),
    *(partial(_quantile, share=share) for share in (0.25, 0.5, 0.75)),
    lambda xs: _deviation(xs, 0),  # with the divisor n
    lambda xs: _deviation(xs) ** 2,  # the variance
    lambda xs: _deviation(xs, 0) ** 2,
    lambda xs: _deviation(xs) / sqrt(len(xs)),  # the standard error
    lambda xs: 100 * _deviation(xs) / (_mean(xs) or nan),  # the coefficient of variation
    lambda xs: max(xs) - min(xs),
    lambda xs: Counter(xs).most_common(1)[0][0],  # the mode
)

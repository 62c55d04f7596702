"""Rows that sum up others: totals, subtotals, means and the like."""

from __future__ import annotations

import re
from array import array
from collections import Counter
from collections.abc import Callable, Iterator, Sequence, Set
from functools import partial
from itertools import accumulate, takewhile
from math import fsum, inf, isclose, isfinite, nan, sqrt
from typing import NamedTuple

from purela.core.kernels import Floats, distance_from

FOOT = 20  # rows: only a total stands above the last so many
LONG = 10_000  # rows: a longer table is no one's handiwork, and is only glanced at
_TOTAL = (  # or a mean
    r"(?:\S+ ){0,2}(?:(?:sub-?)?total[ei]?|suma?|mean|average|avg|promedio|m[eé]dia)s?\b.{0,30}"
    r"|(?:soma|somme|summe|gesamt|moyenne|mittelwert)\b.{0,30}|all|[σ∑].?|x̄"
)
_OTHER = (
    r"(?:\S+ )?(?:s\.?d|(?:std|st\.? ?dev|standard |desv).{0,30}|varian(?:ce|za)|mediana?|m[ií]n"
    r"|m[aá]x|(?:m[ií]n|m[aá]x)im(?:um|[oa]))|s|d\.?e|var|sem?|error .*|cv\b.*|coef.*|mod[ae]|q[13]"
    r"|n|count|rang[eo]|(?:25|50|75)%|(?:high|low)est|best|worst|.*más (?:alt|baj)[oa]"
)
_ANY = f"{_TOTAL}|{_OTHER}"
Statistic = Callable[[Floats], float]
Cells = Iterator[tuple[float, Floats]]  # each number of a row, with those that it may sum up


class Summaries(NamedTuple):
    sure: list[int]  # by their words and their numbers
    by_numbers: list[int]
    by_words: list[int]
    below: list[int]  # the rest of a foot


def is_summary_word(cell: str, only_totals: bool = False) -> bool:
    return bool(re.fullmatch(_TOTAL if only_totals else _ANY, cell.casefold().strip("*:. ")))


def summaries(columns: Sequence[Floats], words: dict[int, str]) -> Summaries:
    """`words` has the rows that are called Total, SD or the like, and what they are called."""
    search = _Search(columns, words)
    search.subtotals()
    below = search.foot()
    search.grand_total()
    # A word that mostly marks rows of data is the name of a group.
    found, uses, fits = search.found, Counter(words.values()), Counter(map(words.get, search.found))
    sure = {i for i in found if i in words and 2 * fits[words[i]] > uses[words[i]]}
    called = {i for i in search.last_words if uses[words[i]] == 1}
    called |= {i for i in search.totals if words[i].casefold() in ("total", "subtotal")}
    lists = sure, found.difference(words), called - sure, below - found if sure else set()
    return Summaries(*map(sorted, lists))


class _Search:
    def __init__(self, columns: Sequence[Floats], words: dict[int, str]) -> None:
        self.n, self.words, self.found = len(columns[0]), words, set[int]()
        self.is_long = self.n > LONG
        self.columns = columns[: 2 if self.is_long else 20]
        self.totals = [i for i in sorted(words) if is_summary_word(words[i], only_totals=True)]
        self.last_words = {*takewhile(words.__contains__, reversed(range(self.n)))}

    def agrees(self, i: int, rows: range, statistics: Sequence[Statistic] = ()) -> bool:
        """Whether row i is the sum of these rows, or one of these statistics."""
        cells, is_called = partial(_cells, self.columns, i, rows, {*self.found, i}), i in self.words
        counts = (_matches(statistic, cells(), is_called) for statistic in statistics)
        least = 1 if i in self.last_words else 2
        return _adds_up(cells(), is_called) or any(count >= least for count in counts)

    def subtotals(self) -> None:
        """One stands below its own rows, or above them. With no word, every run must end in one."""
        for before, i, after in zip([-1, *self.totals], self.totals, [*self.totals[1:], self.n]):
            runs = range(before + 1, i), range(i + 1, after)
            self.found |= {i for run in runs if self.agrees(i, run, [_mean])}
        end, unworded = self.n - len(self.last_words) - 1, set[int]()
        while not self.is_long and self.agrees(end, run := _run_above(self.columns[0], end)):
            unworded, end = unworded | {end}, run.start - 1
        self.found |= unworded if end < 0 else set()

    def foot(self) -> set[int]:
        """It starts at a total or the like. Returns its rows that are no known summary."""
        n, unknown = self.n, set[int]()
        for start in range(n)[-FOOT:]:
            is_tried = start in self.words or start >= n - (1 if self.is_long else 6)
            first = _STATISTICS if start in self.words else _STATISTICS[:2]
            if is_tried and self.agrees(start, range(start), first):
                foot = {i for i in range(start, n) if self.agrees(i, range(start), _STATISTICS)}
                rest = set(range(start, n)).difference(foot, self.words)
                if not rest or start in self.totals[-1:]:
                    self.found, unknown = self.found | foot, rest
        return unknown

    def grand_total(self) -> None:
        """It may stand first, or wherever its name falls in the alphabet."""
        rows = range(self.n)
        places = self.words.keys() & {0}
        places |= set() if self.is_long else {0, max(rows, key=self.columns[0].__getitem__)}
        self.found |= {i for i in places if self.agrees(i, rows)}


def _run_above(column: Floats, end: int) -> range:
    """The rows that add up to this one, if there are any."""
    sums = zip(range(end - 1, -1, -1), accumulate(reversed(column[: max(end, 0)])))
    starts = (i for i, total in sums if i < end - 1 and isclose(total, column[end]))
    return range(next(starts, end), end)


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
        if not _agrees(shown, exact := statistic(terms), 1, inf):
            return 0  # as nearly always, and with no need of the spread
        spread = _deviation(terms)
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

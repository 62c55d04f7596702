"""Rows that sum up others: totals, subtotals, means and the like.

Only its numbers can make a row one of these. A word such as "Total" says what to check, and lets a
short sum count as evidence. A row that has the word and not the numbers is kept, and noted.
"""

from __future__ import annotations

import re
from array import array
from collections import Counter
from collections.abc import Iterator, Sequence
from math import fsum, isfinite, sqrt

from purela.core.kernels import Floats, largest

LONG_SUM = 8  # terms that are not 0, in all. Fewer add up by chance too often to need no word.
_SUM = r".*\b(?:sub-?)?total(?:e?s|e)?\b.*|(?:sum|suma|soma|somme|summe|gesamt)\b.*|all|[σ∑].?"
_MEAN = r"(?:mean|average|avg|promedio|m[eé]dia|moyenne|mittelwert)\b.*"
_OTHER = (  # these count only in company, since Max may be a person and SD a state
    r"s\.?d?\.?|d\.?e\.?|std.*|st\.? ?dev.*|standard .*|desv.*|var|variance|varianza|sem?|error .*"
    r"|cv|coef.*|m[ií]n(?:imum|imo)?|m[aá]x(?:imum|imo)?|mediana?|mod[ae]|n|count|range|rango"
)


def summaries(columns: Sequence[Floats], texts: Sequence[list[str]]) -> tuple[list[int], list[int]]:
    """The rows that sum up others, and those that only might. `texts` are the columns of words."""
    n, labels, found = len(columns[0]), _labels(texts), set[int]()
    marked = [i for i in sorted(labels) if re.fullmatch(f"{_SUM}|{_MEAN}", labels[i])]
    for before, i, after in zip([-1, *marked], marked, [*marked[1:], n]):
        runs = range(before + 1, i), range(i + 1, after)  # a subtotal stands below or above its own
        if any(_sums_up(labels[i], list(_pairs(columns, i, run, found))) for run in runs):
            found.add(i)
    foot = next((i + 1 for i in reversed(range(n)[-20:]) if i not in labels), n - 1)
    doubtful = [i for i in marked if i >= foot or re.fullmatch(r"(sub|grand )?total", labels[i])]
    last = [i for i in range(n)[-20:] if i in labels or i == foot - 1]
    for i in dict.fromkeys([0, *last]):  # these may sum up all the others
        end = i if i not in labels or i in marked else max(found & {*marked}, default=i)
        pairs = _pairs(columns, i, range(min(i, end) or i) if i else range(1, foot), found)
        if i in labels:
            found |= {i} if _sums_up(labels[i], list(pairs)) else set()
        elif i and texts and not any(text[i] for text in texts):  # the one row without a name
            found |= {i} if _terms_added(pairs, larger=False) else set()
        elif terms := _terms_added(pairs, larger=True):
            (found.add if terms >= LONG_SUM else doubtful.append)(i)
    # A word that mostly marks rows of data is the name of a group.
    uses, fits = Counter(labels.values()), Counter(map(labels.get, found))
    found = {i for i in found if i not in labels or 2 * fits[labels[i]] > uses[labels[i]]}
    if len(found) == 1:
        found -= labels.keys() - marked
    if found and max(found) >= n - 20 and min(found) > 0:  # what stands below them is suspect
        doubtful += range(max(found & {*marked}, default=n), n)
    return sorted(found), sorted(set(doubtful) - found)


def _labels(texts: Sequence[list[str]]) -> dict[int, str]:
    """The rows that have one of the words, and that word."""
    labels: dict[int, str] = {}
    for cells in texts:
        names = {cell: cell.casefold().strip("*:. ") for cell in set(cells)}
        is_word = re.compile(f"{_SUM}|{_MEAN}|{_OTHER}").fullmatch
        if words := {cell: name for cell, name in names.items() if is_word(name)}:
            labels = {i: words[cell] for i, cell in enumerate(cells) if cell in words} | labels
    return labels


def _pairs(
    columns: Sequence[Floats], i: int, rows: range, found: set[int]
) -> Iterator[tuple[float, Floats]]:
    """Each number of row i, with those of its column that it may sum up."""
    for column in (column for column in columns if isfinite(column[i])):
        terms = array("d", column[rows.start : rows.stop])
        for k in sorted(found.intersection(rows), reverse=True) if found else ():
            del terms[k - rows.start]
        yield column[i], terms if abs(sum(terms)) < 1e150 else [x for x in terms if abs(x) < 1e150]


def _sums_up(label: str, pairs: list[tuple[float, Floats]]) -> bool:
    """Whether a row is what its label says. A total may hold rates in up to half of its cells."""
    is_sum, sums, fits = re.fullmatch(_SUM, label), 0, 0
    for shown, terms in pairs:
        adds_up = bool(is_sum and terms) and _agrees(shown, fsum(terms), len(terms))
        sums += adds_up and sum(map(bool, terms)) > 1
        fits += adds_up or any(_agrees(shown, x) for x in _statistics(label, terms))
    return bool(pairs) and (fits == len(pairs) or 2 * sums >= len(pairs))


def _statistics(label: str, xs: Floats) -> list[float]:
    if (n := len(xs)) < 2:
        return []
    mean, xs = fsum(xs) / n, sorted(xs)
    if re.fullmatch(f"{_SUM}|{_MEAN}", label):
        return [mean]
    squares = fsum((x - mean) * (x - mean) for x in xs)
    s, median = sqrt(squares / (n - 1)), (xs[n // 2] + xs[(n - 1) // 2]) / 2
    spreads = [s, s * s, sqrt(squares / n), squares / n, s / sqrt(n), 100 * s / (mean or 1)]
    (most, *_) = counts = Counter(xs).most_common(9)
    modes = [x for x, count in counts if count == most[1] > 1]
    return [xs[0], median, xs[-1], xs[-1] - xs[0], n, *spreads, *modes]


def _terms_added(pairs: Iterator[tuple[float, Floats]], larger: bool) -> int:
    """If a row is the exact sum of three or more, in two columns or more: of how many terms."""
    counts = []
    for shown, terms in pairs:
        if abs(shown - sum(terms)) > 1e-11 * abs(shown):
            return 0
        counts.append(sum(map(bool, terms)) * (not larger or abs(shown) > largest(terms)))
    return sum(counts) if sum(count > 2 for count in counts) > 1 else 0


def _agrees(shown: float, exact: float, rounded_terms: int = 0) -> bool:
    """To the digits shown, each of which may be rounded; but 3 is not 2.6, nor 100 a sum of 104."""
    decimals = len(f"{shown:.10f}".rstrip("0").partition(".")[2])
    rounding = 10.0**-decimals * (1 + rounded_terms / 2) + 1e-12 * abs(exact)
    return abs(shown - exact) <= min(rounding, (0.02 if rounded_terms else 0.05) * abs(exact))

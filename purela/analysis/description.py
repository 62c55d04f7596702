"""What each component is tied to: the variables and categories whose link with it beats chance.

A correlation r on n rows is tested by F = t² = (n − 2)r²/(1 − r²). A column of k categories is
tested likewise with η² for r², and k − 1 and n − k degrees of freedom. One category is tested
against all the others, and then r is its v-test over √(n − 1).

The components are made from the active variables, so their p-values only rank them. Those of
supplementary columns are true tests.

>>> round(chance_of(0.64, 5), 6)
0.104088
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from purela.analysis.distributions import f_tail
from purela.analysis.supplementary import Category, Variable

SIGNIFICANT = 0.05


class Tie(NamedTuple):
    name: str
    value: float  # r for a variable, η² for a column of categories, and the v-test for one of them
    p: float


class Description(NamedTuple):
    """Each part holds the ties with p under 0.05, the strongest first."""

    variables: tuple[Tie, ...]
    categories: tuple[Tie, ...]
    levels: tuple[Tie, ...]


def described(
    k: int, variables: Mapping[str, Variable], categories: Mapping[str, Category], n: int
) -> Description:
    """Of the component at place k in these measures."""
    return Description(
        _strongest(
            Tie(name, r[k], chance_of(r[k] ** 2, count)) for name, (r, count) in variables.items()
        ),
        _strongest(
            Tie(
                name,
                eta2[k],
                chance_of(eta2[k], sum(x.count for x in levels.values()), len(levels)),
            )
            for name, (eta2, levels) in categories.items()
        ),
        _strongest(
            Tie(f"{column} = {name}", level.v_test[k], chance_of(level.v_test[k] ** 2 / (n - 1), n))
            for column, category in categories.items()
            for name, level in category.levels.items()
        ),
    )


def chance_of(share: float, n: int, groups: int = 2) -> float:
    """That luck alone would explain this share of the variance of n rows."""
    if groups < 2 or n <= groups:
        return 1.0
    if share >= 1:
        return 0.0
    return f_tail(share / (1 - share) * (n - groups) / (groups - 1), groups - 1, n - groups)


def _strongest(ties: Iterable[Tie]) -> tuple[Tie, ...]:
    significant = (tie for tie in ties if tie.p < SIGNIFICANT)
    return tuple(sorted(significant, key=lambda tie: (tie.p, -abs(tie.value))))

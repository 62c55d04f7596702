"""How many components to keep. No rule is right, so it helps to see several side by side.

>>> suggestions([2.918, 0.914, 0.147, 0.021], variables=4)
{'share_80': 2, 'share_95': 2, 'kaiser': 1, 'broken_stick': 1, 'elbow': 2}
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import accumulate, takewhile
from math import fsum
from typing import Any

from purela.core.kernels import Floats
from purela.errors import PurelaError

SLACK = 1e-12  # a share met exactly on paper may fall this far short in floats


def suggestions(eigenvalues: Floats, variables: int) -> dict[str, int]:
    return {
        "share_80": by_share(eigenvalues, 0.80),
        "share_95": by_share(eigenvalues, 0.95),
        "kaiser": by_kaiser(eigenvalues, variables),
        "broken_stick": by_broken_stick(eigenvalues, variables),
        "elbow": by_elbow(eigenvalues),
    }


def by_share(eigenvalues: Floats, share: float) -> int:
    """The fewest components that hold this share of the variance."""
    if share == 1:
        return sum(map(bool, eigenvalues))
    wanted = (share - SLACK) * fsum(eigenvalues)
    return 1 + sum(total < wanted for total in accumulate(eigenvalues[:-1]))


def by_kaiser(eigenvalues: Floats, variables: int) -> int:
    """Those that hold more than an average variable does. Standardised, that is λ > 1."""
    return ahead(eigenvalues, [fsum(eigenvalues) / variables] * variables)


def by_broken_stick(eigenvalues: Floats, variables: int) -> int:
    """Break a stick at random into m pieces. On average the k-th longest is (1/k + … + 1/m)/m."""
    piece = fsum(eigenvalues) / variables
    return ahead(eigenvalues, list(accumulate(piece / k for k in range(variables, 0, -1)))[::-1])


def by_elbow(eigenvalues: Floats) -> int:
    """Where the cumulative curve stands highest above the line from its first point to its last."""
    rest = eigenvalues[1:]
    return 1 + ahead(rest, [fsum(rest) / max(len(rest), 1)] * len(rest))


def ahead(eigenvalues: Floats, thresholds: Floats) -> int:
    """How many eigenvalues beat their thresholds before the first that does not."""
    wins = (value > threshold * (1 + SLACK) for value, threshold in zip(eigenvalues, thresholds))
    return sum(takewhile(bool, wins))


def how_many(keep: Any, eigenvalues: Floats) -> int:
    """The count that `keep` asks for: None is all, 2 is two, 0.8 is 80%, and 1.0 is 100%."""
    count = len(eigenvalues)
    if keep is None:
        return count
    if hasattr(keep, "__float__") and not isinstance(keep, bool):
        if not hasattr(keep, "__index__") and 0 < keep <= 1:
            return by_share(eigenvalues, float(keep))
        if keep in range(1, count + 1):
            return int(keep)
    raise PurelaError("keep", value=str(keep), n=count)


def flipped(flip: Any, count: int) -> tuple[int, ...]:
    return tuple(sorted(set(component_numbers(flip, count, "flip"))))


def plane_of(axes: Any, count: int) -> list[int]:
    """Two different components, given counting from 1 and returned counting from 0."""
    numbers = component_numbers(axes, count, "axes")
    if len(numbers) != 2 or numbers[0] == numbers[1]:
        raise PurelaError("two_axes")
    return [k - 1 for k in numbers]


def component_numbers(numbers: Any, count: int, option: str) -> list[int]:
    """One component's number or several, counting from 1, checked against how many there are."""
    listed = []
    for k in numbers if isinstance(numbers, Iterable) else [] if numbers is None else [numbers]:
        if k not in range(1, count + 1):
            raise PurelaError("no_component", option=option, value=repr(k), n=count)
        listed.append(int(k))
    return listed

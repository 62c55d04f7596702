"""Supplementary variables, categories and rows help to read the components, without shaping them.

A variable is placed by its correlation with each component, and a row by its scores. A category is
placed at its centre, the mean score t̄ of its nₖ rows. If those rows were drawn at random from all
n, t̄ would have mean 0 and variance (σ²/nₖ)(n − nₖ)/(n − 1), where σ² = Σt²/n. The v-test is t̄ over
the root of that, and is read as a z: beyond ±2, the category stands apart. η² is the share of a
component's variance that lies between the centres of a column's categories.

>>> round(correlation([1, 2, 3, 4, 5], [2, 1, 4, 3, 5]), 12)
0.8
>>> print(category(["a", "a", "b", "b"], [[-3, -1, 1, 3]]).eta2)
[ 0.8 ]
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import compress
from math import fsum, isfinite, sqrt
from typing import NamedTuple

from purela.core.kernels import Floats, dot, norm
from purela.core.vector import Vector
from purela.fit.scaling import scaling_of
from purela.support.result import Result
from purela.tables.table import taken


class Variable(NamedTuple):
    correlations: Vector
    count: int  # type: ignore[assignment]  # of the rows that have a value


class Level(NamedTuple):
    scores: Vector  # of its centre
    v_test: Vector
    count: int  # type: ignore[assignment]


class Category(NamedTuple):
    eta2: Vector
    levels: Mapping[str, Level]


class Row(NamedTuple):
    scores: Vector
    cos2: Vector


class Supplementary(Result):
    variables: Mapping[str, Variable]
    categories: Mapping[str, Category]
    rows: Mapping[str, Row]

    summary = ("variables", "categories", "rows")

    def __bool__(self) -> bool:
        return bool(self.variables or self.categories or self.rows)


def correlation(x: Floats, y: Floats) -> float:
    """The cosine between the two, once they are centred. A constant has 0."""
    if len(x) < 2:
        return 0.0
    u, v = (scaling_of(values, "standard").apply(values) for values in (x, y))
    return max(-1.0, min(dot(u, v) / (len(x) - 1), 1.0))


def variable(x: Floats, T: Sequence[Floats]) -> Variable:
    """On the rows where x is known. T has the scores of each component."""
    known = list(map(isfinite, x))
    x = list(compress(x, known))
    return Variable(Vector.of([correlation(x, list(compress(t, known))) for t in T]), len(x))


def category(labels: Sequence[str], T: Sequence[Floats]) -> Category:
    """A row with no label belongs to no level, and does not count in η²."""
    members: dict[str, list[int]] = {}
    for i, label in enumerate(labels):
        members.setdefault(label, []).append(i)
    members.pop("", None)
    n, deviations = len(labels), [norm(t) / sqrt(len(labels)) for t in T]
    levels = {}
    for name, rows in members.items():
        centre = [fsum(taken(t, rows)) / len(rows) for t in T]
        shrink = sqrt((n - len(rows)) / (n - 1) / len(rows))
        v = [c / (s * shrink) if s * shrink else 0.0 for c, s in zip(centre, deviations)]
        levels[name] = Level(Vector.of(centre), Vector.of(v), len(rows))
    # η is the correlation of the scores with the centres of their own categories.
    centres = [levels[label].scores for label in labels if label]
    eta = [correlation([c[k] for c in centres], list(compress(t, labels))) for k, t in enumerate(T)]
    return Category(Vector.of([r * r for r in eta]), levels)

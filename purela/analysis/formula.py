"""From a table's own columns to the variables of a regression, for its rows or for new ones.

An expression gives one variable. A date counts in days, and a duration in seconds. A column of
categories gives an *indicator*, of ones and zeros, for each level but its first: with the
intercept, the indicators of all its levels would be dependent, since they add up to 1.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import isfinite, prod
from typing import Any, NamedTuple
from unicodedata import combining, normalize

from purela.analysis.expressions import Expression
from purela.core.kernels import Floats
from purela.errors import Note, PurelaError
from purela.support.expression import Node
from purela.tables.cells import folded
from purela.tables.times import Clock, clock_for

MOST_LEVELS = 200
Cells = Mapping[str, Sequence[Any]]  # the numbers or the texts of each column, by name
Levels = Sequence[str]


class Variable(NamedTuple):
    name: str
    expression: Expression
    levels: Mapping[str, str] = {}  # for each column of categories in it, the level that counts 1


class Unusable(Exception):
    """A row has no value for a variable. It holds the row, and the key and facts of a refusal."""


class Formula(NamedTuple):
    predictors: Sequence[Variable]
    response: Expression
    weights: Expression | None
    codes: Mapping[str, Levels | Clock]  # for each column of text

    @property
    def sources(self) -> tuple[str, ...]:
        """The columns that the predictors are made from."""
        return tuple(dict.fromkeys(name for x in self.predictors for name in x.expression.names))

    @property
    def is_plain(self) -> bool:
        """Whether each predictor is just a column of numbers."""
        return not self.codes and all(x.expression.tree.kind == "column" for x in self.predictors)

    def counted(self, cells: Cells) -> dict[str, Sequence[Any]]:
        """With numbers for its dates and durations, and each level spelt as it was in the fit."""
        columns = dict(cells)
        for name, code in self.codes.items():
            read = {cell: _decoded(cell, code) for cell in set(cells[name])}
            columns[name] = values = list(map(read.__getitem__, cells[name]))
            if None in read.values():
                i, key = values.index(None), "not_a_time" if isinstance(code, Clock) else "no_level"
                raise Unusable(i, key, {"name": name, "cell": cells[name][i][:40], "levels": code})
        return columns

    def values(self, columns: Cells) -> list[Floats]:
        """Of the predictors, from columns that have been `counted`."""
        return [values_of(x.expression, columns, x.levels) for x in self.predictors]

    def notes(self) -> Iterator[Note]:
        for name, code in self.codes.items():
            if isinstance(code, Clock):
                yield (
                    Note("in_days", name=name, start=code.start)
                    if code.zero
                    else Note("in_seconds", name=name)
                )
            elif any(x.levels.get(name) == code[0] for x in self.predictors):
                yield Note("every_level", name=name)
            else:
                yield Note("indicators", name=name, first=code[0], levels=code[1:])


def _decoded(cell: str, code: Levels | Clock) -> Any:
    if isinstance(code, Clock):
        return code.reading(cell)
    return cell if cell in code else next((c for c in code if folded(c) == folded(cell)), None)


def values_of(expression: Expression, columns: Cells, levels: Mapping[str, str] = {}) -> Floats:
    if expression.tree.kind == "column" and not levels:
        return columns[expression.tree.text]
    own = {name: columns[name] for name in expression.names if name not in levels}
    one = next((x[0] for x in columns.values() if isinstance(x[0], float)), 0.0) * 0 + 1
    own |= {
        name: [one * (cell == level) for cell in columns[name]] for name, level in levels.items()
    }
    values = expression.values(own)
    if not isfinite(sum(map(float, values))) and not all(finite := list(map(isfinite, values))):
        i = finite.index(False)
        there = [Note("is", part=name, what=f"{own[name][i]:.15g}") for name in own]
        raise Unusable(i, "domain", {"term": expression.text, "there": there})
    return values


def code_for(name: str, cells: Sequence[str]) -> Levels | Clock:
    """Levels are in alphabetical order, as in R."""
    if clock := clock_for(different := list(dict.fromkeys(cells)), name):
        return clock
    if not 1 < len(different) <= MOST_LEVELS:
        raise PurelaError("levels", name=name, n=len(different), limit=MOST_LEVELS)
    return sorted(different, key=lambda level: (_unaccented(level), level))


def _unaccented(level: str) -> str:
    return "".join(c for c in normalize("NFD", folded(level)) if not combining(c))


def variables_for(
    expressions: Sequence[Expression], codes: Mapping[str, Levels | Clock], intercept: bool
) -> Iterator[Variable]:
    """With no intercept, the first column of categories keeps all its levels."""
    categories = {name: code for name, code in codes.items() if not isinstance(code, Clock)}
    for expression in expressions:
        names = [name for name in expression.names if name in categories]
        factors = [node.text for node in _factors(expression.tree) if node.kind == "column"]
        used = [node.text for node in expression.tree.walk() if node.kind == "column"]
        if any(factors.count(name) != 1 or used.count(name) != 1 for name in names):
            raise PurelaError("category_in_term", name=names[0], term=expression.text)
        is_whole = not intercept and expression.tree.kind == "column" and bool(names)
        intercept |= is_whole
        choices = [categories[name][not is_whole :] for name in names]
        if prod(map(len, choices)) > MOST_LEVELS:
            raise PurelaError(
                "levels", name=expression.text, n=prod(map(len, choices)), limit=MOST_LEVELS
            )
        for chosen in product(*choices):
            levels = dict(zip(names, chosen))
            yield Variable(_named(expression, levels), expression, levels)


def _factors(node: Node) -> list[Node]:
    is_product = node.kind in ("*", "×", "beside")
    return [factor for part in node.parts for factor in _factors(part)] if is_product else [node]


def _named(expression: Expression, levels: Mapping[str, str]) -> str:
    """As in species[virginica]*length."""
    if not levels:
        return expression.text
    texts = []
    for kind, text, _ in _factors(expression.tree):
        level = f"[{levels[text]}]" if text in levels else ""
        texts.append(f"({text})" if kind in ("+", "-") else text + level)
    return "*".join(texts)

"""An expression in a table's columns, such as log(N) or a*b, worked out for every row.

>>> from purela.tables.frames import sheet_of
>>> expression = expression_in(sheet_of({"mass (kg)": [1, 4]}), "2 sqrt(mass (kg))")
>>> expression.names, expression.values({"mass (kg)": [1.0, 4.0]})
(('mass (kg)',), [2.0, 4.0])
"""

from __future__ import annotations

import math
import operator
import re
from collections.abc import Callable, Mapping
from itertools import repeat
from typing import Any, NamedTuple

from purela.core.kernels import Floats
from purela.errors import PurelaError
from purela.support.expression import ROOT, Node, parsed
from purela.support.typed import number_of
from purela.tables.sheet import Sheet

BASES = {
    "log": math.e,
    "log10": 10,
    "log2": 2,
}  # of the logarithms. As in R, log is the natural one.
_FUNCTIONS = {name: name for name in (*BASES, "exp", "sin", "cos", "tan", "abs")}
_FUNCTIONS |= {"ln": "log", "sen": "sin", **ROOT}
_CONSTANTS = {"pi": math.pi, "π": math.pi, "e": math.e}
_MARK = "ǂ"  # a letter that no one types. It stands on each side of a column's number.


def _power(x: float, k: float) -> float:
    return x ** int(k) if k == int(k) and abs(k) <= 100 else math.pow(x, k)


_OPERATIONS: dict[str, Callable[..., float]] = {
    **{name: getattr(math, name) for name in (*BASES, "exp", "sin", "cos", "tan", "sqrt")},
    **dict.fromkeys(("*", "×", "beside"), operator.mul),
    **{"+": operator.add, "-": operator.sub, "/": operator.truediv, "negative": operator.neg},
    **{"^": _power, "abs": abs, "bars": abs},
}


class Expression(NamedTuple):
    text: str  # as it is to be shown
    tree: Node  # its leaves of the kind "column" have their names

    @staticmethod
    def of_column(name: str) -> Expression:
        return Expression(name, Node("column", name))

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(node.text for node in self.tree.walk() if node.kind == "column"))

    @property
    def logarithm(self) -> tuple[float, Expression] | None:
        """Its base and what it is of, if it is one."""
        if self.tree.kind not in BASES:
            return None
        return BASES[self.tree.kind], Expression(self.tree.parts[0].text, self.tree.parts[0])

    def values(self, columns: Mapping[str, Floats]) -> list[float]:
        """NaN for each row that is outside a function's domain. Exact numbers may stay so."""
        sample = next(iter(columns.values()))
        return list(_values(self.tree, columns, len(sample), getattr(sample[0], "like", float)))


def _values(node: Node, columns: Mapping[str, Floats], n: int, number: Any) -> Any:
    if node.kind == "column":
        return columns[node.text]
    if not node.parts:
        value = _CONSTANTS.get(node.text) or number_of(node)
        return [number(value) if hasattr(value, "exact") else value] * n
    operate, parts = _OPERATIONS[node.kind], [_values(p, columns, n, number) for p in node.parts]
    try:
        return list(map(operate, *parts))
    except (ValueError, ArithmeticError):
        return list(map(_or_nan, repeat(operate), *parts))


def _or_nan(operate: Callable[..., float], *numbers: float) -> float:
    try:
        return operate(*numbers)
    except (ValueError, ArithmeticError):
        return math.nan


def expression_in(sheet: Sheet, text: str) -> Expression:
    """A column's name may be anything at all, so each is replaced before the text is parsed."""
    names = [column.name for column in sheet.columns]
    usable = sorted((name for name in names if re.search(r"[^\W\d]", name)), key=len, reverse=True)
    calls = "|".join(filter(str.isalnum, _FUNCTIONS))
    pattern = rf"(?<![^\W\d])(?!(?:{calls})\()(?:{'|'.join(map(re.escape, usable)) or '$^'})"
    pattern += r"(?![^\W⁰¹²³⁴⁵⁶⁷⁸⁹])(?!(?<=\d[eE])[-+]\d)"

    def marked(match: re.Match[str]) -> str:
        return f" {_MARK}{sheet.finder.named(match[0])[0]}{_MARK} "

    def unmarked(part: str) -> str:
        return re.sub(rf" ?{_MARK}(\d+){_MARK} ?", lambda match: names[int(match[1])], part).strip()

    def restored(node: Node) -> Node:
        if node.kind == "name" and _MARK in node.text:
            return Node("column", unmarked(node.text))
        if node.kind == "name" and node.text not in _CONSTANTS:
            raise PurelaError("no_column", name=node.text, names=names, n=len(names))
        is_call = node.kind in _FUNCTIONS.values()
        if node.kind not in (*_OPERATIONS, "name", "number") or (is_call and node.parts[1:]):
            raise PurelaError("not_arithmetic", part=unmarked(node.text))
        return Node(node.kind, unmarked(node.text), tuple(map(restored, node.parts)))

    try:
        plain = re.sub(r"(?<=\d),(?=\d)", ".", text.replace(_MARK, "?"))
        tree = restored(parsed(re.sub(pattern, marked, plain, flags=re.IGNORECASE), (), _FUNCTIONS))
    except PurelaError as error:
        if error.key in ("unexpected", "unfinished", "divides_what"):
            raise PurelaError("not_a_term", typed=text[:60], names=names) from None
        raise
    expression = Expression(tree.text if tree.kind == "column" else text.strip(), tree)
    if not expression.names:
        raise PurelaError("no_column", name=text.strip(), names=names, n=len(names))
    return expression

"""Equations in named unknowns, and quadratic forms, as the matrices that they stand for."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import product
from typing import Any, NamedTuple

from purela.core.matrix import Matrix
from purela.core.operands import require_order
from purela.core.vector import Vector
from purela.errors import PurelaError
from purela.support.expression import LONGEST, ROOT, WORD, Node, parsed, plain_name, with_points
from purela.support.typed import number_of, value_of
from purela.tables.marks import mark_named

Term = tuple[str, ...]  # the unknowns that it multiplies, in order
ZERO = number_of(Node("number", "0"))
_LETTER = r"[^\W\d_]\d*"


class Equations(NamedTuple):
    A: Matrix
    b: Vector
    unknowns: tuple[str, ...]


class QuadraticForm(NamedTuple):
    A: Matrix
    unknowns: tuple[str, ...]


def equations(text: str, decimal: str | None = None) -> Equations:
    """The A and the b of linear equations. Semicolons or line ends part them.

    >>> A, b, unknowns = equations("2x + 3y = 5; x = 1 + y")
    >>> A, b, unknowns
    (Matrix([[2.0, 3.0], [1.0, -1.0]]), Vector([5.0, 1.0]), ('x', 'y'))
    """
    lines = _plain("\n".join(_lines(text)), decimal).splitlines()
    names = _names(" ".join(lines), is_form=False)
    rows = []
    for line in lines:
        if line.count("=") != 1:
            raise PurelaError("one_equals", typed=line[:60])
        left, right = (_polynomial(side, names, line) for side in line.split("="))
        rows.append((left - right).terms)
        if curved := [term for term, c in rows[-1].items() if len(term) > 1 and c]:
            raise PurelaError("not_linear", typed=line[:60], term=" · ".join(curved[0]))
    unknowns = _in_order(name for row in rows for term in row for name in term)
    M = Matrix(Vector.of(row.get(term, ZERO) for term in (*zip(unknowns), ())) for row in rows)
    return Equations(M[:, :-1], -M[:, -1], unknowns)


def quadratic_form(text: str, decimal: str | None = None) -> QuadraticForm:
    """The symmetric A of xᵀAx. Each term such as 4xy is shared between two of its entries.

    >>> quadratic_form("3x^2 + 4xy + 6y^2")
    QuadraticForm(A=Matrix([[3.0, 2.0], [2.0, 6.0]]), unknowns=('x', 'y'))
    """
    text = re.sub(r"^\s*\w+\s*(\([\w\s,]*\))?\s*=", "", _plain(text, decimal))  # as in Q(x, y) = …
    left, _, level = text.partition("=")
    names = _names(text, is_form=True)
    terms = _polynomial(left, names, text).terms
    others = [term for term, c in terms.items() if len(term) != 2 and c]
    others += [term for term in _polynomial(level or "0", names, text).terms if term]
    if others:
        raise PurelaError("not_a_form", typed=text.strip()[:60])
    unknowns = _in_order(name for term in terms for name in term)
    rows = (
        Vector.of(terms.get((min(u, v), max(u, v)), ZERO) / (1 if u == v else 2) for v in unknowns)
        for u in unknowns
    )
    return QuadraticForm(Matrix(rows), unknowns)


def _plain(text: str, decimal: str | None) -> str:
    if not isinstance(text, str):
        raise PurelaError("not_expression")
    return with_points(text, decimal and mark_named(decimal))


def _lines(text: str) -> list[str]:
    """Commas may part the equations too, if that leaves one = in each."""
    _plain(text, "point")  # it must be text
    lines: list[str] = []
    for line in re.split(r"[;\n\r]|\\\\", re.sub(r"^\s*{(.*)}\s*$", r"\1", text, flags=re.DOTALL)):
        ways = [line], re.split(r",\s", line), line.split(",")
        lines += next((way for way in ways if all(p.count("=") < 2 for p in way)), [line])
    lines = [line.replace("&", "").strip(" \t,") for line in lines]
    if len(lines := list(filter(None, lines))) > 1000 or max(map(len, lines), default=0) > LONGEST:
        raise PurelaError("too_many_equations", limit=1000, length=LONGEST)
    return lines


def _names(text: str, is_form: bool) -> set[str]:
    """A word is one unknown, such as `price`, unless it looks like a product, such as xy or kx."""
    if not re.search(r"(?<![^\W\d])[df](?!\w)", text):  # beside d or f, an e is an unknown
        text = re.sub(r"(?<=[\d.])[eE][-+]?\d+", " ", text)
    words = {plain_name(word) for word in re.findall(WORD, text[:1_000_000])} - set(ROOT)
    words = {re.sub(r"^sqrt\d*", "", word) for word in words} - {""}
    letters, names = (
        {word for word in words if re.fullmatch(_LETTER, word)} | set("xyz"),
        set[str](),
    )
    for word in words:
        pieces = re.findall(_LETTER, word) if "_" not in word else [word]
        known = [piece in letters for piece in pieces]
        is_product = all(known) or (len(pieces) == 2 and (is_form or any(known)))
        names.update(pieces if is_product else [word])
    require_order(len(names))
    return names


def _in_order(names: Iterable[str]) -> tuple[str, ...]:
    """Letters go as in a book: x, y, z and then the others. Words go as they came."""
    found = tuple(dict.fromkeys(names))
    if not found:
        raise PurelaError("no_unknowns")
    if not all(re.fullmatch(_LETTER, name) and len(name) < 9 for name in found):
        return found
    return tuple(
        sorted(found, key=lambda name: (name[0] not in "xyz", name[0], int(name[1:] or -1)))
    )


def _polynomial(text: str, names: set[str], whole: str) -> Polynomial:
    def leaf(node: Node) -> Any:
        return Polynomial({(node.text,): ZERO + 1}) if node.kind == "name" else number_of(node)

    if not text.strip():
        raise PurelaError("unfinished", typed=whole[-60:])
    try:
        value = value_of(parsed(text, names), leaf)
    except TypeError:  # an unknown is under a root or a line, or has a power past 2
        raise PurelaError("not_polynomial", typed=whole.strip()[:60]) from None
    return Polynomial({}) + value  # type: ignore[no-any-return]


class Polynomial:
    """Of degree 2 at most: the coefficient of each term."""

    def __init__(self, terms: dict[Term, float]) -> None:
        self.terms = terms

    @staticmethod
    def gathered(terms: Iterable[tuple[Sequence[str], float]]) -> Polynomial:
        sums: dict[Term, float] = {}
        for names, c in terms:
            if len(term := tuple(sorted(names))) > 2:
                raise TypeError
            sums[term] = sums.get(term, ZERO) + c
        return Polynomial(sums)

    def __add__(self, other: Any) -> Any:
        return self.gathered([*self.terms.items(), *_terms(other)])

    def __mul__(self, other: Any) -> Any:
        pairs = product(self.terms.items(), _terms(other))
        return self.gathered((s + t, a * b) for (s, a), (t, b) in pairs)

    def __neg__(self) -> Any:
        return self * -1

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    def __truediv__(self, c: Any) -> Any:
        return self * (1 / c)

    def __pow__(self, k: int) -> Any:
        return self * self if k == 2 else self if k == 1 else NotImplemented

    __radd__, __rmul__ = __add__, __mul__


def _terms(x: Any) -> Iterable[tuple[Term, float]]:
    return x.terms.items() if isinstance(x, Polynomial) else [((), x)]

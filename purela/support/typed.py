"""A matrix as people type it. It holds no mathematics.

>>> typed_rows("3 1; 4 2") == typed_rows("[[3,1],[4,2]]") == typed_rows("3, 1\\n4, 2")
True
>>> [x.exact for x in typed_rows("-0,5 ¼ 2√3/3")[0]]
[Fraction(-1, 2), Fraction(1, 4), 2*sqrt(3)/3]
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from decimal import Decimal, InvalidOperation
from math import isfinite, nan
from operator import add, mul, neg, sub
from typing import TYPE_CHECKING, Any
from unicodedata import normalize

from purela.arithmetic.given import given, sqrt
from purela.errors import PurelaError

if TYPE_CHECKING:
    from purela.support.expression import Node

HIGHEST_POWER = 1000
MOST_DIGITS = 14  # of a decimal. A longer one that is a float's own digits stands for that float.


def typed_rows(text: str) -> list[list[float]]:
    return numbers_in(*typed_cells(text))


def typed_cells(
    text: str, mark: str | None = None, column_of: int | None = None
) -> tuple[Sequence[Sequence[str]], str]:
    """The cells and their decimal mark. Semicolons, line ends or brackets part the rows.

    `column_of` says that a vector of so many entries is expected, which settles "0,5; 1,5".
    """
    rows = [re.sub(r"[\s,]*\|[\s,]*", "|", row).strip("|") for row in rows_in(text)]
    if mark is None:
        numeric = [row for row in rows if re.search(r"(?<!\w)\d", row)]
        mark = "," if _has_decimal_commas(numeric, None if "]," in text else column_of) else "."
    gap = r"\||,?\s+" if mark == "," else r"\||\s*,\s*|\s+"
    return [re.split(gap, row) for row in rows], mark


def rows_in(text: str) -> list[str]:
    text = re.sub(r"""^(['"])(.*)\1$""", r"\2", text.strip(), flags=re.DOTALL)  # as cmd.exe leaves
    for _ in range(3):  # the brackets of (-1) and (1+sqrt(5))/2 part no rows
        text = re.sub(r"\(([^\s,;()]+)\)", r"⟨\1⟩", text)
    lines = text.splitlines()
    if len(lines) > 1 and all(";" in line.strip("; ") for line in lines if line):
        text = text.replace(";", " ")  # as in a CSV file
    parts = re.split(r"[;\n\r]|\\\\|[\])}]\s*,?\s*[\[({]", text)
    rows = [part.replace("&", " ").strip("[](){} \t,") for part in parts]
    return [row.replace("⟨", "(").replace("⟩", ")") for row in rows if row]


def _has_decimal_commas(rows: list[str], column_of: int | None) -> bool:
    """Commas are decimal marks if spaces alone part the entries, as in "0,5 1,5"."""
    inner = [re.search(r"\S,\S", row) for row in rows]
    spaced = [re.search(r"[^,\s]\s+[^,\s]", row) for row in rows]
    listed = [re.search(r",\s|\s,", row) for row in rows]
    for row, *ways in zip(rows, inner, spaced, listed):
        if ways[2] and (ways[1] or (ways[0] and "." not in row)):
            raise PurelaError("typed_commas", cell=row[:40])
    if not any(inner):
        return False
    commas = re.findall(r"\d+,\d+", " ".join(rows))
    if any(spaced) and commas and all(re.fullmatch(r"[1-9]\d{0,2},\d00", c) for c in commas):
        raise PurelaError("typed_mark", cell=commas[0])  # nobody types 2,5 as 2,500
    if any(spaced) or (
        len(rows) == column_of and not any(listed) and max(r.count(",") for r in rows) == 1
    ):
        return True
    for row in rows:  # nobody types 05 as an entry, so "1,05; 2,5" is not safely two columns
        if re.search(r",0\d", row):
            raise PurelaError("typed_commas", cell=row[:40])
    return False


def numbers_in(cells: Sequence[Sequence[str]], mark: str) -> list[list[float]]:
    rows = [[entry(cell, mark) for cell in row] for row in cells]
    for texts, row in zip(cells, rows):
        for cell, x in zip(texts, row):
            if not isfinite(x):
                raise PurelaError("typed_entry", cell=cell[:40])
    return rows


def entry(text: str, mark: str) -> float:
    """A number, a fraction or one with roots, such as -3/4, ¾ or (1+√5)/2. Anything else is NaN."""
    text = text.strip().translate({ord(mark): ".", ord("," if mark == "." else "."): "?"})
    if plain := re.fullmatch(r"([-+]?)([\d.]+(?:[eE][-+]?\d+)?)", text[:200]):
        return nan if len(text) > 200 else _decimal(plain[2]) * (-1 if plain[1] == "-" else 1)
    from purela.support.expression import parsed

    try:
        tree = parsed(text)
        kinds = [node.kind for node in tree.walk()]
        # With no root to explain them, 2020-1-5, 1/5/2020 and 12(3) are not meant as arithmetic.
        is_other = {"+", "-", "beside"} & set(kinds) or re.search(r"/[^(]*/", text)
        if "name" in kinds or (is_other and "sqrt" not in kinds):
            return nan
        return value_of(tree, number_of)  # type: ignore[no-any-return]
    except PurelaError:
        return nan


def value_of(node: Node, leaf: Callable[[Node], Any]) -> Any:
    """Arithmetic on whatever `leaf` makes of the numbers and names."""
    if not node.parts:
        return leaf(node)
    if node.kind not in ARITHMETIC or (node.kind == "sqrt" and node.parts[1:]):
        raise PurelaError("not_arithmetic", part=node.text[:60])
    return ARITHMETIC[node.kind](*[value_of(part, leaf) for part in node.parts])


def number_of(node: Node) -> float:
    top, _, bottom = normalize("NFKC", node.text).partition("⁄")  # of a sign such as ¾
    if node.kind != "number" or not isfinite(x := _decimal(top)):
        raise PurelaError("typed_entry", cell=node.text[:40])
    return x / _decimal(bottom) if bottom else x


def whole_power(k: Any) -> int:
    if not isinstance(k, (int, float)) or not abs(k) <= HIGHEST_POWER or k != int(k):
        raise PurelaError("whole_power", limit=HIGHEST_POWER)
    return int(k)


def _power(x: Any, k: Any) -> Any:
    k = whole_power(k)
    try:
        return x**k if k >= 0 else _quotient(1, x) ** -k
    except OverflowError:
        raise PurelaError("out_of_range") from None


def _quotient(x: Any, y: Any) -> Any:
    if y == 0:
        raise PurelaError("divide_by_zero")
    return x / y


ARITHMETIC: dict[str, Callable[..., Any]] = {"+": add, "-": sub, "negative": neg, "sqrt": sqrt}
ARITHMETIC |= {"*": mul, "×": mul, "beside": mul, "/": _quotient, "^": _power}


def _decimal(text: str) -> float:
    try:
        number = Decimal(text)
    except InvalidOperation:
        return nan
    digits = len("".join(map(str, number.as_tuple().digits)).strip("0"))
    is_printed = digits > MOST_DIGITS and Decimal(f"{float(number):.{digits - 1}e}") == number
    x = given(float(number) if is_printed and not text.isdigit() else number)
    return float(number) if x is None else x

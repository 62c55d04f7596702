r"""How a lesson writes its words, numbers and matrices.

>>> fmt = Formatter("en", digits=4)
>>> fmt.column([1.5, -1e-17]), fmt.number(0.00467151), fmt.factor(-2.0)
(['1.5000', '0.0000'], '0.004672', '(-2)')
"""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Sequence
from importlib import import_module
from math import floor, isfinite, log10
from typing import NamedTuple

from purela.core.errors import Note
from purela.core.kernels import EPSILON, Floats, largest
from purela.core.printing import GAP, MOST_DIGITS, shown
from purela.documents.blocks import Block, Equation, Grid, Paragraph, Section
from purela.words import filled

MOST_ROWS = 8
LINE = 64  # characters that a matrix may take
Written = tuple[str, Iterable[Block]]  # a title and its blocks


class Formatter(NamedTuple):
    lang: str
    digits: int | None  # decimals, if the reader asked for a number of them
    fractions: bool = False  # whether 0.333333 is written 1/3

    def say(self, key: str, /, **values: object) -> str:
        """The key "qr.goal" is the entry "goal" of lessons/qr/en.py, or of es.py."""
        topic, name = key.split(".")
        words = import_module(f"purela.lessons.{topic}.{self.lang}").WORDS
        return filled(words[name], self.lang, **values)

    def p(self, key: str, /, **values: object) -> Paragraph:
        return Paragraph(self.say(key, **values))

    def answer(self, key: str, /, **values: object) -> Paragraph:
        return Paragraph(self.say(key, **values), strong=True)

    def section(self, key: str, blocks: Iterable[Block], /, **values: object) -> Section:
        return Section(self.say(key, **values), tuple(blocks))

    def notes(self, notes: Iterable[Note]) -> list[Block]:
        return [self.p("common.note", text=note.text(self.lang)) for note in notes]

    def grid(self, heads: str, rows: Iterable[Sequence[str]]) -> Grid:
        """A table whose column heads are one entry of the catalogue, parted by semicolons."""
        return Grid(self.say(heads).split(";"), list(rows))

    def decimals(self, extra: int = 0) -> int:
        """Six by default, and `extra` more for a headline."""
        return 6 + extra if self.digits is None else self.digits

    def column(self, values: Floats, extra: int = 0) -> list[str]:
        """Numbers in one unit, with their points in line. Small ones get more decimals."""
        top, decimals = largest(values) or 1.0, self.decimals(extra)
        if not 1e-4 <= top < 1e12:
            return [f"{x + 0.0:.{max(decimals - 1, 0)}e}" for x in values]
        power = floor(log10(top))
        decimals = min(decimals + max(0, -1 - power), MOST_DIGITS - 1 - power)
        return [f"{round(x, decimals) + 0.0:.{decimals}f}" for x in values]

    def fixed(self, x: float, extra: int = 0) -> str:
        return self.column([x], extra)[0]

    def each(self, values: Floats, extra: int = 0) -> list[str]:
        """Numbers of unlike sizes. Each keeps its digits, however small it is."""
        if all(x == 0 or 0.01 <= abs(x) < 1e9 for x in values):
            return self.column([1.0, *values], extra)[1:]
        return [self.fixed(x, extra) for x in values]

    def percent(self, share: float, extra: int = 0) -> str:
        return f"{100 * share:.{max(self.decimals(extra - 2) - 2, 0)}f}%"

    def number(self, x: float, extra: int = 0) -> str:
        """For a formula or a sentence: without trailing zeros."""
        if not isfinite(x):
            return str(x)
        digits, e, power = self.fixed(x, extra).partition("e")
        digits = digits.rstrip("0").rstrip(".") if "." in digits else digits
        return digits + e + (str(int(power)) if e else "")

    def tex(self, x: float) -> str:
        """A number in a formula."""
        if self.fractions and 1e-3 < abs(x) < 1e6 and abs(x - round(x, 3)) > 1e-13 * abs(x):
            from fractions import Fraction

            if abs((ratio := Fraction(x).limit_denominator(999)) - x) <= 1e-13 * abs(x):
                return str(ratio)
        return self.number(x)

    def factor(self, x: float) -> str:
        """A number that is multiplied, subtracted or squared, in brackets if it needs them."""
        text = self.tex(x)
        return text if text.replace(".", "").isdigit() else f"({text})"

    def products(self, xs: Floats, ys: Floats) -> str:
        """A dot product, term by term."""
        return " + ".join(
            terms(len(xs), lambda i: rf"{self.factor(xs[i])} \cdot {self.factor(ys[i])}")
        )

    def sum(self, values: Floats) -> str:
        return " + ".join(terms(len(values), lambda i: self.factor(values[i])))

    def matrix(
        self,
        rows: Sequence[Floats],
        marked: Container[tuple[int, int]] = (),
        bar: int | None = None,
        tidy: bool = False,
    ) -> str:
        """`bar` is the column that a line stands before. `tidy` shows rounding specks as 0."""
        i_shown, columns = self._excerpt(rows, tidy)
        lines = (
            " & ".join(rf"\mathbf{{{c[k]}}}" if (i, j) in marked else c[k] for j, c in columns)
            for k, i in enumerate(i_shown)
        )
        body = r" \\ ".join(lines)
        if bar not in dict(columns):
            return rf"\begin{{bmatrix}} {body} \end{{bmatrix}}"
        layout = "".join("|r" if j == bar else "r" for j, _ in columns)
        return rf"\left[\begin{{array}}{{{layout}}} {body} \end{{array}}\right]"

    def _excerpt(
        self, rows: Sequence[Floats], tidy: bool
    ) -> tuple[list[int], list[tuple[int, list[str]]]]:
        """The rows that are shown, and the columns that fit on a line, with their entries."""
        i_shown = shown(len(rows), MOST_ROWS if len(rows) <= MOST_ROWS else 6)
        columns = {GAP: [r"\cdots"] * len(i_shown)}
        for j in set(shown(len(rows[0]), 10)) - {GAP}:
            top = largest(rows[i][j] for i in i_shown) if tidy else 0.0
            entries = (None if i == GAP else without_speck(rows[i][j], top) for i in i_shown)
            columns[j] = [r"\vdots" if x is None else self.tex(x) for x in entries]
        for most in range(10, 2, -1):
            j_shown = shown(len(rows[0]), most)
            if sum(max(map(len, columns[j])) + 3 for j in j_shown) <= LINE:
                break
        return i_shown, [(j, columns[j]) for j in j_shown]

    def vector(self, values: Floats, tidy: bool = False) -> str:
        return self.matrix(list(zip(values)), tidy=tidy)

    def abridged(self, rows: Sequence[Floats], tidy: bool = False) -> list[Block]:
        """A word on what the dots in this matrix stand for, if it has any."""
        i_shown, columns = self._excerpt(rows, tidy)
        if GAP not in i_shown and GAP not in dict(columns):
            return []
        return [self.p("common.abridged", rows=len(rows), columns=len(rows[0]))]

    def shown(self, name: str, rows: Sequence[Floats], tidy: bool = False) -> list[Block]:
        """A named matrix."""
        return [Equation(f"{name} = {self.matrix(rows, tidy=tidy)}"), *self.abridged(rows, tidy)]

    def in_full(self, name: str, rows: Sequence[Floats], tidy: bool = False) -> list[Block]:
        """A matrix that is an answer. One too large for a formula is given as a table."""
        if not self.abridged(rows, tidy) or len(rows) * len(rows[0]) > 1000:
            return self.shown(name, rows, tidy)
        columns = [self.column(column) for column in zip(*rows)]
        numbers = [str(k + 1) for k in range(max(len(rows), len(columns)))]
        corner = name.replace("^{-1}", "⁻¹")
        return [Grid([corner, *numbers[: len(columns)]], list(zip(numbers, *columns)))]

    def listed(self, name: str, values: Floats) -> list[Block]:
        """A vector that is an answer, and so is given in full."""
        texts = [self.number(x, extra=4) for x in values]
        return [Grid(["", ""], [[f"{name}{j}", text] for j, text in enumerate(texts, 1)])]

    def steps_left_out(self, shown: int, total: int) -> list[Block]:
        return [self.p("common.steps_left_out", shown=shown, n=total)] if shown < total else []


def terms(count: int, term: Callable[[int], str], most: int = 6) -> list[str]:
    """The terms of a long formula, with dots for those in the middle."""
    return [r"\cdots" if i == GAP else term(i) for i in shown(count, most)]


def without_speck(x: float, beside: float) -> float:
    """0 for what is only rounding error beside the largest entry of its column."""
    return x if abs(x) > 8 * EPSILON * beside else 0.0


def error(x: float) -> str:
    """A rounding error, of which only the size matters."""
    return f"{x:.1e}" if x else "0"


def index(*indices: int) -> str:
    """A subscript, from indices that count from 0."""
    return "_{" + ("" if max(indices) < 9 else ",").join(str(i + 1) for i in indices) + "}"

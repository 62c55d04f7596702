r"""How a lesson writes its words, numbers and matrices.

>>> fmt = Formatter("en", digits=4)
>>> fmt.column([1.5, -1e-17]), fmt.number(0.00467151), fmt.factor(-2.0)
(['1.5000', '0.0000'], '0.004672', '(-2)')
"""

from __future__ import annotations

import re
from collections.abc import Callable, Container, Iterable, Sequence
from math import ceil, floor, isfinite, log10
from typing import Any, NamedTuple

from purela.arithmetic.kinds import EPSILON, is_float
from purela.core.kernels import Floats, largest
from purela.documents.blocks import Block, Equation, Grid, Paragraph, Section
from purela.errors import Note
from purela.figures.console import lowered
from purela.lessons.common.notation import (
    Number,
    Numbers,
    all_digits,
    as_text,
    exact_tex,
    has_decimals,
    is_sum,
    signed_sum,
    symbol,
    value_of,
)
from purela.lessons.topics import words_of
from purela.support.printing import GAP, MOST_DIGITS, shown
from purela.words import filled

MOST_ROWS = 8
LINE = 62  # characters that a matrix may take
Excerpt = list[tuple[int, list[str]]]  # some columns, each with its number and its entries
Written = tuple[str, Iterable[Block]]  # a title and its blocks


class Formatter(NamedTuple):
    lang: str
    digits: int | None  # decimals, if the reader asked for a number of them
    in_decimals: bool = False  # whether the problem has them, so that 6/5 is written 1.2
    trusted: int = MOST_DIGITS  # how many significant digits of a float can be believed
    is_lesson: bool = False  # and not a report
    brief: bool = False  # whether the lesson is only the working
    plots: Sequence[str] | None = None  # the figures asked for
    most_terms: int = 6  # of a sum
    noise: float = 16 * EPSILON  # the share of a number that is only its rounding error
    unknowns: Sequence[str] = ()  # the user's own letters for them
    blamed: Sequence[Any] | None = None  # in a study of rounding, the steps that lose digits

    def blame(self, step: Any) -> list[Block]:
        """A mark on this move, or this kind of stage, if it is one of those."""
        is_blamed = any(each == step for each in self.blamed or ())
        return [self.answer("rounding.here")] if is_blamed else []

    def unknown(self, j: int, letter: str = "x") -> str:
        return symbol(self.unknowns[j]) if self.unknowns and letter == "x" else letter + index(j)

    def for_problem(self, rows: Sequence[Numbers]) -> Formatter:
        """If its entries are of unlike sizes, a tiny entry of its answer may well be real."""
        sizes = [abs(float(a)) for row in rows for a in row if a] or [1.0]
        noise = self.noise if max(sizes) <= 1e6 * min(sizes) else 0.0
        return self._replace(in_decimals=has_decimals(rows[:100]), noise=noise)

    def trusting(self, digits: int) -> Formatter:
        """All 16 are seldom at stake, so a loss that does not show is not mentioned."""
        if self.blamed is not None:  # the correct digits are counted, and need no guess
            return self
        if digits < self.decimals(extra=4):
            return self._replace(trusted=digits)
        return self._replace(noise=self.noise and max(self.noise, 10.0 ** -max(digits, 12)))

    def cleared(self, values: Numbers, size: float | None = None) -> list[Number]:
        """The one rule that hides rounding error: a float that is only noise beside `size` is 0.

        By default that is the size of the largest.
        """
        limit = self.noise * (largest(values) if size is None else size)
        return [0.0 if is_float(x) and abs(x) <= limit else x for x in values]

    def cancelling(self, total: Number, parts: Numbers) -> tuple[Formatter, Number]:
        """For a sum of these parts: enough digits to show what is left of them, and that total."""
        size = largest(map(float, parts))
        (total,) = self._replace(noise=64 * EPSILON).cleared([total], size)
        if not total or size <= 1e3 * abs(total):
            return self, total
        decimals = self.decimals() - 2 + ceil(log10(size) - log10(abs(total)))
        return self._replace(digits=min(decimals, MOST_DIGITS)), total

    def caveat(self) -> list[Block]:
        key = "common.few_digits" if self.trusted else "common.no_digits"
        return [self.step(key, n=self.trusted)] if self.trusted < MOST_DIGITS else []

    def say(self, key: str, /, **values: object) -> str:
        """The key "qr.goal" is the entry "goal" of lessons/qr/en.py, or of es.py."""
        topic, name = key.split(".")
        return filled(words_of(topic, self.lang)[name], self.lang, **values)

    def p(self, key: str, /, **values: object) -> Paragraph:
        return Paragraph(self.say(key, **values))

    def step(self, key: str, /, **values: object) -> Paragraph:
        """A sentence of the working itself, which even a brief lesson has."""
        return Paragraph(self.say(key, **values), is_working=True)

    def why(self, *blocks: Block) -> Sequence[Block]:
        """Formulas or sections that are part of the commentary."""
        return () if self.brief else blocks

    def draws(self, name: str, by_default: bool = True) -> bool:
        return by_default if self.plots is None else name in self.plots

    def answer(self, key: str, /, **values: object) -> Paragraph:
        return Paragraph(self.say(key, **values), strong=True)

    def section(self, key: str, blocks: Iterable[Block], /, **values: object) -> Section:
        return Section(self.say(key, **values), tuple(blocks), key.split(".")[1].replace("_", "-"))

    def notes(self, notes: Iterable[Note]) -> list[Block]:
        return [self.step("common.note", text=note.text(self.lang)) for note in notes]

    def grid(self, heads: str, rows: Iterable[Sequence[str]]) -> Grid:
        """A table whose column heads are one entry of the catalogue, parted by semicolons."""
        return Grid(self.say(heads).split(";"), list(rows))

    def decimals(self, extra: int = 0) -> int:
        """Six by default, and `extra` more for a headline."""
        return 6 + extra if self.digits is None else self.digits

    def column(self, values: Floats, extra: int = 0) -> list[str]:
        """Numbers in one unit, with their points in line. Small ones get more decimals."""
        values = list(map(float, values))
        top, decimals = largest(values) or 1.0, self.decimals(extra)
        most = max(self.trusted, 1)
        if not 1e-4 <= top < 10 ** min(12, most):
            return [f"{x + 0.0:.{max(min(decimals, most) - 1, 0)}e}" for x in values]
        power = floor(log10(top))
        decimals = min(decimals + max(0, -1 - power), most - 1 - power)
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
        if hasattr(x, "t"):  # it has so many digits, and no others
            return all_digits(x.value)  # type: ignore[attr-defined]
        digits, e, power = self.fixed(x, extra).partition("e")
        digits = digits.rstrip("0").rstrip(".") if "." in digits else digits
        return digits + e + (str(int(power)) if e else "")

    def is_neat(self, x: Number) -> bool:
        """Whether it is exact, and short enough to be shown so."""
        return bool(exact_tex(x, self.in_decimals))

    def tex(self, x: Number, extra: int = 0) -> str:
        """A number in a formula: as a fraction or a root if it is neat, and else in decimals."""
        if type(x) is float or hasattr(x, "t"):
            return self.number(x, extra)
        return exact_tex(x, self.in_decimals) or self._decimal(x, extra)

    def _decimal(self, x: Number, extra: int = 0) -> str:
        if hasattr(x, "t"):
            return self.number(x)
        z = complex(x)
        real, imaginary = (z.real, z.imag) if value_of(x) else self.cleared([z.real, z.imag])
        return signed_sum([(self.number(real, extra), ""), (self.number(imaginary, extra), "i")])

    def with_decimal(self, x: Number, extra: int = 4) -> str:
        """A final answer, as text: 9/22 ≈ 0.4090909091."""
        return " ".join(filter(None, self._exact_and_decimal(x, extra)))

    def final(self, x: Number) -> str:
        """The same, in a formula."""
        decimal = self._exact_and_decimal(x, 4)[1].replace("≈", r"\approx")
        return f"{self.tex(x, 4)} {decimal}".strip()

    def _exact_and_decimal(self, x: Number, extra: int) -> tuple[str, str]:
        decimal = self._decimal(x, extra).replace(" i", "i").replace("+i", "+ i")
        if not self.is_neat(x):
            return decimal, ""
        if "/" not in (text := as_text(self.tex(x))) and "√" not in text:
            return text, ""
        return text, f"{'=' if self._ends(x, extra) else '≈'} {decimal}"

    def _ends(self, x: Number, extra: int = 0) -> bool:
        """Whether the decimals that are shown are all there are."""
        value = value_of(x)
        return hasattr(value, "numerator") and 10 ** self.decimals(extra) % value.denominator == 0

    def factor(self, x: Number) -> str:
        """A number that is multiplied or subtracted, in brackets if it needs them."""
        text = self.tex(x)
        return f"({text})" if text[0] == "-" or "e" in text or is_sum(text) else text

    def base(self, x: Number) -> str:
        """A number that is squared, or divided by."""
        text = self.tex(x)
        return text if text.replace(".", "").isdigit() else f"({text})"

    def combination(self, terms: Iterable[tuple[Number, str]]) -> str:
        """Numbers times symbols, added up."""
        return signed_sum((self.tex(coefficient), name) for coefficient, name in terms)

    def products(self, xs: Numbers, ys: Numbers) -> str:
        """A dot product, term by term."""
        return " + ".join(
            terms(
                len(xs),
                lambda i: rf"{self.factor(xs[i])} \cdot {self.factor(ys[i])}",
                self.most_terms,
            )
        )

    def sum(self, values: Numbers) -> str:
        """Term by term, with a − b for a + (−b)."""
        texts = terms(len(values), lambda i: self.tex(values[i]), self.most_terms)
        return " + ".join(f"({t})" if is_sum(t) else t for t in texts).replace("+ -", "- ")

    def squares(self, values: Numbers) -> str:
        return " + ".join(
            terms(len(values), lambda i: f"{self.base(values[i])}^2", self.most_terms)
        )

    def matrix(
        self,
        rows: Sequence[Any],
        marked: Container[tuple[int, int]] = (),
        bar: int | None = None,
    ) -> str:
        """`bar` is the column that a line stands before."""
        i_shown, columns = self._excerpt(rows, LINE if bar is None else LINE + 6)
        if _width(columns) + len(columns) > LINE + 6:
            marked = ()  # the marks would not fit
        lines = (
            " & ".join(rf"\mathbf{{{c[k]}}}" if (i, j) in marked else c[k] for j, c in columns)
            for k, i in enumerate(i_shown)
        )
        body = r" \\ ".join(lines)
        if bar not in dict(columns):
            return rf"\begin{{bmatrix}} {body} \end{{bmatrix}}"
        layout = "".join("|r" if j == bar else "r" for j, _ in columns)
        return rf"\left[\begin{{array}}{{{layout}}} {body} \end{{array}}\right]"

    def _excerpt(self, rows: Sequence[Any], room: int = LINE) -> tuple[list[int], Excerpt]:
        """The rows that are shown, and the columns that fit on a line, with their entries."""
        i_shown = shown(len(rows), MOST_ROWS if len(rows) <= MOST_ROWS else 6)
        columns = {GAP: [r"\cdots"] * len(i_shown)}
        for j in set(shown(len(rows[0]), 12)) - {GAP}:
            entries = [r"\vdots" if i == GAP else rows[i][j] for i in i_shown]
            top = largest(x for x in entries if not isinstance(x, str))
            columns[j] = [
                x if isinstance(x, str) else self.tex(*self.cleared([x], top)) for x in entries
            ]
        for most in range(12, 2, -1):
            excerpt = [(j, columns[j]) for j in shown(len(rows[0]), most)]
            if _width(excerpt) <= room:
                break
        if _width(excerpt) > LINE + 6 and any(not is_float(x) for row in rows for x in row):
            return self._excerpt([[complex(x) for x in row] for row in rows], room)  # in decimals
        return i_shown, excerpt

    def vector(self, values: Numbers) -> str:
        return self.matrix(list(zip(values)))

    def value(self, x: Any) -> str:
        """A number, a vector or a matrix."""
        if isinstance(x, float):
            return self.tex(x)
        return self.vector(x) if isinstance(x[0], float) else self.matrix(x)

    def fits(self, rows: Sequence[Any], room: int = LINE) -> bool:
        i_shown, columns = self._excerpt(rows, room)
        return GAP not in i_shown and GAP not in dict(columns) and _width(columns) <= room

    def abridged(self, rows: Sequence[Any]) -> list[Block]:
        """A word on what the dots in this matrix stand for, if it has any."""
        i_shown, columns = self._excerpt(rows)
        if GAP not in i_shown and GAP not in dict(columns):
            return []
        return [self.step("common.abridged", rows=len(rows), columns=len(rows[0]))]

    def is_for_the_hand(self, rows: Sequence[Any]) -> bool:
        return len(rows) <= MOST_ROWS and len(rows[0]) <= 2 * MOST_ROWS

    def whole(
        self, rows: Sequence[Any], marked: Container[tuple[int, int]] = (), bar: int | None = None
    ) -> list[Block]:
        """A step of the working. If it is of a size for the hand, no column is left out."""
        m, n = len(rows), len(rows[0])
        if not self.is_for_the_hand(rows) or self.fits(rows, LINE if bar is None else LINE + 6):
            return [Equation(self.matrix(rows, marked, bar))]
        starts = [0]
        for j in range(1, n):
            if j == bar or not self.fits([row[starts[-1] : j + 1] for row in rows]):
                starts.append(j)
        blocks: list[Block] = []
        for a, b in zip(starts, [*starts[1:], n]):
            marks = {(i, j - a) for i in range(m) for j in range(a, b) if (i, j) in marked}
            blocks.append(
                self.step("common.columns" if b - a > 1 else "common.column", a=a + 1, b=b)
            )
            blocks.append(Equation(self.matrix([row[a:b] for row in rows], marks)))
        return blocks

    def shown(self, name: str, rows: Sequence[Any]) -> list[Block]:
        """A named matrix."""
        return [Equation(f"{name} = {self.matrix(rows)}"), *self.abridged(rows)]

    def in_full(
        self, name: str, rows: Sequence[Any], decimals: bool = True, bar: int | None = None
    ) -> list[Block]:
        """A matrix that is an answer, with its decimals beside it. A large one is a table."""
        if len(rows) * len(rows[0]) > 1000:
            return self.shown(name, rows)
        if not self.fits(rows):
            return [self._table(name, rows)]
        tex = self.matrix(rows, bar=bar)
        if decimals and (r"\frac" in tex or r"\sqrt" in tex):
            floats = [list(map(self._decimal, row)) for row in rows]
            sign = "=" if all(self._ends(x) for row in rows for x in row) else r"\approx"
            tex += f" {sign} {self.matrix(floats, bar=bar)}" if self.fits(floats) else ""
        return [Equation(f"{name} = {tex}")]

    def _table(self, name: str, rows: Sequence[Numbers]) -> Grid:
        columns = [
            self.column(column)
            if all(isinstance(x, float) and is_float(x) for x in column)
            else [as_text(self.tex(x)) for x in column]
            for column in zip(*rows)
        ]
        numbers = [str(k + 1) for k in range(max(len(rows), len(columns)))]
        return Grid([as_text(name), *numbers[: len(columns)]], list(zip(numbers, *columns)))

    def vector_in_full(self, name: str, values: Numbers) -> list[Block]:
        return self.in_full(name, list(zip(values)))

    def basis(self, name: str, vectors: Sequence[Numbers]) -> list[Block]:
        """A few vectors side by side, or many as the columns of a matrix."""
        if len(vectors) <= 6 and all(len(v) <= MOST_ROWS for v in vectors):
            return [Equation(r", \quad ".join(map(self.vector, vectors)))] if vectors else []
        return self.in_full(name, list(zip(*vectors)))

    def listed(self, name: str, values: Numbers) -> list[Block]:
        """A vector that is an answer, and so is given in full."""
        rows = [self._exact_and_decimal(x, extra=4) for x in self.cleared(values)]
        width = 3 if any(decimal for _, decimal in rows) else 2
        names = [name + lowered(j + 1) for j in range(len(rows))]
        if self.unknowns and name == "x":
            names = [re.sub(r"\d+$", lambda k: lowered(k[0]), each) for each in self.unknowns]
        return [Grid([""] * width, [[each, *row][:width] for each, row in zip(names, rows)])]

    def steps_left_out(self, shown: int, total: int) -> list[Block]:
        return [self.step("common.steps_left_out", shown=shown, n=total)] if shown < total else []


def _width(columns: Excerpt) -> int:
    """In characters, as a terminal shows them."""
    texts = ([as_text(cell) if "\\" in cell else cell for cell in cells] for _, cells in columns)
    return sum(max(map(len, cells)) + 2 for cells in texts)


def terms(count: int, term: Callable[[int], str], most: int = 6) -> list[str]:
    """The terms of a long formula, with dots for those in the middle."""
    return [r"\cdots" if i == GAP else term(i) for i in shown(count, most)]


def error(x: float) -> str:
    """A rounding error, of which only the size matters."""
    return f"{x:.1e}" if x else "0"


def p_value(p: float, digits: int = 3) -> str:
    if p < 1e-300:
        return "< 1e-300"
    return f"{p:.{digits - 1}e}" if p < 1e-3 else f"{p:.{digits + 1}g}"


def index(*indices: int) -> str:
    """A subscript, from indices that count from 0."""
    return "_{" + ("" if max(indices) < 9 else ",").join(str(i + 1) for i in indices) + "}"

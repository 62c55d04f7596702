"""Gram-Schmidt, column by column: in fractions as on paper, or in floats as it is computed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from math import gcd, lcm
from operator import mul
from typing import Any

from purela.core.kernels import dot, largest, length
from purela.core.steps import Step
from purela.documents.blocks import Block, Equation, one_move
from purela.factor.gram_schmidt import GramSchmidt, Normalise, orthogonalised, unit
from purela.lessons.common.formatter import Formatter, index
from purela.lessons.common.notation import LONGEST, Numbers, value_of

MOST_COLUMNS = 6
MOST_MOVES = 21  # those of six columns


def sections(result: GramSchmidt, fmt: Formatter) -> Iterator[Block]:
    if not result.matrix.is_exact:
        yield from _in_floats(result, fmt)
        return
    columns = list(zip(*result.matrix))
    formula = r"v_j = a_j - \sum_i \frac{v_i \cdot a_j}{v_i \cdot v_i} v_i"
    yield fmt.section("qr.idea", [fmt.p("qr.projections"), Equation(formula)])
    yield fmt.section("qr.columns", made_orthogonal(columns, fmt))
    V = orthogonalised(columns[:MOST_COLUMNS]).columns
    yield fmt.section("qr.lengths", [fmt.p("qr.roots_last"), *made_unit(V, fmt, source="v")])
    yield fmt.section("qr.entries_of_r", _entries(result, fmt))


def made_orthogonal(
    columns: Sequence[Numbers],
    fmt: Formatter,
    first: int = 0,
    names: Sequence[str] = (),
    letter: str = "v",
) -> Iterator[Block]:
    """`first` is the number, from 0, by which the first is called. The columns may have `names`."""
    V = orthogonalised(columns[:MOST_COLUMNS]).columns
    olds = names or [f"a{index(first + j)}" for j in range(len(V))]
    news = [letter + index(first + j) for j in range(len(V))]
    yield Equation(f"{news[0]} = {olds[0]} = {fmt.vector(V[0])}")
    for j, a in enumerate(columns[1:MOST_COLUMNS], 1):
        parts, given = fmt.vector(a), rf"{olds[j]} = {fmt.vector(a)}, \quad "
        for name, v in zip(news, V[:j]):
            top, bottom = fmt.tex(dot(v, a)), fmt.tex(dot(v, v))
            product = rf"{name} \cdot {olds[j]} = {fmt.products(v, a)} = {top}"
            yield Equation(rf"{given}{product}, \quad {name} \cdot {name} = {bottom}")
            parts, given = parts + rf" - \frac{{{top}}}{{{bottom}}} {fmt.vector(v)}", ""
        yield Equation(f"{news[j]} = {parts} = {fmt.vector(V[j])}")
    if len(columns) > MOST_COLUMNS:
        yield fmt.step("common.and_so_on", n=len(columns) - MOST_COLUMNS)


def made_unit(
    V: Sequence[Numbers], fmt: Formatter, letter: str = "q", source: str = "", first: int = 0
) -> Iterator[Block]:
    """Each vector over its length. One from a named `source` is first cleared of its fractions."""
    for j, given in enumerate(V, first):
        square, name = dot(v := _cleared(given), v), letter + index(j)
        if source and list(v) != list(given):
            multiple = fmt.combination([(max(v, key=abs) / max(given, key=abs), source + index(j))])
            name = rf"{multiple} = {fmt.vector(v)}, \quad {name}"
        size = fmt.tex(length(v)) if square == int(square) else rf"\sqrt{{{fmt.tex(square)}}}"
        if square == 1:
            yield Equation(f"{name} = {fmt.vector(v)}")
            continue
        over = rf"\frac{{1}}{{\sqrt{{{fmt.squares(v)}}}}} {fmt.vector(v)}"
        over += rf" = \frac{{1}}{{{size}}} {fmt.vector(v)}"
        yield Equation(f"{name} = {over} = {fmt.vector(unit(v))}")


def _cleared(v: Numbers) -> Numbers:
    """A vector of fractions as a positive multiple in whole numbers, if those are short."""
    fractions = list(map(value_of, v))
    if not all(hasattr(a, "numerator") for a in fractions):
        return v
    multiple = lcm(*(a.denominator for a in fractions))
    common = gcd(*(int(a * multiple) for a in fractions))
    whole = [a * multiple / common for a in v]
    return whole if max(map(abs, whole)) < LONGEST else v


def _entries(result: GramSchmidt, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("qr.dot_products")
    Q, A, R = list(zip(*result.Q)), list(zip(*result.matrix)), result.R
    for j in range(shown := min(len(R), MOST_COLUMNS)):
        column = (
            f"r{index(i, j)} = {fmt.products(Q[i], A[j])} = {fmt.tex(R[i][j])}"
            for i in range(j + 1)
        )
        yield Equation(r", \quad ".join(column))
    if (left := len(R) * (len(R) + 1) // 2 - shown * (shown + 1) // 2) > 0:
        yield fmt.step("common.and_so_on", n=left)


def _in_floats(result: GramSchmidt, fmt: Formatter) -> Iterator[Block]:
    idea: list[Block] = [
        fmt.p("qr.float_projections"),
        Equation(r"r_{ij} = q_i \cdot a_j, \quad a_j \leftarrow a_j - r_{ij} q_i"),
        fmt.p("qr.normalise_classical" if result.classical else "qr.normalise"),
        Equation(r"r_{jj} = \Vert a_j \Vert, \quad q_j = \frac{a_j}{r_{jj}}"),
    ]
    yield fmt.section("qr.idea", idea)
    steps = [one_move(_move(result, step, fmt)) for step in islice(result.steps(), MOST_MOVES)]
    yield fmt.section("qr.columns", [*steps, *fmt.steps_left_out(MOST_MOVES, len(result.moves))])


def _move(result: GramSchmidt, step: Step[Any], fmt: Formatter) -> Iterator[Block]:
    move, before, after = step
    j, a, new = move.j, before[:, move.j], fmt.vector(after[:, move.j])
    if isinstance(move, Normalise):
        yield fmt.step("qr.unit", j=j + 1)
        yield Equation(rf"r{index(j, j)} = \sqrt{{{fmt.squares(a)}}} = {fmt.tex(move.length)}")
        over = rf"\frac{{1}}{{{fmt.tex(move.length)}}} {fmt.vector(a)}"
        yield Equation(f"q{index(j)} = {over} = {new}")
    else:
        q, projected = before[:, move.i], result.matrix[:, j] if result.classical else a
        close, r = fmt.cancelling(move.weight, list(map(mul, q, projected)))
        yield Equation(f"r{index(move.i, j)} = {close.products(q, projected)} = {fmt.tex(r)}")
        close, _ = fmt.cancelling(largest(after[:, j]), a)
        difference = f"{close.vector(a)} - {close.factor(r)} {close.vector(q)}"
        yield Equation(rf"a{index(j)} \leftarrow {difference} = {new}")
    yield from fmt.blame(move)

"""On a page, as against a terminal, small matrices go across and not down."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from purela.documents.blocks import Block, Equation, Paragraph
from purela.documents.formula_text import formula_lines
from purela.figures.console import Console

LINE = 84  # characters of formulas that fit across the page


class Run(NamedTuple):
    """Matrices, each after an arrow with its operations over it."""

    start: str  # the first matrix, if it stands just before them
    arrows: Sequence[tuple[Sequence[str], str]]


def across(blocks: Sequence[Block]) -> list[Block | Run]:
    found: list[Block | Run] = []
    for block in _in_runs(blocks):
        left, right = _matrices(found[-1:]), _matrices([block])
        if left and right and _fits(both := rf"{left}, \quad {right}"):
            found[-1] = Equation(both)
        else:
            found.append(block)
    return found


def _in_runs(blocks: Sequence[Block]) -> Iterator[Block | Run]:
    """The words on the moves of a run go before it."""
    before: list[Block] = []
    for is_run, group in groupby(blocks, lambda block: getattr(block, "is_arrow", False)):
        if not is_run:
            before = list(group)
            continue
        moves: list[Any] = [getattr(move, "blocks", ()) for move in group]
        start = _matrices(before[-1:])
        yield from before[: len(before) - bool(start)]
        if words := [paragraph.text for move in moves for paragraph in move[:-2]]:
            yield Paragraph(" ".join(words))
        yield Run(start, [(move[-2].tex.split(r", \quad "), move[-1].tex) for move in moves])
        before = []
    yield from before


def _matrices(blocks: Sequence[Block | Run]) -> str:
    """The formula of this one block, if it ends in a matrix."""
    tex = blocks[0].tex if blocks and isinstance(blocks[0], Equation) else ""
    return tex if tex.endswith((r"\end{bmatrix}", r"\right]")) else ""


def _fits(tex: str) -> bool:
    return len(tex) < 1500 and max(map(len, formula_lines(tex, Console(400)))) <= LINE

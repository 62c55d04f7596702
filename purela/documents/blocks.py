"""A lesson is data: a few kinds of block, which each format's writer can write.

Every string in a block is plain text, except an Equation's. Formulas hold symbols and numbers
only, so the names in a user's table can never be taken for mathematics or for markup.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, Union

from purela.figures.console import cells
from purela.figures.figure import Figure
from purela.support.result import Result


class Paragraph(NamedTuple):
    text: str
    strong: bool = False
    is_working: bool = False  # and not commentary, which a brief lesson leaves out


class Equation(NamedTuple):
    tex: str  # in the part of LaTeX that formula.py reads


class Grid(NamedTuple):
    """A table whose first column names the rows."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]

    def parted(self, width: int, spell: Callable[[str, bool], str]) -> Iterator[list[list[str]]]:
        """Header and rows, in as many tables as it takes, each with the rows' names again.

        `spell` is given each cell, and whether it is in the header.
        """
        rows = [[spell(c, not i) for c in row] for i, row in enumerate((self.header, *self.rows))]
        widths = [max(map(cells, column)) + 2 for column in zip(*rows)]
        parts = [[0]]
        for j in range(1, len(widths)):
            if parts[-1][1:] and sum(widths[k] for k in (*parts[-1], j)) >= width:
                parts.append([0])
            parts[-1].append(j)
        return ([[row[j] for j in part] for row in rows] for part in parts)


class Section(NamedTuple):
    title: str
    blocks: Sequence[Block]
    name: str = ""  # by which it can be asked for


class Steps(NamedTuple):
    """A run of working that a reader may skip. It can be folded, where the format allows.

    One with no title is a single move. A page can show a run of those one at a time.
    """

    title: str
    blocks: Sequence[Block]
    is_arrow: bool = False  # a move whose last two blocks are its operations and a small matrix


def one_move(blocks: Iterable[Block]) -> Steps:
    return Steps("", tuple(blocks))


def is_move(block: object) -> bool:
    return isinstance(block, Steps) and not block.title


def unstepped(blocks: Iterable[Block]) -> list[Block]:
    """With each move's blocks in its place."""
    each = (
        block.blocks if isinstance(block, Steps) and is_move(block) else [block] for block in blocks
    )
    return [block for part in each for block in part]


Block = Union[Paragraph, Equation, Grid, Figure, Section, Steps]


class Content(Result):
    title: str
    blocks: Sequence[Block]
    lang: str = "en"
    names: Sequence[str] = ()  # of the user's, which must not be typeset as mathematics

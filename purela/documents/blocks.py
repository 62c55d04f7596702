"""A lesson is data: a few kinds of block, which text.py, markdown.py and html.py each can write.

Every string in a block is plain text, except an Equation's. Formulas hold symbols and numbers
only, so the names in a user's table can never be taken for mathematics or for markup.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, Union

from purela.core.result import Result
from purela.figures.figure import Figure


class Paragraph(NamedTuple):
    text: str
    strong: bool = False


class Equation(NamedTuple):
    tex: str  # in the part of LaTeX that formula.py reads


class Grid(NamedTuple):
    """A table whose first column names the rows."""

    header: Sequence[str]
    rows: Sequence[Sequence[str]]


class Section(NamedTuple):
    title: str
    blocks: Sequence[Block]


class Steps(NamedTuple):
    """A run of working that a reader may skip. It is folded where the format can fold."""

    title: str
    blocks: Sequence[Block]


Block = Union[Paragraph, Equation, Grid, Figure, Section, Steps]


class Content(Result):
    title: str
    blocks: Sequence[Block]
    lang: str = "en"

"""A lesson is data: a few kinds of block, which text.py, markdown.py and html.py each can write.

Every string in a block is plain text, except an Equation's. Formulas hold symbols and numbers
only, so the names in a user's table can never be taken for mathematics or for markup.
"""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import Any, NamedTuple, Union

from purela.core.errors import PurelaError
from purela.core.result import Result
from purela.saving import Output, write_all
from purela.show.console import Console, console_of
from purela.show.figure import Figure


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
FORMATS = {".html": "html", ".htm": "html", ".md": "markdown", ".txt": "text"}


class Document(Result):
    title: str
    blocks: Sequence[Block]
    lang: str = "en"
    inputs: tuple[str, ...] = ()  # files that saving must not replace

    def text(self, console: Console | None = None) -> str:
        from purela.show.text import written

        return written(self, console or console_of()._replace(colour=False))

    def html(self) -> str:
        """One page that needs no other file and no network."""
        from purela.show.html import page

        return page(self)

    def files(self, path: str) -> list[Output]:
        """What saving writes: the document, and for Markdown an SVG file for each figure."""
        kind = format_of(path)
        if kind != "markdown":
            return [Output(path, [self.html() if kind == "html" else self.text(Console()), "\n"])]
        from purela.show.markdown import written

        folder, name = os.path.split(path)
        text, figures = written(self, os.path.splitext(name)[0])
        beside = [
            Output(os.path.join(folder, name), [f.svg(), "\n"]) for name, f in figures.items()
        ]
        return [Output(path, [text, "\n"]), *beside]

    def save(self, path: Any) -> None:
        """Write it to a file whose name ends in .html, .md or .txt."""
        write_all(self.files(os.fspath(path)), self.inputs)

    def __str__(self) -> str:
        return self.text()

    __repr__ = __str__

    def _repr_html_(self) -> str:
        from purela.show.html import fragment

        return fragment(self)


def format_of(path: str) -> str:
    if (kind := FORMATS.get(os.path.splitext(path)[1].lower())) is None:
        raise PurelaError("extension", path=path, choices=".html, .md, .txt")
    return kind

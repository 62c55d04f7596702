"""A report or a lesson that can write and save itself."""

from __future__ import annotations

import os
from typing import Any

from purela.documents.blocks import Content
from purela.errors import PurelaError
from purela.figures.console import Console, console_of
from purela.saving import Output, write_all

FORMATS = {".html": "html", ".htm": "html", ".md": "markdown", ".tex": "latex", ".txt": "text"}


class Document(Content):
    """What `explain` and `report` give. Print it, or save it as .html, .tex, .md or .txt.

    >>> from purela import determinant, report
    >>> document = report(determinant([[3, 1], [4, 2]]))
    >>> document.title, document.html()[:15]
    ('The determinant', '<!DOCTYPE html>')
    """

    inputs: tuple[str, ...] = ()  # files that saving must not replace

    def text(self, console: Console | None = None) -> str:
        from purela.documents.text import written

        return written(self, console or console_of()._replace(colour=False))

    def html(self) -> str:
        """One page that needs no other file and no network."""
        from purela.documents.html import page

        return page(self)

    def latex(self) -> str:
        """One file for plain pdflatex."""
        from purela.documents.latex import written

        return written(self)

    def files(self, path: str) -> list[Output]:
        """What saving writes: the document, and for Markdown an SVG file for each figure."""
        kind = format_of(path)
        if kind != "markdown":
            write = {"html": self.html, "latex": self.latex}.get(kind, lambda: self.text(Console()))
            return [Output(path, [write(), "\n"])]
        from purela.documents.markdown import written

        folder, name = os.path.split(path)
        text, figures = written(self, os.path.splitext(name)[0])
        beside = [
            Output(os.path.join(folder, name), [f.svg(), "\n"]) for name, f in figures.items()
        ]
        return [Output(path, [text, "\n"]), *beside]

    def save(self, path: Any) -> None:
        """Write it to a file whose name ends in .html, .tex, .md or .txt."""
        write_all(self.files(os.fspath(path)), self.inputs)

    def __str__(self) -> str:
        return self.text()

    __repr__ = __str__

    def _repr_html_(self) -> str:
        from purela.documents.html import fragment

        return fragment(self)


def format_of(path: str) -> str:
    if (kind := FORMATS.get(os.path.splitext(path)[1].lower())) is None:
        raise PurelaError("extension", path=path, choices=".html, .tex, .md, .txt")
    return kind

"""A drawing that can paint and save itself."""

from __future__ import annotations

import os
from typing import Any

from purela.errors import PurelaError
from purela.figures.console import Console, console_of
from purela.figures.marks import Drawing
from purela.saving import Output, write_all


class Figure(Drawing):
    """What the functions of `plot` give. Print it, or save it as .svg or .txt.

    >>> from purela import example, pca, plot
    >>> figure = plot.scree(pca(example("iris")))
    >>> figure.title, figure.svg()[:4]
    ('Scree plot: variance explained', '<svg')
    """

    inputs: tuple[str, ...] = ()  # files that saving must not replace

    def svg(self) -> str:
        from purela.figures.svg import painted

        return painted(self)

    def text(self, console: Console | None = None) -> str:
        from purela.figures.terminal import painted

        return painted(self, console or console_of()._replace(colour=False))

    def save(self, path: Any) -> None:
        """Write it to a file whose name ends in .svg or .txt."""
        extension = os.path.splitext(path := os.fspath(path))[1].lower()
        if extension not in (".svg", ".txt"):
            raise PurelaError("extension", path=path, choices=".svg, .txt")
        content = self.svg() if extension == ".svg" else self.text(Console())
        write_all([Output(path, [content, "\n"])], self.inputs)

    def __str__(self) -> str:
        return self.text()

    __repr__ = __str__

    def _repr_svg_(self) -> str:
        return self.svg()

    def image(self) -> str:
        """As an <img>, which a notebook shows even if it is not trusted."""
        from base64 import b64encode

        from purela.figures.svg import escaped

        data = b64encode(self.svg().encode()).decode()
        return f'<img src="data:image/svg+xml;base64,{data}" alt="{escaped(self.title)}"/>'

    _repr_html_ = image

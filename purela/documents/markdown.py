"""A document as Markdown that GitHub renders, with formulas in LaTeX and figures as SVG files."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from purela.documents.blocks import Block, Content, Equation, Grid, Paragraph, Section
from purela.figures.figure import Figure
from purela.figures.svg import escaped
from purela.words import printable


def written(document: Content, stem: str) -> tuple[str, dict[str, Figure]]:
    """The text, and the figures that it links to, by their files' names."""
    figures: dict[str, Figure] = {}
    parts = [f"# {_plain(document.title)}", *_blocks(document.blocks, 2, stem, figures)]
    return "\n\n".join(parts), figures


def _blocks(
    blocks: Sequence[Block], level: int, stem: str, figures: dict[str, Figure]
) -> Iterator[str]:
    for block in blocks:
        if isinstance(block, Paragraph):
            yield f"**{_plain(block.text)}**" if block.strong else _plain(block.text)
        elif isinstance(block, Equation):
            yield "$$\n" + re.sub(r"(?<=\d)e([-+]?\d+)", _power_of_ten, block.tex) + "\n$$"
        elif isinstance(block, Grid):
            header, *rows = (" | ".join(map(_cell, row)) for row in (block.header, *block.rows))
            rule = ":--" + " | --:" * (len(block.header) - 1)
            yield "\n".join(f"| {line} |" for line in (header, rule, *rows))
        elif isinstance(block, Figure):
            name = f"{stem}-{len(figures) + 1}-{block.name}.svg"
            figures[name] = block
            yield f"![{_plain(block.title)}]({quote(name, errors='replace')})"
        elif isinstance(block, Section):
            yield f"{'#' * level} {_plain(block.title)}"
            yield from _blocks(block.blocks, level + 1, stem, figures)
        else:
            yield f"<details>\n<summary>{escaped(block.title)}</summary>"
            yield from _blocks(block.blocks, level + 1, stem, figures)
            yield "</details>"


def _power_of_ten(match: re.Match[str]) -> str:
    return rf" \times 10^{{{int(match[1])}}}"


def _cell(text: str) -> str:
    """Text that stays text: no emphasis, link, tag, formula, emoji or new cell."""
    text = printable(text).strip().replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"[\\`*\[\]|$~#@]|(?<![^\W_])_|_(?![^\W_])|:(?=\S)|(?<=www)\.", r"\\\g<0>", text)


def _plain(text: str) -> str:
    """The same, for text that starts a line, where it must not start a list either."""
    return re.sub(r"^(\d*)([-+=.)])(?= |$|-)", r"\1\\\2", _cell(text))

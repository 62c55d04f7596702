"""A document as HTML: one file, with MathML and inline SVG."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

from purela.documents.across import Run, across
from purela.documents.blocks import (
    Block,
    Content,
    Equation,
    Grid,
    Paragraph,
    Section,
    Steps,
    is_move,
)
from purela.documents.mathml import mathml
from purela.documents.style import PAGE_STYLE, STYLE
from purela.figures.figure import Figure
from purela.figures.svg import escaped, for_any_width
from purela.support.printing import as_html
from purela.words import say


def page(document: Content) -> str:
    body = article(document)
    script = ""
    if '<div class="moves">' in body:  # CDATA keeps the page well-formed as XML too
        code = f"//<![CDATA[\n{_stepper()}addSteppers(document);\n//]]>"
        script = f'<script type="module">{code}</script>\n'
    return (
        f'<!DOCTYPE html>\n<html lang="{document.lang}">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escaped(document.title)}</title>\n<style>{PAGE_STYLE}{STYLE}</style>\n"
        f"</head>\n<body>\n<main>\n{body}\n</main>\n{script}</body>\n</html>"
    )


def article(document: Content) -> str:
    """For a page that has STYLE."""
    return _Writer(document.lang, notebook=False).article(document)


def passage(blocks: Sequence[Block], lang: str) -> str:
    """Likewise, but with no title."""
    body = "".join(_Writer(lang, notebook=False).blocks(blocks, 3))
    return f'<div class="purela">{body}</div>'


def _stepper() -> str:
    loader: Any = __spec__.loader  # it reads from a zip file as it does from a folder
    return str(loader.get_data(os.path.join(os.path.dirname(__file__), "stepper.js")), "utf-8")


def fragment(document: Content) -> str:
    """For a notebook. Its MathJax must not take a $ in a user's label for a formula, and if it is
    not trusted, it strips SVG and MathML, and keeps their text."""
    body = _Writer(document.lang, notebook=True).article(document)
    return f'<div class="tex2jax_ignore mathjax_ignore"><style>{STYLE}</style>{body}</div>'


class _Writer:
    def __init__(self, lang: str, notebook: bool) -> None:
        self.lang = lang
        self.notebook, self.text = notebook, as_html if notebook else escaped

    def article(self, document: Content) -> str:
        contents = "" if self.notebook else self._contents(document)
        body = "\n".join(self.blocks(document.blocks, 2, linked=bool(contents)))
        title = f"<h1>{self.text(document.title)}</h1>"
        return f'<article class="purela">\n{title}\n{contents}{body}\n</article>'

    def _contents(self, document: Content) -> str:
        titles = [escaped(block.title) for block in document.blocks if isinstance(block, Section)]
        links = [f'<li><a href="#part-{k}">{title}</a></li>' for k, title in enumerate(titles, 1)]
        title = say("note.contents", document.lang)
        return f"<nav><strong>{title}</strong><ol>{''.join(links)}</ol></nav>\n" if links else ""

    def blocks(self, given: Sequence[Block], level: int, linked: bool = False) -> Iterator[str]:
        blocks, sections = across(given), count(1)
        for i, block in enumerate(blocks):
            if isinstance(block, Run):
                yield self._run(block)
            elif isinstance(block, Steps) and is_move(block):
                yield from self._move(block, blocks[i - 1 : i], blocks[i + 1 : i + 2], level)
            elif isinstance(block, Paragraph):
                text = self.text(block.text)
                is_lead = text.endswith(":") or any(
                    isinstance(b, Grid) for b in blocks[i + 1 : i + 2]
                )
                start = '<p class="lead">' if is_lead else "<p>"
                yield (
                    f"{start}<strong>{text}</strong></p>" if block.strong else f"{start}{text}</p>"
                )
            elif isinstance(block, Equation):
                formula = mathml(block.tex, self.notebook)
                scrolls = ' tabindex="0"' * ("<mtable>" in formula or len(block.tex) > 40)
                yield f'<div class="wide formula"{scrolls}>{formula}</div>'
            elif isinstance(block, Grid):
                yield self._table(block)
            elif isinstance(block, Figure):
                picture = block.image() if self.notebook else for_any_width(block)
                yield f"<figure>{picture}</figure>"
            elif isinstance(block, Section):
                anchor = f' id="part-{next(sections)}"' if linked else ""
                yield f"<section{anchor}><h{level}>{self.text(block.title)}</h{level}>"
                yield from self.blocks(block.blocks, level + 1)
                yield "</section>"
            else:
                yield f'<details open=""><summary>{self.text(block.title)}</summary>'
                yield from self.blocks(block.blocks, level)
                yield "</details>"

    def _run(self, run: Run) -> str:
        links = [f"<div>{mathml(run.start, self.notebook)}</div>"] if run.start else []
        for operations, matrix in run.arrows:
            over = "".join(f"<div>{mathml(tex, self.notebook)} </div>" for tex in operations)
            links.append(
                f'<div><div class="arrow">{over}</div>{mathml(matrix, self.notebook)}</div>'
            )
        return f'<div class="wide run" tabindex="0">{"".join(links)}</div>'

    def _move(
        self, move: Steps, before: Sequence[object], after: Sequence[object], level: int
    ) -> Iterator[str]:
        """A run of several has controls, which stay hidden unless the page's script runs."""
        is_first, is_last = (not any(map(is_move, blocks)) for blocks in (before, after))
        if self.notebook or (is_first and is_last):
            yield from self.blocks(move.blocks, level)
            return
        if is_first:
            back, on, play, pause, every = (
                f'<button type="button">{word}</button>'
                for word in say("note.stepper", self.lang).split(";")
            )
            controls = back + on + play + pause.replace(">", ' hidden="">', 1) + every
            yield '<div class="moves">'
            yield f'<div class="controls" hidden="">{controls}<output></output></div>'
        yield '<div class="move">'
        yield from self.blocks(move.blocks, level)
        yield "</div></div>" if is_last else "</div>"

    def _table(self, grid: Grid) -> str:
        head = "".join(self._heading(cell, "col") for cell in grid.header)
        body = "".join(
            f"<tr>{self._heading(name, 'row')}{self._cells(row)}</tr>" for name, *row in grid.rows
        )
        head = f"<thead><tr>{head}</tr></thead>" if any(grid.header) else ""
        kind = "wide long" if len(grid.rows) > 14 else "wide"
        return f'<div class="{kind}" tabindex="0"><table>{head}<tbody>{body}</tbody></table></div>'

    def _cells(self, row: Sequence[str]) -> str:
        return "".join(f"<td>{self.text(cell)}</td>" for cell in row)

    def _heading(self, name: str, scope: str) -> str:
        """One that is long may break on a phone."""
        long = ' class="breaks"' * bool(re.search(r"\S{10}", name))
        return f'<th scope="{scope}"{long}>{self.text(name)}</th>' if name else "<td></td>"

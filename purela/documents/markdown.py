"""A document as Markdown that GitHub and pandoc render, with figures as SVG files."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from unicodedata import normalize
from urllib.parse import quote

from purela.documents.blocks import Block, Content, Equation, Grid, Paragraph, Section, unstepped
from purela.documents.formula import for_tex, top_level
from purela.documents.formula_text import formula_lines
from purela.documents.prose import parts
from purela.figures.console import Console
from purela.figures.figure import Figure
from purela.figures.svg import escaped
from purela.words import printable

LINE = 66  # characters of a formula that fit across a page


def written(document: Content, stem: str) -> tuple[str, dict[str, Figure]]:
    """The text, and the figures that it links to, by their files' names."""
    figures: dict[str, Figure] = {}
    body = _blocks(document.blocks, 2, stem, figures, document.names)
    return "\n\n".join([f"# {_line(document.title, document.names)}", *body]), figures


def _blocks(
    blocks: Sequence[Block],
    level: int,
    stem: str,
    figures: dict[str, Figure],
    names: Collection[str],
) -> Iterator[str]:
    for block in unstepped(blocks):
        if isinstance(block, Paragraph):
            yield f"**{_line(block.text, names)}**" if block.strong else _line(block.text, names)
        elif isinstance(block, Equation):
            yield f"$$\n{_formula(_broken(block.tex))}\n$$"
        elif isinstance(block, Grid):
            header, *rows = ([_cell(c, names) for c in row] for row in (block.header, *block.rows))
            rule = [":--", *["--:"] * (len(header) - 1)]
            yield "\n".join(f"| {' | '.join(row)} |" for row in (header, rule, *rows))
        elif isinstance(block, Figure):
            name = f"{stem}-{len(figures) + 1}-{block.name}.svg"
            figures[name] = block
            yield f"![{_inert(block.title)}]({quote(name, errors='replace')})"
        elif isinstance(block, Section):
            yield f"{'#' * level} {_line(block.title, names)}"
            yield from _blocks(block.blocks, level + 1, stem, figures, names)
        else:
            yield f"<details>\n<summary>{escaped(block.title)}</summary>"
            yield from _blocks(block.blocks, level + 1, stem, figures, names)
            yield "</details>"


def _broken(tex: str) -> str:
    """In several lines if it is long, since displayed formulas do not wrap."""
    lines, width = [""], 0
    for piece in top_level(tex):
        size = max(map(len, formula_lines(piece, Console(200)))) + 1
        if lines[-1] and width + size > LINE:
            lines, width = [*lines, ""], 0
        lines[-1], width = lines[-1] + piece, width + size
    return r"\begin{aligned} & " + r" \\ & ".join(lines) + r" \end{aligned}" if lines[1:] else tex


def _formula(tex: str) -> str:
    r"""GitHub reads it as Markdown first, which takes \\ for one backslash, and _ for emphasis."""
    tex = for_tex(tex, beyond=10)
    return re.sub(r"(?<![^\W_])_", " _ ", tex).replace(r"\\", r"\cr").strip()


def _inert(text: str) -> str:
    """Text that stays text: no emphasis, link, tag, formula, emoji or new cell."""
    text = printable(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"[\\`*\[\]|$~#@^]|(?<![^\W_])_|_(?![^\W_])|:(?=\S)|(?<=www)\.", r"\\\g<0>", text)


def _cell(text: str, names: Collection[str]) -> str:
    """A formula that touches a word is not read as one, and half an equation reads badly."""
    pieces = list(parts(text := text.strip(), names))
    words = "".join("\0" if is_tex else part for part, is_tex in pieces)
    # pdflatex, under pandoc, prints Latin-1 as it is, but no − and no ⁴.
    plain = re.sub("[⁰¹²³⁴-⁹]*[⁰⁴-⁹][⁰¹²³⁴-⁹]*", lambda m: f"^{normalize('NFKC', m[0])}", text)
    plain = plain.replace("−", "-")
    is_half = re.search(r"[=+] \0|\0 [=+]", words) and max(plain) <= "ÿ"
    if is_half or re.search(r"\w\0|\0\w", words):
        return _inert(plain)
    return "".join(f"${_formula(part)}$" if is_tex else _inert(part) for part, is_tex in pieces)


def _line(text: str, names: Collection[str]) -> str:
    """Text that starts a line must not start a list either."""
    return re.sub(r"^(\d*)([-+=.)])(?= |$|-)", r"\1\\\2", _cell(text, names))

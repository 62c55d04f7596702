"""A document as HTML: one file, with MathML, inline SVG and no script."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from purela.documents.blocks import Block, Content, Equation, Grid, Paragraph, Section
from purela.documents.mathml import mathml
from purela.figures.figure import Figure
from purela.figures.svg import escaped
from purela.words import say

# Scoped to .purela, and in the colour of the surrounding text, so that a notebook's theme holds.
_STYLE = """
.purela{max-width:46rem;line-height:1.55;overflow-wrap:break-word}
.purela h1{font-size:1.7em;line-height:1.2}
.purela h2{font-size:1.25em;margin-top:2em;padding-bottom:.2em;border-bottom:1px solid #8885}
.purela .wide{overflow-x:auto;margin:.9em 0}
.purela .formula{display:flex;flex-wrap:wrap;align-items:baseline;gap:.6em 0;padding:.3em 2%}
.purela math{font-size:1.08em;flex:none}
.purela mtable{margin:0 .2em;padding:.1em .15em;border:solid;border-width:0 1.5px;border-radius:6px}
.purela mtd{padding:.15em .45em;text-align:right;text-align:-webkit-right}
.purela mtd.bar{border-left:1px solid}
.purela .mean{border-top:1px solid;padding-top:.12em}
.purela .changed{font-weight:bold;background:#e69f0040;border-radius:3px}
.purela table{border-collapse:collapse;font-variant-numeric:tabular-nums;font-size:.93em}
.purela th,.purela td{padding:.2em .7em;text-align:right;white-space:nowrap}
.purela thead th{border-bottom:1.5px solid #888}
.purela tbody tr:nth-child(even){background:#8881}
.purela tr>:first-child{text-align:left;white-space:normal}
.purela tbody th{font-weight:normal}
.purela figure{margin:1.2em 0}
.purela details{margin:1em 0;padding:.3em 0 .3em 1em;border-left:3px solid #0072b266}
.purela summary{cursor:pointer;font-weight:600}
.purela nav ol{padding-left:1.6em}
@media (max-width:480px){.purela math,.purela table{font-size:.88em}}
@media print{
.purela nav{display:none}
.purela .wide{overflow:visible;break-inside:avoid}
.purela h2,.purela summary{break-after:avoid}
.purela details::details-content{content-visibility:visible;display:block}
}
"""
_PAGE_STYLE = """
:root{color-scheme:light dark}
body{margin:0 auto;padding:1rem;max-width:46rem;font-family:system-ui,sans-serif}
"""


def page(document: Content) -> str:
    return (
        f'<!DOCTYPE html>\n<html lang="{document.lang}">\n<head>\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escaped(document.title)}</title>\n<style>{_PAGE_STYLE}{_STYLE}</style>\n"
        f"</head>\n<body>\n{_article(document, _contents(document))}\n</body>\n</html>"
    )


def fragment(document: Content) -> str:
    """For a notebook, whose MathJax must not take a $ in a user's label for a formula."""
    classes = "tex2jax_ignore mathjax_ignore"
    return f'<div class="{classes}"><style>{_STYLE}</style>{_article(document, "")}</div>'


def _article(document: Content, contents: str) -> str:
    body = "\n".join(_blocks(document.blocks, linked=bool(contents)))
    title = f"<h1>{escaped(document.title)}</h1>"
    return f'<article class="purela">\n{title}\n{contents}{body}\n</article>'


def _contents(document: Content) -> str:
    links = [
        f'<li><a href="#part-{i}">{escaped(block.title)}</a></li>'
        for i, block in enumerate(document.blocks)
        if isinstance(block, Section)
    ]
    title = say("note.contents", document.lang)
    return f"<nav><strong>{title}</strong><ol>{''.join(links)}</ol></nav>\n" if links else ""


def _blocks(blocks: Sequence[Block], level: int = 2, linked: bool = False) -> Iterator[str]:
    for i, block in enumerate(blocks):
        if isinstance(block, Paragraph):
            text = escaped(block.text)
            yield f"<p><strong>{text}</strong></p>" if block.strong else f"<p>{text}</p>"
        elif isinstance(block, Equation):
            yield f'<div class="wide formula">{mathml(block.tex)}</div>'
        elif isinstance(block, Grid):
            yield _table(block)
        elif isinstance(block, Figure):
            yield f'<figure class="wide">{block.svg()}</figure>'
        elif isinstance(block, Section):
            anchor = f' id="part-{i}"' if linked else ""
            yield f"<section{anchor}><h{level}>{escaped(block.title)}</h{level}>"
            yield from _blocks(block.blocks, level + 1)
            yield "</section>"
        else:
            yield f"<details><summary>{escaped(block.title)}</summary>"
            yield from _blocks(block.blocks, level + 1)
            yield "</details>"


def _table(grid: Grid) -> str:
    head = "".join(f"<th>{escaped(cell)}</th>" for cell in grid.header)
    body = "".join(
        f"<tr><th>{escaped(name)}</th>{''.join(f'<td>{escaped(c)}</td>' for c in cells)}</tr>"
        for name, *cells in grid.rows
    )
    head = f"<thead><tr>{head}</tr></thead>" if any(grid.header) else ""
    return f'<div class="wide"><table>{head}<tbody>{body}</tbody></table></div>'

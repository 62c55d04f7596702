"""A document as one file of LaTeX, which plain pdflatex compiles. Its figures are TikZ."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import starmap

from purela.documents.across import Run, across
from purela.documents.blocks import Block, Content, Equation, Grid, Paragraph, Section
from purela.documents.formula import for_tex
from purela.documents.tex_text import escaped, sentence
from purela.figures.console import shortened
from purela.figures.figure import Figure
from purela.figures.tikz import painted

LINE = 92  # characters of a table that fit across the page

# Lines are ragged, so that no language's hyphenation is needed, and formulas break as text does.
_PREAMBLE = r"""\documentclass[10pt,a4paper]{article}
\usepackage[margin=18mm]{geometry}
\IfFileExists{lmodern.sty}{\usepackage[T1]{fontenc}\usepackage{lmodern}}{}
\usepackage{amsmath,longtable,tikz}
\setcounter{secnumdepth}{1}
\setlength{\parindent}{0pt}
\setlength{\parskip}{4pt plus 1pt}
\setlength{\LTpre}{2pt}\setlength{\LTpost}{2pt}\setlength{\LTleft}{1.5em}
\renewcommand{\arraystretch}{1.08}
\makeatletter
\renewcommand{\section}{\@startsection{section}{1}{0pt}{-9pt}{2pt}{\large\bfseries}}
\renewcommand{\subsection}{\@startsection{subsection}{2}{0pt}{-5pt}{1pt}{\bfseries}}
\makeatother
\newcommand{\working}[1]{{\leftskip=3.5em\lineskip=4pt\lineskiplimit=4pt
  \hspace*{-2em}$\displaystyle #1$\par}\vspace{1pt}}
\begin{document}
\raggedright\raggedbottom"""


def written(document: Content) -> str:
    title = rf"{{\LARGE\bfseries {sentence(document.title, document.names)}\par}}\medskip"
    body = _blocks(document.blocks, "section", document.names)
    return "\n\n".join([_PREAMBLE, title, *body, r"\end{document}"])


def _blocks(blocks: Sequence[Block], heading: str, names: Collection[str]) -> Iterator[str]:
    for block in across(blocks):
        if isinstance(block, Run):
            yield _equation(" ".join([block.start, *starmap(_arrow, block.arrows)]))
        elif isinstance(block, Paragraph):
            text = sentence(block.text, names)
            text = rf"\textbf{{\boldmath {text}}}" if block.strong else text
            yield text + r"\par\nobreak" * text.endswith(":")
        elif isinstance(block, Equation):
            yield _equation(block.tex)
        elif isinstance(block, Grid):
            yield from _tables(block, names)
        elif isinstance(block, Figure):
            picture = painted(block, lambda text: sentence(text, names))
            yield f"{{\\centering\n{picture}\\par}}\\penalty0"  # a float would leave its section
        elif not block.title:
            yield from _blocks(block.blocks, heading, names)
        else:
            level = heading if isinstance(block, Section) else "subsection"
            yield f"\\{level}{{{sentence(block.title, names)}}}"
            yield from _blocks(block.blocks, "subsection", names)


def _arrow(operations: Sequence[str], matrix: str) -> str:
    over = r" \\ ".join(operations)
    return rf"\;\allowbreak\mathord{{\xrightarrow{{\substack{{{over}}}}}}}\;{matrix}"


def _equation(tex: str) -> str:
    tex = re.sub(r"(?<=\\text{)[^}]*", lambda word: escaped(word[0]), for_tex(tex))
    tex = tex.replace(r"\quad", r"\quad\allowbreak").replace(r"\right] ", r"\right]\allowbreak ")
    tex = re.sub(r"\(([^()]{0,9}\\frac[^()]{0,40})\)", r"\\left(\1\\right)", tex)
    taller = r"\def\arraystretch{1.35}" * (r"\frac" in tex and r"\begin" in tex)
    return rf"\working{{{taller}{tex}}}"


def _tables(grid: Grid, names: Collection[str]) -> Iterator[str]:
    """Columns that do not fit continue below. A long table may cross a page."""
    for header, *rows in grid.parted(LINE, lambda cell, _: shortened(cell, 40)):
        head, *lines = (
            " & ".join(_cell(c, names) for c in row) + r" \\" for row in (header, *rows)
        )
        kind = "longtable" if len(rows) > 14 else "tabular"
        start = (
            r"\hspace*{1.5em}" * (kind == "tabular")
            + rf"\begin{{{kind}}}{{l{'r' * (len(header) - 1)}}}"
        )
        yield "\n".join([start, *[head, r"\hline"] * any(header), *lines, rf"\end{{{kind}}}"])


def _cell(text: str, names: Collection[str]) -> str:
    return f"${text}$" if re.fullmatch(r"-\d+[./]?\d*", text) else sentence(text, names)

"""A document as one file of LaTeX, which plain pdflatex compiles. Its figures are TikZ."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence

from purela.documents.blocks import Block, Content, Equation, Grid, Paragraph, Section, unstepped
from purela.documents.formula import for_tex
from purela.documents.tex_text import escaped, sentence
from purela.figures.console import shortened
from purela.figures.figure import Figure
from purela.figures.tikz import painted

LINE = 92  # characters of a table that fit across the page
HEAVY = 30_000  # characters of a picture

# Lines are ragged, so that no language's hyphenation is needed, and formulas break as text does.
_PREAMBLE = r"""\documentclass[10pt,a4paper]{article}
\usepackage[margin=18mm]{geometry}
\IfFileExists{lmodern.sty}{\usepackage[T1]{fontenc}\usepackage{lmodern}}{}
\usepackage{amsmath,longtable,tikz}
\setcounter{secnumdepth}{1}
\setlength{\parindent}{0pt}
\setlength{\parskip}{4pt plus 1pt}
\setlength{\LTpre}{2pt}\setlength{\LTpost}{2pt}\setlength{\LTleft}{1.5em}
\renewcommand{\topfraction}{0.9}\renewcommand{\bottomfraction}{0.9}
\renewcommand{\textfraction}{0.05}\renewcommand{\floatpagefraction}{0.85}
\renewcommand{\arraystretch}{1.08}
\setcounter{topnumber}{3}\setcounter{bottomnumber}{2}
\makeatletter
\renewcommand{\section}{\@startsection{section}{1}{0pt}{-9pt}{2pt}{\large\bfseries}}
\renewcommand{\subsection}{\@startsection{subsection}{2}{0pt}{-5pt}{1pt}{\bfseries}}
\makeatother
\newcommand{\working}[1]{{\leftskip=3.5em\parindent=-2em\lineskip=4pt\lineskiplimit=4pt
  \indent$\displaystyle #1$\par}\vspace{1pt}}
\begin{document}
\raggedright\raggedbottom"""


def written(document: Content) -> str:
    title = rf"{{\LARGE\bfseries {sentence(document.title, document.names)}\par}}\medskip"
    body = _blocks(document.blocks, "section", document.names)
    return "\n\n".join([_PREAMBLE, title, *body, r"\end{document}"])


def _blocks(blocks: Sequence[Block], heading: str, names: Collection[str]) -> Iterator[str]:
    for block in unstepped(blocks):
        if isinstance(block, Paragraph):
            text = sentence(block.text, names)
            text = rf"\textbf{{\boldmath {text}}}" if block.strong else text
            yield text + r"\par\nobreak" * text.endswith(":")
        elif isinstance(block, Equation):
            yield _equation(block.tex)
        elif isinstance(block, Grid):
            yield from _tables(block, names)
        elif isinstance(block, Figure):
            yield _figure(painted(block, lambda text: sentence(text, names)))
        else:
            level = heading if isinstance(block, Section) else "subsection"
            yield f"\\{level}{{{sentence(block.title, names)}}}"
            yield from _blocks(block.blocks, "subsection", names)


def _figure(picture: str) -> str:
    """A figure that floats waits in TeX's memory for its page. Heavy ones would exhaust it."""
    if len(picture) > HEAVY:
        return f"{{\\centering\n{picture}\\par}}\\penalty0"
    return f"\\begin{{figure}}[!htbp]\\centering\n{picture}\n\\end{{figure}}"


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

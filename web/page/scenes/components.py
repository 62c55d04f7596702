"""Slide the number of components, and see the reconstruction and E."""

from __future__ import annotations

from collections.abc import Sequence
from math import fsum

from page.board import Board, Shown, State, knob, limits_about, slider
from page.markup import Markup, joined, tag
from page.request import Request
from page.sources import result_of
from page.words import word
from purela import Matrix, example, pca
from purela.analysis.sampling import spread_over
from purela.core.kernels import Floats, largest
from purela.documents.blocks import Equation, Paragraph
from purela.documents.html import passage
from purela.figures.marks import INK, Key, Mark, Points
from purela.figures.palette import shade
from purela.lessons.common.formatter import Formatter

MOST_ROWS, MOST_COMPONENTS = 60, 20
TABLE_ROWS, TABLE_COLUMNS = 6, 4


def start(request: Request) -> State:
    name = {"example": "iris", "other": "wine"}.get(request.field("start"))
    result = pca(example(name)) if name else result_of(request, "pca")
    rows, count = spread_over(len(result.table), MOST_ROWS), min(result.rank, MOST_COMPONENTS)
    pair = result.foremost(2)
    which = [*pair, *(j for j in result.foremost(TABLE_COLUMNS) if j not in pair)][:TABLE_COLUMNS]
    X = [[x[j] for j in which] for x in result.X.rows(rows)]
    T = result.scores_on(range(count))
    return {
        "X": X,
        "T": [[t[i] for t in T] for i in rows],
        "P": [[p[j] for j in which] for p in result.axes(range(count))],
        "values": result.eigenvalues,
        "divisor": result.denominator,
        "rows": [result.table.row_name(i) for i in rows],
        "names": [result.columns[j] for j in which],
        "limits": limits_about([x[:2] for x in X], 0.12),
        "kept": 1,
    }


def show(state: State, request: Request) -> Shown:
    lang, X, values = request.lang, Matrix.of(state["X"]), state["values"]
    state["kept"] = kept = int(knob(request, "kept", state["kept"]))
    rebuilt = Matrix.of(state["T"])[:, :kept] @ Matrix.of(state["P"][:kept]) if kept else 0 * X
    legend = [Key("X", group=INK), Key(word("rebuilt", lang), group=0), Key("E", "solid", 1)]
    board, marks = Board(state, word("with_kept", lang, k=kept), legend, request), list[Mark]()
    for x, back in zip(X, rebuilt):
        marks += board.clipped([x[:2], back[:2]], 1, "leader")
    marks.append(Points(X[:, 0], X[:, 1], INK))
    marks += [Points(*line[:2], 0) for line in board.clipped(rebuilt[:, :2], 0)]
    fmt, lost = Formatter(lang, 3), fsum(values[kept:])
    d = state["divisor"]
    squares = rf"{d} \cdot ({fmt.sum(values[kept:]) or 0}) = {fmt.tex(d * lost)}"
    holds = Paragraph(word("holds", lang, k=kept, share=1 - lost / fsum(values)), strong=True)
    parts = {"X": X, word("rebuilt", lang): rebuilt, word("residual", lang): X - rebuilt}
    tables = (
        _shaded(title, A, state, largest(map(largest, X)) or 1.0) for title, A in parts.items()
    )
    readout = [Markup(passage([holds, Equation(rf"\sum E^2 = {squares}")], lang)), *tables]
    html = {"stage-figure": board.showing(marks, []), "readout": joined(readout)}
    html["knobs"] = slider(word("components", lang), "kept", len(state["P"]))
    return html, {} if request.action == "knob.kept" else {"knob.kept": str(kept)}


def _shaded(title: str, A: Sequence[Floats], state: State, top: float) -> Markup:
    def cell(a: float) -> Markup:
        text = (
            f"{round(a, 2) + 0.0:.2f}"
            if 0.5 < top < 1000
            else f"{a if abs(a) > 1e-12 * top else 0:.3g}"
        )
        return tag("td", text, style=f"background:{shade(0.6 * max(-1, min(a / top, 1)))}")

    rows = (
        tag("tr", tag("th", state["rows"][i], scope="row"), *map(cell, A[i]))
        for i in spread_over(len(A), TABLE_ROWS)
    )
    head = tag(
        "tr",
        tag("th", title, scope="col"),
        *(tag("th", name, scope="col") for name in state["names"]),
    )
    return tag("table", tag("thead", head), tag("tbody", *rows), class_="shaded")

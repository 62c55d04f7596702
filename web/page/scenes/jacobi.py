"""Play Jacobi's rotations, forwards and back."""

from __future__ import annotations

from page.board import Shown, State, drawn, knob, slider
from page.markup import Markup, button, joined, tag
from page.request import Request
from page.sources import has_table, matrix_in, result_of
from page.words import word
from purela import Figure, PurelaError, example, jacobi, pca
from purela.core.kernels import largest
from purela.documents.blocks import Block, Paragraph
from purela.documents.html import passage
from purela.figures.marks import Axis, Panel
from purela.lessons.common.formatter import Formatter
from purela.lessons.eigen.jacobi import one_rotation
from purela.plot.solvers import off_diagonal
from purela.plot.variables import cells_of, shade_legend

LARGEST = 8


def start(request: Request) -> State:
    origin, names = request.field("start"), []
    if origin == "other":
        S = [[4, 1, 2], [1, 3, 0], [2, 0, 5]]
    elif origin == "example" or has_table(request):
        result = result_of(request, "pca") if origin == "mine" else pca(example("iris"))
        which = result.foremost(LARGEST)
        S, names = result.covariance_of(which), [result.columns[j] for j in which]
    elif len(S := matrix_in(request)) > LARGEST:
        raise PurelaError("too_large", limit=LARGEST)
    return {"matrix": S, "names": names, "made": 0}


def show(state: State, request: Request) -> Shown:
    lang, eigen = request.lang, jacobi(state["matrix"])
    steps, fmt = list(eigen.steps()), Formatter(lang, 4)
    made = int(knob(request, "made", state["made"])) + {"back": -1, "on": 1}.get(request.action, 0)
    state["made"] = made = max(0, min(made, len(steps)))
    A = steps[made - 1].after if made else eigen.matrix
    top, numbers = largest(eigen.values) or 1.0, [str(j + 1) for j in range(len(A))]
    x = Axis(ticks=list(enumerate(numbers)))
    y = Axis(ticks=[(-i, name) for i, name in enumerate(numbers)])
    title, panel = (
        word("after", lang, k=made, n=len(steps)),
        Panel(x, y, [cells_of(A, numbers, top)]),
    )
    figure = Figure(name="", title=title, panels=[panel], legend=shade_legend(top))
    blocks: list[Block] = [
        Paragraph(word("off", lang, size=off_diagonal(A.columns())), strong=True)
    ]
    if made:
        blocks += list(one_rotation(made - 1, eigen.moves[made - 1], steps[made - 1], fmt))
    elif state["names"]:
        blocks.append(Paragraph(word("covariances", lang, names=state["names"])))
    if made == len(steps):
        blocks.insert(
            1, Paragraph(word("diagonal", lang, values=list(map(fmt.number, eigen.values))))
        )
    buttons = [button(way, word(way, lang)) for way in ("back", "on")]
    buttons += [
        tag(
            "button",
            word(f"play_{way}", lang),
            type="button",
            data_repeat=way,
            aria_pressed="false",
        )
        for way in ("back", "on")
    ]
    knobs = [
        slider(word("rotations", lang), "made", len(steps)),
        tag("div", *buttons, class_="chips"),
    ]
    ends = " ".join(["back"] * (made == 0) + ["on"] * (made == len(steps)))
    picture = tag(
        "div", drawn(figure, request._replace(width=min(request.width, 520))), data_spent=ends
    )
    html = {
        "stage-figure": picture,
        "knobs": joined(knobs),
        "readout": Markup(passage(blocks, lang)),
    }
    return html, {} if request.action == "knob.made" else {"knob.made": str(made)}

"""Turn an axis through a cloud: its variance peaks at λ₁ just as the residuals are least."""

from __future__ import annotations

from math import atan2, cos, degrees, radians, sin

from page.board import Board, Shown, State, drawn, knob, limits_about, slider
from page.markup import Markup, button, joined, tag
from page.request import Request
from page.sources import result_of
from page.words import word
from purela import Figure, Matrix, Vector, example, pca
from purela.analysis.sampling import spread_over
from purela.documents.blocks import Grid, Paragraph
from purela.documents.html import passage
from purela.figures.marks import GREY, INK, Arrow, Axis, Key, Line, Mark, Panel, Points, Rule
from purela.plot.variables import along_first

MOST_POINTS = 50


def start(request: Request) -> State:
    if request.field("start") == "mine":
        result = result_of(request, "pca")
    else:
        name, columns = (
            ("iris", "1,3") if request.field("start") == "example" else ("wine", "10,11")
        )
        result = pca(example(name), columns=columns, rows=list(range(2, 151, 8)))
    pair = along_first(result)
    points = list(zip(*result.scaled_columns(pair)))
    points = [points[i] for i in spread_over(len(points), MOST_POINTS)]
    names = [result.columns[j] for j in pair]
    return {"points": points, "names": names, "limits": limits_about(points, 0.15), "angle": 165.0}


def show(state: State, request: Request) -> Shown:
    lang, points, action = request.lang, state["points"], request.action
    legend = [Key(word("projections", lang), group=0), Key(word("residuals", lang), "solid", 1)]
    board = Board(state, word("cloud", lang), legend, request)
    if action.isdecimal():
        points[int(action)] = board.moved(points[int(action)])
    result = pca(points, "center")
    mean, C, (p,) = Vector.of(result.mean).floats(), result.covariance.floats(), result.axes([0])
    reach = 0.36 * min(scale.high - scale.low for scale in board.scales)
    angle = knob(request, "angle", state["angle"])
    if action == "tip":
        x, y = board.moved(mean + reach * _unit(angle)) - mean
        angle = degrees(atan2(y, x))
    state["angle"] = angle = degrees(atan2(p[1], p[0])) % 180 if action == "best" else angle
    u = _unit(angle)
    feet = [mean + (u @ (point - mean)) * u for point in points]
    marks: list[Mark] = [
        *board.clipped([mean + u * (reach * k / 20) for k in range(-60, 61)], GREY)
    ]
    for point, foot in zip(points, feet):
        marks += board.clipped([point, foot], 1, "leader")
    marks += [Points(*line[:2], 0) for line in board.clipped(feet, 0)]
    marks += [
        Points(*zip(*points), INK),
        Arrow(*(mean + reach * u), "", start=(mean[0], mean[1]), group=0),
    ]
    handles = [(str(i), word("point", lang, k=i + 1), point) for i, point in enumerate(points)]
    handles.insert(0, ("tip", word("tip", lang), mean + reach * u))
    knobs = [
        slider(word("angle", lang), "angle", 180, 0.5),
        tag("div", button("best", word("best", lang)), class_="chips"),
    ]
    html = {"stage-figure": board.showing(marks, handles), "knobs": joined(knobs)}
    html["readout"] = _readout(C, result.eigenvalues[0], angle % 180, request)
    return html, {} if action == "knob.angle" else {"knob.angle": f"{angle % 180:.1f}"}


def _unit(angle: float) -> Vector:
    return Vector.of([cos(radians(angle)), sin(radians(angle))])


def _readout(C: Matrix, most: float, angle: float, request: Request) -> Markup:
    lang, total, angles = request.lang, C.trace(), range(0, 181, 5)
    *curve, along = (u @ (C @ u) for u in map(_unit, (*angles, angle)))
    across = max(total - along, 0.0)
    marks: list[Mark] = [
        Rule(most),
        Line(angles, curve, 0),
        Line(angles, [total - v for v in curve], 1),
    ]
    marks += [Points([angle], [along], 0), Points([angle], [across], 1)]
    x = Axis(word("angle", lang), (0, 180), [(k, f"{k}°") for k in range(0, 181, 45)])
    names = word("spread_names", lang).split(";")
    legend = [Key(names[0], "solid", 0), Key(names[1], "solid", 1), Key("λ₁", "dashed", INK)]
    panel = Panel(x, Axis(limits=(0, 1.05 * total)), marks)
    figure = Figure(name="", title=word("by_angle", lang), panels=[panel], legend=legend, height=7)
    rows = [
        [name, f"{value:.4g}"] for name, value in zip([*names, "λ₁"], (along, across, total, most))
    ]
    verdict = word(
        "at_peak" if along > (1 - 1e-4) * most else "below_peak", lang, share=along / total
    )
    words = passage([Paragraph(verdict, strong=True), Grid(["", ""], rows)], lang)
    return joined([drawn(figure, request._replace(width=min(request.width, 420))), Markup(words)])

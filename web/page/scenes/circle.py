"""Drag points, and see the algebraic and the geometric circle part on a short arc."""

from __future__ import annotations

from collections.abc import Iterator
from math import atan2, cos, dist, pi, radians, sin, sqrt

from page.board import Board, Point, Shown, State, limits_about
from page.markup import Markup, tag
from page.request import Request
from page.sources import result_of
from page.words import refusal, word
from purela import PurelaError
from purela.analysis.flat_circle import best_circle
from purela.analysis.sampling import spread_over
from purela.core.kernels import norm
from purela.documents.blocks import Grid, Paragraph
from purela.documents.html import passage
from purela.figures.marks import INK, Key, Mark, Points
from purela.fit.algebraic_circle import Circle
from purela.plot.chart import arc

MOST_POINTS = 60
_NOISE = (0.1, -0.4, 0.35, -0.3, 0.4, -0.35, 0.3, -0.4, 0.15)  # made up, on a radius of 10


def start(request: Request) -> State:
    if request.field("start") == "mine":
        fit = result_of(request, "circle")
        fit = fit if hasattr(fit, "flat") else next(iter(fit.groups.values()))
        points = list(zip(*fit.coordinates[:2]))
        points = [points[i] for i in spread_over(len(points), MOST_POINTS)]
        names = "uv" if fit.plane else fit.table.columns
    else:
        step = 9 if request.field("start") == "example" else 40  # degrees
        turns = (radians(90 + step * k) for k in range(-4, 5))
        points, names = (
            [((10 + e) * cos(t), (10 + e) * sin(t)) for e, t in zip(_NOISE, turns)],
            "xy",
        )
    limits = limits_about(points, 0.3)
    if request.field("start") == "example":
        limits[1][0] = -2.0  # so that the centres are seen
    return {"points": points, "names": list(names), "limits": limits}


def show(state: State, request: Request) -> Shown:
    lang, points = request.lang, state["points"]
    names = [word("geometric", lang), word("algebraic", lang)]
    legend = [Key(names[0], "solid", 0), Key(names[1], "dashed", 1)]
    board = Board(state, word("two_fits", lang), legend, request)
    if request.action.isdecimal():
        points[int(request.action)] = board.moved(points[int(request.action)])
    marks: list[Mark] = []
    try:
        xs, ys = zip(*points)
        fit = best_circle((xs, ys))
    except PurelaError as error:
        readout = tag("p", refusal(error, lang), class_="refusal")
    else:
        circles = [Circle(fit.center, fit.radius), fit.algebraic]
        for group, circle in enumerate(circles):
            marks += _outline(board, circle, group)
        rows = [
            [name, f"{c.radius:.5g}", f"{_rms(points, c):.4g}"] for name, c in zip(names, circles)
        ]
        share = circles[1].radius / circles[0].radius
        verdict = word("agree" if abs(share - 1) < 0.005 else "differ", lang, share=share)
        blocks = [Grid(word("fit_heads", lang).split(";"), rows), Paragraph(verdict, strong=True)]
        readout = Markup(passage(blocks, lang))
    marks.append(Points(*zip(*points), INK))
    handles = [(str(i), word("point", lang, k=i + 1), p) for i, p in enumerate(points)]
    return {
        "stage-figure": board.showing(marks, handles),
        "readout": readout,
        "knobs": Markup(),
    }, {}


def _rms(points: list[Point], circle: Circle) -> float:
    return norm(dist(p, circle.center) - circle.radius for p in points) / sqrt(len(points))


def _outline(board: Board, circle: Circle, group: int) -> Iterator[Mark]:
    """Of a huge circle, only the arc that faces the frame."""
    (a, b), r, (x, y) = *circle, board.scales
    facing = atan2((y.low + y.high) / 2 - b, (x.low + x.high) / 2 - a)
    half = min(pi, (x.high - x.low + y.high - y.low) / r)
    ring = [(a + r * u, b + r * v) for u, v in arc(facing - half, facing + half, 160)]
    yield from board.clipped(ring, group, "dashed" if group else "solid")
    yield from (Points(*line[:2], group) for line in board.clipped([(a, b)], group))

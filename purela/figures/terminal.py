"""The terminal painter. A cell is 1 unit wide and 2 tall, so that circles come out round."""

from __future__ import annotations

from itertools import groupby
from math import atan2, ceil, degrees, floor

from purela.figures.console import Console, cells
from purela.figures.geometry import along
from purela.figures.layout import laid_out
from purela.figures.marks import INK, Drawing
from purela.figures.palette import LOOKS
from purela.figures.primitives import Box, Markers, Medium, Point, Stroke, Text

SHADES = "=- +#"  # from −1 to 1


def painted(figure: Drawing, console: Console) -> str:
    medium = Medium(console.width - 1, 1, 2, cells, console.spell, is_grid=True)
    shapes, height = laid_out(figure, medium)
    canvas = _Canvas(console.width, round(height / 2))
    for shape in shapes:
        if isinstance(shape, Markers):
            for at in shape.points:
                canvas.put(at, LOOKS[shape.group].symbol, shape.group)
        elif isinstance(shape, Stroke):
            canvas.stroke(shape)
        elif isinstance(shape, Box):
            canvas.fill(shape)
    for shape in shapes:  # last, so that nothing is drawn over it
        if isinstance(shape, Text):
            canvas.write(shape)
    return "\n".join(canvas.line(row, console.colour) for row in canvas.rows).rstrip()


class _Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.rows = [[(" ", INK)] * width for _ in range(height)]

    def put(self, at: Point, symbol: str, group: int = INK, over: bool = True) -> None:
        column, row = round(at[0]), round(at[1] / 2)
        inside = 0 <= row < len(self.rows) and 0 <= column < len(self.rows[0])
        if inside and (over or self.rows[row][column][0] == " "):
            self.rows[row][column] = symbol, group

    def stroke(self, stroke: Stroke) -> None:
        if stroke.style in ("grid", "zero", "band"):
            return
        is_firm = stroke.style in ("axis", "tick") or (stroke.is_arrow and stroke.style == "solid")
        for a, b in zip(stroke.points, stroke.points[1:]):
            direction = round(degrees(atan2(a[1] - b[1], b[0] - a[0])) / 45) % 8
            symbol = "-/|\\"[direction % 4] if is_firm or stroke.style == "dashed" else "."
            symbol = {"tick": "+", "leader": ":", "curve": LOOKS[stroke.group].symbol}.get(
                stroke.style, symbol
            )
            for at in along(a, b, 1.0):
                if stroke.style != "dashed" or a[0] == b[0] or round(at[0]) % 2 == 0:
                    self.put(at, symbol, stroke.group, over=is_firm)
            if stroke.is_arrow:
                self.put(b, ">>^<<<v>"[direction], stroke.group)
        if stroke.style == "axis":
            self.put(stroke.points[1], "+")

    def fill(self, box: Box) -> None:
        symbol, group = LOOKS[box.group].symbol, box.group
        rows = range(ceil(box.top / 2), floor(box.bottom / 2) + 1)
        if box.shade is not None:
            symbol, group = SHADES[round(2 * max(-1, min(1, box.shade))) + 2], int(box.shade > 0)
            rows = range(row := round((box.top + box.bottom) / 4), row + 1)
        for row in rows:
            for column in range(round(box.left), max(round(box.right), round(box.left) + 1)):
                self.put((column, 2 * row), symbol, group)

    def write(self, text: Text) -> None:
        column = max(0, round(text.x) - int(text.anchor * cells(text.text)))
        if text.text:  # the first cell holds it all, and the cells that it covers hold nothing
            for k in range(cells(text.text)):
                self.put((column + k, text.y), "" if k else text.text, text.group)

    @staticmethod
    def line(row: list[tuple[str, int]], colour: bool) -> str:
        parts = []
        for group, run in groupby(row, lambda cell: cell[1] if colour else INK):
            text = "".join(symbol for symbol, _ in run)
            parts.append(text if group < 0 else f"\x1b[38;5;{LOOKS[group].xterm}m{text}\x1b[0m")
        return "".join(parts).rstrip()

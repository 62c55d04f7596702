"""The terminal painter. A cell is 1 unit wide and 2 tall, so that circles come out round."""

from __future__ import annotations

from itertools import groupby
from math import atan2, ceil, degrees, floor

from purela.figures.console import Console, cells
from purela.figures.labels import along
from purela.figures.layout import laid_out
from purela.figures.marks import INK, Drawing
from purela.figures.primitives import Box, Markers, Medium, Point, Stroke, Text

SYMBOLS = "ox+#s@%&"
COLOURS = (32, 166, 36, 175, 178, 74, 99, 244)  # of xterm's 256, the nearest to the SVG's
SHADES = "=- +#"  # from −1 to 1


def painted(figure: Drawing, console: Console) -> str:
    medium = Medium(console.width - 1, 1, 2, cells, console.spell, is_grid=True)
    shapes, height = laid_out(figure, medium)
    canvas = _Canvas(console.width, round(height / 2))
    for shape in shapes:
        if isinstance(shape, Markers):
            for at in shape.points:
                canvas.put(at, "*" if shape.group == INK else SYMBOLS[shape.group], shape.group)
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
        if stroke.style in ("grid", "zero"):
            return
        for a, b in zip(stroke.points, stroke.points[1:]):
            direction = round(degrees(atan2(a[1] - b[1], b[0] - a[0])) / 45) % 8
            slope = "-/|\\"[direction % 4]
            symbol = {"axis": slope, "arrow": slope, "tick": "+", "dashed": "-"}.get(
                stroke.style, "."
            )
            for at in along(a, b, 1.0):
                if stroke.style != "dashed" or round(at[0]) % 2 == 0:
                    self.put(
                        at, symbol, stroke.group, over=stroke.style in ("axis", "tick", "arrow")
                    )
            if stroke.style == "arrow":
                self.put(b, ">>^<<<v>"[direction])
        if stroke.style == "axis":
            self.put(stroke.points[1], "+")

    def fill(self, box: Box) -> None:
        symbol, group = SYMBOLS[box.group], box.group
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
                self.put((column + k, text.y), "" if k else text.text)

    @staticmethod
    def line(row: list[tuple[str, int]], colour: bool) -> str:
        parts = []
        for group, run in groupby(row, lambda cell: cell[1] if colour else INK):
            text = "".join(symbol for symbol, _ in run)
            parts.append(text if group == INK else f"\x1b[38;5;{COLOURS[group]}m{text}\x1b[0m")
        return "".join(parts).rstrip()

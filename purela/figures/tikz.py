"""The TikZ painter. It is given the SVG's layout, and draws it smaller."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from purela.figures.geometry import arrow_head
from purela.figures.layout import laid_out
from purela.figures.marks import INK, Drawing
from purela.figures.palette import GREYS, LOOKS, shade
from purela.figures.primitives import Box, Markers, Point, Primitive, Stroke, Text
from purela.figures.svg import MEDIUM

LARGEST, TALLEST = 0.64, 330  # points for a pixel, and points for a figure
_WIDTHS = {"solid": 1.5, "curve": 1.5, "dashed": 1.2, "leader": 0.8}
_FILLS = {"region": "fill opacity=0.08", "band": "fill opacity=0.2,draw=none"}
_INKS = {"faint": "#555555", "light": "#ffffff"}


def painted(figure: Drawing, spell: Callable[[str], str]) -> str:
    """`spell` turns a text into LaTeX."""
    shapes, height = laid_out(figure, MEDIUM)
    scale = max(0.52, min(LARGEST, TALLEST / height))
    font = r"\sffamily\fontsize{12}{14}\selectfont"
    options = f"x=1pt,y=-1pt,scale={scale:.3f},transform shape,inner sep=0,font={font}"
    lines = [line for shape in shapes for line in _drawn(shape, scale, spell)]
    frame = rf"\useasboundingbox (0,8) rectangle ({MEDIUM.width},{height - 8:.0f});"
    return "\n".join([rf"\begin{{tikzpicture}}[{options}]", frame, *lines, r"\end{tikzpicture}"])


def _colour(code: str) -> str:
    red, green, blue = bytes.fromhex(code[1:])
    return f"{{rgb,255:red,{red};green,{green};blue,{blue}}}"


def _path(points: Sequence[Point]) -> str:
    return "--".join(f"({x:.1f},{y:.1f})" for x, y in points)


def _drawn(shape: Primitive, scale: float, spell: Callable[[str], str]) -> Iterator[str]:
    if isinstance(shape, Markers):
        yield from _markers(shape)
    elif isinstance(shape, Stroke):
        yield from _stroke(shape, scale)
    elif isinstance(shape, Box):
        code = LOOKS[shape.group].colour if shape.shade is None else shade(shape.shade)
        corners = _path([shape[:2], shape[2:4]]).replace("--", " rectangle ")
        yield rf"\fill[color={_colour(code)}{',opacity=0.8' * (shape.shade is None)}] {corners};"
    else:
        yield _text(shape, spell)


def _markers(markers: Markers) -> Iterator[str]:
    look, size = LOOKS[markers.group], markers.size
    paint = f"color={_colour(look.colour)}," + ("draw,fill=white" if look.hollow else "opacity=0.8")
    for start in range(0, len(markers.points), 20):
        outlines = (
            _path([(x + size * u, y + size * v) for u, v in look.corners]) + "--cycle"
            if look.corners
            else f"({x:.1f},{y:.1f})circle({3.5 * size:.1f}pt)"
            for x, y in markers.points[start : start + 20]
        )
        yield rf"\fill[{paint}] {' '.join(outlines)};"


def _stroke(stroke: Stroke, scale: float) -> Iterator[str]:
    colour = _colour(GREYS.get(stroke.style) or LOOKS[stroke.group].colour)
    options = f"color={colour},line width={scale * _WIDTHS.get(stroke.style, 1):.2f}pt"
    options += ",dashed" * (stroke.style == "dashed")
    options += f",fill,{_FILLS[stroke.style]}" if stroke.style in _FILLS else ""
    yield rf"\draw[{options}] {_path(stroke.points)};"
    if stroke.is_arrow and (head := arrow_head(*stroke.points)):
        yield rf"\fill[color={colour}] {_path(head)}--cycle;"


def _text(text: Text, spell: Callable[[str], str]) -> str:
    ink = _INKS.get(text.style, "#222222") if text.group == INK else LOOKS[text.group].ink
    anchor = {0.0: "base west", 0.5: "base", 1.0: "base east"}[text.anchor]
    options = f"text={_colour(ink)},anchor={anchor}" + ",rotate=90" * text.upright
    x, y = (text.x + 4, text.y) if text.upright else (text.x, text.y + 4)
    bold = r"\fontsize{14}{16}\bfseries " * (text.style == "title")
    return rf"\node[{options}] at ({x:.1f},{y:.1f}) {{{bold}{spell(text.text)}}};"

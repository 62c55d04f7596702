"""The SVG painter. It uses no ids and no style sheet, so that figures can share a page."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from itertools import repeat
from math import dist

from purela.figures.console import cells
from purela.figures.layout import laid_out
from purela.figures.marks import INK, Drawing
from purela.figures.primitives import Box, Markers, Medium, Primitive, Stroke, Text
from purela.words import printable

WIDTH = 680
# The first six are Okabe and Ito's, which readers with any common colour blindness can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#332288", "#777777")
_SHAPES = (  # corners about the centre. The first, a circle, has none.
    (),
    ((0, -4.6), (4.3, 3.1), (-4.3, 3.1)),
    ((-3.1, -3.1), (3.1, -3.1), (3.1, 3.1), (-3.1, 3.1)),
    ((0, -4.6), (4.2, 0), (0, 4.6), (-4.2, 0)),
    ((0, 4.6), (4.3, -3.1), (-4.3, -3.1)),
    ((0, -5.4), (1.5, -1.5), (5.4, 0), (1.5, 1.5), (0, 5.4), (-1.5, 1.5), (-5.4, 0), (-1.5, -1.5)),
    ((-3.6, -3.6), (3.6, -3.6), (-3.6, 3.6), (3.6, 3.6)),
    ((4.6, 0), (-3.1, 4.3), (-3.1, -4.3)),
)
_STROKES = {
    "solid": 'stroke-width="1.5"',
    "dashed": 'stroke-width="1.1" stroke-dasharray="5 4"',
    "arrow": 'stroke-width="1.4"',
}
_GREYS = {"axis": "#555", "tick": "#555", "grid": "#ececec", "zero": "#c8c8c8", "leader": "#888"}
_TEXTS = {
    "plain": "",
    "title": ' font-size="14" font-weight="bold"',
    "faint": ' fill="#555"',
    "light": ' fill="#fff"',
    "name": ' stroke="#fff" stroke-width="3" stroke-linejoin="round" paint-order="stroke"',
}


def painted(figure: Drawing) -> str:
    shapes, height = laid_out(figure, MEDIUM)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height:.0f}" '
        f'viewBox="0 0 {WIDTH} {height:.0f}" role="img" font-size="12" fill="#222" '
        'font-family="Helvetica, Arial, sans-serif" style="max-width:100%;height:auto">',
        f"<title>{escaped(figure.title)}</title>",
        f'<rect width="{WIDTH}" height="{height:.0f}" fill="#fff"/>',  # for dark viewers
    ]
    parts += [element for shape in shapes for element in _elements(shape)]
    return "\n".join([*parts, "</svg>"])


def escaped(text: str) -> str:
    """Text that stays text in SVG and HTML."""
    text = printable(text).replace("&", "&amp;").replace('"', "&quot;")
    return text.replace("<", "&lt;").replace(">", "&gt;")


def _width(text: str) -> float:
    return sum(map(_character_width, text))


@cache
def _character_width(c: str) -> float:
    """In pixels, and on the generous side, since the viewer chooses the font."""
    if c in "iljI.,:;|!'()[] ftr-":
        return 4.5
    return 12.0 if c in "mwMW@%" else 9.0 if c.isupper() or c in "&#=+<>~" else 7.0 * cells(c)


MEDIUM = Medium(WIDTH, 7, 16, _width, printable, is_grid=False)


def _colour(group: int) -> str:
    return "#222" if group == INK else COLOURS[group]


def _element(tag: str, attributes: str, tip: str) -> str:
    if tip:
        return f"<{tag} {attributes}><title>{escaped(tip)}</title></{tag}>"
    return f"<{tag} {attributes}/>"


def _elements(shape: Primitive) -> Iterator[str]:
    if isinstance(shape, Markers):
        yield _markers(shape)
    elif isinstance(shape, Stroke):
        yield from _stroke(shape)
    elif isinstance(shape, Box):
        fill = _colour(shape.group) if shape.shade is None else _shade(shape.shade)
        width, height = shape.right - shape.left, shape.bottom - shape.top
        place = (
            f'x="{shape.left:.1f}" y="{shape.top:.1f}" width="{width:.1f}" height="{height:.1f}"'
        )
        edge = 'fill-opacity="0.8"' if shape.shade is None else 'stroke="#ddd" stroke-width="0.5"'
        yield _element("rect", f'{place} fill="{fill}" {edge}', shape.tip)
    else:
        yield _text(shape)


def _markers(markers: Markers) -> str:
    points, group, tips, size = markers
    if group in (0, INK):
        form = f'<circle cx="%.1f" cy="%.1f" r="{3.5 * size:.1f}">%s</circle>'
    else:
        form = f'<path d="M%.1f %.1f{_outline(group, size)}">%s</path>'
    if escaped(together := "".join(tips)) != together:  # seldom, and slow one by one
        tips = list(map(escaped, tips))
    titles = [f"<title>{tip}</title>" for tip in tips] or repeat("")
    elements = [form % (x, y, title) for (x, y), title in zip(points, titles)]
    return "\n".join([f'<g fill="{_colour(group)}" fill-opacity="0.75">', *elements, "</g>"])


@cache
def _outline(group: int, size: float) -> str:
    corners = [(0.0, 0.0), *_SHAPES[group]]
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in zip(corners, corners[1:])]
    return "m" + " ".join(f"{dx * size:.3g} {dy * size:.3g}" for dx, dy in steps) + "z"


def _stroke(stroke: Stroke) -> Iterator[str]:
    colour = _GREYS.get(stroke.style) or _colour(stroke.group)
    look = f'stroke="{colour}" {_STROKES.get(stroke.style, "")}'.strip()
    if stroke.style != "arrow":
        points = " ".join(f"{x:.1f},{y:.1f}" for x, y in stroke.points)
        yield f'<polyline points="{points}" fill="none" {look}/>'
        return
    (x1, y1), (x2, y2) = stroke.points
    ends = f'x1="{x1:.2f}" y1="{y1:.2f}" x2="{x2:.2f}" y2="{y2:.2f}"'
    yield _element("line", f'class="arrow" {ends} {look}', stroke.tip)
    if (length := dist(*stroke.points)) > 4:
        u, v = (x2 - x1) / length, (y2 - y1) / length
        head = [
            (x2 + u * a - v * b, y2 + v * a + u * b) for a, b in ((2, 0), (-8, 3.4), (-8, -3.4))
        ]
        yield f'<polygon points="{" ".join(f"{x:.1f},{y:.1f}" for x, y in head)}"/>'


def _text(text: Text) -> str:
    anchor = {0.0: "", 0.5: ' text-anchor="middle"', 1.0: ' text-anchor="end"'}[text.anchor]
    turn = f' transform="rotate(-90 {text.x:.1f} {text.y:.1f})"' if text.upright else ""
    place = f'x="{text.x:.1f}" y="{text.y + 4:.1f}"'  # the baseline is below the middle
    return f"<text {place}{anchor}{turn}{_TEXTS[text.style]}>{escaped(text.text)}</text>"


def _shade(value: float) -> str:
    """White at 0, towards blue below and towards vermilion above."""
    full = (0, 100, 165) if value < 0 else (190, 75, 0)
    return "#" + "".join(f"{round(255 + (c - 255) * min(1.0, abs(value))):02x}" for c in full)

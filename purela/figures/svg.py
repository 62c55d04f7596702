"""The SVG painter. It uses no ids and no style sheet, so that figures can share a page."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import repeat

from purela.figures.console import cells
from purela.figures.geometry import arrow_head
from purela.figures.layout import laid_out
from purela.figures.marks import GROUPS, INK, Drawing
from purela.figures.palette import GREYS, LOOKS, shade
from purela.figures.primitives import Box, Markers, Medium, Point, Primitive, Stroke, Text
from purela.words import printable

WIDTH, PHONE = 680, 380
_STROKES = {
    "solid": 'stroke-width="1.5"',
    "curve": 'stroke-width="1.5"',
    "dashed": 'stroke-width="1.2" stroke-dasharray="5 4"',
    "leader": 'stroke-width="0.8"',
    "region": 'fill-opacity="0.08"',
    "band": 'fill-opacity="0.2" stroke-width="0"',
}
_TEXTS = {
    "title": ' font-size="14" font-weight="bold"',
    "faint": ' fill="#555"',
    "light": ' fill="#fff"',
}
_WIDTHS = {"iljI.,:;|!'[] ft": 3.6, "r-()": 4.4, "cksvxyzJ": 6.4, "%": 10.7, "mMW@": 12.0}
_HALO = ' fill="#fff" stroke="#fff" stroke-width="3" stroke-linejoin="round" aria-hidden="true"'


def painted(figure: Drawing, width: int = WIDTH) -> str:
    """As wide as that, unless the figure has a size of its own."""
    width = figure.size[0] if figure.size else width
    shapes, height = laid_out(figure, MEDIUM._replace(width=width))
    return _framed(figure, width, height, _body(shapes, width, height))


def for_any_width(figure: Drawing) -> str:
    """With a second layout, hidden, which a page's style sheet shows on a phone in its place."""
    (broad, height), (narrow, depth) = (
        laid_out(figure, MEDIUM._replace(width=width)) for width in (WIDTH, PHONE)
    )
    narrow = [s._replace(tips=()) if isinstance(s, Markers) else s for s in narrow]
    depth = max(depth, height * PHONE / WIDTH)
    parts = ['<g class="broad">', *_body(broad, WIDTH, height), "</g>"]
    parts.append(f'<g class="narrow" display="none" transform="scale({WIDTH / PHONE:.4f})">')
    parts += [*_body(narrow, PHONE, depth), "</g>"]
    return _framed(figure, WIDTH, height, parts, f";--narrow:{PHONE / depth:.4f}")


def _framed(figure: Drawing, width: int, height: float, parts: list[str], style: str = "") -> str:
    start = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height:.0f}" '
        f'viewBox="0 0 {width} {height:.0f}" preserveAspectRatio="xMidYMin" role="img" '
        'font-size="12" fill="#222" font-family="Helvetica, Arial, sans-serif" '
        f'style="max-width:100%;height:auto{style}">'
    )
    return "\n".join([start, f"<title>{escaped(figure.title)}</title>", *parts, "</svg>"])


def _body(shapes: list[Primitive], width: int, height: float) -> list[str]:
    paper = f'<rect width="{width}" height="{height:.0f}" fill="#fff"/>'  # for dark viewers
    return [paper, *(element for shape in shapes for element in _elements(shape))]


def escaped(text: str) -> str:
    """Text that stays text in SVG and HTML."""
    text = printable(text).replace("&", "&amp;").replace('"', "&quot;")
    return text.replace("<", "&lt;").replace(">", "&gt;")


def _width(text: str) -> float:
    return sum(map(_character_width, text))


@cache
def _character_width(c: str) -> float:
    """In pixels: Helvetica's and a little more, since the viewer chooses the font."""
    for characters, width in _WIDTHS.items():
        if c in characters:
            return width
    return 9.0 if c.isupper() or c in "w&#=+<>~≥" else 7.0 * cells(c)


MEDIUM = Medium(WIDTH, 7, 16, _width, printable, is_grid=False)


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
        fill = LOOKS[shape.group].colour if shape.shade is None else shade(shape.shade)
        width, height = shape.right - shape.left, shape.bottom - shape.top
        place = (
            f'x="{shape.left:.1f}" y="{shape.top:.1f}" width="{width:.1f}" height="{height:.1f}"'
        )
        edge = 'fill-opacity="0.8"' if shape.shade is None else 'stroke="#ddd" stroke-width="0.5"'
        yield _element("rect", f'{place} fill="{fill}" {edge}', shape.tip)
    else:
        yield from _text(shape)


def _markers(markers: Markers) -> str:
    points, group, tips, size = markers
    if not (look := LOOKS[group]).corners:
        form = f'<circle cx="%.1f" cy="%.1f" r="{3.5 * size:.1f}">%s</circle>'
    else:
        form = f'<path d="M%.1f %.1f{_outline(group, size)}">%s</path>'
    if escaped(together := "".join(tips)) != together:  # seldom, and slow one by one
        tips = list(map(escaped, tips))
    titles = [f"<title>{tip}</title>" for tip in tips] or repeat("")
    elements = [form % (x, y, title) for (x, y), title in zip(points, titles)]
    paint = f'fill="{look.colour}" fill-opacity="{0.75 if 0 <= group < GROUPS else 0.95}"'
    paint = f'fill="#fff" stroke="{look.colour}" stroke-width="1.4"' if look.hollow else paint
    return "\n".join([f"<g {paint}>", *elements, "</g>"])


@cache
def _outline(group: int, size: float) -> str:
    corners = [(0.0, 0.0), *LOOKS[group].corners]
    steps = [(b[0] - a[0], b[1] - a[1]) for a, b in zip(corners, corners[1:])]
    return "m" + " ".join(f"{dx * size:.3g} {dy * size:.3g}" for dx, dy in steps) + "z"


def _stroke(stroke: Stroke) -> Iterator[str]:
    colour = GREYS.get(stroke.style) or LOOKS[stroke.group].colour
    look = f'stroke="{colour}" {_STROKES.get(stroke.style, "")}'.strip()
    if not stroke.is_arrow:
        fill = colour if stroke.style in ("region", "band") else "none"
        yield f'<polyline points="{_listed(stroke.points)}" fill="{fill}" {look}/>'
        return
    (x1, y1), (x2, y2) = stroke.points
    ends = f'x1="{x1:.2f}" y1="{y1:.2f}" x2="{x2:.2f}" y2="{y2:.2f}"'
    yield _element("line", f'class="arrow" {ends} {look}', stroke.tip)
    if head := arrow_head(*stroke.points):
        yield f'<polygon points="{_listed(head)}" fill="{colour}"/>'


def _listed(points: Sequence[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)


def _text(text: Text) -> Iterator[str]:
    anchor = {0.0: "", 0.5: ' text-anchor="middle"', 1.0: ' text-anchor="end"'}[text.anchor]
    turn = f' transform="rotate(-90 {text.x:.1f} {text.y:.1f})"' if text.upright else ""
    start = f'<text x="{text.x:.1f}" y="{text.y + 4:.1f}"{anchor}{turn}'  # the baseline is lower
    if text.style == "name":  # paint-order would do, but LibreOffice does not know it
        yield f"{start}{_HALO}>{escaped(text.text)}</text>"
    look = _TEXTS.get(text.style, "") if text.group == INK else f' fill="{LOOKS[text.group].ink}"'
    yield f"{start}{look}>{escaped(text.text)}</text>"

"""The one layout pass: a Drawing's title, legend, panels and caption, stacked, as primitives."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from purela.figures import axes
from purela.figures.console import shortened, wrapped
from purela.figures.marks import Cells, Drawing, Key, Panel, Points
from purela.figures.primitives import Box, Markers, Medium, Primitive, Stroke, Text
from purela.figures.scales import Limits, Scale, equalised, limits_of
from purela.figures.shapes import drawn
from purela.words import say

NARROW = 480  # pixels, or 60 columns, below which panels that could stand side by side do not


def laid_out(figure: Drawing, medium: Medium) -> tuple[list[Primitive], float]:
    """What to draw, and the height that it all takes."""
    page = page_of(figure, medium)
    return page.shapes, page.y


def page_of(figure: Drawing, medium: Medium) -> Page:
    page = _filled(figure, medium)
    if medium.is_grid:
        return page
    if figure.size is None:
        for extra in (120, 300, 600):  # to make room for more names
            if page.cramped and (taller := _filled(figure, medium, extra)).cramped < page.cramped:
                page = taller
        return page
    for _ in range(2):  # the caption may change with the labels that fit
        page = _filled(figure, medium, page.extra + (figure.size[1] - page.y) / page.rows)
    page.y = max(figure.size[1], page.y - medium.line / 2)
    return page


def _filled(figure: Drawing, medium: Medium, extra: float = 0.0) -> Page:
    """`extra` is added to the height of each panel."""
    page = Page(medium, extra)
    page.write(figure.title, "title")
    page.add_legend(figure.legend)
    if figure.shares:
        page.add_apart(figure)
    else:
        size, starts = _size(figure, medium, extra), range(0, len(figure.panels), figure.across)
        for i in starts:
            page.add_row(figure.panels[i : i + figure.across], size, is_last=i == starts[-1])
    crowded = say("note.unplaced", figure.lang, n=page.unplaced) if page.unplaced else ""
    page.write(f"{figure.caption} {crowded}".strip(), "faint")
    return page


class _Size(NamedTuple):
    margin: float  # for the y axis's numbers and title
    width: float  # of each panel
    height: float
    gap: float


def _size(figure: Drawing, medium: Medium, extra: float, share: float = 1.0) -> _Size:
    """The margin depends on the ticks and the ticks on the margin, so widen it until they agree."""
    gap = medium.char * (3 if medium.is_grid else 2)
    titled = 1.6 * medium.line * any(panel.y.title for panel in figure.panels)
    base = 2 * medium.char if medium.is_grid else 0.7 * medium.line + medium.char + titled
    margin = needed = base
    for _ in range(4):
        margin = max(margin, needed)
        room = medium.width * share - margin - 2 * medium.char * (1 if medium.is_grid else 1.5)
        width = (room - gap * (figure.across - 1)) // figure.across
        size = _Size(
            margin,
            width,
            max(_height(figure, width, medium) + extra, 3 * medium.line * bool(extra)),
            gap,
        )
        needed = base + max(_tick_width(p, size, medium) for p in figure.panels[:: figure.across])
        if needed <= margin:
            break
    return size


def _tick_width(panel: Panel, size: _Size, medium: Medium) -> float:
    ticks = axes.y_ticks(panel.y, _limits(panel, size, medium)[1], size.height, medium)
    return axes.widest(ticks, medium)


def _height(figure: Drawing, width: float, medium: Medium) -> float:
    panel = figure.panels[0]
    if heat := _heat_map(panel):
        n = len(heat.shades)
        return (n - 1) * medium.line if medium.is_grid else min(width, max(n * 18, 360))
    if panel.y.listed:
        lines = len(panel.y.ticks or ())
        return (lines - 1) * medium.line if medium.is_grid else lines * 1.35 * medium.line
    if figure.across > 1 and not medium.is_grid:
        return width
    height = (figure.height - 1) * medium.line * (1 if medium.is_grid else 1.5)
    height = height if medium.is_grid or not figure.shares else max(height, 240)
    if panel.equal:  # flat data need not take the whole height
        x, y = limits_of(panel)
        names = sum(len(mark.names) for mark in panel.marks if isinstance(mark, Points))
        most = height
        if not medium.is_grid:  # many names need room
            most = max(height, width) if names > 20 else min(height, 1.1 * width)
        height = max(most / 2, min(most, width * ((y[1] - y[0]) / (x[1] - x[0])) + medium.line))
    return medium.snapped(0, height)[1]


def _heat_map(panel: Panel) -> Cells | None:
    return next((mark for mark in panel.marks if isinstance(mark, Cells)), None)


def _limits(panel: Panel, size: _Size, medium: Medium) -> tuple[Limits, Limits]:
    if heat := _heat_map(panel):
        last = len(heat.shades) - 1
        edge = 1e-9 if medium.is_grid else 0.5  # on a grid, a row of the map is a line of text
        return (-0.5, last + 0.5), (-last - edge, edge)
    x, y = limits_of(panel)
    if panel.y.listed and medium.is_grid:
        y = y[0] + 0.5 - 1e-9, y[1] - 0.5 + 1e-9
    return equalised(x, y, size.width, size.height) if panel.equal else (x, y)


class Page:
    def __init__(self, medium: Medium, extra: float) -> None:
        self.medium, self.extra = medium, extra
        self.rows = 0  # of panels
        self.unplaced = self.cramped = 0  # names that found no room, and too little
        self.scales: list[tuple[Scale, Scale]] = []  # of each panel
        self.edge = 0.0 if medium.is_grid else 2 * medium.char
        self.y = 0.0 if medium.is_grid else 1.4 * medium.line  # of the middle of the next line
        self.shapes: list[Primitive] = []

    def write(self, text: str, style: str) -> None:
        medium = self.medium
        larger = 1.3 if style == "title" and not medium.is_grid else 1
        room = (medium.width - 2 * self.edge) / larger
        for line in wrapped(medium.spell(text), room, medium.measure) if text else ():
            self.shapes.append(Text(self.edge, self.y, line, style=style))
            self.y += medium.line * larger

    def add_legend(self, keys: Sequence[Key]) -> None:
        medium, x = self.medium, self.edge
        keys = [key for key in keys if key.kind != "band" or not medium.is_grid]
        for key in keys:
            text = shortened(medium.spell(key.text), 32 * medium.char, medium.measure)
            sample = medium.char * {"point": 2, "words": 0}.get(key.kind, 4)
            if x + sample + medium.measure(text) > medium.width - self.edge:
                x, self.y = self.edge, self.y + medium.line
            self.shapes += [_sample(key, x, self.y, medium)] * bool(sample)
            self.shapes.append(Text(x + sample, self.y, text))
            x += sample + medium.measure(text) + (3 if sample else 1) * medium.char
        self.y += medium.line * bool(keys)

    def add_apart(self, figure: Drawing) -> None:
        """Panels with axes of their own: side by side, or if need be one below another."""
        medium, top, left = self.medium, self.y, 0.0
        beside = medium.width >= (60 if medium.is_grid else NARROW) and min(figure.shares) > 0.3
        for panel, share in zip(figure.panels, figure.shares):
            size = _size(
                figure.replaced(panels=[panel]), medium, self.extra, share if beside else 1
            )
            bottom, self.y = self.y, top if beside else self.y
            self.add_row([panel], size, True, left)
            left, self.y = left + beside * round(share * medium.width), max(bottom, self.y)
        self.rows = 1 if beside else len(figure.panels)

    def add_row(
        self, panels: Sequence[Panel], size: _Size, is_last: bool, start: float = 0
    ) -> None:
        medium, self.rows = self.medium, self.rows + 1
        titled = any(panel.title for panel in panels) or (medium.is_grid and panels[0].y.title)
        top = self.y + (medium.line if titled else 0)
        self.y = top + size.height + (2 * medium.line if medium.is_grid else size.gap)
        for j, panel in enumerate(panels):
            left = start + size.margin + j * (size.width + size.gap)
            x_limits, y_limits = _limits(panel, size, medium)
            x = Scale(*x_limits, left, left + size.width)
            y = Scale(*y_limits, top + size.height, top)
            self.shapes += self._axes(panel, x, y, size.margin if j == 0 else None, is_last)
            shapes, unplaced, cramped = drawn(panel, x, y, medium)
            self.scales.append((x, y))
            self.shapes += shapes
            self.unplaced, self.cramped = self.unplaced + unplaced, self.cramped + cramped

    def _axes(
        self, panel: Panel, x: Scale, y: Scale, margin: float | None, is_last: bool
    ) -> Iterator[Primitive]:
        """Only the panels on the left and at the bottom get numbers and titles."""
        medium = self.medium
        across = axes.x_ticks(panel.x, x[:2], x.length, medium)
        upwards = axes.y_ticks(panel.y, y[:2], y.length, medium)
        if across or upwards or not panel.equal:  # a bare drawing has no axes
            yield from axes.frame(x, y, (across, upwards), medium)
        if panel.title:
            title = shortened(medium.spell(panel.title), x.length + medium.char, medium.measure)
            yield Text(x(x.low / 2 + x.high / 2), y.end - medium.line, title, 0.5)
        if margin is not None:
            yield from axes.y_texts(panel.y.title, upwards, x, y, margin, medium)
        if is_last:
            yield from axes.x_texts(panel.x.title, across, x, y, medium)
            lines = (2 if medium.is_grid else 1.5) + bool(panel.x.title)
            self.y = max(self.y, y.start + axes.depth_of(across, x, medium) + lines * medium.line)


def _sample(key: Key, x: float, y: float, medium: Medium) -> Primitive:
    if key.kind == "point":
        return Markers([(x + (0 if medium.is_grid else 5), y)], key.group)
    end = x + medium.char * (2 if medium.is_grid else 3)
    if key.kind in ("solid", "dashed", "curve"):
        return Stroke([(x, y), (end, y)], key.kind, key.group)
    half = medium.line * (0.5 if medium.is_grid else 0.3)
    if key.kind == "band":
        return Stroke(
            [(x, y - half), (end, y - half), (end, y + half), (x, y + half)], key.kind, key.group
        )
    shade = key.shade if key.kind == "shade" else None
    return Box(x, y - half, end + medium.is_grid, y + half, key.group, shade)

"""One panel's marks, as primitives."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import repeat

from purela.figures.labels import Label, placed
from purela.figures.marks import Arrow, Bars, Cells, Line, Mark, Panel, Points
from purela.figures.primitives import Box, Markers, Medium, Primitive, Stroke, Text
from purela.figures.scales import Scale


def drawn(panel: Panel, x: Scale, y: Scale, medium: Medium) -> tuple[list[Primitive], int, int]:
    """The primitives, and the numbers of names for which there was no room, and too little."""
    shapes = [shape for mark in panel.marks for shape in _shapes(mark, x, y, medium)]
    labels = [label for mark in panel.marks for label in _labels(mark, x, y)]
    if not labels:
        return shapes, 0, 0
    names, unplaced, cramped = placed(labels, Box(x.start, y.end, x.end, y.start), shapes, medium)
    return shapes + names, unplaced, cramped


def _shapes(mark: Mark, x: Scale, y: Scale, medium: Medium) -> Iterator[Primitive]:
    if isinstance(mark, Points):
        size = 0.6 if x.length < 130 or len(mark.xs) > 500 else 1.0
        yield Markers(list(zip(x.all(mark.xs), y.all(mark.ys))), mark.group, mark.tips, size)
    elif isinstance(mark, Line):
        yield Stroke(list(zip(x.all(mark.xs), y.all(mark.ys))), mark.style, mark.group)
    elif isinstance(mark, Arrow):
        ends = [(x(mark.start[0]), y(mark.start[1])), (x(mark.x), y(mark.y))]
        yield Stroke(ends, "dashed" if mark.dashed else "solid", mark.group, mark.tip, True)
    elif isinstance(mark, Bars):
        yield from _bars(mark, x, y, medium)
    elif isinstance(mark, Cells):
        yield from _cells(mark, x, y, medium)
    elif mark.y is not None:
        yield Stroke([(x.start, y(mark.y)), (x.end, y(mark.y))], "dashed")
    elif mark.x is not None:
        yield Stroke([(x(mark.x), y.start), (x(mark.x), y.end)], "dashed")


def _bars(mark: Bars, x: Scale, y: Scale, medium: Medium) -> Iterator[Primitive]:
    half = mark.width / 2
    for at, bottom, top, tip in zip(mark.xs, mark.bottoms, mark.tops, mark.tips or repeat("")):
        if top != bottom and mark.lying:
            left, right = sorted((x(bottom), x(top)))
            yield Box(left, y(at + half), right, y(at - half), mark.group, tip=tip)
        elif top != bottom:
            yield Box(x(at - half), y(top), x(at + half), y(bottom), mark.group, tip=tip)
    texts: list[str] = []
    for form in mark.forms:
        texts = list(map(form.format, mark.tops))
        if max(map(medium.measure, texts), default=0) + medium.is_grid <= x(1) - x(0):
            break
    for at, top, other, text in zip(mark.xs, mark.tops, mark.clear or mark.tops, texts):
        above = y(max(top, other)) if y(other) > y(top) - 1.5 * medium.line else y(top)
        line = medium.snapped(0, above - medium.line * (0.51 if medium.is_grid else 0.7))[1]
        yield Text(x(at), line, text, 0.5)


def _cells(mark: Cells, x: Scale, y: Scale, medium: Medium) -> Iterator[Primitive]:
    widest = max(medium.measure(text) for row in mark.texts for text in row)
    legible = widest + medium.char * (2 if medium.is_grid else 0.5) <= x(1) - x(0)
    for i, row in enumerate(mark.shades):
        for j, shade in enumerate(row):
            edges = x(j - 0.5), y(0.5 - i), x(j + 0.5), y(-0.5 - i)
            yield Box(*edges, shade=shade, tip=mark.tips[i][j])
            if legible:
                text = f" {mark.texts[i][j]} " if medium.is_grid else mark.texts[i][j]
                yield Text(x(j), y(-i), text, 0.5, "light" if abs(shade) > 0.75 else "plain")


def _labels(mark: Mark, x: Scale, y: Scale) -> Iterator[Label]:
    if isinstance(mark, Arrow) and mark.name:
        yield Label(
            (x(mark.x), y(mark.y)), mark.name, mark.group, (x(mark.start[0]), y(mark.start[1]))
        )
    elif isinstance(mark, Points):
        for a, b, name in zip(mark.xs, mark.ys, mark.names):
            if name:
                yield Label((x(a), y(b)), name, mark.group)

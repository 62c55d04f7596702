"""One panel's marks, as primitives."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import repeat

from purela.figures.labels import Label, placed
from purela.figures.marks import Arrow, Bars, Cells, Line, Mark, Panel, Points
from purela.figures.primitives import Box, Markers, Medium, Primitive, Stroke, Text
from purela.figures.scales import Scale


def drawn(panel: Panel, x: Scale, y: Scale, medium: Medium) -> tuple[list[Primitive], int]:
    """The primitives, and the number of names for which there was no room."""
    shapes = [shape for mark in panel.marks for shape in _shapes(mark, x, y, medium)]
    labels = [label for mark in panel.marks for label in _labels(mark, x, y)]
    if not labels:
        return shapes, 0
    names, unplaced = placed(labels, Box(x.start, y.end, x.end, y.start), shapes, medium)
    return shapes + names, unplaced


def _shapes(mark: Mark, x: Scale, y: Scale, medium: Medium) -> Iterator[Primitive]:
    if isinstance(mark, Points):
        size = 0.6 if x.length < medium.width / 3 or len(mark.xs) > 500 else 1.0
        yield Markers(list(zip(x.all(mark.xs), y.all(mark.ys))), mark.group, mark.tips, size)
    elif isinstance(mark, Line):
        yield Stroke(list(zip(x.all(mark.xs), y.all(mark.ys))), mark.style, mark.group)
    elif isinstance(mark, Arrow):
        ends = [(x(mark.start[0]), y(mark.start[1])), (x(mark.x), y(mark.y))]
        yield Stroke(ends, "arrow", tip=mark.tip)
    elif isinstance(mark, Bars):
        for at, bottom, top, tip in zip(mark.xs, mark.bottoms, mark.tops, mark.tips or repeat("")):
            if top != bottom:
                left, right = x(at - mark.width / 2), x(at + mark.width / 2)
                yield Box(left, y(top), right, y(bottom), mark.group, tip=tip)
    elif isinstance(mark, Cells):
        yield from _cells(mark, x, y, medium)
    else:
        yield Stroke([(x.start, y(mark.y)), (x.end, y(mark.y))], "dashed")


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
    if isinstance(mark, Arrow):
        yield Label((x(mark.x), y(mark.y)), mark.name, (x(mark.start[0]), y(mark.start[1])))
    elif isinstance(mark, Points):
        for a, b, name in zip(mark.xs, mark.ys, mark.names):
            if name:
                yield Label((x(a), y(b)), name)

"""Each label is nearest its own mark, or has a leader to it, and covers no other mark."""

import itertools
import math
import random

from examples import csv_of, gaussian, read, seeds
from hypothesis import given, settings
from hypothesis import strategies as st

from purela import example, pca, plot
from purela.figures.console import cells
from purela.figures.layout import laid_out
from purela.figures.primitives import Markers, Medium, Stroke, Text
from purela.figures.svg import MEDIUM

TERMINAL = Medium(79, 1, 2, cells, str, is_grid=True)


def gap(point, box):
    (x, y), (left, top, right, bottom) = point, box
    return math.hypot(x - min(max(x, left), right), y - min(max(y, top), bottom))


def checked(figure, medium=MEDIUM):
    """The names that were written."""
    shapes, _ = laid_out(figure, medium)
    marks = {}  # by the names in their tooltips
    for shape in shapes:
        if isinstance(shape, Markers):
            names = (tip.split(":")[0].split(" (")[0] for tip in shape.tips)
            marks.update(zip(names, shape.points))
        elif isinstance(shape, Stroke) and shape.is_arrow:
            marks[shape.tip.split(":")[0]] = shape.points[1]
    marks = {name: medium.snapped(*at) for name, at in marks.items()}
    leaders = [s.points for s in shapes if isinstance(s, Stroke) and s.style == "leader"]
    boxes, (half, radius) = {}, (1, 0.4) if medium.is_grid else (6, 3.5)
    for text in (s for s in shapes if isinstance(s, Text) and s.style in ("label", "name")):
        left = text.x - text.anchor * medium.measure(text.text) - medium.is_grid / 2
        boxes[text.text] = left, text.y - half, left + medium.measure(text.text), text.y + half
    for name, box in boxes.items():
        others = min(gap(at, box) for at in marks.values() if at != marks[name])
        led = any(start == marks[name] and gap(end, box) < 1 for start, end in leaders)
        assert others >= radius, name
        assert led or gap(marks[name], box) < others, name
    for a, b in itertools.combinations(boxes.values(), 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
    return set(boxes)


def named_table(n, m, seed):
    choose = random.Random(seed).choice
    names = [choose(["North ", "", "", ""]) + "Bemolatrix"[: choose(range(3, 9))] for _ in range(n)]
    rows = gaussian(n, m, seed) @ gaussian(m, m, seed + 1)
    lines = [(f"{name}{i}", *row, choose("AB")) for i, (name, row) in enumerate(zip(names, rows))]
    return read(csv_of(lines, ",".join(["name", *(f"measure_{j}" for j in range(m)), "kind"])))


@settings(max_examples=settings().max_examples // 3)
@given(st.integers(5, 50), st.integers(3, 8), seeds)
def test_every_row_of_fifty_is_named_and_no_name_misleads(n, m, seed):
    result = pca(table := named_table(n, m, seed))
    assert checked(plot.scores(result)) == set(table.row_names)
    assert checked(plot.biplot(result)) == {*table.row_names, *table.columns}
    assert checked(plot.correlation_circle(result)) == set(table.columns)
    assert checked(plot.scores(result), TERMINAL)


def test_the_petal_arrows_of_the_course():
    figure = plot.biplot(iris := pca(example("iris"), flip=[2, 3, 4]))
    assert checked(figure) == checked(figure, TERMINAL) == set(iris.columns)


def test_names_have_the_colours_of_their_groups():
    table = named_table(12, 3, 0)
    shapes, _ = laid_out(plot.scores(pca(table)), MEDIUM)
    groups = {s.text: s.group for s in shapes if isinstance(s, Text) and s.style == "label"}
    assert len({(groups[name], kind) for name, kind in zip(table.row_names, table.groups)}) == 2
    assert set(groups.values()) == {0, 1}

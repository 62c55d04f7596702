"""A calculation in the plane: its vectors, or what a matrix does to the unit square."""

from __future__ import annotations

from purela.calculator.calculation import Calculation, Operation
from purela.calculator.operations import Value, as_vector
from purela.core.matrix import Matrix
from purela.core.vector import Vector
from purela.errors import PurelaError
from purela.figures.console import shortened
from purela.figures.figure import Figure
from purela.figures.marks import GREY, INK, Key
from purela.plot.chart import Chart
from purela.plot.space import Scene

CORNERS = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]


def calculation(result: Calculation, chart: Chart) -> Figure:
    """The last operation, with its operands."""
    last = result.operations[-1] if result.operations else None
    named = [(result.tree.text, result.value)]
    named += zip((part.text for part in last.parts), last.operands) if last else ()
    named = [(shortened(text, 16), x.floats()) for text, x in named if _is_in_plane(x)]
    vectors = {name: x for name, each in named if (x := as_vector(each)) is not None}
    matrices = [(name, A) for name, A in named if as_vector(A) is None]
    if not (matrices or any(map(any, vectors.values()))):
        raise PurelaError("no_picture")
    scene = Scene()
    if matrices:
        _square(scene, *matrices[0], chart, with_columns=not vectors)
    elif last:
        _construction(scene, last, list(vectors.values()), chart)
    for k, (name, x) in reversed(list(enumerate(vectors.items()))):  # the answer goes on top
        scene.arrow(x, name, 1 if k == 0 and _is_in_plane(result.value) else INK)
    title = (
        chart.say("unit_square_under", name=matrices[0][0]) if matrices else chart.say("vectors")
    )
    return chart.figure([scene.panel(True)], title, height=15)


def _is_in_plane(x: Value) -> bool:
    is_small = getattr(x, "shape", ()) in ((2,), (1, 2), (2, 1), (2, 2))
    return is_small and (not (size := x.floats().norm()) or 1e-100 < size < 1e100)


def _square(scene: Scene, name: str, A: Matrix, chart: Chart, with_columns: bool) -> None:
    scene.line(CORNERS, GREY, "region")
    scene.line([A @ corner for corner in CORNERS], 0, "region")
    chart.legend.append(Key(chart.say("unit_square"), "solid", GREY))
    chart.legend.append(Key(chart.say("its_image"), "solid", 0))
    for j, column in enumerate(A.T if with_columns else (), 1):
        scene.arrow(column, chart.say("column", j=j), 0)
    (a, b), (c, d) = A
    chart.note("square_goes", name=name, area=abs(a * d - b * c))


def _construction(scene: Scene, last: Operation, vectors: list[Vector], chart: Chart) -> None:
    """The dashed lines that tie the answer to the operands."""
    if last.kind == "sum" and last.node.kind == "+" and len(vectors) == 3:
        scene.line([vectors[1], vectors[0], vectors[2]], GREY, "dashed")
        chart.note("parallelogram")
    elif last.kind in ("sum", "distance") and len(vectors) == 2 + (last.kind == "sum"):
        scene.line(vectors[-2:], GREY, "dashed")
        chart.note("difference")
    elif last.kind == "projection" and len(vectors) == 3:
        p, y, x = vectors
        scene.line([p, y], GREY, "dashed")
        scene.square(p, [y - p, -p], max(y.norm(), x.norm()) / 16)
        chart.note("drops")

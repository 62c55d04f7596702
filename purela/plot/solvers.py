"""An eigensolver at work, from its replayed moves."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil, floor, log10
from typing import Any

from purela.core.kernels import Columns, largest, norm
from purela.factor.eigen import Eigen
from purela.figures.figure import Figure
from purela.figures.marks import Axis, Line, Mark, Panel, Points
from purela.plot.chart import Chart
from purela.plot.variables import cells_of, shade_legend

MOST_POINTS = 60
MOST_CELLS = 12


def convergence(eigen: Eigen[Any], **look: Any) -> Figure:
    """The size of what lies off the diagonal, move by move, on a logarithmic axis.

    >>> from purela import jacobi
    >>> convergence(jacobi([[2, 1], [1, 2]])).title
    'What is left off the diagonal'
    """
    chart = Chart("convergence", eigen, Eigen, look)
    total = len(eigen.moves)
    counts = sorted({k * total // MOST_POINTS for k in range(MOST_POINTS + 1)})
    if len(counts) <= total:
        chart.note("some_moves", shown=len(counts) - 1, n=total)
    sizes = [off_diagonal(A) for A in states(eigen, counts)]
    least = max(1e-18 * (eigen.matrix.floats().norm() or 1.0), 1e-323)
    if min(sizes) < least:
        chart.note("floor")
    powers = [log10(max(size, least)) for size in sizes]
    low, high = floor(min(powers)), ceil(max(powers) + 1e-9)
    step = ceil((high - low) / 5)
    low, high = low // step * step, -(-high // step) * step
    ticks = [(k, f"1e{k}") for k in range(low, high + 1, step)]
    tips = [f"{count}: {size:.3g}" for count, size in zip(counts, sizes)]
    marks: list[Mark] = [Line(counts, powers, 0), Points(counts, powers, 0, tips)]
    y = Axis(chart.say("off_diagonal"), (low - step / 8, high + step / 8), ticks)
    return chart.figure([Panel(Axis(chart.say("moves"), whole=True), y, marks)], height=12)


def heat_strip(eigen: Eigen[Any], **look: Any) -> Figure:
    """The matrix at a few moments on its way to diagonal.

    >>> from purela import jacobi
    >>> heat_strip(jacobi([[2, 1], [1, 2]])).title
    'The matrix going diagonal'
    """
    chart = Chart("heat_strip", eigen, Eigen, look)
    n, total = len(eigen.matrix), len(eigen.moves)
    counts = sorted({0, min(total, max(1, total // 12)), min(total, max(2, total // 4)), total})
    if n > MOST_CELLS:
        chart.note("corner", shown=MOST_CELLS, n=n)
    top, names = largest(eigen.values.floats()) or 1.0, [str(j + 1) for j in range(n)]
    panels = []
    for count, A in zip(counts, states(eigen, counts)):
        cells = cells_of([row[:MOST_CELLS] for row in A[:MOST_CELLS]], names, top)
        title = chart.say("after", n=count) if count else chart.say("start")
        panels.append(Panel(Axis(ticks=[]), Axis(ticks=[]), [cells], title=title))
    chart.legend += shade_legend(top)
    return chart.figure(panels, across=len(panels))


def states(eigen: Eigen[Any], counts: list[int]) -> Iterator[Columns]:
    """The matrix after each of these numbers of moves."""
    A = eigen.matrix.columns()
    for start, end in zip([0, *counts], counts):
        for move in eigen.moves[start:end]:
            move.apply(A)
        yield [list(map(float, column)) for column in A]


def off_diagonal(A: Columns) -> float:
    return norm(norm(column[:j] + column[j + 1 :]) for j, column in enumerate(A))

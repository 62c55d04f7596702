"""A solver's way from the matrix to its diagonal form. Each solver's steps have their own file."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from purela import plot
from purela.documents.blocks import Block
from purela.factor.eigen import Eigen
from purela.lessons.common.formatter import Formatter
from purela.lessons.eigen import jacobi, tridiagonal


def working(eigen: Eigen[Any], fmt: Formatter, most: int | None = None) -> Iterator[Block]:
    """The sections from the matrix to its diagonal form, with at `most` so many rotations."""
    if not eigen.moves:
        yield fmt.step("eigen.already")
        return
    if eigen.solver == "jacobi":
        yield from jacobi.sections(eigen, fmt, most)
    else:
        yield from tridiagonal.sections(eigen, fmt)
    yield fmt.step("eigen.finally", values=list(map(fmt.number, eigen.settled.diagonal)))
    figures: list[Block] = []
    if fmt.draws("heat_strip", not fmt.brief):
        figures += [fmt.p("eigen.read_strip"), plot.heat_strip(eigen, lang=fmt.lang)]
    if fmt.draws("convergence", not fmt.brief and len(eigen.moves) > 1):
        figures.append(fmt.p(f"eigen.read_convergence_{eigen.solver}"))
        figures.append(plot.convergence(eigen, lang=fmt.lang))
    yield from [fmt.section("eigen.watching", figures)] * bool(figures)

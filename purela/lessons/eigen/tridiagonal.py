"""The QR algorithm's reflections and shifted steps, one by one."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import Any

from purela.core.matrix import Matrix
from purela.core.steps import Step, replay
from purela.documents.blocks import Block, Equation, Steps, one_move
from purela.factor.eigen import Eigen
from purela.factor.householder import Reflection
from purela.factor.tridiagonal import Chase
from purela.lessons.common.formatter import Formatter
from purela.lessons.eigen.jacobi import changed_entries
from purela.lessons.qr.lesson import mirror
from purela.plot.solvers import states

MOST_REFLECTIONS = 3
MOST_ROTATIONS = 8


def sections(eigen: Eigen[Any], fmt: Formatter) -> Iterator[Block]:
    mirrors = [move for move in eigen.moves if isinstance(move, Reflection)]
    chases = [move for move in eigen.moves if isinstance(move, Chase)]
    band = Matrix.of(next(states(eigen, [len(mirrors)])))
    yield fmt.section("eigen.band", _reduction(eigen, mirrors, band, fmt))
    if chases:
        yield fmt.section("eigen.shifts", _shifted_steps(chases, band, fmt))


def _reduction(
    eigen: Eigen[Any], mirrors: list[Reflection], band: Matrix, fmt: Formatter
) -> Iterator[Block]:
    yield fmt.p("eigen.band_idea")
    yield Equation(r"H = I - 2 \frac{v v^T}{v \cdot v}, \quad A \leftarrow H A H")
    for H, step in zip(mirrors[:MOST_REFLECTIONS], eigen.steps()):
        blocks = [fmt.step("eigen.band_column", k=H.k), *mirror(H, step.before, H.k - 1, fmt)]
        yield one_move([*blocks, _after(step, fmt)])
    yield from fmt.steps_left_out(MOST_REFLECTIONS, len(mirrors))
    yield fmt.step("eigen.band_done", n=len(mirrors))
    yield from fmt.shown("A", band)


def _after(step: Step[Any], fmt: Formatter) -> Equation:
    return Equation(rf"A \to {fmt.matrix(step.after, changed_entries(step))}")


def _shifted_steps(chases: list[Chase], band: Matrix, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("eigen.shift_idea")
    yield Equation(r"A - \mu I = Q R, \quad A \leftarrow Q^T A Q")
    yield fmt.p("eigen.bulge")
    yield Equation(r"c = \frac{x}{\sqrt{x^2 + y^2}}, \quad s = \frac{-y}{\sqrt{x^2 + y^2}}")
    blocks: list[Block] = []
    for move, step in zip(chases, islice(replay(band, chases), MOST_ROTATIONS)):
        p, A = move.p, step.before
        if move.shift is None:
            x, y = A[p, p - 1], A[p + 1, p - 1]
            words = fmt.step("eigen.chase", p=p + 1, q=p + 2, column=p)
        else:
            x, y = A[p, p] - move.shift, A[p + 1, p]
            words = fmt.step("eigen.open_step", p=p + 1, q=p + 2, shift=fmt.number(move.shift))
        values = zip("xycs", map(fmt.tex, (x, y, move.c, move.s)))
        numbers = Equation(r", \quad ".join(f"{name} = {value}" for name, value in values))
        blocks.append(one_move([words, numbers, _after(step, fmt)]))
    yield Steps(
        fmt.say("eigen.rotations"), blocks + fmt.steps_left_out(MOST_ROTATIONS, len(chases))
    )
    shifts = [fmt.number(move.shift) for move in chases if move.shift is not None]
    yield fmt.step("eigen.shifts_done", n=len(shifts), rotations=len(chases), shifts=shifts)

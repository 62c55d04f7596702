"""Jacobi's rotations, one by one."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import degrees
from typing import Any

from purela.core.kernels import unit_vector
from purela.core.matrix import Matrix
from purela.core.steps import Step
from purela.documents.blocks import Block, Equation, one_move
from purela.factor.eigen import Eigen
from purela.factor.jacobi import Rotation, tau_of
from purela.lessons.common.formatter import Formatter, index


def sections(eigen: Eigen[Rotation], fmt: Formatter, most: int | None) -> Iterator[Block]:
    yield fmt.section("eigen.rotation", _formulas(fmt))
    yield fmt.section("eigen.rotations", _rotations(eigen, fmt, most))


def _formulas(fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("eigen.jacobi_idea")
    yield Equation(
        r"\tau = \frac{a_{qq} - a_{pp}}{2 a_{pq}}, \quad "
        r"t = \frac{\pm 1}{\vert \tau \vert + \sqrt{1 + \tau^2}}"
    )
    yield fmt.p("eigen.jacobi_angle")
    yield Equation(r"c = \frac{1}{\sqrt{1 + t^2}}, \quad s = t c, \quad \theta = \arctan t")
    yield fmt.p("eigen.jacobi_update")
    yield Equation(
        r"a_{pp} \leftarrow a_{pp} - t a_{pq}, \quad a_{qq} \leftarrow a_{qq} + t a_{pq}, \quad "
        r"a_{pq} \leftarrow 0"
    )
    yield Equation(
        r"a_{kp} \leftarrow c a_{kp} - s a_{kq}, \quad a_{kq} \leftarrow s a_{kp} + c a_{kq}"
    )
    yield fmt.p("eigen.jacobi_sweeps")


def _rotations(eigen: Eigen[Rotation], fmt: Formatter, most: int | None) -> Iterator[Block]:
    moves = eigen.moves
    most = most or (30 if len(eigen.matrix) <= 4 else 10 if len(eigen.matrix) <= 6 else 3)
    for k, (move, step) in enumerate(zip(moves[:most], eigen.steps())):
        is_new = k > 0 and move.sweep > moves[k - 1].sweep
        blocks = [
            *[fmt.step("eigen.sweep", k=move.sweep)] * is_new,
            *one_rotation(k, move, step, fmt),
        ]
        if len(eigen.matrix) <= 3:
            blocks.append(
                Equation(rf"P \to {fmt.matrix(_product(moves[: k + 1], len(step.after)))}")
            )
        yield one_move(blocks)
    yield from fmt.steps_left_out(most, len(moves))
    yield fmt.step("eigen.jacobi_stop", n=len(moves), sweeps=moves[-1].sweep)
    if most < len(moves) and len(eigen.matrix) <= 6:
        yield Equation(rf"A \to {fmt.matrix(Matrix.diagonal(eigen.settled.diagonal))}")


def one_rotation(k: int, move: Rotation, step: Step[Any], fmt: Formatter) -> Iterator[Block]:
    (p, q, c, s, t, _), A, B = move, step.before, step.after.tolist()
    n = fmt.tex
    yield fmt.step("eigen.pivot", k=k + 1, p=p + 1, q=q + 1, value=fmt.number(A[p, q]))
    close, gap = fmt.cancelling(A[q, q] - A[p, p], [A[p, p], A[q, q]])
    tau = tau_of(A[p, p], A[p, q], A[q, q]) if gap else 0.0
    top = f"{close.tex(A[q, q])} - {close.factor(A[p, p])}"
    fraction = rf"\frac{{{top}}}{{2 \cdot {fmt.factor(A[p, q])}}}"
    yield Equation(rf"\tau = {fraction} = {n(tau)}, \quad t = {n(t)}")
    angle = f"{round(degrees(move.angle), 2) + 0.0:.2f}"
    yield Equation(rf"c = {n(c)}, \quad s = {n(s)}, \quad \theta = {angle}^\circ")
    for j, sign in ((p, "-"), (q, "+")):
        close, B[j][j] = fmt.cancelling(B[j][j], [A[j, j]])
        update = f"{close.tex(A[j, j])} {sign} {close.products([t], [A[p, q]])}"
        yield Equation(rf"a{index(j, j)} \leftarrow {update} = {n(B[j][j])}")
    for i in [i for i in range(min(len(A), 4)) if i not in (p, q)][:1]:
        x, y = A[i, p], A[i, q]
        for j, first, sign, second in ((p, c, "-", s), (q, s, "+", c)):
            close, B[i][j] = fmt.cancelling(B[i][j], [first * x, second * y])
            B[j][i] = B[i][j]
            update = f"{close.products([first], [x])} {sign} {close.products([second], [y])}"
            yield Equation(rf"a{index(i, j)} \leftarrow {update} = {n(B[i][j])}")
    yield Equation(rf"A \to {fmt.matrix(B, changed_entries(step))}")


def changed_entries(step: Step[Any]) -> set[tuple[int, int]]:
    """Among those that an abridged matrix shows."""
    n = len(step.after)
    edge = {*range(min(n, 8)), n - 1}
    return {(i, j) for i in edge for j in edge if step.before[i, j] != step.after[i, j]}


def _product(moves: Sequence[Rotation], n: int) -> list[tuple[float, ...]]:
    """J₁J₂…Jₖ, by rows."""
    columns = [unit_vector(j, n) for j in range(n)]
    for move in reversed(moves):
        move.turn(columns)
    return list(zip(*columns))

"""The two solvers that take any matrix: the shifted QR algorithm, and the power method."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from operator import mul
from typing import Any

from purela.core.kernels import largest, minus_multiple
from purela.documents.blocks import Block, Equation, Grid
from purela.factor.spectrum import Spectrum
from purela.figures.console import lowered
from purela.lessons.common.formatter import MOST_ROWS, Formatter, error
from purela.support.printing import GAP, shown

MOST_STEPS = 12  # in a table
MOST_CHECKED = 50


def found(result: Spectrum, fmt: Formatter) -> Iterator[Block]:
    if result.iterates:
        value, count = fmt.number(result.values[0], extra=2), len(result.iterates)
        yield fmt.answer(
            "eigen.dominant" if not result.notes else "eigen.settled", value=value, n=count
        )
        yield from fmt.vector_in_full("x", result.iterates[-1].x)
        return
    values, iterated = fmt.cleared(result.values), result.iterated
    yield fmt.answer("eigen.complex_values" if any(z.imag for z in values) else "eigen.values")
    rows = [[f"λ{lowered(k)}", fmt.with_decimal(z, extra=2)] for k, z in enumerate(values, 1)]
    yield Grid(["", ""], rows)
    if result.vectors:
        yield fmt.step("eigen.unit_vectors")
        yield from fmt.in_full("P", result.vectors)
    if result.diagonalizable:
        yield fmt.step("eigen.diagonal_in_floats")
    yield fmt.p(
        "eigen.solved_qr", n=len(getattr(iterated, "shifts", ())), error=error(_miss(result))
    )


def _miss(result: Spectrum) -> float:
    """The largest entry of Ap − λp, beside that of A."""
    A = result.matrix.floats()
    pairs = [(z, p) for z, _, basis in result.eigenspaces for p in basis][:MOST_CHECKED]
    misses = (minus_multiple([sum(map(mul, row, p)) for row in A], z, p) for z, p in pairs)
    return largest(map(largest, misses)) / (largest(map(largest, A)) or 1.0)


def sections(result: Spectrum, fmt: Formatter) -> Iterator[Block]:
    if result.iterates:
        yield fmt.section("eigen.power_method", _power_method(result.iterates, fmt))
        return
    iterated: Any = result.iterated
    form = [fmt.p("eigen.why_hessenberg"), *fmt.shown("H", iterated.form.H)]
    yield fmt.section("eigen.hessenberg", form)
    yield fmt.section("eigen.qr_steps", _qr_steps(iterated.shifts, fmt))
    vectors: list[Block] = [fmt.p("eigen.inverse_iteration"), Equation(r"(H - \lambda I) y = b")]
    yield from fmt.why(fmt.section("eigen.eigenspaces", vectors))


def _qr_steps(shifts: Sequence[Any], fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("eigen.why_qr")
    yield Equation(r"H - \mu I = Q R, \quad H \leftarrow R Q + \mu I")
    if not shifts:
        yield fmt.step("eigen.already_triangular")
        return
    yield fmt.step("eigen.read_shifts")
    rows = (
        [str(k), str(order), fmt.with_decimal(shift, extra=0), error(left)]
        for k, (order, shift, left) in enumerate(shifts[: 2 * MOST_STEPS], 1)
    )
    yield fmt.grid("eigen.shift_heads", rows)
    if len(shifts) > 2 * MOST_STEPS:
        yield fmt.step("eigen.more_steps", n=len(shifts) - 2 * MOST_STEPS)


def _power_method(iterates: Sequence[Any], fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("eigen.why_power")
    yield fmt.step("eigen.read_iterates")
    places = shown(len(iterates[0].x), MOST_ROWS // 2)
    short = fmt._replace(digits=4 if fmt.digits is None else fmt.digits)

    def entries(v: Sequence[float]) -> str:
        return ", ".join("..." if j == GAP else short.number(short.cleared(v)[j]) for j in places)

    rows = [
        ["..."] * 4
        if k == GAP
        else [
            str(k),
            *(f"({entries(v)})" for v in iterates[k][:2]),
            fmt.number(iterates[k].estimate),
        ]
        for k in shown(len(iterates), MOST_STEPS)
    ]
    yield fmt.grid("eigen.iterate_heads", rows)
    changes = [largest((b.x - a.x).floats()) for a, b in zip(iterates, iterates[1:])]
    if len(changes) > 8 and 0 < changes[-4] < changes[2]:
        ratio = (changes[-4] / changes[2]) ** (1 / (len(changes) - 6))
        yield fmt.p("eigen.rate", ratio=f"{ratio:.2g}")

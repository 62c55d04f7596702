"""The lesson on an eigenproblem: by the characteristic polynomial, or by a solver's moves."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from purela.documents.blocks import Block, Equation
from purela.factor.eigen import Eigen
from purela.factor.spectrum import Spectrum, are_neat
from purela.lessons.common.formatter import Formatter, Written
from purela.lessons.eigen import characteristic, iterating, powers
from purela.lessons.eigen.polynomial import expansion, roots
from purela.lessons.eigen.report import as_spectrum, stated
from purela.lessons.eigen.solvers import working


def lesson(
    result: Eigen[Any] | Spectrum, fmt: Formatter, power: int | str | None = None
) -> Written:
    fmt, spectrum = fmt.for_problem(result.matrix), as_spectrum(result)
    solved = spectrum.solved
    goal = (
        [fmt.p("eigen.goal"), Equation("A = P D P^T")] if solved else [fmt.p("eigen.goal_by_hand")]
    )
    blocks: list[Block] = [fmt.section("common.problem", [*goal, *fmt.shown("A", result.matrix)])]
    if spectrum.iterated:
        blocks += iterating.sections(spectrum, fmt)
        blocks.append(fmt.section("eigen.reading", stated(result, fmt)))
    elif not solved:
        blocks += _by_hand(spectrum, fmt)
    elif not are_neat(spectrum.factors):
        why = [*expansion(spectrum, fmt), fmt.step("eigen.so_rotate")]
        blocks.append(fmt.section("eigen.the_polynomial", why))
    if solved:
        blocks += working(solved, fmt)
        blocks.append(fmt.section("eigen.reading", [fmt.p("eigen.read_off"), *stated(result, fmt)]))
    return fmt.say("eigen.title"), [*blocks, *powers.sections(spectrum, power, fmt)]


def _by_hand(spectrum: Spectrum, fmt: Formatter) -> Iterator[Block]:
    A = spectrum.matrix
    yield fmt.section("eigen.the_polynomial", expansion(spectrum, fmt, whole=False))
    yield fmt.section("eigen.its_roots", roots(spectrum, fmt))
    spaces = (characteristic.eigenspace(A, k, s, fmt) for k, s in enumerate(spectrum.eigenspaces))
    yield fmt.section("eigen.eigenspaces", (block for blocks in spaces for block in blocks))
    yield fmt.section("eigen.diagonalising", characteristic.diagonalisation(spectrum, fmt))
    if spectrum.is_symmetric:
        yield fmt.section("eigen.quadratic_form", characteristic.quadratic_form(spectrum, fmt))

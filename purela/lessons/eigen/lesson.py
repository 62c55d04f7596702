"""The lesson on an eigenproblem: by the characteristic polynomial, or by a solver's moves."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from purela.documents.blocks import Block, Equation
from purela.factor.eigen import Eigen
from purela.factor.spectrum import Spectrum, are_neat
from purela.lessons.common.formatter import Formatter, Written
from purela.lessons.eigen import characteristic
from purela.lessons.eigen.report import stated
from purela.lessons.eigen.solvers import working


def lesson(result: Eigen[Any] | Spectrum, fmt: Formatter) -> Written:
    fmt = fmt.for_problem(result.matrix)
    solved = result if isinstance(result, Eigen) else result.solved
    goal = (
        [fmt.p("eigen.goal"), Equation("A = P D P^T")] if solved else [fmt.p("eigen.goal_by_hand")]
    )
    blocks: list[Block] = [fmt.section("common.problem", [*goal, *fmt.shown("A", result.matrix)])]
    if isinstance(result, Spectrum) and not solved:
        blocks += _by_hand(result, fmt)
    elif isinstance(result, Spectrum) and not are_neat(result.factors):
        why = [*characteristic.expansion(result, fmt), fmt.step("eigen.so_rotate")]
        blocks.append(fmt.section("eigen.the_polynomial", why))
    if solved:
        blocks += working(solved, fmt)
        blocks.append(fmt.section("eigen.reading", [fmt.p("eigen.read_off"), *stated(result, fmt)]))
    return fmt.say("eigen.title"), blocks


def _by_hand(spectrum: Spectrum, fmt: Formatter) -> Iterator[Block]:
    A = spectrum.matrix
    yield fmt.section("eigen.the_polynomial", characteristic.expansion(spectrum, fmt))
    yield fmt.section("eigen.its_roots", characteristic.roots(spectrum, fmt))
    spaces = (characteristic.eigenspace(A, k, s, fmt) for k, s in enumerate(spectrum.eigenspaces))
    yield fmt.section("eigen.eigenspaces", (block for blocks in spaces for block in blocks))
    yield fmt.section("eigen.diagonalising", characteristic.diagonalisation(spectrum, fmt))
    if spectrum.is_symmetric:
        yield fmt.section("eigen.quadratic_form", characteristic.quadratic_form(spectrum, fmt))

"""The lesson on A⁺: by the SVD, or where that is not neat, by A = CR."""

from __future__ import annotations

from collections.abc import Iterator

from purela.documents.blocks import Block, Equation
from purela.factor.elimination import Reduction
from purela.factor.pseudoinverse import Pseudoinverse
from purela.factor.svd import SVD
from purela.lessons.common.formatter import Formatter, Written
from purela.lessons.elimination.operations import reduction_of
from purela.lessons.pseudoinverse.report import report
from purela.lessons.svd.lesson import working


def lesson(answer: Pseudoinverse, fmt: Formatter) -> Written:
    fmt, way, (title, stated) = fmt.for_problem(answer.matrix), answer.way, report(answer, fmt)
    blocks: list[Block] = [
        fmt.section("common.problem", [fmt.p("pseudoinverse.goal"), *fmt.shown("A", answer.matrix)])
    ]
    if isinstance(way, SVD):
        blocks += working(way, fmt)
        blocks.append(fmt.section("pseudoinverse.backwards", _by_svd(answer, way, fmt)))
    else:
        blocks.append(fmt.section("pseudoinverse.by_rows", _by_rows(answer, way, fmt)))
    uses = fmt.p("pseudoinverse.uses")
    return title, [*blocks, fmt.section("elimination.reading", [*stated, uses])]


def _by_svd(answer: Pseudoinverse, factors: SVD, fmt: Formatter) -> Iterator[Block]:
    Sigma, plus = fmt.matrix(factors.Sigma), fmt.matrix(answer.parts[0])
    yield fmt.p("pseudoinverse.reciprocals")
    yield Equation(rf"\Sigma = {Sigma}, \quad \Sigma^{{+}} = {plus}")
    product = f"{fmt.matrix(factors.V)} {plus} {fmt.matrix(factors.U.T)}"
    yield Equation(rf"A^{{+}} = V \Sigma^{{+}} U^T = {product} = {fmt.matrix(answer)}")


def _by_rows(answer: Pseudoinverse, reduction: Reduction, fmt: Formatter) -> Iterator[Block]:
    C, R, C_plus, R_plus = answer.parts
    yield fmt.step("pseudoinverse.why_rows")
    yield from reduction_of(reduction, fmt)
    yield Equation(rf"C = {fmt.matrix(C)}, \quad R = {fmt.matrix(R)}")
    yield fmt.p("pseudoinverse.one_sided")
    yield Equation(rf"C^T C = {fmt.matrix(C.T @ C)}, \quad R R^T = {fmt.matrix(R @ R.T)}")
    yield Equation(f"C^{{+}} = (C^T C)^{{-1}} C^T = {fmt.matrix(C_plus)}")
    yield Equation(f"R^{{+}} = R^T (R R^T)^{{-1}} = {fmt.matrix(R_plus)}")
    product = f"{fmt.matrix(R_plus)} {fmt.matrix(C_plus)}"
    yield Equation(f"A^{{+}} = R^{{+}} C^{{+}} = {product} = {fmt.matrix(answer)}")

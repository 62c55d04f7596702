"""The formulas that determinants give for a small solution or inverse."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from purela.core.matrix import Matrix
from purela.documents.blocks import Block, Equation
from purela.factor.systems import Inverse, Solution, determinant
from purela.lessons.common.formatter import Formatter
from purela.lessons.determinant.lesson import minor, worked


def by_determinants(answer: Any, fmt: Formatter) -> Iterator[Block]:
    """For an exact problem of order 2 or 3."""
    is_small = hasattr(answer, "matrix") and answer.matrix.shape in ((2, 2), (3, 3))
    if is_small and isinstance(answer, Solution) and answer.is_exact:
        yield fmt.section("determinant.cramer", _cramer(answer, fmt))
    elif is_small and isinstance(answer, Inverse) and answer.is_exact:
        yield fmt.section("determinant.adjugate", _adjugate(answer, fmt))


def _cramer(x: Solution, fmt: Formatter) -> Iterator[Block]:
    A = x.matrix
    yield from worked(whole := determinant(A), fmt, "A")
    yield fmt.step("determinant.replace_column")
    for j in range(len(A)):
        M = Matrix.of([*A.T[:j], x.b, *A.T[j + 1 :]]).T
        top = rf"\frac{{1}}{{{fmt.tex(whole)}}} \det {fmt.matrix(M)}"
        ratio = rf"\frac{{{fmt.tex(determinant(M))}}}{{{fmt.tex(whole)}}}"
        yield Equation(" = ".join(dict.fromkeys([fmt.unknown(j), top, ratio, fmt.tex(x[j])])))


def _adjugate(inverse: Inverse, fmt: Formatter) -> Iterator[Block]:
    A, places = inverse.matrix, range(len(inverse))
    yield from worked(whole := determinant(A), fmt, "A")
    C = Matrix.of([(-1) ** (i + j) * determinant(minor(A, i, j)) for j in places] for i in places)
    yield fmt.step("determinant.cofactor_matrix")
    yield Equation(f"C = {fmt.matrix(C)}")
    yield fmt.step("determinant.over_determinant")
    over = rf"\frac{{1}}{{{fmt.tex(whole)}}} {fmt.matrix(C.T)}"
    yield Equation(f"A^{{-1}} = {over} = {fmt.matrix(inverse)}")

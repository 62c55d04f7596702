"""Eigenvalues by hand: a null space for each root, and then the diagonal form."""

from __future__ import annotations

from collections.abc import Iterator

from purela.arithmetic.kinds import is_exact
from purela.core.kernels import dots
from purela.core.matrix import Matrix
from purela.documents.blocks import Block, Equation
from purela.factor.characteristic import Eigenspace, reduced_rows, shifted
from purela.factor.eigen import with_standard_sign
from purela.factor.powers import inverse_of
from purela.factor.spectrum import Spectrum, are_neat, orthogonal_basis
from purela.figures.console import lowered
from purela.lessons.common.formatter import Formatter, index
from purela.lessons.eigen.report import (
    diagonal_form,
    form_type,
)
from purela.lessons.elimination.operations import operations
from purela.lessons.qr.gram_schmidt import made_orthogonal, made_unit


def eigenspace(
    A: Matrix, k: int, space: Eigenspace, fmt: Formatter, name: str = "A"
) -> Iterator[Block]:
    value, count, basis = space
    yield fmt.answer("eigen.for_value", k=lowered(k + 1), value=fmt.with_decimal(value, extra=2))
    if not is_exact(value):
        yield fmt.step("eigen.decimal_vectors")
    else:
        R, _, moves = reduced_rows(M := shifted(A, value))
        yield Equation(rf"{name} - \lambda{index(k)} I = {fmt.matrix(M)}")
        yield from operations(M, moves, fmt)
        yield from fmt.why(Equation(f"R = {fmt.matrix(R)}"))
        yield fmt.p("eigen.null_space", n=len(basis))
    if fmt.brief:
        yield fmt.step("eigen.a_basis")
    yield Equation(r", \quad ".join(map(fmt.vector, basis)))
    if count > 1:
        yield fmt.step(
            "eigen.enough" if len(basis) == count else "eigen.too_few", n=count, k=len(basis)
        )


def diagonalisation(spectrum: Spectrum, fmt: Formatter) -> Iterator[Block]:
    if spectrum.is_symmetric:
        yield from _orthonormal(spectrum, fmt)
    yield from diagonal_form(spectrum, fmt)
    if spectrum.diagonalizable and not spectrum.is_symmetric and are_neat(spectrum.factors):
        P = spectrum.basis_matrix
        yield from fmt.in_full("P^{-1}", inverse_of(P), decimals=False)
        yield fmt.step("eigen.check_by_hand")
        AP = [dots(spectrum.matrix, p) for p in zip(*P)]
        yield Equation(f"A P = P D = {fmt.matrix(list(zip(*AP)))}")


def _orthonormal(spectrum: Spectrum, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("eigen.orthogonal_spaces")
    yield from made_orthonormal(spectrum, len(spectrum.matrix), "p", fmt)


def made_orthonormal(
    spectrum: Spectrum, count: int, letter: str, fmt: Formatter
) -> Iterator[Block]:
    """The first so many eigenvectors of a symmetric matrix."""
    V: list[list[float]] = []
    for k, space in enumerate(spectrum.eigenspaces, 1):
        if len(V) < count and list(map(tuple, orthogonal_basis(space))) != list(space.basis):
            yield fmt.step("eigen.within", k=lowered(k))
            yield from made_orthogonal(space.basis, fmt, len(V), letter="w")
        V += orthogonal_basis(space)
    flipped = [k for k, v in enumerate(V[:count], 1) if with_standard_sign(v) != list(v)]
    if flipped:
        yield fmt.step("eigen.reversed", names=[letter + lowered(k) for k in flipped])
    yield fmt.step("eigen.make_unit")
    yield from made_unit(spectrum.directions[:count], fmt, letter)


def quadratic_form(spectrum: Spectrum, fmt: Formatter) -> Iterator[Block]:
    if not fmt.unknowns:  # in letters, its type comes with its own sum of squares
        yield fmt.step("eigen.new_coordinates")
        squares = ((value, f"y{index(k)}^2") for k, value in enumerate(spectrum.values))
        yield Equation(f"x^T A x = {fmt.combination(squares)}")
    yield from form_type(spectrum, fmt)

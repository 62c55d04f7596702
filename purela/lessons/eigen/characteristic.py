"""Eigenvalues by hand: the characteristic polynomial, its roots, and a null space for each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from purela.arithmetic.kinds import is_exact
from purela.core.kernels import diagonal_of, dots, unit_vector
from purela.core.matrix import Matrix
from purela.core.vector import Vector
from purela.documents.blocks import Block, Equation, Steps
from purela.factor.characteristic import Eigenspace, reduced_rows, shifted
from purela.factor.eigen import with_standard_sign
from purela.factor.spectrum import Spectrum, are_neat, diagonal_for, orthogonal_basis
from purela.figures.console import lowered
from purela.lessons.common.formatter import Formatter, index
from purela.lessons.common.notation import Number, signed_sum
from purela.lessons.determinant.lesson import minor
from purela.lessons.eigen.report import (
    diagonal_form,
    eigenvector_matrix,
    factored,
    form_type,
    polynomial,
    values_table,
)
from purela.lessons.elimination.operations import operations
from purela.lessons.qr.gram_schmidt import made_orthogonal, made_unit

Entry = tuple[Number, Number]  # of A − λI, as its coefficients of λ and of 1


def expansion(spectrum: Spectrum, fmt: Formatter, name: str = "A") -> Iterator[Block]:
    A, n, left = spectrum.matrix, len(spectrum.matrix), rf"\det({name} - \lambda I)"
    M = [[(-(i == j), a) for j, a in enumerate(row)] for i, row in enumerate(A)]
    yield fmt.p("eigen.why_polynomial", name=name)
    if fmt.fits(cells := _cells(M, fmt), room=54):
        yield Equation(rf"{left} = \det {fmt.matrix(cells)}")
    if _is_triangular(A):
        yield fmt.p("eigen.triangular")
        yield Equation(f"{left} = " + " ".join(f"({_tex(M[i][i], fmt)})" for i in range(n)))
    elif n == 2:
        (a, b), (c, d) = M
        product = rf"{fmt.factor(b[1])} \cdot {fmt.factor(c[1])}"
        yield Equation(f"{left} = ({_tex(a, fmt)})({_tex(d, fmt)}) - {product}")
    elif n == 3:
        yield from _cofactors(M, left, fmt)
    else:
        yield fmt.p("eigen.long_expansion", trace=fmt.with_decimal(sum(diagonal_of(A))))
    yield Equation(factored(spectrum, fmt, name))


def _is_triangular(A: Matrix) -> bool:
    return any(not any(any(row[:i]) for i, row in enumerate(rows)) for rows in (A, zip(*A)))


def _tex(entry: Entry, fmt: Formatter) -> str:
    return fmt.combination([(entry[1], ""), (entry[0], r"\lambda")])


def _cells(M: Sequence[Sequence[Entry]], fmt: Formatter) -> list[list[str]]:
    return [[_tex(entry, fmt) for entry in row] for row in M]


def _cofactors(M: Sequence[Sequence[Entry]], left: str, fmt: Formatter) -> Iterator[Block]:
    i = max(range(3), key=lambda i: M[i].count((0, 0)))
    yield fmt.step("determinant.along_row", k=i + 1)
    determinants, quadratics = [], []
    for j in (j for j in range(3) if any(M[i][j])):
        coefficient = _tex(((-1) ** (i + j) * M[i][j][0], (-1) ** (i + j) * M[i][j][1]), fmt)
        ((a, b), (c, d)), ((e, f), (g, h)) = small = minor(M, i, j)
        value = polynomial([a * g - c * e, a * h + b * g - c * f - d * e, b * h - d * f], fmt)
        determinants.append((coefficient, rf"\det {fmt.matrix(_cells(small, fmt))}"))
        quadratics.append((coefficient, f"({value})"))
    yield Equation(f"{left} = {signed_sum(determinants)}")
    yield Equation(f"{left} = {signed_sum(quadratics)}")


def roots(spectrum: Spectrum, fmt: Formatter) -> Iterator[Block]:
    degrees = [len(factor.roots) for factor in spectrum.factors]
    if _is_triangular(spectrum.matrix):
        yield fmt.p("eigen.on_diagonal")
    elif len(spectrum.matrix) > 2 and 1 in degrees:
        p = spectrum.polynomial or Vector.of([0])
        guess = "guess" if all(c == int(c) for c in p) else "guess_simple"
        yield fmt.p(f"eigen.{guess if p[-1] else 'zero_root'}")
    for (_, b, c), _, _ in (factor for factor in spectrum.factors if len(factor.roots) == 2):
        yield fmt.p("eigen.quadratic" if float(b * b - 4 * c) > 0 else "eigen.complex_pair")
        inside = rf"{fmt.base(b)}^2 - 4 \cdot {fmt.factor(c)}"
        tops = (
            rf"{fmt.tex(-b) * bool(b)} \pm \sqrt{{{x}}}" for x in (inside, fmt.tex(b * b - 4 * c))
        )
        yield Equation(" = ".join([r"\lambda", *(rf"\frac{{{top}}}{{2}}" for top in tops)]))
    if not are_neat(spectrum.factors):
        yield fmt.step("eigen.not_neat", degree=max(degrees))
    yield from values_table(spectrum, fmt)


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
        if moves:
            yield Steps(fmt.say("elimination.operations"), list(operations(M, moves, fmt)))
        yield Equation(f"R = {fmt.matrix(R)}")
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
        P, n = eigenvector_matrix(spectrum), len(spectrum.matrix)
        rows = ([*row, *unit_vector(i, n, spectrum.matrix.sample)] for i, row in enumerate(P))
        R, _, _ = reduced_rows(list(rows))
        yield from fmt.in_full("P^{-1}", [row[n:] for row in R], decimals=False)
        yield fmt.step("eigen.check_by_hand")
        AP = [dots(spectrum.matrix, p) for p in zip(*P)]
        yield Equation(f"A P = P D = {fmt.matrix(list(zip(*AP)))}")


def _orthonormal(spectrum: Spectrum, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("eigen.orthogonal_spaces")
    first = 0
    for k, space in enumerate(spectrum.eigenspaces, 1):
        if list(map(tuple, orthogonal_basis(space))) != list(space.basis):
            yield fmt.step("eigen.within", k=lowered(k))
            yield from made_orthogonal(space.basis, fmt, first)
        first += len(space.basis)
    yield fmt.step("eigen.make_unit")
    yield from made_unit(
        V := [v for s in spectrum.eigenspaces for v in orthogonal_basis(s)], fmt, "p"
    )
    if names := [f"p{lowered(k)}" for k, v in enumerate(V, 1) if with_standard_sign(v) != list(v)]:
        yield fmt.step("eigen.reversed", names=names)


def quadratic_form(spectrum: Spectrum, fmt: Formatter) -> Iterator[Block]:
    values = diagonal_for(spectrum.eigenspaces)
    yield fmt.step("eigen.new_coordinates")
    squares = [(value, f"y{index(k)}^2") for k, value in enumerate(values[:8])]
    yield Equation(f"x^T A x = {fmt.combination(squares)}" + r" + \cdots" * (len(values) > 8))
    yield from form_type(spectrum, fmt)

"""The report on an eigenproblem."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from purela import plot
from purela.analysis.conditioning import orthogonality_error
from purela.core.kernels import dots, largest, minus_multiple
from purela.documents.blocks import Block, Equation, Grid
from purela.factor.eigen import Eigen
from purela.factor.spectrum import Spectrum, diagonal_for
from purela.figures.console import lowered
from purela.lessons.common.formatter import MOST_ROWS, Formatter, Written, error, index
from purela.lessons.common.letters import spare_letters
from purela.lessons.common.notation import Numbers
from purela.lessons.eigen import powers
from purela.lessons.eigen.iterating import found

OPTIONS = ("power",)


def stated(result: Eigen[Any] | Spectrum, fmt: Formatter) -> list[Block]:
    if isinstance(result, Eigen):
        return [*_solved(result, fmt), *fmt.notes(result.notes)]
    fmt = fmt.for_problem(result.matrix)
    blocks: list[Block] = []
    if result.factors:
        blocks += [fmt.step("eigen.its_polynomial"), Equation(factored(result, fmt))]
    if result.solved:
        blocks += _solved(result.solved, fmt, result.values)
    elif result.iterated:
        blocks += found(result, fmt)
    else:
        blocks += [*_by_hand(result, fmt), *diagonal_form(result, fmt)]
    return [*blocks, *form_type(result, fmt), *fmt.notes(result.notes)]


def available(result: Eigen[Any] | Spectrum) -> list[str]:
    """The figures of a solver at work."""
    return ["heat_strip", "convergence"] if isinstance(result, Eigen) or result.solved else []


def report(
    result: Eigen[Any] | Spectrum, fmt: Formatter, power: int | str | None = None
) -> Written:
    eigen = result if isinstance(result, Eigen) else result.solved
    names = [name for name in available(result) if fmt.draws(name, False)]
    return fmt.say("eigen.title"), [
        *stated(result, fmt),
        *powers.stated(as_spectrum(result), power, fmt.for_problem(result.matrix)),
        *(getattr(plot, n)(eigen, lang=fmt.lang) for n in names),
    ]


def as_spectrum(result: Eigen[Any] | Spectrum) -> Spectrum:
    return result if isinstance(result, Spectrum) else Spectrum(matrix=result.matrix, solved=result)


def polynomial(coefficients: Numbers, fmt: Formatter) -> str:
    powers = [r"\lambda" + f"^{k}" * (k > 1) for k in range(len(coefficients) - 1, 0, -1)]
    return fmt.combination(zip(coefficients, [*powers, ""]))


def factored(spectrum: Spectrum, fmt: Formatter, name: str = "A", whole: bool = True) -> str:
    """det(A − λI), as a polynomial, and if it is to be `whole`, as its factors too."""
    expanded, sign = polynomial(spectrum.polynomial or (), fmt), "-" * (len(spectrum.matrix) % 2)
    sides = [f"-({expanded})" if sign and " " in expanded else sign + expanded]
    factors = sorted(spectrum.factors, key=lambda f: (any(f.coefficients[1:]), len(f.roots)))
    if whole and (len(factors) > 1 or factors[0].power > 1):
        parts = (
            (f"({tex})" if " " in (tex := polynomial(f.coefficients, fmt)) else tex)
            + f"^{f.power}" * (f.power > 1)
            for f in factors
        )
        sides.append(sign + " ".join(parts))
    return " = ".join([rf"\det({name} - \lambda I)", *dict.fromkeys(sides)])


def _by_hand(spectrum: Spectrum, fmt: Formatter) -> Iterator[Block]:
    yield from values_table(spectrum, fmt)
    yield fmt.step("eigen.bases")
    for k, (value, _, basis) in enumerate(spectrum.eigenspaces):
        vectors = r", \quad ".join(map(fmt.vector, basis))
        yield Equation(rf"\lambda{index(k)} = {fmt.tex(value)}, \quad {vectors}")


def values_table(spectrum: Spectrum, fmt: Formatter) -> Iterator[Block]:
    yield fmt.answer("eigen.values" if _is_real(spectrum) else "eigen.complex_values")
    rows = [
        [f"λ{lowered(k)}", fmt.with_decimal(value, extra=2), str(count), str(len(basis))]
        for k, (value, count, basis) in enumerate(spectrum.eigenspaces, 1)
    ]
    if len(rows) == len(spectrum.matrix):
        yield Grid(["", ""], [row[:2] for row in rows])
    else:
        yield fmt.grid("eigen.value_heads", rows)


def _is_real(spectrum: Spectrum) -> bool:
    return not any(isinstance(value, complex) for value in spectrum.values)


def diagonal_form(spectrum: Spectrum, fmt: Formatter) -> Iterator[Block]:
    if not spectrum.diagonalizable:
        short = [
            f"λ{lowered(k)}"
            for k, s in enumerate(spectrum.eigenspaces, 1)
            if len(s.basis) < s.multiplicity
        ]
        found = sum(len(space.basis) for space in spectrum.eigenspaces)
        yield fmt.answer("eigen.defective", names=short, found=found, n=len(spectrum.matrix))
        return
    if spectrum.is_symmetric:
        yield fmt.step("eigen.orthonormal")
        yield from fmt.in_full("P", spectrum.vectors)
    else:
        yield fmt.step("eigen.diagonal" if _is_real(spectrum) else "eigen.complex_diagonal")
        yield from fmt.in_full("P", spectrum.basis_matrix, decimals=False)
    yield from fmt.in_full("D", powers.diagonal(diagonal_for(spectrum.eigenspaces)), decimals=False)
    yield fmt.step("eigen.not_unique")


def form_type(spectrum: Spectrum, fmt: Formatter) -> Iterator[Block]:
    if kind := spectrum.definiteness:
        yield fmt.step("eigen.form", kind=fmt.say(f"eigen.{kind.replace(' ', '_')}"))
    if kind and fmt.unknowns:
        yield from principal_axes(spectrum, fmt)


def principal_axes(spectrum: Spectrum, fmt: Formatter) -> Iterator[Block]:
    """A form in the user's letters, as a sum of squares, and its extremes on unit vectors."""
    values, P, new = spectrum.values, spectrum.vectors.T, spare_letters("yuvwz", fmt)[0]
    if len(values) <= MOST_ROWS:
        names = [new + index(k) for k in range(len(values))]
        yield fmt.step("eigen.along_axes")
        for name, p in zip(names, P):
            terms = zip(fmt.cleared(p), map(fmt.unknown, range(len(p))))
            yield Equation(f"{name} = {fmt.combination(terms)}")
        yield Equation(f"Q = {fmt.combination(zip(values, (f'{name}^2' for name in names)))}")
    high, low = (fmt.with_decimal(values[k], extra=2) for k in (0, -1))
    yield fmt.answer("eigen.extremes", high=high, low=low)


def _solved(eigen: Eigen[Any], fmt: Formatter, known: Sequence[float] = ()) -> Iterator[Block]:
    numbers = known or eigen.settled.values
    values = list(map(fmt.number, numbers)) if hasattr(numbers[0], "t") else fmt.each(numbers, 2)
    yield fmt.answer("eigen.values")
    yield Grid(["", ""], [[f"λ{lowered(k)}", value] for k, value in enumerate(values, 1)])
    yield fmt.step("eigen.vectors")
    yield from fmt.in_full("P", eigen.vectors)
    yield fmt.p(f"eigen.solved_{eigen.solver}", n=len(eigen.moves))
    P = list(zip(*eigen.vectors.floats()))[:50]
    A = eigen.matrix.floats()
    misses = (minus_multiple(dots(A, p), v, p) for p, v in zip(P, eigen.values.floats()))
    residual = largest(map(largest, misses)) / (largest(eigen.values.floats()) or 1.0)
    key = "eigen.check" if len(P) == len(eigen.values) else "eigen.check_some"
    yield fmt.p(key, residual=error(residual), orthonormal=error(orthogonality_error(P)), n=len(P))

"""The characteristic polynomial by hand: its expansion by cofactors, and its roots."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, islice
from typing import Any

from purela.core.kernels import diagonal_of
from purela.core.matrix import Matrix
from purela.documents.blocks import Block, Equation, Grid
from purela.factor.spectrum import Spectrum, are_neat
from purela.lessons.common.formatter import Formatter
from purela.lessons.common.notation import Number, Numbers, as_text, signed_sum
from purela.lessons.determinant.lesson import MOST_ORDER, best_line, minor
from purela.lessons.eigen.report import factored, polynomial, values_table

Entries = Sequence[Sequence[tuple[Number, Number]]]  # of A − λI, as coefficients of λ and of 1
MOST_TRIES = 8


def expansion(
    spectrum: Spectrum, fmt: Formatter, name: str = "A", whole: bool = True
) -> Iterator[Block]:
    """Unless it is to be `whole`, factors that take some finding are left for later."""
    A, n, left = spectrum.matrix, len(spectrum.matrix), rf"\det({name} - \lambda I)"
    M = [[(-(i == j), a) for j, a in enumerate(row)] for i, row in enumerate(A)]
    yield fmt.p("eigen.why_polynomial", name=name)
    if fmt.fits(cells := _cells(M, fmt), room=54):
        yield Equation(rf"{left} = \det {fmt.matrix(cells)}")
    if _is_triangular(A):
        yield fmt.p("eigen.triangular")
        yield Equation(f"{left} = " + " ".join(f"({cells[i][i]})" for i in range(n)))
    elif n == 2:
        yield Equation(
            rf"{left} = ({cells[0][0]})({cells[1][1]}) - {fmt.products(A[0][1:], A[1][:1])}"
        )
    elif n <= MOST_ORDER:
        yield from _cofactors(M, left, fmt)
    else:
        yield fmt.step("eigen.long_expansion", trace=fmt.with_decimal(sum(diagonal_of(A))))
    yield Equation(factored(spectrum, fmt, name, whole or not _guessed(spectrum)))


def _is_triangular(A: Matrix) -> bool:
    return any(not any(any(row[:i]) for i, row in enumerate(rows)) for rows in (A, zip(*A)))


def _tex(entry: Numbers, fmt: Formatter) -> str:
    return fmt.combination([(entry[1], ""), (entry[0], r"\lambda")])


def _cells(M: Entries, fmt: Formatter) -> list[list[str]]:
    return [[_tex(entry, fmt) for entry in row] for row in M]


def _cofactors(M: Entries, left: str, fmt: Formatter) -> Iterator[Block]:
    words, places = best_line(M, fmt, zero=(0, 0))
    factors = [_tex([(-1) ** (i + j) * c for c in M[i][j]], fmt) for i, j in places]
    minors = [minor(M, i, j) for i, j in places]
    determinants = [rf"\det {fmt.matrix(_cells(each, fmt))}" for each in minors]
    yield from [words, Equation(f"{left} = {signed_sum(zip(factors, determinants))}")]
    if len(M) > 3:
        yield fmt.step("eigen.each_minor")
        for each, name in zip(minors, determinants):
            yield Equation(f"{name} = {_by_minors(each, fmt)} = {polynomial(_det(each), fmt)}")
    yield Equation(f"{left} = {_by_minors(M, fmt)}")


def _by_minors(M: Entries, fmt: Formatter) -> str:
    """Each entry of the best line, times its minor as a polynomial."""
    terms = []
    for i, j in best_line(M, fmt, zero=(0, 0))[1]:
        *higher, constant = p = _det(minor(M, i, j))
        factor = (-1) ** (i + j) * (1 if any(higher) else constant)
        symbol = f"({polynomial(p, fmt)})" if any(higher) else ""
        terms.append((_tex([factor * c for c in M[i][j]], fmt), symbol))
    return signed_sum(terms)


def _det(M: Entries) -> list[Number]:
    """Its coefficients, highest power first."""
    total: list[Number] = [0] * (len(M) + 1) if M else [1]
    for j, (a, b) in enumerate(M[0] if M else ()):
        p = [(-1) ** j * c for c in _det(minor(M, 0, j))]
        total = [t + a * high + b * low for t, high, low in zip(total, [*p, 0], [0, *p])]
    return total


def _guessed(spectrum: Spectrum) -> list[Any]:
    """The roots that are found by trying, in the order of the tries, down to a quadratic."""
    simple = [f.roots[0] for f in spectrum.factors if len(f.roots) == 1 for _ in range(f.power)]
    simple.sort(key=lambda z: (abs(complex(z)), complex(z).real < 0))
    return [] if _is_triangular(spectrum.matrix) else simple[: len(spectrum.matrix) - 2]


def roots(spectrum: Spectrum, fmt: Formatter, name: str = "A") -> Iterator[Block]:
    p = list(spectrum.exact.polynomial)
    quadratics = [f.coefficients for f in spectrum.factors if len(f.roots) == 2]
    if _is_triangular(spectrum.matrix):
        yield fmt.p("eigen.on_diagonal")
    if guessed := _guessed(spectrum):
        yield fmt.step("eigen.call_it_p")
        yield Equation(rf"p(\lambda) = {polynomial(p, fmt)}")
        for k, root in enumerate(guessed):
            yield from _found(p, root, guessed[k - 1] if k else 0, fmt)
            p = _divided(p, root)[:-1]
            yield fmt.step("eigen.quotient" if guessed[k + 1 :] else "eigen.last_quotient")
            yield Equation(r"p(\lambda) = " * bool(guessed[k + 1 :]) + polynomial(p, fmt))
        quadratics = [p] if len(p) == 3 else quadratics
    for _, b, c in quadratics:
        yield from _quadratic(b, c, fmt)
    if guessed:
        yield Equation(factored(spectrum, fmt, name))
    if not are_neat(spectrum.factors):
        yield fmt.step("eigen.not_neat", degree=max(len(f.roots) for f in spectrum.factors))
    yield from values_table(spectrum, fmt)


def _divided(p: Numbers, root: Number) -> list[Number]:
    """Ruffini's rule: the quotient by λ − root, and then the remainder, which is p(root)."""
    return list(accumulate(p, lambda carried, c: carried * root + c))


def _found(p: Numbers, root: Number, last: Number, fmt: Formatter) -> Iterator[Block]:
    """The tries that lead to a root, from the `last` one on, and the division by its factor."""
    if root == 0:
        yield fmt.step("eigen.zero_root")
        return
    tries = []
    if all(isinstance(c, Fraction) and c.denominator == 1 for c in p):
        yield fmt.step("eigen.divisors", constant=as_text(fmt.tex(abs(p[-1]))))
        sizes = (d for d in range(max(abs(int(last)), 1), 1000) if p[-1] % d == 0)
        smaller = (z for d in sizes for z in (d, -d) if (d, z < 0) < (abs(root), root < 0))
        tries = [z for z in islice(smaller, MOST_TRIES + 1) if _divided(p, z)[-1]]
    else:
        yield fmt.step("eigen.guess_simple")
    values = [
        f"p({fmt.tex(z)}) = {fmt.tex(_divided(p, z)[-1])}" for z in (*tries[:MOST_TRIES], root)
    ]
    yield Equation(
        r", \quad ".join(values[:-1] + [r"\cdots"] * (len(tries) > MOST_TRIES) + values[-1:])
    )
    factor = as_text(fmt.combination([(1, r"\lambda"), (-root, "")]))
    yield fmt.step("eigen.divide_out", root=as_text(fmt.tex(root)), factor=factor)
    sums = _divided(p, root)
    lines = p, [None, *(root * each for each in sums[:-1])], sums
    cells = [["" if x is None else as_text(fmt.tex(x)) for x in line] for line in lines]
    names = fmt.say("eigen.ruffini_rows", root=as_text(fmt.factor(root))).split(";")
    yield Grid([""] * (len(p) + 1), [[name, *line] for name, line in zip(names, cells)])


def _quadratic(b: Number, c: Number, fmt: Formatter) -> Iterator[Block]:
    square = b * b - 4 * c
    yield fmt.p("eigen.quadratic" if float(square) >= 0 else "eigen.complex_pair")
    inside = rf"{fmt.base(b)}^2 - 4 \cdot {fmt.factor(c)}"
    tops = (rf"{fmt.tex(-b) * bool(b)} \pm \sqrt{{{x}}}" for x in (inside, fmt.tex(square)))
    yield Equation(" = ".join([r"\lambda", *(rf"\frac{{{top}}}{{2}}" for top in tops)]))

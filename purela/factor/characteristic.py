"""Eigenvalues as they are found by hand, from the characteristic polynomial.

Ap = λp has a solution p ≠ 0 just when A − λI is singular, so the eigenvalues are the roots of
det(λI − A). The eigenvectors of each are the null space of A − λI: its *eigenspace*.

An eigenvalue's *algebraic* multiplicity is its power in the polynomial, and its *geometric* one is
the dimension of its eigenspace, which is never more. If the two agree for every eigenvalue, there
are n independent eigenvectors, and A = PDP⁻¹. If not, A has no diagonal form.

This is for small exact matrices. In floats the roots of a polynomial are far more sensitive than
the eigenvalues are, which is why computers use rotations instead.

>>> A = [[Fraction(2), Fraction(1)], [Fraction(4), Fraction(5)]]
>>> print(*(p := characteristic_polynomial(A)))
1 -7 6
>>> for space in eigenspaces_of(A, factors_for(A, p)):
...     print(space.value, *space.basis[0])
6 1 4
1 -1 1
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import lcm
from typing import Any, NamedTuple

from purela.core.exact import Number, Numbers
from purela.core.kernels import diagonal_of, dots
from purela.core.surd import Surd
from purela.factor.elimination import reduced_rows
from purela.factor.polynomial import Factor, Polynomial, factors_of
from purela.factor.precise_roots import eigenvectors_for
from purela.factor.subspaces import special_solutions

Square = Sequence[Numbers]


class Eigenspace(NamedTuple):
    value: Number
    multiplicity: int  # the algebraic one. The geometric one is the length of the basis.
    basis: tuple[Numbers, ...]


def characteristic_polynomial(A: Square) -> list[Fraction]:
    """det(λI − A) = λⁿ + c₁λⁿ⁻¹ + … + cₙ, where c₁ = −trace A and cₙ = ±det A.

    Expanding the determinant takes n! terms. The recurrence of Faddeev and LeVerrier takes n
    products: from M = A, each cₖ is −trace(M)/k, and the next M is A(M + cₖI).
    """
    coefficients, M = list[Number]([Fraction(1)]), A
    for k in range(1, len(A) + 1):
        coefficients.append(c := -sum(diagonal_of(M), Fraction(0)) / k)
        M = _product(A, shifted(M, -c))
    return coefficients


def eigenspaces_of(A: Square, factors: Sequence[Factor]) -> list[Eigenspace]:
    """From the largest eigenvalue down. Those of a factor past degree 2 are in decimals."""
    spaces: list[Eigenspace] = []
    for factor in factors:
        if len(factor.roots) > 2:
            spaces += _decimal_eigenspaces(A, factor)
            continue
        for value in factor.roots:
            basis = tuple(map(in_whole_numbers, null_space(shifted(A, value))))
            spaces.append(Eigenspace(value, factor.power, basis))
    return sorted(spaces, key=_place, reverse=True)


def diagonal_for(spaces: Sequence[Eigenspace]) -> list[Number]:
    """The diagonal of D: each eigenvalue, as often as it repeats."""
    return [value for value, count, _ in spaces for _ in range(count)]


def _place(space: Eigenspace) -> tuple[float, float, float]:
    """The real part, then what a float of it leaves out, and then the imaginary part."""
    z = complex(space.value)
    return z.real, complex(space.value - Fraction(z.real)).real, z.imag


def factors_for(A: Square, p: Polynomial) -> list[Factor]:
    """Of its polynomial p. The denominator of a rational root divides that of the entries."""
    return factors_of(p, lcm(*(a.denominator for row in A for a in row)))


def shifted(A: Square, value: Number) -> list[list[Number]]:
    """A − λI."""
    return [[a - value if i == j else a for j, a in enumerate(row)] for i, row in enumerate(A)]


def null_space(M: Square) -> list[list[Number]]:
    R, pivots, _ = reduced_rows(M)
    return special_solutions(R, pivots, len(M[0]))


def in_whole_numbers(v: Numbers) -> tuple[Number, ...]:
    """A multiple of an eigenvector is one too, so clear its denominators, unless they are huge."""
    parts = [part for a in v for part in ((a.a, a.b) if isinstance(a, Surd) else (a,))]
    multiple = lcm(*(part.denominator for part in parts))
    top = max(map(abs, parts))
    return tuple(a * multiple if top * multiple <= 2**53 else a / top for a in v)


def _decimal_eigenspaces(A: Square, factor: Factor) -> Iterator[Eigenspace]:
    """The null space of f(A) is exact, and the roots of the factor f share it equally."""
    kernel, degree = null_space(_evaluated(factor.coefficients, A)), len(factor.roots)
    chains = [[w] for w in kernel]
    for chain in chains:
        while len(chain) < degree:
            chain.append(dots(A, chain[-1]))
    for z in factor.roots:
        basis: Any = eigenvectors_for(z, factor.coefficients, chains, len(kernel) // degree)
        if (value := complex(z)).imag:
            yield Eigenspace(value, factor.power, tuple(map(tuple, basis)))
        else:
            yield Eigenspace(
                value.real, factor.power, tuple(tuple(a.real for a in v) for v in basis)
            )


def _evaluated(f: Polynomial, A: Square) -> Square:
    """f(A), by Horner's rule."""
    M = shifted(A, -f[1])
    for c in f[2:]:
        M = shifted(_product(M, A), -c)
    return M


def _product(A: Square, B: Square) -> Square:
    columns = list(zip(*B))
    return [dots(columns, row) for row in A]

"""Eigenvalues as they are found by hand, from the characteristic polynomial.

Ap = λp has a solution p ≠ 0 just when A − λI is singular, so the eigenvalues are the roots of
det(λI − A). The eigenvectors of each are the null space of A − λI: its *eigenspace*.

An eigenvalue's *algebraic* multiplicity is its power in the polynomial, and its *geometric* one is
the dimension of its eigenspace, which is never more. If the two agree for every eigenvalue, there
are n independent eigenvectors, and A = PDP⁻¹. If not, A has no diagonal form.

This is for small exact matrices. In floats the roots of a polynomial are far more sensitive than
the eigenvalues are, which is why computers use rotations instead.

>>> A = Matrix([[2, 1], [4, 5]])
>>> print(p := characteristic_polynomial(A))
[ 1  -7  6 ]
>>> for space in eigenspaces_of(A, factors_for(A, p)):
...     print(space.value, *space.basis)
6.0 [ 1  4 ]
1.0 [ -1  1 ]
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import lcm
from typing import Any, NamedTuple

from purela.arithmetic.exact import exact
from purela.core.kernels import diagonal_of, largest
from purela.core.matrix import Matrix
from purela.core.vector import Vector
from purela.factor.elimination import downwards, upwards
from purela.factor.polynomial import Factor, factors_of
from purela.factor.row_operations import RowOperation
from purela.factor.subspaces import special_solutions

Numbers = Sequence[Any]  # they may be complex, and so are no Vector


class Eigenspace(NamedTuple):
    value: Any
    multiplicity: int  # the algebraic one. The geometric one is the length of the basis.
    basis: tuple[Numbers, ...]


def characteristic_polynomial(A: Matrix) -> Vector:
    """det(λI − A) = λⁿ + c₁λⁿ⁻¹ + … + cₙ, where c₁ = −trace A and cₙ = ±det A.

    Expanding the determinant takes n! terms. The recurrence of Faddeev and LeVerrier takes n
    products: from M = A, each cₖ is −trace(M)/k, and the next M is A(M + cₖI).
    """
    M, c = A, [1, -A.trace()]
    for k in range(2, len(A) + 1):
        M = A @ Matrix.of(shifted(M, -c[-1]))
        c.append(-M.trace() / k)
    return Vector.of(c)


def factors_for(A: Matrix, p: Vector) -> list[Factor]:
    """Of its polynomial p. The denominator of a rational root divides that of the entries."""
    entries = A.exact or ()
    denominator = lcm(*(a.denominator for row in entries for a in row))
    return factors_of(p.exact or (), denominator, guesses=[0, 1, -1, *diagonal_of(entries)])


def eigenspaces_of(A: Matrix, factors: Sequence[Factor]) -> list[Eigenspace]:
    """From the largest eigenvalue down. Those of a factor past degree 2 are in decimals."""
    spaces: list[Eigenspace] = []
    is_decimal = any(a.is_decimal for row in A for a in row)  # type: ignore[attr-defined]
    for factor in factors:
        if not factor.is_neat:
            spaces += _decimal_eigenspaces(A, factor)
            continue
        for value in (exact(root, is_decimal) for root in factor.roots):
            basis = map(in_whole_numbers, null_space(shifted(A, value)))
            spaces.append(Eigenspace(value, factor.power, tuple(map(vector_of, basis))))
    return sorted(spaces, key=_place, reverse=True)


def shifted(A: Sequence[Numbers], value: Any) -> list[list[Any]]:
    """A − λI."""
    return [[a - value if i == j else a for j, a in enumerate(row)] for i, row in enumerate(A)]


def reduced_rows(M: Sequence[Numbers]) -> tuple[list[Numbers], list[int], list[RowOperation]]:
    """The reduced form, its pivots and the moves, for exact numbers that may be complex."""
    first, pivots = downwards(list(zip(*M)), "first")
    then = upwards(first.columns, pivots)
    return list(zip(*then.columns)), pivots, first.moves + then.moves


def null_space(M: Sequence[Numbers]) -> list[list[Any]]:
    R, pivots, _ = reduced_rows(M)
    return special_solutions(R, pivots, len(M[0]))


def in_whole_numbers(v: Numbers) -> Numbers:
    """A multiple of an eigenvector is one too, so clear its denominators, unless they are huge."""
    multiple, top = lcm(*(a.exact.denominator for a in v)), max(v, key=abs)
    is_short = multiple <= 2**53 / largest(map(complex, v))  # type: ignore[arg-type]
    return [a * multiple if is_short else a / top for a in v]


def vector_of(entries: Numbers) -> Any:
    """A Vector, or a plain tuple if it is complex."""
    if any(a.imag for a in entries):
        return tuple(entries)
    return Vector.of(a.real if isinstance(a, complex) else a for a in entries)


def _place(space: Eigenspace) -> tuple[float, float, float]:
    """The real part, then what a float of it leaves out, and then the imaginary part."""
    z = complex(space.value)
    return z.real, complex(getattr(space.value, "exact", z) - Fraction(z.real)).real, z.imag


def _decimal_eigenspaces(A: Matrix, factor: Factor) -> Iterator[Eigenspace]:
    """The null space of f(A) is exact, and the roots of the factor f share it equally."""
    from purela.factor.hessenberg import hessenberg
    from purela.factor.inverse_iteration import eigenvectors

    count, f, form = 1, factor.coefficients, hessenberg(A)
    if factor.power > 1:
        M = shifted(A, -f[1])
        for c in f[2:]:  # Horner's rule
            M = shifted(Matrix.of(M) @ A, -c)
        count = len(null_space(M)) // len(factor.roots)
    for z in map(complex, factor.roots):
        basis = eigenvectors(form, value := z if z.imag else z.real, count)
        yield Eigenspace(value, factor.power, tuple(map(vector_of, basis)))

"""`eigen`: by the characteristic polynomial where a person would use it, and else by rotations.

A symmetric matrix has real eigenvalues, and its eigenspaces are orthogonal to one another. So
Gram-Schmidt within each of them gives an orthonormal P, and A = PDPᵀ. In the coordinates y = Pᵀx
its quadratic form xᵀAx is Σλᵢyᵢ², and the signs of the eigenvalues tell its type.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from types import SimpleNamespace
from typing import Any

from purela.core.errors import Note, PurelaError
from purela.core.exact import Number, Numbers, RoundedMatrix, bits_of, recognised, rounded
from purela.core.kernels import divided, norm
from purela.core.matrix import Matrix, Rows, square
from purela.core.result import Result
from purela.core.steps import Step
from purela.core.vector import Vector
from purela.factor.characteristic import (
    Eigenspace,
    Square,
    characteristic_polynomial,
    diagonal_for,
    eigenspaces_of,
    factors_for,
)
from purela.factor.eigen import Eigen, leader_of, repeated
from purela.factor.false_pivots import tidied
from purela.factor.gram_schmidt import orthogonalised, unit
from purela.factor.polynomial import Factor, Polynomial
from purela.factor.symmetric import symmetric_eigen

HAND_ORDER = 8
MOST_BITS = 2400  # in the coefficients of the polynomial


def eigen(A: Rows, solver: str = "auto") -> Spectrum:
    """The eigenvalues and eigenspaces of a symmetric matrix, or of any small exact one.

    >>> spectrum = eigen([[2, 1], [1, 3]])
    >>> spectrum.polynomial, spectrum.exact.values
    (Vector([1.0, -5.0, 5.0]), (5/2+sqrt(5)/2, 5/2-sqrt(5)/2))
    """
    square(A := recognised(A))
    p, factors = polynomial_and_factors(A)
    if factors and solver == "auto" and (are_neat(factors) or not _is_symmetric(A)):
        return by_hand(A, p, factors)
    try:
        solved = symmetric_eigen(A, solver)
    except PurelaError as error:
        if error.key != "not_symmetric":
            raise
        key = "needs_symmetry" if solver == "auto" else "solver_needs_symmetry"
        raise PurelaError(key, error=error, limit=HAND_ORDER) from None
    spaces = eigenspaces_of(A.numbers, factors) if factors else list(_grouped(solved))
    return Spectrum(matrix=A, coefficients=p, factors=factors, spaces=spaces, solved=solved)


def polynomial_and_factors(A: RoundedMatrix) -> tuple[Polynomial, list[Factor]]:
    """Both are empty unless A is small and exact."""
    if not A.exact or len(A) > HAND_ORDER:
        return [], []
    if len(A) * bits_of([1, *(a for row in A.exact for a in row)]) > MOST_BITS:
        return [], []
    p = characteristic_polynomial(A.exact)
    return p, factors_for(A.exact, p)


def by_hand(A: RoundedMatrix, p: Polynomial, factors: Sequence[Factor]) -> Spectrum:
    spaces = eigenspaces_of(A.numbers, factors)
    return Spectrum(matrix=A, coefficients=p, factors=factors, spaces=spaces, solved=None)


def _is_symmetric(A: RoundedMatrix) -> bool:
    return tuple(zip(*A.numbers)) == A.numbers


def are_neat(factors: Sequence[Factor]) -> bool:
    """Whether every root is rational, or comes from a quadratic."""
    return all(len(factor.roots) <= 2 for factor in factors)


def _grouped(solved: Eigen[Any]) -> Iterator[Eigenspace]:
    values = solved.settled(solved.values)
    sizes = {run[0] - 1: len(run) for run in repeated(values, solved.rounding)}
    vectors, k = solved.vectors.T, 0
    while k < len(values):
        yield Eigenspace(values[k], size := sizes.get(k, 1), tuple(vectors[k : k + size]))
        k += size


def orthogonal_basis(space: Eigenspace) -> Square:
    return orthogonalised(space.basis).columns


def in_floats(x: Number) -> Any:
    return z if (z := complex(x)).imag else z.real


def signed(v: Numbers) -> list[Number]:
    """v or −v, as `with_standard_sign` gives, for numbers of any kind."""
    leader = leader_of(list(map(complex, v)))
    return list(v) if (leader.real or leader.imag) > 0 else [0 - a for a in v]


class Spectrum(Result):
    matrix: RoundedMatrix
    coefficients: Numbers  # of the characteristic polynomial, if it was found
    factors: Sequence[Factor]  # likewise
    spaces: Sequence[Eigenspace]  # in exact numbers, where those are known
    solved: Eigen[Any] | None  # the moves, if a solver made any

    summary, unpacks = ("values", "vectors"), True

    @property
    def solver(self) -> str:
        return self.solved.solver if self.solved else "characteristic"

    @property
    def polynomial(self) -> Vector | None:
        """det(λI − A), highest power first, if it was found and floats can hold it."""
        fits = self.coefficients and max(map(abs, self.coefficients)) < 1e308
        return rounded([self.coefficients])[0] if fits else None

    @cached_property
    def eigenspaces(self) -> tuple[Eigenspace, ...]:
        return tuple(
            Eigenspace(in_floats(value), count, tuple(map(_vector, basis)))
            for value, count, basis in self.spaces
        )

    @cached_property
    def values(self) -> Any:
        """From the largest down, each as often as it repeats. A Vector, unless some are complex."""
        if self.solved and not self.factors:
            return Vector(self.solved.settled(self.solved.values))
        return _vector(diagonal_for(self.spaces))

    @property
    def diagonalizable(self) -> bool:
        """Over the complex numbers, if the eigenvalues are complex."""
        return all(len(basis) == count for _, count, basis in self.spaces)

    @property
    def is_symmetric(self) -> bool:
        return bool(self.solved) or _is_symmetric(self.matrix)

    @cached_property
    def unit_vectors(self) -> Square | None:
        """The columns of `vectors`: exact where that takes one root, and the rest in floats."""
        if self.solved:
            return tidied(self.solved.vectors.columns(), self.matrix)
        if not self.diagonalizable:
            return None
        if self.is_symmetric:
            return [signed(unit(v)) for space in self.spaces for v in orthogonal_basis(space)]
        return [signed(_unit(v)) for space in self.spaces for v in space.basis]

    @cached_property
    def vectors(self) -> Any:
        """A unit eigenvector in a column for each of `values`, or None if there are too few."""
        if self.unit_vectors is None:
            return None
        rows = tuple(map(_vector, zip(*self.unit_vectors)))
        return Matrix(rows) if isinstance(self.values, Vector) else rows

    @property
    def definiteness(self) -> str | None:
        """The type of the quadratic form of a symmetric matrix."""
        if not self.is_symmetric:
            return None
        high, low = self.values[0], self.values[-1]
        if high > 0 > low or high == low == 0:
            return "indefinite" if high else "zero"
        return f"{'positive' if high > 0 else 'negative'} {'' if high and low else 'semi'}definite"

    @cached_property
    def exact(self) -> Any:
        """The same parts, with None for each that is known only in decimals."""
        if not self.factors:
            return None
        spaces = tuple(
            space if _is_exact(space.value) else Eigenspace(None, space.multiplicity, ())
            for space in self.spaces
        )
        rows = tuple(zip(*self.unit_vectors or ()))
        return SimpleNamespace(
            polynomial=tuple(self.coefficients),
            eigenspaces=spaces,
            values=tuple(diagonal_for(spaces)),
            vectors=rows if rows and all(_is_exact(a) for row in rows for a in row) else None,
        )

    @property
    def notes(self) -> tuple[Note, ...]:
        notes, k = [], 0
        for _, count, _ in self.spaces if self.is_symmetric else ():
            notes += [Note("repeated", which=list(range(k + 1, k + count + 1)))] * (count > 1)
            k += count
        if not self.factors and 0 in self.values:
            notes.append(Note("working_rank", rank=sum(map(bool, self.values))))
        return tuple(notes)

    def steps(self) -> Iterator[Step[Any]]:
        """The solver's moves. The characteristic polynomial makes none."""
        return self.solved.steps() if self.solved else iter(())


def _is_exact(x: Number) -> bool:
    return not isinstance(x, (float, complex))


def _vector(entries: Numbers) -> Any:
    numbers = tuple(map(in_floats, entries))
    return numbers if complex in map(type, numbers) else Vector(x + 0.0 for x in numbers)


def _unit(v: Numbers) -> list[Number]:
    numbers = list(map(in_floats, v))
    if complex in map(type, numbers) or not all(map(_is_exact, v)):
        return divided(numbers, norm(map(abs, numbers)))
    return unit(v)

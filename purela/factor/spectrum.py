"""`eigen`: by the characteristic polynomial where a person would use it, and else by iterating.

A symmetric matrix has real eigenvalues, and its eigenspaces are orthogonal to one another. So
Gram-Schmidt within each of them gives an orthonormal P, and A = PDPᵀ. In the coordinates y = Pᵀx
its quadratic form xᵀAx is Σλᵢyᵢ², and the signs of the eigenvalues tell its type.

If a symmetric matrix has roots that are not neat, they are given in decimals, and rotations find
its vectors. A matrix that is neither symmetric nor small and exact goes to the QR algorithm.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from math import lcm
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from purela.arithmetic.kinds import Outgrown, solving
from purela.core.kernels import divided, largest, norm
from purela.core.matrix import Matrix, square
from purela.core.operands import solver
from purela.core.steps import Step
from purela.core.vector import Vector
from purela.errors import Note, PurelaError, require_choice
from purela.factor.characteristic import (
    Eigenspace,
    Numbers,
    characteristic_polynomial,
    eigenspaces_of,
    factors_for,
    vector_of,
)
from purela.factor.eigen import Eigen, repeated, with_standard_sign
from purela.factor.gram_schmidt import orthogonalised, unit
from purela.factor.polynomial import Factor
from purela.factor.powers import Chain, Power, by_diagonal_form, steady_states
from purela.factor.symmetric import symmetric_eigen
from purela.factor.systems import inverse
from purela.support.result import Result, exact_form
from purela.support.typed import whole_power

if TYPE_CHECKING:
    from purela.factor.power_method import Dominant
    from purela.factor.shifted_qr import ShiftedQR

HAND_ORDER = 8
SOLVERS = ("auto", "jacobi", "tridiagonal", "qr", "power")
MOST_BITS = 2400  # in the coefficients of the polynomial


@solver
def eigen(A: Matrix, solver: str = "auto", start: Iterable[Any] | None = None) -> Spectrum:
    """The eigenvalues and eigenspaces of any square matrix. `start` is for the power method.

    >>> spectrum = eigen([[2, 1], [1, 3]])
    >>> print(spectrum.polynomial, spectrum.values)
    [ 1  -5  5 ] [ 5/2+sqrt(5)/2  5/2-sqrt(5)/2 ]
    """
    require_choice("solver", solver := str(solver).removesuffix("_qr"), SOLVERS)
    if start is not None and solver != "power":
        raise PurelaError("start_needs_power")
    if solver in ("qr", "power"):
        return _iterated(square(A), solver, start)
    p, factors = polynomial_and_factors(square(A))
    by_polynomial, solved = bool(factors) and solver == "auto", None
    if not by_polynomial or (A == A.T and not are_neat(factors)):
        try:
            solved = symmetric_eigen(A, solver).settled
        except PurelaError as error:
            if error.key != "not_symmetric":
                raise
            if solver != "auto":
                raise PurelaError("solver_needs_symmetry", error=error) from None
            return _iterated(A, "qr")
    spectrum = Spectrum(
        matrix=A, polynomial=p, factors=factors, by_polynomial=by_polynomial, solved=solved
    )
    if sum(len(f.roots) * f.power for f in factors) not in (0, len(A)):
        raise Outgrown  # roots that are known only in decimals repeat unequally
    if not solved:
        _ = spectrum.eigenspaces  # now, in case they outgrow their numbers
    return spectrum


def _iterated(A: Matrix, solver: str, start: Iterable[Any] | None = None) -> Spectrum:
    from purela.factor.power_method import power_method
    from purela.factor.shifted_qr import shifted_qr

    return Spectrum(
        matrix=A, iterated=power_method(A, start) if solver == "power" else shifted_qr(A)
    )


def polynomial_and_factors(A: Matrix) -> tuple[Vector | None, list[Factor]]:
    """There are none unless A is small and exact."""
    entries = [a for row in A.exact or () for a in row]
    has_roots = not all(isinstance(a, Fraction) for a in entries)  # which multiply the work
    if not entries or len(A) > (HAND_ORDER // 2 if has_roots else HAND_ORDER):
        return None, []
    denominator = lcm(*(a.denominator for a in entries))
    if len(A) * (denominator * int(largest(map(largest, A)) + 1)).bit_length() > MOST_BITS:
        return None, []
    p = characteristic_polynomial(A)
    return p, factors_for(A, p)


def are_neat(factors: Sequence[Factor]) -> bool:
    """Whether every root is rational, or comes from a quadratic."""
    return all(factor.is_neat for factor in factors)


def _grouped(solved: Eigen[Any]) -> Iterator[Eigenspace]:
    values, vectors, k = solved.values, tuple(solved.vectors.T), 0
    sizes = {run[0] - 1: len(run) for run in repeated(values, solved.rounding)}
    while k < len(values):
        yield Eigenspace(values[k], size := sizes.get(k, 1), vectors[k : k + size])
        k += size


def orthogonal_basis(space: Eigenspace) -> list[list[float]]:
    return orthogonalised(space.basis).columns


def diagonal_for(spaces: Sequence[Eigenspace]) -> list[Any]:
    """The diagonal of D: each eigenvalue, as often as it repeats."""
    return [value for value, count, _ in spaces for _ in range(count)]


class Spectrum(Result):
    matrix: Matrix
    polynomial: Vector | None = None  # det(λI − A), highest power first, if it was found
    factors: Sequence[Factor] = ()  # likewise
    by_polynomial: bool = False  # whether the eigenvalues are its roots, and not a solver's
    solved: Eigen[Any] | None = None  # the moves, if a solver of symmetric matrices made any
    iterated: ShiftedQR | Dominant | None = None  # or else the work of one for any matrix

    summary, unpacks = ("values", "vectors"), True

    @property
    def solver(self) -> str:
        return way.solver if (way := self.solved or self.iterated) else "characteristic"

    @cached_property
    def values(self) -> Any:
        """From the largest down, each as often as it repeats. A Vector, unless some are complex."""
        if self.iterated:
            return vector_of(self.iterated.values)
        if self.solved and not self.by_polynomial:
            return self.solved.values
        if self.solved:  # the roots are real, and their eigenspaces may never be asked for
            roots = [complex(z).real for f in self.factors for z in f.roots * f.power]
            return Vector.of(sorted(roots, reverse=True))
        return vector_of(diagonal_for(self.eigenspaces))

    @cached_property
    def eigenspaces(self) -> tuple[Eigenspace, ...]:
        if self.iterated:
            spaces = self.iterated.spaces
            return tuple(Eigenspace(z, k, (*map(vector_of, basis),)) for z, k, basis, _ in spaces)
        if self.solved and not self.by_polynomial:
            return tuple(_grouped(self.solved))
        return tuple(eigenspaces_of(self.matrix, self.factors))

    @property
    def diagonalizable(self) -> bool | None:
        """Over the complex numbers, if the eigenvalues are complex. None if it cannot be told."""
        return self.iterated.diagonalizable if self.iterated else self.has_all_vectors

    @property
    def has_all_vectors(self) -> bool:
        return all(len(basis) == count for _, count, basis in self.eigenspaces)

    @cached_property
    def is_symmetric(self) -> bool:
        """Whether it was solved as a symmetric matrix."""
        return bool(self.solved) or (not self.iterated and self.matrix == self.matrix.T)

    @property
    def basis_matrix(self) -> list[Numbers]:
        """The rows of a P that has each eigenspace's basis as columns."""
        return list(zip(*(v for space in self.eigenspaces for v in space.basis)))

    @cached_property
    def directions(self) -> list[Numbers]:
        """The columns of `vectors`, before they are made unit vectors."""
        bases = (orthogonal_basis(s) if self.is_symmetric else s.basis for s in self.eigenspaces)
        return [with_standard_sign(v) for basis in bases for v in basis]

    @cached_property
    def vectors(self) -> Any:
        """A unit eigenvector in a column for each of `values`, or None if there are too few."""
        if self.solved:
            return self.solved.vectors
        if not self.has_all_vectors:
            return None
        if isinstance(self.values, Vector):
            return Matrix.of(map(unit, self.directions)).T
        return tuple(map(vector_of, zip(*(divided(v, norm(map(abs, v))) for v in self.directions))))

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
        known = self if self.by_polynomial else eigen(self.matrix)
        spaces = tuple(
            Eigenspace(exact_form(value), count, exact_form(basis) or ())
            for value, count, basis in known.eigenspaces
        )
        return SimpleNamespace(
            polynomial=exact_form(self.polynomial),
            eigenspaces=spaces,
            values=tuple(diagonal_for(spaces)),
            vectors=exact_form(self.vectors),
        )

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        if self.iterated:
            return self.iterated.notes
        notes, k = [], 0
        for _, count, _ in self.eigenspaces if self.is_symmetric else ():
            notes += [Note("repeated", which=list(range(k + 1, k + count + 1)))] * (count > 1)
            k += count
        if not self.by_polynomial and 0 in self.values:
            notes.append(Note("working_rank", rank=sum(map(bool, self.values))))
        return tuple(notes)

    def power(self, k: int) -> Matrix:
        """Aᵏ, for a whole k, which may be negative."""
        return self.raised(k).value

    def raised(self, k: int) -> Power:
        """By its diagonal form if that is exact. In floats it is safer just to multiply."""
        k, A = whole_power(k), self.matrix
        base = A if k >= 0 else Matrix.of(inverse(A))
        if self.by_polynomial and are_neat(self.factors) and self.diagonalizable:
            with suppress(Outgrown), solving():
                return by_diagonal_form(self.basis_matrix, diagonal_for(self.eigenspaces), k)
        return Power(base ** abs(k))

    @property
    def iterates(self) -> Sequence[Any]:
        """Those of the power method, each with its x, Ax and estimate."""
        return getattr(self.iterated, "iterates", ())

    @cached_property
    def chain(self) -> Chain | None:
        return steady_states(self.matrix)

    @property
    def steady_state(self) -> Vector | None:
        """Of a Markov matrix that has just one."""
        return self.chain.states[0] if self.chain and len(self.chain.states) == 1 else None

    def steps(self) -> Iterator[Step[Any]]:
        """The solver's moves. Only those of symmetric matrices keep any."""
        return self.solved.steps() if self.solved else iter(())

"""Principal components from a covariance matrix C alone.

The variance of the data along a unit vector p is pᵀCp. It is greatest when p is the first
eigenvector of C, and is then the eigenvalue λ₁. Among the directions perpendicular to that, the
second eigenvector has most, and so on. These are the principal components, and the entries of P
in C = PDPᵀ are their loadings. The λ add up to the trace of C, the total variance, so each has
a share of it.

>>> result = pca_from_covariance([[0.00761, 0.00331], [0.00331, 0.00840]])
>>> print(result.explained)
[ 0.708213  0.291787 ]
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import accumulate
from math import fsum
from typing import Any, TypeVar

from purela.core.errors import Note, PurelaError
from purela.core.kernels import diagonal_of
from purela.core.matrix import Matrix, Rows
from purela.core.operands import symmetric
from purela.core.result import Result
from purela.core.vector import Vector
from purela.factor.eigen import Eigen, repeated
from purela.fit import checks, choosing, meaning
from purela.fit.covariance import diagonalise
from purela.fit.noise import Directions, without_noise

Same = TypeVar("Same", bound="Components")


def pca_from_covariance(
    S: Rows,
    keep: float | None = None,
    flip: Any = (),
    *,
    solver: str = "auto",
    names: Sequence[str] | None = None,
) -> Components:
    C = symmetric(S)
    variances = Vector(diagonal_of(C))
    if names is not None and len(names) != len(C):
        raise PurelaError("row_width", found=len(names), expected=len(C))
    if not any(map(any, C)):
        raise PurelaError("no_variance")
    eigen = diagonalise(C, solver)
    eigenvalues, directions = without_noise(eigen.values, variances, eigen.some_vectors)
    if (lowest := min(*variances, *eigenvalues)) < 0:
        raise PurelaError("not_covariance", value=lowest)
    return Components(
        columns=tuple(map(str, names or (f"x{j + 1}" for j in range(len(C))))),
        variances=variances,
        eigen=eigen,
        directions=directions,
        eigenvalues=eigenvalues,
        keep=keep,
        kept=choosing.how_many(keep, eigenvalues),
        flip=choosing.flipped(flip, len(eigenvalues)),
    )


class Components(Result):
    columns: tuple[str, ...]  # the variables' names
    variances: Vector  # the diagonal of C
    eigen: Eigen  # the eigenproblem that was solved, with its moves
    directions: Directions  # computes the eigenvectors that are asked for
    eigenvalues: Vector  # of all the components, kept or not
    keep: float | None  # as it was asked for
    kept: int
    flip: tuple[int, ...]  # the components whose sign is reversed, counting from 1

    summary = ("kept", "eigenvalues", "explained", "notes")

    @property
    def covariance(self) -> Matrix:
        return self.eigen.matrix

    @property
    def solver(self) -> str:
        return self.eigen.solver

    @cached_property
    def explained(self) -> Vector:
        """Each component's share of the total variance."""
        return self.eigenvalues / fsum(self.eigenvalues)

    @cached_property
    def cumulative(self) -> Vector:
        totals = Vector(accumulate(self.eigenvalues))
        return totals / totals[-1]

    @cached_property
    def loadings(self) -> Matrix:
        """P, with a row for each variable and a column for each component kept."""
        return Matrix(zip(*self.axes(range(self.kept))))

    def keeping(self: Same, keep: float | None) -> Same:
        """The same analysis with another number of components kept. Nothing is solved again."""
        return self.replaced(keep=keep, kept=choosing.how_many(keep, self.eigenvalues))

    def axes(self, which: Sequence[int]) -> list[Vector]:
        """These components, counting from 0, whether kept or not. Each is computed once."""
        if missing := [k for k in which if k not in self._axes]:
            for k, p in zip(missing, map(Vector, self.directions(missing))):
                self._axes[k] = -p if k + 1 in self.flip else p
        return [self._axes[k] for k in which]

    @cached_property
    def _axes(self) -> dict[int, Vector]:
        return {}

    @cached_property
    def correlations(self) -> Matrix:
        return Matrix(zip(*meaning.correlations(self, range(self.kept))))

    @cached_property
    def contributions(self) -> Matrix:
        return Matrix(zip(*meaning.contributions(self, range(self.kept))))

    @cached_property
    def cos2(self) -> Matrix:
        return Matrix(zip(*meaning.cos2(self, range(self.kept))))

    @property
    def suggestions(self) -> dict[str, int]:
        """How many components each rule would keep."""
        return choosing.suggestions(self.eigenvalues, sum(map(bool, self.variances)))

    @cached_property
    def checks(self) -> Mapping[str, float]:
        return checks.of_components(self)

    @property
    def notes(self) -> tuple[Note, ...]:
        rank = sum(map(bool, self.eigenvalues))
        runs = repeated(self.eigenvalues[:rank])
        notes = [Note("repeated_components", which=run) for run in runs]
        if empty := list(range(rank + 1, len(self.eigenvalues) + 1)):
            notes.append(Note("empty_components", which=empty))
        if (checked := checks.components_checked(self)) < self.kept:
            notes.append(Note("checked_components", n=checked))
        return tuple(notes)

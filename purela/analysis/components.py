"""Principal components with their names, interpretation and notes: all that needs no rows."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import accumulate
from math import fsum
from typing import Any, TypeVar

from purela.analysis import checks, choosing, interpretation
from purela.core.errors import Note, PurelaError
from purela.core.kernels import Columns, diagonal_of
from purela.core.matrix import Matrix, Rows
from purela.core.operands import symmetric
from purela.core.result import Result
from purela.core.vector import Vector
from purela.factor.eigen import Eigen, repeated
from purela.fit.components import Loadings, diagonalise
from purela.tables.table import default_names

Same = TypeVar("Same", bound="Components")


def pca_from_covariance(
    S: Rows,
    keep: float | None = None,
    flip: Any = (),
    *,
    solver: str = "auto",
    names: Sequence[str] | None = None,
) -> Components:
    """The principal components of a covariance matrix alone. The options are those of `pca`.

    >>> print(pca_from_covariance([[0.00761, 0.00331], [0.00331, 0.00840]]).explained)
    [ 0.708213  0.291787 ]
    """
    C = symmetric(S)
    if names is not None and len(names) != len(C):
        raise PurelaError("row_width", found=len(names), expected=len(C))
    eigenvalues, P = diagonalise(C, solver, choosing.flipped(flip, len(C)))
    if (lowest := min(*diagonal_of(C), *eigenvalues)) < 0:
        raise PurelaError("not_covariance", value=lowest)
    return Components(
        columns=tuple(map(str, names)) if names is not None else default_names(len(C)),
        variances=Vector(diagonal_of(C)),
        eigenvalues=eigenvalues,
        P=P,
        keep=keep,
        kept=choosing.how_many(keep, eigenvalues),
    )


class Components(Result):
    columns: tuple[str, ...]  # the variables' names
    variances: Vector  # the diagonal of C
    eigenvalues: Vector  # of all the components, kept or not
    P: Loadings  # likewise
    keep: float | None  # as it was asked for
    kept: int

    summary, maker = ("kept", "eigenvalues", "explained", "notes"), "pca"

    @property
    def eigen(self) -> Eigen[Any]:
        """The eigenproblem that was solved, with its moves."""
        return self.P.vectors.eigen

    @property
    def covariance(self) -> Matrix:
        return self.eigen.matrix

    def leading_covariance(self, most: int) -> Matrix:
        """The covariances of the first few variables."""
        return self.covariance[:most, :most]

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
        return self.P.first(self.kept)

    def keeping(self: Same, keep: float | None) -> Same:
        """The same analysis with another number of components kept. Nothing is solved again."""
        return self.replaced(keep=keep, kept=choosing.how_many(keep, self.eigenvalues))

    def axes(self, which: Iterable[int]) -> list[Vector]:
        """These components, counting from 0, whether kept or not."""
        return list(map(Vector, self.P.columns(which)))

    def correlations_with(self, which: Sequence[int]) -> Columns:
        """Of the variables with these components, counting from 0, whether kept or not."""
        values = [self.eigenvalues[k] for k in which]
        return interpretation.correlations(self.axes(which), values, self.variances)

    @cached_property
    def correlations(self) -> Matrix:
        return Matrix.from_columns(self.correlations_with(range(self.kept)))

    @cached_property
    def contributions(self) -> Matrix:
        return Matrix(interpretation.squared(self.loadings))

    @cached_property
    def cos2(self) -> Matrix:
        return Matrix(interpretation.squared(self.correlations))

    @property
    def suggestions(self) -> dict[str, int]:
        """How many components each rule would keep."""
        return choosing.suggestions(self.eigenvalues, sum(map(bool, self.variances)))

    @cached_property
    def checks(self) -> Mapping[str, float]:
        P = self.axes(range(checks.components_checked(len(self.columns), self.kept)))
        return checks.of_covariance(self.covariance, self.eigenvalues, P)

    @property
    def notes(self) -> tuple[Note, ...]:
        rank = sum(map(bool, self.eigenvalues))
        runs = repeated(self.eigenvalues[:rank])
        notes = [Note("repeated_components", which=run) for run in runs]
        if empty := list(range(rank + 1, len(self.eigenvalues) + 1)):
            notes.append(Note("empty_components", which=empty))
        if (checked := checks.components_checked(len(self.columns), self.kept)) < self.kept:
            notes.append(Note("checked_components", n=checked))
        return tuple(notes)

"""`pca` for a user's table: the book's four lines, with names, notes, interpretation and checks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from purela.analysis import checks, choosing, interpretation, unusual
from purela.analysis.components import Components
from purela.analysis.data import table_of
from purela.core.errors import Note, PurelaError, require_choice
from purela.core.kernels import Floats, dots
from purela.core.matrix import Matrix, vector_or_matrix
from purela.core.operands import LARGEST_ORDER, require_order
from purela.core.tall import Tall
from purela.core.vector import Vector
from purela.fit import pca as book
from purela.fit.scaling import SCALES, Scaled, Scaling
from purela.tables.table import Table


def pca(
    data: Any,
    scale: str = "standard",
    keep: float | None = None,
    flip: Any = (),
    *,
    solver: str = "auto",
    **choice: Any,
) -> PCA:
    """The principal components of rows, a Table or a DataFrame. The theory is in fit/pca.py.

    `keep` is a count or a share. `choice` takes `columns`, `label` and the others of `read_csv`.

    >>> result = pca([(1, 2), (2, 1), (3, 4), (4, 3), (5, 5)], keep=1)
    >>> print(result.eigenvalues)
    [ 1.8  0.2 ]
    >>> print(result.transform([6, 6]), result.reconstruction[0])
    [ 2.68328 ] [ 1.5  1.5 ]
    """
    require_choice("scale", scale, SCALES)
    n, m = _checked_shape(table := table_of(data, **choice))
    parts = book.pca(
        Tall(columns=table.values), scale, solver, choosing.flipped(flip, min(n - 1, m))
    )
    return PCA(
        table=table,
        scaling=scale,
        parts=parts,
        columns=table.columns,
        variances=parts.X.variances,
        eigenvalues=parts.eigenvalues,
        P=parts.P,
        keep=keep,
        kept=choosing.how_many(keep, parts.eigenvalues),
    )


def _checked_shape(table: Table) -> tuple[int, int]:
    if len(table) < 2 and table.left_out:
        raise PurelaError("too_many_gaps", note=next(n for n in table.notes if n.key == "dropped"))
    if len(table) < 2:
        raise PurelaError("too_few_rows", n=len(table))
    require_order(min(table.shape))
    return table.shape


class PCA(Components):
    table: Table
    scaling: str
    parts: book.Decomposition  # X, C, P and T

    @property
    def X(self) -> Scaled:
        return self.parts.X

    @property
    def scalings(self) -> tuple[Scaling, ...]:
        return self.X.scalings

    @property
    def mean(self) -> Vector:
        return Vector(s.mean for s in self.scalings)

    @property
    def scale(self) -> Vector:
        """What each centred variable was divided by."""
        return Vector(s.divisor for s in self.scalings)

    @cached_property
    def scaled(self) -> Matrix:
        """X."""
        return Matrix(self.X)

    @property
    def covariance(self) -> Matrix:
        """C. A wide table is analysed without it, and it is then built only if it is asked for."""
        if (m := len(self.columns)) > LARGEST_ORDER:
            raise PurelaError("covariance_size", m=m, limit=LARGEST_ORDER)
        return self.parts.C.matrix

    def leading_covariance(self, most: int) -> Matrix:
        """The covariances of the first few variables, which are cheap even for a wide table."""
        if len(self.columns) <= len(self.table):
            return super().leading_covariance(most)
        X = Tall(columns=self.X.columns(most))
        return Matrix(X.T @ X / (len(X) - 1))

    @cached_property
    def scores(self) -> Matrix:
        """T = XP, for the components kept."""
        return self.parts.T.first(self.kept)

    def scores_on(self, which: Sequence[int]) -> list[Floats]:
        """The columns of T for these components, counting from 0, whether kept or not."""
        return self.parts.T.columns(which)

    @cached_property
    def residual(self) -> Matrix:
        """E = X − TPᵀ, in the units of X."""
        return self.parts.residual(self.kept)

    @cached_property
    def reconstruction(self) -> Matrix:
        """TPᵀ, back in the table's own units."""
        return Matrix(self.inverse_transform(self.scores))

    def transform(self, rows: Any) -> Any:
        """The scores of new rows, or of one, under the fitted means, scales and components."""
        from purela.tables.adapters import like, lone_row

        if one := lone_row(rows):
            return self.transform(one)[0]
        X = Scaled(like(self.table, rows).values, self.scalings)
        return (X @ self.P).first(self.kept)

    def inverse_transform(self, scores: Any) -> Any:
        """The rows, or the one row, that these scores stand for, in the table's own units."""
        T = vector_or_matrix(scores)
        if isinstance(T, Vector):
            return self.inverse_transform([T])[0]
        if T.shape[1] != self.kept:
            raise PurelaError("score_width", found=T.shape[1], expected=self.kept)
        return Matrix.from_columns(s.undo(dots(T, p)) for s, p in zip(self.scalings, self.loadings))

    @cached_property
    def row_contributions(self) -> Matrix:
        n, values = len(self.table), self.eigenvalues
        return Matrix(interpretation.row_contributions(t, values, n) for t in self.scores)

    @cached_property
    def row_cos2(self) -> Matrix:
        return Matrix(map(interpretation.row_cos2, self.X, self.scores))

    @cached_property
    def unusual(self) -> unusual.Unusual:
        return unusual.distances(self.X, self.eigenvalues, self.P, self.kept)

    @property
    def t_squared(self) -> Vector:
        return self.unusual.t_squared

    @property
    def squared_residuals(self) -> Vector:
        return self.unusual.squared_residuals

    @cached_property
    def checks(self) -> Mapping[str, float]:
        P = self.axes(range(checks.components_checked(len(self.columns), self.kept)))
        return checks.of_rows(self.X, self.parts.C, self.eigenvalues, P)

    @property
    def notes(self) -> tuple[Note, ...]:
        notes = list(self.table.notes)
        if constant := [j for j, variance in enumerate(self.variances) if variance == 0]:
            numbers = [self.table.positions[j] + 1 for j in constant]
            notes.append(Note("constant", which=numbers, names=[self.columns[j] for j in constant]))
        notes += super().notes
        if (checked := len(checks.rows_checked(len(self.table)))) < len(self.table):
            notes.append(Note("checked_rows", n=checked))
        return tuple(notes)

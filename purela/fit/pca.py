"""Principal component analysis: new axes for a table, in order of how much each one shows.

    X   the table, centred and scaled: n rows and m variables      (scaling.py)
    C   its covariance matrix XᵀX / (n − 1)                        (covariance.py)
    P   the loadings: the eigenvectors of C = PDPᵀ, as columns     (components.py)
    T   the scores T = XP: each row's coordinates on the new axes
    E   the residual X − TPᵀ: what the components left out

P only turns or mirrors the axes, so with every component kept nothing is lost, and E = 0. Keeping
the first few gives the nearest table of that rank, and ΣE² = (n − 1)·Σλ over those dropped.

>>> result = pca([(1, 2), (2, 1), (3, 4), (4, 3), (5, 5)], keep=1)
>>> print(result.eigenvalues)
[ 1.8  0.2 ]
>>> print(result.transform([6, 6]), result.reconstruction[0])
[ 2.68328 ] [ 1.5  1.5 ]
"""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from purela.core.errors import Note, PurelaError, require_choice
from purela.core.kernels import Floats, dots
from purela.core.matrix import Matrix, vector_or_matrix
from purela.core.operands import LARGEST_ORDER, require_order
from purela.core.vector import Vector
from purela.fit import checks, choosing, meaning, unusual
from purela.fit.components import Components
from purela.fit.covariance import covariance_of, diagonalise, scaled_covariance
from purela.fit.noise import Directions, without_noise
from purela.fit.scaling import SCALES, Scaling, scaled_blocks, scaling_of, variances_of
from purela.fit.wide import diagonalise_wide
from purela.tables.adapters import as_table, like, lone_row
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
    """`keep` is a count or a share. `choice` takes `columns`, `ignore`, `label` and `missing`."""
    require_choice("scale", scale, SCALES)
    table = as_table(data, **choice)
    n, m = _checked_shape(table)
    if m <= n:
        C, scalings = scaled_covariance(table, scale)  # 1. Centre, scale, and form C.
        eigen = diagonalise(C, solver)  # 2. C = PDPᵀ.
        directions: Directions = eigen.some_vectors
    else:
        scalings = [scaling_of(column, scale) for column in table.values]
        eigen, directions = diagonalise_wide(table, scalings, solver)  # The same, without C.
    variances = variances_of(scalings)
    values, directions = without_noise([max(v, 0) for v in eigen.values], variances, directions)
    eigenvalues = values[: n - 1]  # centred rows add up to 0, so they span n − 1 dimensions
    # 3. P, T = XP and the rest are built when they are asked for, by the class below.
    return PCA(
        table=table,
        scaling=scale,
        scalings=tuple(scalings),
        columns=table.columns,
        variances=variances,
        eigen=eigen,
        directions=directions,
        eigenvalues=eigenvalues,
        keep=keep,
        kept=choosing.how_many(keep, eigenvalues),
        flip=choosing.flipped(flip, len(eigenvalues)),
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
    scalings: tuple[Scaling, ...]

    @property
    def mean(self) -> Vector:
        return Vector(s.mean for s in self.scalings)

    @property
    def scale(self) -> Vector:
        """What each centred variable was divided by."""
        return Vector(s.divisor for s in self.scalings)

    def scaled_rows(self, which: Sequence[int] | None = None) -> Iterator[Floats]:
        """The rows of X: all of them, or only these."""
        table = self.table if which is None else self.table.take(which)
        for block in scaled_blocks(table, self.scalings, "scores"):
            yield from zip(*block)

    @cached_property
    def scaled(self) -> Matrix:
        """X."""
        return Matrix(self.scaled_rows())

    @cached_property
    def covariance(self) -> Matrix:
        """C. A wide table is analysed without it, and it is then built only if it is asked for."""
        n, m = self.table.shape
        if m <= n:
            return self.eigen.matrix
        if m > LARGEST_ORDER:
            raise PurelaError("covariance_size", m=m, limit=LARGEST_ORDER)
        return covariance_of(self.table, self.scalings)

    @cached_property
    def scores(self) -> Matrix:
        """T = XP."""
        return Matrix(zip(*self.scores_on(range(self.kept))))

    def scores_on(self, which: Sequence[int]) -> list[Floats]:
        """The columns of T for these components, counting from 0, whether kept or not."""
        if missing := [k for k in which if k not in self._score_columns]:
            P, T = self.axes(missing), [array("d") for _ in missing]
            for block in scaled_blocks(self.table, self.scalings, "scores"):
                rows = list(zip(*block))
                for p, t in zip(P, T):
                    t.fromlist(dots(rows, p))
            self._score_columns.update(zip(missing, T))
        return [self._score_columns[k] for k in which]

    @cached_property
    def _score_columns(self) -> dict[int, Floats]:
        return {}

    @cached_property
    def residual(self) -> Matrix:
        """E = X − TPᵀ, in the units of X."""
        return Matrix(self.scaled - self.scores @ self.loadings.T)

    @cached_property
    def reconstruction(self) -> Matrix:
        """TPᵀ, back in the table's own units."""
        return Matrix(self.inverse_transform(self.scores))

    def transform(self, rows: Any) -> Any:
        """The scores of new rows, or of one, under the fitted means, scales and components."""
        if one := lone_row(rows):
            return self.transform(one)[0]
        P, X = self.axes(range(self.kept)), like(self.table, rows)
        blocks = scaled_blocks(X, self.scalings, "scores")
        return Matrix(dots(P, x) for block in blocks for x in zip(*block))

    def inverse_transform(self, scores: Any) -> Any:
        """The rows, or the one row, that these scores stand for, in the table's own units."""
        T = vector_or_matrix(scores)
        if isinstance(T, Vector):
            return self.inverse_transform([T])[0]
        if T.shape[1] != self.kept:
            raise PurelaError("score_width", found=T.shape[1], expected=self.kept)
        return Matrix(zip(*(s.undo(dots(T, p)) for s, p in zip(self.scalings, self.loadings))))

    @cached_property
    def row_contributions(self) -> Matrix:
        return Matrix(meaning.row_contributions(self, t, range(self.kept)) for t in self.scores)

    @cached_property
    def row_cos2(self) -> Matrix:
        return Matrix(map(meaning.row_cos2, self.scaled_rows(), self.scores))

    @cached_property
    def unusual(self) -> unusual.Unusual:
        return unusual.distances(self)

    @property
    def t_squared(self) -> Vector:
        return self.unusual.t_squared

    @property
    def squared_residuals(self) -> Vector:
        return self.unusual.squared_residuals

    @cached_property
    def checks(self) -> Mapping[str, float]:
        return checks.of_rows(self)

    @property
    def notes(self) -> tuple[Note, ...]:
        notes = list(self.table.notes)
        if constant := [j for j, variance in enumerate(self.variances) if variance == 0]:
            numbers = [self.table.positions[j] + 1 for j in constant]
            notes.append(Note("constant", which=numbers, names=[self.columns[j] for j in constant]))
        notes += super().notes
        if (checked := len(checks.rows_checked(self))) < len(self.table):
            notes.append(Note("checked_rows", n=checked))
        return tuple(notes)

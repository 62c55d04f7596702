"""`pca` for a user's table: the book's four lines, with names, notes, interpretation and checks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from heapq import nlargest
from math import hypot
from typing import TYPE_CHECKING, Any, cast

from purela.analysis import checks, choosing, interpretation, unusual
from purela.analysis.components import Components, pca_from_covariance, per_component, scale_named
from purela.analysis.data import exact_rows, table_of
from purela.analysis.decomposition import EXACT_COLUMNS, EXACT_ROWS, Parts, decomposed
from purela.analysis.tall import Gram, Product, Scaled, Tall
from purela.arithmetic.kinds import EPSILON
from purela.core.kernels import Floats, dot
from purela.core.matrix import Matrix, Rows, vector_or_matrix
from purela.core.operands import LARGEST_ORDER, require_order
from purela.core.vector import Vector
from purela.errors import Note, PurelaError, require_choice
from purela.fit.scaling import DIVISORS, Scaling, denominator
from purela.tables.named import NamedMatrix, NamedVector, component_names, named_matrix
from purela.tables.table import Table

if TYPE_CHECKING:
    from purela.analysis.description import Description
    from purela.analysis.supplementary import Supplementary

FEW_ROWS = 5  # under a header, no more than these look like variables


def pca(
    data: Any,
    scale: str | bool = "standard",
    keep: float | None = None,
    flip: Any = (),
    *,
    solver: str = "auto",
    divisor: str = "n-1",
    **choice: Any,
) -> PCA:
    """The principal components of rows, a Table or a DataFrame. The theory is in fit/pca.py.

    `keep` is a count or a share. `choice` takes `supplementary` and `supplementary_rows`, and
    `columns`, `label` and the others of `read_csv`.

    >>> result = pca([(1, 2), (2, 1), (3, 4), (4, 3), (5, 5)], keep=1)
    >>> print(result.eigenvalues)
    [ 9/5  1/5 ]
    >>> print(result.transform([6, 6]), result.reconstruction[0])
    [ 6*sqrt(5)/5 ] [ 3/2  3/2 ]
    """
    keep, scale = choice.pop("n_components", keep), scale_named(scale)
    require_choice("divisor", divisor, DIVISORS)
    table = table_of(
        data, "scale keep flip solver divisor supplementary supplementary_rows", **choice
    )
    if hasattr(table, "sheet"):
        _require_rows(table)
    n, m = _checked_shape(table)
    flip = choosing.flipped(flip, min(n - 1, m))
    exact = exact_rows(table, EXACT_ROWS, EXACT_COLUMNS)
    parts = decomposed(table.values, exact, scale, solver, flip, divisor)
    eigenvalues = parts.eigenvalues if table.epsilon == EPSILON else _above_rounding(parts, table)
    parts = parts._replace(eigenvalues=eigenvalues)
    return PCA(
        table=table,
        scaling=scale,
        divisor=divisor,
        parts=parts,
        columns=table.columns,
        variances=Vector.of(s.variance for s in (parts.book or parts.X).scalings),
        eigenvalues=per_component(parts.eigenvalues),
        P=parts.P,
        solved=parts.solved,
        flip=flip,
        keep=keep,
        kept=choosing.how_many(keep, parts.eigenvalues),
        is_solver_chosen=solver != "auto",
    )


def _checked_shape(table: Table) -> tuple[int, int]:
    if len(table) < 2 and table.left_out:
        raise PurelaError("too_many_gaps", note=next(n for n in table.notes if n.key == "dropped"))
    if len(table) < 2:
        raise PurelaError("too_few_rows", n=len(table))
    require_order(min(table.shape))
    return table.shape


def _above_rounding(parts: Parts, table: Table) -> Vector:
    """The eigenvalues, with 0 for each that rounding the data to few digits could have made."""
    noise = [
        (table.epsilon * hypot(s.mean, s.deviation) / s.divisor) ** 2 for s in parts.X.scalings
    ]
    values = list(parts.eigenvalues)
    for k in reversed(range(1, len(values))):
        if values[k] > max(noise) or values[k] > dot(
            [a * a for a in parts.P.columns([k])[0]], noise
        ):
            break
        values[k] = 0.0
    return Vector.of(values)


def _require_rows(table: Any) -> None:
    """Ask about a square table that could be a covariance matrix, or one triangle of it."""
    sheet, n = table.sheet, len(table.columns)
    is_taken = table.choice.rows is not None or (sheet.is_plain and not sheet.is_typed)
    if is_taken or len(sheet.lines) != n or n < 2:
        return
    try:
        pca_from_covariance(
            [list(sheet.columns[j].read(table.mark).values) for j in table.positions]
        )
    except PurelaError:
        return
    from purela.tables.questions import question

    raise question("covariance", ("covariance", ""), ("rows", "all"), n=n)


class PCA(Components):
    table: Table
    divisor: str
    parts: Parts  # X, C, P and T

    answers = (*Components.answers, "mean", "scale", "scaled", "scores")

    @property
    def X(self) -> Scaled:
        return self.parts.X

    @property
    def denominator(self) -> int:
        """n − 1 or n, as a number."""
        return denominator(len(self.table), self.divisor)

    @property
    def scalings(self) -> Sequence[Scaling]:
        return (self.parts.book or self.X).scalings

    @property
    def mean(self) -> NamedVector:
        return NamedVector.named((s.mean for s in self.scalings), self.columns)

    @property
    def scale(self) -> NamedVector:
        """What each centred variable was divided by."""
        return NamedVector.named((s.divisor for s in self.scalings), self.columns)

    @cached_property
    def scaled(self) -> NamedMatrix:
        """X."""
        return named_matrix((self.parts.book or self).X, self.table.names, self.columns)

    @property
    def covariance(self) -> NamedMatrix:
        """C. A wide table is analysed without it, and it is then built only if it is asked for."""
        if (m := len(self.columns)) > LARGEST_ORDER:
            raise PurelaError("covariance_size", m=m, limit=LARGEST_ORDER)
        return named_matrix(self.parts.C, self.columns, self.columns)

    def covariance_of(self, which: Sequence[int]) -> Matrix:
        """The covariances of a few variables, which are cheap even for a wide table."""
        if not isinstance(self.parts.C, Gram):
            return super().covariance_of(which)
        return Gram(Tall(self.scaled_columns(which)), self.denominator).matrix

    def scaled_columns(self, which: Sequence[int]) -> list[Floats]:
        return [self.X.scalings[j].apply(self.table.values[j]) for j in which]

    def _by_row(self, rows: Rows) -> NamedMatrix:
        return named_matrix(rows, self.table.names, component_names(range(self.kept)))

    @cached_property
    def scores(self) -> NamedMatrix:
        """T = XP, for the components kept."""
        return self._by_row(self.parts.T.first(self.kept))

    def scores_on(self, which: Sequence[int]) -> list[Floats]:
        """The columns of T for these components, counting from 0, whether kept or not."""
        return self.parts.T.columns(which)

    @cached_property
    def residual(self) -> NamedMatrix:
        """E = X − TPᵀ, in the units of X."""
        X = Matrix(self.scaled)
        is_lossless = not any(self.eigenvalues[self.kept :])  # then it is 0, even in floats
        E = X - (X if is_lossless else self.parts.T.first(self.kept) @ self.loadings.T)
        return named_matrix(E, self.table.names, self.columns)

    @cached_property
    def reconstruction(self) -> NamedMatrix:
        """TPᵀ, back in the table's own units."""
        return cast(NamedMatrix, self.inverse_transform(self.scores))

    def transform(self, rows: Any) -> Any:
        """The scores of new rows, or of one, under the fitted means, scales and components."""
        from purela.tables.adapters import like, lone_row

        if one := lone_row(rows):
            return per_component(self.transform(one)[0])
        table = like(self.table, rows)
        if self.variances.is_exact and (exact := exact_rows(table, EXACT_ROWS, EXACT_COLUMNS)):
            T = Matrix.of(map(Scaling.apply, self.scalings, exact.T)).T @ self.loadings
        else:
            T = Product(Scaled(table.values, self.X.scalings), self.P).first(self.kept)
        return named_matrix(T, table.names, component_names(range(self.kept)))

    def inverse_transform(self, scores: Any) -> Any:
        """The rows, or the one row, that these scores stand for, in the table's own units."""
        T = vector_or_matrix(scores)
        if isinstance(T, Vector):
            return NamedVector.named(self.inverse_transform([T])[0], self.columns)
        if T.shape[1] != self.kept:
            raise PurelaError("score_width", found=T.shape[1], expected=self.kept)
        X = self.loadings @ T.T  # by columns
        rows = zip(*map(Scaling.undo, self.scalings if X.is_exact else self.X.scalings, X))
        names = getattr(T, "row_names", None) or [str(i + 1) for i in range(len(T))]
        return named_matrix(rows, names, self.columns)

    @cached_property
    def row_contributions(self) -> NamedMatrix:
        values, d = self.eigenvalues, self.denominator
        return self._by_row(interpretation.row_contributions(t, values, d) for t in self.scores)

    @cached_property
    def row_cos2(self) -> NamedMatrix:
        return self._by_row(map(interpretation.row_cos2, self.X, self.scores))

    @cached_property
    def unusual(self) -> unusual.Unusual:
        return unusual.distances(
            self.X, self.eigenvalues.floats(), self.P, self.kept, self.denominator
        )

    @property
    def t_squared(self) -> NamedVector:
        return NamedVector.named(self.unusual.t_squared, self.table.names)

    @property
    def squared_residuals(self) -> NamedVector:
        return NamedVector.named(self.unusual.squared_residuals, self.table.names)

    @cached_property
    def reduced(self) -> PCA:
        """Itself if it drops a component, and otherwise the same with two at most."""
        if self.kept < len(self.eigenvalues) or len(self.eigenvalues) == 1:
            return self
        return self.keeping(max(1, min(2, self.rank - 1)))

    @cached_property
    def supplementary(self) -> Supplementary:
        """On the components kept."""
        return self.supplementary_on(range(self.kept))

    def supplementary_on(self, which: Sequence[int]) -> Supplementary:
        from purela.analysis.placing import supplementary_of

        if (key := tuple(which)) not in self._placed:
            self._placed[key] = supplementary_of(self.table, self.parts, which)
        return self._placed[key]

    @cached_property
    def _placed(self) -> dict[tuple[int, ...], Supplementary]:
        """A report and its figures all ask for the same plane."""
        return {}

    @cached_property
    def description(self) -> dict[str, Description]:
        """What each component kept is tied to."""
        return self.description_of(range(self.kept))

    def description_of(self, which: Sequence[int], most: int = 0) -> dict[str, Description]:
        """With `most`, of only so many of the variables for each component."""
        from purela.analysis.placing import description_of

        rs, places = self.correlations_with(which), range(len(self.columns))
        best = (nlargest(most, places, key=list(map(abs, r)).__getitem__) for r in rs)
        chosen = sorted({j for js in best for j in js}) or places
        correlations = {self.columns[j]: [r[j] for r in rs] for j in chosen}
        return description_of(
            self.table, self.parts, correlations, self.supplementary_on(which), which
        )

    @cached_property
    def checks(self) -> Mapping[str, float]:
        P = self.axes(range(checks.components_checked(len(self.columns), self.kept)))
        return checks.of_rows(self.parts, self.denominator, self.variances, self.eigenvalues, P)

    @property
    def notes(self) -> tuple[Note, ...]:
        notes = list(self.table.notes)
        if constant := [j for j, variance in enumerate(self.variances) if variance == 0]:
            numbers = [self.table.positions[j] + 1 for j in constant]
            notes.append(Note("constant", which=numbers, names=[self.columns[j] for j in constant]))
        n, m = self.table.shape
        is_turned = hasattr(self.table, "sheet") and self.table.sheet.form.transpose
        if n < m and (n <= FEW_ROWS or not self.table.has_header) and not is_turned:
            notes.append(Note("few_rows"))
        notes += super().notes
        if (checked := len(checks.rows_checked(len(self.table)))) < len(self.table):
            notes.append(Note("checked_rows", n=checked))
        return tuple(notes)

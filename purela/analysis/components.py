"""Principal components with their names, interpretation and notes: all that needs no rows."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from heapq import nlargest
from itertools import accumulate
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, TypeVar

from purela.analysis import checks, choosing, interpretation
from purela.analysis.decomposition import EXACT_COLUMNS, components_of
from purela.analysis.lazy import Lazy
from purela.arithmetic.kinds import sqrt
from purela.core.kernels import Columns, Floats, diagonal_of, total
from purela.core.matrix import Matrix, Rows
from purela.core.operands import symmetric
from purela.core.vector import Vector
from purela.errors import Note, PurelaError, require_choice
from purela.factor.eigen import Eigen, repeated
from purela.factor.jacobi import jacobi
from purela.fit.scaling import SCALES
from purela.support.conversion import entries_of
from purela.support.result import Result, exact_form
from purela.tables.named import NamedMatrix, PerComponent, component_names, named_matrix
from purela.tables.table import default_names, taken

Same = TypeVar("Same", bound="Components")


def pca_from_covariance(
    S: Any,
    keep: float | None = None,
    flip: Any = (),
    *,
    scale: str | bool = "center",
    solver: str = "auto",
    names: Sequence[str] | None = None,
    **unknown: Any,
) -> Components:
    """The principal components of a covariance matrix alone, or of one triangle of it.

    `scale="standard"` turns it into correlations first. The other options are those of `pca`.

    >>> print(pca_from_covariance([[0.00761, 0.00331], [0.00331, 0.00840]]).explained)
    [ 0.708213  0.291787 ]
    """
    from purela.tables.guesses import require_known
    from purela.tables.triangle import mirrored

    keep, scale = unknown.pop("n_components", keep), scale_named(scale, SCALES[:2])
    require_known(unknown, (), "keep flip scale solver names")
    rows = entries_of(S)
    is_listed = not isinstance(S, Matrix) and all(isinstance(row, (list, tuple)) for row in rows)
    C = symmetric(mirrored(rows) if is_listed else rows)
    names = _names_of(S, len(C)) if names is None else tuple(map(str, names))
    if len(names) != len(C):
        raise PurelaError("row_width", found=len(names), expected=len(C))
    given, flip = C, choosing.flipped(flip, len(C))
    C = C if len(C) <= EXACT_COLUMNS else C.floats()
    if (lowest := min(diagonal_of(C))) >= 0:
        C = _correlations(C) if scale == "standard" else C
        eigenvalues, P, solved = components_of(C, solver, flip)
    if lowest < 0 or (lowest := min(eigenvalues)) < 0:
        raise PurelaError("not_covariance", value=lowest)
    return Components(
        given=given,
        columns=names,
        scaling=scale,
        variances=Vector.of(diagonal_of(C)),
        eigenvalues=per_component(eigenvalues),
        P=P,
        solved=solved,
        flip=flip,
        keep=keep,
        kept=choosing.how_many(keep, eigenvalues),
        is_solver_chosen=solver != "auto",
    )


def _names_of(S: Any, m: int) -> tuple[str, ...]:
    """Those of a DataFrame, a Table or an earlier result."""
    names: Any = getattr(S, "column_names", getattr(S, "columns", None))
    is_named = isinstance(names, Iterable) and list(names) != list(range(m))
    return tuple(map(str, names)) if is_named else default_names(m)


def _correlations(C: Matrix) -> Matrix:
    """rᵢⱼ = cᵢⱼ / (sᵢsⱼ). A constant variable keeps its zeros."""
    s = [sqrt(variance) or 1 for variance in diagonal_of(C)]
    return Matrix.of(
        [(c and c / c) if i == j else c / (s[i] * s[j]) for j, c in enumerate(row)]
        for i, row in enumerate(C)
    )


def scale_named(scale: str | bool, choices: Sequence[str] = SCALES) -> str:
    """True and False mean what they do in R."""
    name = ("standard" if scale else "center") if isinstance(scale, bool) else scale
    require_choice("scale", name, choices)
    return name


def per_component(values: Floats, which: Iterable[int] | None = None) -> PerComponent:
    return PerComponent.named(values, component_names(which or range(len(values))))


class Components(Result):
    columns: tuple[str, ...]  # the variables' names
    scaling: str
    variances: Vector  # the diagonal of C
    eigenvalues: Vector  # of all the components, kept or not
    P: Lazy  # likewise
    solved: Any  # the result of the eigenproblem
    flip: Sequence[int]
    keep: float | None  # as it was asked for
    kept: int
    given: Matrix | None = None  # the covariance matrix, if there are no rows
    is_solver_chosen: bool = False  # by the user, whose lesson then shows it at work

    summary, maker = ("kept", "eigenvalues", "explained", "notes"), "pca"
    answers = tuple("covariance eigenvalues explained loadings".split())

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            from purela.tables.guesses import no_attribute

            raise no_attribute(self, name)

    @property
    def exact(self) -> Any:
        """Of a small exact table, with None for each part that is known only in decimals."""
        if not self.variances.is_exact:
            return None
        return SimpleNamespace(**{name: exact_form(getattr(self, name)) for name in self.answers})

    @cached_property
    def eigen(self) -> Eigen[Any]:
        """The solver's result, with its moves. If the polynomial needed none, it is Jacobi's."""
        if isinstance(self.solved, Eigen):
            return self.solved
        return self.solved.solved or jacobi(self.solved.matrix).settled

    @property
    def covariance(self) -> NamedMatrix:
        return named_matrix(self.solved.matrix, self.columns, self.columns)

    def covariance_of(self, which: Sequence[int]) -> Matrix:
        """The covariances of these variables."""
        return Matrix.of([row[j] for j in which] for row in taken(self.covariance, which))

    def foremost(self, most: int, which: Sequence[int] = (0, 1)) -> list[int]:
        """The variables that weigh most in these components, in the table's order.

        The components take turns to name one, each in proportion to its eigenvalue.
        """
        if len(places := range(len(self.columns))) <= most:
            return list(places)
        which = [k for k in which if k < len(self.eigenvalues)]
        turns = sorted(
            (-self.eigenvalues[k] / rank, j)
            for k, p in zip(which, self.axes(which))
            for rank, j in enumerate(nlargest(most, places, key=list(map(abs, p)).__getitem__), 1)
        )
        return sorted(list(dict.fromkeys(j for _, j in turns))[:most])

    @property
    def varying(self) -> list[int]:
        """The variables that are not constant."""
        return [j for j, variance in enumerate(self.variances) if variance]

    @property
    def rank(self) -> int:
        """How many components have any variance."""
        return sum(map(bool, self.eigenvalues))

    @property
    def solver(self) -> str:
        return str(self.solved.solver)

    @cached_property
    def explained(self) -> Vector:
        """Each component's share of the total variance."""
        return per_component(self.eigenvalues / total(self.eigenvalues))

    @cached_property
    def cumulative(self) -> Vector:
        totals = Vector.of(accumulate(self.eigenvalues))
        return per_component(totals / totals[-1])

    def _by_variable(self, rows: Rows) -> NamedMatrix:
        return named_matrix(rows, self.columns, component_names(range(self.kept)))

    @cached_property
    def loadings(self) -> NamedMatrix:
        """P, with a row for each variable and a column for each component kept."""
        return self._by_variable(self.P.first(self.kept))

    def keeping(self: Same, keep: float | None) -> Same:
        """The same analysis with another number of components kept. Nothing is solved again."""
        return self.replaced(keep=keep, kept=choosing.how_many(keep, self.eigenvalues))

    def axes(self, which: Iterable[int]) -> list[Vector]:
        """These components, counting from 0, whether kept or not."""
        return list(map(Vector.of, self.P.columns(which)))

    def correlations_with(self, which: Sequence[int]) -> Columns:
        """Of the variables with these components, counting from 0, whether kept or not."""
        values = [self.eigenvalues[k] for k in which]
        return interpretation.correlations(self.axes(which), values, self.variances)

    @cached_property
    def correlations(self) -> NamedMatrix:
        return self._by_variable(zip(*self.correlations_with(range(self.kept))))

    @cached_property
    def contributions(self) -> NamedMatrix:
        return self._by_variable(interpretation.squared(self.loadings))

    @cached_property
    def cos2(self) -> NamedMatrix:
        return self._by_variable(interpretation.squared(self.correlations))

    @property
    def suggestions(self) -> dict[str, int]:
        """How many components each rule would keep."""
        return choosing.suggestions(self.eigenvalues.floats(), sum(map(bool, self.variances)))

    @cached_property
    def checks(self) -> Mapping[str, float]:
        P = self.axes(range(checks.components_checked(len(self.columns), self.kept)))
        return checks.of_covariance(self.covariance, self.eigenvalues, P)

    @property
    def notes(self) -> tuple[Note, ...]:
        runs = repeated(self.eigenvalues[: self.rank])
        notes = [Note("repeated_components", which=run) for run in runs]
        if empty := list(range(self.rank + 1, len(self.eigenvalues) + 1)):
            notes.append(Note("empty_components", which=empty))
        if (checked := checks.components_checked(len(self.columns), self.kept)) < self.kept:
            notes.append(Note("checked_components", n=checked))
        return tuple(notes)

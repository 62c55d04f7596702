"""`fit_circle`: one circle for all the points, or one for each group of them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from purela.analysis.circle import NOT_ROUND, CircleFit, circle_for
from purela.analysis.data import is_plain, made_from, table_of
from purela.analysis.distributions import f_tail
from purela.core.kernels import norm
from purela.errors import Note, PurelaError, require_choice
from purela.support.result import Result
from purela.tables.table import Table

METHODS = ("geometric", "robust", "qr", "normal", "taubin")


def fit_circle(points: Any, method: str = "geometric", **choice: Any) -> Any:
    """The circle through pairs or triples, a Table or a DataFrame.

    `choice` takes `columns`, `label` and the other choices of `read_csv`. Groups that lie on
    different circles give `Circles`, whose `.groups` holds a fit for each.

    >>> fit = fit_circle([(3, 4), (5, 0), (-4, 3), (0, -5), (4, -3)])
    >>> round(fit.radius, 12), round(fit.arc)
    (5.0, 233)
    """
    if not isinstance(method, str) and hasattr(method, "__len__"):
        raise PurelaError("pairs_wanted")
    require_choice("method", method, METHODS)
    choice = {name: value for name, value in choice.items() if value is not None}
    if is_plain(points) and not choice and (table := table_of(points)).shape[1] == 2:
        return circles_for(table, method)
    from purela.analysis.coordinates import points_in
    from purela.tables.adapters import chosen

    sheet, asked = chosen(points, "method", **choice)
    return circles_for(made_from(points_in(sheet, asked), points), method, asked.label is not None)


class Circles(Result):
    """The circles of groups that do not share one."""

    table: Table
    method: str
    groups: Mapping[str, CircleFit]

    summary = ("method", "groups", "notes")

    @property
    def notes(self) -> tuple[Note, ...]:
        own = (
            Note("in_group", name=name, note=n)
            for name, fit in self.groups.items()
            for n in fit.findings
        )
        return (*self.table.notes, Note("separate", name=self.table.label), *own)

    @property
    def radius(self) -> float:
        raise PurelaError("several_circles", names=list(self.groups))

    center = diameter = radius


def circles_for(table: Table, method: str, labelled: bool = False) -> CircleFit | Circles:
    """`labelled` says that the user asked for the groups."""
    groups, failures = _by_group(table, method)
    noted = table.replaced(notes=(*table.notes, *failures))
    try:
        pooled = circle_for(table, method)
    except PurelaError as error:
        if len(groups) < 2:
            raise _advised(error, table, method) from None
        return Circles(table=noted, method=method, groups=groups)
    if len(groups) > 1 and _are_different(pooled, groups):
        return Circles(table=noted, method=method, groups=groups)
    return pooled.replaced(table=noted, groups=groups) if labelled else pooled


def _by_group(table: Table, method: str) -> tuple[dict[str, CircleFit], list[Note]]:
    members: dict[str, list[int]] = {}
    for i, name in enumerate(table.groups or ()):
        members.setdefault(name or "-", []).append(i)
    groups, failures = {}, []
    for name, rows in members.items():
        try:
            groups[name] = circle_for(table.take(rows).replaced(groups=None, notes=()), method)
        except PurelaError as error:
            failures.append(Note("in_group", name=name, note=error))
    return groups, failures


def _are_different(pooled: CircleFit, groups: Mapping[str, CircleFit]) -> bool:
    """Whether one circle leaves twice the deviation that their own do, and not by chance."""
    own = [e for fit in groups.values() for e in (fit.robust or fit).flat.residuals]
    sound = [
        fit.table.numbers[i]
        for fit in groups.values()
        for i in range(len(fit.table))
        if i not in fit.far_points
    ]
    places = {number: i for i, number in enumerate(pooled.table.numbers)}
    try:
        shared = circle_for(pooled.table.take([places[number] for number in sound]), "geometric")
    except PurelaError:
        return True
    together, apart = shared.flat.residuals.norm(), norm(own)
    if shared.flatness:  # rings of one size, one above the other, are not one circle
        together = norm([together, *shared.coordinates[2]])
        apart = norm([apart, *((fit.robust or fit).flatness or 0.0 for fit in groups.values())])
    freedom, gained = len(own) - 3 * len(groups), 3 * (len(groups) - 1)
    if together <= 2 * apart + 1e-9 * shared.radius or shared.rms > NOT_ROUND * shared.radius:
        return together > 2 * apart + 1e-9 * shared.radius
    F = ((together / max(apart, 1e-16 * together)) ** 2 - 1) * freedom / gained
    return freedom > 0 and f_tail(F, gained, freedom) < 0.001


def _advised(error: PurelaError, table: Table, method: str) -> PurelaError:
    """If it is outliers that leave the points no circle, the refusal says so."""
    if error.key == "line_is_better" and method != "robust":
        try:
            fit = circle_for(table, "robust")
        except PurelaError:
            return error
        names = list(map(table.row_name, fit.aside))
        return PurelaError("only_robust", error=error, names=names, radius=fit.radius)
    return error

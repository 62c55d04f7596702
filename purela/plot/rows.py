"""A table's rows as points: grouped, named where they are few, and thinned where they are many."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from heapq import nlargest, nsmallest
from typing import NamedTuple

from purela.core.kernels import Floats
from purela.core.sampling import spread_over
from purela.figures.marks import GROUPS, Key, Points
from purela.plot.chart import Chart
from purela.tables.table import Table

MOST_POINTS = 2000
MOST_NAMES = 60


class Group(NamedTuple):
    name: str
    rows: Sequence[int]
    drawn: list[int]
    titles: list[str]  # of the rows drawn


def groups_of(
    table: Table, columns: Sequence[Floats], chart: Chart, most: int = MOST_POINTS
) -> list[Group]:
    """The groups, with the rows of each to draw. The extremes of these columns are always drawn."""
    n, members = len(table), _members(table, chart)

    def group(name: str, rows: Sequence[int], drawn: Iterable[int]) -> Group:
        order, suffix = sorted(drawn), f" ({name})" if name else ""
        return Group(name, rows, order, [table.row_name(i) + suffix for i in order])

    if n <= most:
        return [group(name, rows, rows) for name, rows in members.items()]
    ends = max(1, most // (40 * len(columns)))
    extremes = {
        i
        for column in columns
        for pick in (nlargest, nsmallest)
        for i in pick(ends, range(n), key=column.__getitem__)
    }
    groups = []
    for name, rows in members.items():
        share = max(10, (most - len(extremes)) * len(rows) // n)
        drawn = {rows[k] for k in spread_over(len(rows), share)}
        groups.append(group(name, rows, drawn | extremes.intersection(rows)))
    chart.note("thinned", shown=sum(len(each.drawn) for each in groups), n=n)
    return groups


def _members(table: Table, chart: Chart) -> dict[str, Sequence[int]]:
    if table.groups is None:
        return {"": range(len(table))}
    sizes = Counter(table.groups)
    names = {name: name or chart.say("no_group") for name in sizes}
    if len(sizes) > GROUPS:
        small = [name for name, _ in sizes.most_common()[GROUPS - 1 :]]
        for name in small:
            del names[name]
        names.update(dict.fromkeys(small, chart.say("others", n=len(small))))
        chart.note("merged", n=len(small))
    members: dict[str, list[int]] = {shown: [] for shown in names.values()}
    for i, name in enumerate(table.groups):
        members[names[name]].append(i)
    return dict(members)


def points(
    table: Table, groups: list[Group], xs: Floats, ys: Floats, named: Iterable[int] = ()
) -> list[Points]:
    marks, named = [], set(named)
    for g, (_, _, rows, titles) in enumerate(groups):
        us, vs = [xs[i] for i in rows], [ys[i] for i in rows]
        tips = [f"{title}: {u:.7g}, {v:.7g}" for title, u, v in zip(titles, us, vs)]
        names = [table.row_name(i) if i in named else "" for i in rows] if named else ()
        marks.append(Points(us, vs, g, tips, names))
    return marks


def named_rows(table: Table) -> range:
    """All the rows if they are few and have names, and otherwise none."""
    return range(len(table) if table.row_names and len(table) <= MOST_NAMES else 0)


def legend(groups: list[Group]) -> list[Key]:
    return [Key(group.name, group=g) for g, group in enumerate(groups) if group.name]

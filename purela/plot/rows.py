"""A table's rows as points: grouped, named where they are few, and thinned where they are many."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from heapq import nlargest, nsmallest
from typing import NamedTuple

from purela.analysis.sampling import spread_over
from purela.core.kernels import Floats
from purela.figures.marks import GROUPS, Key, Points
from purela.plot.chart import Chart
from purela.tables.table import Table

MOST_POINTS = 2000
MOST_NAMES = 60


class Group(NamedTuple):
    name: str  # empty unless its rows belong together
    colour: int
    rows: Sequence[int]
    drawn: list[int]
    titles: list[str]  # of the rows drawn


def groups_of(
    table: Table,
    columns: Sequence[Floats],
    chart: Chart,
    most: int = MOST_POINTS,
    last: str | None = None,
) -> list[Group]:
    """The groups, with the rows of each to draw. The extremes of these columns are always drawn.

    Their legend is added to the chart's, in the order of the rows, but with the group `last` last.
    """
    n, members = len(table), _members(table, chart, last)
    drawn = [list(rows) for _, _, rows in members]
    if n > most:
        ends = max(1, most // (40 * len(columns)))
        extremes = {
            i
            for column in map(list, columns)
            for pick in (nlargest, nsmallest)
            for i in pick(ends, range(n), key=column.__getitem__)
        }
        for k, (_, _, rows) in enumerate(members):
            share = max(10, (most - len(extremes)) * len(rows) // n)
            some = {rows[j] for j in spread_over(len(rows), share)}
            drawn[k] = sorted(some | extremes.intersection(rows))
        chart.note("thinned", shown=sum(map(len, drawn)), n=n)
    return [Group(*each, rows, _titles(table, rows)) for each, rows in zip(members, drawn)]


def _titles(table: Table, rows: Sequence[int]) -> list[str]:
    groups = table.groups
    return [table.row_name(i) + (f" ({groups[i]})" if groups and groups[i] else "") for i in rows]


def _members(table: Table, chart: Chart, last: str | None) -> list[tuple[str, int, Sequence[int]]]:
    names: dict[int, str] = {}
    if table.gradient:
        from purela.plot.colours import classes_of

        colours, legend = classes_of(table.gradient, table.label or "", chart)
        chart.legend += legend
    elif table.groups:
        sizes = Counter(table.groups)
        small = {name for name, _ in sizes.most_common()[GROUPS - 1 :] if len(sizes) > GROUPS}
        names = dict(
            enumerate(
                sorted((name for name in sizes if name not in small), key=lambda name: name == last)
            )
        )
        chart.legend += [Key(name or chart.say("no_group"), group=g) for g, name in names.items()]
        if small:
            chart.legend.append(Key(chart.say("others", n=len(small)), group=GROUPS - 1))
            chart.note("merged", n=len(small))
        places = {name: g for g, name in names.items()}
        colours = [places.get(name, GROUPS - 1) for name in table.groups]
    else:
        return [("", 0, range(len(table)))]
    members: dict[int, list[int]] = {colour: [] for colour in sorted(set(colours))}
    for i, colour in enumerate(colours):
        members[colour].append(i)
    return [(names.get(colour, ""), colour, rows) for colour, rows in members.items()]


def points(
    table: Table, groups: list[Group], xs: Floats, ys: Floats, named: Iterable[int] = ()
) -> list[Points]:
    marks, named = [], set(named)
    for _, colour, _, rows, titles in groups:
        us, vs = [xs[i] for i in rows], [ys[i] for i in rows]
        tips = [f"{title}: {u:.7g}, {v:.7g}" for title, u, v in zip(titles, us, vs)]
        names = [table.row_name(i) if i in named else "" for i in rows] if named else ()
        marks.append(Points(us, vs, colour, tips, names))
    return marks


def named_rows(table: Table) -> range:
    """All the rows if they are few and have names, and otherwise none."""
    return range(len(table) if table.row_names and len(table) <= MOST_NAMES else 0)

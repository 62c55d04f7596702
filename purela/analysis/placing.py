"""A table's supplementary columns and rows, placed on some of its components."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from purela.analysis.components import per_component
from purela.analysis.decomposition import Parts
from purela.analysis.description import Description, described
from purela.analysis.interpretation import row_cos2
from purela.analysis.supplementary import Row, Supplementary, Variable, category, variable
from purela.analysis.tall import Scaled
from purela.core.kernels import Floats, dots
from purela.core.vector import Vector
from purela.tables.named import component_names
from purela.tables.table import Table


def supplementary_of(table: Table, parts: Parts, which: Sequence[int]) -> Supplementary:
    def named(measures: Any) -> Any:
        return measures._make(
            per_component(x, which) if isinstance(x, Vector) else x for x in measures
        )

    measured, labelled = table.supplementary
    T = _scores(parts, which) if measured or labelled else []
    categories = {name: category(labels, T) for name, labels in labelled.items()}
    return Supplementary(
        variables={name: named(variable(x, T)) for name, x in measured.items()},
        categories={
            name: named(each._replace(levels={k: named(v) for k, v in each.levels.items()}))
            for name, each in categories.items()
        },
        rows={name: named(row) for name, row in rows_on(table.aside, parts, which).items()},
    )


def rows_on(table: Table | None, parts: Parts, which: Sequence[int]) -> dict[str, Row]:
    """Rows that took no part in the fit, by name."""
    rows: dict[str, Row] = {}
    if table:
        P = parts.P.columns(which)
        for name, number, x in zip(
            table.names, table.numbers, Scaled(table.values, parts.X.scalings)
        ):
            t = Vector.of(dots(P, x))
            rows[f"{name} ({number})" if name in rows else name] = Row(t, Vector.of(row_cos2(x, t)))
    return rows


def description_of(
    table: Table,
    parts: Parts,
    correlations: Mapping[str, Floats],
    extra: Supplementary,
    which: Sequence[int],
) -> dict[str, Description]:
    """By the active variables, the supplementary columns, and the groups."""
    n = len(table)
    variables = {name: Variable(Vector.of(r), n) for name, r in correlations.items()}
    variables |= extra.variables
    categories, label = dict(extra.categories), table.label or ""
    if table.gradient and label not in variables:
        variables[label] = variable(table.gradient, _scores(parts, which))
    elif table.groups and label not in (*variables, *categories):
        categories[label] = category(table.groups, _scores(parts, which))
    names = component_names(which)
    return {name: described(k, variables, categories, n) for k, name in enumerate(names)}


def _scores(parts: Parts, which: Sequence[int]) -> list[Floats]:
    """Those of a component with no variance are only rounding error."""
    return [
        t if parts.eigenvalues[k] else [0.0] * len(t) for k, t in zip(which, parts.T.columns(which))
    ]

"""A PCA as the object that --json prints."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from purela.core.errors import Note
from purela.core.operands import LARGEST_ORDER
from purela.core.table import Table
from purela.fit.components import Components
from purela.fit.pca import PCA

if TYPE_CHECKING:
    from purela.fit.parallel import Parallel

# Beyond these, the results for each row and each variable cost more than the analysis does.
MOST_ROWS = 2000
MOST_LOADINGS = 100_000


def data(
    result: Components,
    lang: str,
    full: bool = False,
    parallel: Parallel | None = None,
    new_rows: Table | None = None,
) -> dict[str, Any]:
    notes, m = list(result.notes), len(result.columns)
    answer: dict[str, Any] = {"columns": result.columns}
    if isinstance(result, PCA):
        table = result.table
        answer.update(rows=len(table), left_out=table.left_out, label=table.label)
        answer.update(scaling=result.scaling, mean=result.mean, scale=result.scale)
    answer["covariance"] = result.covariance if m <= LARGEST_ORDER else None
    if m > LARGEST_ORDER:
        notes.append(Note("covariance_omitted", n=LARGEST_ORDER))
    for name in [
        "solver",
        "eigenvalues",
        "explained",
        "cumulative",
        "kept",
        "suggestions",
        "loadings",
    ]:
        answer[name] = getattr(result, name)
    answer["checks"] = result.checks
    if small := full or m * result.kept <= MOST_LOADINGS:
        answer.update(correlations=result.correlations, contributions=result.contributions)
        answer.update(cos2=result.cos2)
    else:
        notes.append(Note("meanings_omitted", n=MOST_LOADINGS))
    if parallel is not None:
        answer["parallel"] = parallel._asdict()
        answer["suggestions"]["parallel"] = parallel.kept
    if isinstance(result, PCA):
        if full or (small and len(result.table) <= MOST_ROWS):
            answer.update(_rows(result))
        elif small:
            notes.append(Note("rows_omitted", n=MOST_ROWS))
        if new_rows is not None:
            answer["projected"] = {
                "row_names": _names(new_rows),
                "scores": result.transform(new_rows),
                "notes": [note.text(lang) for note in new_rows.notes],
            }
    return {**answer, "notes": [note.text(lang) for note in notes]}


def _rows(result: PCA) -> dict[str, Any]:
    unusual = result.unusual
    return {
        "row_names": _names(result.table),
        "groups": result.table.groups,
        "scores": result.scores,
        "row_contributions": result.row_contributions,
        "row_cos2": result.row_cos2,
        "t_squared": unusual.t_squared,
        "squared_residuals": unusual.squared_residuals,
        "unusual": {
            "t_squared_limit": unusual.t_squared_limit,
            "residual_limit": unusual.residual_limit,
            "rows": list(map(result.table.row_name, unusual.rows)),
        },
    }


def _names(table: Table) -> list[str]:
    return list(map(table.row_name, range(len(table))))

"""A PCA as the object that --json prints."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from purela.analysis.components import Components
from purela.analysis.pca import PCA
from purela.commands.json_numbers import exact_of
from purela.core.operands import LARGEST_ORDER
from purela.errors import Note
from purela.tables.table import Table

if TYPE_CHECKING:
    from purela.analysis.parallel import Parallel

# Beyond these, the results for each row and each variable cost more than the analysis does.
MOST_ROWS = 2000
MOST_LOADINGS = 100_000
MOST_DESCRIBED = 3  # components
_KINDS = ("variables", "categories", "rows")
_ALWAYS = (
    "columns scaling solver eigenvalues explained cumulative kept suggestions loadings".split()
)
_MEANINGS = ["correlations", "contributions", "cos2"]


def data(
    result: Components,
    lang: str,
    full: bool = False,
    parallel: Parallel | None = None,
    new_rows: Table | None = None,
    axes: Sequence[int] | None = None,
) -> dict[str, Any]:
    notes, m = list(result.notes), len(result.columns)
    small = full or m * result.kept <= MOST_LOADINGS
    answer = {name: getattr(result, name) for name in [*_ALWAYS, "checks", *_MEANINGS * small]}
    if not small:
        notes.append(Note("meanings_omitted", n=MOST_LOADINGS))
    answer["covariance"] = result.covariance if m <= LARGEST_ORDER else None
    if m > LARGEST_ORDER:
        notes.append(Note("covariance_omitted", n=LARGEST_ORDER))
    if parallel is not None:
        answer["parallel"] = parallel._asdict()
        answer["suggestions"]["parallel"] = parallel.kept
    if isinstance(result, PCA):
        table = result.table
        answer.update(rows=len(table), left_out=table.left_out, label=table.label)
        answer.update(divisor=result.divisor, mean=result.mean, scale=result.scale)
        if full or (small and len(table) <= MOST_ROWS):
            answer.update(_rows(result))
        elif small:
            notes.append(Note("rows_omitted", n=MOST_ROWS))
        if table.aside is not None or any(table.supplementary):
            answer["supplementary"] = {k: _plain(getattr(result.supplementary, k)) for k in _KINDS}
        if "scores" in answer or "supplementary" in answer:
            plane = [k - 1 for k in axes] if axes else range(min(result.kept, MOST_DESCRIBED))
            answer["description"] = _plain(result.description_of(plane))
        if new_rows is not None:
            answer["projected"] = _projected(result, new_rows, lang)
    return {**answer, "exact": exact_of(result), "notes": [note.text(lang) for note in notes]}


def _projected(result: PCA, rows: Table, lang: str) -> dict[str, Any]:
    notes = [note.text(lang) for note in rows.notes]
    return {"row_names": list(rows.names), "scores": result.transform(rows), "notes": notes}


def _rows(result: PCA) -> dict[str, Any]:
    unusual = result.unusual
    return {
        "row_names": list(result.table.names),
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


def _plain(value: Any) -> Any:
    """Named tuples as objects."""
    value = value._asdict() if hasattr(value, "_asdict") else value
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items()}
    return list(map(_plain, value)) if isinstance(value, tuple) else value

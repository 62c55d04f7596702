"""The report on a PCA: the answer, then its tables and its main figures."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from purela import plot
from purela.analysis.choosing import plane_of
from purela.analysis.components import Components
from purela.analysis.pca import PCA
from purela.documents.blocks import Block, Paragraph
from purela.figures.figure import Figure
from purela.lessons.common.formatter import Formatter, Written
from purela.lessons.common.opening import titled, what_was_read
from purela.lessons.pca import row_tables, tables

if TYPE_CHECKING:
    from purela.analysis.parallel import Parallel

FEW = 6  # variables. With more, some tables are left to the lesson, to keep the report short.
_IN_A_PLANE = ("biplot", "scores", "correlation_circle")
_OF_ROWS = ("biplot", "scores", "pairs", "score_pairs")
PLOTS = ("scree", *_IN_A_PLANE, "pairs", "score_pairs", "heat_map", "component_axes")


def report(
    result: Components,
    fmt: Formatter,
    axes: Sequence[int] | None = None,
    parallel: Parallel | None = None,
    new_rows: Any = None,
    plots: Sequence[str] | None = None,
) -> Written:
    plane, rows = plane_for(result, axes), result if isinstance(result, PCA) else None
    blocks = [*opening(result, fmt), *_components(result, parallel, fmt)]
    blocks += _variables(result, plane, fmt)
    if rows is not None:
        blocks += _rows(rows, plane, new_rows, fmt)
    blocks += [fmt.p("pca.report_checks"), tables.checks(result, fmt)]
    if plots is None:
        plots = available(result, ("scree", "biplot" if rows else "correlation_circle"))
    blocks += figures(result, fmt.lang, plots, axes)
    return titled("pca.report_title", rows.table if rows else None, fmt), blocks


def plane_for(result: Components, axes: Sequence[int] | None) -> list[int]:
    """The components to interpret, counting from 0. A single variable has only one."""
    count = len(result.eigenvalues)
    return [0] if axes is None and count == 1 else plane_of(axes or (1, 2), count)


def available(result: Components, names: Sequence[str] = PLOTS) -> list[str]:
    """Those of the figures that this result can have."""
    lacking = set() if isinstance(result, PCA) else set(_OF_ROWS)
    if len(result.eigenvalues) == 1:
        lacking.update(_IN_A_PLANE, ["component_axes"])
    return [name for name in names if name not in lacking]


def figures(
    result: Components, lang: str, names: Sequence[str], axes: Sequence[int] | None = None
) -> Iterator[Figure]:
    for name in names:
        chosen = {"axes": axes} if axes and name in _IN_A_PLANE else {}
        yield getattr(plot, name)(result, lang=lang, **chosen)


def opening(result: Components, fmt: Formatter) -> Iterator[Block]:
    read = result.table.notes if isinstance(result, PCA) else ()
    if isinstance(result, PCA):
        yield what_was_read(result.table, fmt)
    yield tables.headline(result, fmt)
    yield from fmt.notes(note for note in result.notes if note not in read)


def _components(result: Components, parallel: Parallel | None, fmt: Formatter) -> Iterator[Block]:
    trace = fmt.number(sum(result.variances))
    yield Paragraph(f"{tables.method(result, fmt)} {fmt.say('pca.report_trace', trace=trace)}")
    yield from tables.variance(result, fmt, most=8)
    rules = "; ".join(f"{rule}: {k}" for rule, k in tables.rules(result, parallel, fmt))
    yield fmt.p("pca.how_many", rules=rules)


def _variables(result: Components, plane: Sequence[int], fmt: Formatter) -> Iterator[Block]:
    if isinstance(result, PCA) and len(result.columns) <= FEW:
        yield fmt.p("pca.variables")
        yield from tables.variables(result, fmt)
        yield fmt.p("pca.report_covariance")
        yield from tables.covariance(result, result.covariance, fmt)
    yield fmt.p("pca.loadings")
    yield from tables.loadings(result, fmt)
    yield fmt.p("pca.variable_meanings")
    yield from tables.variable_meanings(result, plane, fmt)


def _rows(result: PCA, plane: Sequence[int], new_rows: Any, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("pca.report_scores")
    yield row_tables.scores(result, fmt)
    yield fmt.p("pca.weighty")
    yield row_tables.weighty(result, plane, fmt)
    yield from row_tables.unusual(result, fmt)
    if result.kept < len(result.eigenvalues) and len(result.columns) <= FEW:
        yield from row_tables.rebuilt(result, fmt)
    if new_rows is not None:
        yield from row_tables.projected(result, new_rows, fmt)

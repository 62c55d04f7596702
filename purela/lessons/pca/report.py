"""The report on a PCA: the answer, then its tables and its main figures."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from purela import plot
from purela.analysis.choosing import plane_of
from purela.analysis.components import Components
from purela.analysis.pca import PCA
from purela.documents.blocks import Block, Paragraph
from purela.figures.figure import Figure
from purela.lessons.common.formatter import Formatter, Written
from purela.lessons.common.opening import titled, what_was_read
from purela.lessons.pca import row_tables, supplementary, tables
from purela.plot.weights import order_of

if TYPE_CHECKING:
    from purela.analysis.parallel import Parallel

_IN_A_PLANE = ("biplot", "scores", "correlation_circle")
_OF_SOLVER = ("heat_strip", "convergence")
_WEIGHTS = ("loadings", "contributions", "row_contributions")
_OF_ROWS = ("biplot", "scores", "pairs", "score_pairs", "row_contributions", "unusual")
PLOTS = (
    "scree",
    *_IN_A_PLANE,
    *_WEIGHTS,
    "unusual",
    "pairs",
    "score_pairs",
    "heat_map",
    "component_axes",
)


class Asked(NamedTuple):
    """What a reader may ask of a report or a lesson."""

    axes: Sequence[int] | None = None
    parallel: Parallel | None = None
    new_rows: Any = None
    color: Any = None
    full: bool = False


OPTIONS = Asked._fields


def report(result: Components, fmt: Formatter, **options: Any) -> Written:
    asked, rows = Asked(**options), result if isinstance(result, PCA) else None
    plane, plots = plane_for(result, asked.axes), fmt.plots
    has_curves = plots is None and order_of(result) is not None
    blocks = [*opening(result, fmt), *_components(result, asked.parallel, fmt)]
    blocks += _variables(result, plane, 5 if has_curves else tables.MOST_LINES, fmt)
    if rows is not None:
        blocks += [*_ties(rows, plane, fmt), *_rows(rows, plane, asked, fmt)]
    blocks += [fmt.p("pca.report_checks"), tables.checks(result, fmt)]
    if plots is None:
        is_crowded = rows is not None and any(rows.table.supplementary)
        maps = _IN_A_PLANE[1:] if is_crowded or not rows else _IN_A_PLANE[:1]
        usual = ["scree", *maps, *["loadings"] * has_curves]
        plots = [name for name in usual if name in available(result)]
    elif "all" in plots:
        plots = available(result, of_solver=False)
    blocks += figures(result, fmt.lang, plots, asked)
    return titled("pca.report_title", rows.table if rows else None, fmt), blocks


def plane_for(result: Components, axes: Sequence[int] | None) -> list[int]:
    """The components to interpret, counting from 0. There may be only one with any variance."""
    is_line = axes is None and result.rank == 1
    return [0] if is_line else plane_of(axes or (1, 2), len(result.eigenvalues))


def available(result: Components, of_solver: bool = True) -> list[str]:
    """The figures that this result can have."""
    lacking = set() if isinstance(result, PCA) else set(_OF_ROWS)
    if len(result.eigenvalues) == 1:
        lacking.update(_IN_A_PLANE, ["component_axes"])
    return [name for name in (*PLOTS, *_OF_SOLVER * of_solver) if name not in lacking]


def figures(result: Components, lang: str, names: Sequence[str], asked: Asked) -> Iterator[Figure]:
    """Each is given what it takes of the things asked."""
    for name in names:
        takes = {
            "axes": name in (*_IN_A_PLANE, *_WEIGHTS),
            "parallel": name == "scree",
            "new_rows": name in _IN_A_PLANE[:2],
            "color": name in _IN_A_PLANE[: 2 + (asked.color in ("cos2", "contribution"))],
        }
        options = {k: v for k, v in asked._asdict().items() if takes.get(k) and v is not None}
        if name == "row_contributions":
            name, options["of"] = "contributions", "rows"
        yield getattr(plot, name)(
            result.eigen if name in _OF_SOLVER else result, lang=lang, **options
        )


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
    if len(result.eigenvalues) > 1:
        yield tables.how_many(result, parallel, fmt)


def _variables(
    result: Components, plane: Sequence[int], most: int, fmt: Formatter
) -> Iterator[Block]:
    """With many variables, some tables are left to the lesson, to keep the report short."""
    is_given = not isinstance(result, PCA) and result.scaling != "standard"
    if isinstance(result, PCA) and len(result.columns) <= tables.FEW:
        yield fmt.p("pca.variables")
        yield from tables.variables(result, fmt)
    if len(result.columns) <= tables.FEW and not is_given:
        yield fmt.p("pca.report_covariance")
        yield from tables.covariance(result, fmt)
    yield fmt.p("pca.loadings")
    yield from tables.loadings(result, fmt, most)
    yield from tables.as_equations(result, fmt) if len(result.columns) <= 3 else ()
    yield fmt.p("pca.variable_meanings")
    yield from tables.variable_meanings(result, plane, fmt, most)


def _ties(result: PCA, plane: Sequence[int], fmt: Formatter) -> Iterator[Block]:
    yield from supplementary.placed(result, plane, fmt)
    if any(result.table.supplementary):
        yield from supplementary.described(result, plane, fmt)
    else:
        yield from supplementary.in_a_sentence(result, plane, fmt)


def _rows(result: PCA, plane: Sequence[int], asked: Asked, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("pca.report_scores")
    yield from row_tables.scores(result, fmt, asked.full)
    yield from row_tables.unusual(result, fmt, row_tables.weighty_in_words(result, plane, fmt))
    if result.kept < len(result.eigenvalues) and len(result.columns) <= tables.FEW:
        yield from row_tables.rebuilt(result, fmt)
    if asked.new_rows is not None:
        yield from row_tables.projected(result, asked.new_rows, fmt)

"""The report on a PCA: the answer, then its tables and its main figures."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from purela import plot
from purela.fit.choosing import plane_of
from purela.fit.components import Components
from purela.fit.pca import PCA
from purela.lessons import pca_rows, pca_tables
from purela.lessons.intake import titled, what_was_read
from purela.lessons.voice import Voice, Written
from purela.show.document import Block, Paragraph
from purela.show.figure import Figure

if TYPE_CHECKING:
    from purela.fit.parallel import Parallel

FEW = 6  # variables. With more, some tables are left to the lesson, to keep the report short.
_IN_A_PLANE = ("biplot", "scores", "correlation_circle")
_OF_ROWS = ("biplot", "scores", "pairs", "score_pairs")
PLOTS = ("scree", *_IN_A_PLANE, "pairs", "score_pairs", "heat_map", "component_axes")


def report(
    result: Components,
    voice: Voice,
    axes: Sequence[int] | None = None,
    parallel: Parallel | None = None,
    new_rows: Any = None,
    plots: Sequence[str] | None = None,
) -> Written:
    plane, rows = plane_for(result, axes), result if isinstance(result, PCA) else None
    blocks = [*opening(result, voice), *_components(result, parallel, voice)]
    blocks += _variables(result, plane, voice)
    if rows is not None:
        blocks += _rows(rows, plane, new_rows, voice)
    blocks += [voice.p("report.checks"), pca_tables.checks(result, voice)]
    if plots is None:
        plots = available(result, ("scree", "biplot" if rows else "correlation_circle"))
    blocks += figures(result, voice.lang, plots, axes)
    return titled("report.pca", rows.table if rows else None, voice), blocks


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


def opening(result: Components, voice: Voice) -> Iterator[Block]:
    read = result.table.notes if isinstance(result, PCA) else ()
    if isinstance(result, PCA):
        yield what_was_read(result.table, voice)
    yield pca_tables.headline(result, voice)
    yield from voice.notes(note for note in result.notes if note not in read)


def _components(result: Components, parallel: Parallel | None, voice: Voice) -> Iterator[Block]:
    trace = voice.number(sum(result.variances))
    yield Paragraph(f"{pca_tables.method(result, voice)} {voice.say('report.trace', trace=trace)}")
    yield from pca_tables.variance(result, voice, most=8)
    rules = "; ".join(f"{rule}: {k}" for rule, k in pca_tables.rules(result, parallel, voice))
    yield voice.p("report.how_many", rules=rules)


def _variables(result: Components, plane: Sequence[int], voice: Voice) -> Iterator[Block]:
    if isinstance(result, PCA) and len(result.columns) <= FEW:
        yield voice.p("report.variables")
        yield from pca_tables.variables(result, voice)
        yield voice.p("report.covariance")
        yield from pca_tables.covariance(result, result.covariance, voice)
    yield voice.p("report.loadings")
    yield from pca_tables.loadings(result, voice)
    yield voice.p("report.variable_meanings")
    yield from pca_tables.variable_meanings(result, plane, voice)


def _rows(result: PCA, plane: Sequence[int], new_rows: Any, voice: Voice) -> Iterator[Block]:
    yield voice.p("report.scores")
    yield pca_rows.scores(result, voice)
    yield voice.p("report.weighty")
    yield pca_rows.weighty(result, plane, voice)
    yield from pca_rows.unusual(result, voice)
    if result.kept < len(result.eigenvalues) and len(result.columns) <= FEW:
        yield from pca_rows.rebuilt(result, voice)
    if new_rows is not None:
        yield from pca_rows.projected(result, new_rows, voice)

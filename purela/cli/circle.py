"""`purela circle`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from purela.cli.arguments import Arguments
from purela.cli.delivery import Outcome, document_of, plots_asked
from purela.cli.inputs import choice_of, sheet_of
from purela.core.errors import require_choice
from purela.fit.circle import METHODS, CircleFit, fit_circle
from purela.saving import inputs_of
from purela.tables.adapters import points_in

if TYPE_CHECKING:
    from purela.show.figure import Figure


def run(arguments: Arguments) -> Outcome:
    require_choice("--method", method := arguments.method or "geometric", METHODS)
    plots = plots_asked(arguments, ("circle", "residuals"))
    fit = fit_circle(points_in(sheet_of(arguments, "circle"), choice_of(arguments)), method)
    options = {} if plots is None else {"plots": plots}
    return Outcome(
        document=lambda: document_of(fit, arguments, **options),
        data=lambda: data(fit, arguments.lang),
        figures=lambda: figures(fit, arguments.lang),
        inputs=inputs_of(fit),
    )


def figures(fit: CircleFit, lang: str) -> Iterable[Figure]:
    from purela.lessons.circle_report import figures

    return figures(fit, lang)


def data(fit: CircleFit, lang: str) -> dict[str, Any]:
    algebraic = fit.algebraic
    return {
        "columns": fit.table.columns,
        "points": len(fit.table),
        "method": fit.method,
        "center": fit.center,
        "radius": fit.radius,
        "radius_error": fit.radius_error,
        "rms": fit.rms,
        "peak_to_valley": fit.peak_to_valley,
        "arc": fit.arc,
        "algebraic": {"center": algebraic.center, "radius": algebraic.radius},
        "far_points": list(map(fit.table.row_name, fit.far_points)),
        "residuals": fit.residuals,
        "left_out": fit.table.left_out,
        "notes": [note.text(lang) for note in fit.notes],
    }

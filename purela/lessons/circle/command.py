"""`purela circle`."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from purela.analysis.circle import CircleFit
from purela.analysis.circles import METHODS, Circles, circles_for, fit_circle
from purela.analysis.coordinates import points_in
from purela.commands.arguments import Arguments
from purela.commands.definition import FIGURES, OUTPUT, TABLE, Call, Command, Outcome
from purela.commands.inputs import choice_of, sheet_of
from purela.commands.json_numbers import exact_of
from purela.errors import require_choice
from purela.tables.table import inputs_of

if TYPE_CHECKING:
    from purela.figures.figure import Figure

_KEYS = "center radius diameter center_error radius_error rms peak_to_valley arc residuals".split()


def run(arguments: Arguments) -> Outcome:
    require_choice("--method", method := arguments.method or "geometric", METHODS)
    table = points_in(sheet_of(arguments, "circle"), choice_of(arguments))
    fit = circles_for(table, method, labelled=arguments.label is not None)
    return Outcome(
        Call(fit_circle, {}, {"method": arguments.method}, fit),
        data=lambda: data(fit, arguments.lang),
        figures=lambda: figures(fit, arguments.lang),
        inputs=inputs_of(fit),
    )


def figures(fit: CircleFit | Circles, lang: str) -> Iterable[Figure]:
    from purela.lessons.circle.report import figures

    return figures(fit, lang)


def data(fit: CircleFit | Circles, lang: str) -> dict[str, Any]:
    answer = {"columns": fit.table.columns, "points": len(fit.table), "method": fit.method}
    if isinstance(fit, CircleFit):
        answer |= {key: getattr(fit, key) for key in _KEYS}
        answer |= {"normal": fit.normal, "flatness": fit.flatness} if fit.plane else {}
        answer["algebraic"] = fit.algebraic._asdict()
        answer["exact"] = exact_of(fit)
        answer["far_points"] = list(map(fit.table.row_name, fit.far_points))
        if robust := fit.robust:
            answer["robust"] = {"center": robust.center, "radius": robust.radius}
    if fit.groups:
        answer["groups"] = {name: data(each, lang) for name, each in fit.groups.items()}
    notes = [note.text(lang) for note in fit.notes]
    return {**answer, "left_out": fit.table.left_out, "notes": notes}


OPTIONS = "method=geometric|robust|qr|normal|taubin"
COMMANDS = {"circle": Command("FILE", f"{OPTIONS} {TABLE} {FIGURES} {OUTPUT}", run)}

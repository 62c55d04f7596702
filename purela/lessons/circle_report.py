"""The report on a circle fit."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from purela import plot
from purela.analysis.circle import CircleFit
from purela.analysis.circles import Circles
from purela.fit.algebraic_circle import Circle, circle_from
from purela.lessons.intake import titled, what_was_read
from purela.lessons.voice import Voice, Written
from purela.show.document import Block, Grid
from purela.show.figure import Figure

PLOTS = ("circle", "residuals", "polar")
MOST_DRAWN = 8  # groups that get figures of their own


def report(fit: CircleFit | Circles, voice: Voice, plots: Sequence[str] | None = None) -> Written:
    if plots is None:
        plots = PLOTS[: 2 if isinstance(fit, CircleFit) else 1]
    blocks = [*opening(fit, voice), *figures(fit, voice.lang, plots)]
    return titled("report.circle", fit.table, voice), blocks


def figures(fit: CircleFit | Circles, lang: str, names: Sequence[str] = PLOTS) -> Iterator[Figure]:
    """Circles in one plane share a figure. Their residuals each have their own."""
    for name in names:
        if isinstance(fit, CircleFit) or (name == "circle" and len(fit.table.columns) == 2):
            yield getattr(plot, name)(fit, lang=lang)
            continue
        for k, (group, each) in enumerate(list(fit.groups.items())[:MOST_DRAWN], 1):
            figure = getattr(plot, name)(each, lang=lang)
            yield figure.replaced(name=f"{name}-{k}", title=f"{figure.title}: {group}")


def opening(fit: CircleFit | Circles, voice: Voice) -> Iterator[Block]:
    yield what_was_read(fit.table, voice, "report.read_points")
    if isinstance(fit, CircleFit):
        yield from findings(fit, voice)
    if fit.groups:
        yield voice.answer("report.by_group", name=fit.table.label)
        yield _groups(fit, voice)
    yield from voice.notes(n for n in fit.notes[len(fit.table.notes) :] if n.key != "outliers")


def findings(fit: CircleFit, voice: Voice) -> Iterator[Block]:
    yield voice.answer(
        "report.radius" if fit.radius_error is None else "report.radius_error",
        radius=voice.fixed(fit.radius, extra=4),
        error=_error(fit.radius_error),
        method=voice.say(f"report.method_{fit.method}"),
    )
    circles = {fit.method: Circle(fit.center, fit.radius)}
    if (robust := fit.robust) and robust is not fit:
        names = list(map(fit.table.row_name, fit.far_points))
        radius, error = voice.fixed(robust.radius, extra=4), _error(robust.radius_error)
        yield voice.answer("report.without", names=names, radius=radius, error=error)
        circles["robust"] = Circle(robust.center, robust.radius)
    circles["qr"] = fit.algebraic
    if normal := fit.flat.normal_equations:
        circles["normal"] = fit.placed(fit.flat.frame.undo(circle_from(normal.x)))
    rows = [[voice.say(f"report.method_{name}"), *lengths(c, voice)] for name, c in circles.items()]
    if fit.center_error is not None:
        errors = map(_error, [fit.radius_error, *fit.center_error])
        rows.insert(1, [voice.say("report.its_errors"), *errors])
    yield Grid(["", voice.say("report.radius_head"), *_center_heads(fit, voice)], rows)
    yield Grid(["", ""], list(_measures(fit, voice)))


def _measures(fit: CircleFit, voice: Voice) -> Iterator[tuple[str, str]]:
    yield voice.say("report.diameter"), voice.fixed(fit.diameter)
    sizes = [*voice.column([fit.rms, fit.peak_to_valley]), f"{fit.arc:.1f}"]
    yield from zip(voice.say("report.circle_quality").split(";"), sizes)
    if fit.normal is not None:
        yield voice.say("report.normal"), f"({', '.join(voice.column([1.0, *fit.normal])[1:])})"
        yield voice.say("report.flatness"), voice.fixed(fit.flatness or 0.0)


def _groups(fit: CircleFit | Circles, voice: Voice) -> Grid:
    rows = [
        [name, str(len(each.table)), radius, _error(each.radius_error), *center, _error(each.rms)]
        for name, each in fit.groups.items()
        for radius, *center in [lengths(Circle(each.center, each.radius), voice, extra=0)]
    ]
    heads = voice.say("report.group_heads").split(";")
    return Grid([*heads, *_center_heads(fit, voice), "RMS"], rows)


def _center_heads(fit: CircleFit | Circles, voice: Voice) -> list[str]:
    return [voice.say("report.center", axis=axis) for axis in "xyz"[: len(fit.table.columns)]]


def _error(size: float | None) -> str:
    return "-" if size is None else f"{size:.3g}"


def lengths(circle: Circle, voice: Voice, extra: int = 4) -> list[str]:
    """The radius and the centre, to the same decimals."""
    radius = circle.radius
    return [voice.column([radius, x], extra)[1] for x in (radius, *circle.center)]

"""The report on a circle fit."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from purela import plot
from purela.analysis.circle import CircleFit
from purela.analysis.circles import Circles
from purela.documents.blocks import Block, Grid
from purela.figures.figure import Figure
from purela.fit.algebraic_circle import Circle, circle_from
from purela.lessons.common.formatter import Formatter, Written
from purela.lessons.common.opening import titled, what_was_read

PLOTS = ("circle", "residuals", "polar")
MOST_DRAWN = 8  # groups that get figures of their own


def report(fit: CircleFit | Circles, fmt: Formatter) -> Written:
    usual = PLOTS[: 2 if isinstance(fit, CircleFit) else 1]
    plots = [name for name in PLOTS if fmt.draws(name, name in usual)]
    blocks = [*opening(fit, fmt), *figures(fit, fmt.lang, plots)]
    return titled("circle.report_title", fit.table, fmt), blocks


def available(_: object) -> Sequence[str]:
    return PLOTS


def figures(fit: CircleFit | Circles, lang: str, names: Sequence[str] = PLOTS) -> Iterator[Figure]:
    """Circles in one plane share a figure. Their residuals each have their own."""
    for name in names:
        if isinstance(fit, CircleFit) or (name == "circle" and len(fit.table.columns) == 2):
            yield getattr(plot, name)(fit, lang=lang)
            continue
        for k, (group, each) in enumerate(list(fit.groups.items())[:MOST_DRAWN], 1):
            figure = getattr(plot, name)(each, lang=lang)
            yield figure.replaced(name=f"{name}-{k}", title=f"{figure.title}: {group}")


def opening(fit: CircleFit | Circles, fmt: Formatter) -> Iterator[Block]:
    yield what_was_read(fit.table, fmt, "circle.read_points")
    if isinstance(fit, CircleFit) and (not fmt.brief or fit.far_points or fit.plane):
        yield from findings(fit, fmt)
    if fit.groups:
        yield fmt.answer("circle.by_group", name=fit.table.label)
        yield _groups(fit, fmt)
    yield from fmt.notes(n for n in fit.notes[len(fit.table.notes) :] if n.key != "outliers")


def findings(fit: CircleFit, fmt: Formatter) -> Iterator[Block]:
    yield fmt.answer(
        "circle.report_radius" if fit.radius_error is None else "circle.radius_error",
        radius=fmt.fixed(fit.radius, extra=4),
        error=_error(fit.radius_error),
        method=fmt.say(f"circle.method_{fit.method}"),
    )
    circles = {fit.method: Circle(fit.center, fit.radius)}
    if (robust := fit.robust) and robust is not fit:
        names = list(map(fit.table.row_name, fit.far_points))
        radius, error = fmt.fixed(robust.radius, extra=4), _error(robust.radius_error)
        yield fmt.answer("circle.without", names=names, radius=radius, error=error)
        circles["robust"] = Circle(robust.center, robust.radius)
    circles["qr"] = fit.algebraic
    if normal := fit.flat.normal_equations:
        circles["normal"] = fit.placed(fit.flat.frame.undo(circle_from(normal.x)))
    rows = [[fmt.say(f"circle.method_{name}"), *lengths(c, fmt)] for name, c in circles.items()]
    if fit.center_error is not None:
        errors = map(_error, [fit.radius_error, *fit.center_error])
        rows.insert(1, [fmt.say("circle.its_errors"), *errors])
    yield Grid(["", fmt.say("circle.radius_head"), *_center_heads(fit, fmt)], rows)
    yield Grid(["", ""], list(_measures(fit, fmt)))


def _measures(fit: CircleFit, fmt: Formatter) -> Iterator[tuple[str, str]]:
    yield fmt.say("circle.diameter"), fmt.fixed(fit.diameter)
    sizes = [*fmt.column([fit.rms, fit.peak_to_valley]), f"{fit.arc:.1f}"]
    yield from zip(fmt.say("circle.circle_quality").split(";"), sizes)
    if fit.normal is not None:
        yield fmt.say("circle.normal"), f"({', '.join(fmt.column([1.0, *fit.normal])[1:])})"
        yield fmt.say("circle.flatness"), fmt.fixed(fit.flatness or 0.0)


def _groups(fit: CircleFit | Circles, fmt: Formatter) -> Grid:
    rows = [
        [name, str(len(each.table)), radius, _error(each.radius_error), *center, _error(each.rms)]
        for name, each in fit.groups.items()
        for radius, *center in [lengths(Circle(each.center, each.radius), fmt, extra=0)]
    ]
    heads = fmt.say("circle.group_heads").split(";")
    return Grid([*heads, *_center_heads(fit, fmt), "RMS"], rows)


def _center_heads(fit: CircleFit | Circles, fmt: Formatter) -> list[str]:
    return [fmt.say("circle.center", axis=axis) for axis in "xyz"[: len(fit.table.columns)]]


def _error(size: float | None) -> str:
    return "-" if size is None else f"{size:.3g}"


def lengths(circle: Circle, fmt: Formatter, extra: int = 4) -> list[str]:
    """The radius and the centre, to the same decimals."""
    radius = circle.radius
    return [fmt.column([radius, x], extra)[1] for x in fmt.cleared([radius, *circle.center])]

"""The report on a circle fit."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from purela import plot
from purela.fit.algebraic_circle import Circle, circle_from
from purela.fit.circle import CircleFit
from purela.lessons.intake import titled, what_was_read
from purela.lessons.voice import Voice, Written
from purela.show.document import Block, Grid
from purela.show.figure import Figure

PLOTS = ("circle", "residuals")


def report(fit: CircleFit, voice: Voice, plots: Sequence[str] = PLOTS) -> Written:
    blocks = [what_was_read(fit.table, voice, "report.read_points"), *findings(fit, voice)]
    return titled("report.circle", fit.table, voice), blocks + list(figures(fit, voice.lang, plots))


def figures(fit: CircleFit, lang: str, names: Sequence[str] = PLOTS) -> Iterator[Figure]:
    return (getattr(plot, name)(fit, lang=lang) for name in names)


def findings(fit: CircleFit, voice: Voice) -> Iterator[Block]:
    radius, method = voice.fixed(fit.radius, extra=4), voice.say(f"report.method_{fit.method}")
    if fit.radius_error is None:
        yield voice.answer("report.radius", radius=radius, method=method)
    else:
        error = f"{fit.radius_error:.3g}"
        yield voice.answer("report.radius_error", radius=radius, error=error, method=method)
    circles = {"qr": fit.algebraic}
    if fit.normal is not None:
        circles["normal"] = fit.frame.undo(circle_from(fit.normal.x))
    yield circles_grid({fit.method: Circle(fit.center, fit.radius), **circles}, voice)
    sizes = voice.column([fit.rms, fit.peak_to_valley])
    rows = zip(voice.say("report.circle_quality").split(";"), [*sizes, f"{fit.arc:.1f}"])
    yield Grid(["", ""], list(rows))
    yield from voice.notes(note for note in fit.notes if note not in fit.table.notes)


def circles_grid(circles: dict[str, Circle], voice: Voice) -> Grid:
    return voice.grid(
        "report.circle_heads",
        ([voice.say(f"report.method_{name}"), *lengths(c, voice)] for name, c in circles.items()),
    )


def lengths(circle: Circle, voice: Voice) -> list[str]:
    """The radius and the centre, to the same decimals."""
    radius = circle.radius
    return [voice.column([radius, x], extra=4)[1] for x in (radius, *circle.center)]

"""A panel's axes: lines, ticks, their numbers and their titles."""

from __future__ import annotations

from collections.abc import Iterator

from purela.figures.console import shortened
from purela.figures.marks import Axis, Ticks
from purela.figures.primitives import Medium, Primitive, Stroke, Text
from purela.figures.scales import Limits, Scale, round_ticks


def y_ticks(axis: Axis, limits: Limits, height: float, medium: Medium) -> Ticks:
    if axis.ticks is not None:
        return _spelled(axis, "{text} {k}", medium)
    return round_ticks(*limits, max(3, int(height / (2.3 * medium.line)) + 1), axis.whole)


def x_ticks(axis: Axis, limits: Limits, width: float, medium: Medium) -> Ticks:
    """As many round numbers as fit side by side."""
    if axis.ticks is not None:
        return _spelled(axis, "{k} {text}", medium)
    for most in range(max(3, min(11, int(width / (5 * medium.char)))), 0, -1):
        ticks = round_ticks(*limits, most, axis.whole)
        if _fit(ticks, width / (limits[1] - limits[0]), medium):
            break
    return ticks


def _spelled(axis: Axis, numbered: str, medium: Medium) -> Ticks:
    form, room = (
        numbered if axis.named and medium.is_grid else "{text}",
        medium.width / (5 if axis.listed and medium.width > 60 * medium.char else 3.5),
    )
    return [
        (at, form.format(k=k, text=shortened(medium.spell(text), room, medium.measure)))
        for k, (at, text) in enumerate(axis.ticks or (), 1)
    ]


def _fit(ticks: Ticks, unit: float, medium: Medium) -> bool:
    spacing = min((b[0] - a[0] for a, b in zip(ticks, ticks[1:])), default=float("inf")) * unit
    return widest(ticks, medium) + 1.5 * medium.char <= spacing


def widest(ticks: Ticks, medium: Medium) -> float:
    return max((medium.measure(text) for _, text in ticks), default=0.0)


def depth_of(ticks: Ticks, x: Scale, medium: Medium) -> float:
    """The height that the x ticks' texts need. Names that do not fit across are turned upright."""
    if medium.is_grid or _fit(ticks, x.length / (x.high - x.low), medium):
        return medium.line if ticks else 0.0
    return max(medium.line, widest(ticks, medium) + medium.char)


def frame(x: Scale, y: Scale, ticks: tuple[Ticks, Ticks], medium: Medium) -> Iterator[Primitive]:
    """The two axes and their ticks, with a light grid."""
    left, bottom = _corner(x, y, medium)
    reach = 0 if medium.is_grid else 4
    yield Stroke([(left, y.end), (left, bottom), (x.end, bottom)], "axis")
    for at, _ in ticks[0]:
        yield Stroke([(x(at), y.start), (x(at), y.end)], "grid" if at else "zero")
        yield Stroke([(x(at), bottom), (x(at), bottom + reach)], "tick")
    for at, _ in ticks[1]:
        yield Stroke([(x.start, y(at)), (x.end, y(at))], "grid" if at else "zero")
        yield Stroke([(left, y(at)), (left - reach, y(at))], "tick")


def _corner(x: Scale, y: Scale, medium: Medium) -> tuple[float, float]:
    """On a grid the axes need cells of their own."""
    return (x.start - medium.char, y.start + medium.line) if medium.is_grid else (x.start, y.start)


def x_texts(title: str, ticks: Ticks, x: Scale, y: Scale, medium: Medium) -> Iterator[Text]:
    depth, bottom = depth_of(ticks, x, medium), _corner(x, y, medium)[1]
    slot = x.length / max(len(ticks), 1)
    free = -medium.width
    for at, text in ticks:
        if depth > medium.line:
            yield Text(x(at), bottom + medium.char, text, 1.0, "faint", upright=True)
            continue
        if medium.is_grid and " " in text and medium.measure(text) + medium.char > slot:
            text = text.split()[0]  # a numbered name, as just its number
        half = medium.measure(text) / 2
        middle = max(x.start - 2 * medium.char + half, min(x(at), x.end + medium.char - half))
        if middle - half >= free:
            yield Text(
                middle, bottom + medium.line * (1 if medium.is_grid else 0.9), text, 0.5, "faint"
            )
            free = middle + half + medium.char
    if title:
        title = shortened(medium.spell(title), x.length + medium.char, medium.measure)
        yield Text((x.start + x.end) / 2, bottom + depth + medium.line, title, 0.5)


def y_texts(
    title: str, ticks: Ticks, x: Scale, y: Scale, margin: float, medium: Medium
) -> Iterator[Text]:
    edge = _corner(x, y, medium)[0] - medium.char
    rows = {medium.snapped(0, y(at))[1]: text for at, text in ticks}
    yield from (Text(edge, row, text, 1.0, "faint") for row, text in rows.items())
    if title and medium.is_grid:
        title = shortened(medium.spell(title), margin + x.length + 1)
        yield Text(x.start - margin, y.end - medium.line, title)
    elif title:
        title = shortened(medium.spell(title), y.length + medium.char, medium.measure)
        at = x.start - margin + 1.2 * medium.line
        yield Text(at, (y.start + y.end) / 2, title, 0.5, upright=True)

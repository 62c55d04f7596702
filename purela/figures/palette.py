"""How each group of marks looks, in every painter."""

from __future__ import annotations

from typing import NamedTuple

from purela.figures.marks import ASIDE, CENTRE, GROUPS, INK, NEW, RAMP

Corners = tuple[tuple[float, float], ...]  # about the centre, with y downwards. A circle has none.


class Look(NamedTuple):
    colour: str
    ink: str  # the same, but dark enough for text
    corners: Corners
    symbol: str  # in a terminal
    xterm: int  # the nearest of its 256 colours
    hollow: bool = False


def _square(half: float) -> Corners:
    return (-half, -half), (half, -half), (half, half), (-half, half)


_DIAMOND = (0, -4.6), (4.2, 0), (0, 4.6), (-4.2, 0)
_UP = (0, -4.6), (4.3, 3.1), (-4.3, 3.1)
_STAR = (0, -5.4), (1.5, -1.5), (5.4, 0), (1.5, 1.5), (0, 5.4), (-1.5, 1.5), (-5.4, 0), (-1.5, -1.5)
# The first six are Okabe and Ito's, which readers with any common colour blindness can tell apart.
_GROUPS = (
    Look("#0072b2", "#0065a0", (), "o", 32),
    Look("#d55e00", "#b04c00", _UP, "x", 166),
    Look("#009e73", "#007554", _square(3.1), "+", 36),
    Look("#cc79a7", "#a3487b", _DIAMOND, "#", 175),
    Look("#e69f00", "#8f6300", ((0, 4.6), (4.3, -3.1), (-4.3, -3.1)), "s", 178),
    Look("#56b4e9", "#1f77a8", _STAR, "@", 74),
    Look("#332288", "#332288", ((-3.6, -3.6), (3.6, -3.6), (-3.6, 3.6), (3.6, 3.6)), "%", 99),
    Look("#777777", "#666666", ((4.6, 0), (-3.1, 4.3), (-3.1, -4.3)), "&", 244),
)
_RAMP = (  # from light to dark, so that it survives printing in grey
    ("#f2b722", "#8f6800", 220),
    ("#f08c2e", "#a85800", 208),
    ("#e0633f", "#b8401e", 202),
    ("#c2405c", "#b03350", 161),
    ("#972c75", "#972c75", 126),
    ("#63227d", "#63227d", 91),
    ("#2b1a66", "#2b1a66", 57),
)
LOOKS = {
    **dict(zip(range(GROUPS), _GROUPS)),
    **{g: Look(c, ink, (), str(k + 1), x) for k, (g, (c, ink, x)) in enumerate(zip(RAMP, _RAMP))},
    INK: Look("#222222", "#222222", (), "*", 0),
    ASIDE: Look("#222222", "#222222", _DIAMOND, "S", 0, hollow=True),
    NEW: Look("#222222", "#222222", _UP, "N", 0, hollow=True),
    CENTRE: Look("#222222", "#222222", _square(4.2), "C", 0),
}
GREYS = {"axis": "#555555", "tick": "#555555", "grid": "#ececec", "zero": "#c8c8c8"}


def shade(value: float) -> str:
    """White at 0, towards blue below and towards vermilion above."""
    full = (0, 100, 165) if value < 0 else (190, 75, 0)
    return "#" + "".join(f"{round(255 + (c - 255) * min(1.0, abs(value))):02x}" for c in full)

"""Are a circle's residuals noise, or do they rise and fall with the angle, as an oval's do?

An oval leaves two waves in a turn, and a part with three lobes three. So we add the columns cos kθ
and sin kθ to the fit, and see how much of Σe² they take away.

>>> angles = [k * 0.31 for k in range(20)]
>>> J = [list(map(cos, angles)), list(map(sin, angles)), [1.0] * 20]
>>> lobes_in(J, [0.3 * cos(2 * angle) for angle in angles]).waves
2
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from math import atan2, cos, sin
from typing import NamedTuple

from purela.analysis.distributions import f_tail
from purela.analysis.sampling import spread_over
from purela.core.kernels import Floats, norm
from purela.errors import PurelaError
from purela.factor.householder import triangularised
from purela.factor.rank import require_independent

COUNTS = range(2, 8)
FALSE_ALARMS = 0.002


class Lobes(NamedTuple):
    waves: int  # in a turn
    share: float  # of Σe², that they explain


def lobes_in(J: Sequence[Floats], e: Floats) -> Lobes | None:
    """The fewest that explain most of the residuals, and more than they could by chance."""
    rows = spread_over(len(e), 500)
    J, e = [[column[i] for i in rows] for column in J], [e[i] for i in rows]
    factors, angles, found = triangularised(J), list(map(atan2, J[1], J[0])), []
    rest, freedom = factors.reflect(e)[3:], len(e) - 5
    for k in COUNTS[: len(e) // 3 - 1] if any(rest) else ():  # a wave needs three points
        # Reflected as J was, a column keeps from its fourth entry on what J cannot explain.
        wave = [factors.reflect([f(k * angle) for angle in angles])[3:] for f in (cos, sin)]
        with suppress(PurelaError):  # the points may fall just where these waves cannot be seen
            require_independent((waves := triangularised(wave)).R, len(e))
            share = (norm(waves.reflect(rest)[:2]) / norm(rest)) ** 2
            F = share / 2 / (max(1 - share, 1e-30) / freedom)
            if share > 0.5 and len(COUNTS) * f_tail(F, 2, freedom) < FALSE_ALARMS:
                found.append(Lobes(k, share))
    return max(found, key=lambda lobes: round(lobes.share, 1), default=None)

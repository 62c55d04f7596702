"""Dates as days, and durations as seconds. Other words are left alone.

>>> clock = clock_for(["28/02/2024", "1/3/2024 12:00"], "when")
>>> clock.start, clock.reading("1/3/2024 12:00")
('2024-02-28', 2.5)
>>> clock_for(["0:01:30"], "lap").reading("1:00:00.5")
3600.5
"""

from __future__ import annotations

import re
from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple

from purela.errors import PurelaError

_TIME = r"(?:[T ](\d\d?):(\d\d)(?::(\d\d(?:\.\d+)?))?(?:Z|([-+]\d\d):?(\d\d))?)?"
_DATE = rf"(\d{{4}}|\d\d?)[-/.](\d\d?)(?:[-/.](\d{{4}}|\d\d?))?{_TIME}"
_DURATION = r"(-?)(?:(\d{1,6}) days?,? )?(\d{1,6}):([0-5]\d)(?::([0-5]\d))?([.,]\d+)?"


def is_time(cell: str) -> bool:
    date = re.fullmatch(_DATE, cell)
    return bool(re.fullmatch(_DURATION, cell) or (date and (date[3] or len(date[1]) == 4)))


class Clock(NamedTuple):
    order: str  # of a date's parts, such as "dmy". A duration has none.
    zero: datetime | None = None

    @property
    def start(self) -> str:
        return str(self.zero).removesuffix(" 00:00:00")

    def reading(self, cell: str) -> float | None:
        """None for what is no such date or duration."""
        if not self.zero:
            return _seconds(cell)
        moment = _moment(cell, self.order)
        return (moment - self.zero) / timedelta(days=1) if moment else None


def clock_for(cells: Collection[str], name: str) -> Clock | None:
    """For a column's different cells, if most of them are dates or durations."""
    if 2 * len(times := list(filter(is_time, cells))) <= len(cells):
        return None
    if any(re.fullmatch(r"-?\d+:\d\d", cell) for cell in times):
        raise PurelaError("hours_or_minutes", name=name, cell=min(times, key=len))
    if re.fullmatch(_DURATION, times[0]):
        return Clock("")
    orders = ["ymd"] if re.match(r"\d{4}", times[0]) else ["dmy"] if "." in times[0][:3] else []
    readings = {
        order: [_moment(cell, order) for cell in times] for order in orders or ("dmy", "mdy")
    }
    order, *other = sorted(readings, key=lambda order: readings[order].count(None))
    if other and readings[order] != readings[other[0]] and None not in readings[other[0]]:
        raise PurelaError("day_or_month", name=name, cell=max(times))
    return Clock(order, min(filter(None, readings[order]), default=datetime.min))


def _moment(cell: str, order: str) -> datetime | None:
    if not (match := re.fullmatch(_DATE, cell)) or not is_time(cell):
        return None
    *date, hour, minute, second, zone, zone_minutes = match.groups("")
    parts = dict(zip("ymd" if len(date[0]) == 4 else order, date))  # a year first leaves no doubt
    if order == "ymd" and len(date[0]) < 4:
        return None
    year = int(parts["y"]) + (0 if parts["y"][2:] else 2000 if parts["y"] < "69" else 1900)
    try:
        moment = datetime(
            year, int(parts["m"]), int(parts["d"] or 1), int(hour or 0), int(minute or 0)
        )
        ahead = timedelta(hours=int(zone or 0), minutes=int(zone[:1] + zone_minutes or 0))
        return moment + timedelta(seconds=float(second or 0)) - ahead
    except (ValueError, OverflowError):
        return None


def _seconds(cell: str) -> float | None:
    """With a fraction, 1:30.5 is minutes and seconds. Without, it could as well be hours."""
    if not (match := re.fullmatch(_DURATION, cell)) or not (match[5] or match[6]):
        return None
    sign, days, *parts, fraction = match.groups("")
    hours, minutes, seconds = map(int, parts if parts[2] else ["0", *parts[:2]])
    whole = 3600 * hours + 60 * minutes + seconds
    rest = float(f"{whole}{fraction.replace(',', '.')}")
    return int(sign + days) * 86400 + rest if days else -rest if sign else rest

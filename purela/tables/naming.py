"""Finding the columns that a user names: by name, by number from 1, or by a range such as 2-11."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from purela.core.errors import PurelaError
from purela.tables.cells import folded
from purela.tables.sheet import Sheet


class Finder:
    def __init__(self, sheet: Sheet) -> None:
        self.names = [column.name for column in sheet.columns]
        self._exact = {name: j for j, name in enumerate(self.names)}
        self._folded: dict[str, int] = {}

    def by_name(self, name: str) -> int | None:
        """An exact match wins over one that differs in case or padding."""
        if name in self._exact:
            return self._exact[name]
        if not self._folded:
            self._folded = {folded(n): j for j, n in reversed(list(enumerate(self.names)))}
        return self._folded.get(folded(name))

    def all(self, wanted: Any) -> list[int]:
        """The positions, from 0, of a list of columns or of a text such as "length,2-4"."""
        if wanted is None:
            return []
        if isinstance(wanted, str) and self.by_name(wanted) is None:
            wanted = [part for part in wanted.split(",") if part.strip()]
        elif isinstance(wanted, str) or not isinstance(wanted, Iterable):
            wanted = [wanted]
        return list(dict.fromkeys(j for item in wanted for j in self._one(item)))

    def _one(self, item: Any) -> range:
        if isinstance(item, str) and (j := self.by_name(item)) is not None:
            return range(j, j + 1)
        ends = [end.strip() for end in str(item).split("-", 1)]
        if all(end.isdecimal() and len(end) < 10 for end in ends):
            first, last = int(ends[0]), int(ends[-1])
            if 1 <= first <= last <= len(self.names):
                return range(first - 1, last)
        raise PurelaError("no_column", name=str(item).strip(), names=self.names)

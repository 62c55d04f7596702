"""Finding the columns, rows or sheet that a user asks for: by name, number from 1, or range."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from purela.errors import PurelaError
from purela.tables.cells import folded
from purela.words.advice import can_be_typed


class Finder:
    def __init__(self, names: Sequence[str], kind: str, *aliases: Sequence[str]) -> None:
        """`aliases` are other names for the same things, as their groups are for rows."""
        self.names, self.kind, self._lists = names, kind, (names, *aliases)

    def named(self, name: str) -> list[int]:
        """An exact match wins over one that differs in case or padding."""
        found = self._index.get(folded(name), [])
        return [j for j in found if self.names[j] == name] or found

    @cached_property
    def _index(self) -> dict[str, list[int]]:
        index: dict[str, list[int]] = {}
        for names in self._lists:
            for j, name in enumerate(names):
                index.setdefault(folded(name), []).append(j)
        return index

    def all(self, wanted: Any, by_name: bool = False) -> list[int]:
        """The positions, from 0, of a list of them or of a text such as "length,2-4"."""
        if wanted is None:
            return []
        if isinstance(wanted, str) and not self.named(wanted):
            wanted = dict.fromkeys(part for part in wanted.split(",") if part.strip())
        items = (
            [wanted] if isinstance(wanted, str) or not isinstance(wanted, Iterable) else [*wanted]
        )
        places = range(1, len(self.names) + 1)
        if by_name or any(hasattr(x, "__index__") and int(x) not in places for x in items):
            items = list(map(str, items))  # if one number can only be a name, they all are names
        return list(dict.fromkeys(j for item in items for j in self.one(item)))

    def one(self, item: Any) -> Sequence[int]:
        """Text is a name before it is a number, and a number is a position before it is a name."""
        ends = [end.strip() for end in str(item).split("-", 1)]
        span = range(0)
        if all(end.isdecimal() and len(end) < 10 for end in ends):
            first, last = int(ends[0]), int(ends[-1])
            span = range(first - 1, last) if first >= 1 and last <= len(self.names) else span
        if found := (not isinstance(item, str) and span) or self.named(str(item)) or span:
            return found
        facts = {"name": str(item).strip(), "names": self.names, "n": len(self.names)}
        raise PurelaError(f"no_{self.kind}", **facts, all=", ".join(self.names[:20]))

    def listed(self, places: Sequence[int]) -> str:
        """What to type for these: a few by name or by number, and more as ranges."""
        if len(places) <= 3:
            return ",".join(map(self._handle, places))
        present = set(places)
        starts = (j for j in places if j - 1 not in present)
        ends = (j for j in places if j + 1 not in present)
        return ",".join(f"{start + 1}-{end + 1}" for start, end in zip(starts, ends))

    def _handle(self, j: int) -> str:
        name = self.names[j]
        if self.kind == "column" and can_be_typed(name) and self.named(name) == [j]:
            return name
        return str(j + 1) if list(self.one(str(j + 1))) == [j] else f"{j + 1}-{j + 1}"

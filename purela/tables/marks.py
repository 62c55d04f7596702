"""Is the decimal mark a point or a comma? Only the numbers in use are asked.

A number such as 0,25 or 1.234,5 is *sure*: it can be read only one way. One such as 1,250 is
*doubtful*: it is a little over one, or over a thousand.

>>> marks = Marks()
>>> marks.look_at("1,250\\0000,5")
>>> marks.own, marks.doubtful
(',', {',': '1,250'})
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import islice

from purela.errors import Note, PurelaError, require_choice
from purela.tables.cells import OTHER_MARK
from purela.tables.questions import question

_NAMES = {"point": ".", "comma": ",", ".": ".", ",": ","}
_DOUBTFUL = r"[1-9]\d{0,2}[%(mark)s]\d{3}"
_SURE = rf"(?!{_DOUBTFUL}\s*\0)(?=.?\d)[\d\s'’%(other)s]*[%(mark)s]\d*(?:[eE][-+]?\d+)?"
_MILLIONS = r"\d{1,3}(?:[%(mark)s]\d{3}){2,}"


class Marks:
    """What the numbers of one column show."""

    def __init__(self) -> None:
        self.own = ""  # the mark of most of its first sure numbers
        self.sure: dict[str, list[str]] = {".": [], ",": []}
        self.doubtful: dict[str, str] = {}  # the first with each mark
        self.is_round = True  # whether those all end in 0
        self.is_uneven = False  # whether they stand among whole numbers, as thousands would

    def look_at(self, block: str) -> None:
        """`block` is cells, parted by NULs. A column that has shown its mark need not again."""
        if self.own and OTHER_MARK[self.own] not in block:
            return
        for mark in filter(block.__contains__, ".,"):
            self.sure[mark] += _cells(_SURE, mark, block)
            if not self.sure[mark]:
                self.sure[OTHER_MARK[mark]] += _cells(_MILLIONS, mark, block)
            if doubtful := _cells(_DOUBTFUL, mark, block):
                self.doubtful.setdefault(mark, doubtful[0])
                padded = [cell.endswith("0") for cell in doubtful]
                whole = r"\d+" if any(padded) else r"\d{3}"  # whoever writes 2.500 writes 7.000
                self.is_round &= all(padded)
                self.is_uneven |= bool(_cells(whole, mark, block))
        self.own = max(".,", key=lambda mark: len(self.sure[mark])) * any(self.sure.values())


def _cells(pattern: str, mark: str, block: str) -> list[str]:
    """The first few that have this form."""
    pattern %= {"mark": mark, "other": OTHER_MARK[mark]}
    matches = re.finditer(rf"\0[\s+−-]*(?!\s)({pattern})\s*(?=\0)", f"\0{block}\0")
    return [match[1] for match in islice(matches, 5)]


def mark_named(name: str) -> str:
    """The mark that the option names."""
    require_choice("decimal", name, _NAMES)
    return _NAMES[name]


def decimal_mark(
    columns: Sequence[Marks], given: str | None, separator: str | None, likely: str = ""
) -> tuple[str, list[Note]]:
    """A doubtful number is taken as a decimal where that fits, and as thousands only on evidence.

    `given` is the user's choice, and `likely` the mark of a companion file, if there are any.
    """
    if given:
        return mark_named(given), []
    shown = {each.own: each.sure[each.own][0] for each in columns if each.own}
    if len(shown) > 1:
        raise PurelaError("two_marks", point=shown["."], comma=shown[","])
    # Semicolons part the cells because commas are decimal marks, and commas because they are not.
    custom = likely or {";": ",", ",": "."}.get(separator or "", "")
    mark = next(iter(shown), custom or ".")
    doubtful = {m: cell for each in columns[::-1] for m, cell in each.doubtful.items()}
    if cell := doubtful.get(other := OTHER_MARK[mark]):
        grouped = any(other in sure for each in columns for sure in each.sure[mark])
        is_sure = grouped or likely == mark or (bool(shown) and custom == mark)
    elif cell := doubtful.get(mark):
        are_round = custom != "." and all(each.is_round for each in columns)
        is_sure = bool(shown or likely) or not (are_round or any(c.is_uneven for c in columns))
    else:
        return mark, []
    if not is_sure:
        names = ("point", "comma") if "." in cell else ("comma", "point")
        yes, no = (("decimal", name) for name in names)
        raise question("decimal", yes, no, cell=cell, whole=re.sub(r"\D", "", cell))
    return mark, [Note("point" if mark == "." else "comma", cell=cell)]

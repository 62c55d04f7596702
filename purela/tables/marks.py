"""Is the decimal mark a point or a comma? One number that can be read only one way settles it.

>>> decimal_mark(["1,125", "0,250"], ";"), decimal_mark(["1,125", "1,234.5"], ";")
(',', '.')
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from purela.core.errors import PurelaError, require_choice
from purela.tables.cells import number

_NAMES = {".": ".", ",": ",", "point": ".", "comma": ","}
_EITHER_WAY = r"\s*[-+−]?[1-9]\d{0,2}[.,]\d{3}\s*"  # 1,125 is just over one, or over a thousand


def mark_named(name: str) -> str:
    """The mark that the option names."""
    require_choice("decimal", name, _NAMES)
    return _NAMES[name]


def decimal_mark(cells: Iterable[str], separator: str, likely: str | None = None) -> str | None:
    """None if no number here has a point or a comma."""
    votes = {".": 0, ",": 0}
    doubtful: dict[str, str] = {}
    bare = padded = False
    for cell in cells:
        if "." not in cell and "," not in cell:
            bare = bare or cell.strip().isdecimal()
            continue
        readings = [mark for mark in votes if number(cell, mark) is not None]
        if len(readings) == 1:
            votes[readings[0]] += 1
            if votes[readings[0]] >= 50:
                break
        elif readings and re.fullmatch(_EITHER_WAY, cell):
            doubtful.setdefault("," if "," in cell else ".", cell.strip())
            padded = padded or cell.strip().endswith("0")
    if any(votes.values()):
        return max(votes, key=votes.__getitem__)
    if not doubtful:
        return None
    if likely:
        return likely
    if bare and padded and separator not in ",;":  # whoever writes 2.500 would write 987.000
        raise PurelaError("decimal", cell=next(iter(doubtful.values())))
    # Semicolons are used because commas are decimal marks. Elsewhere points are the custom.
    custom = "," if separator == ";" else "."
    if unusual := [cell for mark, cell in doubtful.items() if mark != custom]:
        raise PurelaError("decimal", cell=unusual[0])
    return custom

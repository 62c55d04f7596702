"""Which columns are variables, and which name and group the rows.

A numeric column is a variable unless its cells show it to be an identifier: they count the rows,
or they are whole and all different under a header that no measurement would have.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import count
from math import isfinite
from operator import eq

from purela.core.errors import Note, PurelaError
from purela.tables.cells import is_missing
from purela.tables.column import FEW_LEVELS, Column
from purela.tables.naming import Finder
from purela.tables.sheet import Choice, Sheet
from purela.tables.table import taken

COUNTED_ROWS = 6  # a shorter run of 1, 2, 3, … is too likely to be a measurement
_ANYWHERE = r"(?i:id[ ._-].+|.+[ ._-]id|row[ ._]?names?|unnamed: ?0[.\d]*)|__index.*|.*[a-z]I[Dd]"
_IN_FRONT = (  # of the variables. After them, ID may be an inner diameter.
    r"(?i:|ids?|\.\.\.1|identifi(?:er|cador)|row|fila|#|sample|muestra|subject|sujeto|c[oó]digo"
    rf"|code|name|nombre|(?:row|sample|case)[ ._]?(?:no\.?|num|number)|no\.|n[°º]|nro?\.?)"
    f"|{_ANYWHERE}"
)
_OF_COUNTERS = (  # and of measurements too, such as a price index and the gas NO
    r"(?i:index|idx|[ií]ndice|no|num\.?|number|n[uú]mero|obs\.?|observation"
    rf"|observaci[oó]n|case|caso|point|punto)|{_IN_FRONT}"
)


def heads_names(header: str) -> bool:
    """Whether a column with this header might name the rows."""
    return bool(re.fullmatch(_OF_COUNTERS, header))


class Roles:
    def __init__(self, sheet: Sheet, choice: Choice) -> None:
        self.sheet, find = sheet, Finder([column.name for column in sheet.columns], "column")
        self.ignored, self.labels, chosen, self.supplementary = (
            [sheet.columns[j] for j in find.all(wanted)]
            for wanted in (choice.ignore, choice.label, choice.columns, choice.supplementary)
        )
        if len(self.labels) > 1:
            raise PurelaError("one_label")
        asked = {*self.ignored, *self.labels, *chosen, *self.supplementary}
        self.free = [column for column in sheet.columns if column not in asked]
        self.numeric = [c for c in self.free if c.is_numeric and not c.is_margin]
        self.identifiers = [] if sheet.is_plain else self._identifiers(len(chosen))
        variables = self.numeric if choice.columns is None else chosen
        aside = {*self.ignored, *self.identifiers, *self.supplementary}
        self.variables = [column for column in variables if column not in aside]
        self.measured = [c for c in self.supplementary if c.is_numeric and c not in self.labels]
        self.categories = [c for c in self.supplementary if c not in self.measured]
        self.gradient = next(filter(_is_measurement, self.labels), None)

    def _identifiers(self, chosen: int) -> list[Column]:
        found: list[Column] = []
        first = next((column.position for column in self.sheet.columns if not column.is_margin), 0)
        headers = _IN_FRONT
        for column in (column for column in self.free if column.numbers and not column.is_margin):
            header, is_first = column.header, column.position == first + len(found)
            if header is not None and heads_names(header) and (header or is_first):
                is_one = _counts(column) or (re.fullmatch(headers, header) and _are_codes(column))
            else:
                two_remain = chosen + len(self.numeric) - len(found) > 2
                is_long = column.numbers >= COUNTED_ROWS
                is_one = is_first and two_remain and is_long and _counts(column)
            found += [column] if is_one else []
            headers = headers if is_one or not column.is_numeric else _ANYWHERE
        return found

    @cached_property
    def texts(self) -> dict[Column, list[str]]:
        """The cells of every column that could name or group the rows, the likeliest first."""
        words = [column for column in self.free if not (column.is_numeric or column.is_margin)]
        columns = [*self.labels, self.sheet.row_names, *self.identifiers, *self.categories, *words]
        texts = {column: column.text() for column in columns if column}
        for column in filter(
            self._heads_blocks, dict.fromkeys(words + self.labels + self.categories)
        ):
            for i, cell in enumerate(cells := texts[column]):
                cells[i] = cell or cells[i - 1]
        return texts

    def _heads_blocks(self, column: Column) -> bool:
        """Whether a label is written only at the top of each group, as merged cells leave it."""
        is_sparse = 1 < column.filled <= len(self.sheet.lines) / 3
        return (
            is_sparse and (column in self.labels or not column.position) and bool(column.text()[0])
        )

    def names_and_groups(self, rows: Sequence[int]) -> tuple[Column | None, Column | None]:
        """The first column that differs in all these rows, and the first with a few values."""
        names, groups = [], []
        for column, cells in self.texts.items():
            present = list(filter(None, taken(cells, rows)))
            levels = set(present)
            if column is self.gradient:
                groups.append(column)
            elif len(levels) == len(present) or column in (self.sheet.row_names, *self.identifiers):
                names.append(column)
            elif column in self.labels or 2 <= len(levels) <= FEW_LEVELS:
                groups.append(column)
            elif len(named := [c for c in present if not is_missing(c)]) == len(set(named)):
                names.append(column)
        return next(iter(names), None), next(iter(groups), None)

    def notes(self, names: Column | None, groups: Column | None) -> list[Note]:
        """What became of each column that is not simply a variable."""
        reasons: dict[str, list[Column]] = {"ignored_columns": self.ignored}
        reasons["supplementary_columns"] = self.supplementary
        variables = set(self.variables)
        for column in self.free:
            if column in variables:
                sounds = column.header is not None and heads_names(column.header)
                reason = "doubtful_identifiers" if sounds else ""
            elif column in self.identifiers and column.is_numeric:
                reason = "identifier_columns"
            elif column.is_margin:
                reason = "empty_columns" if column.header or column.filled else ""
            else:
                reason = "unchosen_columns" if column.is_numeric else "text_columns"
            if column not in (names, groups) or column.is_numeric:
                reasons.setdefault(reason, []).append(column)
        reasons["blocks"] = [groups] if groups and self._heads_blocks(groups) else []
        reasons["units"] = [column for column in self.variables if column.unit]
        return [
            Note(reason, names=[c.title for c in columns], units=[c.unit for c in columns])
            for reason, columns in reasons.items()
            if reason and columns
        ]


def _is_measurement(column: Column) -> bool:
    """Whether a label's numbers are too many to be classes, and are no codes for the rows."""
    levels = set(filter(isfinite, column.read().values)) if column.is_numeric else ()
    if not all(map(float.is_integer, levels)):
        return len(levels) > 8
    return 2 * FEW_LEVELS < len(levels) < column.numbers


def _counts(column: Column) -> bool:
    """Whether its numbers are 0, 1, 2, … or 1, 2, 3, …"""
    first = next(filter(isfinite, values := column.read().values))
    in_step = map(eq, filter(isfinite, values), count(first))
    return first in (0, 1) and column.numbers > 1 and not column.unit and all(in_step)


def _are_codes(column: Column) -> bool:
    """Whether its numbers all differ, and are whole unless R or pandas wrote them as row names."""
    numbers = list(filter(isfinite, column.read().values))
    whole = column.header in ("", "rownames", "Unnamed: 0") or all(map(float.is_integer, numbers))
    return whole and len(set(numbers)) == len(numbers)

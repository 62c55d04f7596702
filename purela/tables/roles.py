"""Which columns are variables, and which name and group the rows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import isfinite

from purela.errors import Note, PurelaError
from purela.tables.blocks import tables_in
from purela.tables.cells import is_missing, usual_spellings
from purela.tables.column import FEW_LEVELS, Column
from purela.tables.identifiers import counting, heads_names, identifiers
from purela.tables.questions import question
from purela.tables.sheet import Choice, Sheet
from purela.tables.table import taken


class Roles:
    def __init__(self, sheet: Sheet, choice: Choice) -> None:
        self.sheet, self.choice = sheet, choice
        is_all = str(choice.columns) == "all" and not sheet.finder.named("all")
        self.chosen = None if choice.columns is None or is_all else sheet.find(choice.columns)
        self.ignored, self.labels, self.supplementary = map(
            sheet.find, (choice.ignore, choice.label, choice.supplementary)
        )
        if len(self.labels) > 1:
            raise PurelaError("one_label")
        self.tables = {} if sheet.is_plain else tables_in(sheet.columns)
        self.margins = set(self._margins())
        asked = {*self.ignored, *self.labels, *(self.chosen or ()), *self.supplementary}
        self.free = [column for column in sheet.columns if column not in asked]
        self.numeric = [c for c in self.free if c.is_numeric and c not in self.margins]
        filled = [] if sheet.is_plain else [c for c in sheet.columns if c not in self.margins]
        found = (c for c in identifiers(filled, self.summary_words) if c not in asked)
        self.identifiers = [column for column in found if not (is_all and column.header)]
        aside = {*self.ignored, *self.identifiers, *self.supplementary}
        variables = self.numeric if self.chosen is None else self.chosen
        self.variables = [column for column in variables if column not in aside]
        self.measured = [c for c in self.supplementary if c.is_numeric and c not in self.labels]
        self.categories = [c for c in self.supplementary if c not in self.measured]
        self.gradient = next(filter(_is_measurement, self.labels), None)
        self.respelled: dict[Column | None, dict[str, str]] = {}

    def _margins(self) -> Iterator[Column]:
        """Empty columns, a few cells under no header, and a block of jottings or of summaries."""
        for column in self.sheet.columns:
            if not column.filled or (
                column.header == "" and 2 * column.filled < len(self.sheet.lines)
            ):
                yield column
        for block in list(self.tables.values())[1:]:
            is_unnamed = self.sheet.has_header and not any(c.header for c in block if c.numbers)
            yield from block if is_unnamed or any(c.summary_words for c in block) else ()

    @cached_property
    def summary_words(self) -> dict[int, str]:
        columns = (c for c in (self.sheet.row_names, *self.sheet.columns) if c)
        each = (column.summary_words for column in columns if column not in self.margins)
        return {i: word for words in (self.sheet.formulas, *each) for i, word in words.items()}

    @cached_property
    def counter(self) -> Column | None:
        """The first variable, if it counts the rows from 0 or 1, and two others follow it."""
        has_others = len(self.variables) > 2 and not self.sheet.is_plain
        return self.variables[0] if has_others and self._counted(self.variables[0]) else None

    def _counted(self, column: Column) -> range:
        """In a table that was turned, years or the like may have been its header."""
        return counting(column, self.summary_words, anywhere=self.sheet.form.transpose)

    def require_certainty(self, named: Sequence[Column] = ()) -> None:
        """Ask, if the numbers alone suggest that a variable is none, and it was not `named`."""
        if self.choice.columns is not None:
            return
        find, variables = self.sheet.finder, set(self.variables)
        every = find.listed([column.position for column in self.variables])
        is_all = not (any(column.header for column in self.identifiers) or find.named("all"))
        keep = "columns", "all" if is_all else every
        tables = [
            t for block in self.tables.values() if (t := [c for c in block if c in variables])
        ]
        if len(tables) > 1 and len(first := max(tables, key=lambda table: len(table) > 1)) > 1:
            apart = "columns", find.listed([column.position for column in first])
            others = [column.title for column in self.variables if column not in first]
            raise question("beside", keep, apart, names=others, first=[c.title for c in first])
        if (column := self.counter) and column not in named:
            apart = "ignore" if self.labels else "label", find.listed([column.position])
            low, *_, high = self._counted(column)
            raise question("counter", keep, apart, title=column.quoted, low=low, high=high)

    @cached_property
    def texts(self) -> dict[Column, list[str]]:
        """The cells of every column that could name or group the rows, the likeliest first."""
        words = [
            column for column in self.free if not (column.is_numeric or column in self.margins)
        ]
        columns = [*self.labels, self.sheet.row_names, *self.identifiers, *self.categories, *words]
        texts = {column: column.text() for column in columns if column}
        for column, cells in texts.items():
            if usual := usual_spellings(cells):
                texts[column], self.respelled[column] = [usual.get(c, c) for c in cells], usual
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

    def notes(self, names: Column | None, groups: Column | None) -> Iterator[Note]:
        """What became of each column that is not simply a variable."""
        reasons: dict[str, list[Column]] = {"ignored_columns": self.ignored}
        reasons["supplementary_columns"] = self.supplementary
        variables = set(self.variables)
        for column in self.free:
            if column in variables:
                reason = "doubtful_identifiers" if heads_names(column.header or None) else ""
            elif column in self.identifiers and column.is_numeric:
                reason = "identifier_columns"
            elif column in self.margins:
                reason = "empty_columns" if column.header or column.filled else ""
            else:
                reason = "unchosen_columns" if column.is_numeric else "text_columns"
            if column not in (names, groups) or column.is_numeric:
                reasons.setdefault(reason, []).append(column)
        reasons["blocks"] = [groups] if groups and self._heads_blocks(groups) else []
        reasons["units"] = [column for column in self.variables if column.unit]
        for reason, columns in reasons.items():
            if reason and columns:
                yield Note(
                    reason, names=[c.title for c in columns], units=[c.unit for c in columns]
                )
        for usual in filter(
            None, map(self.respelled.get, dict.fromkeys([groups, *self.categories]))
        ):
            yield Note("spellings", others=list(usual), names=sorted(set(usual.values())))


def _is_measurement(column: Column) -> bool:
    """Whether a label's numbers are too many to be classes, and are no codes for the rows."""
    levels = set(filter(isfinite, column.read().values)) if column.is_numeric else ()
    if not all(map(float.is_integer, levels)):
        return len(levels) > 8
    return 2 * FEW_LEVELS < len(levels) < column.numbers

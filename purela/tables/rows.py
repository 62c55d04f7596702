"""Which rows are in use: all but the summaries, and those that the user leaves out."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import filterfalse

from purela.errors import Note
from purela.tables.naming import Finder
from purela.tables.questions import question
from purela.tables.roles import Roles
from purela.tables.totals import Summaries, summaries


def rows_in_use(
    roles: Roles, mark: str, may_ask: bool
) -> tuple[Sequence[int], list[int], list[Note]]:
    """Those rows, the supplementary ones, and the notes on the rest."""
    sheet, choice, every = roles.sheet, roles.choice, range(len(roles.sheet.lines))
    spans = [rows for rows, block in roles.tables.items() if set(roles.variables) <= set(block)]
    span, found = spans[0] if spans else every, Summaries([], [], [], [])
    if choice.rows is None and not sheet.is_plain:
        found = _summaries(roles, span, mark)
    asked = (choice.rows, choice.ignore_rows, choice.supplementary_rows)
    if all(rows is None for rows in asked) and not any(found):
        return span, [], []
    find = _finder(roles, list(filterfalse(set(found.sure).__contains__, every)))
    is_all = choice.rows is None or str(choice.rows) == "all"
    ignored = set(find.all(choice.ignore_rows, by_name=True))
    extra = set(find.all(choice.supplementary_rows, by_name=True)) - ignored
    ignored |= set() if is_all else set(span).difference(find.all(choice.rows, by_name=True))
    unused = ignored | extra
    totals, unsure, called, below = (list(filterfalse(unused.__contains__, rows)) for rows in found)
    rows = list(filterfalse(unused.union(totals).__contains__, span))
    if may_ask and (unsure or below):
        key, unsure = "below" if below else "summary", sorted(unsure + below)
        cells = [column.text(unsure[0])[0][:20] for column in sheet.columns[:4]]
        shown = "; ".join(filter(None, cells[:3] + ["..."] * len(cells[3:])))
        keep, leave = find.listed(rows) if totals else "all", find.listed(unsure)
        facts = {"where": sheet.where(unsure), "n": len(unsure), "cells": shown}
        raise question(key, ("rows", keep), ("ignore-rows", leave), **facts)
    aside = {"totals": totals, "doubtful_totals": called}
    aside |= {"ignored_rows": sorted(ignored - extra), "supplementary_rows": sorted(extra)}
    notes = [
        Note(key, where=sheet.where(rows), n=len(rows), name=find.listed(rows))
        for key, rows in aside.items()
        if rows
    ]
    return rows, sorted(extra), notes


def _summaries(roles: Roles, span: range, mark: str) -> Summaries:
    columns = [column.read(mark).values for column in roles.variables]
    columns = [c if len(c) == span.stop else c[: span.stop] for c in columns]
    found = summaries(columns, {i: word for i, word in roles.summary_words.items() if i in span})
    # A last row that has such a word in place of a value cannot be data, whatever its numbers are.
    words = (column.summary_words for column in roles.variables)
    labelled = {i for each in words for i in found.by_words if len(each.get(i, "")) > 1}
    labelled -= roles.sheet.ragged.keys()
    return found._replace(
        sure=sorted(labelled.union(found.sure)), by_words=sorted(set(found.by_words) - labelled)
    )


def _finder(roles: Roles, rows: list[int]) -> Finder:
    """A row is found by its name, by its group or by its number."""
    names, groups = roles.names_and_groups(rows)
    numbers = [str(i + 1) for i in range(len(roles.sheet.lines))]
    aliases = [roles.texts[groups]] if groups else []
    return Finder(roles.texts[names] if names else numbers, "row", *aliases)

"""The table as it was read, with each column's role, which the user may change."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from page.job import Job
from page.markup import Markup, select, tag
from page.request import Request
from page.words import word
from purela import PurelaError
from purela.analysis.coordinates import points_in
from purela.analysis.predictors import data_in
from purela.commands.inputs import choice_of, sheet_of
from purela.tables.column import Column
from purela.tables.roles import Roles
from purela.tables.sheet import Sheet

MOST_ROWS, MOST_COLUMNS = 5, 30
_ROLES = {  # each is an option of the command line, and the first is that of its variables
    "pca": ("columns", "label", "supplementary", "ignore"),
    "regress": ("x", "y", "label", "ignore"),
    "circle": ("columns", "label", "ignore"),
}


def sheet_for(job: Job) -> Sheet:
    return sheet_of(job.arguments(), "iris")


def _asked(request: Request, command: str) -> dict[str, str]:
    fields = request.fields.items()
    return {k[5:]: role for k, role in fields if k.startswith("role:") and role in _ROLES[command]}


def with_roles(job: Job, request: Request) -> Job:
    """A column that is made a variable joins those that were variables anyway."""
    if not (asked := _asked(request, job.command)):
        return job
    sheet, (used, *others) = sheet_for(job), _ROLES[job.command]
    chosen = {
        role: [c for c in sheet.columns if asked.get(c.name) == role] for role in (used, *others)
    }
    job = job.adding(*((role, _listed(chosen[role])) for role in others if chosen[role]))
    if not chosen[used]:
        return job
    if job.command != "circle" or len(chosen[used]) < 2:
        chosen[used] += [c for c in _used(job, sheet) if c.name not in asked]
    return job.adding((used, _listed(sorted(chosen[used], key=lambda column: column.position))))


def _used(job: Job, sheet: Sheet) -> Sequence[Column]:
    arguments = job.arguments()
    variables = Roles(sheet, choice := choice_of(arguments)).variables
    with suppress(PurelaError):
        if job.command == "regress":
            places = data_in(
                sheet, choice._replace(columns=variables), arguments.y
            ).table.positions[:-1]
            return [sheet.columns[j] for j in places]
        if job.command == "circle":
            return [sheet.columns[j] for j in points_in(sheet, choice).positions]
    return variables if job.command == "pca" else []


def _listed(columns: Sequence[Column]) -> str:
    """By name, where that cannot be taken for a list or a number."""
    plain = all(c.name[0].isalpha() and "," not in c.name for c in columns)
    return ",".join(c.name if plain else f"{c.position + 1}-{c.position + 1}" for c in columns)


def preview(sheet: Sheet, table: Any, command: str, request: Request) -> Markup:
    """`table` is what was analysed, or None after a refusal."""
    lang, columns, asked = request.lang, sheet.columns[:MOST_COLUMNS], _asked(request, command)
    names = {
        role: word(f"role_{command}" if role == "columns" else f"role_{role}", lang)
        for role in _ROLES[command]
    }
    heads, menus = [], []
    for column in columns:
        role = asked.get(column.name) or _role_of(column, table, command)
        found = names.get(role) or word(f"role_{role}", lang)
        automatic = (
            word("automatic", lang)
            if column.name in asked or not table
            else word("found", lang, role=found)
        )
        title = word("role_of", lang, name=column.name)
        menu = select(
            f"role:{column.name}",
            {"": automatic, **names},
            asked.get(column.name, ""),
            aria_label=title,
        )
        heads.append(tag("th", column.name, scope="col", class_=f"is-{role}"))
        menus.append(tag("td", menu))
    cells = zip(*(column.head(MOST_ROWS) for column in columns))
    rows = (tag("tr", *(tag("td", cell[:40]) for cell in row)) for row in cells)
    grid = tag("table", tag("thead", tag("tr", *heads), tag("tr", *menus)), tag("tbody", *rows))
    size = word("size", lang, n=len(sheet.lines), m=len(sheet.columns))
    if len(columns) < len(sheet.columns):
        size += " " + word("some_columns", lang, n=len(columns))
    notes = [tag("li", note.text(lang)) for note in (table or sheet).notes]
    return tag(
        "section",
        tag("h2", word("as_read", lang)),
        tag("div", grid, class_="scrolls", tabindex=0),
        tag("ul", tag("li", size), *notes, class_="hint"),
        class_="card",
    )


def _role_of(column: Column, table: Any, command: str) -> str:
    if not table:
        return "ignore"
    if column.position in table.positions:
        is_response = command == "regress" and column.position == table.positions[-1]
        return "y" if is_response else _ROLES[command][0]
    if any(column.name in part for part in table.supplementary):
        return "supplementary"
    is_names = table.row_names and column.head(table.numbers[0])[-1] == table.row_names[0]
    return "label" if column.name == table.label else "names" if is_names else "ignore"

"""From the form's fields to a command line, which purela then runs as it would anywhere."""

from __future__ import annotations

import re
import shutil
from collections.abc import Iterator
from typing import NamedTuple

from page.request import Request
from purela.commands.arguments import Arguments, parts_of
from purela.commands.inputs import is_file, is_typed_table
from purela.lessons.topics import definition_of

UPLOAD = "../upload"  # where the worker leaves the user's file, beside the folder that we work in
READING = {
    "encoding": "utf-8|cp1252|utf-16|latin-1|mac-roman|cp850",
    "separator": "comma|semicolon|tab|space",
    "decimal": "point|comma",
    "header": "yes|no",
    "missing": "drop|mean|error",
    "na": "LIST",
    "skip": "N",
    "sheet": "NAME",
    "rows": "LIST",
    "ignore-rows": "LIST",
}
_ELSEWHERE = (  # options that the table of roles, the views and the downloads stand for
    "example label x y explain brief lang output json svg scores scaled residual reconstruction "
    "projected seed"
)


class Example(NamedTuple):
    commands: str
    text: str = ""  # or else it is a bundled table
    b: str = ""


EXAMPLES = {
    "iris": Example("pca"),
    "wine": Example("pca"),
    "circle": Example("circle pca"),
    "line": Example("regress pca", "x y; 1 2.1; 2 3.9; 3 6.2; 4 7.8; 5 10.4; 6 11.7"),
    "system": Example(
        "solve eliminate lu inverse determinant", "2 1 -1; 4 5 0; -2 8 11", "1 14 47"
    ),
    "eigen": Example("eigen cholesky qr svd eliminate inverse determinant", "2 1; 1 3"),
}


def example_named(name: str) -> Example:
    """One of the page's, or else that of the command of this name."""
    return EXAMPLES.get(name) or Example(name, *definition_of(name).example)


def takes_table(command: str) -> bool:
    return definition_of(command).operands == "FILE"


def takes_second(command: str) -> bool:
    """Whether it has an operand for the second box."""
    return " " in definition_of(command).operands


def options_of(command: str) -> dict[str, str]:
    """Those that have a control of their own, each with what it takes."""
    pairs = (parts_of(option)[::2] for option in definition_of(command).options.split())
    own = {name: spec for name, spec in pairs if name not in (*READING, *_ELSEWHERE.split())}
    if command == "pca":
        return {**own, "covariance": ""}  # the data are that matrix
    is_for_json = takes_table(command)  # which is all that their --full does
    return {name: spec for name, spec in own.items() if name != "full" or not is_for_json}


def new_values(request: Request) -> dict[str, str]:
    """The box shows only what is in use. What the user typed there is set aside, and not lost."""
    if request.action == "back":
        values = {"source": "text", **{k: request.fields[f"aside.{k}"] for k in ("text", "b")}}
    elif not (values := _example(request)) and request.field("source") == "file":
        values = {"text": ""}
    shown = (*EXAMPLES.values(), example_named(request.field("example")))
    if values and request.field("text") not in (each.text for each in shown):
        values |= {"aside.text": request.fields["text"], "aside.b": request.field("b")}
    return values


def _example(request: Request) -> dict[str, str]:
    """The one that was asked for, or one that suits the command if the present one does not."""
    name, command = request.field("example"), request.field("command")
    if request.action.startswith("example:"):
        name = request.action.removeprefix("example:")
        command = EXAMPLES[name].commands.split()[0]
    elif request.field("source") == "example" and command != "demo":
        suiting = [key for key, each in EXAMPLES.items() if command in each.commands.split()]
        if name in (*suiting, command):
            return {}
        name = [*suiting, command][0]
    else:
        return {}
    _, text, b = example_named(name)
    values = {"source": "example", "example": name, "command": command, "pca.covariance": ""}
    return {**values, "text": text, "b": b}


class Job(NamedTuple):
    command: str
    operands: list[str]
    options: list[tuple[str, str | None]]

    def words(self) -> list[str]:
        options = (
            f"--{name}" + ("" if value is None else f"={value}") for name, value in self.options
        )
        return [*options, "--", *self.operands]

    def arguments(self) -> Arguments:
        return definition_of(self.command).parsed(self.command, self.words())

    def adding(self, *options: tuple[str, str | None]) -> Job:
        return self._replace(options=[*self.options, *options])

    def line(self) -> str:
        """As it would be typed."""
        options = (word for name, value in self.options for word in (f"--{name}", value) if word)
        return " ".join(["purela", self.command, *map(_quoted, [*self.operands, *options])])


def _quoted(word: str) -> str:
    if re.fullmatch(r"[\w.,/%=+-]+", word):
        return word
    return "'" + word.replace("'", "'\\''") + "'" if re.search(r'["$`!\\]', word) else f'"{word}"'


def job_of(request: Request) -> Job:
    command, source = request.field("command"), request.field("source")
    options = list(_options(request, command, source))
    if command == "demo":
        return Job(command, [], options)
    if source == "example" and not example_named(request.field("example")).text:
        return Job(command, [], [("example", request.field("example")), *options])
    is_table = takes_table(command) and ("covariance", None) not in options
    operands = (
        [_upload(request)] if source == "file" else _typed(request.fields["text"], "data", is_table)
    )
    if "=" in definition_of(command).operands:  # the second box gives names
        operands = [each for name in ("text", "b") if (each := request.field(name))]
    elif takes_second(command):
        operands += _typed(request.field("b"), "b", is_table=False)
    if ("covariance", None) in options and operands:
        options[options.index(("covariance", None))] = "covariance", operands.pop()
    return Job(command, operands, options)


def _options(request: Request, command: str, source: str) -> Iterator[tuple[str, str | None]]:
    for name, spec in options_of(command).items():
        is_lessons = name == "sections" and request.field("view") == "report"
        if (value := request.field(f"{command}.{name}")) and not is_lessons:
            yield name, value if spec else None
    for name in READING:
        suits = f" {name}=" in f" {definition_of(command).options}"
        suits = suits and (source == "file" or name not in ("encoding", "sheet"))
        if suits and (value := request.field(f".{name}")):
            yield name, value
    if (view := request.field("view")) in ("lesson", "brief"):
        yield "explain" if view == "lesson" else "brief", None
    if request.lang != "en":
        yield "lang", request.lang


def _upload(request: Request) -> str:
    """Under its own name, which reports and refusals give."""
    name = re.sub(r"[/\\\0]", "_", request.field("upload")).lstrip("-.")[-80:] or "data.csv"
    shutil.copyfile(UPLOAD, name)
    return name


def _typed(text: str, name: str, is_table: bool) -> list[str]:
    """One line is an operand as it stands, and so is a small plain matrix. The rest is a file."""
    if not text.strip():
        return []
    if not is_table and len(text) < 300 and re.fullmatch(r"[-\d\s./|]+", text):
        text = "; ".join(
            " ".join(line.split()) for line in text.strip().splitlines() if line.strip()
        )
    line = text.strip()
    if "\n" not in line and not is_file(line) and (not is_table or is_typed_table(line)):
        return [line]
    with open(path := f"{name}.txt", "w", encoding="utf-8", errors="replace", newline="") as file:
        file.write(text)
    return [path]

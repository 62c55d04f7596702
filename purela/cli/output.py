"""From a command's outcome to the screen and to files."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from purela.cli.terminal import show, write
from purela.commands.arguments import Arguments
from purela.commands.definition import Outcome
from purela.errors import PurelaError
from purela.figures.console import console_of
from purela.lessons.topics import definition_of
from purela.saving import Output, require_safe, write_all
from purela.support.printing import MOST_DIGITS
from purela.words import say

if TYPE_CHECKING:
    from purela.documents.document import Document


def outcome_of(arguments: Arguments) -> Outcome:
    _check_outputs(arguments)
    return definition_of(arguments.command).run(arguments)


def _check_outputs(arguments: Arguments) -> None:
    """Refuse what can be refused before the work is done."""
    arguments.explain |= arguments.brief or arguments.sections is not None
    arguments.digits = arguments.whole("digits", MOST_DIGITS)
    if arguments.output is not None:
        from purela.documents.document import format_of

        format_of(arguments.output)
    elif arguments.json and arguments.explain:
        raise PurelaError("not_with", name="--explain", other="--json")
    options = vars(arguments)
    outputs = map(
        options.get, ("output", "scores", "reconstruction", "projected", "scaled", "residual")
    )
    inputs = [*arguments.operands, *map(options.get, ("project", "covariance", "predict"))]
    require_safe([path for path in outputs if path is not None], filter(None, inputs))
    if options.get("svg") == "":
        raise PurelaError("option_value", name="--svg")


def files_of(outcome: Outcome, arguments: Arguments) -> list[Output]:
    files = list(outcome.tables)
    if getattr(arguments, "svg", None) is not None:
        files += [
            Output(os.path.join(arguments.svg, f"{f.name}.svg"), [f.svg(), "\n"])
            for f in outcome.figures()
        ]
    if arguments.output is not None:
        files = [*document_of(outcome, arguments).files(arguments.output), *files]
    return files


def deliver(outcome: Outcome, arguments: Arguments, wipe: Callable[[], None]) -> None:
    """With --output the document goes to its file, and the screen says what was written."""
    files, text = files_of(outcome, arguments), None
    if arguments.json:
        import json

        data = outcome.data()
        if outcome.notes:
            data["notes"] = [*(note.text(arguments.lang) for note in outcome.notes), *data["notes"]]
        text = json.dumps(data, allow_nan=False)
    elif arguments.output is None:
        text = document_of(outcome, arguments).text(console_of())
    write_all(files, outcome.inputs)
    wipe()
    if text is not None:
        write(text)
    if files and not arguments.json:
        wrote = say("note.wrote", arguments.lang, paths=[file.path for file in files])
        show(wrote if text is None else f"\n{wrote}")
    if outcome.refusal:
        raise outcome.refusal


def document_of(outcome: Outcome, arguments: Arguments) -> Document:
    """It opens with any notes on how the operands were read."""
    from purela.documents.blocks import Paragraph
    from purela.lessons.writing import for_command

    if outcome.document:
        return outcome.document()
    document = for_command(outcome.result, arguments, **outcome.options)
    opening = " ".join(note.text(arguments.lang) for note in outcome.notes)
    return document.replaced(blocks=[Paragraph(opening), *document.blocks]) if opening else document

"""From a command's outcome to the screen and to files."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from purela.cli.arguments import COMMANDS, Arguments
from purela.cli.terminal import show, write
from purela.errors import Note, PurelaError
from purela.figures.console import console_of
from purela.saving import Output, require_safe, write_all
from purela.support.printing import MOST_DIGITS
from purela.words import say

if TYPE_CHECKING:
    from purela.documents.document import Document
    from purela.figures.figure import Figure


class Outcome(NamedTuple):
    """Each part is made only if it is asked for."""

    document: Callable[[], Document]
    data: Callable[[], dict[str, Any]]
    figures: Callable[[], Iterable[Figure]] = tuple
    tables: Sequence[Output] = ()
    inputs: Sequence[str] = ()
    refusal: PurelaError | None = None  # to follow the lesson that explains it
    notes: Sequence[Note] = ()  # on how the operands were read
    result: Any = None
    operands: Sequence[Any] = ()  # the matrices, as they were read


def outcome_of(arguments: Arguments) -> Outcome:
    """Run the command. Only its own module is imported."""
    _check_outputs(arguments)
    is_exercise = COMMANDS[arguments.command][0].startswith("MATRIX")
    module = import_module(f"purela.cli.{'exercises' if is_exercise else arguments.command}")
    outcome: Outcome = module.run(arguments)
    return outcome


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
        files = [*noted(outcome, arguments.lang).files(arguments.output), *files]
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
        text = noted(outcome, arguments.lang).text(console_of())
    write_all(files, outcome.inputs)
    wipe()
    if text is not None:
        write(text)
    if files and not arguments.json:
        wrote = say("note.wrote", arguments.lang, paths=[file.path for file in files])
        show(wrote if text is None else f"\n{wrote}")
    if outcome.refusal:
        raise outcome.refusal


def noted(outcome: Outcome, lang: str) -> Document:
    from purela.documents.blocks import Paragraph

    document, opening = outcome.document(), " ".join(note.text(lang) for note in outcome.notes)
    return document.replaced(blocks=[Paragraph(opening), *document.blocks]) if opening else document


def document_of(topic: str, result: Any, arguments: Arguments, **options: Any) -> Document:
    from purela.lessons.topics import written

    plots = vars(arguments).get("plot")
    if arguments.explain:
        options.update(brief=arguments.brief, sections=arguments.sections)
    elif plots is None and arguments.output and "FILE" in COMMANDS[arguments.command][0]:
        plots = "all"  # a file has room for them
    kind = "lesson" if arguments.explain else "report"
    return written(topic, kind, result, arguments.lang, arguments.digits, plots=plots, **options)

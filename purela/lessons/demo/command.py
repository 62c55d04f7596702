"""`purela demo`: the circle and Iris, on the bundled data."""

from __future__ import annotations

from purela.analysis.circles import fit_circle
from purela.analysis.pca import pca as analyse
from purela.commands.arguments import Arguments
from purela.commands.definition import OUTPUT, Call, Command, Outcome
from purela.documents.blocks import Paragraph, Section
from purela.documents.document import Document
from purela.lessons.circle import command as circle
from purela.lessons.pca import command as pca
from purela.lessons.pca import json_keys
from purela.lessons.topics import words_of
from purela.lessons.writing import for_command
from purela.tables.reading import example
from purela.tables.table import inputs_of


def run(arguments: Arguments) -> Outcome:
    if arguments.operands:
        raise arguments.wrong_operands()
    part, iris, lang = fit_circle(example("circle")), analyse(example("iris")), arguments.lang

    def document() -> Document:
        words = words_of("demo", lang)
        parts = {"part": for_command(part, arguments), "iris": for_command(iris, arguments)}
        sections = [
            Section(each.title, [Paragraph(words[name]), *each.blocks])
            for name, each in parts.items()
        ]
        closing = Paragraph(words["next"])
        return Document(title=words["title"], blocks=[*sections, closing], lang=lang)

    return Outcome(
        Call(analyse, {}, {}, iris),
        data=lambda: {"circle": circle.data(part, lang), "pca": json_keys.data(iris, lang)},
        figures=lambda: [*circle.figures(part, lang), *pca.figures(iris, lang)],
        inputs=inputs_of(part) + inputs_of(iris),
        document=document,
    )


COMMANDS = {"demo": Command("", f"{OUTPUT} svg=DIR", run)}

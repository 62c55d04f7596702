"""`purela demo`: the circle and Iris, on the bundled data."""

from __future__ import annotations

from purela.analysis.circles import fit_circle
from purela.analysis.pca import pca as analyse
from purela.cli import circle, pca, pca_json
from purela.cli.arguments import Arguments
from purela.cli.output import Outcome, document_of
from purela.documents.blocks import Paragraph, Section
from purela.documents.document import Document
from purela.errors import PurelaError
from purela.tables.reading import example
from purela.tables.table import inputs_of
from purela.words import say


def run(arguments: Arguments) -> Outcome:
    if arguments.operands:
        raise PurelaError("operands", usage="demo", command="demo")
    part, iris, lang = fit_circle(example("circle")), analyse(example("iris")), arguments.lang

    def document() -> Document:
        parts = {
            "part": document_of("circle", part, arguments),
            "iris": document_of("pca", iris, arguments),
        }
        sections = [
            Section(each.title, [Paragraph(say(f"help.demo_{name}", lang)), *each.blocks])
            for name, each in parts.items()
        ]
        closing = Paragraph(say("help.demo_next", lang))
        return Document(title=say("help.demo_title", lang), blocks=[*sections, closing], lang=lang)

    return Outcome(
        document=document,
        data=lambda: {"circle": circle.data(part, lang), "pca": pca_json.data(iris, lang)},
        figures=lambda: [*circle.figures(part, lang), *pca.figures(iris, lang)],
        inputs=inputs_of(part) + inputs_of(iris),
    )

"""The first tab: any command, on the user's data."""

from __future__ import annotations

import io
import os
from base64 import b64encode
from collections.abc import Iterator
from contextlib import suppress
from contextvars import copy_context

from page import roles
from page.job import Job, job_of, new_values, takes_table
from page.markup import Markup, button, code, joined, tag
from page.request import Answer, Request
from page.snippet import python_for
from page.words import refusal, word
from purela import PurelaError
from purela.cli.output import document_of, files_of, outcome_of
from purela.commands.arguments import Arguments
from purela.commands.definition import Outcome
from purela.documents.html import article
from purela.saving import Output
from purela.words import advising

_DOWNLOADS = {  # each is an option, and the name of its file
    "html": ("output", "{}.html"),
    "tex": ("output", "{}.tex"),
    "md": ("output", "{}.md"),
    "figures": ("svg", "figures"),
    "scores": ("scores", "scores.csv"),
    "scaled": ("scaled", "X.csv"),
    "residual": ("residual", "E.csv"),
}


def answer(request: Request) -> Answer:
    values = new_values(request)
    request = request.having(values)
    job, outcome = job_of(request), None
    html = dict.fromkeys(("refusal", "table", "same", "result"), Markup())
    html["chosen"] = joined([request.field("source") == "file" and request.field("upload")])
    has_aside = request.field("aside.text") not in ("", request.field("text"))
    html["aside"] = joined([has_aside and button("back", word("back_to_typed", request.lang))])
    has_table = takes_table(job.command) and "covariance" not in dict(job.options)
    try:
        if not job.operands and job.command != "demo" and not _has_data(job):
            raise PurelaError("no_input")
        job = roles.with_roles(job, request) if has_table else job
        if request.action.startswith("save:"):
            return {
                "file": _file(job, request.action.removeprefix("save:")),
                "html": {"refusal": ""},
            }
        outcome = outcome_of(arguments := job.arguments())
        html["result"] = tag("div", Markup(article(document_of(outcome, arguments))), class_="card")
        html["same"] = _same(job, outcome, request.lang)
    except (PurelaError, MemoryError) as error:
        cause = error if isinstance(error, PurelaError) else PurelaError("memory")
        html["refusal"] = tag("p", refusal(cause, request.lang), class_="refusal")
        if request.action.startswith("save:"):
            return {"html": {"refusal": html["refusal"]}}
    with suppress(PurelaError):  # then the refusal says why it cannot be read
        if has_table:
            table = outcome and outcome.result.table
            sheet = table.sheet if table else roles.sheet_for(job)
            html["table"] = roles.preview(sheet, table, job.command, request)
    return {"html": html, "values": values}


def _has_data(job: Job) -> bool:
    return any(name in ("example", "covariance") and value for name, value in job.options)


def _same(job: Job, outcome: Outcome, lang: str) -> Markup:
    saves = (button(f"save:{kind}", word(f"save_{kind}", lang)) for kind in _kinds(job, outcome))
    is_pasted = any(name in ("data.txt", "b.txt") for name in job.operands)
    again = joined(
        [
            tag("summary", word("again", lang)),
            is_pasted and tag("p", word("save_pasted", lang), class_="hint"),
            code([job.line()]),
            code(python_for(job, outcome)),
        ]
    )
    chips = tag("div", tag("span", word("save", lang)), *saves, class_="chips")
    return tag("div", chips, tag("details", again, id="again"), class_="card")


def _kinds(job: Job, outcome: Outcome) -> Iterator[str]:
    yield from ("html", "tex", "md")
    if hasattr(job.arguments(), "svg"):
        yield "figures"
    if hasattr(outcome.result, "scores_on"):
        yield from ("scores", "scaled", "residual")


def _outputs(arguments: Arguments) -> list[Output]:
    advising.set(str)  # a saved file has none of the page's controls
    return files_of(outcome_of(arguments), arguments)


def _file(job: Job, kind: str) -> dict[str, str]:
    """Its name and its bytes. Several files go in one archive."""
    option, name = _DOWNLOADS[kind]
    arguments = job.adding((option, os.path.join("saved", name.format(job.command)))).arguments()
    outputs = copy_context().run(_outputs, arguments)
    files = {
        os.path.basename(f.path): "".join(f.pieces).encode(f.encoding, "replace") for f in outputs
    }
    if len(files) > 1:
        from zipfile import ZIP_DEFLATED, ZipFile

        with ZipFile(buffer := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
            for path, content in files.items():
                archive.writestr(path, content)
        files = {f"{job.command}-{kind}.zip": buffer.getvalue()}
    ((name, content),) = files.items()
    return {"name": name, "base64": b64encode(content).decode()}

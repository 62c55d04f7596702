"""The Python that gives what a command line gave."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from page.job import TABLE_COMMANDS, Job
from purela.arithmetic.kinds import is_exact
from purela.cli.inputs import choice_of, form_of, is_file
from purela.cli.new_rows import new_rows_of
from purela.cli.output import Outcome
from purela.fit.shortest import Shortest
from purela.tables.sheet import READING_CHOICES, Choice, Form

MOST_ENTRIES = 400  # of a matrix that is written out
_FUNCTIONS = {"circle": "fit_circle", "lstsq": "least_squares"}
_BY_METHOD = {
    "gram-schmidt": "gram_schmidt",
    "classical": "gram_schmidt",
    "normal": "normal_equations",
}


def python_for(job: Job, outcome: Outcome) -> list[str]:
    options, result = dict(job.options), outcome.result
    shown: dict[str, Any] = {
        name: options[name] for name in ("lang", "sections", "color") if name in options
    }
    shown |= {"full": True} if "full" in options else {}
    shown |= {"brief": True} if "brief" in options else {}
    shown |= {"digits": int(options["digits"] or 0)} if "digits" in options else {}
    shown |= {"plots": options["plot"]} if "plot" in options else {}
    writer = "explain" if {"explain", "brief"} & set(options) else "report"
    if job.command == "demo":
        results = ('fit_circle(purela.example("circle"))', 'pca(purela.example("iris"))')
        return [
            "import purela",
            "",
            *(f"print({_call(writer, f'purela.{r}', **shown)})" for r in results),
        ]
    lines = (
        _of_table(job, result, shown)
        if job.command in TABLE_COMMANDS
        else _of_matrix(job, outcome, shown)
    )
    return ["import purela", "", *lines, f"print({_call(writer, 'result', **shown)})"]


class Code(str):
    __repr__ = str.__str__


def _call(function: str, *operands: str, **keywords: Any) -> str:
    listed = (f"{name}={value!r}" for name, value in keywords.items())
    return f"purela.{function}({', '.join([*operands, *listed])})"


def _changed(given: Any, default: Any) -> dict[str, Any]:
    return {name: x for name, x in given._asdict().items() if x != getattr(default, name)}


def _of_table(job: Job, result: Any, shown: dict[str, Any]) -> Iterator[str]:
    options, arguments = dict(job.options), job.arguments()
    keywords = {
        k: options[k] for k in ("scale", "divisor", "solver", "method", "x", "y") if k in options
    }
    keywords |= _changed(choice_of(arguments), Choice())
    if job.command == "pca":
        keywords |= {"keep": result.keep} if result.keep else {}
        keywords |= {"flip": list(result.flip)} if result.flip else {}
        axes = [
            int(k)
            for k in "".join(c if c.isdecimal() else " " for c in options.get("axes") or "").split()
        ]
        shown |= {"axes": tuple(axes)} if axes else {}
        shown |= (
            {"parallel": Code("purela.parallel_analysis(result)")} if "parallel" in options else {}
        )
    elif job.command == "regress":
        keywords |= {"degree": result.degree} if result.degree > 1 else {}
        keywords |= {} if result.intercept else {"intercept": False}
    if typed := options.get("predict") or options.get("project"):
        shown["new_rows"] = new_rows_of(
            typed, getattr(result, "predictors", result.table), arguments
        ).tolist()
    if "covariance" in options:
        rows = Code(_written(result.covariance))
        yield f"result = {_call('pca_from_covariance', rows, names=result.columns, **keywords)}"
        return
    if "example" in options:
        yield f"table = purela.example({options['example']!r})"
    elif result.table.path:
        early = {k: keywords.pop(k) for k in READING_CHOICES if k in keywords and k != "label"}
        form = _changed(form_of(arguments), Form())
        yield f"table = {_call('read_csv', repr(job.operands[0]), **form, **early)}"
    else:
        columns = result.table.sheet.columns
        cells = {
            c.name: list(c.read().values) if c.numbers == c.filled == len(c.text()) else c.text()
            for c in columns
        }
        yield f"table = {cells if result.table.has_header else list(zip(*cells.values()))!r}"
    yield f"result = {_call(_FUNCTIONS.get(job.command, job.command), 'table', **keywords)}"


def _of_matrix(job: Job, outcome: Outcome, shown: dict[str, Any]) -> Iterator[str]:
    options, names = dict(job.options), "Ab"[: len(outcome.operands)]
    for name, A, operand in zip(names, outcome.operands, job.operands * 2):
        is_long = A.shape[0] * A.shape[1] > MOST_ENTRIES and is_file(operand)
        yield f"{name} = " + (f"purela.read_csv({operand!r}).tolist()" if is_long else _written(A))
    function = _BY_METHOD.get(options.get("method") or "") or _FUNCTIONS.get(
        job.command, job.command
    )
    function = (
        "general_solution"
        if getattr(outcome.result, "null_space", 0) and job.command == "solve"
        else function
    )
    keywords: dict[str, Any] = {k: options[k] for k in ("pivot", "solver") if k in options}
    keywords |= {"classical": True} if options.get("method") == "classical" else {}
    shown |= {"keep": int(options["keep"] or 0)} if "keep" in options else {}
    if isinstance(outcome.result, Shortest):
        yield from (
            "from purela.fit.shortest import shortest_solution",
            "result = shortest_solution(A, b)",
        )
    elif outcome.refusal:
        yield from ("try:", f"    {_call(function, *names, **keywords)}")
        yield from ("except purela.SingularError as error:", "    result = error")
    else:
        yield f"result = {_call(function, *names, **keywords)}"


def _written(A: Any) -> str:
    """As lists, unless it has fractions or roots, which only text keeps."""
    rows = [list(map(_entry, row)) for row in A]
    if A.is_exact and any(re.search(r"[/s]|[\d.]{11}", cell) for row in rows for cell in row):
        return 'purela.Matrix("' + "; ".join(map(" ".join, rows)) + '")'
    return "[" + ", ".join(f"[{', '.join(row)}]" for row in rows) + "]"


def _entry(a: Any) -> str:
    is_decimal = not is_exact(a) or (a.is_decimal and Fraction(repr(a)) == a.exact)
    return repr(a).removesuffix(".0") if is_decimal else str(a.exact)

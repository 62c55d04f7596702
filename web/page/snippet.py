"""The Python that gives what a command line gave."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from keyword import iskeyword
from math import prod
from typing import Any

import purela
from page.job import Job, takes_table
from purela.arithmetic.kinds import is_exact
from purela.commands.definition import Call, Outcome
from purela.commands.inputs import choice_of, form_of, is_file
from purela.tables.sheet import READING_CHOICES, Choice, Form

MOST_ENTRIES = 400  # of a matrix that is written out


def python_for(job: Job, outcome: Outcome) -> list[str]:
    options = dict(job.options)
    shown: dict[str, Any] = {name: options.get(name) for name in ("lang", "sections")}
    shown |= {"brief": "brief" in options, "plots": options.get("plot")}
    shown |= {"digits": int(options["digits"] or 0)} if "digits" in options else {}
    shown |= {name: _option(name, value) for name, value in outcome.options.items()}
    writer = "purela.explain" if {"explain", "brief"} & set(options) else "purela.report"
    shown = {name: value for name, value in shown.items() if value is not False}
    if job.command == "demo":
        results = ('fit_circle(purela.example("circle"))', 'pca(purela.example("iris"))')
        lines = [f"print({_call(writer, [f'purela.{r}'], shown)})" for r in results]
    else:
        lines = list((_of_table if takes_table(job.command) else _of_matrices)(job, outcome.call))
        lines += _of_matrices(job, outcome.exact, "exact") if outcome.exact else ()
        lines.append(f"print({_call(writer, ['result'], shown)})")
    return ["import purela", "", *lines]


class Code(str):
    __repr__ = str.__str__


def _option(name: str, value: Any) -> Any:
    if name == "parallel" and value:
        return Code("purela.parallel_analysis(result)")
    if name == "exact":
        return Code(name)
    if isinstance(value, (purela.Matrix, purela.Vector)):
        return Code(_written(value))
    return value.tolist() if hasattr(value, "tolist") else value


def _call(function: str, operands: list[str], keywords: Mapping[str, Any]) -> str:
    listed = (
        f"**{ {name: value}!r}" if iskeyword(name) else f"{name}={value!r}"
        for name, value in keywords.items()
        if value is not None
    )
    return f"{function}({', '.join([*operands, *listed])})"


def _changed(given: Any, default: Any) -> dict[str, Any]:
    return {name: x for name, x in given._asdict().items() if x != getattr(default, name)}


def _of_table(job: Job, call: Call) -> Iterator[str]:
    options, arguments, result = dict(job.options), job.arguments(), call.result
    keywords = {**call.keywords, **_changed(choice_of(arguments), Choice())}
    if "covariance" in options:
        yield f"table = {_written(result.covariance)}"
        keywords["names"] = result.columns
    elif "example" in options:
        yield f"table = purela.example({options['example']!r})"
    elif result.table.path:
        early = {k: keywords.pop(k) for k in READING_CHOICES if k in keywords and k != "label"}
        form = _changed(form_of(arguments), Form())
        yield f"table = {_call('purela.read_csv', [repr(job.operands[0])], form | early)}"
    else:
        columns = result.table.sheet.columns
        cells = {
            c.name: list(c.read().values) if c.numbers == c.filled == len(c.text()) else c.text()
            for c in columns
        }
        yield f"table = {cells if result.table.has_header else list(zip(*cells.values()))!r}"
    yield from _assigned("result", call._replace(keywords=keywords), ["table"])


def _of_matrices(job: Job, call: Call, name: str = "result") -> Iterator[str]:
    for (letter, A), operand in zip(call.operands.items(), job.operands * 2):
        is_long = prod(getattr(A, "shape", ())) > MOST_ENTRIES and is_file(operand)
        yield f"{letter} = {f'purela.read_csv({operand!r}).tolist()' if is_long else _written(A)}"
    keywords = {key: Code(_written(x)) for key, x in call.keywords.items() if x is not None}
    yield from _assigned(name, call._replace(keywords=keywords), list(call.operands))


def _assigned(name: str, call: Call, operands: list[str]) -> Iterator[str]:
    if (function := call.function.__name__) in purela.__all__:
        function = f"purela.{function}"
    else:
        yield f"from {call.function.__module__} import {function}"
    line = f"{name} = {_call(function, operands, call.keywords)}"
    if isinstance(call.result, purela.PurelaError):
        yield from ("try:", f"    {line}", "except purela.SingularError as error:")
        yield f"    {name} = error"
    else:
        yield line


def _written(x: Any) -> str:
    """As lists, unless it has fractions or roots, which only text keeps."""
    if isinstance(x, float):
        return repr(_entry(x))
    if not isinstance(x, (purela.Matrix, purela.Vector)):
        return repr(x)
    is_matrix = isinstance(x, purela.Matrix)
    rows = [list(map(_entry, row)) for row in (x if is_matrix else [x])]
    kind = "purela.Matrix" if is_matrix else "purela.Vector"
    if x.is_exact and any(re.search(r"[/s]|[\d.]{11}", cell) for row in rows for cell in row):
        typed = "; ".join(map(" ".join, rows))
        return f'{kind}("{typed}")'
    lists = ", ".join(f"[{', '.join(row)}]" for row in rows)
    lists = f"[{lists}]" if is_matrix else lists
    if hasattr(x.sample, "t"):
        return f"{kind}({lists}).digits({x.sample.t})"
    return lists if x.is_exact else f"{kind}({lists}).floats()"


def _entry(a: Any) -> str:
    is_decimal = not is_exact(a) or (a.is_decimal and Fraction(repr(a)) == a.exact)
    return repr(a).removesuffix(".0") if is_decimal else str(a.exact)

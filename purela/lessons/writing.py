"""From a result to a Document: its topic's report or lesson, cut to what was asked for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from importlib import import_module
from itertools import count
from typing import TYPE_CHECKING, Any

from purela.documents.blocks import Block, Paragraph, Section, Steps
from purela.documents.document import Document
from purela.errors import PurelaError, require_choice
from purela.figures.figure import Figure
from purela.lessons.common.formatter import Formatter
from purela.lessons.common.given import with_given
from purela.lessons.common.letters import as_written, checked_unknowns
from purela.lessons.topics import TOPICS, topic_of
from purela.support.printing import MOST_DIGITS
from purela.tables.guesses import require_known
from purela.tables.table import Table, inputs_of
from purela.words import LANGUAGES, without_asides

if TYPE_CHECKING:
    from purela.commands.arguments import Arguments
    from purela.lessons.rounding.section import Study


def for_command(result: Any, arguments: Arguments, **options: Any) -> Document:
    plots = vars(arguments).get("plot")
    if arguments.explain:
        options.update(brief=arguments.brief, sections=arguments.sections)
    elif plots is None and arguments.output and arguments.usage == "FILE":
        plots = "all"  # a file has room for them
    kind = "lesson" if arguments.explain else "report"
    return written(kind, result, arguments.lang, arguments.digits, plots=plots, **options)


def written(
    kind: str,
    result: Any,
    lang: str,
    digits: int | None,
    brief: bool = False,
    sections: Any = None,
    plots: Any = None,
    unknowns: Sequence[str] = (),
    exact: Any = None,
    **options: Any,
) -> Document:
    """`kind` is "report" or "lesson": the name of both the file and its function."""
    require_choice("lang", lang, LANGUAGES)
    report = import_module(f"purela.lessons.{(topic := topic_of(result))}.report")
    require_known(
        options, getattr(report, "OPTIONS", ()), "lang digits brief sections plots unknowns exact"
    )
    if digits is not None and digits not in range(MOST_DIGITS + 1):
        raise PurelaError("whole_number", name="digits", value=digits, low=0, high=MOST_DIGITS)
    fmt = Formatter(lang, digits, brief=bool(brief), plots=_plots(topic, result, plots))
    fmt = fmt._replace(is_lesson=kind == "lesson", unknowns=checked_unknowns(unknowns, result))
    study = None if exact is None else _study(result, exact, topic, options)
    fmt = fmt._replace(blamed=study.blamed, noise=0.0) if study else fmt
    write = getattr(import_module(f"purela.lessons.{topic}.{kind}"), kind)
    with without_asides() if fmt.is_lesson else nullcontext():  # it speaks of mathematics alone
        title, blocks = write(result, fmt, **options)
        blocks = list(blocks)
    if kind == "report" and hasattr(report, "given"):  # it has its own way to show the problem
        blocks = [*report.given(result, fmt, **options), *blocks]
    elif kind == "report":
        blocks = with_given(result, blocks, fmt)
    if fmt.unknowns:
        blocks = [*as_written(result, fmt), *blocks]
    if study:
        blocks = study.around(blocks, fmt, kind == "lesson")
    if TOPICS[topic].is_pictured and fmt.draws("geometry", kind == "lesson" and not brief):
        from purela.lessons.common.picture import picture

        blocks = [*blocks, *picture(result if exact is None else exact, fmt, kind)]
    blocks = _chosen(list(_working(blocks) if brief else blocks), sections)
    return Document(
        title=title,
        blocks=tuple(_numbered(blocks, count(1), fmt)) if fmt.is_lesson else blocks,
        lang=lang,
        names=(*_names(result), *(n for n in fmt.unknowns if not n.isascii())),
        inputs=inputs_of(result),
    )


def _study(result: Any, exact: Any, topic: str, options: dict[str, Any]) -> Study:
    from purela.analysis.rounding import compared
    from purela.lessons.rounding.section import Study

    if topic_of(exact) != topic or hasattr(result, "table") or hasattr(result, "eigenvalues"):
        raise PurelaError("unlike_results")
    return Study(*compared(result, exact, **options))


def _listed(wanted: Any) -> list[str]:
    if isinstance(wanted, str):
        wanted = wanted.split(",")
    items = wanted if isinstance(wanted, Iterable) else [wanted]
    return [name for item in items if (name := str(item).strip().replace("_", "-"))]


def _plots(topic: str, result: Any, wanted: Any) -> Sequence[str] | None:
    """The names of the figures asked for, which may be "all" or "none"."""
    if wanted is None:
        return None
    report = import_module(f"purela.lessons.{topic}.report")
    names = [*report.available(result)] if hasattr(report, "available") else []
    names += ["geometry"] * TOPICS[topic].is_pictured
    asked = [name for name in _listed(wanted) if name != "none"]
    for name in asked:
        require_choice("plot", name, ["all", "none", *(each.replace("_", "-") for each in names)])
    return [*names, "all"] if "all" in asked else [name.replace("-", "_") for name in asked]


def _working(blocks: Iterable[Block]) -> Iterator[Block]:
    """Without the commentary, nor any section that is then empty."""
    for block in blocks:
        if isinstance(block, (Section, Steps)):
            if inner := tuple(_working(block.blocks)):
                yield block._replace(blocks=inner)
        elif not isinstance(block, Paragraph) or block.strong or block.is_working:
            yield block


def _numbered(blocks: Iterable[Block], numbers: Iterator[int], fmt: Formatter) -> Iterator[Block]:
    for block in blocks:
        if isinstance(block, (Section, Steps)):
            yield block._replace(blocks=tuple(_numbered(block.blocks, numbers, fmt)))
        elif isinstance(block, Figure):
            yield block.replaced(title=fmt.say("common.figure", k=next(numbers), title=block.title))
        else:
            yield block


def _chosen(blocks: list[Block], wanted: Any) -> tuple[Block, ...]:
    """The opening, and the sections asked for: by name, by number from 1, or by range."""
    if wanted is None:
        return tuple(blocks)
    from purela.tables.naming import Finder

    sections = [block for block in blocks if isinstance(block, Section)]
    find = Finder([section.name for section in sections], "section", [s.title for s in sections])
    chosen = [sections[k] for k in find.all(_listed(wanted))]
    return tuple(b for b in blocks if not isinstance(b, Section) or any(b is s for s in chosen))


def _names(result: Any) -> tuple[str, ...]:
    """The user's own names, where a writer might take them for mathematics."""
    table = getattr(result, "table", None)
    names = set(result.columns if hasattr(result, "eigenvalues") else ())
    if isinstance(table, Table):
        names.update(table.row_names or (), table.groups or (), table.columns)
        names.update(
            column.name for column in getattr(getattr(table, "sheet", None), "columns", ())
        )
    return tuple(name for name in names if not name.isascii() or "=" in name)

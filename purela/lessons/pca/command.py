"""`purela pca`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from purela.analysis.choosing import plane_of
from purela.analysis.components import Components, pca_from_covariance
from purela.analysis.pca import PCA, pca
from purela.commands.arguments import Arguments
from purela.commands.definition import FIGURES, OUTPUT, TABLE, Call, Command, Outcome
from purela.commands.inputs import choice_of, matrix_of, sheet_of
from purela.errors import Note, PurelaError, require_choice
from purela.fit.scaling import DIVISORS, SCALES
from purela.lessons.pca.json_keys import data
from purela.saving import Output
from purela.tables.choice import choose
from purela.tables.sheet import Choice
from purela.tables.table import Table, inputs_of

if TYPE_CHECKING:
    from purela.analysis.parallel import Parallel
    from purela.figures.figure import Figure

_NEED_ROWS = [
    *Choice._fields,
    "na",
    "divisor",
    "example",
    "parallel",
    "scores",
    "reconstruction",
    "scaled",
    "residual",
    "project",
]


def run(arguments: Arguments) -> Outcome:
    for name, other in (("projected", "project"), ("seed", "parallel")):
        if getattr(arguments, name) and not getattr(arguments, other):
            raise PurelaError("needs_option", name=f"--{name}", other=f"--{other}")
    result, notes = _analysed(arguments)
    axes = None
    if arguments.axes is not None:
        axes = [k + 1 for k in plane_of(_numbers(arguments.axes), len(result.eigenvalues))]
    parallel, new_rows = _parallel(result, arguments), _new_rows(result, arguments)

    options = {"axes": axes, "parallel": parallel, "new_rows": new_rows, "color": arguments.color}
    keywords = {name: vars(arguments)[name] for name in ("scale", "divisor", "solver")}
    keywords |= {"keep": result.keep, "flip": list(result.flip) or None}
    return Outcome(
        Call(pca if isinstance(result, PCA) else pca_from_covariance, {}, keywords, result),
        options={**options, "full": arguments.full},
        data=lambda: data(result, arguments.lang, arguments.full, parallel, new_rows, axes),
        figures=lambda: figures(result, arguments.lang, **options),
        tables=list(_tables(result, new_rows, arguments)),
        inputs=[*inputs_of(result), *filter(None, [arguments.project, arguments.covariance])],
        notes=notes,
    )


def figures(result: Components, lang: str, **options: Any) -> Iterable[Figure]:
    from purela.lessons.pca.report import Asked, available, figures

    return figures(result, lang, available(result, False), Asked(**options))


def _analysed(arguments: Arguments) -> tuple[Components, Sequence[Note]]:
    keep, flip, solver = _keep(arguments.keep), _numbers(arguments.flip), arguments.solver or "auto"
    if arguments.covariance is None:
        require_choice("--scale", scale := arguments.scale or "standard", SCALES)
        require_choice("--divisor", divisor := arguments.divisor or "n-1", DIVISORS)
        table = choose(sheet_of(arguments, "iris"), choice_of(arguments))
        return pca(table, scale, keep, flip, solver=solver, divisor=divisor), ()
    for name in _NEED_ROWS:
        if getattr(arguments, name) not in (None, False):
            raise PurelaError("not_with", name=f"--{name.replace('_', '-')}", other="--covariance")
    if len(given := [*arguments.operands, *filter(None, [arguments.covariance])]) != 1:
        raise PurelaError("operands", usage="pca --covariance MATRIX", command="pca")
    require_choice("--scale", scale := arguments.scale or "center", SCALES[:2])
    C, names, notes, *_ = matrix_of(given[0], arguments, symmetric=True)
    return pca_from_covariance(C, keep, flip, scale=scale, solver=solver, names=names), notes


def _keep(text: str | None) -> float | None:
    """2 is a count, and 0.8, 0,8 and 80% are shares."""
    if text is None:
        return None
    try:
        value = float(text.strip().removesuffix("%").replace(",", "."))
    except ValueError:
        raise PurelaError("keep_form", value=text) from None
    if not text.strip().endswith("%"):
        return int(value) if text.strip().isdecimal() and value < 1e9 else value
    if not 0 < value <= 100:
        raise PurelaError("keep_form", value=text)
    return value / 100


def _numbers(text: str | None) -> Iterator[int | str]:
    """The numbers in "2,3", "PC2 PC3" or "2-4". A word is left for the library to refuse."""
    for word in (text or "").replace(",", " ").split():
        ends = [end.removeprefix("PC") for end in word.upper().split("-", 1)]
        fine = all(end.isdecimal() and len(end) < 10 for end in ends)
        yield from (fine and range(int(ends[0]), int(ends[-1]) + 1)) or [word]


def _parallel(result: Components, arguments: Arguments) -> Parallel | None:
    if not (arguments.parallel and isinstance(result, PCA)):
        return None
    from purela.analysis.parallel import parallel_analysis

    return parallel_analysis(result, seed=arguments.whole("seed", 2**32) or 0)


def _new_rows(result: Components, arguments: Arguments) -> Table | None:
    if arguments.project is None or not isinstance(result, PCA):
        return None
    from purela.commands.new_rows import new_rows_of

    return new_rows_of(arguments.project, result.table, arguments)


def _tables(result: Components, new_rows: Table | None, arguments: Arguments) -> Iterator[Output]:
    for part in ("scores", "scaled", "residual", "reconstruction", "projected"):
        if (path := getattr(arguments, part)) and isinstance(result, PCA):
            from purela.tables.export import csv_file

            table = new_rows if part == "projected" and new_rows else result.table
            rows = result.transform(table) if part == "projected" else getattr(result, part)
            yield csv_file(path, table, rows, arguments.lang)


OPTIONS = (
    "scale=standard|center|minmax divisor=n-1|n keep=K flip=LIST axes=I,J supplementary=LIST "
    "supplementary-rows=LIST color=WHAT solver=auto|jacobi|tridiagonal parallel seed=N "
    "covariance?MATRIX scores=CSV scaled=CSV residual=CSV reconstruction=CSV "
    "project=FILE projected=CSV full"
)
COMMANDS = {"pca": Command("FILE", f"{OPTIONS} {TABLE} {FIGURES} {OUTPUT}", run)}

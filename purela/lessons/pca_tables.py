"""The tables about components and variables that a PCA's report and its lesson share."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import fsum, sqrt
from typing import TYPE_CHECKING

from purela.core.kernels import Floats
from purela.fit import meaning
from purela.fit.components import Components
from purela.fit.pca import PCA
from purela.lessons.voice import Voice, error
from purela.show.document import Block, Grid

if TYPE_CHECKING:
    from purela.fit.parallel import Parallel

MOST_LINES = 15  # of variables or of components
MOST_COMPONENTS = 5  # side by side


def headline(result: Components, voice: Voice) -> Block:
    if result.kept < len(result.eigenvalues):
        key, k = "report.kept", result.kept
    else:
        key, k = "report.first", 2 if result.kept > 2 else 1
    share = voice.percent(result.cumulative[k - 1])
    return voice.answer(key, k=k, share=share, n=len(result.eigenvalues))


def method(result: Components, voice: Voice) -> str:
    scale = result.scaling if isinstance(result, PCA) else "given"
    return f"{voice.say(f'report.scale_{scale}')} {voice.say(f'report.solver_{result.solver}')}"


def names(which: Sequence[int]) -> list[str]:
    return [f"PC{k + 1}" for k in which]


def side_by_side(result: Components) -> range:
    return range(min(result.kept, MOST_COMPONENTS))


def variance(result: Components, voice: Voice, most: int = MOST_LINES) -> Iterator[Block]:
    values = result.eigenvalues[:most]
    columns = [
        names(range(len(values))),
        voice.each(values, extra=2),
        voice.each(list(map(sqrt, values))),
        [voice.percent(share, extra=1) for share in result.explained[:most]],
        [voice.percent(share, extra=1) for share in result.cumulative[:most]],
    ]
    heads = voice.say("report.variance_heads").split(";")
    if isinstance(result, PCA):
        rest = (fsum(result.eigenvalues[k + 1 :]) for k in range(len(values)))
        columns.append(voice.each([(len(result.table) - 1) * total for total in rest]))
    yield Grid(heads[: len(columns)], list(zip(*columns)))
    if len(values) < len(result.eigenvalues):
        yield voice.p("report.some_components", shown=len(values), n=len(result.eigenvalues))


def rules(result: Components, parallel: Parallel | None, voice: Voice) -> list[tuple[str, str]]:
    counts = [(voice.say(f"report.{rule}"), k) for rule, k in result.suggestions.items()]
    if parallel is not None:
        counts.append((voice.say("report.parallel", seed=parallel.seed), parallel.kept))
    return [(rule, str(k)) for rule, k in counts]


def by_variable(
    result: Components, heads: Sequence[str], columns: Sequence[Sequence[str]], voice: Voice
) -> Iterator[Block]:
    """A table with a line for each of the first variables."""
    yield Grid(["", *heads], list(zip(result.columns[:MOST_LINES], *columns)))
    if len(result.columns) > MOST_LINES:
        yield voice.p("report.some_variables", shown=MOST_LINES, n=len(result.columns))


def variables(result: PCA, voice: Voice) -> Iterator[Block]:
    scalings = result.scalings[:MOST_LINES]
    columns = [
        voice.each([s.mean for s in scalings]),
        [_square(s.deviation, voice) for s in scalings],
        voice.each([s.divisor for s in scalings]),
        voice.column(next(result.scaled_rows([0]))[:MOST_LINES]),
    ]
    return by_variable(result, voice.say("report.variable_heads").split(";"), columns, voice)


def _square(deviation: float, voice: Voice) -> str:
    """A variance, which may be beyond a float where its deviation is not."""
    if deviation == 0 or 1e-150 < deviation < 1e150:
        return voice.each([deviation * deviation])[0]
    return f"({voice.number(deviation)})²"


def covariance(result: Components, C: Sequence[Floats], voice: Voice) -> Iterator[Block]:
    """C, or the corner of it that is given."""
    cells = [
        [voice.column([sqrt(C[i][i]) * sqrt(C[j][j]), c])[1] for j, c in enumerate(row)]
        for i, row in enumerate(C)
    ]
    yield Grid(
        ["", *result.columns[: len(C)]], [[n, *row] for n, row in zip(result.columns, cells)]
    )
    if len(C) < len(result.columns):
        yield voice.p("report.some_variables", shown=len(C), n=len(result.columns))


def loadings(result: Components, voice: Voice) -> Iterator[Block]:
    which = side_by_side(result)
    columns = [voice.column([1.0, *p[:MOST_LINES]])[1:] for p in result.axes(which)]
    yield from by_variable(result, names(which), columns, voice)
    if len(which) < result.kept:
        yield voice.p("report.some_components", shown=len(which), n=result.kept)


def variable_meanings(result: Components, plane: Sequence[int], voice: Voice) -> Iterator[Block]:
    """If there are many variables, those that the plane shows best."""
    r = meaning.correlations(result, plane)
    shares = meaning.contributions(result, plane) + meaning.cos2(result, plane)
    order = sorted(range(len(result.columns)), key=lambda j: -sum(c[j] ** 2 for c in r))
    rows = [
        [
            result.columns[j],
            *short([c[j] for c in r], voice),
            *(voice.percent(c[j]) for c in shares),
        ]
        for j in sorted(order[:MOST_LINES])
    ]
    heads = [f"{kind} {name}" for kind in ("r", "ctr", "cos²") for name in names(plane)]
    yield Grid(["", *heads], rows)
    if len(order) > MOST_LINES:
        yield voice.p("report.best_variables", shown=MOST_LINES, n=len(order))


def short(values: Floats, voice: Voice) -> list[str]:
    """Numbers between −1 and 1 that are read, and not computed with."""
    return voice.column([1.0, *values], extra=-3)[1:]


def checks(result: Components, voice: Voice) -> Grid:
    heads = [voice.say(f"report.check_{name}") for name in result.checks]
    return Grid(["", *heads], [[voice.say("report.error"), *map(error, result.checks.values())]])

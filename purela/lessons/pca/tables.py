"""The tables about components and variables that a PCA's report and its lesson share."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import fsum, sqrt
from typing import TYPE_CHECKING

from purela.analysis.components import Components
from purela.analysis.interpretation import squared
from purela.analysis.pca import PCA
from purela.core.kernels import Floats
from purela.documents.blocks import Block, Equation, Grid
from purela.lessons.common.formatter import Formatter, error, index
from purela.lessons.common.notation import signed_sum
from purela.tables.named import component_names
from purela.tables.table import taken

if TYPE_CHECKING:
    from purela.analysis.parallel import Parallel

MOST_LINES = 15  # of variables or of components
FEW = 6  # variables, for C to be shown whole
MOST_COMPONENTS = 5  # side by side


def headline(result: Components, fmt: Formatter) -> Block:
    if result.kept < len(result.eigenvalues):
        key, k = "pca.kept", result.kept
    else:
        key, k = "pca.first", 2 if result.kept > 2 and result.rank > 1 else 1
    share = fmt.percent(result.cumulative[k - 1])
    return fmt.answer(key, k=k, share=share, n=len(result.eigenvalues))


def method(result: Components, fmt: Formatter) -> str:
    keys = [f"report_scale_{result.scaling}"]
    if not isinstance(result, PCA):
        keys = ["report_scale_given", *keys * (result.scaling == "standard")]
    elif result.divisor == "n":
        keys.append("divisor_n")
    return " ".join(fmt.say(f"pca.{key}") for key in (*keys, f"solver_{result.solver}"))


def side_by_side(count: int) -> range:
    return range(min(count, MOST_COMPONENTS))


def variance(result: Components, fmt: Formatter, most: int = MOST_LINES) -> Iterator[Block]:
    values = result.eigenvalues[:most]
    columns = [
        component_names(range(len(values))),
        fmt.each(values, extra=2),
        fmt.each(list(map(sqrt, values))),
        [fmt.percent(share, extra=1) for share in result.explained[:most]],
        [fmt.percent(share, extra=1) for share in result.cumulative[:most]],
    ]
    heads = fmt.say("pca.variance_heads").split(";")
    if isinstance(result, PCA):
        rest = (fsum(result.eigenvalues[k + 1 :]) for k in range(len(values)))
        columns.append(fmt.each([result.denominator * total for total in rest]))
    yield Grid(heads[: len(columns)], list(zip(*columns)))
    if len(values) < len(result.eigenvalues):
        yield fmt.step("pca.some_components", shown=len(values), n=len(result.eigenvalues))


def how_many(result: Components, parallel: Parallel | None, fmt: Formatter) -> Block:
    counts = [(fmt.say(f"pca.{rule}"), k) for rule, k in result.suggestions.items()]
    if parallel is not None:
        counts.append((fmt.say("pca.parallel", seed=parallel.seed), parallel.kept))
    rules = "; ".join(f"{rule}: {k or fmt.say('pca.no_verdict')}" for rule, k in counts)
    return fmt.step("pca.how_many", rules=rules)


def by_variable(
    result: Components,
    which: Sequence[int],
    heads: Sequence[str],
    columns: Sequence[Sequence[str]],
    fmt: Formatter,
) -> Iterator[Block]:
    """A table with a line for each of these variables."""
    yield Grid(["", *heads], list(zip(taken(result.columns, which), *columns)))
    if len(which) < len(result.columns):
        yield fmt.step("pca.some_variables", shown=len(which), n=len(result.columns))


def variables(result: PCA, fmt: Formatter) -> Iterator[Block]:
    scalings = taken(result.scalings, which := result.foremost(MOST_LINES))
    columns = [
        fmt.each([s.mean for s in scalings]),
        [_square(s.deviation, fmt) for s in scalings],
        fmt.each([s.divisor for s in scalings]),
        fmt.column(taken(result.X.rows([0])[0], which)),
    ]
    return by_variable(result, which, fmt.say("pca.variable_heads").split(";"), columns, fmt)


def _square(deviation: float, fmt: Formatter) -> str:
    """A variance, which may be beyond a float where its deviation is not."""
    if deviation == 0 or 1e-150 < deviation < 1e150:
        return fmt.each([deviation * deviation])[0]
    return f"({fmt.number(deviation)})²"


def covariance(result: Components, fmt: Formatter) -> Iterator[Block]:
    C = result.covariance_of(which := result.foremost(FEW))
    cells = [
        [fmt.column([sqrt(C[i][i]) * sqrt(C[j][j]), c])[1] for j, c in enumerate(row)]
        for i, row in enumerate(C)
    ]
    return by_variable(result, which, taken(result.columns, which), cells, fmt)


def loadings(
    result: Components, fmt: Formatter, most: int = MOST_LINES, count: int | None = None
) -> Iterator[Block]:
    """Of so many components: by default, those that are kept."""
    count = count or result.kept
    which = result.foremost(most, components := side_by_side(count))
    columns = [fmt.column([1.0, *taken(p, which)])[1:] for p in result.axes(components)]
    yield from by_variable(result, which, component_names(components), columns, fmt)
    if len(components) < count:
        yield fmt.step("pca.some_components", shown=len(components), n=count)


def as_equations(result: Components, fmt: Formatter) -> Iterator[Block]:
    """As books of statistics write them, if there are few variables."""
    if 1 < len(result.columns) <= FEW:
        yield fmt.step("pca.as_equations", names=result.columns)
        for k, p in enumerate(result.axes(range(min(result.kept, 4)))):
            weights = (f"{a:.{3 if fmt.digits is None else fmt.digits}f}" for a in p)
            terms = [(a, f"X{index(j)}") for j, a in enumerate(weights) if float(a)]
            yield Equation(f"Y{index(k)} = {signed_sum(terms)}")


def variable_meanings(
    result: Components, plane: Sequence[int], fmt: Formatter, most: int = MOST_LINES
) -> Iterator[Block]:
    """If there are many variables, those that weigh most in the plane."""
    r = result.correlations_with(plane)
    shares = squared([*result.axes(plane), *r])
    which = result.foremost(most, plane)
    rows = [
        [
            result.columns[j],
            *short([c[j] for c in r], fmt),
            *(fmt.percent(c[j]) for c in shares),
        ]
        for j in which
    ]
    heads = [f"{kind} {name}" for kind in ("r", "ctr", "cos²") for name in component_names(plane)]
    yield Grid(["", *heads], rows)
    if len(which) < len(result.columns):
        yield fmt.step("pca.some_variables", shown=len(which), n=len(result.columns))


def short(values: Floats, fmt: Formatter) -> list[str]:
    """Numbers between −1 and 1 that are read, and not computed with."""
    return fmt.column([1.0, *values], extra=-3)[1:]


def checks(result: Components, fmt: Formatter) -> Grid:
    heads = [fmt.say(f"pca.check_{name}") for name in result.checks]
    return Grid(
        ["", *heads],
        [[fmt.say("pca.error"), *map(error, result.checks.values())]],
    )

"""The tables of supplementary columns and rows, and the description of the components."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from purela.analysis.description import Description, Tie
from purela.analysis.pca import PCA
from purela.documents.blocks import Block, Grid, Paragraph
from purela.lessons.common.formatter import Formatter, p_value
from purela.lessons.pca.tables import MOST_LINES, short
from purela.tables.named import component_names

MOST_ROWS = 50


def placed(result: PCA, plane: Sequence[int], fmt: Formatter) -> Iterator[Block]:
    extra, names = result.supplementary_on(plane), component_names(plane)

    def heads(*kinds: str) -> list[str]:
        return ["", *(f"{kind} {name}".strip() for kind in kinds for name in names)]

    def table(key: str, header: list[str], rows: list[list[str]]) -> Iterator[Block]:
        if rows:
            yield fmt.step(key)
            yield Grid(header, rows[:MOST_ROWS])
        if len(rows) > MOST_ROWS:
            yield fmt.step("common.some_rows", shown=MOST_ROWS, n=len(rows))

    variables = [[name, *fmt.column([1.0, *r])[1:]] for name, (r, _) in extra.variables.items()]
    yield from table("pca.extra_variables", heads("r"), variables)
    shares = [[name, *fmt.column([1.0, *eta2])[1:]] for name, (eta2, _) in extra.categories.items()]
    yield from table("pca.extra_columns", heads("η²"), shares)
    levels = [
        [f"{column} = {name}", *fmt.column(level.scores), *short(level.v_test, fmt)]
        for column, category in extra.categories.items()
        for name, level in category.levels.items()
    ]
    yield from table("pca.extra_categories", heads("", "v"), levels)
    rows = [
        [name, *fmt.column(t), *map(fmt.percent, cos2)] for name, (t, cos2) in extra.rows.items()
    ]
    yield from table("pca.extra_rows", heads("", "cos²"), rows)


def described(result: PCA, plane: Sequence[int], fmt: Formatter) -> Iterator[Block]:
    """A table of ties for each component."""
    for name, description in result.description_of(
        [k for k in plane if result.eigenvalues[k]]
    ).items():
        rows = [
            [tie.name, f"{symbol} = {short([tie.value], fmt)[0]}", p_value(tie.p)]
            for symbol, ties in zip(("r", "η²", "v"), description)
            for tie in ties[:MOST_LINES]
        ]
        yield fmt.p("pca.tied" if rows else "pca.untied", name=name)
        yield from [Grid(["", "", "p"], rows)] * bool(rows)
        if (count := sum(map(len, description))) > len(rows):
            yield fmt.p("pca.strongest_ties", shown=len(rows), n=count)


def in_a_sentence(result: PCA, plane: Sequence[int], fmt: Formatter) -> Iterator[Block]:
    """Only the strongest."""
    sentences = [
        fmt.say("pca.tied_most", name=name, ties=ties)
        for name, description in result.description_of(plane, most=2).items()
        if (ties := _strongest(description))
    ]
    yield from [Paragraph(" ".join(sentences))] * bool(sentences)


def _strongest(description: Description) -> list[str]:
    def written(symbol: str, tie: Tie) -> str:
        return f"{tie.name} ({symbol} {tie.value:.2f}, p {p_value(tie.p, 1)})"

    variables = [written("r", tie) for tie in description.variables[:2]]
    return variables + [written("η²", tie) for tie in description.categories[:1]]


def explained(result: PCA, plane: Sequence[int], fmt: Formatter) -> list[Block]:
    blocks = list(placed(result, plane, fmt))
    return blocks and [fmt.p("pca.why_supplementary"), *blocks]


def all_described(result: PCA, plane: Sequence[int], fmt: Formatter) -> list[Block]:
    return [fmt.p("pca.how_described"), *described(result, plane, fmt)]

"""The lesson on a PCA. Each stretch of it has a file of its own."""

from __future__ import annotations

from collections.abc import Iterator
from math import sqrt
from typing import Any

from purela.analysis.components import Components
from purela.analysis.pca import PCA
from purela.documents.blocks import Block
from purela.lessons.common.formatter import Formatter, Written
from purela.lessons.common.opening import titled
from purela.lessons.pca import components, covariance, interpretation, scores, supplementary
from purela.lessons.pca.page import HAND_ROWS, Page
from purela.lessons.pca.report import Asked, opening, plane_for


def lesson(result: Components, fmt: Formatter, **options: Any) -> Written:
    asked, page, rows = (
        Asked(**options),
        Page(result, fmt),
        result if isinstance(result, PCA) else None,
    )
    plane = plane_for(result, asked.axes)
    fmt = fmt._replace(in_decimals=True, most_terms=HAND_ROWS if page.is_whole else 6)
    art = interpretation.Pictures(result, asked, fmt, page.is_whole)
    is_long = rows is not None and not (fmt.brief or page.is_whole)
    parts: dict[str, Any] = {
        "scaling": rows and [*covariance.scaling(page, fmt), *art("pairs")],
        "covariance": [*covariance.covariance(page, fmt), *art("heat_map")],
        "components": [*components.components(page, fmt), *art("component_axes")],
        "rotations": components.rotations(page, fmt),
        "scores": rows and [*scores.scores(page, asked.full, fmt), *art("score_pairs")],
        "shares": [*components.shares(page, asked.parallel, fmt), *art("scree")],
        "reduction": rows and len(result.eigenvalues) > 1 and scores.reduction(page, fmt),
        "checks": scores.checks(page, fmt),
        "meaning": interpretation.variables(result, plane, art, fmt),
        "maps": rows and interpretation.maps(rows, plane, art, fmt),
        "supplementary": rows and supplementary.explained(rows, plane, fmt),
        "description": rows and is_long and supplementary.all_described(rows, plane, fmt),
        "rows": rows and interpretation.rows(rows, plane, is_long, art, fmt),
        "units": rows and not fmt.brief and page.m > 1 and interpretation.units(rows, fmt),
        "new_rows": rows and interpretation.new_rows(rows, asked.new_rows, fmt),
        "program": _program(page, fmt),
    }
    sections = [fmt.section(f"pca.{key}", blocks) for key, blocks in parts.items() if blocks]
    blocks = [*opening(result, fmt), fmt.p("pca.idea"), *(s for s in sections if s.blocks)]
    return titled("pca.report_title", rows.table if rows else None, fmt), blocks


def _program(page: Page, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("pca.options")
    if not page.rows:
        return
    result = page.pca
    yield fmt.p("pca.options_for_rows")
    if result.scaling == "standard" and result.divisor != "n" and page.T[0][0]:
        other = float(page.T[0][0]) * sqrt(len(result.table) / result.denominator)
        yield fmt.p("pca.other_tools", score=fmt.number(other))

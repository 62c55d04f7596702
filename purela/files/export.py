"""Scores and reconstructions as CSV, with their rows' names and groups."""

from __future__ import annotations

import csv
import io
import os
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any

from purela.core.errors import PurelaError
from purela.core.kernels import Floats
from purela.core.table import Table
from purela.saving import Output, inputs_of, write_all
from purela.tables.cells import number
from purela.words import printable

if TYPE_CHECKING:
    from purela.fit.pca import PCA


def write_scores(result: PCA, path: Any) -> None:
    _require_rows(result)
    write_all([Output(os.fspath(path), scores_csv(result.table, result.scores))], inputs_of(result))


def write_reconstruction(result: PCA, path: Any) -> None:
    _require_rows(result)
    write_all([Output(os.fspath(path), reconstruction_csv(result))], inputs_of(result))


def _require_rows(result: object) -> None:
    if not hasattr(type(result), "scores"):
        raise PurelaError("needs_rows")


def scores_csv(table: Table, scores: Sequence[Floats]) -> Iterator[str]:
    return _csv(table, [f"PC{k + 1}" for k in range(len(scores[0]))], scores)


def reconstruction_csv(result: PCA) -> Iterator[str]:
    return _csv(result.table, result.columns, result.reconstruction)


def _csv(table: Table, names: Sequence[str], rows: Iterable[Floats]) -> Iterator[str]:
    first = table.identifier or ("rownames" if table.row_names else "row")
    header = [first, *names, *([table.label] if table.label else [])]
    yield _lines([map(as_text, header)])
    safe = {group: [as_text(group)] for group in set(table.groups or ())}
    records = (
        [as_text(table.row_name(i)), *row, *(safe[table.groups[i]] if table.groups else ())]
        for i, row in enumerate(rows)
    )
    while lines := _lines(islice(records, 1000)):
        yield lines


def _lines(records: Iterable[Iterable[object]]) -> str:
    buffer = io.StringIO()
    csv.writer(buffer, lineterminator="\n").writerows(records)
    return buffer.getvalue()


def as_text(label: str) -> str:
    """A label that a spreadsheet will not run as a formula.

    >>> as_text("=1+1"), as_text("-3.5"), as_text("setosa")
    ("'=1+1", '-3.5', 'setosa')
    """
    label = printable(label)
    if label.lstrip()[:1] in ("=", "+", "-", "@"):
        value = number(label)
        if value is None or value - value != 0:  # a word, or not finite
            return "'" + label
    return label

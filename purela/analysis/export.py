"""A PCA's scores and reconstruction as CSV files."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import Any

from purela.analysis.pca import PCA
from purela.core.errors import PurelaError
from purela.core.kernels import Floats
from purela.saving import Output, write_all
from purela.tables.export import csv_file
from purela.tables.table import Table, inputs_of


def write_scores(result: PCA, path: Any) -> None:
    """Write T as CSV, with the rows' names and groups.

    >>> write_scores(pca(example("iris"), keep=2), "scores.csv")  # doctest: +SKIP
    """
    write_all([scores_file(path, _of_rows(result).table, result.scores)], inputs_of(result))


def write_reconstruction(result: PCA, path: Any) -> None:
    """Write as CSV the rows that the kept components give back, in the table's own units.

    >>> write_reconstruction(pca(example("iris"), keep=2), "rebuilt.csv")  # doctest: +SKIP
    """
    write_all([reconstruction_file(path, _of_rows(result))], inputs_of(result))


def scores_file(path: Any, table: Table, scores: Sequence[Floats]) -> Output:
    return csv_file(os.fspath(path), table, [f"PC{k + 1}" for k in range(len(scores[0]))], scores)


def reconstruction_file(path: Any, result: PCA) -> Output:
    return csv_file(os.fspath(path), result.table, result.columns, result.reconstruction)


def _of_rows(result: object) -> PCA:
    if not isinstance(result, PCA):
        raise PurelaError("needs_rows")
    return result

"""A PCA's tables of rows as CSV files, each with the rows' names and groups."""

from __future__ import annotations

import os
from typing import Any

from purela.analysis.pca import PCA
from purela.errors import PurelaError, require_choice
from purela.saving import write_all
from purela.tables.export import csv_file
from purela.tables.table import inputs_of
from purela.words import LANGUAGES


def write_scores(result: PCA, path: Any, lang: str = "en") -> None:
    """Write T.

    >>> write_scores(pca(example("iris"), keep=2), "scores.csv")  # doctest: +SKIP
    """
    _write(result, "scores", path, lang)


def write_scaled(result: PCA, path: Any, lang: str = "en") -> None:
    """Write X, the centred and scaled table.

    >>> write_scaled(pca(example("iris")), "X.csv")  # doctest: +SKIP
    """
    _write(result, "scaled", path, lang)


def write_residual(result: PCA, path: Any, lang: str = "en") -> None:
    """Write E, what the kept components leave of X.

    >>> write_residual(pca(example("iris"), keep=2), "E.csv")  # doctest: +SKIP
    """
    _write(result, "residual", path, lang)


def write_reconstruction(result: PCA, path: Any, lang: str = "en") -> None:
    """Write the rows that the kept components give back, in the table's own units.

    >>> write_reconstruction(pca(example("iris"), keep=2), "rebuilt.csv")  # doctest: +SKIP
    """
    _write(result, "reconstruction", path, lang)


def _write(result: object, part: str, path: Any, lang: str) -> None:
    require_choice("lang", lang, LANGUAGES)
    if not isinstance(result, PCA):
        raise PurelaError("needs_rows")
    file = csv_file(os.fspath(path), result.table, getattr(result, part), lang)
    write_all([file], inputs_of(result))

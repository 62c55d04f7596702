"""Which lesson, and which report, belongs to which result."""

from __future__ import annotations

from importlib import import_module
from typing import Any

from purela.core.errors import PurelaError, require_choice
from purela.core.printing import MOST_DIGITS
from purela.lessons.voice import Voice
from purela.show.document import Document
from purela.tables.table import inputs_of
from purela.words import LANGUAGES

# By the name of the result's class, so that only the topic in hand is imported.
_TOPICS = {
    "PCA": "pca",
    "Components": "pca",
    "CircleFit": "circle",
    "Circles": "circle",
    "Eigen": "eigen",
    "QR": "qr",
    "GramSchmidt": "qr",
    "Cholesky": "cholesky",
    "LeastSquares": "least_squares",
    "NormalEquations": "least_squares",
    "Reduction": "elimination",
    "Solution": "elimination",
    "Inverse": "elimination",
    "Determinant": "elimination",
    "SingularError": "elimination",
}


def explain(
    result: Any, lang: str = "en", *, digits: int | None = None, **options: Any
) -> Document:
    """The whole derivation of a result, on its own numbers."""
    return _document("lesson", result, lang, digits, options)


def report(result: Any, lang: str = "en", *, digits: int | None = None, **options: Any) -> Document:
    """The answer, with its main tables and figures: what the command line prints."""
    return _document("report", result, lang, digits, options)


def _document(kind: str, result: Any, lang: str, digits: int | None, options: Any) -> Document:
    require_choice("lang", lang, LANGUAGES)
    if digits is not None and digits not in range(MOST_DIGITS + 1):
        raise PurelaError("whole_number", name="digits", value=digits, low=0, high=MOST_DIGITS)
    if (topic := _TOPICS.get(type(result).__name__)) is None:
        expected = "pca, fit_circle, jacobi, qr, least_squares, solve, ..."
        raise PurelaError("wrong_result", expected=expected, found=type(result).__name__)
    # The long topics keep their reports apart, so that a report does not load a lesson.
    module = f"{topic}_report" if kind == "report" and topic in ("pca", "circle") else topic
    write = getattr(import_module(f"purela.lessons.{module}"), kind)
    title, blocks = write(result, Voice(lang, digits), **options)
    return Document(title=title, blocks=tuple(blocks), lang=lang, inputs=inputs_of(result))

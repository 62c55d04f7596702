"""The lesson on any result, and its report."""

from __future__ import annotations

from typing import Any

from purela.documents.document import Document
from purela.lessons.writing import written


def explain(
    result: Any, lang: str = "en", *, digits: int | None = None, **options: Any
) -> Document:
    """The whole derivation of a result, on its own numbers.

    `brief=True` gives the working alone, and `sections` and `plots` choose among its parts.

    >>> from purela import qr
    >>> explain(qr([[3, 1], [4, 2]]), "es").title
    'QR por reflexiones de Householder'
    """
    return written("lesson", result, lang, digits, **options)


def report(result: Any, lang: str = "en", *, digits: int | None = None, **options: Any) -> Document:
    """The answer, with its main tables and figures: what the command line prints.

    >>> from purela import determinant
    >>> print(report(determinant([[3, 1], [4, 2]])))
    The determinant
    ===============
        A = [ 3  1 ]
            [ 4  2 ]
    <BLANKLINE>
    The determinant is 2.
    """
    return written("report", result, lang, digits, **options)

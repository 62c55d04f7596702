"""Which lesson, and which report, belongs to which result."""

from __future__ import annotations

from typing import Any

from purela.analysis.circle import CircleFit
from purela.analysis.circles import Circles
from purela.analysis.components import Components
from purela.analysis.regression import Regression
from purela.documents.document import Document
from purela.errors import PurelaError
from purela.factor.cholesky import Cholesky
from purela.factor.eigen import Eigen
from purela.factor.elimination import Reduction
from purela.factor.gram_schmidt import GramSchmidt
from purela.factor.householder import QR
from purela.factor.lu import LU
from purela.factor.spectrum import Spectrum
from purela.factor.subspaces import GeneralSolution, SingularError, Subspaces
from purela.factor.svd import SVD
from purela.factor.systems import Determinant, Inverse, Solution
from purela.fit.least_squares import Fit
from purela.lessons.topics import written

_TOPICS: dict[str, tuple[type, ...]] = {
    "pca": (Components,),
    "circle": (CircleFit, Circles),
    "regression": (Regression,),
    "eigen": (Eigen, Spectrum),
    "qr": (QR, GramSchmidt),
    "cholesky": (Cholesky,),
    "least_squares": (Fit,),
    "elimination": (Reduction, Solution, GeneralSolution, Inverse, SingularError),
    "determinant": (Determinant,),
    "subspaces": (Subspaces,),
    "lu": (LU,),
    "svd": (SVD,),
}


def explain(
    result: Any, lang: str = "en", *, digits: int | None = None, **options: Any
) -> Document:
    """The whole derivation of a result, on its own numbers.

    `brief=True` gives the working alone, and `sections` and `plots` choose among its parts.

    >>> from purela import qr
    >>> explain(qr([[3, 1], [4, 2]]), "es").title
    'QR por reflexiones de Householder'
    """
    return written(topic_of(result), "lesson", result, lang, digits, **options)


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
    return written(topic_of(result), "report", result, lang, digits, **options)


def topic_of(result: object) -> str:
    for topic, kinds in _TOPICS.items():
        if isinstance(result, kinds):
            return topic
    expected = "pca, fit_circle, regress, jacobi, qr, least_squares, solve, ..."
    raise PurelaError("wrong_result", expected=expected, found=type(result).__name__)

"""Linear algebra, circle fitting and PCA in pure Python, with every step of the theory visible.

The folders core, factor, fit and arithmetic are the textbook; docs/study-guide.md leads through
them. Each name below is imported when it is first used, because start-up is most of the
time that a class-size problem takes.

>>> import purela
>>> print(purela.pca(purela.example("iris")).eigenvalues)
[ 2.9185  0.91403  0.146757  0.0207148 ]
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

_HOMES = {
    "PurelaError": "errors",
    "Note": "errors",
    "Vector": "core.vector",
    "Matrix": "core.matrix",
    "sqrt": "arithmetic.given",
    "Step": "core.steps",
    "Table": "tables.table",
    "Question": "tables.questions",
    "forward_substitution": "factor.triangular",
    "back_substitution": "factor.triangular",
    "eliminate": "factor.elimination",
    "solve": "factor.systems",
    "inverse": "factor.systems",
    "determinant": "factor.systems",
    "SingularError": "factor.subspaces",
    "general_solution": "factor.subspaces",
    "subspaces": "factor.subspaces",
    "lu": "factor.lu",
    "eigen": "factor.spectrum",
    "svd": "factor.svd",
    "cholesky": "factor.cholesky",
    "gram_schmidt": "factor.gram_schmidt",
    "qr": "factor.qr",
    "jacobi": "factor.jacobi",
    "tridiagonal_qr": "factor.tridiagonal",
    "least_squares": "fit.least_squares",
    "normal_equations": "fit.least_squares",
    "calculate": "calculator.calculation",
    "equations": "tables.equations",
    "quadratic_form": "tables.equations",
    "span": "factor.span",
    "pseudoinverse": "factor.pseudoinverse",
    "fit_circle": "analysis.circles",
    "pca_from_covariance": "analysis.components",
    "pca": "analysis.pca",
    "regress": "analysis.regression",
    "parallel_analysis": "analysis.parallel",
    "read_csv": "tables.reading",
    "example": "tables.reading",
    "write_scores": "analysis.export",
    "write_scaled": "analysis.export",
    "write_residual": "analysis.export",
    "write_reconstruction": "analysis.export",
    "Figure": "figures.figure",
    "Document": "documents.document",
    "explain": "lessons.contents",
    "report": "lessons.contents",
}

if TYPE_CHECKING:  # the same names again, for editors and type checkers
    from purela import plot as plot
    from purela.analysis.circles import fit_circle as fit_circle
    from purela.analysis.components import pca_from_covariance as pca_from_covariance
    from purela.analysis.export import write_reconstruction as write_reconstruction
    from purela.analysis.export import write_residual as write_residual
    from purela.analysis.export import write_scaled as write_scaled
    from purela.analysis.export import write_scores as write_scores
    from purela.analysis.parallel import parallel_analysis as parallel_analysis
    from purela.analysis.pca import pca as pca
    from purela.analysis.regression import regress as regress
    from purela.arithmetic.given import sqrt as sqrt
    from purela.calculator.calculation import calculate as calculate
    from purela.core.matrix import Matrix as Matrix
    from purela.core.steps import Step as Step
    from purela.core.vector import Vector as Vector
    from purela.documents.document import Document as Document
    from purela.errors import Note as Note
    from purela.errors import PurelaError as PurelaError
    from purela.factor.cholesky import cholesky as cholesky
    from purela.factor.elimination import eliminate as eliminate
    from purela.factor.gram_schmidt import gram_schmidt as gram_schmidt
    from purela.factor.jacobi import jacobi as jacobi
    from purela.factor.lu import lu as lu
    from purela.factor.pseudoinverse import pseudoinverse as pseudoinverse
    from purela.factor.qr import qr as qr
    from purela.factor.span import span as span
    from purela.factor.spectrum import eigen as eigen
    from purela.factor.subspaces import SingularError as SingularError
    from purela.factor.subspaces import general_solution as general_solution
    from purela.factor.subspaces import subspaces as subspaces
    from purela.factor.svd import svd as svd
    from purela.factor.systems import determinant as determinant
    from purela.factor.systems import inverse as inverse
    from purela.factor.systems import solve as solve
    from purela.factor.triangular import back_substitution as back_substitution
    from purela.factor.triangular import forward_substitution as forward_substitution
    from purela.factor.tridiagonal import tridiagonal_qr as tridiagonal_qr
    from purela.figures.figure import Figure as Figure
    from purela.fit.least_squares import least_squares as least_squares
    from purela.fit.least_squares import normal_equations as normal_equations
    from purela.lessons.contents import explain as explain
    from purela.lessons.contents import report as report
    from purela.tables.equations import equations as equations
    from purela.tables.equations import quadratic_form as quadratic_form
    from purela.tables.questions import Question as Question
    from purela.tables.reading import example as example
    from purela.tables.reading import read_csv as read_csv
    from purela.tables.table import Table as Table
else:
    __all__ = [*_HOMES, "plot"]

    def __getattr__(name: str) -> object:
        if name == "plot":
            return import_module("purela.plot")
        if name not in _HOMES:
            raise AttributeError(f"module 'purela' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"purela.{_HOMES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]

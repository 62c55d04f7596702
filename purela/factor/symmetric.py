"""Which eigensolver to use on a symmetric matrix.

>>> symmetric_eigen([[2, 1], [1, 2]]).solver
'jacobi'
"""

from __future__ import annotations

from typing import Any

from purela.core.kernels import Floats, diagonal_of
from purela.core.matrix import Rows, square
from purela.errors import require_choice
from purela.factor.eigen import Eigen
from purela.factor.jacobi import jacobi

SOLVERS = ("auto", "jacobi", "tridiagonal")
CLASS_SIZE = 40  # up to this order, Jacobi's method is quick enough


def symmetric_eigen(S: Rows, solver: str = "auto") -> Eigen[Any]:
    """By default by Jacobi's method, unless S is large and nothing is lost without it."""
    require_choice("solver", solver := str(solver).removesuffix("_qr"), SOLVERS)
    S = square(S)
    is_large = len(S) > CLASS_SIZE and are_alike(diagonal_of(S))
    if solver == "jacobi" or (solver == "auto" and not is_large):
        return jacobi(S)
    from purela.factor.tridiagonal import tridiagonal_qr

    return tridiagonal_qr(S)


def are_alike(diagonal: Floats) -> bool:
    """Whether errors of EPSILON times the largest entry leave the smallest 12 digits."""
    return max(diagonal) <= 1e3 * min(filter(None, diagonal), default=0.0)

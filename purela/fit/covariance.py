"""The covariance matrix C = XᵀX / (n − 1) of centred data X, and its eigenvalues.

Entry (j, k) is the dot product of variables j and k over n − 1. It is positive when they rise
together, and on the diagonal it is the variance. The cost is nm²/2 multiplications.

>>> print(covariance([[[-1.0, 0.0, 1.0], [-2.0, 2.0, 0.0]]], n=3))
[ 1  1 ]
[ 1  4 ]
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import sqrt
from operator import add

from purela.core.errors import PurelaError, require_choice
from purela.core.kernels import Columns, Floats, diagonal_of, divided, gram
from purela.core.matrix import Matrix
from purela.factor.eigen import Eigen
from purela.factor.jacobi import jacobi
from purela.fit.scaling import Scaling, centring_of, completed, scaled_blocks
from purela.tables.table import Table

SOLVERS = ("auto", "jacobi", "tridiagonal")
CLASS_SIZE = 40  # up to this order, Jacobi's method is quick enough


def scaled_covariance(table: Table, scale: str) -> tuple[Matrix, list[Scaling]]:
    """The covariances of the centred variables hold their variances, so scaling can come after."""
    centrings = list(map(centring_of, table.values))
    S = covariance_of(table, centrings)
    spreads = map(sqrt, diagonal_of(S))
    scalings = [completed(*each, scale) for each in zip(centrings, spreads, table.values)]
    return rescaled(S, [s.divisor / c.divisor for s, c in zip(scalings, centrings)]), scalings


def covariance_of(table: Table, scalings: Sequence[Scaling]) -> Matrix:
    """Of as many of the table's variables as there are scalings."""
    return covariance(scaled_blocks(table, scalings, "covariance"), len(table))


def covariance(blocks: Iterable[Columns], n: int) -> Matrix:
    """XᵀX is a sum over the rows, so it can be added up a block of rows at a time."""
    XtX: Columns = []
    for block in blocks:
        part = gram(block)
        XtX = [list(map(add, a, b)) for a, b in zip(XtX, part)] if XtX else part
    return Matrix(divided(row, n - 1) for row in XtX)


def rescaled(C: Matrix, divisors: Floats) -> Matrix:
    """Dividing a variable by a number divides its row and its column of C by that number."""
    if not all(1e-150 < divisor < 1e150 for divisor in divisors):
        raise PurelaError("variance_range")
    return Matrix([c / (a * b) for c, b in zip(row, divisors)] for row, a in zip(C, divisors))


def diagonalise(C: Matrix, solver: str) -> Eigen:
    """C = PDPᵀ. By default, by Jacobi's method unless C is large and nothing is lost without it."""
    require_choice("solver", solver := str(solver).removesuffix("_qr"), SOLVERS)
    if solver == "auto":
        large = len(C) > CLASS_SIZE and alike(diagonal_of(C))
        solver = "tridiagonal" if large else "jacobi"
    if solver == "jacobi":
        return jacobi(C)
    from purela.factor.tridiagonal import tridiagonal_qr

    return tridiagonal_qr(C)


def alike(variances: Floats) -> bool:
    """Whether errors of EPSILON times the largest variance leave the smallest 12 digits."""
    return max(variances) <= 1e3 * min(filter(None, variances), default=0.0)

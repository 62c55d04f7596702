"""Which way to A = QR. For independent columns, every way gives the same Q and R.

Reflections are the best in floats. In exact numbers they gather roots so fast that a matrix which
needs more than three of them goes to Gram-Schmidt, whose roots come last.
"""

from __future__ import annotations

from contextlib import suppress

from purela.core.matrix import Matrix
from purela.core.operands import solver
from purela.errors import PurelaError
from purela.factor.gram_schmidt import GramSchmidt, factored
from purela.factor.householder import QR, has_too_many_roots, householder


@solver
def qr(A: Matrix) -> QR | GramSchmidt:
    """A = QR, for any matrix.

    >>> Q, R = qr([[3, 1], [4, 2]])
    >>> Q @ R == [[3, 1], [4, 2]], Q.T @ Q == Matrix.identity(2)
    (True, True)
    """
    if A.is_exact and has_too_many_roots(A):
        with suppress(PurelaError):  # it cannot take dependent columns
            return factored(A)
    return householder(A)

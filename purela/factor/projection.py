"""Projection on the column space, in fractions, as it is done by hand.

The projection p = Ax of b leaves an error e = b − p that is orthogonal to every column, so
AᵀAx = Aᵀb. In fractions these normal equations lose nothing, and row reduction solves them. The
matrix that projects every b is P = A(AᵀA)⁻¹Aᵀ.

If the columns are dependent, many x give that same p. They differ by the null space of A, so the
shortest is the one that is orthogonal to it.

>>> print(*exact_fit([[1, 0], [1, 1], [1, 3]], [[1], [2], [2]]).x.exact)
9/7 2/7
"""

from __future__ import annotations

from operator import sub
from typing import NamedTuple

from purela.core.exact import (
    EXACT_ORDER,
    RoundedMatrix,
    RoundedVector,
    beside,
    recognised,
    rounded,
    rounded_vector,
)
from purela.core.kernels import dot, dots, gram, minus_multiple
from purela.core.matrix import Rows
from purela.factor.elimination import back_up, down
from purela.factor.gram_schmidt import orthogonalised
from purela.factor.subspaces import GeneralSolution, read_off


class ExactFit(NamedTuple):
    A: RoundedMatrix
    b: RoundedVector
    normal: GeneralSolution  # of AᵀAx = Aᵀb
    x: RoundedVector
    projection: RoundedVector
    residual: RoundedVector


def exact_fit(rows: Rows, column: Rows) -> ExactFit | None:
    """None unless A and b are exact, and small."""
    A, B = recognised(rows, squared=True), recognised(column, squared=True)
    if not (A.exact and B.exact and A.shape[1] <= EXACT_ORDER):
        return None
    columns, (b,) = list(zip(*A.exact)), zip(*B.exact)
    AtA, Atb = rounded(gram(columns)), rounded(zip(dots(columns, b)))
    normal = read_off(back_up(down(beside(AtA, Atb))))
    x = normal.particular.numbers
    for w in orthogonalised([v.numbers for v in normal.null_space]).columns:
        x = minus_multiple(x, dot(w, x) / dot(w, w), w)
    p = dots(A.exact, x)
    vectors = map(rounded_vector, (x, p, map(sub, b, p)))
    return ExactFit(A, rounded_vector(b), normal, *vectors)


def projection_matrix(fit: ExactFit) -> RoundedMatrix:
    """P = Σ vvᵀ/(v·v), over an orthogonal basis of the column space."""
    columns, m = list(zip(*fit.A.numbers)), range(len(fit.A))
    basis = orthogonalised([columns[j] for j in fit.normal.reduction.pivots]).columns
    terms = [(v, dot(v, v)) for v in basis]
    return rounded([sum(v[i] * v[j] / square for v, square in terms) for j in m] for i in m)

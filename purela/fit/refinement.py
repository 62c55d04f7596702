"""Iterative refinement: winning back the digits that rounding cost a least-squares solution.

The true x and its residual r satisfy two equations together (Björck's augmented system):

    r + Ax = b    and    Aᵀr = 0.

Put the computed x and r into them, and measure by how much they miss: f = b − r − Ax and
g = −Aᵀr. The corrections δx and δr then solve the same equations with f and g on the right, and
the QR that we already have solves them for about 4mn multiplications.

It all rests on f and g, which are tiny differences of large numbers. An ordinary dot product
would give nothing but its own rounding error, so they are found with `exact_dot`. Each round then
gains about 16 − log₁₀κ digits, until x is right to the last place.

>>> from purela import Matrix, least_squares
>>> A = Matrix([[1, 1.7e9 + t] for t in range(5)])  # timestamps, so that κ is about 2e18
>>> least_squares(A.floats(), [5, 7, 9, 11, 13]).x
Vector([-3399999995.0, 2.0])
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import frexp, inf, ldexp
from operator import add, mul, sub

from purela.arithmetic.kinds import EPSILON
from purela.core.kernels import Floats, divided, exact_dot, largest, norm, residual_of
from purela.core.vector import Vector
from purela.factor.householder import QR
from purela.factor.triangular import backward, forward

MOST_ROUNDS = 30


def refinements(factors: QR, b: Floats, x: Vector) -> Iterator[Vector]:
    """Better and better x, until a correction changes nothing or is no smaller than the last."""
    n, lengths = len(x), list(map(norm, zip(*factors.R)))
    r = factors.reflect([0.0] * n + factors.reflect(b)[n:], backwards=True)
    columns, previous = factors.columns, inf
    for _ in range(MOST_ROUNDS):
        dx, dr = _corrections(factors, columns, b, x, r)
        size = norm(map(mul, dx, lengths))  # each unknown weighed by its column, so units cancel
        if not 0 < size < previous:
            return
        x, r, previous = x + Vector.of(dx), list(map(add, r, dr)), size
        yield x
        if all(abs(change) <= EPSILON * abs(x_j) for change, x_j in zip(dx, x)):
            return


def _corrections(
    factors: QR, columns: Sequence[Floats], b: Floats, x: Floats, r: Floats
) -> tuple[Floats, Floats]:
    """δx and δr. Split Qᵀδr into its first n entries h and the rest, and Qᵀf likewise into d."""
    n, R = len(x), factors.R
    f = residual_of((*columns, r), (*x, 1.0), b)
    unit = ldexp(0.5, frexp(largest(r))[1])  # a power of 2 divides exactly, and keeps g in range
    r = divided(r, unit)
    g = [-exact_dot(column, r) for column in columns]
    h = [unit * h_j for h_j in forward(R.T, g)]  # Aᵀδr = g is Rᵀh = g
    d = factors.reflect(f)
    dx = backward(R, list(map(sub, d, h)))  # δr + Aδx = f is h + Rδx = d in the first n rows,
    return dx, factors.reflect(h + d[n:], backwards=True)  # and Qᵀδr = d in the others

"""Hessenberg form: zeros below the first subdiagonal, with the same eigenvalues.

For any invertible S, the matrix S⁻¹AS is *similar* to A. It has A's eigenvalues, and if it has the
eigenvector y, then A has Sy. A reflection is its own inverse, so it is applied on both sides. As in
QR, each clears a column, but it starts one row lower, so that the right side spoils nothing.

>>> form = hessenberg(Matrix([[1, 2, 3], [3, 1, 2], [4, 0, 1]]).floats())
>>> [row[0] for row in form.H]
[1.0, -5.0, 0.0]
"""

from __future__ import annotations

from collections.abc import Sequence
from math import copysign, frexp, ldexp
from operator import mul
from typing import Any, NamedTuple

from purela.core.kernels import Columns, norm
from purela.core.matrix import Matrix
from purela.factor.householder import Reflection, reflection
from purela.support.progress import watched

MOST_SWEEPS = 100


def hessenberg(A: Matrix) -> Hessenberg:
    order = triangular_order(A)
    B, scales = balanced([[float(A[i][j]) for j in order] for i in order])
    mirrors = []
    for k in watched(range(1, len(B) - 1), "factoring"):
        columns = list(map(list, zip(*B)))
        if any((x := columns[k - 1][k:])[1:]):
            mirrors.append(mirror := reflection(x, k, sign=-copysign(1, x[0])))
            mirror.settle(columns[k - 1])
            mirror.turn(columns[k:])  # on the left
            B = list(map(list, zip(*columns)))
            mirror.turn(B)  # and on the right
    return Hessenberg(B, mirrors, scales, order)


def triangular_order(A: Matrix) -> list[int]:
    """A row or a column with nothing off the diagonal shows an eigenvalue. It goes to an end."""
    rows, rest = A.floats().tolist(), list(range(len(A)))
    first, last = list[int](), list[int]()
    for _ in A:
        for k in (before := list(rest)):
            others = [j for j in rest if j != k]
            if not any(rows[j][k] for j in others):
                first, rest = [*first, k], others
            elif not any(rows[k][j] for j in others):
                last, rest = [k, *last], others
        if rest == before:
            break
    return first + rest + last


def balanced(B: Columns) -> tuple[Columns, list[float]]:
    """D⁻¹BD, with each row about as long as its column, so that the units of A cost no digits.

    D is diagonal. Its entries are powers of 2, which multiply with no rounding error.
    """
    scales = [1.0] * len(B)
    for _ in range(MOST_SWEEPS):
        before = list(scales)
        for k, row in enumerate(B):
            across, down = norm(row), norm(other[k] for other in B)
            f = ldexp(1, max(-99, min((frexp(across)[1] - frexp(down)[1]) // 2, 99)))
            if across and down and down * f + across / f < 0.9 * (down + across):
                row[:] = [a / f for a in row]
                for other in B:
                    other[k] *= f
                scales[k] *= f
        if scales == before:
            break
    return B, scales


class Hessenberg(NamedTuple):
    H: Columns  # by rows
    mirrors: Sequence[Reflection]
    scales: Sequence[float]
    order: Sequence[int]

    def restored(self, y: Sequence[Any]) -> list[Any]:
        """Sy: the eigenvector of A, for the eigenvector y of H."""
        parts = [[a.real for a in y], [a.imag for a in y]]
        parts = parts if any(parts[1]) else parts[:1]
        for mirror in reversed(self.mirrors):
            mirror.turn(parts)
        x = list(map(complex, *parts)) if parts[1:] else parts[0]
        return [a for _, a in sorted(zip(self.order, map(mul, self.scales, x)))]

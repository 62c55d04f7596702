"""The eigenvalues of any square matrix, by the shifted QR algorithm.

Factor A = QR, and multiply the factors the other way round. RQ = QᵀAQ is similar to A, and so has
the same eigenvalues. Do it again and again, and the entries below the diagonal shrink, until the
eigenvalues stand on the diagonal.

Two things make that quick. In Hessenberg form, a step needs only one rotation for each column. And
a *shift* μ near an eigenvalue, H − μI = QR and then H ← RQ + μI, makes the last subdiagonal entry
about its own square at each step. When one is negligible, H splits there into two smaller problems.

A real matrix may have complex eigenvalues, so the work is in complex numbers, where Qᵀ is also
conjugated. It takes about three steps for each eigenvalue, and some 10n³ multiplications in all.

>>> [f"{z:.4f}" for z in shifted_qr(Matrix([[0, 0, 1], [1, 0, 0], [0, 1, 0]])).values]
['1.0000', '-0.5000+0.8660j', '-0.5000-0.8660j']
"""

from __future__ import annotations

import cmath
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain
from math import hypot
from typing import Any, NamedTuple

from purela.arithmetic.kinds import EPSILON
from purela.core.kernels import norm
from purela.core.matrix import Matrix
from purela.core.operands import require_order
from purela.errors import Note, PurelaError
from purela.factor.hessenberg import Hessenberg, hessenberg
from purela.factor.inverse_iteration import Space, eigenspaces, grouped, is_doubtful
from purela.support.progress import tell
from purela.support.result import Result

Block = list[list[complex]]  # by rows
MOST_STEPS = 300  # without a split


def shifted_qr(A: Matrix) -> ShiftedQR:
    require_order(len(A))
    form = hessenberg(A)
    size = norm(chain(*form.H))
    if size and not 1e-140 < size < 1e140:
        raise PurelaError("out_of_range")
    waiting, values, shifts = [[list(map(complex, row)) for row in form.H]], [], []
    while waiting:
        H = waiting.pop()
        for count in range(MOST_STEPS):
            if len(H) == 1 or (k := split(H, size * (count > 10))):
                break
            H = qr_step(H, shift := wilkinson(H) if count % 10 < 9 else unusual(H, count))
            shifts.append(Shift(len(H), shift, abs(H[-1][-2])))
        else:
            raise PurelaError("no_convergence", method="QR", limit=MOST_STEPS)
        if len(H) == 1:
            values.append(H[0][0])
            tell("eigenvalues", len(values) / len(A))
        else:
            waiting += [[row[:k] for row in H[:k]], [row[k:] for row in H[k:]]]
    values = sorted(paired(values, len(A) * EPSILON * size), key=lambda z: (-z.real, -z.imag))
    return ShiftedQR(form=form, groups=grouped(form, values), shifts=shifts)


def qr_step(H: Block, shift: complex) -> Block:
    """H − μI = QR, and then RQ + μI. Q is a chain of rotations, and is never formed."""
    R, rotations = plus_diagonal(H, -shift), []
    for k in range(len(R) - 1):  # each makes a 0 below the diagonal
        x, y = R[k][k:], R[k + 1][k:]
        r = hypot(abs(x[0]), abs(y[0]))
        rotations.append((c := x[0] / r, s := y[0] / r))
        R[k][k:], R[k + 1][k:] = rotated(x, y, c.conjugate(), s.conjugate())
        R[k + 1][k] = 0
    columns = list(map(list, zip(*R)))
    for k, (c, s) in enumerate(rotations):  # the same ones, on the right
        x, y = columns[k][: k + 2], columns[k + 1][: k + 2]
        columns[k][: k + 2], columns[k + 1][: k + 2] = rotated(x, y, c, s)
    return plus_diagonal(list(zip(*columns)), shift)


def rotated(x: Sequence[complex], y: Sequence[complex], c: complex, s: complex) -> Block:
    """cx + sy and c̄y − s̄x, where |c|² + |s|² = 1."""
    c_bar, s_bar = c.conjugate(), s.conjugate()
    return [[c * a + s * b for a, b in zip(x, y)], [c_bar * b - s_bar * a for a, b in zip(x, y)]]


def plus_diagonal(H: Sequence[Sequence[complex]], shift: complex) -> Block:
    """H + μI."""
    rows = list(map(list, H))
    for k, row in enumerate(rows):
        row[k] += shift
    return rows


def wilkinson(H: Block) -> complex:
    """The eigenvalue of the last 2 × 2 block that is nearer to its corner."""
    (a, b), (c, d) = H[-2][-2:], H[-1][-2:]
    half = (a - d) / 2
    root = cmath.sqrt(half * half + b * c)
    below = max(half + root, half - root, key=abs)  # so that nothing cancels
    return d - b * c / below if below else d


def unusual(H: Block, count: int) -> complex:
    """A symmetry can hold the usual shifts in a cycle. Any other shift breaks it."""
    return H[-1][-1] + cmath.rect(abs(H[-1][-2]), count)


def split(H: Block, size: float) -> int:
    """The last row whose subdiagonal entry is negligible beside its neighbours, or else 0."""
    for k in reversed(range(1, len(H))):
        if abs(H[k][k - 1]) <= EPSILON * (size or abs(H[k][k]) + abs(H[k - 1][k - 1])):
            return k
    return 0


def paired(values: Sequence[complex], rounding: float) -> Iterator[Any]:
    """Those of a real matrix are real, or come in conjugate pairs. Rounding has blurred that."""
    rest = sorted(values, key=lambda z: abs(z.imag))
    while rest:
        z = rest.pop()
        w = min(rest, key=lambda w: abs(w.conjugate() - z), default=z)
        if max(abs(w.conjugate() - z), rounding) < abs(z.imag):
            rest.remove(w)
            yield from ((z + w.conjugate()) / 2, (z.conjugate() + w) / 2)
        else:
            yield z.real + 0.0


class Shift(NamedTuple):
    order: int  # of the block in hand
    value: complex
    left: float  # the size of its last subdiagonal entry, after the step


class ShiftedQR(Result):
    form: Hessenberg
    groups: Sequence[list[Any]]  # of equal eigenvalues, in descending order of their real parts
    shifts: Sequence[Shift]

    solver = "qr"

    @property
    def values(self) -> list[Any]:
        return list(chain(*self.groups))

    @cached_property
    def spaces(self) -> Sequence[Space]:
        return eigenspaces(self.form, self.groups)

    @cached_property
    def diagonalizable(self) -> bool | None:
        """Floats can show that it is. They can never show that it is not."""
        return None if is_doubtful(self.form, self.spaces) else True

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        return () if self.diagonalizable else (Note("doubtful_diagonal"),)

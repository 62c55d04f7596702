"""An eigenvector, once its eigenvalue is known. A footnote to the QR algorithm.

If μ is very near the eigenvalue λ, then (H − μI)⁻¹ stretches its eigenvector by the huge factor
1/(λ − μ), and the others far less. So for almost any b, the solution of (H − μI)y = b is that
eigenvector. This is *inverse iteration*, and one step of it is enough. It costs n² multiplications.

>>> from purela.factor.hessenberg import hessenberg
>>> [[round(a, 9) for a in v] for v in eigenvectors(hessenberg(Matrix("2 1; 4 5")), 6.0, 1)]
[[0.25, 1.0]]
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from math import sin
from operator import mul
from typing import Any, NamedTuple

from purela.arithmetic.kinds import EPSILON
from purela.core.kernels import divided, minus_multiple, norm
from purela.core.matrix import Matrix
from purela.errors import PurelaError
from purela.factor.hessenberg import Hessenberg
from purela.factor.systems import inverse
from purela.support.progress import watched

Numbers = list[Any]  # real or complex
TRIES = 4  # for each vector


class Space(NamedTuple):
    value: Any
    multiplicity: int
    basis: Sequence[Numbers]  # eigenvectors of A, whose largest entry is 1
    of_H: Sequence[Numbers] = ()  # the same, as orthonormal eigenvectors of H


def grouped(form: Hessenberg, values: Sequence[Any]) -> list[Numbers]:
    """Values that are equal to working precision share an eigenspace."""
    limit, groups = 8 * _rounding(form), list[Numbers]()
    for z in values:
        near = (group for group in groups if abs(group[0] - z) <= limit)
        if group := next((g for g in near if g[0].imag * z.imag > 0 or g[0].imag == z.imag), []):
            group.append(z)
        else:
            groups.append([z])
    return groups


def eigenspaces(form: Hessenberg, groups: Sequence[Numbers]) -> list[Space]:
    rounding = _rounding(form)
    found: dict[Any, list[Numbers]] = {}
    for group in watched(groups, "vectors"):
        z = sum(group) / len(group)
        if z.conjugate() in found:
            found[z] = [[a.conjugate() for a in y] for y in found[z.conjugate()]]
        else:
            tried = _tried(form.H, z, len(group), rounding)
            found[z] = [y for k, (miss, y) in enumerate(tried) if not k or miss <= 300 * rounding]
    return [
        Space(z, len(group), [_scaled(form.restored(y)) for y in ys], ys)
        for (z, ys), group in zip(found.items(), groups)
    ]


def eigenvectors(form: Hessenberg, value: Any, count: int) -> list[Numbers]:
    """Where it is known that there are so many."""
    return [_scaled(form.restored(y)) for _, y in _tried(form.H, value, count, _rounding(form))]


def _rounding(form: Hessenberg) -> float:
    return len(form.H) * EPSILON * (norm(chain(*form.H)) or 1.0)


def _tried(
    H: Sequence[Numbers], z: Any, count: int, rounding: float
) -> list[tuple[float, Numbers]]:
    """Orthonormal vectors y, each with ‖Hy − zy‖. A b that happens to be poor is replaced."""
    U, found = _triangle(H, z, rounding / len(H)), list[tuple[float, Numbers]]()
    for k in range(count):
        tries = []
        for seed in range(k * TRIES, (k + 1) * TRIES):
            y = _back_substituted(U, [sin((i + 1) * (i + 2 + seed) + seed) for i in range(len(H))])
            for _, earlier in found * 2:  # twice, since what is left may be little
                y = minus_multiple(y, _inner(earlier, y), earlier)
            y = divided(y, norm(map(abs, y)) or 1.0)
            miss = norm(abs(sum(map(mul, row, y)) - z * a) for row, a in zip(H, y))
            tries.append((miss if any(y) else float("inf"), y))
            if tries[-1][0] <= rounding:
                break
        found.append(min(tries, key=lambda each: each[0]))
    return found


def _inner(x: Numbers, y: Numbers) -> Any:
    return sum(a.conjugate() * b for a, b in zip(x, y))


def _triangle(H: Sequence[Numbers], z: Any, tiny: float) -> list[Numbers]:
    """The U of H − zI, each row from its diagonal on. A pivot that would be 0 is made tiny."""
    rows = [[*row[max(k - 1, 0) : k], row[k] - z, *row[k + 1 :]] for k, row in enumerate(H)]
    U, row = [], rows[0]
    for below in rows[1:]:
        row, below = sorted((row, below), key=lambda each: -abs(each[0]))  # partial pivoting
        U.append(row)
        row = minus_multiple(below[1:], below[0] / row[0] if row[0] else 0, row[1:])
    return [[row[0] if abs(row[0]) > tiny else tiny, *row[1:]] for row in (*U, row)]


def _back_substituted(U: Sequence[Numbers], b: Numbers) -> Numbers:
    """A multiple of the y of Uy = b, which itself might be too large for a float."""
    y, scale = Numbers(), 1.0
    for (pivot, *rest), b_i in zip(U[::-1], b):
        y.insert(0, (scale * b_i - sum(map(mul, rest, y))) / pivot)
        if abs(y[0]) > 1:
            y, scale = divided(y, abs(y[0])), scale / abs(y[0])
    return y


def _scaled(x: Numbers) -> Numbers:
    top = max(map(abs, x))
    k = next(k for k, a in enumerate(x) if abs(a) >= (1 - 1e-9) * top)
    return [1.0 if i == k else a / x[k] + 0.0 for i, a in enumerate(x)]


def is_doubtful(form: Hessenberg, spaces: Sequence[Space]) -> bool:
    """Whether A is within rounding of a matrix that has too few eigenvectors.

    Rounding can move an eigenvalue κ times as far as it moves an entry, where κ is the length of
    its row of P⁻¹. If κ is large, and that would take it to another eigenvalue, floats cannot tell.
    """
    pairs = [(space.value, y) for space in spaces for y in space.of_H]
    if len(pairs) < len(form.H):
        return True
    try:  # the two parts of a complex vector span what it and its conjugate do
        left = inverse(Matrix.of([a.imag if z.imag < 0 else a.real for a in y] for z, y in pairs).T)
    except PurelaError:
        return True
    rounding = _rounding(form)
    for (z, _), kappa in zip(pairs, map(norm, left)):
        gap = min((abs(z - space.value) for space in spaces if space.value != z), default=0.0)
        if kappa > 1000 and gap <= 30 * kappa * rounding:
            return True
    return False

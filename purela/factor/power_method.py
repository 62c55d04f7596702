"""The power method: multiply by A again and again, and the dominant eigenvector is what is left.

Write the start in eigenvectors, x = c₁p₁ + c₂p₂ + …. Then Aᵏx = c₁λ₁ᵏp₁ + c₂λ₂ᵏp₂ + …, and if λ₁ is
*dominant*, which is larger in size than any other, its term soon outweighs the rest. Each step
shrinks them by |λ₂/λ₁|. To stay in range, we divide each product by its largest entry.

>>> found = power_method(Matrix([[6, 5], [1, 2]]), start=[0, 1])
>>> print(*(step.x for step in found.iterates[:3]), round(found.values[0], 9))
[ 0  1 ] [ 1  0.4 ] [ 1  0.225 ] 7.0
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from math import isclose, sin
from typing import Any, NamedTuple

from purela.arithmetic.kinds import EPSILON
from purela.core.kernels import largest, unit_vector
from purela.core.matrix import Matrix, alike
from purela.core.operands import require_order, right_hand_side
from purela.core.vector import Vector
from purela.errors import Note, PurelaError
from purela.factor.inverse_iteration import Space
from purela.support.result import Result

MOST_STEPS = 5000


class Iterate(NamedTuple):
    x: Vector  # its largest entry is 1
    Ax: Vector
    estimate: float  # of λ: what became of that 1


def iterates_from(A: Matrix, x: Vector) -> list[Iterate]:
    """Until Ax = λx, as nearly as the arithmetic can tell."""
    t = getattr(A.sample, "t", None)
    rounding, limit = (10.0 ** (1 - t), MOST_STEPS // 5) if t else (4 * EPSILON, MOST_STEPS)
    sizes, steps = Matrix.of(map(abs, row) for row in A.floats()), []
    for _ in range(limit):
        k = x.index(max(x, key=abs))
        x = x / x[k]
        steps.append(Iterate(x, y := A @ x, y[k]))
        miss = largest((y - y[k] * x).floats())
        piled_up = rounding * (1 + len(steps) // 50)  # rounding fades as slowly as the start did
        if miss <= piled_up * largest(sizes @ Vector.of(map(abs, x.floats()))):
            return steps
        x = y
    raise PurelaError("no_dominant", limit=limit)


def power_method(A: Matrix, start: Iterable[Any] | None = None) -> Dominant:
    """A start with c₁ = 0 would find another eigenvalue. So a ragged start is tried as well."""
    require_order(n := len(A))
    ragged = Vector.of(round(sin(k * k + 1), 4) for k in range(n))
    dominant = iterates_from(A.floats(), ragged)[-1].estimate

    def finds_it(x: Vector) -> bool:
        with suppress(PurelaError):
            return isclose(iterates_from(A.floats(), x)[-1].estimate, dominant, rel_tol=1e-6)
        return False

    if start is None:
        x = next(filter(finds_it, [Vector.of([1.0] * n), Vector.of(unit_vector(0, n))]), ragged)
    elif not any(x := right_hand_side(A, start).floats()):
        raise PurelaError("no_direction")
    steps = iterates_from(*alike(A, x))  # exact numbers turn to floats: they would only grow longer
    return Dominant(iterates=steps, is_dominant=start is None or finds_it(x))


class Dominant(Result):
    iterates: Sequence[Iterate]
    is_dominant: bool  # which the one that was found may not be, from the user's own start

    solver, diagonalizable = "power", None

    @property
    def values(self) -> list[float]:
        return [self.iterates[-1].estimate]

    @property
    def spaces(self) -> list[Space]:
        return [Space(self.values[0], 1, [list(self.iterates[-1].x)])]

    @property
    def notes(self) -> tuple[Note, ...]:
        return () if self.is_dominant else (Note("not_dominant"),)

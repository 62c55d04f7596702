"""How many digits of a rounded answer are right, and at which step the others went.

A step's own result may be right to every digit, and the damage be done all the same. So to judge a
step, we finish the problem from there with no more rounding, and count the digits of that answer.

>>> from purela import solve
>>> A, b = Matrix("0.0001 1; 1 1"), [1, 2]
>>> x, exact = solve(A.digits(3), b, pivot="first"), solve(A, b)
>>> [(stage.kind, stage.digits) for stage in stages(x, exact)]
[('data', 3), ('move', 0), ('end', 0)]
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from decimal import Context, localcontext
from math import prod
from typing import Any, NamedTuple

from purela.arithmetic.digits import as_decimal, rounded
from purela.core.kernels import dot, length
from purela.core.matrix import Matrix, beside
from purela.core.steps import replay
from purela.core.vector import Vector
from purela.errors import PurelaError
from purela.factor.gram_schmidt import GramSchmidt, Normalise
from purela.factor.householder import QR, householder
from purela.factor.row_operations import Swap
from purela.factor.systems import Determinant, Inverse, Solution, Solutions, determinant, solve
from purela.fit.least_squares import LeastSquares, NormalEquations, SingularNormal, least_squares

FLOAT_DIGITS = 16
MOST_ORDER, MOST_ROWS = 8, 30  # of a problem whose steps are judged
_PARTS = ("x", "value", "values", "reduced", "particular", "orthonormal", "null_space")


def answers_of(result: Any) -> dict[str, Any]:
    """Each is a number, a Vector or a Matrix. A refusal has none."""
    if isinstance(result, (float, Vector, Matrix)):
        return {"": result}
    names = [name for name in _PARTS if hasattr(result, name)][:1]
    parts = {name: getattr(result, name) for name in names or "QRLU" if hasattr(result, name)}
    for name in {"orthonormal", "null_space"}.intersection(parts):  # a basis goes in columns
        parts[name] = parts[name] and Matrix.of(parts[name]).T
    return {k: x for k, x in parts.items() if isinstance(x, (float, Vector, Matrix))}


def compared(result: Any, exact: Any, b: Any = None, **_: Any) -> tuple[Any, Any]:
    """What is to be judged. Of an LU that is used on a b, that is the solution."""
    if b is None:
        return result, exact
    return solve(result.matrix, b, result.rule), solve(exact.matrix, b)


def digits_of(result: Any) -> int:
    """Those of its arithmetic."""
    return getattr(sample_of(result), "t", FLOAT_DIGITS)


def sample_of(result: Any) -> Any:
    whole = [*answers_of(result).values(), getattr(result, "reduction", result)][0]
    return getattr(getattr(whole, "matrix", whole), "sample", whole)


def correct_digits(x: Any, exact: Any, most: int, size: Any = 0) -> int:
    """x is right to d digits if its relative error is at most 5 × 10⁻ᵈ.

    A 0 has no digits of its own, so it is judged beside `size`.

    >>> correct_digits(0.667, 2 / 3, 3), correct_digits(0.0, 1.0001, 3)
    (3, 0)
    """
    with localcontext(Context(2 * most + 40)):
        miss, size = abs(as_decimal(x) - as_decimal(exact)), abs(as_decimal(exact or size))
        return (
            min(max((5 * size / miss).adjusted(), 0), most) if miss and size else most * (not miss)
        )


def worst_digits(x: Any, exact: Any, most: int) -> int:
    """Of a vector's worst entry. A matrix is judged by columns, each beside its largest entry."""
    if getattr(x, "shape", ()) != getattr(exact, "shape", ()) or x is None:
        return 0
    if isinstance(x, Matrix):
        return min(_as_a_whole(a, b, most) for a, b in zip(x.T, exact.T))
    xs, exacts = ([x], [exact]) if isinstance(x, float) else (x, exact)
    return min(correct_digits(a, b, most, max(map(abs, exacts))) for a, b in zip(xs, exacts))


def _as_a_whole(x: Vector, exact: Vector, most: int) -> int:
    misses = _fine(Matrix.of([x]), most)[0] - _fine(Matrix.of([exact]), most)[0]
    return correct_digits(max(map(abs, misses)), 0, most, max(map(abs, exact)))


def digits_right(result: Any, exact: Any) -> int:
    """Of its worst part."""
    ours, theirs, most = answers_of(result), answers_of(exact), digits_of(result)
    if getattr(result, "rank", None) != getattr(exact, "rank", None) or list(ours) != list(theirs):
        return 0
    return min((worst_digits(ours[name], theirs[name], most) for name in ours), default=most)


class Stage(NamedTuple):
    kind: str  # "data", "normal" for the forming of AᵀA, "move" or "end"
    move: Any
    digits: int  # that could still be right after it


def stages(result: Any, exact: Any) -> list[Stage]:
    """There are none for a large problem, or where there is no exact answer to go by."""
    t, answers = digits_of(result), answers_of(exact)
    A = getattr(getattr(exact, "reduction", exact), "matrix", None)
    if not (answers and A and len(A) <= MOST_ROWS and min(A.shape) <= MOST_ORDER):
        return []
    target, found = answers["R" if isinstance(result, QR) else next(iter(answers))], []
    if isinstance(target, float) and not target:  # 0 has no digits to keep
        return []
    for first, start, moves, finish in _ways(result, exact):
        states = [start, *(step.after for step in replay(start, moves))]
        for k, (move, M) in enumerate(zip([None, *moves], states)):
            try:
                digits = worst_digits(finish(_fine(M, t), k), target, t)
            except (PurelaError, ZeroDivisionError):  # it has become singular
                digits = 0
            found.append(Stage("move" if move else first, move, digits))
    return [*found, Stage("end", None, digits_right(result, exact))] if found else []


def _fine(A: Matrix, t: int) -> Matrix:
    """In so many more digits that their rounding does not count."""
    return Matrix.of([rounded(a, t + 60) for a in row] for row in A)


class Way(NamedTuple):
    first: str  # the kind of stage that it starts at
    start: Matrix
    moves: Sequence[Any]
    finish: Callable[[Matrix, int], Any]  # is given the matrix after so many moves


def _ways(result: Any, exact: Any) -> Iterator[Way]:
    if isinstance(result, LeastSquares):
        yield Way("data", beside(result.matrix, result.b), result.qr.moves, _fitted)
    elif isinstance(result, (NormalEquations, SingularNormal)):
        echelon = (result if isinstance(result, SingularNormal) else result.x).reduction.echelon
        yield Way("data", beside(result.matrix, result.b), (), _fitted)
        yield Way("normal", echelon.matrix, echelon.moves, _solved)
    elif isinstance(result, QR):
        yield Way("data", result.matrix, result.moves, lambda M, _: householder(M).R)
    elif isinstance(result, GramSchmidt):
        yield Way(
            "data", result.matrix, result.moves, lambda M, k: _orthonormal(M, result.moves[k:])
        )
    elif isinstance(result, Determinant):
        moves = result.reduction.echelon.moves
        signs = [-1 if isinstance(move, Swap) else 1 for move in moves]
        yield Way("data", result.matrix, moves, lambda M, k: prod(signs[:k]) * determinant(M))
    elif isinstance(exact, (Solution, Solutions, Inverse)) and exact.factors:
        reduction = result.reduction
        moves = reduction.moves if isinstance(result, Inverse) else reduction.echelon.moves
        yield Way("data", reduction.matrix, moves, _solved)


def _fitted(M: Matrix, _: int) -> Any:
    return least_squares(M[:, :-1], M[:, -1]).x


def _solved(M: Matrix, _: int) -> Any:
    return solve(M[:, : len(M)], M[:, len(M) :])


def _orthonormal(M: Matrix, moves: Sequence[Any]) -> Matrix:
    """The rest of Gram-Schmidt's moves, each with the number that it should have."""
    V = M.columns()
    for move in moves:
        if isinstance(move, Normalise):
            move._replace(length=length(V[move.j])).apply(V)
        else:
            move._replace(weight=dot(V[move.i], V[move.j])).apply(V)
    return Matrix.of(V).T


def culprits(stages: Sequence[Stage], t: int) -> list[Stage]:
    """Those at which a quarter of the digits went, and at least two. Failing that, the worst."""
    drops = [
        before - stage.digits for before, stage in zip([t, *(s.digits for s in stages)], stages)
    ]
    if not stages or t - stages[-1].digits < min(2, t):
        return []
    least = min(max(2, t / 4), max(drops))
    return [stage for stage, drop in zip(stages, drops) if drop >= least]

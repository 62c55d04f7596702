"""The answer beside the exact one, with its correct digits, and what the other methods give."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from decimal import Context, localcontext
from functools import partial
from typing import Any

from purela.analysis.conditioning import orthogonality_error
from purela.analysis.rounding import (
    answers_of,
    correct_digits,
    digits_of,
    digits_right,
    sample_of,
    worst_digits,
)
from purela.arithmetic.digits import as_decimal, rounded
from purela.arithmetic.kinds import is_exact
from purela.core.matrix import Matrix
from purela.documents.blocks import Block
from purela.errors import PurelaError
from purela.factor.elimination import PIVOT_RULES
from purela.factor.gram_schmidt import gram_schmidt
from purela.factor.householder import householder
from purela.factor.systems import (
    Determinant,
    Inverse,
    Solution,
    Solutions,
    determinant,
    inverse,
    solve,
)
from purela.fit.least_squares import LeastSquares, NormalEquations, least_squares, normal_equations
from purela.lessons.common.formatter import MOST_ROWS, Formatter, error
from purela.lessons.common.given import operands_of, rows_of
from purela.lessons.common.notation import all_digits, as_text
from purela.support.printing import GAP, shown

_LETTERS = {"reduced": "R", "particular": "x", "orthonormal": "Q", "null_space": "N"}


def opening(result: Any, fmt: Formatter) -> Block:
    if hasattr(sample_of(result), "t"):
        return fmt.step("rounding.in_digits", t=digits_of(result))
    return fmt.step("rounding.in_floats")


def in_full(x: float, t: int) -> str:
    """Every digit of a rounded number, and of an exact one, enough to show where they differ."""
    with localcontext(Context(t + 40)):
        return all_digits(rounded(x, t + 3).value if is_exact(x) else as_decimal(x))


def beside_exact(result: Any, exact: Any, fmt: Formatter) -> Iterator[Block]:
    ours, theirs, t = answers_of(result), answers_of(exact), digits_of(result)
    ranks = [getattr(each, "rank", None) for each in (result, exact)]
    if isinstance(exact, PurelaError):
        yield fmt.answer("rounding.exactly", text=exact.text(fmt.lang))
    elif ranks[0] != ranks[1] and None not in ranks:
        yield fmt.answer("rounding.rank", ours=ranks[0], exact=ranks[1])
    elif list(ours) != list(theirs):
        yield fmt.answer("rounding.no_answer")
    for key, x in theirs.items():
        name = _name(key, exact)
        if key not in ours or getattr(x, "shape", ()) != getattr(ours[key], "shape", ()):
            yield from [fmt.step("rounding.exact_is"), *fmt.in_full(name, rows_of(x))]
        elif isinstance(x, Matrix):
            yield fmt.step("rounding.exact_is")
            yield from fmt.in_full(name, x)
            yield fmt.answer(
                "rounding.columns", name=as_text(name), n=worst_digits(ours[key], x, t), t=t
            )
        else:
            yield from _entries(name, rows_of(ours[key]), rows_of(x), t, fmt)


def _name(key: str, exact: Any) -> str:
    if key == "values":
        return r"\sigma" if hasattr(exact, "Sigma") else r"\lambda"
    if key in ("", "value"):
        names = {Solution: "x", Inverse: "A^{-1}", Determinant: r"\det A"}
        return next((name for kind, name in names.items() if isinstance(exact, kind)), "X")
    return _LETTERS.get(key, key)


def _entries(name: str, ours: Any, theirs: Any, t: int, fmt: Formatter) -> Iterator[Block]:
    size = max(abs(x) for (x,) in theirs)
    digits = [correct_digits(a, b, t, size) for (a,), (b,) in zip(ours, theirs)]
    rows = [
        ["..."] * 4
        if j == GAP
        else [
            as_text(fmt.unknown(j, name) if ours[1:] else name),
            *(in_full(each[j][0], t) for each in (ours, theirs)),
            str(digits[j]),
        ]
        for j in shown(len(ours), 2 * MOST_ROWS)
    ]
    yield fmt.grid("rounding.heads", rows)
    yield fmt.answer("rounding.worst" if ours[1:] else "rounding.only", n=min(digits), t=t)


def other_methods(result: Any, exact: Any, fmt: Formatter) -> Iterator[Block]:
    """The same numbers, in the same arithmetic, by each method that there is."""
    if not (methods := _methods(exact)):
        return
    rows, operands = [], operands_of(result).values()
    for key, method in methods.items():
        try:
            other = method(*operands)
        except PurelaError:
            rows.append([fmt.say(f"rounding.{key}"), fmt.say("rounding.fails"), "-"])
            continue
        loss = error(orthogonality_error(other.Q.floats().T)) if hasattr(other, "Q") else "-"
        rows.append([fmt.say(f"rounding.{key}"), str(digits_right(other, exact)), loss])
    is_qr = hasattr(exact, "Q")
    yield fmt.step("rounding.methods")
    yield fmt.grid(
        f"rounding.{'qr' if is_qr else 'method'}_heads", [row[: 2 + is_qr] for row in rows]
    )
    yield fmt.p(f"rounding.about_{next(iter(methods))}")


def _methods(exact: Any) -> dict[str, Callable[..., Any]]:
    if isinstance(exact, (LeastSquares, NormalEquations)):
        return {
            "normal": partial(normal_equations, insist=True),
            "qr": partial(least_squares, refine=False),
        }
    if hasattr(exact, "Q"):
        classical = partial(gram_schmidt, classical=True)
        return {"classical": classical, "modified": gram_schmidt, "householder": householder}
    solvers = {Solution: solve, Solutions: solve, Inverse: inverse, Determinant: determinant}
    chosen = [solver for kind, solver in solvers.items() if isinstance(exact, kind)]
    return {rule: partial(solver, pivot=rule) for solver in chosen for rule in PIVOT_RULES}

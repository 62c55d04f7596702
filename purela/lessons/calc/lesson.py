"""The lesson on a calculation: each operation, from the inside out."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import islice, product
from operator import mul

from purela.calculator.calculation import Calculation, Operation
from purela.calculator.operations import as_matrix, as_vector, is_number
from purela.core.kernels import diagonal_of
from purela.core.vector import Vector
from purela.documents.blocks import Block, Equation
from purela.lessons.calc.notation import ATOM, Notation
from purela.lessons.calc.report import angle, formatter_for, given, stated
from purela.lessons.common.formatter import Formatter, Written, index
from purela.lessons.common.given import rows_of
from purela.lessons.common.notation import as_text
from purela.lessons.determinant.lesson import worked as determinant_worked
from purela.lessons.elimination.operations import reduction_of

MOST_ENTRIES = 36  # of a product, for each to be worked
MOST_OPERATIONS = 30


def lesson(result: Calculation, fmt: Formatter) -> Written:
    tex = Notation(result, fmt := formatter_for(result, fmt))
    start = [*given(result, fmt), fmt.step("calc.goal"), Equation(tex(result.tree))]
    # What is written twice is worked once, and a number such as −1 or 1/2 needs no working.
    steps = {tex(step.node): step for step in result.operations if not _is_written_out(step)}
    blocks, seen = list[Block](), {"number"}  # each kind is explained once
    for step in islice(steps.values(), MOST_OPERATIONS):
        if step.kind not in seen:
            blocks.append(fmt.p(f"calc.{step.kind}"))
        blocks += _WORKINGS.get(step.kind, _plainly)(step, tex, fmt)
        seen.add(step.kind)
    if len(steps) > MOST_OPERATIONS:
        blocks.append(fmt.step("common.and_so_on", n=len(steps) - MOST_OPERATIONS))
    return fmt.say("calc.title"), [
        fmt.section("common.problem", start),
        *[fmt.section("calc.working", blocks)] * bool(blocks),
        fmt.section("calc.answer", stated(result, fmt)),
    ]


def _is_written_out(step: Operation) -> bool:
    is_constant = all(node.kind == "number" for node in step.node.walk() if not node.parts)
    is_short = step.node.kind in ("negative", "/", "sqrt") and is_constant
    return step.kind == "list" or (step.kind == "number" and is_short)


def _equation(step: Operation, tex: Notation, *sides: str) -> Equation:
    """Its name, the working, and its value. A side that only repeats another is left out."""
    every = [tex(step.node), *sides, tex.fmt.value(step.value)]
    return Equation(" = ".join(dict.fromkeys(filter(None, every))))


def _entrywise(step: Operation, fmt: Formatter, entry: Callable[..., str]) -> str:
    """A matrix of each entry's own sum or product, if that fits."""
    if not fmt.fits(rows_of(step.value)):
        return ""
    matrices = [as_matrix(x) for x in step.operands if not is_number(x)]
    cells = [[entry(*entries) for entries in zip(*rows)] for rows in zip(*matrices)]
    return fmt.matrix(cells) if fmt.fits(cells) else ""


def _plainly(step: Operation, tex: Notation, fmt: Formatter) -> Iterator[Block]:
    yield _equation(step, tex)
    yield from fmt.abridged(rows_of(step.value))


def _numbers(step: Operation, tex: Notation, fmt: Formatter) -> Iterator[Block]:
    x, y = [*step.operands, 0][:2]
    forms = {sign: f"{fmt.tex(x)} {sign} {fmt.factor(y)}" for sign in "+-"}
    forms |= dict.fromkeys(("*", "×", "beside"), fmt.products([x], [y]))
    forms |= {
        "/": rf"\frac{{{fmt.tex(x)}}}{{{fmt.tex(y)}}}",
        "^": f"{fmt.base(x)}^{{{fmt.tex(y)}}}",
    }
    yield _equation(step, tex, forms.get(step.node.kind, ""))


def _sum(step: Operation, tex: Notation, fmt: Formatter) -> Iterator[Block]:
    sign = step.node.kind
    each = _entrywise(step, fmt, lambda a, b: f"{fmt.tex(a)} {sign} {fmt.factor(b)}")
    yield _equation(step, tex, f" {sign} ".join(map(fmt.value, step.operands)), each)


def _multiple(step: Operation, tex: Notation, fmt: Formatter) -> Iterator[Block]:
    c, X = sorted(step.operands, key=is_number, reverse=True)
    factor = rf"\frac{{1}}{{{fmt.tex(c)}}}" if step.kind == "quotient" else fmt.factor(c)
    yield _equation(step, tex, f"{factor} {fmt.value(X)}")


def _product(step: Operation, tex: Notation, fmt: Formatter) -> Iterator[Block]:
    """Each entry is its row times its column."""
    A, B, C = map(as_matrix, (*step.operands, step.value))
    name, (m, n), columns = tex(step.node, ATOM), C.shape, B.T
    if is_number(step.value):
        yield _equation(
            step, tex, f"{fmt.matrix(A)} {fmt.matrix(B)}", fmt.products(A[0], columns[0])
        )
        return
    yield Equation(f"{tex(step.node)} = {fmt.matrix(A)} {fmt.matrix(B)}")
    name, count = name if len(as_text(name)) <= 12 else "c", m * n if m * n <= MOST_ENTRIES else 3
    for i, j in islice(product(range(m), range(n)), count):
        close, entry = fmt.cancelling(C[i][j], list(map(mul, A[i], columns[j])))
        place = index(i) if isinstance(step.value, Vector) else index(i, j)
        yield Equation(f"{name}{place} = {close.products(A[i], columns[j])} = {fmt.tex(entry)}")
    if count < m * n:
        yield fmt.step("common.and_so_on", n=m * n - count)
    yield from _plainly(step, tex, fmt)


def _vectors(step: Operation) -> list[Vector]:
    return [as_vector(x) or Vector.of(a for row in x for a in row) for x in step.operands]


def _dot(step: Operation, tex: Notation, fmt: Formatter) -> Iterator[Block]:
    yield _equation(step, tex, fmt.products(*_vectors(step)))


def _cross(step: Operation, tex: Notation, fmt: Formatter) -> Iterator[Block]:
    x, y = _vectors(step)
    pairs = [(1, 2), (2, 0), (0, 1)]
    cells = [[f"{fmt.products([x[i]], [y[j]])} - {fmt.products([x[j]], [y[i]])}"] for i, j in pairs]
    yield _equation(step, tex, fmt.matrix(cells))


def _outer(step: Operation, tex: Notation, fmt: Formatter) -> Iterator[Block]:
    x, y = _vectors(step)
    yield _equation(step, tex, f"{fmt.vector(x)} {fmt.matrix([y])}")


def _length(x: Vector, fmt: Formatter) -> list[str]:
    return [rf"\sqrt{{{inside}}}" for inside in (fmt.squares(x), fmt.tex(x @ x))]


def _norm(step: Operation, tex: Notation, fmt: Formatter) -> Iterator[Block]:
    yield _equation(step, tex, *_length(_vectors(step)[0], fmt))


def _unit(step: Operation, tex: Notation, fmt: Formatter) -> Iterator[Block]:
    (x,) = _vectors(step)
    yield _equation(step, tex, rf"\frac{{1}}{{{_length(x, fmt)[0]}}} {fmt.value(step.operands[0])}")


def _distance(step: Operation, tex: Notation, fmt: Formatter) -> Iterator[Block]:
    (x, y), (u, v) = _vectors(step), (tex(part, ATOM) for part in step.parts)
    yield Equation(f"{u} - {v} = {fmt.vector(x)} - {fmt.vector(y)} = {fmt.vector(x - y)}")
    yield _equation(step, tex, *_length(x - y, fmt))


def _dots(
    step: Operation, tex: Notation, fmt: Formatter, *pairs: tuple[int, int]
) -> Iterator[Block]:
    vectors, names = _vectors(step), [tex(part, ATOM) for part in step.parts]
    for i, j in pairs:
        x, y = vectors[i], vectors[j]
        yield Equation(rf"{names[i]} \cdot {names[j]} = {fmt.products(x, y)} = {fmt.tex(x @ y)}")


def _angle(step: Operation, tex: Notation, fmt: Formatter) -> Iterator[Block]:
    x, y = _vectors(step)
    yield from _dots(step, tex, fmt, (0, 1), (0, 0), (1, 1))
    over = rf"\frac{{{fmt.tex(x @ y)}}}{{{_length(x, fmt)[1]} {_length(y, fmt)[1]}}}"
    yield Equation(rf"\cos \theta = {over} = {fmt.tex(x @ y / x.norm() / y.norm())}")
    yield Equation(rf"\theta {angle(step, fmt)}")


def _projection(step: Operation, tex: Notation, fmt: Formatter) -> Iterator[Block]:
    y, x = _vectors(step)
    yield from _dots(step, tex, fmt, (0, 1), (1, 1))
    yield _equation(step, tex, rf"\frac{{{fmt.tex(y @ x)}}}{{{fmt.tex(x @ x)}}} {fmt.vector(x)}")


def _trace(step: Operation, tex: Notation, fmt: Formatter) -> Iterator[Block]:
    yield _equation(step, tex, fmt.sum(diagonal_of(as_matrix(*step.operands))))


def _determinant(step: Operation, tex: Notation, fmt: Formatter) -> Iterator[Block]:
    yield from determinant_worked(step.solved, fmt, tex(step.parts[0], ATOM))


def _inverse(step: Operation, tex: Notation, fmt: Formatter) -> Iterator[Block]:
    yield from reduction_of(step.solved.reduction, fmt, bar=len(step.solved))
    yield from _plainly(step, tex, fmt)


def _rank(step: Operation, tex: Notation, fmt: Formatter) -> Iterator[Block]:
    yield from reduction_of(step.solved.replaced(upward=()), fmt)  # the way down is enough
    yield from _plainly(step, tex, fmt)


_WORKINGS = {
    "number": _numbers,
    "sum": _sum,
    "multiple": _multiple,
    "quotient": _multiple,
    "product": _product,
    "dot": _dot,
    "cross": _cross,
    "outer": _outer,
    "norm": _norm,
    "unit": _unit,
    "distance": _distance,
    "angle": _angle,
    "projection": _projection,
    "trace": _trace,
    "det": _determinant,
    "inverse": _inverse,
    "rank": _rank,
}

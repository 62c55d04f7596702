"""An expression in matrices and vectors, worked from the inside out."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import accumulate
from math import isfinite
from typing import Any, NamedTuple

from purela.arithmetic.kinds import Outgrown, solving
from purela.calculator.operations import (
    FUNCTIONS,
    OF_TWO,
    OPERATIONS,
    Mismatch,
    Value,
    as_matrix,
    described,
    is_number,
)
from purela.core.matrix import Matrix, vector_or_matrix
from purela.core.operands import require_order
from purela.core.vector import Vector
from purela.errors import Note, PurelaError
from purela.support.conversion import in_arithmetic
from purela.support.expression import LONGEST, WORD, Node, parsed, plain_name, with_points
from purela.support.result import Result
from purela.support.typed import ARITHMETIC, number_of, whole_power


def calculate(expression: str, /, arithmetic: str | int | None = None, **given: Any) -> Calculation:
    """The `.value` of an expression in named matrices, vectors and numbers, with its working.

    >>> print(calculate("A'A - 2B", A="1 2; 3 4", B=[[0, 1], [1, 1]]).value)
    [ 10  12 ]
    [ 12  18 ]
    >>> calculate("u.v + |u|", u=[3, 4], v=[1, 0]).value
    8.0
    """
    if not isinstance(expression, str):
        raise PurelaError("not_expression")
    values = {plain_name(name): _operand(name, value) for name, value in given.items()}
    identities = re.findall(r"I\d*", plain_name(expression))
    tree = parsed(_with_points(expression), [*values, *identities], FUNCTIONS)
    with suppress(Outgrown), solving():
        return _Work(values, arithmetic).of(tree)
    result = _Work(values, "float").of(tree)
    vars(result)["notes"] = (Note("outgrown"), *result.notes)
    return result


def _with_points(text: str) -> str:
    """Within brackets, a comma parts entries or arguments."""
    depths = accumulate((c in "([<⟨") - (c in ")]>⟩") for c in text[: LONGEST + 1])
    kept = "".join("\0" if c == "," and depth else c for c, depth in zip(text, depths))
    return with_points(kept).replace("\0", ",")


def _operand(name: str, value: Any) -> Value:
    if not re.fullmatch(WORD, name):
        raise PurelaError("bad_name", name=name[:40])
    if isinstance(value, str):
        return typed_value(name, Matrix(value), value)
    if not isinstance(value, Iterable) or getattr(value, "shape", None) == ():
        return _plain(Vector([value])[0])
    return _plain(vector_or_matrix(value))


def typed_value(name: str, A: Matrix, text: str) -> Value:
    """One line of numbers is a vector, if it has a small letter for a name, or round brackets."""
    if A.shape == (1, 1):
        return A[0][0]
    if 1 in A.shape and (not name[0].isupper() or re.fullmatch(r"\s*\([^;]*\)\s*", text)):
        return A[0] if len(A) == 1 else A.T[0]
    return A


def _plain(x: Value) -> Value:
    """Without what an earlier answer keeps beside its numbers. A 1 × 1 matrix is a number."""
    if is_number(x):
        return x + 0
    x = Matrix.of(x) if isinstance(x, Matrix) else Vector.of(x)
    return as_matrix(x)[0][0] if as_matrix(x).shape == (1, 1) else x


class Operation(NamedTuple):
    kind: str  # what was done, such as "product" or "cross"
    node: Node  # the part of the expression that it gives
    parts: Sequence[Node]  # those of its operands
    operands: Sequence[Value]
    value: Value
    solved: Any = None  # the solver's own result, with its moves, for a det, an inverse or a rank


class _Work:
    def __init__(self, values: Mapping[str, Value], arithmetic: str | int | None) -> None:
        self.arithmetic, self.operations = arithmetic, list[Operation]()
        self.values = {name: self.taken(value) for name, value in values.items()}

    def taken(self, x: Value) -> Value:
        if is_number(x):
            return in_arithmetic(Vector.of([x]), self.arithmetic)[0]
        return in_arithmetic(x, self.arithmetic)

    def of(self, tree: Node) -> Calculation:
        orders = {len(A) for A in self.values.values() if isinstance(A, Matrix)}
        value = self.value(tree, (*orders,) * 2 if len(orders) == 1 else None)
        used = {node.text for node in tree.walk() if not node.parts}
        given = {name: self.values[name] for name in self.values if name in used}
        return Calculation(tree=tree, given=given, operations=tuple(self.operations), value=value)

    def value(self, node: Node, beside: Sequence[int] | None) -> Value:
        """`beside` is the shape of what it stands beside, from which an I takes its order."""
        if not node.parts:
            return self.leaf(node, beside)
        if node.kind == "^":
            base, exponent = (self.value(part, beside) for part in node.parts)
            return self.power(node, base, exponent)
        values: dict[int, Value] = {}
        for k in sorted(range(len(node.parts)), key=lambda k: self.lacks_order(node.parts[k])):
            shapes = [as_matrix(x).shape for x in values.values() if not is_number(x)]
            shape = shapes and (shapes[0] if k else shapes[0][::-1])
            values[k] = self.value(node.parts[k], shape or beside)
        return self.done(node.kind, node, node.parts, [values[k] for k in sorted(values)])

    def lacks_order(self, node: Node) -> bool:
        """Whether it is made of I and numbers alone."""
        names = {part.text for part in node.walk() if part.kind in ("name", "matrix", "list")}
        others = (self.values.get(name) for name in names - {"I"})
        return "I" in names - set(self.values) and all(map(is_number, others))

    def leaf(self, node: Node, beside: Sequence[int] | None) -> Value:
        if node.kind == "number":
            return self.taken(number_of(node))
        if node.kind == "matrix":
            self.values[node.text] = self.taken(typed_value("A", Matrix(node.text), node.text))
        if node.text in self.values:
            return self.values[node.text]
        if not re.fullmatch(r"I([1-9][0-9]{0,8})?", node.text):
            key = "unknown_name" if self.values else "no_names"
            raise PurelaError(key, name=node.text[:40], names=list(self.values))
        if not (order := int(node.text[1:] or (beside[1] if beside else 0))):
            raise PurelaError("order_of_identity")
        require_order(order)
        return self.taken(_plain(Matrix.identity(order)))

    def done(self, kind: str, node: Node, parts: Sequence[Node], operands: list[Value]) -> Value:
        if kind in FUNCTIONS.values() and len(parts) != (n := 1 + (kind in (*OF_TWO, "×"))):
            raise PurelaError("arguments", part=node.text[:60], n=n)
        try:
            name, solved = OPERATIONS[kind](*operands)
        except Mismatch as mismatch:
            raise _mismatch(str(mismatch), node, parts, operands) from None
        except PurelaError as error:
            raise PurelaError("in_part", part=node.text[:60], error=error) from None
        value = self.taken(Vector([solved.rank])[0]) if name == "rank" else _plain(solved)
        return self.kept(Operation(name, node, parts, operands, value, solved))

    def kept(self, operation: Operation) -> Value:
        if is_number(operation.value) and not isfinite(operation.value):
            raise PurelaError("out_of_range")
        self.operations.append(operation)
        return operation.value

    def power(self, node: Node, A: Value, exponent: Value) -> Value:
        """A negative power is one of the inverse, and A⁶ is (A³)²."""
        if is_number(A):
            value = ARITHMETIC["^"](A, exponent)
            return self.kept(Operation("number", node, node.parts, [A, exponent], value))
        k, base = whole_power(exponent), node.parts[0]
        if as_matrix(A).shape != (len(A), len(A)):
            raise _mismatch("square", node, [base], [A])
        if k == 0:
            identity = self.taken(Matrix.identity(len(A)))
            return self.kept(Operation("identity", node, [base], [A], identity))

        def named(j: int) -> Node:
            j = j if k > 0 else -j
            raised = Node("^", node.text, (base, parsed(str(j))))
            return node if j == k else base if j == 1 else raised

        powers = {1: A if k > 0 else self.done("inverse", named(1), [base], [A])}
        for j in reversed([abs(k) >> shift for shift in range(abs(k).bit_length() - 1)]):
            for a, b in [(j // 2, j // 2), (j - 1, 1)][: 1 + j % 2]:
                parts, operands = [named(a), named(b)], [powers[a], powers[b]]
                powers[a + b] = self.done("beside", named(a + b), parts, operands)
        return powers[abs(k)]


def _mismatch(rule: str, node: Node, parts: Sequence[Node], values: list[Value]) -> PurelaError:
    shapes = [Note("is", part=p.text[:40], what=described(x)) for p, x in zip(parts, values)]
    return PurelaError("mismatch", part=node.text[:60], shapes=shapes, rule=Note(f"rule_{rule}"))


class Calculation(Result):
    tree: Node
    given: Mapping[str, Value]  # by name. A matrix within the expression goes by its text.
    operations: tuple[Operation, ...]  # in the order in which they were done
    value: Value

    summary = answers = ("value",)

    @property
    def is_angle(self) -> bool:
        return self.tree.kind == "angle"

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        """Those of its solvers, such as that a rank is only one to working precision."""
        each = (getattr(operation.solved, "notes", ()) for operation in self.operations)
        return tuple(dict.fromkeys(note for notes in each for note in notes))

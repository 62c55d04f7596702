"""What each operation does to numbers, vectors and matrices, and which of them it takes.

Each gives the name of what it did, for a lesson, and the value. A product of matrices, of a number
and a matrix, and of two vectors are all written alike, and only the shapes tell them apart.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from purela.core import geometry
from purela.core.matrix import Matrix, size
from purela.core.vector import Vector
from purela.errors import Note, PurelaError
from purela.factor.elimination import eliminate
from purela.factor.systems import determinant, inverse
from purela.support.typed import ARITHMETIC

Value = Any  # a number, a Vector or a Matrix
Done = tuple[str, Value]


def is_number(x: Value) -> bool:
    return isinstance(x, float)


def as_matrix(x: Value) -> Matrix:
    """A vector is one column."""
    return x if isinstance(x, Matrix) else Matrix.of(zip([x] if is_number(x) else x))


def as_vector(x: Value) -> Vector | None:
    """A matrix of one row or one column is as good as a vector."""
    if isinstance(x, Matrix):
        return x[0] if len(x) == 1 else x.T[0] if x.shape[1] == 1 else None
    return None if is_number(x) else x


def described(x: Value) -> Note:
    if isinstance(x, Matrix):
        return Note("a_matrix", shape=size(x))
    return Note("a_number") if is_number(x) else Note("a_vector", n=len(x), shape=size(x))


class Mismatch(Exception):
    """The operands have the wrong shapes. It holds the key of the rule that they break."""


def _require(is_right: object, rule: str) -> None:
    if not is_right:
        raise Mismatch(rule)


def _sum(sign: str) -> Callable[[Value, Value], Done]:
    def added(x: Value, y: Value) -> Done:
        _require(is_number(x) == is_number(y), "number_and_matrix")
        _require(as_matrix(x).shape == as_matrix(y).shape, "same_shape")
        if type(x) is not type(y) and Vector in (type(x), type(y)):
            x, y = as_vector(x), as_vector(y)
        return "number" if is_number(x) else "sum", ARITHMETIC[sign](x, y)

    return added


def _product(x: Value, y: Value) -> Done:
    if is_number(x) or is_number(y):
        return "number" if is_number(x) and is_number(y) else "multiple", x * y
    A, B = as_matrix(x), as_matrix(y)
    _require(A.shape[1] == len(B), "two_vectors" if A.shape[1] == B.shape[1] == 1 else "inner")
    C = A @ B
    if C.shape == (1, 1):
        return "product", C[0][0]
    return "product", C.T[0] if isinstance(y, Vector) else C


def _either(of_vectors: Callable[[Value, Value], Done]) -> Callable[[Value, Value], Done]:
    """· and × mean the dot and the cross product of two vectors, and otherwise just a product."""

    def multiplied(x: Value, y: Value) -> Done:
        shapes = {as_matrix(x).shape, as_matrix(y).shape}
        are_lines = as_vector(x) and as_vector(y) and len({m == 1 for m, _ in shapes}) == 1
        return (of_vectors if are_lines else _product)(x, y)

    return multiplied


def _quotient(x: Value, y: Value) -> Done:
    _require(is_number(y), "divisor")
    return "number" if is_number(x) else "quotient", ARITHMETIC["/"](x, y)


def _transpose(x: Value) -> Done:
    return ("number", x) if is_number(x) else ("transpose", as_matrix(x).T)


def _of_vectors(name: str, formula: Callable[[Vector, Vector], Value]) -> Callable[..., Done]:
    def worked(x: Value, y: Value) -> Done:
        if (u := as_vector(x)) is None or (v := as_vector(y)) is None:
            raise Mismatch("vectors")
        _require(name != "cross" or len(u) == len(v) == 3, "in_space")
        _require(name == "outer" or len(u) == len(v), "same_length")
        return name, formula(u, v)

    return worked


def _of_square(name: str, formula: Callable[[Matrix], Value]) -> Callable[[Value], Done]:
    def worked(x: Value) -> Done:
        _require(len(A := as_matrix(x)) == A.shape[1], "square")
        return name, formula(A)

    return worked


def _norm(x: Value) -> Done:
    return ("number", abs(x)) if is_number(x) else ("norm", x.norm())


def _unit(x: Value) -> Done:
    _require(as_vector(x), "vectors")
    if not (length := x.norm()):
        raise PurelaError("no_direction")
    return "unit", x / length


def _bars(x: Value) -> Done:
    """|A| is a determinant, and |u| a length."""
    return OPERATIONS["norm" if is_number(x) or as_vector(x) else "det"](x)


def _root(x: Value) -> Done:
    _require(is_number(x), "numbers")
    return "number", ARITHMETIC["sqrt"](x)


def _listed(*entries: Value) -> Done:
    _require(all(map(is_number, entries)), "numbers")
    return "list", Vector.of(entries)


_dot = _of_vectors("dot", lambda u, v: u @ v)
_cross = _of_vectors("cross", geometry.cross)
_outer = _of_vectors("outer", lambda u, v: u @ v.T)
OPERATIONS: dict[str, Callable[..., Done]] = {
    "+": _sum("+"),
    "-": _sum("-"),
    "negative": lambda x: ("number" if is_number(x) else "negative", -x),
    "beside": _product,
    "*": _either(_dot),
    "×": _either(_cross),
    "⊗": _outer,
    "/": _quotient,
    "T": _transpose,
    "outer": _outer,
    "dot": _dot,
    "cross": _cross,
    "distance": _of_vectors("distance", geometry.distance),
    "angle": _of_vectors("angle", geometry.angle),
    "projection": _of_vectors("projection", geometry.projection),
    "norm": _norm,
    "unit": _unit,
    "bars": _bars,
    "trace": _of_square("trace", Matrix.trace),
    "det": _of_square("det", determinant),
    "inverse": _of_square("inverse", inverse),
    "rank": lambda x: ("rank", eliminate(as_matrix(x))),
    "sqrt": _root,
    "list": _listed,
}
OF_TWO = ("outer", "dot", "cross", "distance", "angle", "projection")
_NAMES = {  # of each function, in English and in Spanish
    "T": "transpose transpuesta traspuesta",
    "dot": "dot escalar",
    "cross": "cross vectorial",
    "outer": "outer",
    "distance": "distance dist distancia",
    "angle": "angle angulo ángulo",
    "projection": "projection proj proy proyeccion proyección",
    "norm": "norm norma",
    "unit": "unit unitario",
    "trace": "trace tr traza",
    "det": "det determinant determinante",
    "inverse": "inverse inv inversa",
    "rank": "rank rango rg",
    "sqrt": "sqrt √ raiz raíz",
    "×": "x",  # as in u x v, if nothing is called x
}
FUNCTIONS = {name: kind for kind, names in _NAMES.items() for name in names.split()}

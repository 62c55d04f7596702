"""The span of a list of vectors: all their combinations c₁v₁ + c₂v₂ + ….

With the vectors as the columns of A, it is A's column space, and one row reduction answers each
question. The vectors are *independent* if only c = 0 gives the combination 0. Any other c of the
null space is a *relation* among them. Those with a pivot are a *basis*, and Gram-Schmidt makes it
orthonormal. What is orthogonal to them all, the *orthogonal complement*, is the null space of Aᵀ.

A vector b is in the span if Ac = b has a solution. If not, the nearest point of the span is the
projection of b: the sum of its projections on an orthogonal basis.
"""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from types import SimpleNamespace
from typing import Any

from purela.arithmetic.kinds import is_float
from purela.core.geometry import distance, projection
from purela.core.matrix import Matrix, Rows, beside, vector_or_matrix
from purela.core.operands import solver
from purela.core.vector import Vector
from purela.errors import Note, PurelaError
from purela.factor.elimination import Reduction, eliminate
from purela.factor.gram_schmidt import orthogonalised, unit
from purela.factor.subspaces import Basis, SingularError, Subspaces, read_off, subspaces
from purela.support.result import Result, exact_form


def span(vectors: Rows | str, b: Iterable[Any] | None = None) -> Span:
    """What a list of vectors spans, and where b lies from it.

    >>> plane = span([(1, 2, 0), (1, 0, 1), (3, 4, 1)], b=(2, 2, 1))
    >>> print(plane.dimension, *plane.relations, *plane.complement, plane.contains, plane.weights)
    2 [ -2  -1  1 ] [ -1  1/2  1 ] True [ 1  1  0 ]
    """
    A = Matrix(vectors).T
    if b is None:
        return _spanned(A)
    if len(b := vector_or_matrix(b)) != len(A) or b.shape[1:] not in ((), (1,)):
        raise PurelaError("span_length", n=len(A))
    return _placed(A, b)


@solver
def _spanned(A: Matrix) -> Span:
    spaces = subspaces(A)
    W = orthogonalised(spaces.column_space).columns
    if is_float(A.sample):  # a second pass takes out what rounding left in
        W = orthogonalised(W).columns
    return Span(matrix=A, spaces=spaces, orthogonal=tuple(map(Vector.of, W)))


@solver
def _placed(A: Matrix, b: Vector) -> Span:
    found = _spanned(A).replaced(b=b, reduction=(reduction := eliminate(beside(A, b))))
    with suppress(SingularError):
        return found.replaced(weights=read_off(reduction, A.shape[1]).particular, projection=b)
    return found.replaced(projection=sum((projection(b, w) for w in found.orthogonal), b - b))


class Span(Result):
    matrix: Matrix  # the vectors are its columns
    spaces: Subspaces
    orthogonal: Basis  # what Gram-Schmidt makes of the basis, before the roots
    b: Vector | None = None
    reduction: Reduction | None = None  # of [A | b]
    weights: Vector | None = None  # of the vectors, in a combination that is b
    projection: Vector | None = None

    summary = ("dimension", "independent", "basis", "relations")
    answers = (*summary[2:], "orthonormal", "complement", "weights", "projection", "distance")

    @property
    def dimension(self) -> int:
        return self.spaces.rank

    @property
    def independent(self) -> bool:
        return not self.relations

    @property
    def basis(self) -> Basis:
        return self.spaces.column_space

    @property
    def relations(self) -> Basis:
        return self.spaces.null_space

    @property
    def complement(self) -> Basis:
        return self.spaces.left_null_space

    @cached_property
    def orthonormal(self) -> Basis:
        return tuple(Vector.of(unit(w)) for w in self.orthogonal)

    @property
    def contains(self) -> bool | None:
        return None if self.b is None else self.weights is not None

    @property
    def distance(self) -> float | None:
        return distance(self.b, self.projection) if self.b and self.projection else None

    @cached_property
    def projection_matrix(self) -> Matrix:
        """P = Σ wwᵀ / w·w, which gives the projection Pb of every b."""
        outer: list[Any] = [w @ w.T / (w @ w) for w in self.orthogonal]
        return sum(outer, Matrix.zeros(len(self.matrix)))

    @property
    def exact(self) -> Any:
        """With None for any part that is known only in decimals, or that needs a b."""
        parts = {name: exact_form(getattr(self, name)) for name in self.answers}
        return SimpleNamespace(**parts) if self.matrix.is_exact else None

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        return self.spaces.notes

"""X, C, P and T for a table of any size.

A table of class size goes through the four lines of fit/pca.py. A larger one gets the same four
matrices, but each is worked out only as far as it is used.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from math import sqrt
from typing import Any, NamedTuple

from purela.analysis.lazy import Known, Lazy, Loadings
from purela.analysis.tall import Gram, Product, Scaled
from purela.core.kernels import Floats
from purela.core.matrix import Matrix
from purela.core.vector import Vector
from purela.errors import PurelaError
from purela.factor.symmetric import CLASS_SIZE, symmetric_eigen
from purela.fit import pca as book
from purela.fit.components import diagonalise
from purela.fit.scaling import Scaling, denominator, scaling_of

EXACT_ROWS, EXACT_COLUMNS = 12, 4
CLASS_CELLS = 2500


class Parts(NamedTuple):
    X: Scaled  # in floats
    C: Matrix | Gram
    eigenvalues: Vector
    P: Lazy
    T: Lazy
    solved: Any  # the result of the eigenproblem
    book: book.Decomposition | None = None


def decomposed(
    columns: Sequence[Floats],
    exact: Matrix | None,
    scale: str,
    solver: str,
    flip: Collection[int],
    divisor: str,
) -> Parts:
    """`exact` is the same table in exact numbers, if it has them."""
    n, m, d = len(columns[0]), len(columns), denominator(len(columns[0]), divisor)
    if exact or (n * m <= CLASS_CELLS and m <= min(n, CLASS_SIZE)):
        found = book.pca(exact or Matrix.of(columns).T, scale, solver, flip, divisor)
        X = Scaled(columns, [Scaling(*map(float, s)) for s in found.scalings])
        values = _variances(found.eigenvalues, n)
        return Parts(X, found.C, values, Known(found.P), Known(found.T), found.solved, found)
    X, C = _scaled(columns, scale, divisor)
    if not any(s.variance for s in X.scalings):
        raise PurelaError("no_variance")
    if m > n:
        from purela.analysis.wide import loadings_of_wide

        P = loadings_of_wide(X.columns(), d, solver, flip)
    else:
        P = Loadings(symmetric_eigen(Matrix.of(C), solver).settled, flip)
    return Parts(X, C, _variances(P.eigen.values, n), P, Product(X, P), P.eigen)


def components_of(C: Matrix, solver: str, flip: Collection[int]) -> tuple[Vector, Lazy, Any]:
    """The eigenvalues of a covariance matrix, P, and how they were found."""
    if len(C) <= CLASS_SIZE or not any(map(any, C)):
        values, P, solved = diagonalise(C, solver, flip)
        return values, Known(P), solved
    eigen = symmetric_eigen(C, solver).settled
    return eigen.values, Loadings(eigen, flip), eigen


def _variances(eigenvalues: Vector, n: int) -> Vector:
    """Centred rows add up to 0, so they span n − 1 dimensions. No variance is negative."""
    return Vector.of(max(value, 0) for value in eigenvalues[: n - 1])


def _scaled(columns: Sequence[Floats], scale: str, divisor: str) -> tuple[Scaled, Matrix | Gram]:
    from purela.analysis.moments import moments_of

    n, d = len(columns[0]), denominator(len(columns[0]), divisor)
    if len(columns) > n or not (moments := moments_of(columns)):
        X = Scaled(columns, [scaling_of(x, scale, divisor) for x in columns])
        return X, Gram(X, d)
    S, scalings = moments.centred(), []
    for j, (x, c, total) in enumerate(zip(columns, moments.centres, moments.sums)):
        mean, deviation = c + total / n, sqrt(S[j][j] / d)
        unit = 1.0 if scale == "center" else deviation if scale == "standard" else max(x) - min(x)
        remainder = c - mean + total / n if abs(mean) > 1e3 * deviation else 0.0
        scalings.append(Scaling(mean, deviation, unit or 1.0, remainder))
    units = [s.divisor for s in scalings]
    C = Matrix.of([s / d / (u * v) for s, v in zip(row, units)] for row, u in zip(S, units))
    return Scaled(columns, scalings), C

"""Dependent variables give eigenvalues of 0, which rounding leaves as specks of either sign.

A speck is small beside the variables that its own component is made of. The eigenvalue of a
variable in tiny units is not, however small it is beside λ₁. So the specks can be set to 0.

>>> from purela import pca
>>> pca([(0.1, 0.3), (0.2, 0.6), (0.7, 2.1)]).eigenvalues[1]
0.0
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial
from math import sqrt

from purela.core.kernels import EPSILON, Columns, Floats, dot
from purela.core.vector import Vector
from purela.fit.covariance import alike

Directions = Callable[[Iterable[int]], Columns]  # gives the eigenvectors of C that are asked for


def without_noise(
    eigenvalues: Floats, variances: Floats, directions: Directions
) -> tuple[Vector, Directions]:
    values, noise = list(eigenvalues), 16 * EPSILON * sqrt(len(eigenvalues))
    suspects = [k for k, value in enumerate(values) if abs(value) <= noise * values[0]]
    if suspects and not alike(variances):
        sizes = [dot([a * a for a in p], variances) for p in directions(suspects)]
        suspects = [k for k, size in zip(suspects, sizes) if abs(values[k]) <= noise * size]
    for k in suspects:
        values[k] = 0.0
    order = sorted(range(len(values)), key=lambda k: -values[k])  # a speck may have outranked one
    return Vector(values[k] for k in order), partial(_reordered, directions, order)


def _reordered(directions: Directions, order: list[int], which: Iterable[int]) -> Columns:
    return directions([order[k] for k in which])

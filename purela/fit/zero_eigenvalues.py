"""Dependent variables give eigenvalues of 0, which rounding leaves as specks of either sign.

A speck is small beside the variables that its own component is made of. The eigenvalue of a
variable in tiny units is not, however small it is beside λ₁. So the specks can be set to 0.

>>> from purela import pca
>>> pca([(0.1, 0.3), (0.2, 0.6), (0.7, 2.1)]).eigenvalues[1]
0.0
"""

from __future__ import annotations

from math import sqrt

from purela.core.kernels import Floats, dot, epsilon_of
from purela.factor.eigen import Eigenvectors
from purela.factor.symmetric import are_alike


def without_specks(vectors: Eigenvectors, variances: Floats, is_product: bool) -> list[float]:
    """The eigenvalues. Those of a product XᵀX cannot be negative, so a negative one is a speck."""
    values = [max(value, 0.0) if is_product else value for value in vectors.eigen.values]
    rounding = 16 * epsilon_of(variances[0]) * sqrt(len(values))
    suspects = [k for k, value in enumerate(values) if 0 < abs(value) <= rounding * values[0]]
    if suspects and not are_alike(variances):
        sizes = [dot([a * a for a in p], variances) for p in vectors.work_out(suspects)]
        suspects = [k for k, size in zip(suspects, sizes) if abs(values[k]) <= rounding * size]
    for k in suspects:
        values[k] = 0.0
    return values

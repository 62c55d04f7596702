"""A result of every kind that has a lesson."""

from examples import SHORT_ARC, D, gaussian

import purela
from purela import SingularError, example, fit_circle, pca

S = [[4, 1, 2], [1, 3, 0], [2, 0, 5]]
TALL, B = [[1, 0], [1, 1], [1, 2]], [1, 2, 6]


def outcome(function, *operands):
    try:
        return function(*operands)
    except SingularError as error:
        return error


RESULTS = {
    "iris": pca(example("iris")),
    "wine, reduced": pca(example("wine"), "minmax", keep=3),
    "wide": pca(gaussian(5, 20, 0)),
    "one variable": pca([[1], [2], [4]]),
    "tiny units": pca([(x * 1e-200, y * 1e200) for x, y in D]),
    "covariance": purela.pca_from_covariance(S),
    "circle": fit_circle(example("circle")),
    "short arc": fit_circle(SHORT_ARC, "taubin"),
    "huge circle": fit_circle([(1e160 * x, 1e160 * y) for x, y in SHORT_ARC]),
    "outliers": fit_circle([*example("circle"), (20, 20), (0, 9)]),
    "robust, in space": fit_circle([(x, y, x + y) for x, y in [*SHORT_ARC, (9, 0)]], "robust"),
    "two circles": fit_circle([(x + k, y, k) for x, y in SHORT_ARC for k in (0, 9)], label=3),
    "three points": fit_circle([(0, 0), (6, 0), (0, 8)], "normal"),
    "jacobi": purela.jacobi(S),
    "tridiagonal": purela.tridiagonal_qr(S),
    "large eigen": purela.tridiagonal_qr(gaussian(12, 12, 0) + gaussian(12, 12, 0).T),
    "householder": purela.qr(gaussian(4, 3, 0)),
    "large householder": purela.qr(gaussian(12, 9, 0)),
    "gram-schmidt": purela.gram_schmidt(S),
    "cholesky": purela.cholesky(S),
    "least squares": purela.least_squares(TALL, B),
    "timestamps": purela.least_squares([[1, 1.7e9 + t] for t in range(3)], B),
    "normal equations": purela.normal_equations(TALL, B),
    "reduction": purela.eliminate(gaussian(10, 12, 0)),
    "solve": purela.solve(S, B),
    "inverse": purela.inverse(S),
    "determinant": purela.determinant([[0, 1, 2], [1, 3, 0], [2, 0, 5]]),
    "no solution": outcome(purela.solve, TALL, B),
    "many solutions": outcome(purela.solve, [[1, 2, 3], [4, 5, 6]], [1, 2]),
    "no inverse": outcome(purela.inverse, [[1, 2], [2, 4]]),
}

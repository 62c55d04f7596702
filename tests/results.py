"""A result of every kind that has a lesson."""

from examples import SHORT_ARC, SPECTRA, D, gaussian

import purela
from purela import SingularError, example, fit_circle, pca
from purela.fit.shortest import shortest_solution

S = [[4, 1, 2], [1, 3, 0], [2, 0, 5]]
TALL, B = [[1, 0], [1, 1], [1, 2]], [1, 2, 6]
WIDE, FLOATS = [[1, 2, 0, 3], [2, 4, 1, 8], [3, 6, 1, 11]], gaussian(3, 3, 0)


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
    "supplementary": pca(
        example("wine"), supplementary="2,cultivar", supplementary_rows="1-3", divisor="n"
    ),
    "spectra": pca(SPECTRA, "center"),
    "line": purela.regress([(1, 5), (2, 7), (3, 8), (4, 11)]),
    "parabola": purela.regress(gaussian(30, 2, 0), degree=2),
    "plane": purela.regress(example("iris"), "petal_width", intercept=False),
    "perfect line": purela.regress([(0.1, 0.3), (0.2, 0.6)]),
    "decay": purela.regress({"t": [0, 1, 2, 3], "N": [100, 61, 37, 22]}, "log(N)"),
    "weighted": purela.regress([(1, 5), (2, 7), (3, 8), (4, 11)], weights="1/x1"),
    "weighted, in floats": purela.regress(gaussian(9, 3, 0), 3, "cos(x1), x1*x2", weights="x2^2"),
    "categories": purela.regress(example("iris"), "petal_width", "petal_length,species"),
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
    "solve in floats": purela.solve(FLOATS, B),
    "inverse in floats": purela.inverse(FLOATS),
    "determinant in floats": purela.determinant(FLOATS),
    "in decimals": purela.inverse([[0.5, 1], [1.2, 3]], pivot="largest"),
    "general solution": purela.general_solution(WIDE, [2, 7, 9]),
    "subspaces": purela.subspaces(WIDE),
    "subspaces in floats": purela.subspaces(gaussian(3, 2, 0) @ gaussian(2, 4, 1)),
    "lu": purela.lu([[0, 1, 2], [2, 4, 1], [4, 6, 7]]),
    "wide lu": purela.lu(WIDE),
    "large lu": purela.lu(gaussian(12, 12, 0)),
    "classical, in floats": purela.gram_schmidt(FLOATS, classical=True),
    "exact householder": purela.qr(TALL),
    "cholesky in floats": purela.cholesky(FLOATS.T @ FLOATS),
    "least squares in floats": purela.least_squares(FLOATS[:, :2], B),
    "normal equations in floats": purela.normal_equations(FLOATS[:, :2], B),
    "shortest": shortest_solution(WIDE, B),
    "shortest in floats": shortest_solution(gaussian(3, 2, 0) @ gaussian(2, 4, 1), B),
    "not symmetric": purela.eigen([[2, 1], [4, 5]]),
    "quadratic": purela.eigen([[2, 1], [1, 3]]),
    "complex": purela.eigen([[1, -2, 0], [1, 0, 0], [0, 1, 4]]),
    "repeated": purela.eigen([[5, 2, 2], [2, 5, 2], [2, 2, 5]]),
    "defective": purela.eigen([[3, 1], [0, 3]]),
    "no neat roots": purela.eigen([[1, 2, 0], [0, 1, 3], [1, 0, 2]]),
    "symmetric, with no neat roots": purela.eigen(S),
    "order 5": purela.eigen([[i * j % 5 for j in range(5)] for i in range(1, 6)]),
    "svd": purela.svd([[3, 2, 2], [2, 3, -2]]),
    "svd of rank 1": purela.svd([[1, 2], [2, 4], [2, 4]]),
    "svd with nested roots": purela.svd([[1, 1], [0, 1]]),
    "svd in floats": purela.svd(gaussian(12, 9, 0)),
    "no inverse": outcome(purela.inverse, [[1, 2], [2, 4]]),
    "products": purela.calculate("A'A - 2B + (A - I)^-3 B/2", A="1 2; 3 4", B="0 1; 1 1"),
    "vectors": purela.calculate("proj(u, v) + |u| (u x v) - (u.v) unit(v)", u="1 2 2", v="3 0 4"),
    "numbers": purela.calculate("det(A) + tr(A^2) rank(A) - dist(u, Au)", A=S, u=B),
    "angle": purela.calculate("angle(año, μ1)", año=[1, 0], μ1=[1, 1]),
    "calculation in floats": purela.calculate("A^-1 A' + uu'", A=FLOATS, u=B),
    "span": purela.span(WIDE, [1, 0, 0, 2]),
    "span in floats": purela.span(FLOATS[:2], B),
    "change of basis": purela.solve(S, TALL),
    "order 4": purela.determinant([[2, 0, 1, 3], [1, 1, 0, 2], [0, 3, 1, 1], [4, 1, 2, 0]]),
    "cubic": purela.eigen("2 5 -4; 5 -7 5; -4 5 2"),
    "quartic": purela.eigen("2 1 0 1; 1 2 1 0; 0 1 2 1; 1 0 1 2"),
    "chain": purela.eigen("0.9 0.2; 0.1 0.8"),
    "shifted qr": purela.eigen(gaussian(4, 4, 0)),
    "doubtful": purela.eigen(purela.Matrix([[3, 1], [0, 3]]).floats()),
    "power method": purela.eigen(S, "power"),
    "full svd": purela.svd([[1, 1], [0, 1], [1, 0]], full=True),
    "pseudoinverse": purela.pseudoinverse([[1, 2], [2, 4], [3, 6]]),
    "pseudoinverse by rows": purela.pseudoinverse(WIDE),
}


def rounded(function, *operands, **keywords):
    """A result in three digits, and the options that set it beside the exact one."""
    A, *rest = map(purela.Matrix, operands)
    result = outcome(lambda: function(A.digits(3), *rest, **keywords))
    return result, {"exact": function(A, *rest, **keywords)}


SYSTEM, FORM = purela.equations("2año + μ = F_x; año - x1 = 1"), purela.quadratic_form("xy + z²")
NEARLY = "1 1; 0.01 0; 0 0.01"
WITH_OPTIONS = {
    "equations": (purela.general_solution(*SYSTEM[:2]), {"unknowns": SYSTEM.unknowns}),
    "form": (purela.eigen(FORM.A), {"unknowns": FORM.unknowns}),
    "bar": (purela.eliminate("1 1 1; 1 1 2"), {"bar": 2}),
    "both triangles": (RESULTS["lu"], {"b": B}),
    "power": (RESULTS["complex"], {"power": -2}),
    "pivoting": rounded(purela.solve, "0.0001 1; 1 1", "1; 2", pivot="first"),
    "singular normal equations": rounded(purela.normal_equations, NEARLY, "2; 0.01; 0.01"),
    "rounded Gram-Schmidt": rounded(purela.gram_schmidt, NEARLY, classical=True),
}

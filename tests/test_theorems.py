"""Each theorem is one property, which holds with == in exact numbers and nearly so in floats."""

import math
from functools import reduce

import pytest
from examples import EPS, whole_matrices
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import purela
from purela import Matrix, Vector, determinant, eigen, inverse, least_squares, lu, qr, solve, svd
from purela.fit.algebraic_circle import circle_from, linear_system
from purela.fit.pca import pca
from purela.fit.regression import design_matrix, regression, terms_for

pytestmark = pytest.mark.parametrize("arithmetic", ["exact", "floats"])
quickly = settings(max_examples=settings().max_examples // 2)
small = st.integers(1, 4)
entries = st.integers(-6, 6)


def in_(arithmetic, A):
    """The floats are of a multiple that rounds every entry."""
    return A if arithmetic == "exact" else A * (math.pi / 3)


def same(arithmetic, left, right, size=1.0, roundings=64):
    """`size` is that of the numbers that went into the two sides."""
    left, right = (x if isinstance(x, (Matrix, Vector)) else Vector.of([x]) for x in (left, right))
    if arithmetic == "exact":
        return left.is_exact and left == right
    return not left.is_exact and (left - right).norm() <= roundings * EPS * size


def size_of(*matrices):
    return math.prod(A.floats().norm() for A in matrices)


def identity(A):
    return Matrix.identity(A.shape[1])


@st.composite
def independent(draw, n=small, more=st.integers(0, 3)):
    n = draw(n)
    A = Matrix([[draw(entries) for _ in range(n)] for _ in range(n + draw(more))])
    assume(purela.eliminate(A).rank == n)
    return A


invertible = independent(more=st.just(0))


@st.composite
def orthogonal(draw, n):
    """A product of reflections, which is rational."""
    vs = [Vector([draw(entries) for _ in range(n)]) for _ in range(2)]
    mirrors = [Matrix.identity(n) - 2 * (v @ v.T) / (v @ v) for v in vs if any(v)]
    return reduce(Matrix.__matmul__, mirrors, Matrix.identity(n))


@st.composite
def with_neat_eigenvalues(draw, values=entries):
    Q = draw(orthogonal(n := draw(small)))
    return Q @ Matrix.diagonal([draw(values) for _ in range(n)]) @ Q.T


@quickly
@given(A=whole_matrices(), data=st.data())
def test_the_transpose_of_a_product_is_reversed(arithmetic, A, data):
    A, B = in_(arithmetic, A / 7), data.draw(whole_matrices(st.just(A.shape[1])))
    assert same(arithmetic, (A @ B).T, B.T @ A.T, size_of(A, B))


@quickly
@given(A=whole_matrices(), pivot=st.sampled_from([None, "largest"]))
def test_pa_is_lu(arithmetic, A, pivot):
    factors = lu(A := in_(arithmetic, A), pivot)
    assert same(arithmetic, factors.L @ factors.U, factors.P @ A, size_of(factors.L, factors.U))


@quickly
@given(A=whole_matrices())
def test_rank_and_nullity_add_up_and_the_null_space_is_sent_to_0(arithmetic, A):
    spaces = purela.subspaces(B := in_(arithmetic, A))
    assert spaces.rank + len(spaces.null_space) == A.shape[1]
    assert spaces.rank == purela.eliminate(A.T).rank
    for x in spaces.null_space:
        assert same(arithmetic, B @ x, Vector([0] * len(A)), size_of(B, x))


@quickly
@given(A=invertible)
def test_the_inverse_undoes_and_solves(arithmetic, A):
    X, b = inverse(A := in_(arithmetic, A)), Vector(range(len(A)))
    assert same(arithmetic, A @ X, identity(A), size_of(A, X))
    assert same(arithmetic, A @ solve(A, b), b, size_of(A, X, b))


@quickly
@given(A=invertible)
def test_determinants_multiply(arithmetic, A):
    A = in_(arithmetic, A / 3)
    B = A.T + identity(A)
    product = determinant(A) * determinant(B)
    assert same(arithmetic, determinant(A @ B), product, size_of(A, B) ** len(A))


@quickly
@given(A=independent())
@pytest.mark.parametrize("factor", [qr, purela.gram_schmidt])
def test_a_is_qr_and_q_is_orthonormal(arithmetic, factor, A):
    Q, R = factor(A := in_(arithmetic, A))
    kappa = 1.0 if factor is qr else size_of(R, inverse(R))
    assert same(arithmetic, Q @ R, A, size_of(A), 6 * len(A))
    assert same(arithmetic, Q.T @ Q, identity(A), kappa, 6 * len(A))


@quickly
@given(A=independent(st.integers(1, 3)))
def test_reflections_keep_lengths_and_lead_to_r(arithmetic, A):
    factors = qr(A := in_(arithmetic, A))
    for _, before, after in factors.steps():
        assert same(arithmetic, after.T @ after, before.T @ before, size_of(A, A))
    assert [A, *(step.after for step in factors.steps())][-1][: A.shape[1]] == factors.R


@quickly
@given(A=independent())
def test_s_is_l_times_its_transpose(arithmetic, A):
    L = purela.cholesky(S := in_(arithmetic, A.T @ A)).L
    assert same(arithmetic, L @ L.T, S, size_of(S))


@quickly
@given(A=independent(), seed=st.integers(1, 50))
@pytest.mark.parametrize("method", [least_squares, purela.normal_equations])
def test_the_residual_is_orthogonal_to_the_columns(arithmetic, method, A, seed):
    A, b = in_(arithmetic, A), Vector([seed * i * i % 7 - 3 for i in range(len(A))])
    fit, zero = method(A, b), Vector([0] * A.shape[1])
    assert same(arithmetic, A.T @ (b - A @ fit.x), zero, size_of(A, A, fit.x) + size_of(A, b))
    H = fit.projection_matrix
    assert same(arithmetic, H @ H, H) and same(arithmetic, H @ b, fit.projection, 1e3 * size_of(b))


@quickly
@given(S=with_neat_eigenvalues())
def test_a_symmetric_matrix_is_p_d_p_transposed(arithmetic, S):
    values, P = eigen(S := in_(arithmetic, S))
    assert same(arithmetic, P.T @ P, identity(P))
    assert same(arithmetic, P @ Matrix.diagonal(values) @ P.T, S, size_of(S))
    assert same(arithmetic, sum(values), S.trace(), size_of(S))


@quickly
@given(A=with_neat_eigenvalues(), data=st.data())
def test_a_is_u_sigma_v_transposed(arithmetic, A, data):
    factors = svd(A := in_(arithmetic, data.draw(orthogonal(len(A))) @ A))
    U, V = factors.U, factors.V
    assert same(arithmetic, U @ Matrix.diagonal(factors.values) @ V.T, A, size_of(A))
    assert same(arithmetic, U.T @ U, identity(U)) and same(arithmetic, V.T @ V, identity(V))


@quickly
@given(data=independent(st.just(2), st.integers(1, 8)))
def test_the_three_theorems_of_pca(arithmetic, data):
    assume(all(len(set(column)) > 1 for column in data.T))
    result = pca(in_(arithmetic, data))
    X, C, P, T = result.X, result.C, result.P, result.T
    assert same(arithmetic, P.T @ P, identity(P))
    assert same(arithmetic, sum(result.eigenvalues), C.trace())
    assert same(arithmetic, T @ P.T, X, size_of(X))
    assert same(arithmetic, T.T @ T / (len(X) - 1), Matrix.diagonal(result.eigenvalues))
    assert same(arithmetic, C[0, 0], 1) and same(arithmetic, X.mean(), Vector([0, 0]))


@quickly
@given(points=independent(st.just(2), st.just(1)))
def test_the_circle_of_three_points_passes_through_them(arithmetic, points):
    assume(determinant([[x, y, 1] for x, y in points]))
    points = in_(arithmetic, points)
    center, radius = circle_from(least_squares(*linear_system(*points.T)).x)
    assert all(same(arithmetic, (p - center).norm(), radius, 100 * radius) for p in points)


@quickly
@given(data=independent(st.just(2), st.integers(2, 6)))
def test_a_lines_r_squared_is_the_squared_correlation(arithmetic, data):
    assume(all(len(set(column)) > 1 for column in data.T))
    data = in_(arithmetic, data)
    model, (x, y) = regression(design_matrix(data, terms_for(1)), data[:, 1]), data.centred().T
    assert same(arithmetic, model.r_squared, (x @ y) ** 2 / (x @ x) / (y @ y), 10)
    assert same(arithmetic, model.standard_errors[1] ** 2 * (x @ x), model.residual_sd**2, y @ y)

"""Each is held to its theorems: exactly on exact numbers, and within a tolerance on floats."""

import math

from examples import whole_matrices
from hypothesis import given
from hypothesis import strategies as st

from purela import Matrix, Vector, calculate, pseudoinverse, span, svd

either = st.builds(lambda A, exact: A if exact else A.floats() / 3, whole_matrices(), st.booleans())


def same(X, Y, size=1):
    return X == Y if X.is_exact else (X - Y).norm() <= 1e-9 * (1 + size + Y.norm())


@given(either)
def test_the_four_conditions_of_penrose(A):
    X = pseudoinverse(A)
    assert X.is_exact == A.is_exact
    assert same(A @ X @ A, A) and same(X @ A @ X, X)
    assert same((A @ X).T, A @ X) and same((X @ A).T, X @ A)


@given(either)
def test_the_full_svd_has_square_orthogonal_factors(A):
    factors, (m, n) = svd(A, full=True), A.shape
    U, Sigma, V = factors.U.floats(), factors.Sigma.floats(), factors.V.floats()
    assert same(U @ Sigma @ V.T, A.floats())
    assert same(U @ U.T, Matrix.identity(m)) and same(V @ V.T, Matrix.identity(n))


@given(either)
def test_a_span_and_its_complement_split_any_vector(V):
    b = Vector(range(1, V.shape[1] + 1))
    found, zero = span(V, b), 0 * b
    assert found.dimension + len(found.relations) == len(V)
    assert found.dimension + len(found.complement) == len(b)
    assert all(same(V.T @ c, zero, V.norm()) for c in found.relations)
    assert all(same(V @ w, 0 * V[:, 0], V.norm()) for w in found.complement)
    assert same(V @ (b - found.projection), 0 * V[:, 0], V.norm())
    assert same(found.projection_matrix @ b, found.projection)
    assert same(sum(((q @ b) * q for q in found.orthonormal), zero), found.projection)
    assert found.contains == (found.distance == 0)
    assert not found.contains or same(V.T @ found.weights, b)


def test_a_small_angle_keeps_its_digits():
    assert math.isclose(calculate("angle(u, v)", u=[1, 0], v=[1, 1e-12]).value, 1e-12)
    assert calculate("angle(u, -u)", u=[math.pi, 1]).value == math.pi

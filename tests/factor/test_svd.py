import math
import random

import pytest
from examples import EPS, gaussian, matrices, near, seeds, tall_matrices, whole_matrices
from hypothesis import given
from hypothesis import strategies as st
from referees import are_eigenvalues, exact_product, exact_reduced

from purela import Matrix, PurelaError, pca, subspaces, svd


@given(matrices())
def test_a_is_u_sigma_v_transposed(A):
    factors, size = svd(A), min(A.shape)
    U, values, V, tolerance = factors.U, factors.values, factors.V, 8 * max(A.shape) * EPS
    assert near(U @ Matrix.diagonal(values) @ V.T, A, tolerance * A.norm())
    assert near(U.T @ U, Matrix.identity(size), tolerance)
    assert near(V.T @ V, Matrix.identity(size), tolerance)
    assert list(values) == sorted(map(abs, values), reverse=True)


@given(whole_matrices(), st.sampled_from([1, math.pi, math.e * 1e-200]))
def test_the_rank_is_the_number_of_singular_values_above_zero(A, scale):
    assert svd(A * scale).rank == len(exact_reduced(A)[1])


@given(matrices(), st.data())
def test_the_error_of_the_nearest_matrix_of_rank_k_is_the_dropped_singular_values(A, data):
    factors, k = svd(A), data.draw(st.integers(1, min(A.shape)))
    error, tolerance = (A - factors.truncated(k)).norm(), 8 * max(A.shape) * EPS * A.norm()
    assert abs(error - math.hypot(*factors.values[k:])) <= tolerance
    assert max(svd(factors.truncated(k)).values[k:], default=0) <= tolerance


@given(whole_matrices(), st.data())
def test_the_shortest_solution_is_orthogonal_to_the_null_space(A, data):
    b = [data.draw(st.integers(-5, 5)) for _ in A]
    x = svd(A).solve(b)
    assert exact_product([x.exact], A.T @ A) == [list(A.T @ b)]
    assert not any(map(any, exact_product(subspaces(A).exact.null_space, list(zip(x.exact)))))
    floats = svd(A * math.pi)
    least = floats.values[floats.rank - 1] or 1
    limit = 16 * EPS * (floats.values[0] / least) ** 2 * (x.norm() + math.hypot(*b) / least)
    assert near(floats.solve(b) * math.pi, x, limit)


@given(tall_matrices())
def test_pca_is_the_svd_of_the_centred_table(data):
    result, n = pca(data, "center"), len(data)
    factors = svd(Matrix(result.X))
    assert [s * s / (n - 1) for s in factors.values] == pytest.approx(result.eigenvalues, rel=1e-12)
    assert near(factors.V, result.loadings, 1e-9)


@given(seeds)
def test_each_singular_value_keeps_its_digits_whatever_the_units(seed):
    spreads = random.Random(seed).sample([10.0**k for k in range(-6, 7, 2)], 7)
    A = gaussian(20, 7, seed) @ Matrix.diagonal(spreads)
    assert are_eigenvalues([s * s for s in svd(A).values], exact_product(A.T, A), 1e-14)


@pytest.mark.parametrize("k", [0, 3, 1.5, True])
def test_a_rank_that_there_cannot_be(k):
    with pytest.raises(PurelaError, match="from 1 to 2"):
        svd([[1, 2], [3, 4]]).truncated(k)


@given(seeds)
def test_rows_in_unlike_units_keep_every_singular_value(seed):
    A = Matrix.diagonal([1e-6, 1e-3, 1, 1e4]) @ gaussian(4, 4, seed)
    squares = [sigma * sigma for sigma in svd(A).values]
    assert are_eigenvalues(squares, exact_product(A.T, A), 1e-11)

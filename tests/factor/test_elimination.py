import math
import random

import pytest
from examples import EPS, gaussian, matrices, near, seeds, whole_matrices
from hypothesis import given
from hypothesis import strategies as st
from referees import exact_reduced

from purela import (
    Matrix,
    PurelaError,
    SingularError,
    back_substitution,
    cholesky,
    determinant,
    eliminate,
    forward_substitution,
    inverse,
    solve,
)

orders = st.integers(1, 7)


@given(whole_matrices(), seeds)
def test_the_pivots_are_those_of_exact_arithmetic_whatever_the_units(A, seed):
    choose = random.Random(seed).choice
    rows, columns = ([choose([1, 0.1, math.pi, 3e-9, 1e12]) for _ in range(k)] for k in A.shape)
    scaled = [[a * r * c for a, c in zip(row, columns)] for row, r in zip(A, rows)]
    assert eliminate(scaled).pivots == exact_reduced(A)[1]


@given(whole_matrices())
def test_every_column_is_the_combination_of_pivot_columns_that_the_reduced_form_gives(A):
    reduction = eliminate(A)
    if reduction.rank:
        C, R = (
            Matrix([row[j] for j in reduction.pivots] for row in A),
            reduction.reduced[: reduction.rank],
        )
        assert near(C @ R, A, 4 * len(A) * EPS * C.norm() * R.norm())


@given(matrices())
def test_replaying_the_row_operations_gives_the_reduced_form_exactly(A):
    reduction = eliminate(A)
    assert [A, *(step.after for step in reduction.steps())][-1] == reduction.reduced


@given(orders, seeds)
def test_a_solution_is_right_to_the_last_place(n, seed):
    A, b = gaussian(n, n, seed), gaussian(1, n, seed + 1)[0]
    true = [float(row[-1]) for row in exact_reduced([*row, b_i] for row, b_i in zip(A, b))[0]]
    assert near(solve(A, b), true, EPS * solve(A, b).norm())


@given(orders, seeds)
def test_the_inverse_undoes_the_matrix(n, seed):
    A = gaussian(n, n, seed)
    assert near(inverse(A) @ A, Matrix.identity(n), 4 * n * EPS * A.norm() * inverse(A).norm())


@given(orders, seeds)
def test_the_determinant_of_a_product_is_the_product_of_the_determinants(n, seed):
    A, B = gaussian(n, n, seed), gaussian(n, n, seed + 1)
    condition = A.norm() * inverse(A).norm() * B.norm() * inverse(B).norm()
    expected = pytest.approx(determinant(A) * determinant(B), rel=4 * n * EPS * condition)
    assert determinant(A @ B) == expected


@given(orders, seeds)
def test_cholesky_gives_a_triangular_square_root(n, seed):
    A = gaussian(n + 3, n, seed)
    L = cholesky(A.T @ A).L
    assert near(L @ L.T, A.T @ A, 2 * n * EPS * A.norm() ** 2)
    assert all(L[i, i] > 0 and not any(L[i][i + 1 :]) for i in range(n))


@given(orders, seeds)
def test_substitution_solves_a_triangular_system(n, seed):
    A, b = gaussian(n + 3, n, seed), gaussian(1, n, seed)[0]
    L = cholesky(A.T @ A).L
    for T, x in ((L, forward_substitution(L, b)), (L.T, back_substitution(L.T, b))):
        assert near(T @ x, b, 2 * n * EPS * T.norm() * x.norm())


@pytest.mark.parametrize(
    ("A", "b", "message", "rank"),
    [
        ([[1, 2], [2, 4]], [3, 7], "no solution", 1),
        ([[1, 2], [2, 4]], [3, 6], "infinitely many", 1),
        ([[0.1, 0.2, 0.3], [0.4, 0.5, 0.6], [0.7, 0.8, 0.9]], [1, 2, 3], "infinitely many", 2),
        ([[1, 2, 3], [4, 5, 6], [7, 8, 9]], [1, 2, 3.000001], "no solution", 2),
        ([[1, 1, 1]], [1], "infinitely many.*2 are free", 1),
        ([[0]], [1], "no solution", 0),
    ],
)
def test_a_singular_system_says_which_kind_it_is(A, b, message, rank):
    with pytest.raises(SingularError, match=message) as caught:
        solve(A, b)
    assert caught.value.rank == rank


def test_small_entries_that_are_real_are_not_taken_for_zero():
    assert solve([[1, 0], [0, 1e-20]], [1, 1]) == (1, 1e20)
    assert solve(Matrix([[1e-20, 1], [1, 1]]).floats(), [1, 2]) == (1, 1)
    assert solve([[1, 0], [0, 1], [1, 1]], [0.1, 0.2, 0.3]) == pytest.approx(
        [0.1, 0.2], rel=2 * EPS
    )
    assert eliminate([[1 / (i + j + 1) for j in range(10)] for i in range(10)]).rank == 10


def test_no_minus_zero_is_left_behind():
    assert repr(eliminate([[-2, 0]]).reduced) == "Matrix([[1.0, 0.0]])"


def test_determinants():
    assert determinant([[0, 1], [1, 0]]) == -1
    assert determinant([[1, 2, 3], [4, 5, 6], [7, 8, 9]]) == 0
    assert determinant(Matrix.diagonal([1e200, 1e200, 1e-200])) == pytest.approx(1e200)
    with pytest.raises(PurelaError, match="1e-400"):
        determinant(Matrix.diagonal([1e-200, 1e-200]))


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: inverse([[1, 2], [2, 4]]), "rank 1"),
        (lambda: solve([[1, 2], [3, 4]], [1, 2, 3]), "2x2.*3x1"),
        (lambda: cholesky([[1, 2], [2, 1]]), "column 2"),
        (lambda: cholesky([[1, 1], [1, 1]]), "not positive definite"),
        (lambda: cholesky([[450, 180, 75], [180, 74, 25], [75, 25, 25]]), "column 3"),
        (lambda: forward_substitution([[1, 1], [0, 1]], [1, 1]), "not lower.*row 1"),
        (lambda: back_substitution([[1, 0], [1, 1]], [1, 1]), "not upper"),
        (lambda: forward_substitution([[1, 0], [1, 0]], [1, 1]), "row 2"),
    ],
)
def test_refusals(mistake, message):
    with pytest.raises(PurelaError, match=message):
        mistake()


def test_a_row_inherits_the_rounding_error_of_those_taken_from_it():
    A = Matrix([[4, -36, -12], [0, 0, 0], [-4, 0, 0], [9, -81, -27], [-3, 0, 0]])
    assert eliminate(A * math.pi).rank == 2

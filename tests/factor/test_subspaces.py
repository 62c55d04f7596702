import math

import pytest
from examples import EPS, near, whole_matrices
from hypothesis import example, given
from hypothesis import strategies as st
from referees import exact_product, exact_reduced

from purela import Matrix, SingularError, general_solution, subspaces


def rank_of(vectors):
    return len(exact_reduced(vectors)[1]) if vectors else 0


@given(whole_matrices())
def test_the_dimensions_add_up_to_the_numbers_of_rows_and_columns(A):
    spaces, (m, n), r = subspaces(A).exact, A.shape, rank_of(A)
    bases = spaces.column_space, spaces.null_space, spaces.row_space, spaces.left_null_space
    assert list(map(len, bases)) == list(map(rank_of, bases)) == [r, n - r, r, m - r]
    assert rank_of([*A, *spaces.row_space]) == rank_of([*A.T, *spaces.column_space]) == r


@given(whole_matrices())
def test_each_null_space_is_orthogonal_to_the_rows_or_the_columns(A):
    spaces = subspaces(A).exact
    assert not any(map(any, exact_product(spaces.null_space, A.T)))
    assert not any(map(any, exact_product(spaces.left_null_space, A)))


@given(whole_matrices())
@example(Matrix([[0, 20, 7, 4], [0, 15, 5, 3]]))
def test_floats_find_the_same_subspaces(A):
    exact, floats = subspaces(A), subspaces(A * math.pi)
    for name in ("null_space", "row_space", "left_null_space"):
        true, found = getattr(exact, name), getattr(floats, name)
        assert len(found) == len(true)
        assert all(near(v, w, 1e5 * EPS * w.norm() ** 2) for v, w in zip(found, true))


@given(whole_matrices(), st.data())
def test_every_solution_is_the_particular_one_plus_a_null_vector(A, data):
    x = [data.draw(st.integers(-5, 5)) for _ in A[0]]
    solution = general_solution(A, A @ x).exact
    assert exact_product([solution.particular], A.T) == [list(A @ x)]
    difference = [int(a) - b for a, b in zip(x, solution.particular)]
    assert rank_of([*solution.null_space, difference]) == len(x) - rank_of(A)


@given(whole_matrices())
def test_a_system_has_no_solution_if_b_leaves_the_column_space(A):
    for y in subspaces(A).left_null_space:
        with pytest.raises(SingularError, match="no solution"):
            general_solution(A, y)
    assert not any(general_solution(A, [0] * len(A)).particular)

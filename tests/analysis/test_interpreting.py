import itertools
import math

import pytest
from examples import gaussian, near, tall_matrices
from hypothesis import given
from hypothesis import strategies as st

from purela import Matrix, example, parallel_analysis, pca, pca_from_covariance
from purela.analysis.distributions import beta_limit, squares_limit
from purela.analysis.separation import outline, overlap

clouds = st.lists(st.tuples(st.integers(-4, 4), st.integers(-4, 4)), min_size=1, max_size=5)


@given(clouds, clouds)
def test_outlines_meet_exactly_when_no_line_parts_the_groups(A, B):
    parted = any(
        max(u * x + v * y for x, y in A) < min(u * x + v * y for x, y in B)
        for u, v in itertools.product(range(-16, 17), repeat=2)
    )
    assert overlap(outline(A), outline(B)) != parted


@given(tall_matrices())
def test_correlations_are_those_of_the_variables_with_the_scores(rows):
    result = pca(rows, "center")
    cosines = [[x @ t / x.norm() / t.norm() for t in result.scores.T] for x in result.scaled.T]
    assert near(result.correlations, cosines, 1e-12)


@given(tall_matrices())
def test_contributions_add_up_to_a_component_and_cos2_to_a_variable_or_a_row(rows):
    result = pca(rows)
    for shares in (
        result.contributions.T,
        result.row_contributions.T,
        result.cos2,
        result.row_cos2,
    ):
        assert list(map(sum, shares)) == pytest.approx([1] * len(shares), abs=1e-12)


@given(tall_matrices())
def test_t_squared_adds_up_to_n_minus_1_for_each_component_kept(rows):
    assert sum(pca(rows, keep=1).t_squared) == pytest.approx(len(rows) - 1, rel=1e-12)
    assert sum(pca(rows).t_squared) == pytest.approx((len(rows) - 1) * rows.shape[1], rel=1e-12)


def test_a_row_that_breaks_the_pattern():
    rows = [(x, y, 0) for x in (-6, -3, 0, 3, 6) for y in (-4, -2, 2, 4)] + [(0, 0, 3)]
    result = pca(rows, "center", keep=2)
    assert result.squared_residuals[20] == pytest.approx(400 / 49, rel=1e-14)
    assert result.t_squared[20] == pytest.approx(0, abs=1e-25)
    assert result.unusual.rows == (20,)
    assert result.unusual.t_squared_limit == pytest.approx(400 / 21 * (1 - 0.01 ** (1 / 9)))
    smaller = pca(Matrix(rows) / 100, "center", keep=2)
    assert smaller.unusual.rows == (20,)


def test_three_rows_in_a_plane_are_equally_far_out():
    result = pca([(0, 1), (5, 2), (1, 7)])
    assert result.t_squared == pytest.approx([4 / 3] * 3)
    assert result.unusual.rows == ()


def test_an_eigenvalue_equal_to_the_average_does_not_beat_it():
    assert pca_from_covariance(Matrix.diagonal([1.5, 1, 0.5])).suggestions["kaiser"] == 1


def test_about_one_ordinary_row_in_a_hundred_passes_each_limit():
    unusual = pca(gaussian(4000, 5, 2) @ Matrix.diagonal([9, 7, 3, 2, 1]), "center", keep=2).unusual
    assert 25 < sum(t > unusual.t_squared_limit for t in unusual.t_squared) < 60
    assert 25 < sum(q > unusual.residual_limit for q in unusual.squared_residuals) < 60


@pytest.mark.parametrize("b", [0.5, 3, 2500, 1e6])
@pytest.mark.parametrize("chance", [0.01, 1e-7])
def test_beta_limits_where_there_is_a_formula(b, chance):
    assert beta_limit(chance, 1, b) == pytest.approx(-math.expm1(math.log(chance) / b), rel=1e-7)
    assert beta_limit(0.01, 0.5, 0.5) == pytest.approx(math.sin(0.99 * math.pi / 2) ** 2)
    assert squares_limit([2.0] * 10) == pytest.approx(2 * 23.209, rel=2e-3)


def test_the_rules_for_how_many_to_keep():
    iris = pca(example("iris"))
    assert iris.suggestions == {
        "share_80": 2,
        "share_95": 2,
        "kaiser": 1,
        "broken_stick": 1,
        "elbow": 2,
    }
    assert parallel_analysis(iris, seed=3) == parallel_analysis(iris, seed=3)
    assert parallel_analysis(iris).kept == 1
    # The stick's pieces are 45.7, 25.7, 15.7, 9 and 4; the average is 20, and 13 after the first.
    rules = pca_from_covariance(Matrix.diagonal([48, 25, 21, 4, 2])).suggestions
    assert rules == {"share_80": 3, "share_95": 4, "kaiser": 3, "broken_stick": 1, "elbow": 3}


def test_parallel_analysis_finds_nothing_in_noise():
    assert parallel_analysis(pca(gaussian(40, 5, 1))).kept == 0


def test_scaling_changes_the_answer_on_wine():
    assert pca(example("wine")).eigenvalues[0] == pytest.approx(4.705850253, abs=5e-10)
    assert pca(example("wine"), "center").explained[0] > 0.99

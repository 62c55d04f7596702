"""PCA's theorems, and the inputs that break other tools."""

import itertools
import math
import random

import pytest
from examples import EPS, D, gaussian, near, seeds, tables, tall_matrices
from hypothesis import given
from hypothesis import strategies as st
from referees import are_eigenvalues, exact_covariance

from purela import Matrix, PurelaError, Vector, pca, pca_from_covariance, qr
from purela.analysis import checks

scalings = st.sampled_from(["standard", "center", "minmax"])


def tolerance(result):
    """A few EPS for each row and variable. A wide table may lose λ₁/λ, up to 10,000, times that."""
    n, m = result.table.shape
    spread = result.eigenvalues[0] / min(filter(None, result.eigenvalues))
    return 8 * (n + m) * EPS * (min(spread, 1e4) if m > n else 1)


@given(tables(), scalings)
def test_the_components_are_orthonormal_eigenvectors_of_the_covariance_matrix(rows, scale):
    result = pca(rows, scale)
    X, P, C = result.scaled, result.loadings, result.covariance
    assert near(C, X.T @ X / (len(X) - 1), tolerance(result) * C.norm())
    assert near(P.T @ P, Matrix.identity(result.kept), tolerance(result))
    assert near(C @ P, P @ Matrix.diagonal(result.eigenvalues), tolerance(result) * C.norm())


@given(tables(), scalings)
def test_the_eigenvalues_are_not_negative_and_add_up_to_the_trace(rows, scale):
    result = pca(rows, scale)
    assert len(result.eigenvalues) == min(rows.shape[0] - 1, rows.shape[1])
    assert min(result.eigenvalues) >= 0
    assert sum(result.eigenvalues) == pytest.approx(result.covariance.trace(), tolerance(result), 0)


@given(tables(), scalings)
def test_the_scores_are_uncorrelated_and_their_variances_are_the_eigenvalues(rows, scale):
    result = pca(rows, scale)
    T, D = result.scores, Matrix.diagonal(result.eigenvalues)
    assert near(T.T @ T / (len(T) - 1), D, tolerance(result) * D.norm())


@given(tables(), scalings)
def test_all_the_components_together_give_the_table_back(rows, scale):
    result = pca(rows, scale)
    X = result.scaled
    assert near(result.scores @ result.loadings.T, X, tolerance(result) * X.norm())
    assert near(result.reconstruction, rows, tolerance(result) * rows.norm())
    assert max(result.checks.values()) <= tolerance(result)


@given(tables(), scalings, st.integers(1, 8))
def test_what_is_lost_is_n_minus_1_times_the_eigenvalues_dropped(rows, scale, keep):
    result = pca(rows, scale, keep := min(keep, len(rows) - 1, rows.shape[1]))
    lost = (len(rows) - 1) * sum(result.eigenvalues[keep:])
    error = tolerance(result) * result.scaled.norm() ** 2
    assert abs(result.residual.norm() ** 2 - lost) <= error
    assert abs(sum(result.squared_residuals) - lost) <= error


@given(tall_matrices(), seeds)
def test_standardised_pca_ignores_origins_units_and_row_order(rows, seed):
    generator = random.Random(seed)
    changes = [(generator.uniform(-9, 9), 10.0 ** generator.randint(-200, 200)) for _ in rows[0]]
    changed = [[(x + shift) * unit for x, (shift, unit) in zip(row, changes)] for row in rows]
    generator.shuffle(changed)
    assert near(pca(changed).eigenvalues, pca(rows).eigenvalues, 10 * tolerance(pca(rows)))


@given(tables(), seeds)
def test_centred_pca_ignores_a_rotation_of_the_variables(rows, seed):
    result, m = pca(rows, "center"), rows.shape[1]
    turned = pca(result.scaled @ qr(gaussian(m, m, seed)).Q, "center")
    assert near(turned.eigenvalues, result.eigenvalues, tolerance(result) * result.eigenvalues[0])


@given(tall_matrices(), seeds)
def test_no_direction_has_more_variance_than_the_first_component(rows, seed):
    result, u = pca(rows, "center"), gaussian(1, rows.shape[1], seed)[0]
    assert u @ result.covariance @ u <= result.eigenvalues[0] * (u @ u) * (1 + tolerance(result))


@given(tall_matrices(), scalings)
def test_transforming_the_fitted_rows_gives_their_scores(rows, scale):
    result = pca(rows, scale, keep=1)
    assert result.transform(rows) == result.scores
    assert result.inverse_transform(result.scores[0]) == result.reconstruction[0]


def test_signs_do_not_wander_with_the_order_of_the_rows():
    expected = Matrix([[1, 1], [1, -1]]) / math.sqrt(2)
    assert all(near(pca(rows).loadings, expected, 8 * EPS) for rows in itertools.permutations(D))


@pytest.mark.parametrize("offset", [1e8, 4e15])
def test_a_large_offset(offset):
    rows = [(x + offset, y + offset) for x, y in D * 4]
    assert pca(rows, "center").eigenvalues == pytest.approx([72 / 19, 8 / 19], rel=8 * EPS)
    rows = [(offset, 1), (offset, 2), (offset + 1, 6)]  # no float holds this mean
    assert pca(rows, "center").variances[0] == pytest.approx(1 / 3, rel=8 * EPS)


@pytest.mark.parametrize("unit", [1e-20, 1e-300, 1e300])
def test_tiny_and_huge_units(unit):
    assert pca([(x * unit, y) for x, y in D]).eigenvalues == pytest.approx([1.8, 0.2], abs=8 * EPS)


@pytest.mark.parametrize(("n", "m", "count"), [(30, 7, 7), (6, 9, 5), (60, 42, 42)])
def test_unlike_units_keep_every_eigenvalue(n, m, count):
    spreads = random.Random(n).sample([10 ** (12 * j / (m - 1) - 6) for j in range(m)], m)
    rows = gaussian(n, m, n) @ Matrix.diagonal(spreads)
    result = pca(rows, "center")
    assert result.solver == "jacobi"
    assert len(result.eigenvalues) == count
    assert are_eigenvalues(result.eigenvalues, exact_covariance(rows), 1e-12)


def test_a_constant_column():
    result = pca([(1, 2, 0.1), (2, 1, 0.1), (3, 4, 0.1)])
    assert result.eigenvalues == pytest.approx([1.654654, 0.345346], abs=5e-7)
    assert "column 3" in result.notes[0]
    assert result.reconstruction[:, 2] == (0.1, 0.1, 0.1)


def test_wide_and_dependent_data():
    rows = [(12, 21, 31, 41), (8, 19, 31, 41), (10, 20, 28, 38)]
    assert pca(rows, "center").eigenvalues == pytest.approx([6, 5], rel=16 * EPS)
    result = pca([(x, y, 0.1 * x + 0.7 * y) for x, y in D])
    assert result.eigenvalues[2] == 0
    assert result.row_contributions[:, 2] == (0,) * 5
    assert "Component 3 has no variance" in result.notes[0]


def test_a_wide_table_is_solved_at_the_order_of_its_rows():
    result = pca(gaussian(6, 3000, 1))
    assert result.eigen.matrix.shape == (6, 6)
    assert result.loadings.shape == (3000, 5)
    assert are_eigenvalues(result.eigenvalues, result.scaled @ result.scaled.T / 5, 1e-13)
    assert max(result.checks.values()) < 1e-13


def test_repeated_eigenvalues_are_noted():
    assert "not unique" in pca_from_covariance([[5, 2, 2], [2, 5, 2], [2, 2, 5]]).notes[0]


def test_a_share_met_exactly():
    result = pca([(2, 0), (-2, 0), (0, 1), (0, -1)], "center", keep=0.8)
    assert result.kept == 1
    assert result.explained == pytest.approx([0.8, 0.2])
    assert (pca(D, keep=1).kept, pca(D, keep=1.0).kept) == (1, 2)


def test_undoing_the_scaling():
    result = pca([(x, 100 * y) for x, y in D], keep=1)
    back = [(1.5, 150), (1.5, 150), (3.5, 350), (3.5, 350), (5, 500)]
    assert near(result.reconstruction, back, 1e-12)
    assert result.transform([(6, 600)])[0, 0] == pytest.approx(2.683282, abs=5e-7)


def test_flipping_reverses_a_component_and_its_scores_and_nothing_else():
    plain, flipped = pca(D), pca(D, flip=[2])
    assert flipped.loadings == plain.loadings @ Matrix.diagonal([1, -1])
    assert flipped.scores == plain.scores @ Matrix.diagonal([1, -1])
    assert flipped.reconstruction == plain.reconstruction


def test_the_solver_changes_above_class_size_and_the_answer_does_not():
    rows = gaussian(70, 41, 0)
    quick, slow = pca(rows, keep=3), pca(rows, keep=3, solver="jacobi")
    assert (quick.solver, slow.solver, pca(rows[:, :40]).solver) == (
        "tridiagonal",
        "jacobi",
        "jacobi",
    )
    assert near(quick.eigenvalues, slow.eigenvalues, tolerance(slow))
    assert near(quick.loadings, slow.loadings, 1e-12)


def test_only_what_is_asked_for_is_computed_and_long_tables_say_that_checks_sample():
    result = pca(gaussian(25_000, 2, 0) @ [[1, 1], [0, 1]])
    assert max(result.checks.values()) < 1e-14
    assert "sample of 200 rows" in result.notes[0]
    assert not {"scores", "scaled", "loadings"} & set(vars(result))
    assert near(result.covariance, result.scaled.T @ result.scaled / 24_999, 1e-13)


def test_the_checks_notice_a_wrong_answer():
    result = pca(D, keep=1)
    wrong_value = result.replaced(eigenvalues=Vector([1.7, 0.2])).checks
    wrong_axis = checks.of_rows(result.parts, 4, result.variances, result.eigenvalues, [[0.8, 0.7]])
    assert min(wrong_value["trace"], wrong_value["score_covariance"]) > 0.01
    assert min(wrong_axis["orthonormal"], wrong_axis["reconstruction"]) > 0.01


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: pca([(1, 2)]), "at least 2"),
        (lambda: pca([(1, 2), (1, 2)]), "constant"),
        (lambda: pca([*D, (math.nan, 1)]), "Row 6, column 1"),
        (lambda: pca(D, scale="unit"), "standard, center, minmax"),
        (lambda: pca(D, keep=3), "from 1 to 2"),
        (lambda: pca(D, keep=0), "from 1 to 2"),
        (lambda: pca(D, keep=1.5), "from 1 to 2"),
        (lambda: pca(D, flip=[0]), "no component 0"),
        (lambda: pca(D).transform([(1, 2, 3)]), "values for x1 and x2, but has 3"),
        (lambda: pca(D, keep=1).inverse_transform([(1, 2)]), "Expected 1 score"),
        (lambda: pca([(x * 1e200, y) for x, y in D], "center"), "too large"),
        (lambda: pca([(x * 1e-200, y) for x, y in D], "center"), "too small"),
        (lambda: pca([[0.0] * 1001] * 1001), "limit is 1,000"),
        (lambda: pca([[0.0] * 100] * 500_001), "50 million"),
        (lambda: pca("iris.csv"), "read_csv"),
        (lambda: pca_from_covariance([[1, 2], [2, 1]]), "semidefinite"),
        (lambda: pca_from_covariance([[1e12, 2], [2, 1e-12]]), "semidefinite"),
    ],
)
def test_refusals(mistake, message):
    with pytest.raises(PurelaError, match=message):
        mistake()


@given(seeds)
def test_a_dependent_column_gives_0_and_a_tiny_unit_does_not(seed):
    rows = [(a, b, a + b / 3, 1e-12 * c) for a, b, c in gaussian(9, 3, seed)]
    *_, tiny, zero = pca(rows, "center").eigenvalues
    assert zero == 0 and 1e-27 < tiny < 1e-23

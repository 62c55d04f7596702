import random

import pytest
from examples import EPS, gaussian, near, seeds, tall_matrices, whole_matrices
from hypothesis import given
from hypothesis import strategies as st
from referees import exact_eigenvalues, exact_least_squares, exact_product

from purela import Matrix, PurelaError, Vector, least_squares, normal_equations, qr
from purela.fit.shortest import shortest_solution

TIMESTAMPS = [[1, 1.7e9 + t] for t in range(5)], [5, 7, 9, 11, 13]


@given(tall_matrices(), seeds)
def test_the_residual_is_perpendicular_to_every_column(A, seed):
    b = gaussian(1, len(A), seed)[0]
    fit = least_squares(A, b)
    size = b.norm() + A.norm() * fit.x.norm()
    assert near(fit.residual, b - A @ fit.x, 4 * EPS * size)
    assert (A.T @ fit.residual).norm() <= 4 * EPS * A.norm() * size


@given(tall_matrices(), seeds)
def test_qr_agrees_with_the_normal_equations_when_well_conditioned(A, seed):
    b = gaussian(1, len(A), seed)[0]
    fit, normal = least_squares(A, b), normal_equations(A, b)
    largest, least = (f(exact_eigenvalues(A.T @ A)) for f in (max, min))
    tolerance = 4 * len(A) * EPS * largest / least
    assert near(fit.x, normal.x, tolerance * (fit.x.norm() + b.norm() / A.norm()))
    assert normal.condition == pytest.approx(largest / least, rel=4 * tolerance)


@given(st.integers(2, 10), seeds)
def test_refinement_gives_every_digit_even_of_an_ill_conditioned_fit(terms, seed):
    uniform = random.Random(seed).uniform
    A = [[x**k for k in range(terms)] for x in (uniform(3, 9) for _ in range(25))]
    b = [uniform(-1, 1) for _ in A]  # a large residual, which refining x alone could not handle
    assert least_squares(A, b).x == pytest.approx(exact_least_squares(A, b), rel=4 * EPS, abs=0)


@pytest.mark.parametrize("unit", [1e-290, 1e-160, 1e160, 1e302])
def test_the_unit_does_not_matter(unit):
    fit = least_squares(unit * Matrix([[1, 0], [1, 1], [1, 2]]), [unit, 2 * unit, 6 * unit])
    assert fit.x == pytest.approx([0.5, 2.5], rel=16 * EPS)


def test_the_condition_number_is_the_greatest_stretch_over_the_least():
    A = [[3, 0], [0, 0.01], [4, 0]]
    assert least_squares(A, [1, 1, 1]).condition == pytest.approx(500)
    assert normal_equations(A, [[1], [1], [1]]).condition == pytest.approx(250_000)


@given(st.integers(2, 5), seeds)
def test_the_condition_number_of_a_matrix_with_known_stretches(n, seed):
    stretches = [10 ** random.Random(seed + k).uniform(-2, 2) for k in range(n)]
    U, V = qr(gaussian(n + 3, n, seed)).Q, qr(gaussian(n, n, seed + 1)).Q
    A, kappa = U @ Matrix.diagonal(stretches) @ V.T, max(stretches) / min(stretches)
    assert least_squares(A, A[:, 0]).condition == pytest.approx(kappa, rel=16 * n * EPS * kappa)
    assert normal_equations(A, A[:, 0]).condition == pytest.approx(
        kappa**2, rel=16 * n * EPS * kappa**2
    )


def test_a_condition_number_beyond_a_float(run):
    assert run("lstsq", "1e300 0; 0 1e-300", "1 1", "--json").json["condition"] is None


def test_timestamps_need_qr_or_fractions():
    assert least_squares(*TIMESTAMPS).x == normal_equations(*TIMESTAMPS).x == (-3399999995, 2)
    A, b = (list(part) * 30 for part in TIMESTAMPS)  # too long for fractions
    assert least_squares(A, b).x == (-3399999995, 2)
    with pytest.raises(PurelaError, match="Use QR"):
        normal_equations(A, b)


@pytest.mark.parametrize("method", [least_squares, normal_equations])
@pytest.mark.parametrize(
    ("A", "message"),
    [
        ([[1, t, 1 + t] for t in range(1, 5)], "column 3"),
        ([[1e9 + t, 1e9 + t + t * t / 10, t * t / 10] for t in range(1, 5)], "column 3"),
        ([[t, 0] for t in range(4)], "column 2 is all zeros"),
        ([[t] * 5 for t in range(4)], "4x5"),
    ],
)
def test_dependent_columns_are_named(method, A, message):
    with pytest.raises(PurelaError, match=message):
        method(A, [1, 2, 2, 4])


@given(whole_matrices())
def test_the_projection_matrix_is_symmetric_and_is_its_own_square(A):
    fit = shortest_solution(A, range(len(A)))
    P = list(map(list, fit.projection_matrix.exact))
    assert exact_product(P, P) == P == list(map(list, zip(*P)))
    assert exact_product(P, A) == A.tolist()
    assert exact_product([range(len(A))], P) == [list(fit.exact.projection)]


def test_the_shortest_solution_is_orthogonal_to_the_null_space():
    A, b = Matrix([[1, 2], [2, 4]]), [1, 3]
    assert shortest_solution(A, b).x == Vector("7/25 14/25")
    assert shortest_solution(A.floats(), b).x.is_close([0.28, 0.56], 4 * EPS)

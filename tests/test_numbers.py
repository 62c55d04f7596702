"""Problems that go wrong if a float is taken for an exact number, or an exact one is rounded."""

import math
import re
from fractions import Fraction

import pytest
from examples import gaussian, on_circle, whole_matrices
from hypothesis import given
from hypothesis import strategies as st

import purela
from purela import Matrix, Vector, determinant, eigen, explain, inverse, pca, sqrt
from purela.arithmetic.surd import root


def test_a_root_is_not_taken_for_a_decimal(run):
    assert "singular" in run("inverse", "sqrt(11) 11; 1 sqrt(11)").refusal
    (space,) = run("eigen", "sqrt(2) 1; -2 -sqrt(2)", "--json").json["exact"]["eigenspaces"]
    assert (space["value"], space["multiplicity"], len(space["basis"])) == ("0", 2, 1)
    in_floats = purela.eliminate([[math.sqrt(11), 11], [1, math.sqrt(11)]])
    assert (in_floats.rank, in_floats.exact) == (1, None)


def test_a_rounded_float_is_not_taken_for_exact():
    L, A = Matrix([[100000001, 100000000], [100000000, 99999999]]), Matrix([[4, 5], [2, 2]])
    assert determinant(L @ L).exact == 1
    assert determinant(L.floats() @ L).exact is None
    for value in eigen(A).values:
        for shift in (value, float(value)):
            assert purela.subspaces(A - shift * Matrix.identity(2)).rank == 1


def test_exactness_goes_on_past_a_product():
    A, P = Matrix([[1, 0], [1, 1], [1, 3]]), Matrix([[1, 2, 0], [3, 1, 1], [0, 7, 2]])
    H = A @ inverse(A.T @ A) @ A.T
    assert inverse(P) @ P == Matrix.identity(3) and H @ H == H
    assert eigen(P @ Matrix.diagonal([5, 2, -1]) @ inverse(P)).exact.values == (5, 2, -1)
    assert (Matrix([[1, 1], [1, 0]]) ** 90)[0, 1].exact == 2880067194370816120


def test_two_roots_may_meet(run):
    assert "σ₁ = √(5 + √5)" in run("svd", "1 2 1; 0 0 2", "--explain").out
    turn = eigen("√2/2 -√2/2 0; √2/2 √2/2 0; 0 0 1").exact.values
    assert turn == (1, (root(2) + root(-2)) / 2, (root(2) - root(-2)) / 2)


@given(whole_matrices(st.integers(2, 3), st.integers(2, 3)))
def test_any_small_svd_has_a_lesson(A):
    assert "σ₁" in str(explain(purela.svd(A), plots="none"))


def test_a_column_times_a_row_is_a_matrix():
    u, v = Vector([2, -3]), Vector([2, 1])
    assert u @ v.T == [[4, 2], [-6, -3]] and u.T @ v == u @ v == 1


def test_the_names_of_a_first_course():
    A = Matrix("1 2; 3 sqrt(2)")
    assert A.mean() == [2, 1 + sqrt(2) / 2] and A.centred().mean() == [0, 0]
    assert Matrix.ones(2, 3) + Matrix.zeros(2, 3) == [[1, 1, 1], [1, 1, 1]]
    assert A.is_close([[1, 2], [3, 1.41421356237]]) and not A.is_close([[1, 2], [3, 1.414]])


def test_a_lesson_shows_no_rounding_error_as_a_value():
    iris = str(explain(pca(purela.example("iris")), plots="none"))
    assert re.search(r"τ = \(1 - 1\)/.* = 0,", iris)
    for call in (purela.lu, purela.eliminate, purela.jacobi, purela.determinant):
        S = Matrix([[1, 1, 2], [1, 1, 2], [2, 2, 4]]) * (math.pi / 3)
        assert not re.search(r"\de-1[5-7]\b(?!\.)", str(explain(call(S), brief=True)))


def test_a_far_circle_has_no_formula_that_its_decimals_cannot_follow():
    ring = on_circle((440512, 4474215), 5, range(8))
    for decimals in (2, 9):
        points = [
            [round(a + e / 99, decimals) for a, e in pair]
            for pair in map(zip, ring, gaussian(8, 2, 1))
        ]
        text = str(explain(purela.fit_circle(points), plots="none"))
        assert "r = √(c" not in text and "cannot give r" in " ".join(text.split())


@pytest.mark.parametrize(
    "words",
    [
        ["lu", "1e300 3e300; 6e-160 4e-20", "--explain"],
        ["solve", "1e-8; 6e-39", "3e300 2e8", "--json"],
        ["det", "1e300 1; 1 1e300"],
        ["inverse", "1e-320 0; 0 1", "--explain"],
        ["qr", "1e300 1e-300; 1e300 5", "--explain"],
        ["lstsq", "1e-200; 2e-200", "1e200 1e200", "--explain"],
    ],
)
def test_extreme_sizes_get_an_answer_or_a_refusal(run, words):
    ran = run(*words)
    assert not re.search(r"\b(nan|inf)\b", (ran.out if ran.status == 0 else ran.refusal).lower())


def test_a_small_pca_is_exact():
    result = pca([(1, 2), (2, 1), (3, 4), (4, 3), (5, 5)], scale="center", keep=1, flip=[1])
    assert result.exact.eigenvalues == (Fraction(9, 2), Fraction(1, 2))
    assert result.exact.loadings == ((-root(2) / 2,), (-root(2) / 2,))
    assert result.transform([6, 6]).exact == (-3 * root(2),)
    assert result.reconstruction[0].exact == (Fraction(3, 2), Fraction(3, 2))
    assert result.residual[0] == [-0.5, 0.5]


def test_a_pca_keeps_the_parts_that_are_exact(run):
    exact = run("pca", "2 1; 1 3", "--covariance", "--json").json["exact"]
    assert exact["eigenvalues"] == ["5/2+sqrt(5)/2", "5/2-sqrt(5)/2"] and exact["loadings"] is None
    assert run("pca", "--example", "--json").json["exact"] is None


def test_a_small_regression_is_exact():
    line = purela.regress({"x": [1, 2, 3, 4], "y": [5, 7, 8, 11]})
    assert line.exact.coefficients == (3, Fraction(19, 10))
    assert line.exact.standard_errors[1] == root(Fraction(7, 100))
    assert (line.exact.r_squared, sum(line.exact.residuals)) == (Fraction(361, 375), 0)
    assert line.predict(1 / 3).exact == Fraction(109, 30) and type(line.predict(math.pi)) is float


@pytest.mark.parametrize("method", ["qr", "normal"])
def test_a_small_algebraic_circle_is_exact(method):
    points = [(0, 0), (2, 0), (0, 2), (3, 3)]
    exact = purela.fit_circle(points, method).exact
    assert exact == purela.fit_circle(points).algebraic.exact
    assert exact.center == (Fraction(59, 38),) * 2 and exact.c == Fraction(-24, 19)
    assert exact.radius == root(Fraction(2569, 722)) and purela.fit_circle(points).exact is None


@pytest.mark.parametrize("unit", [1.0, 1e9])
def test_a_wide_table_has_no_components_beyond_its_rank(unit):
    rows = gaussian(12, 3, 0) @ gaussian(3, 30, 1) @ Matrix.diagonal([unit] + [1] * 29)
    result = pca(rows, "center")
    assert result.rank == 3 and max(map(max, result.row_contributions)) <= 1


def test_what_reading_has_rounded_is_not_called_exact(run):
    assert purela.regress([1, 2, 3], [10**17 + 1, 10**17 + 2, 10**17 + 4]).exact is None
    assert run("det", "1.00000000000000001 1; 1 1", "--json").json["determinant"] == 1e-17
    assert Vector(f"{0.1:.18e} {1 / 3}").exact == (Fraction(1, 10), Fraction(1, 3))
    assert Vector(f"{math.pi}").exact is None


def test_floats_stay_floats_in_an_analysis():
    A = Matrix("2 1; 1 3; 4 6").floats()
    results = [purela.regress(*A.T), purela.regress(A), pca(A, columns="all")]
    results += [purela.fit_circle(A, "qr", columns=[1, 2]), purela.pca_from_covariance(A[:2])]
    assert [result.exact for result in results] == [None] * 5


def test_exact_values_can_be_used_again():
    Q, (phi, _) = purela.qr([[1, 2], [3, 4]]).Q, eigen([[1, 1], [1, 0]]).exact.values
    assert Matrix(Q.exact).exact == Q.exact and (Q * phi).is_exact
    assert (phi * 0.5, 1.0 + phi) == (float(phi) / 2, 1 + float(phi))


def test_eigenvalues_that_are_roots_of_roots_come_in_decimals():
    A = Matrix("0 sqrt(2); 1 0")
    values, P = eigen(A)
    assert values.is_close([2**0.25, -(2**0.25)], 1e-15)
    assert (A @ P).is_close(P @ Matrix.diagonal(values), 1e-15)

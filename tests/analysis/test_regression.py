import math
import pickle
from fractions import Fraction

import pytest
from examples import csv_of, gaussian, read, scales, seeds
from hypothesis import given
from hypothesis import strategies as st

from purela import PurelaError, example, regress

LINE = "x,y\n1,5\n2,7\n3,8\n4,11\n"


def referee(A, y):
    """The coefficients, their variances and R², by Gauss-Jordan in fractions."""
    n, p, columns = len(A), len(A[0]), [*zip(*A), y]
    M = [
        [sum(a * b for a, b in zip(u, v)) for v in columns] + [int(i == j) for j in range(p)]
        for i, u in enumerate(columns[:p])
    ]
    for k in range(p):
        M[k] = [x / M[k][k] for x in M[k]]
        M = [r if r is M[k] else [a - r[k] * b for a, b in zip(r, M[k])] for r in M]
    beta = [row[p] for row in M]
    e = [y_i - sum(a * b for a, b in zip(row, beta)) for row, y_i in zip(A, y)]
    squares, mean = sum(x * x for x in e), sum(y) / n
    variances = [squares / (n - p) * M[j][p + 1 + j] for j in range(p)]
    return beta, variances, 1 - squares / sum((x - mean) ** 2 for x in y), e


def agrees(result, A, y):
    beta, variances, share, e = referee(A, y)
    assert result.coefficients == pytest.approx(list(map(float, beta)), rel=4e-16, abs=0)
    for error, variance in zip(result.standard_errors, variances):
        assert abs(Fraction(error) ** 2 / variance - 1) < 1e-15
    assert result.r_squared == pytest.approx(float(share), rel=4e-16)
    assert result.residuals == pytest.approx(list(map(float, e)), rel=1e-14, abs=0)


def test_a_line_needs_no_options(run, saved):
    answer = run("regress", saved(LINE), "--json").json
    assert (answer["terms"], answer["coefficients"]) == (["intercept", "x"], [3, 1.9])
    assert answer["standard_errors"] == pytest.approx([0.724569, 0.264575], abs=1e-6)
    assert (answer["r_squared"], answer["rows"]) == (pytest.approx(0.962667, abs=1e-6), 4)
    assert answer["p_values"][1] == pytest.approx(0.018844, abs=1e-6)
    assert answer["leverages"] == pytest.approx([0.7, 0.3, 0.3, 0.7])
    assert "y = 3 + 1.9·x" in run("regress", "1 5; 2 7; 3 8; 4 11").out


@given(seeds, st.integers(1, 10), st.sampled_from([0, -9, 2000, 1_700_000_000]))
def test_a_polynomial_in_decimals_is_right_to_the_last_place(seed, degree, origin):
    rows = [
        (f"{origin + i + u / 9:.3f}", f"{v:.4f}") for i, (u, v) in enumerate(gaussian(25, 2, seed))
    ]
    A = [[Fraction(x) ** k for k in range(degree + 1)] for x, _ in rows]
    agrees(regress(read(csv_of(rows)), degree=degree), A, [Fraction(y) for _, y in rows])


@given(seeds, st.integers(1, 5), scales)
def test_several_predictors_in_floats_are_too(seed, m, scale):
    rows = [[x * scale + j * scale for j, x in enumerate(row)] for row in gaussian(12, m + 1, seed)]
    A = [[Fraction(1), *map(Fraction, row[:-1])] for row in rows]
    agrees(regress(rows, y=m + 1), A, [Fraction(row[-1]) for row in rows])


def test_a_long_column_is_not_judged_by_a_sample():
    xs = [float(i) for i in range(5000)]
    xs[1], ys = 1.125, [float(i % 7) for i in range(5000)]
    xs[2] = math.pi
    agrees(regress(xs, ys), [[Fraction(1), Fraction(x)] for x in xs], list(map(Fraction, ys)))


def test_predictions_are_those_of_r(run, saved):
    """predict(lm(y ~ x), interval = "prediction", se.fit = TRUE)."""
    line = regress(read(LINE))
    assert line.predictions(5)[0] == pytest.approx(
        [12.5, 0.7245688, 8.4752369, 16.5247631], abs=1e-6
    )
    assert line.predict([0, 10]) == (3, 22) == line.predict({"x": [0, 10], "z": [1, 1]})
    for new in ("-1 10", "-1,10", "-1; 10", saved("z,x\n0,-1\n0,10\n", "new.csv")):
        answer = run("regress", saved(LINE), "--predict", new, "--json").json
        assert answer["predictions"]["predicted"] == [1.1, 22]
    assert "Extrapolated" in run("regress", saved(LINE), "--predict", "9").out
    spanish = saved("x;y\n1,5;5\n2,5;7\n3,5;9,5\n")
    assert run("regress", spanish, "--predict", "2,5", "--json").json["predictions"]["x"] == [[2.5]]


def test_without_an_intercept_r_squared_is_measured_from_zero():
    line = regress(read(LINE), intercept=False)
    assert (line.terms, line.coefficients) == (("x",), (2.9,))
    assert line.r_squared == pytest.approx(87**2 / 30 / 259)
    assert line.notes[-1].key == "no_intercept"


@pytest.mark.parametrize(
    "rows", [[(1, 0.3), (2, 0.6), (3, 0.9)], [(x, 0.1 * x * 3) for x in range(9)]]
)
def test_rounding_is_not_shown_as_noise_or_as_an_intercept(rows):
    line = regress(rows)
    assert (line.equation, line.residual_sd, line.t_values) == ("y = 0.3·x", 0, None)
    assert (line.standard_errors, line.r_squared, set(line.residuals)) == ((0, 0), 1, {0})


def test_two_points_and_a_constant_response(run):
    answer = run("regress", "1 2; 3 8", "--json").json
    assert (answer["coefficients"], answer["standard_errors"], answer["p_values"]) == (
        [-1, 3],
        None,
        None,
    )
    assert run("regress", "1 2; 3 2; 4 2", "--json").json["r_squared"] is None


def test_an_equation_has_the_digits_that_its_curve_needs():
    rows = [(2000 + i, round(50 + u, 1)) for i, (u,) in enumerate(gaussian(20, 1, 3))]
    cubic = regress(rows, degree=3)
    formula = cubic.equation[4:].translate({0x2212: "-", 0xB7: "*", 0xB2: "**2", 0xB3: "**3"})
    assert eval(formula, {"x": 2010}) == pytest.approx(cubic.predict(2010), abs=0.01)


@pytest.mark.parametrize("header", ["month", "id", "Empresa"])
def test_a_counter_is_the_predictor_if_there_is_no_other(header):
    rows = [(i + 1, *row) for i, row in enumerate(gaussian(8, 2, 0))]
    assert regress(read(csv_of([row[:2] for row in rows], f"{header},sales"))).x == (header,)


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        (
            "a b c y; 1 2 3 1; 2 1 3 5; 4 4 8 2; 0 1 1 1; 3 1 4 0",
            [],
            "c is a linear function of a and b",
        ),
        ("C F y; 0 32 1; 10 50 3; 21 69.8 2; 30 86 7", [], "F is a linear function of C"),
        ("x y; 2 1; 2 3; 2 4", [], "x is constant"),
        ("x y; 1 1; 2 3; 2 4; 1 0", ["--degree", 2], "only 2 different values"),
        ("x y; 1 1; 2 3", ["--degree", 2], "3 coefficients need"),
        ("k x y; A 1 1; B 2 3; A 3 3", ["--y", "k"], "holds no numbers"),
        ("k y; A 1; B 3; A 3", [], "not text"),
        ("a b c; 1 2 3; 2 1 5; 4 4 4", [], "Name it with --y"),
        ("a b; 1 2; 2 1; 4 4", ["--y", "a", "--x", "a"], "both the response"),
        ("a b; 1 2; 2 1; 4 4", ["--degree", 99], "from 1 to 20"),
        ("a b; 1 2; 2 1x; 4 4", [], "'1x' is not a number"),
    ],
)
def test_refusals_name_their_cause(run, table, options, message):
    assert message in run("regress", table, *options).refusal


def test_predictors_that_differ_only_by_rounding_are_dependent():
    rows = [(a, b, a / 3 + b, y) for a, b, y in gaussian(20, 3, 0)]
    with pytest.raises(PurelaError, match="x3 is a linear function of x1 and x2"):
        regress(rows, y=4)


def test_nearly_dependent_predictors_get_a_note():
    rows = [(a, a + b / 100, c, y) for a, b, c, y in gaussian(30, 4, 0)]
    assert regress(rows, y=4).notes[-1].facts == {"names": ["x1", "x2"]}


def test_a_result_has_names_and_can_be_stored():
    result = regress(example("iris"), "petal_width", "petal_length")
    assert result.estimates["petal_length", "t"] == pytest.approx(43.387, abs=1e-3)
    assert pickle.loads(pickle.dumps(result)).coefficients["intercept"] == result.coefficients[0]

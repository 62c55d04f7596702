"""Regressions on expressions, categories and dates, and with weights."""

import math
import random
from datetime import date, timedelta
from fractions import Fraction
from pathlib import Path

import pytest
from examples import csv_of, read

from purela import PurelaError, example, regress

DECAY = "t N; 0 100; 1 61; 2 37; 3 22; 4 14"
WEIGHED = "x y s; 1 2.1 0.1; 2 3.9 0.1; 3 6.3 0.2; 4 7.6 0.5"


@pytest.mark.parametrize("y", ["log(N)", "ln(N)"])
def test_a_decay_gives_its_law_and_predicts_in_its_own_units(run, y):
    answer = run("regress", DECAY, "--y", y, "--predict", 5, "--json").json
    assert answer["coefficients"] == pytest.approx([4.60182377, -0.49520571], abs=1e-8)
    assert answer["law"] == "N = 99.6659·e^(−0.495206t)"
    (predicted,), (low,), (high,) = map(answer["predictions"].get, ("predicted", "low", "high"))
    assert predicted == pytest.approx(math.exp(4.60182377 - 5 * 0.49520571))
    assert low * high == pytest.approx(predicted**2)


@pytest.mark.parametrize(
    ("y", "x"), [("log(y)", "ln(x)"), ("log10(y)", "log10(x)"), ("log2(y)", "log(x)")]
)
def test_a_power_law_is_the_same_in_any_base(y, x):
    fit = regress({"x": [1, 4, 9, 16], "y": [3, 24, 81, 192]}, y, x)
    assert fit.law == "y = 3·x^1.5"
    assert fit.predict(25) == pytest.approx(375)


def test_weights_follow_r_and_their_column_is_no_predictor(run):
    answer = run("regress", WEIGHED, "--weights", "1/s^2", "--json").json
    assert answer["x"] == ["x"]
    assert answer["coefficients"] == pytest.approx([0.08165468, 1.96726619], abs=1e-8)
    assert answer["standard_errors"] == pytest.approx([0.25571327, 0.13776297], abs=1e-8)
    assert "AᵀWAβ = AᵀWb" in run("regress", WEIGHED, "--weights", "1/s^2", "--explain").out


def test_a_whole_weight_counts_as_that_many_rows_and_zero_as_none():
    rows, weights = [(1, 5), (2, 7), (3, 8), (4, 11), (5, 99)], [2, 1, 3, 1, 0]
    weighted = regress(rows, weights=weights)
    repeated = regress([row for row, w in zip(rows, weights) for _ in range(w)])
    assert weighted.coefficients == repeated.coefficients
    assert weighted.rows == 4


def test_categories_are_set_against_their_first_level():
    fit = regress(example("iris"), "petal_width", "petal_length,species")
    assert fit.terms[2:] == ("species[versicolor]", "species[virginica]")
    assert list(fit.coefficients)[1:] == pytest.approx([0.230389, 0.435370, 0.837707], abs=1e-6)
    assert fit.adjusted_r_squared == pytest.approx(0.944456, abs=1e-6)
    assert fit.f == pytest.approx(845.516, abs=1e-3)
    a, b, _, c = fit.coefficients
    assert fit.predict([5, "virginica"]) == pytest.approx(a + 5 * b + c)


def test_a_missing_response_is_never_filled(run):
    Path("t.csv").write_text("x,y\n1,5\n2,\n,8\n4,11\n7,12\n")
    answer = run("regress", "t.csv", "--missing", "mean", "--json").json
    assert answer["rows"] == 4
    assert answer["coefficients"] == pytest.approx([13 / 3, 7 / 6])  # the gap in x became 4


def test_dates_count_in_days_from_the_first_and_durations_in_seconds():
    days = [0, 3, 31, 60, 400]
    rows = [(date(2024, 1, 30) + timedelta(day), 2 * day + 1) for day in days]
    fit = regress(read(csv_of(rows, "when,y")), "y", "when")
    assert fit.coefficients == [1, 2]
    assert fit.predict("2024-02-09") == 21
    assert any("2024-01-30" in note.text("en") for note in fit.notes)
    laps = read("lap,y\n0:01:30,180\n0:02:00,240\n1:00:00,7200\n")
    assert regress(laps, "y", "lap").coefficients == [0, 2]


@pytest.mark.parametrize(
    ("x", "new", "expected"),
    [
        ("when", ["30/04/2024"], [30]),
        ("when", ["2024-04-11", "02/05/2024"], [11, 32]),
        ("kind", ["oak"], [8.5]),
        ("kind", ["Oak", "fir"], [8.5, 10.5]),
    ],
)
def test_new_rows_may_have_no_number_in_them(run, x, new, expected):
    rows = "01/04/2024,fir,1\n03/04/2024,oak,3\n14/04/2024,oak,14\n20/04/2024,fir,20\n"
    Path("t.csv").write_text(f"when,kind,y\n{rows}")
    Path("new.csv").write_text("\n".join([x, *new]))
    for asked in (" ".join(new), "; ".join(new), ", ".join(new), "new.csv"):
        answer = run("regress", "t.csv", "--x", x, "--predict", asked, "--json").json
        assert answer["predictions"]["predicted"] == pytest.approx(expected)


def test_a_columns_own_name_wins_over_an_expression():
    table = {"a": [1, 2, 3, 5], "b": [2, 1, 4, 3], "a*b": [0, 1, 0, 2], "y": [1, 4, 1, 7]}
    assert regress(table, "y", "a*b").coefficients == [1, 3]
    assert regress(table, "y", "b*a").coefficients != [1, 3]


def test_the_sums_of_squares_are_pythagoras_exactly():
    fit = regress({"x": [1, 2, 3, 5, 8], "y": [2, 1, 4, 3, 9]}, x="x,1/x", weights="x")
    explained, residual, total = fit.sums_of_squares
    assert explained + residual == total
    assert fit.exact.f == Fraction(explained.exact) / Fraction(residual.exact)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--y", "log(y)"], "line 3"),
        (["--x", "1/(x-3)"], "line 4"),
        (["--x", "sqrt(2-x)"], "line 4"),
        (["--x", "exp(999x)"], "line 2"),
        (["--weights", "2-x"], "negative"),
        (["--x", "log(z)"], "z"),
        (["--x", "x*"], "neither a column nor an expression"),
        (["--x", "__import__('os')"], "column"),
    ],
)
def test_a_term_with_no_value_is_refused_with_its_line(run, options, message):
    Path("t.csv").write_text("x,y\n1,5\n2,0\n3,8\n4,11\n")
    assert message in run("regress", "t.csv", *options).refusal


def test_a_level_that_was_never_fitted_is_refused():
    with pytest.raises(PurelaError, match="rosa"):
        regress(example("iris"), "petal_width", "species").predict("rosa")


TERMS = {  # and how statsmodels writes each
    "a": "a",
    "log(b)": "np.log(b)",
    "1/b": "I(1/b)",
    "sqrt(c)": "np.sqrt(c)",
    "cos(a)": "np.cos(a)",
    "a*c": "I(a*c)",
    "kind": "kind",
    "when": "days",
}


@pytest.mark.parametrize("seed", range(40))
def test_random_models_agree_with_statsmodels(seed):
    np, pd = pytest.importorskip("numpy"), pytest.importorskip("pandas")
    api, chance = pytest.importorskip("statsmodels.formula.api"), random.Random(seed)
    n = chance.choice([14, 30, 300])
    columns = {name: [round(chance.uniform(0.5, 9), 2) for _ in range(n)] for name in "abcsy"}
    days = [0, *(chance.randrange(900) for _ in range(n - 1))]
    columns["kind"] = ["fir", "oak", "elm", *chance.choices(["elm", "fir", "oak"], k=n - 3)]
    columns["when"] = [str(date(2020, 2, 3) + timedelta(day)) for day in days]
    terms = sorted(chance.sample(list(TERMS), chance.randint(1, 4)), key="kind".__ne__)
    y, is_weighted = chance.choice(["y", "log(y)"]), seed % 2
    ours = regress(columns, y, terms, weights="1/s^2" if is_weighted else None)

    frame = pd.DataFrame({**columns, "days": days})
    weights = 1 / frame.s**2 if is_weighted else np.ones(n)
    formula = f"{y.replace('log', 'np.log')} ~ {' + '.join(map(TERMS.get, terms))}"
    theirs = api.wls(formula, frame, weights=weights).fit()
    for name, expected in {
        "coefficients": theirs.params,
        "standard_errors": theirs.bse,
        "p_values": theirs.pvalues,
        "intervals": theirs.conf_int(),
        "fitted": theirs.fittedvalues,
        "adjusted_r_squared": theirs.rsquared_adj,
        "f": theirs.fvalue,
        "f_p": theirs.f_pvalue,
        "sums_of_squares": [theirs.ess, theirs.ssr, theirs.centered_tss],
    }.items():
        found = np.array(getattr(ours, name))
        assert found == pytest.approx(np.array(expected), rel=1e-9, abs=1e-12), name
    expected = theirs.get_prediction(frame, weights=weights).conf_int(obs=True)
    found = np.array(ours.predictions(columns))[:, 2:]
    assert found == pytest.approx(expected if y == "y" else np.exp(expected), rel=1e-9)

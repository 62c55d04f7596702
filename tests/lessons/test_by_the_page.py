"""A lesson matches the student's own page, and can be cut to what is handed in."""

import json
import math
import re

import pytest
from examples import IRIS, D, gaussian, seeds, whole_matrices
from hypothesis import given, settings
from hypothesis import strategies as st
from results import RESULTS, outcome
from test_equations import redone

import purela
from purela import Figure, PurelaError, explain, fit_circle, pca, plot, report
from purela.documents.blocks import Section, Steps
from purela.figures.console import Console
from purela.figures.marks import Arrow, Line


def text_of(document):
    return " ".join(document.text(Console(100)).split())


def figures_of(blocks):
    for block in blocks:
        if isinstance(block, (Section, Steps)):
            yield from figures_of(block.blocks)
        elif isinstance(block, Figure):
            yield block.name


@pytest.mark.parametrize("brief", [False, True])
def test_a_small_table_is_worked_whole_and_exactly(brief):
    text = text_of(explain(pca(D, "center"), brief=brief))
    for part in [
        "row x1 x2 1 1 2 2 2 1 3 3 4 4 4 3 5 5 5",
        "row x1 x2 1 -2 -1 2 -1 -2 3 0 1 4 1 0 5 2 2",
        "(1 + 2 + 3 + 4 + 5)/5 = 3",
        "((-2)·(-1) + (-1)·(-2) + 0·1 + 1·0 + 2·2) = 2",
        "λ² - 5λ + 2.25 = 0",
        "λ₁ = 4.5, λ₂ = 0.5",
        "-3√2/2 ≈ -2.12132",
        "PᵀCP = PᵀPDPᵀP = D",
        "1 -0.5 0.5 2 0.5 -0.5",
        "‖p₁‖² = (√2/2)² + (√2/2)² = 1",
        "Σλ = 4.5 + 0.5 = 5",
    ]:
        assert part in text
    assert not re.search("⋯|Rotation", text[text.index("The data have") :])
    assert ("Why does the first eigenvector" in text) != brief


def test_a_solver_that_is_asked_for_is_shown():
    assert "Rotation 1" in text_of(explain(pca(D, solver="jacobi")))


@settings(max_examples=settings().max_examples // 2)
@given(
    whole_matrices(st.integers(2, 7), st.integers(1, 4)).filter(lambda X: len(set(X)) > 1),
    st.sampled_from([1, 10]),
    st.sampled_from(["standard", "center", "minmax"]),
    st.sampled_from(["n", "n-1"]),
    st.sampled_from([(), [1]]),
)
def test_every_line_of_a_small_table_adds_up(rows, unit, scale, divisor, flip):
    assert redone(explain(result := pca(rows / unit, scale, flip=flip, divisor=divisor))) > 5
    assert redone(explain(purela.pca_from_covariance(result.covariance))) > 2


def test_a_large_table_shows_its_first_rows_and_its_last():
    text = text_of(explain(pca(purela.example("iris"), flip=[2, 3, 4]), brief=True))
    for row in ("150 5.9 3.0 5.1 1.8", "1 -0.897674 1.015602", "150 0.957448 0.024250 0.526485"):
        assert row in text
    assert text.count("Rotation ") == 1
    assert text.count("⋮ ⋮ ⋮ ⋮ ⋮") == 4  # the data, X, T and E


def test_the_circle_is_set_up_in_its_own_coordinates():
    text = text_of(explain(fit_circle([(0, 0), (6, 0), (0, 8), (7, 7)])))
    assert all(part in text for part in ("[ 340 196 26 ]", "[ 1804 ]", "0² + 12² + 0² + 14² = 340"))
    assert text.index("[ 340 196 26 ]") < text.index("Why a computer centres first")


@settings(max_examples=settings().max_examples // 4)
@given(seeds, st.integers(3, 20), st.sampled_from([0, 50, 1e6]), st.sampled_from([0, 2, 17]))
def test_every_line_of_a_circle_adds_up(seed, n, offset, decimals):
    polar = [(30 + e, 6 * k / n) for k, (e,) in enumerate(gaussian(n, 1, seed))]
    points = [[round(offset + r * f(t), decimals) for f in (math.cos, math.sin)] for r, t in polar]
    assert redone(explain(fit_circle(points))) >= 8 + (offset < 1e6)  # or r is not redone from c


@pytest.mark.parametrize("write", [explain, report])
@pytest.mark.parametrize(
    "rows",
    [
        [(x, y, 7) for x, y in D],
        [(x, y, 7) for x, y in gaussian(20, 2, 0)],
        [(x, 2 * x, -x) for x, _ in D],
        [(x, 2 * x) for x in range(20)],
        [(1, 2), (3, 7)],
        [(1, 2, 3, 4, 5), (3, 7, 1, 1, 2)],
        [(1,), (2,), (4,)],
        [(1, 0), (-1, 0), (0, 1), (0, -1)],
    ],
)
def test_no_sentence_is_false_of_an_odd_table(write, rows):
    result = pca(rows)
    text = text_of(write(result))
    if 0 in result.variances:
        assert not re.search("variances are 1|has variance 1|combination of all", text)
    empty = "|".join(f"PC{k}" for k in range(result.rank + 1, 9))
    assert not re.search(rf"(?:{empty}) (?:rises|falls|is tied)|(?:r|ctr) (?:{empty})", text)
    assert not re.search(r"(?:Kaiser|stick|elbow): 0|ℓ = 0", text)
    assert result.rank > 1 or not re.search("keep fewer|first two components", text)


@pytest.mark.parametrize("name", RESULTS)
def test_formulas_are_tidy_and_a_brief_lesson_is_shorter(name):
    full, brief = (text_of(explain(RESULTS[name], brief=x, plots=[])) for x in (False, True))
    assert not re.search(r"[-+] \(-[\d./]+\)(?:λ| =)|\+ -\d|- -\d", full)
    assert len(brief) < len(full)


def test_sections_are_chosen_by_name_or_number(run):
    def titles(**options):
        blocks = explain(RESULTS["iris"], **options).blocks
        return [block.name for block in blocks if isinstance(block, Section)]

    assert titles(sections="checks,1-2") == ["scaling", "covariance", "checks"]
    assert titles(sections=[5], brief=True) == titles(sections=["scores"]) == ["scores"]
    assert "scaling, covariance, components" in run("pca", IRIS, "--sections", "nope").refusal


@pytest.mark.parametrize(
    "name", ["iris", "circle", "line", "jacobi", "least squares", "covariance"]
)
def test_plot_is_obeyed_in_lessons(name):
    every = list(figures_of(explain(RESULTS[name], plots="all").blocks))
    assert set(figures_of(explain(RESULTS[name]).blocks)) <= set(every)
    assert not list(figures_of(explain(RESULTS[name], plots="none").blocks))
    for figure in every:
        assert list(figures_of(explain(RESULTS[name], plots=figure, brief=True).blocks)) == [figure]


def test_x_and_e_are_written_with_headers_in_the_language(run, tmp_path):
    options = "--keep 2 --scaled X.csv --residual E.csv --lang es --json"
    assert json.loads(run("pca", IRIS, *options.split()).out)["kept"] == 2
    assert (tmp_path / "X.csv").read_text().startswith("fila,sepal_length")
    assert purela.read_csv("X.csv").tolist()[0][0] == pytest.approx(-0.897674, abs=1e-6)
    assert sum(e * e for row in purela.read_csv("E.csv") for e in row) == pytest.approx(24.953285)


def marks_of(result, kind):
    return [mark for mark in plot.geometry(result).panels[-1].marks if isinstance(mark, kind)]


def test_the_pictures_are_true():
    for (a, b, c), line in zip(
        [(2, 1, 3), (1, 3, 5)], marks_of(purela.solve([[2, 1], [1, 3]], [3, 5]), Line)
    ):
        assert [a * x + b * y for x, y in zip(line.xs, line.ys)] == pytest.approx([c, c])
    for result, name, tip in [
        (purela.least_squares([[2], [1]], [1, 3]), "p = Ax", (2, 1)),
        (purela.gram_schmidt([[3, 1], [4, 3]]), "v₂", (-0.8, 0.6)),
        (purela.qr([[3, 1], [4, 2]]), "Hx = ‖x‖e₁", (5, 0)),
        (purela.eigen([[2, 1], [4, 5]]), "Ap₁ = 6 p₁", (6 / 17**0.5, 24 / 17**0.5)),
        (purela.svd([[2, 2], [-1, 1]]), "σ₁u₁", (8**0.5, 0)),
    ]:
        assert {a.name: a[:2] for a in marks_of(result, Arrow)}[name] == pytest.approx(tip)


@given(whole_matrices(st.integers(2, 3), st.integers(1, 3)))
def test_any_small_exercise_has_a_picture_or_a_refusal(A):
    b, n = range(1, len(A) + 1), min(A.shape)
    for result in (
        outcome(purela.solve, A, b),
        purela.qr(A),
        purela.svd(A),
        purela.eigen(A[:n, :n]),
    ):
        try:
            assert "nan" not in plot.geometry(result).svg()
        except PurelaError as error:
            assert error.key == "no_picture"

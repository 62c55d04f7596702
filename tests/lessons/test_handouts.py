"""The course's three lessons can be handed out as they are."""

import re

import pytest
from results import RESULTS

import purela
from purela import example, explain, pca
from purela.documents.blocks import Section

POINTS = "x y; 6 2; 4 6; -2 6; -4 2; 1 -3"
COURSE = {
    "iris": ["pca", "--example"],
    "wine": ["pca", "--example", "wine", "--scale", "minmax"],
    "circle": ["circle", "--example"],
    "covariance": ["pca", "--covariance", "0,00761 0,00331; 0,00331 0,00840"],
}
PROGRAM = r"[ (]--[a-z]{3}|Python|purela"


def flat(text):
    return " ".join(str(text).split())


@pytest.mark.parametrize(
    ("lang", "last"), [("en", "Using the program"), ("es", "Uso del programa")]
)
@pytest.mark.parametrize("name", COURSE)
def test_only_the_closing_section_speaks_of_the_program(run, name, lang, last):
    words = [*COURSE[name], "--lang", lang]
    body, closing = run(*words, "--explain").out.split(last)
    assert not re.findall(PROGRAM, body)
    assert re.search(PROGRAM, closing)
    assert not re.findall(PROGRAM, run(*words, "--brief").out)


def test_a_report_still_names_its_options(run):
    assert "(--label)" in run("pca", "--example").out


@pytest.mark.parametrize(
    ("name", "source"), [("iris", "Anderson"), ("wine", "Forina"), ("circle", "simulated")]
)
def test_example_data_say_where_they_come_from(run, name, source):
    assert source in run(*COURSE[name], "--explain").out


def test_another_file_of_that_name_is_not_credited(run, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "iris.csv").write_text("a,b\n5,2\n2,1\n4,7\n")
    assert "Anderson" not in (text := run("pca", "data/iris.csv", "--explain").out)
    assert "Read 3 rows" in text


def test_each_formula_comes_before_its_numbers():
    text = flat(explain(pca(example("iris"), "minmax")))
    parts = ["n rows, one for each", "150 rows and m", "Σ", "5.843333", "min d", "x₁₁ ="]
    start = text.index(parts[0])
    assert (places := [text.index(part, start) for part in parts]) == sorted(places)


def test_the_rotations_can_be_dropped_and_p_stays():
    lesson = explain(RESULTS["iris"])
    names = [block.name for block in lesson.blocks if isinstance(block, Section)]
    shorter = str(explain(RESULTS["iris"], sections=[n for n in names[:-1] if n != "rotations"]))
    assert "Rotation 1" in str(lesson)
    assert not re.search("Rotation|Jacobi", shorter)
    assert "0.521066" in shorter.split("The scores")[0]


def test_p_has_every_column_that_t_and_the_checks_use(run):
    text = run("pca", "--example", "--keep", 2, "--explain", "--sections", "components").out
    assert "sepal_length 0.521066 0.377418 0.719566 -0.261286" in flat(text)


def test_the_brief_circle_is_a_students_solution(run):
    text = run("circle", POINTS, "--method", "normal", "--brief").out
    assert flat(text).endswith("r = √(c + a² + b²) = √(20 + 1² + 2²) = 5")
    assert "AᵀAz = Aᵀh" in text
    assert not re.search(r"RMS|standard error|Figure|b = \[|Aᵀb", text)


def test_a_brief_geometric_fit_ends_with_its_own_radius(run):
    radius = purela.fit_circle(example("circle")).radius
    assert flat(run("circle", "--example", "--brief").out).endswith(f"{radius:.10f}.")


def test_figures_are_numbered_as_they_are_shown_and_never_float():
    lesson = explain(RESULTS["iris"], sections="shares,maps")
    assert re.findall(r"Figure (\d+)\. ", str(lesson)) == ["1", "2", "3"]
    assert "{figure}" not in lesson.latex()


def test_small_matrices_run_across_the_page_with_their_operations_over_the_arrows():
    lesson = explain(purela.eliminate("2 1 -1; 4 5 0; -2 8 11"))
    moves = len(purela.eliminate("2 1 -1; 4 5 0; -2 8 11").moves)
    assert lesson.latex().count("xrightarrow") == lesson.html().count('class="arrow"') == moves
    assert r"\substack{R_{2} \leftarrow R_{2} - 2 R_{1} \\ R_{3}" in lesson.latex()
    assert "Make zeros below the pivot of row 2." in lesson.html()
    assert "xrightarrow" not in explain(RESULTS["reduction"]).latex()

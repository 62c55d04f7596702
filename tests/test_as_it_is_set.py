"""Exercises in the words in which they are set, through the command line."""

import math
import re

import pytest
from examples import workbook
from test_by_hand import spelled, typed

import purela
from purela.lessons.topics import NAMES, command_and_language, definition_of, own_words

VECTORS, COLUMNS = "(1,2,0), (1,0,1), (3,4,1)", "19 22 6 3 2 20; 12 6 9 15 13 5"
LAUCHLI = "1 1; 1e-8 0; 0 1e-8", "2 1e-8 1e-8"


@pytest.mark.parametrize(
    ("words", "key", "answer"),
    [
        (["calc", "A'A - 2B", "A=1 2; 3 4", "B=0 1; 1 1"], "value", "10 12; 12 18"),
        (["calc", "-A", "A=1 2; 3 4"], "value", "-1 -2; -3 -4"),
        (["calc", "2u + v", "u=1 2, v=(1/2, 0)"], "value", "5/2 4"),
        (["calc", "RC", "R=1 2", "C=3; 4"], "value", "11"),
        (["calc", "dist(P, Q)", "P=(1,2)", "Q=(3,0)"], "value", "2*sqrt(2)"),
        (["span", VECTORS], "relations", "-2 -1 1"),
        (["span", VECTORS], "complement", "-1 1/2 1"),
        (["span", "v1 = (3, 4), v2 = (1, 0)"], "orthonormal", "3/5 4/5; 4/5 -3/5"),
        (["span", "1 1; 2 0; 0 1", "2 2 1", "--transpose"], "weights", "1 1"),
        (["span", VECTORS, "(1,1,5)"], "projection", "3 0 3"),
        (["span", VECTORS, "(1,1,5)"], "distance", "3"),
        (["span", "0 0", "3 4"], "distance", "5"),
        (["solve", "2x + 3y = 5; x - y = 1"], "x", "8/5 3/5"),
        (["solve", "-x-y=-2", "y = 3x"], "x", "1/2 3/2"),
        (["solve", "b = 2; a + b = 1"], "unknowns", "a b"),
        (["lstsq", "x = 1; x = 2"], "x", "3/2"),
        (["null", "x + 2y = 0"], "null_space", "-2 1"),
        (["solve", "1 1; 1 -1", "1 0; 2 3"], "x", "3/2 3/2; -1/2 -3/2"),
        (["solve", "1 1 | 1 0; 1 -1 | 2 3"], "x", "3/2 3/2; -1/2 -3/2"),
        (["solve", "1 2; 2 4", "1 3; 2 6"], "particular", "1 3; 0 0"),
        (["eigen", "3x^2 + 4xy + 6y^2"], "values", "7 2"),
        (["eigen", "xy"], "values", "1/2 -1/2"),
        (["lu", "2 1; 6 8", "3 14"], "y", "3 5"),
        (["lu", "0 1 | 2; 3 4 | 11"], "x", "1 2"),
        (["eigen", "2 1; 4 5", "--power", "3"], "power", "44 43; 172 173"),
        (["eigen", "1 -2; 2 1", "--power", "-1"], "power", "1/5 2/5; -2/5 1/5"),
        (["eigen", "3 1; 0 3", "--power", "2"], "power", "9 6; 0 9"),
        (["eigen", "0.9 0.2; 0.1 0.8"], "steady_state", "2/3 1/3"),
        (["eigen", "0.9 0.1; 0.2 0.8"], "steady_state", "2/3 1/3"),
        (["eigen", "1 1/2 0; 0 0 0; 0 1/2 1"], "steady_states", "1 0 0; 0 0 1"),
        (["pinv", "1 2; 2 4; 3 6"], "pseudoinverse", "1/70 1/35 3/70; 1/35 2/35 3/35"),
        (["svd", "1 1; 0 1; 1 0", "--full"], "Sigma", "sqrt(3) 0; 0 1; 0 0"),
        (["qr", "(3,4), (1,2)", "--transpose"], "R", "5 11/5; 0 2/5"),
    ],
)
def test_the_exact_answer(run, words, key, answer):
    assert spelled(run(*words, "--json").json["exact"][key]) == answer


@pytest.mark.parametrize(
    ("words", "lines"),
    [
        (["calc", "A'A - 2B", "A=1 2; 3 4", "B=0 1; 1 1"], ["(AᵀA)₁₂ = 1·2 + 3·4 = 14", "14 - 2"]),
        (["calc", "angle(u,v)", "u=1 0 1", "v=0 1 1"], ["u·v = 1·0", "= 1/2", "π/3 = 60°"]),
        (["calc", "angle(u,v)", "u=1 0", "v=-1 1"], ["(3π)/4 = 135°"]),
        (["span", VECTORS], ["dependent", "v₃ = 2v₁ + v₂", "plane", "of many"]),
        (["solve", "2x + 3y = 5; x - y = 1"], ["2x + 3y = 5", "x  8/5", "y  3/5"]),
        (["solve", "x + t = 1"], ["t = s", "x = 1 - s"]),
        (["eigen", "3x^2 + 4xy + 6y^2"], ["7u₁² + 2u₂²", "greatest value is 7", "is 2"]),
        (["rref", "1 1 | 1; 1 1 | 2"], ["[ 1  1  |  0 ]", "[ 0  0  |  1 ]", "no solution"]),
        (
            ["eigen", "2 5 -4; 5 -7 5; -4 5 2"],
            ["216", "p(1) = 130", "p(3) = 0", "1  6  -72     0", "λ² + 6λ - 72", "6", "3", "-12"],
        ),
        (["lu", "2 1; 6 8", "3 14"], ["y₂ = 14 - 3·3 = 5", "x₂ = 5/5 = 1", "x₁ = (3 - 1·1)/2 = 1"]),
        (["det", "2 0 1 3; 1 1 0 2; 0 3 1 1; 4 1 2 0"], ["M₁₁", "2(8) - 21 - 3(9) = -32"]),
        (["eigen", "2 1; 4 5", "--power", "3"], ["P⁻¹", "6³", "216", "172"]),
        (["eigen", "2 1; 4 5", "--power", "k"], ["Dᵏ", "Aᵏ = 6ᵏ [ 1/5  1/5 ] + [  4/5  -1/5 ]"]),
        (["svd", "2 3; 0 2"], ["reverse", "v₂", "Σ = ", "is right too"]),
        (["qr", "1 1; 1 0; 0 1"], ["Gram-Schmidt", "√(1² + 1² + 0²)", "r₂₂"]),
        (["qr", "1 1; 1 0; 0 1", "--method", "householder"], ["‖x‖ = √(1² + 1² + 0²) = √2"]),
        (["lstsq", "1; 2", "1 0"], ["(AᵀA)⁻¹ = [ 1/5 ]", "P = [ 1/5  2/5 ]"]),
        (["pca", COLUMNS, "--scale", "center", "--transpose"], ["Y₁ = 0.947X₁ - 0.323X₂"]),
        (["eigen", "6 5; 1 2", "--solver", "power", "--start", "0 1"], ["(1, 0.225)", "7.125"]),
    ],
)
def test_the_working_alone_has_every_step(run, words, lines):
    assert re.search(".*".join(map(re.escape, lines)), run(*words, "--brief").out, re.S)


def test_the_working_of_a_5_by_5_inverse_hides_no_column(run):
    A = typed([(3 * i + j * j) % 7 + 4 * (i == j) for j in range(5)] for i in range(5))
    text = run("inverse", A, "--brief").out
    assert "⋯" not in text and "left out" not in text and "Columns 6 to 10" in text
    assert max(map(len, text.splitlines())) <= 80


def test_qr_asks_about_a_list_of_vectors(run):
    columns, rows = run("qr", VECTORS).answers
    assert run("qr", VECTORS, *columns, "--json").json["R"][0][0] == math.sqrt(5)
    assert run("qr", VECTORS, *rows, "--json").json["R"][0][0] == math.sqrt(11)
    assert run("qr", "((1,2),(3,4))").status == run("qr", "(1,2), (2,1)").status == 0


def test_equations_and_a_calculation_may_be_in_files(run, saved):
    system = saved("\ufeff# prices\r\n2x + 3y = 5\r\n\r\nx - y = 1\r\n", "system.txt")
    assert run("solve", system, "--json").json["x"] == [1.6, 0.6]
    A = saved("1;2\n3;4,5\n", "A.txt")
    assert run("calc", "2A", f"A={A}", "--json").json["value"] == [[2, 4], [6, 9]]
    assert "input" in run("calc", "2A", f"A={A}", "--output", A).refusal


NAMED = [["name", *"abcdef"], ["p", 19, 22, 6, 3, 2, 20], ["q", 12, 6, 9, 15, 13, 5.5]]


def test_observations_may_stand_in_columns(run):
    answer = run("pca", COLUMNS, "--scale", "center", "--transpose", "--json").json
    assert (round(answer["explained"][0], 5), answer["notes"]) == (0.93337, [])
    assert "--transpose" in run("pca", COLUMNS, "--json").json["notes"][0]
    rows = purela.Matrix(COLUMNS)
    assert purela.pca(rows, "center", transpose=True).explained == answer["explained"]
    assert purela.regress(rows, transpose=True).equation == purela.regress(rows.T).equation
    assert purela.fit_circle([[0, 6, 0], [0, 0, 8]], transpose=True).radius == 5


@pytest.mark.parametrize("kind", ["commas", "semicolons", "spaces", "workbook", "typed"])
def test_a_transposed_table_keeps_its_names(run, saved, tmp_path, kind):
    gap = {"commas": ",", "semicolons": ";"}.get(kind, " ")
    text = "\n".join(gap.join(map(str, row)) for row in NAMED)
    source = saved("A title\n" + (text.replace(".", ",") if gap == ";" else text) + "\n")
    if kind == "workbook":
        (source := tmp_path / "t.xlsx").write_bytes(workbook({"one": NAMED}))
    source = text.replace("\n", "; ") if kind == "typed" else source
    answer = run("pca", source, "--transpose", "--json").json
    assert (answer["columns"], answer["row_names"]) == (["p", "q"], list("abcdef"))
    assert answer["mean"] == pytest.approx([12, 60.5 / 6])


def test_so_do_named_columns_in_python():
    result = purela.pca({head: rest for head, *rest in zip(*NAMED)}, transpose=True)
    assert (result.columns, tuple(result.table.names)) == (("p", "q"), tuple("abcdef"))


def test_a_table_to_transpose_must_be_whole(run, saved):
    assert "line 2 has 3 cells" in run("pca", saved("1,2,3,4\n5,6,7\n1,1,2,3\n"), "--transpose").err


def test_a_spanish_name_answers_in_spanish(run):
    assert "Valores y vectores propios" in run("autovalores", "2 1; 1 2").out
    assert "The inverse" in run("inversa", "2 1; 1 2", "--lang", "en").out
    assert run("acp", "--example", "--json").json["rows"] == 150
    assert run("ayuda").out.startswith("Uso:")


@pytest.mark.parametrize("command", NAMES)
def test_each_command_is_whole_in_its_own_folder(run, command):
    for name in NAMES[command].replace("/", "").split():
        assert command_and_language(name)[0] == command
    assert {"name", "about", "examples"} <= set(own_words(command, "es"))
    if example := definition_of(command).example:
        assert run(command, *example, "--explain").status == 0


def test_a_chain_of_nine_states_has_a_steady_state(run):
    steps = [[0.3 * (i == j + 1) + 0.2 * (i == j - 1) for j in range(9)] for i in range(9)]
    for j in range(9):
        steps[j][j] = round(1 - sum(row[j] for row in steps), 1)
    answer = run("eigen", typed(steps), "--json").json
    weights = [1.5**k for k in range(9)]
    assert answer["steady_state"] == pytest.approx([w / sum(weights) for w in weights], rel=1e-14)
    assert (answer["values"][0], answer["solver"]) == (pytest.approx(1), "qr")


def test_pasted_floats_need_not_be_symmetric(run):
    values = run("eigen", "0.1234567890123456 2; 1 3", "--json").json["values"]
    assert values == pytest.approx([3.57881174, -0.45535495], abs=5e-9)


@pytest.mark.parametrize(("pivot", "x", "digits"), [("first", [0, 1], 0), ("largest", [1, 1], 3)])
def test_three_digits_obey_the_pivot(run, pivot, x, digits):
    words = "solve", "0.0001 1; 1 1", "1 2", "--arithmetic", 3, "--pivot", pivot
    answer, lesson = run(*words, "--json").json, run(*words, "--explain").out
    assert (answer["x"], answer["correct_digits"], answer["exact"]) == (x, digits, None)
    assert ("Digits went at this step: R₂ ← R₂ - 10000R₁." in lesson) == (pivot == "first")
    assert re.search(r"the first pivot +0\n +partial pivoting +3", lesson)


def test_floats_obey_the_method(run):
    assert run("lstsq", *LAUCHLI, "--arithmetic", "float", "--json").json["x"] == [1, 1]
    assert run("lstsq", *LAUCHLI, "--arithmetic", "float", "--explain").status == 0
    ran = run("lstsq", *LAUCHLI, "--arithmetic", "float", "--method", "normal", "--explain")
    assert (ran.status, "made AᵀA singular" in ran.err) == (2, True)
    assert re.search(r"forming AᵀA and Aᵀb +0 +←.*1\.0000000000000001", ran.out, re.S)
    words = "lstsq", "1 1; 1e-6 0; 0 1e-6", "3 1.3e-6 1.7e-6", "--method", "normal", "--json"
    assert 2 < run(*words, "--arithmetic", "float").json["correct_digits"] < 7


def test_classical_gram_schmidt_loses_what_the_modified_keeps(run):
    words = "qr", "1 1 1; 1e-8 0 0; 0 1e-8 0; 0 0 1e-8", "--arithmetic", "float", "--brief"
    text = run(*words, "--method", "classical").out
    assert re.search(r"a₃ its part along q₂ +1 +←", text)
    assert re.search(
        r"classical Gram-Schmidt +1 +5.0e-01\n +modified Gram-Schmidt +\d+ +7.1e-09", text
    )


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["solve", "1 1; 1 1.0001", "2 2.0001", "--arithmetic", 3], "really 2"),
        (["solve", "1 1; 1 1.014", "2 2.03", "--arithmetic", 3], "rounding the data."),
        (["inverse", "1/3 1; 1 3", "--arithmetic", 2], "With no rounding: The matrix is singular"),
        (["calc", "1/3 * 3 - 1", "--arithmetic", 30], "-1e-30"),
        (["det", "2 1; 1 2", "--arithmetic", 4], "No step lost"),
        (["lu", "0.0001 1; 1 1", "1 2", "--arithmetic", 3, "--pivot", "first"], "0 correct digits"),
        (
            ["qr", "1 1; 0.01 0", "--arithmetic", 3, "--method", "householder"],
            "/(1 + 1) = -0.00005",
        ),
    ],
)
def test_what_rounding_did_is_said(run, words, said):
    assert said in " ".join(run(*words, "--explain").out.split())


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["det", "1", "--arithmetic", 0], "from 1 to 100"),
        (["det", math.pi, "--arithmetic", "exact"], "cannot be worked exactly"),
        (["eigen", "4 1 2; 1 3 0; 2 0 5", "--arithmetic", "exact"], "only in decimals"),
        (["svd", "1 2; 3 4", "--arithmetic", 3], "only in floats"),
        (["solve", "x^2 + y^2 = 1"], "quadratic form"),
        (["solve", "kx = 1; x + y = 2"], "not linear"),
        (["span", "1 2 3", "1 2"], "one vector of 3"),
        (["calc", "A", "B"], "one expression"),
        (["calc", "A", "A=1", "A=2"], "twice"),
        (["eigen", "0 1; 1 0", "--solver", "power"], "has not settled"),
        (["eigen", "1 2; 2 4", "--power", "-1"], "singular"),
        (["lu", "1 2; 2 4", "1 2"], "must be invertible"),
    ],
)
def test_a_refusal_names_its_cause(run, words, message):
    assert message in run(*words).refusal


def test_years_that_headed_a_transposed_table_raise_a_question(run, saved):
    path = saved("Country,2019,2020,2021,2022\nGDP,160,175,168,181\nDebt,55,72,60,85\n")
    _, names = run("pca", path, "--transpose").answers
    assert run("pca", path, "--transpose", *names, "--json").json["columns"] == ["GDP", "Debt"]

"""Exercises of a first course, through the command line, with the answers that a student gets."""

import math
import re

import pytest


def typed(rows):
    return "; ".join(" ".join(map(str, row)) for row in rows)


PASCAL = typed([math.comb(i + j, i) for j in range(16)] for i in range(16))
HILBERT = typed([f"1/{i + j + 1}" for j in range(12)] for i in range(12))
SYSTEM, FREE = "2 1 -1; 4 5 0; -2 8 11", "1 2 0 3; 2 4 1 8; 3 6 1 11"
ANSWERS = [
    (["det", "100000001 100000000; 100000000 99999999"], "determinant", "-1"),
    (["determinant", PASCAL], "determinant", "1"),
    (["determinant", "1 1; 9007199254740992 9007199254740993"], "determinant", "1"),
    (["determinant", "0,1 0,2; 0,3 0,4"], "determinant", "-1/50"),
    (["solve", "2 -2 2; 5 -3 4; 5 3 -1", "-4 -14 -26"], "x", "-4 -2 0"),
    (["solve", SYSTEM, "1 14 47"], "x", "1 2 3"),
    (["solve", "1 2 | 3; 4 5 | 6"], "x", "-1 2"),
    (["solve", FREE, "2 7 9"], "particular", "2 0 3 0"),
    (["solve", FREE, "2 7 9"], "null_space", "-2 1 0 0; -3 0 -2 1"),
    (["rref", "1 2 | 3; 4 5 | 6"], "reduced", "1 0 -1; 0 1 2"),
    (["inverse", "2 1; 7 4"], "inverse", "4 -1; -7 2"),
    (
        ["inverse", "2 1 0; 1 3 1; 0 1 4"],
        "inverse",
        "11/18 -2/9 1/18; -2/9 4/9 -1/9; 1/18 -1/9 5/18",
    ),
    (["subspaces", FREE], "left_null_space", "-1 -1 1"),
    (["lu", SYSTEM], "L", "1 0 0; 2 1 0; -1 3 1"),
    (["lu", SYSTEM], "U", "2 1 -1; 0 3 2; 0 0 4"),
    (["lu", "1 2; 3 4", "--pivot", "largest"], "U", "3 4; 0 2/3"),
    (["cholesky", "2 1; 1 3"], "L", "sqrt(2) 0; sqrt(2)/2 sqrt(10)/2"),
    (["lstsq", "1 1; 1 2; 1 3", "2 4 6"], "x", "0 2"),
    (["lstsq", "1 0; 1 1; 1 3", "1 2 2"], "x", "9/7 2/7"),
    (["lstsq", "1 0; 1 1; 1 3", "1 2 2", "--method", "normal"], "projection", "9/7 11/7 15/7"),
    (["lstsq", "1; 2", "1 0"], "projection_matrix", "1/5 2/5; 2/5 4/5"),
    (["lstsq", "1 2; 2 4", "1 3"], "x", "7/25 14/25"),
    (["qr", "1 1; 1 0; 0 1"], "R", "sqrt(2) sqrt(2)/2; 0 sqrt(6)/2"),
    (["qr", "3 1; 4 2", "--method", "gram-schmidt"], "Q", "3/5 -4/5; 4/5 3/5"),
    (["eigen", "1 -1 0; -1 2 -1; 0 -1 1"], "values", "3 1 0"),
    (["eigen", "2 1; 4 5"], "polynomial", "1 -7 6"),
    (["eigen", "2 1; 1 3"], "values", "5/2+sqrt(5)/2 5/2-sqrt(5)/2"),
    (["eigen", "1 -2; 2 1"], "values", "1+2*i 1-2*i"),
    (["eigen", "0,9 0,2; 0,1 0,8"], "values", "1 7/10"),
    (["eigen", "1 2 0; 0 1 3; 1 0 2"], "polynomial", "1 -4 5 -8"),
    (["svd", "2 2; -1 1"], "values", "2*sqrt(2) sqrt(2)"),
    (["svd", "3 2 2; 2 3 -2", "--keep", "1"], "approximation", "5/2 5/2 0; 5/2 5/2 0"),
]


def spelled(part):
    if isinstance(part, str):
        return part
    return (" " if isinstance(part[0], str) else "; ").join(map(spelled, part))


@pytest.mark.parametrize(("words", "key", "answer"), ANSWERS)
def test_the_exact_answer(run, words, key, answer):
    assert spelled(run(*words, "--json").json["exact"][key]) == answer


CANCELLING = [
    ["qr", "1 2; 2 4; 2 4"],
    ["qr", "1 2 3; 4 5 6; 7 8 9"],
    ["lstsq", "0 2 1; 0 √2 √2", "1 1"],
    ["rref", "1 √2 2; 1 0 0; √2 2 √2; 1 -1 1"],
    ["lu", "1 1 √2; -1 2 2; √2 2 2"],
    ["eigen", "1 √2; √2 2"],
]


@pytest.mark.parametrize("words", [words for words, _, _ in ANSWERS] + CANCELLING)
@pytest.mark.parametrize("options", [[], ["--explain"], ["--explain", "--lang", "es"]])
def test_no_rounding_error_is_shown_as_a_value(run, words, options):
    ran = run(*words, *options)
    checks = "Loss of orth|Pérdida de ort|The largest entry of Q|Checks:|Comprobaciones:"
    working = re.split(checks, ran.out)[0]
    assert ran.status == 0
    assert not re.search(r"\de-\d\d|\b-0\b(?![.,])", working)


def test_the_inverse_of_hilberts_matrix_is_whole(run):
    answer = run("inverse", HILBERT, "--json").json
    assert answer["inverse"][0][0] == 144
    assert all(re.fullmatch(r"-?\d+", a) for row in answer["exact"]["inverse"] for a in row)


@pytest.mark.parametrize(
    ("A", "spaces", "diagonalizable"),
    [
        ("2 1; 4 5", [(6, 1, [[1, 4]]), (1, 1, [[-1, 1]])], True),
        ("5 2 2; 2 5 2; 2 2 5", [(9, 1, [[1, 1, 1]]), (3, 2, [[-1, 1, 0], [-1, 0, 1]])], True),
        ("3 1; 0 3", [(3, 2, [[1, 0]])], False),
    ],
)
def test_eigenspaces(run, A, spaces, diagonalizable):
    answer = run("eigen", A, "--json").json
    assert [tuple(space.values()) for space in answer["eigenspaces"]] == spaces
    assert answer["diagonalizable"] is diagonalizable


def test_roots_that_are_not_neat_are_decimals(run):
    real, above, below = run("eigen", "1 2 0; 0 1 3; 1 0 2", "--json").json["values"]
    assert real == pytest.approx(3.21877659, abs=5e-9)
    assert above == pytest.approx({"re": 0.39061171, "im": 1.52736337}, abs=5e-9)
    assert below == {"re": above["re"], "im": -above["im"]}


@pytest.mark.parametrize(
    ("words", "lines"),
    [
        (["solve", SYSTEM, "1 14 47"], ["R₂ ← R₂ - 2R₁,   R₃ ← R₃ + R₁", "R₃ ← R₃ - 3R₂"]),
        (["solve", SYSTEM, "1 14 47", "--pivot", "largest"], ["R₁ ↔ R₂", "R₂ ← R₂ - 1/2 R₁"]),
        (["solve", FREE, "2 7 9"], ["x₂ = s,   x₄ = t", "x₁ = 2 - 2s - 3t", "x₃ = 3 - 2t"]),
        (["lstsq", "1 1; 1 2; 1 3", "3 6 9"], ["R₂ ← R₂ - 2R₁", "The error has length 0."]),
        (["lstsq", "1 2; 2 4", "1 3"], ["other solutions", "x₁ = 7/5 - 2t"]),
        (["det", "2 3; 1 4"], ["R₂ ← R₂ - 1/2 R₁", "2·4 - 3·1"]),
        (["eigen", "2 1; 4 5"], ["(2 - λ)(5 - λ) - 1·4", "λ² - 7λ + 6 = (λ - 6)(λ - 1)"]),
        (["eigen", "2 1; 1 3"], ["(5 + √5)/2 ≈ 3.61803399", "positive definite"]),
        (["eigen", "3 1; 0 3"], ["(λ - 3)²", "not diagonalizable"]),
        (
            ["qr", "1 1 0; 1 0 1; 0 1 1", "--method", "gram-schmidt"],
            ["q₂ = 1/√(1² + (-1)² + 2²)", "= 1/√6", "= 2√3/3"],
        ),
        (["eigen", "0.9 0.2; 0.1 0.7"], ["R₁ ← (-5 - 5√3)R₁"]),
        (["eigen", "0.6 -0.8; 0.8 0.6"], ["real parts", "0.6 + 0.8i\n", "R₁ ← R₁/(-0.8i)"]),
        (["eigen", "0 -1; 1 1"], ["1/2 + i√3/2 ≈ 0.5 + 0.8660254i"]),
        (["eigen", "1 4 5; 0 2 6; 0 0 3"], ["entries of its diagonal"]),
        (["eigen", "2 1 1; 1 2 1; 1 1 2"], ["Gram-Schmidt", "We reverse", "p₂"]),
        (["svd", "2 2; -1 1"], ["AᵀA", "σ₁ = √8 = 2√2"]),
    ],
)
def test_the_lesson_has_the_lines_of_the_page_in_their_order(run, words, lines):
    assert re.search(".*".join(map(re.escape, lines)), run(*words, "--explain").out, re.S)


def test_the_normal_equations_need_no_reflections(run):
    text = run("lstsq", "1 0; 1 1; 1 √3", "1 2 2", "--method", "normal", "--explain").out
    assert "AᵀA" in text and "reflect" not in text.lower()


@pytest.mark.parametrize("command", ["det", "rref", "inverse", "subspaces", "lu", "svd"])
def test_a_rank_is_certain_only_in_fractions(run, command):
    floats, exact = (
        run(command, typed([[math.pi, math.e], [2 * math.pi, 2 * math.e]])),
        run(command, "√2 √3; √8 √12"),
    )
    assert "working precision" in " ".join((floats.out + floats.err).split())
    assert "working precision" not in " ".join((exact.out + exact.err).split())


@pytest.mark.parametrize("words", [["solve", "1 1 1 1 1 1 1"], ["det"], ["inverse"], ["svd"]])
def test_an_ill_conditioned_answer_shows_no_more_digits_than_it_has(run, words):
    hilbert = typed([math.pi / (i + j + 1) for j in range(7)] for i in range(7))
    text = run(words[0], hilbert, *words[1:]).out
    numbers = re.findall(r"[\d.]+", text.split("σ7")[-1])
    assert max(len(number.replace(".", "").lstrip("0")) for number in numbers) == 7


@pytest.mark.parametrize(
    ("words", "key", "zeros"),
    [
        (["qr", "√2 √3; √8 √12", "--method", "householder"], "R", 2),
        (["lstsq", "√2 √3 1; √8 √12 2; 1 0 √5", "1 2 3"], "residual", 3),
    ],
)
def test_what_is_0_on_paper_is_0_in_json(run, words, key, zeros):
    assert len(re.findall(r"\b0\.0\b", str(run(*words, "--json").json[key]))) == zeros

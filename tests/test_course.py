"""The figures of the course that purela follows, each to the digits that it prints."""

import math

import pytest
from examples import IRIS

from purela import example, pca, pca_from_covariance

RESULT = pca(example("iris"), flip=[2, 3, 4])
COVARIANCE = "0,00761 0,00331; 0,00331 0,00840"


def printed(values, expected):
    expected = expected.split()
    assert len(values) == len(expected)
    return all(f"{x:.{len(text.split('.')[1])}f}" == text for x, text in zip(values, expected))


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (RESULT.mean, "5.843333 3.057333 3.758000 1.199333"),
        ([s * s for s in RESULT.scale], "0.685694 0.189979 3.116278 0.581006"),
        (RESULT.scaled[0], "-0.897674 1.015602 -1.335752 -1.311052"),
        (RESULT.covariance[0], "1.00000000 -0.11756978 0.87175378 0.81794113"),
        (
            [*RESULT.covariance[1][2:], RESULT.covariance[2, 3]],
            "-0.42844010 -0.36612593 0.96286543",
        ),
        (RESULT.eigenvalues, "2.91849782 0.91403047 0.14675688 0.02071484"),
        (RESULT.loadings[:, 0], "0.52106591 -0.26934744 0.58041310 0.56485654"),
        (RESULT.loadings[:, 1], "-0.37741762 -0.92329566 -0.02449161 -0.06694199"),
        (RESULT.loadings[:, 2], "-0.71956635 0.24438178 0.14212637 0.63427274"),
        (RESULT.loadings[:, 3], "0.26128628 -0.12350962 -0.80144925 0.52359713"),
        (RESULT.scores[0], "-2.25714118 -0.478423832 -0.127279624 0.0240875085"),
        (RESULT.scores[149], "0.957448488 0.024250427 0.526485033 -0.162533529"),
        (100 * RESULT.explained, "72.962 22.851 3.6689 0.5179"),
        ([RESULT.keeping(2).residual.norm() ** 2], "24.953285"),
        (RESULT.keeping(2).reconstruction[0], "5.018949 3.514854 1.466013 0.251922"),
        (
            [pca(RESULT.table, scale).explained[0] for scale in ("center", "minmax")],
            "0.9246 0.8414",
        ),
    ],
)
def test_iris(values, expected):
    assert printed(values, expected)


def test_the_iris_report_shows_them(run):
    report = run("pca", IRIS, "--flip", "2,3,4").out
    figures = (
        "5.843333 0.685694 -0.897674 0.962865 2.91849782 -0.923296 -2.257141 -0.162534 72.962%"
    )
    assert all(figure in report for figure in [*figures.split(), "24.953285", "95.81%"])
    assert "0.52106591" in run("pca", IRIS, "--digits", "8").out
    assert "5.018949" in run("pca", IRIS, "--keep", "2").out


def test_a_covariance_matrix_alone(run):
    result = pca_from_covariance([[0.00761, 0.00331], [0.00331, 0.00840]], flip=[2])
    assert printed(result.eigenvalues, "0.0113385 0.00467151")
    assert printed(
        [*result.explained, *map(math.sqrt, result.eigenvalues)], "0.7082 0.2918 0.1065 0.0683"
    )
    assert printed(
        [*result.loadings[:, 0], *result.loadings[:, 1]], "0.6638921 0.7478284 -0.7478284 0.6638921"
    )
    assert printed(result.correlations[:, 0], "0.810 0.869")
    assert run("pca", "--covariance", COVARIANCE, "--json").json["eigenvalues"] == list(
        result.eigenvalues
    )
    lesson = run("pca", "--covariance", COVARIANCE, "--flip", "2", "--explain").out
    assert all(text in lesson for text in ("48.40°", "0.01601", "characteristic polynomial"))


def test_the_iris_lesson_teaches_what_notes_get_wrong(run):
    lesson = " ".join(run("pca", IRIS, "--flip", "2,3,4", "--explain").out.split())
    for text in [
        "t₁₁ = (-0.897674)·0.521066 + 1.015602·(-0.269347)",
        "strongest pair is petal_length and petal_width",
        "weakest is sepal_length and sepal_width",
        "ΣE² = 24.953285",
        "Loadings are not correlations",
        "r = -0.118. The cosine between their arrows here is -0.095",
        "it would be 0.336",
        "only setosa separates cleanly",
        "does not mean measuring only 2 variables",
        "positive semidefinite",
        "Min-max scaling is not standardising",
        "centre only 92.46% min-max, then centre 84.14%",
    ]:
        assert text in lesson

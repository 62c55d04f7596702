"""The figures are FactoMineR 2.7's, from PCA(iris, quanti.sup=2, quali.sup=5, ind.sup=1:2)."""

import math

import pytest
from examples import IRIS, csv_of, gaussian, near, read, seeds, tables
from hypothesis import given
from hypothesis import strategies as st

from purela import Matrix, PurelaError, example, pca, pca_from_covariance, report


def test_one_command_gives_the_numbers_of_factominer(run):
    options = "--supplementary sepal_width,species --supplementary-rows 1-2 --divisor n --json"
    answer = run("pca", IRIS, *options.split()).json
    extra = answer["supplementary"]
    species = extra["categories"]["species"]
    found = [
        answer["eigenvalues"][0],
        answer["scores"][0][0],
        extra["variables"]["sepal_width"]["correlations"][0],
        species["eta2"][0],
        species["levels"]["setosa"]["scores"][0],
        species["levels"]["setosa"]["v_test"][0],
        extra["rows"]["2"]["scores"][0],
        extra["rows"]["2"]["cos2"][0],
    ]
    assert found == pytest.approx(
        [
            2.766172432543,
            -2.403004474154,
            -0.3171318162206,
            0.8898944719036,
            -2.10286144246,
            -10.62063098755,
            -2.233556178494,
            0.9975344281096,
        ],
        rel=1e-11,
    )
    ties = answer["description"]["PC1"]
    chances = [
        ties[part][k]["p"] for part, k in (("variables", 3), ("categories", 0), ("levels", 1))
    ]
    assert chances == pytest.approx(
        [8.5930860621e-05, 3.3975159822e-70, 1.0915273124e-26], rel=1e-9, abs=0
    )
    assert (answer["rows"], len(answer["columns"])) == (148, 3)


@given(seeds, st.sampled_from(["standard", "center"]), st.sampled_from(["n", "n-1"]))
def test_a_supplementary_copy_lands_on_its_original(seed, scale, divisor):
    rows = [(*row, 5 * row[0] + 2) for row in gaussian(9, 3, seed)]
    result = pca([*rows, rows[3]], scale, supplementary=4, supplementary_rows=10, divisor=divisor)
    assert result.eigenvalues == pca([row[:3] for row in rows], scale, divisor=divisor).eigenvalues
    assert near(result.supplementary.variables["x4"].correlations, result.correlations[0], 1e-12)
    assert near(result.supplementary.rows["10"].scores, result.scores[3], 1e-12)
    assert near(result.supplementary.rows["10"].cos2, result.row_cos2[3], 1e-12)


def test_a_gap_in_a_supplementary_column_costs_no_row():
    table = read("a,b,year,sex\n1,2,1,f\n2,1,NA,m\n3,4,3,NA\n4,3,4,f\n5,5,5,m\n", columns="all")
    result = pca(table, supplementary=["year", "sex"])
    assert result.eigenvalues == pytest.approx([1.8, 0.2])
    assert result.supplementary.variables["year"].count == 4
    assert list(result.supplementary.categories["sex"].levels) == ["f", "m"]


def test_a_numeric_label_is_a_category():
    result = pca(example("wine"), supplementary="cultivar", label="cultivar")
    assert [x.count for x in result.supplementary.categories["cultivar"].levels.values()] == [
        59,
        71,
        48,
    ]


def test_a_group_of_rows_can_be_supplementary_and_a_word_is_still_refused():
    result = pca(example("iris"), supplementary_rows="setosa")
    assert (len(result.table), len(result.supplementary.rows)) == (100, 50)
    with pytest.raises(PurelaError, match="oops"):
        pca(read("a,b,c\n1,2,1.5\n2,1,2.5\n4,4,oops\n3,3,0.5\n"), supplementary="c")


@given(tables())
def test_the_divisor_n_only_rescales(rows):
    n = len(rows)
    for scale, values, scores in [
        ("standard", 1, math.sqrt(n / (n - 1))),
        ("center", (n - 1) / n, 1),
    ]:
        ours, theirs = pca(rows, scale), pca(rows, scale, divisor="n")
        assert near(theirs.eigenvalues, values * ours.eigenvalues, 1e-12 * ours.eigenvalues[0])
        assert theirs.scores.norm() == pytest.approx(scores * ours.scores.norm(), rel=1e-12)
        assert sum(theirs.row_contributions[:, 0]) == pytest.approx(1)
        assert max(theirs.checks.values()) < 1e-12


@pytest.mark.parametrize(
    "text",
    [
        "4; 1 3; 0.5 0 2",
        "4 1 0,5; 3 0; 2",
        "[[4],[1,3],[0.5,0,2]]",
        "4\n1 3\n0.5 0 2\n",
        ",a,b,c\na,4,,\nb,1,3,\nc,0.5,0,2\n",
        "a;b;c\n4;1;0,5\n;3;0\n;;2\n",
        "a 4\nb 1 3\nc 0.5 0 2\n",
    ],
)
def test_a_triangle_is_enough(run, saved, text):
    operand = saved(text) if "\n" in text else text
    answer = run("pca", "--covariance", operand, "--json").json
    assert answer["covariance"] == [[4, 1, 0.5], [1, 3, 0], [0.5, 0, 2]]


def test_covariances_can_be_standardised(run):
    result = pca_from_covariance(pca(example("iris"), "center").covariance, scale="standard")
    assert near(result.eigenvalues, pca(example("iris")).eigenvalues, 1e-14)
    assert result.columns[0] == "sepal_length"
    answer = run("pca", "--covariance", "4; 3 9", "--scale", "standard", "--json").json
    assert answer["eigenvalues"] == pytest.approx([1.5, 0.5])


@pytest.mark.parametrize(
    "text",
    [
        "1 2; 2 1; 3 4; 4 3; 5 5",
        "a,b; 1,2; 2,1; 3,4; 4,3; 5,5",
        "a b; A 1 2; B 2 1; C 3 4; D 4 3; E 5 5",
    ],
)
def test_a_small_table_can_be_typed(run, text):
    assert run("pca", text, "--json").json["eigenvalues"] == pytest.approx([1.8, 0.2])
    assert run("circle", "(-5, 0), (3, 4), (0, -5)", "--json").json["radius"] == pytest.approx(5)


def test_a_long_report_shows_what_matters_and_not_what_is_first():
    noise, (signal,) = gaussian(60, 20, 0), gaussian(60, 1, 1).T
    rows = [(*row, *(s + x / 9 for x in row[:6])) for row, s in zip(Matrix(noise), signal)]
    names = [*(f"noise_{c}" for c in "abcdefghijklmnopqrst"), *(f"signal_{c}" for c in "abcdef")]
    text = str(report(pca(read(csv_of(rows, ",".join(names)))), plots=[]))
    assert text.split("Loadings P")[1].split("Showing")[0].count("signal_") == 6


def test_all_scores_are_shown_on_request(run):
    def lines(*options):
        table = run("pca", IRIS, *options).out.split("Scores T")[1].split("\n\n")[0]
        return len(table.splitlines()) - 2

    assert (lines("--rows", "1-50"), lines("--rows", "1-50", "--full"), lines("--full")) == (
        2,
        50,
        50,
    )
    assert len(run("pca", IRIS).out.splitlines()) <= 106

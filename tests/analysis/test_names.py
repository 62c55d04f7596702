"""Results keep their names, and the habits of other tools work or are answered."""

import copy
import pickle
import re

import pytest
from examples import D, read
from results import RESULTS

import purela
from purela import Matrix, PurelaError, Vector, example, fit_circle, pca, qr, read_csv

PEOPLE = read("name,mass,span,kind\nAna,1,2,a\nLuis,2,1,b\nEva,3,4,a\nIon,4,3,b\nMar,5,5,a\n")
RESULT = pca(PEOPLE)


def test_results_are_looked_up_by_name():
    T = RESULT.scores
    assert T["Eva", "PC2"] == T["Eva"]["PC2"] == T["PC2"]["Eva"] == T.T["PC2", "Eva"] == T[2, 1]
    assert T[:, "PC1"] == T["PC1"] == T[:, 0]
    assert (RESULT.mean["span"], RESULT.covariance["mass", "span"]) == pytest.approx((3, 0.8))
    assert RESULT.explained["PC1"] == pytest.approx(0.9)
    assert RESULT.reconstruction["Mar", "mass"] == pytest.approx(5)
    assert RESULT.transform(PEOPLE)["Ion"] == T["Ion"]
    with pytest.raises(PurelaError, match="PC1, PC2, Ana"):
        T["PC9"]


def test_they_are_still_matrices_and_cannot_be_changed():
    P = RESULT.loadings
    assert isinstance(P, Matrix)
    assert (type(P.T @ P), type(P[0]), type(2 * RESULT.mean)) == (Matrix, Vector, Vector)
    assert P == Matrix(P.tolist()) == copy.deepcopy(P)
    assert pickle.loads(pickle.dumps(RESULT.scores))["Eva"] == RESULT.scores[2]
    assert pca(RESULT.scores, "center").eigenvalues == pytest.approx(RESULT.eigenvalues)
    with pytest.raises(AttributeError):
        P.row_names = ("a", "b")


def test_they_show_their_names_as_text():
    assert str(RESULT.loadings).split()[:3] == ["PC1", "PC2", "mass"]
    assert repr(RESULT.eigenvalues) == "PC1  9/5\nPC2  1/5"
    page = pca(read("<b>,$a$\n1,2\n2,1\n4,4\n")).loadings._repr_html_()
    assert "&lt;b&gt;" in page
    assert "$a$" not in page


def test_a_table_shows_its_first_rows_and_gives_its_columns():
    assert repr(PEOPLE).splitlines()[1].split() == ["Ana", "1", "2", "a"]
    assert "<th>span</th>" in PEOPLE._repr_html_()
    assert (PEOPLE["span"], PEOPLE["kind"][1], PEOPLE["name"][0]) == ((2, 1, 4, 3, 5), "b", "Ana")
    assert len(repr(example("iris")).splitlines()) == 7


def test_guesses_that_work():
    assert pca(D, n_components=1).kept == 1
    assert (pca(D, scale=True).scaling, pca(D, scale=False).scaling) == ("standard", "center")
    assert pca(D, label=list("aabba")).table.groups == tuple("aabba")
    assert pca(read("a,b\n1,2\n2,\n3,1\n4,4\n"), label=list("xxy")).table.groups == tuple("xxy")
    Q, R = qr([[3, 1], [4, 2]])
    values, vectors = purela.eigen([[2, 0], [0, 1]])
    assert (Q[0, 0], R[0, 0], values, vectors[0]) == (0.6, 5, (2, 1), (1, 0))
    assert purela.regress([1, 2, 3, 4], [5, 7, 8, 11]).coefficients == (3, 1.9)


@pytest.mark.parametrize(
    ("guess", "advice"),
    [
        (lambda: fit_circle([1, 0, -1], [0, 1, 0]), r"zip\(x, y\)"),
        (lambda: [*purela.svd(D)], "result.U and result.V"),
        (lambda: [*purela.lu(D)], "result.P"),
        (lambda: pca(D, quali_sup=2), "Write supplementary="),
        (lambda: pca(D, ddof=0), "Write divisor="),
        (lambda: pca(D, whiten=True), "Choose from: scale, keep"),
        (lambda: pca(D, label=["a", "b"]), "2 values"),
        (lambda: fit_circle(D, supplementary=1), "no supplementary="),
        (lambda: read_csv("a.csv", sep=";"), "Write separator="),
        (lambda: purela.regress(D, deg=2), "Write degree="),
        (lambda: RESULT.components_, r"Write \.loadings\.T"),
        (lambda: RESULT.explained_variance_ratio_, r"Write \.explained"),
    ],
)
def test_other_guesses_are_told_what_to_write(guess, advice):
    with pytest.raises(PurelaError, match=advice):
        guess()


@pytest.mark.parametrize("lang", ["en", "es"])
def test_python_never_advises_an_option_of_the_command_line(lang):
    for result in RESULTS.values():
        for document in (purela.report(result, lang), purela.explain(result, lang)):
            assert not re.search(r"(?<![\w(;{])--[a-z]+", document.html().partition("<body>")[2])
    with pytest.raises(PurelaError, match=r'(?s)decimal="point".*decimal="comma"'):
        read("a;b\n1.250;2.500\n3.125;7\n")
    assert "--label" in pca(read("--label,b,c\n1,2,3\n1,1,5\n1,4,4\n")).notes[0]

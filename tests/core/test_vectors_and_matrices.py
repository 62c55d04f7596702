import copy
import math
import pickle
from fractions import Fraction

import pytest
from examples import EPS, D, gaussian, near, seeds
from hypothesis import given
from hypothesis import strategies as st

import purela
from purela import Matrix, PurelaError, Vector
from purela.core.kernels import exact_dot

A = Matrix([[1, 2], [3, 4]])


@given(seeds, st.integers(1, 6), st.integers(1, 6), st.integers(1, 6))
def test_the_transpose_of_a_product_is_the_reversed_product_of_the_transposes(seed, m, n, p):
    A, B = gaussian(m, n, seed), gaussian(n, p, seed + 1)
    assert near((A @ B).T, B.T @ A.T, n * EPS * A.norm() * B.norm())


@given(seeds, st.integers(1, 9))
def test_a_dot_product_is_no_larger_than_the_product_of_the_lengths(seed, n):
    x, y = gaussian(2, n, seed)
    assert abs(x @ y) <= x.norm() * y.norm() * (1 + 2 * n * EPS)


@given(seeds, st.integers(1, 30))
def test_the_exact_dot_product_survives_cancellation(seed, n):
    x, y = gaussian(2, n, seed)
    x, y = [*x, -(x @ y)], [*y, 1.0]  # all that is left is the ordinary product's rounding
    true = sum(Fraction(a) * Fraction(b) for a, b in zip(x, y))
    assert abs(exact_dot(x, y) - true) <= EPS * abs(true)


@given(seeds, st.integers(0, 9), st.integers(0, 9))
def test_powers_multiply_by_adding_their_exponents(seed, j, k):
    B = gaussian(3, 3, seed)
    assert near(B**j @ B**k, B ** (j + k), 40 * EPS * B.norm() ** (j + k))
    assert (Matrix([[1, 1], [1, 0]]) ** 10)[0, 1] == 55


def test_a_result_refuses_a_misspelt_field():
    with pytest.raises(TypeError, match="'kpet'"):
        purela.pca(D).replaced(kpet=1)


def test_arithmetic():
    x = Vector([3, -4])
    assert (x + [1, 1], [1, 1] - x, -x, x / 2, 2 * x) == (
        (4, -3),
        (-2, 5),
        (-3, 4),
        (1.5, -2),
        (6, -8),
    )
    assert (x.norm(), x.norm(1), x.norm(math.inf)) == (5, 7, 4)
    assert 2 * x[:1] == (6,)
    assert (A @ A).tolist() == [[7, 10], [15, 22]]
    assert (A @ x, x @ A, [[1, 1]] @ A) == ((-5, -7), (-9, -10), ((4, 6),))
    assert (A + A) / 2 == 2 * A - A == -A * -1 == A
    assert (A.trace(), A.norm(), A.norm(1), A.norm(math.inf)) == (5, math.sqrt(30), 6, 7)
    assert (A[1], A[1, 0], A[:, 1], A[:1, :1]) == ((3, 4), 3, (2, 4), ((1,),))
    assert Matrix.diagonal([1, 1]) == Matrix.identity(2) == Matrix.from_columns([[1, 0], [0, 1]])


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: A @ [[1, 2, 3]], "2x2 by 1x3"),
        (lambda: A + [[1, 2, 3]], "2x2 and 1x3"),
        (lambda: Vector([1]) - [1, 2], "1 and 2"),
        (lambda: A * A, "A @ B"),
        (lambda: A**-1, "inverse"),
        (lambda: A**0.5, "whole number"),
        (lambda: A / 0, "zero"),
        (lambda: Matrix([[1, 2], [3]]), "Row 2 has 1 entry"),
        (lambda: Matrix([[1, 2], [3, math.nan]]), "Row 2, column 2"),
        (lambda: Matrix([1, 2]), "Row 1 is not a sequence"),
        (lambda: Matrix([]), "at least one"),
        (lambda: Matrix(b"12"), "rows of numbers"),
        (lambda: Matrix("1 x"), "x"),
        (lambda: Vector("1 2; 3 4"), "sequence of numbers"),
        (lambda: Vector([1, math.inf]), "Entry 2"),
        (lambda: Vector([1e308]) * 10, "too large"),
        (lambda: Matrix([[1, 2]]).trace(), "1x2"),
    ],
)
def test_mistakes_are_named(mistake, message):
    with pytest.raises(PurelaError, match=message):
        mistake()


def test_results_cannot_be_changed_but_can_be_copied():
    result = purela.pca([*D, (6, 0)], keep=1)
    for change in (lambda: setattr(result, "kept", 2), lambda: delattr(result, "eigenvalues")):
        with pytest.raises(AttributeError):
            change()
    with pytest.raises(TypeError):
        result.checks["trace"] = 1.0
    fit = purela.fit_circle([(0, 0), (6, 0), (0, 8)])
    assert pickle.loads(pickle.dumps(result)).scores == result.scores
    assert copy.deepcopy(fit.notes)[0].text("es") == fit.notes[0].text("es")


def test_a_refusal_keeps_its_facts_when_pickled():
    error = pickle.loads(pickle.dumps(PurelaError("dependent", column=3)))
    assert error.column == 3
    assert "column 3" in str(error)


def test_a_long_matrix_prints_briefly():
    text = str(gaussian(500, 40, 1))
    assert text.endswith("(500 x 40)")
    assert len(text.splitlines()) == 21

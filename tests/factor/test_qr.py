import math

import pytest
from examples import EPS, matrices, near, tall_matrices
from hypothesis import given

from purela import Matrix, PurelaError, gram_schmidt, least_squares, qr
from purela.analysis.conditioning import orthogonality_error
from purela.factor.householder import householder


@given(matrices())
def test_r_is_upper_triangular_and_its_diagonal_is_never_negative(A):
    assert all(row[i] >= 0 and not any(row[:i]) for i, row in enumerate(qr(A).R))


@given(tall_matrices())
def test_gram_schmidt_and_householder_find_the_same_factors(A):
    tolerance = 6 * len(A) * EPS * least_squares(A, A[:, 0]).condition
    assert near(gram_schmidt(A).Q, qr(A).Q, tolerance)
    assert near(gram_schmidt(A).R, qr(A).R, tolerance * A.norm())


@given(matrices())
def test_replaying_the_reflections_gives_r_exactly(A):
    factors = householder(A)
    assert [A, *(step.after for step in factors.steps())][-1][: len(factors.R)] == factors.R


@given(tall_matrices())
def test_replaying_gram_schmidt_gives_q_exactly(A):
    factors = gram_schmidt(A)
    assert list(factors.steps())[-1].after == factors.Q


def test_only_gram_schmidt_loses_orthogonality():
    hilbert = [[math.pi / (i + j + 1) for j in range(8)] for i in range(8)]
    assert orthogonality_error(qr(hilbert).Q.T) < 8 * EPS
    assert 1e-9 < orthogonality_error(gram_schmidt(hilbert).Q.T) < 1e-5
    assert orthogonality_error(gram_schmidt(hilbert, classical=True).Q.T) > 0.1


def test_as_worked_by_hand():
    assert Matrix("5 11/5; 0 2/5") == qr([[3, 1], [4, 2]]).R
    assert qr([[0, 1], [1, 1]]).R == [[1, 1], [0, 1]]
    assert qr([[3, 1], [4, 2]]).moves[0].v == (-2, 4)


def test_a_larger_exact_matrix_has_exact_factors_too():
    A = Matrix([[(i * i + 3 * i * j + j**3) % 11 for j in range(9)] for i in range(7)])
    for B in (A, A.T):
        Q, R = qr(B)
        assert (Q @ R).exact == B.exact
    assert householder(A).exact is None and householder(A).notes[0].key == "outgrown"


@pytest.mark.parametrize("rest", [1e-9, 1e-170, 5e-324])
def test_a_column_that_is_nearly_done_already(rest):
    A = Matrix([[1, 2], [rest, 3], [rest, 4]]).floats()
    factors = qr(A)
    assert near(factors.Q @ factors.R, A, 6 * EPS * A.norm())


def test_a_column_too_long_for_a_float_is_refused():
    with pytest.raises(PurelaError, match="too large"):
        qr([[-1], [1e308], [1e308]])


def test_gram_schmidt_names_a_dependent_column():
    with pytest.raises(PurelaError, match="column 2"):
        gram_schmidt([[1, 0.1, 1], [2, 0.2, 0], [3, 0.3, 0]])

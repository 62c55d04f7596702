import math
from fractions import Fraction

import pytest
from examples import EPS, gaussian, near, whole_matrices
from hypothesis import given
from hypothesis import strategies as st
from referees import exact_product

from purela import Matrix, determinant, eigen, inverse, jacobi

orders = st.shared(st.integers(1, 5))
squares = whole_matrices(orders, orders)


@st.composite
def similar_to_jordan(draw):
    """A = PJP⁻¹, with the sizes of J's blocks for each eigenvalue."""
    blocks = draw(
        st.lists(st.tuples(st.integers(-2, 2), st.integers(1, 2)), min_size=1, max_size=4)
    )
    places = [(value, k > 0) for value, size in blocks for k in range(size)]
    n, entry = range(len(places)), st.integers(-1, 1)
    J = [[places[i][0] if i == j else int(j == i + 1 and places[j][1]) for j in n] for i in n]
    L, U = ([[draw(entry) if i > j else int(i == j) for j in n] for i in n] for _ in range(2))
    P = Matrix(L) @ Matrix(U).T
    sizes = {value: [size for v, size in blocks if v == value] for value, _ in blocks}
    return P @ Matrix(J) @ inverse(P), sizes


@given(squares, st.integers(-9, 9))
def test_the_polynomial_is_the_determinant_of_lambda_i_minus_a(A, x):
    value = sum(c * x**k for k, c in enumerate(reversed(eigen(A).exact.polynomial)))
    assert value == determinant(Matrix.identity(len(A)) * x - A).exact


@given(squares)
def test_a_matrix_satisfies_its_own_polynomial(A):
    M = [[0] * len(A) for _ in A]
    for c in eigen(A).exact.polynomial:
        M = [[a + c * (i == j) for j, a in enumerate(r)] for i, r in enumerate(exact_product(M, A))]
    assert not any(map(any, M))


@given(squares)
def test_the_eigenvalues_add_up_to_the_trace_and_multiply_to_the_determinant(A):
    values, n = eigen(A).values, len(A)
    assert abs(sum(values) - sum(A[i, i] for i in range(n))) <= 2 * EPS * sum(map(abs, values))
    assert math.prod(values) == pytest.approx(determinant(A), rel=4 * n * EPS, abs=0)


@given(squares)
def test_a_only_stretches_each_eigenvector(A):
    for value, _, basis in eigen(A).eigenspaces:
        for v in basis:
            misses = (sum(a * x for a, x in zip(row, v)) - value * y for row, y in zip(A, v))
            assert max(map(abs, misses)) <= 4 * len(A) * EPS * A.norm() * max(map(abs, v))


@given(similar_to_jordan())
def test_there_is_a_diagonal_form_just_when_the_multiplicities_agree(problem):
    A, sizes = problem
    spectrum = eigen(A)
    found = {value: (count, len(basis)) for value, count, basis in spectrum.eigenspaces}
    assert found == {value: (sum(blocks), len(blocks)) for value, blocks in sizes.items()}
    assert spectrum.diagonalizable == all(max(blocks) == 1 for blocks in sizes.values())


@given(squares)
def test_a_symmetric_matrix_gets_an_orthonormal_p_and_jacobis_values(A):
    spectrum, n = eigen(S := A + A.T), len(A)
    P, D = spectrum.vectors, Matrix.diagonal(spectrum.values)
    assert near(P.T @ P, Matrix.identity(n), 8 * n * EPS)
    assert near(P @ D @ P.T, S, 8 * n * EPS * S.norm())
    assert near(spectrum.values, jacobi(S).values, 4 * n * EPS * S.norm())


@pytest.mark.parametrize(
    ("A", "kind"),
    [
        ([[2, 1], [1, 2]], "positive definite"),
        ([[1, 1], [1, 1]], "positive semidefinite"),
        ([[1, 2], [2, 1]], "indefinite"),
        ([[-1, 1], [1, -1]], "negative semidefinite"),
        ([[-100000001, 100000000], [100000000, -99999999]], "indefinite"),
        ([[1, 2], [3, 4]], None),
    ],
)
def test_the_type_of_a_quadratic_form(A, kind):
    assert eigen(A).definiteness == kind


def test_roots_that_floats_cannot_tell_apart():
    tiny = Fraction(1, 10**30)
    assert eigen([[1, 1], [0, 1 + tiny]]).exact.values == (1 + tiny, 1)
    values = eigen([[1, 1, 0], [0, 1, 1], [tiny * 2, 0, 1]]).values  # (λ − 1)³ = 2e-30
    assert values[1].imag == pytest.approx(2 ** (1 / 3) * 1e-10 * 3**0.5 / 2, rel=4 * EPS)


def test_a_root_is_not_taken_for_the_whole_number_beside_it():
    values = eigen([[0, -1e-28, 0], [-8e-5, -3e25, 0], [4e-6, 0, 0]]).values
    assert values == pytest.approx([8e-33 / 3e25, 0, -3e25], rel=2 * EPS, abs=0)


def test_a_root_beyond_a_saddle_of_the_polynomial():
    A = [
        [0, 1, 5, 0, 0],
        [-1, 3, 3, 3, -5],
        [0, 0, 0, -6, -3],
        [2, -2, 1, 0, 0],
        [-6, -5, -1, 0, 0],
    ]
    assert math.prod(eigen(A).values) == pytest.approx(4446, rel=8 * EPS)


def test_an_eigenvector_too_long_in_whole_numbers_is_scaled_down():
    A = [
        [(i + j + 1) * 10**20 if j > i else Fraction(i * (i == j), 10**12) for j in range(8)]
        for i in range(8)
    ]
    assert max(map(abs, eigen(A).eigenspaces[0].basis[0])) == 1


def test_a_repeated_cubic_has_eigenspaces_of_two_dimensions():
    C = [[0, 0, 2], [1, 0, 0], [0, 1, 0]]
    spectrum = eigen([row + [0] * 3 for row in C] + [[0] * 3 + row for row in C])
    assert [(count, len(basis)) for _, count, basis in spectrum.eigenspaces] == [(2, 2)] * 3


@pytest.mark.parametrize(
    "A", [gaussian(3, 3, 0), [[i + 2 * j for j in range(9)] for i in range(9)]]
)
def test_a_matrix_that_is_neither_symmetric_nor_small_and_exact_is_iterated(A):
    found = eigen(A)
    assert (found.solver, found.polynomial, found.exact) == ("qr", None, None)
    assert sum(found.values) == pytest.approx(Matrix(A).trace())

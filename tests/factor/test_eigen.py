import math
import random

import pytest
from examples import EPS, gaussian, near, seeds, symmetric_matrices
from hypothesis import given
from referees import exact_eigenvalues

from purela import Matrix, PurelaError, jacobi, qr, tridiagonal_qr
from purela.factor import jacobi as jacobi_chapter
from purela.factor import tridiagonal as tridiagonal_chapter
from purela.plot.solvers import off_diagonal

both = pytest.mark.parametrize("solver", [jacobi, tridiagonal_qr])


@both
@given(symmetric_matrices())
def test_the_eigenvectors_are_orthonormal(solver, S):
    P = solver(S).vectors
    assert near(P.T @ P, Matrix.identity(len(S)), 8 * len(S) * EPS)


@both
@given(symmetric_matrices())
def test_s_only_stretches_each_eigenvector(solver, S):
    eigen = solver(S)
    P, D = eigen.vectors, Matrix.diagonal(eigen.values)
    assert near(S @ P, P @ D, 8 * len(S) * EPS * S.norm())


@both
@given(symmetric_matrices())
def test_the_eigenvalues_descend_and_add_up_to_the_trace(solver, S):
    values = solver(S).values
    assert list(values) == sorted(values, reverse=True)
    assert abs(sum(values) - S.trace()) <= 4 * len(S) * EPS * S.norm()


@both
@given(symmetric_matrices(), seeds)
def test_rotating_the_axes_leaves_the_eigenvalues_alone(solver, S, seed):
    Q = qr(gaussian(len(S), len(S), seed)).Q
    assert near(solver(Q.T @ S @ Q).values, solver(S).values, 16 * len(S) * EPS * S.norm())


@both
@given(symmetric_matrices())
def test_the_first_of_the_largest_entries_of_each_eigenvector_is_positive(solver, S):
    for p in solver(S).vectors.T:
        assert next(a for a in p if abs(a) >= (1 - 1e-9) * p.norm(math.inf)) > 0


@both
@given(symmetric_matrices())
def test_replaying_the_moves_gives_the_eigenvalues_exactly(solver, S):
    eigen = solver(S)
    last = [eigen.matrix, *(step.after for step in eigen.steps())][-1]
    assert sorted((last[i, i] for i in range(len(S))), reverse=True) == list(eigen.values)
    assert off_diagonal(last.columns()) <= len(S) * EPS * S.norm()


@given(symmetric_matrices())
def test_each_rotation_moves_twice_its_pivot_squared_onto_the_diagonal(S):
    S = S / (S.norm() or 1)
    for (p, q, *_), before, after in jacobi(S).steps():
        fall = off_diagonal(before.columns()) ** 2 - off_diagonal(after.columns()) ** 2
        assert after[p, q] == 0
        assert abs(fall - 2 * before[p, q] ** 2) <= 8 * EPS


@pytest.mark.parametrize("seed", range(4))
def test_jacobi_gets_the_small_eigenvalues_as_right_as_the_large(seed):
    units = random.Random(seed).sample([10.0**k for k in range(-9, 10, 3)], 5)
    A = gaussian(12, 5, seed) @ Matrix.diagonal(units)
    assert jacobi(A.T @ A).values == pytest.approx(exact_eigenvalues(A.T @ A), rel=1e-13, abs=0)


@both
@pytest.mark.parametrize("factor", [1e-300, 1e-200, 1e200, 1e307])
def test_tiny_and_huge_matrices(solver, factor):
    values = solver(factor * Matrix([[2, 1], [1, 2]])).values
    assert values == pytest.approx([3 * factor, factor], rel=4 * EPS, abs=0)


@both
def test_a_matrix_at_the_very_edge_of_floats_is_refused(solver):
    with pytest.raises(PurelaError, match="too large"):
        solver([[1e308, -1e308], [-1e308, 0]])


@both
def test_repeated_eigenvalues_are_noted(solver):
    eigen = solver([[5, 2, 2], [2, 5, 2], [2, 2, 5]])
    assert near(eigen.values, [9, 3, 3], 30 * EPS)
    assert near(eigen.vectors.T @ eigen.vectors, Matrix.identity(3), 8 * EPS)
    assert [note[:19] for note in eigen.notes] == ["Eigenvalues 2 and 3"]
    assert len(solver([[1, 1, 7], [1, 1, 7], [7, 7, 49]]).notes) == 1
    assert solver(Matrix.diagonal([1, 2e-20, 1e-20])).notes == ()


@both
def test_it_does_not_stop_early(solver):
    S = [[{0: 2, 1: -1}.get(abs(i - j), 0) for j in range(30)] for i in range(30)]
    true = [2 - 2 * math.cos(k * math.pi / 31) for k in range(30, 0, -1)]
    assert solver(S).values == pytest.approx(true, abs=30 * EPS, rel=0)


@both
@pytest.mark.parametrize(
    "S",
    [
        [[1] * 40] * 40,  # what is left of it shrinks to the tiniest floats
        [[abs(10 - i) if i == j else abs(i - j) == 1 for j in range(21)] for i in range(21)],
        [[10.0 ** (-40 * min(i, j)) * (abs(i - j) == 1) for j in range(8)] for i in range(8)],
    ],
    ids=["rank one", "Wilkinson's close pairs", "zero diagonal"],
)
def test_hard_matrices(solver, S):
    S, eigen = Matrix(S), solver(S)
    P = eigen.vectors
    assert near(P.T @ P, Matrix.identity(len(S)), 8 * len(S) * EPS)
    assert near(S @ P, P @ Matrix.diagonal(eigen.values), 8 * len(S) * EPS * S.norm())


def test_the_shift_finds_an_eigenvalue_in_about_two_steps():
    A = gaussian(40, 40, 0)
    assert (
        sum(getattr(move, "shift", None) is not None for move in tridiagonal_qr(A + A.T).moves)
        < 100
    )


@both
def test_reaching_the_cap_is_an_error(solver, monkeypatch):
    monkeypatch.setattr(jacobi_chapter, "MOST_SWEEPS", 1)
    monkeypatch.setattr(tridiagonal_chapter, "MOST_STEPS", 1)
    A = gaussian(5, 5, 0)
    with pytest.raises(PurelaError, match="did not converge"):
        solver(A + A.T)


@both
def test_an_unsymmetric_matrix_is_refused_with_its_pair_of_entries(solver):
    with pytest.raises(PurelaError, match=r"\(2, 3\) is 2, but entry \(3, 2\) is 3"):
        solver([[1e20, 0, 0], [0, 1, 2], [0, 3, 1]])
    assert solver([[1, 0.1 + 0.2], [0.3, 1]]).values == pytest.approx([1.3, 0.7])

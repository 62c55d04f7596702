"""The shifted QR algorithm, the power method, and powers, on matrices built from their answers."""

import cmath
import math

import pytest
from examples import gaussian, seeds
from hypothesis import given
from hypothesis import strategies as st

from purela import Matrix, PurelaError, eigen, inverse, qr


def disguised(rows, seed):
    """SJS⁻¹, for a well-conditioned S."""
    n = len(rows)
    S = qr(gaussian(n, n, seed)).Q @ Matrix.diagonal(1 + k / n for k in range(n))
    return S @ Matrix(rows).floats() @ inverse(S)


def largest_miss(A, found):
    pairs = zip(found.values, zip(*found.vectors))
    return max(
        abs(sum(a * x for a, x in zip(row, p)) - z * p_i)
        for z, p in pairs
        for row, p_i in zip(A, p)
    )


@given(seeds, st.lists(st.tuples(st.integers(-3, 3), st.integers(0, 2)), min_size=1, max_size=6))
def test_real_complex_and_repeated_eigenvalues_are_found(seed, parts):
    wanted = [complex(a, b * sign) for a, b in parts for sign in ((1, -1) if b else (1,))]
    rows = [[0.0] * len(wanted) for _ in wanted]
    for k, z in enumerate(wanted):
        rows[k][k + int(math.copysign(1, z.imag)) * bool(z.imag)] = z.imag
        rows[k][k] = z.real
    found = eigen(A := disguised(rows, seed), "qr")
    rounded = [complex(round(z.real, 11), round(z.imag, 11)) for z in found.values]
    assert sorted(rounded, key=lambda z: (z.real, z.imag)) == sorted(
        wanted, key=lambda z: (z.real, z.imag)
    )
    assert (found.diagonalizable, found.notes) == (True, ())
    assert largest_miss(A, found) < 1e-12
    assert all(type(z) is float for z in found.values if abs(z.imag) < 0.5)


@given(seeds, st.integers(2, 4))
def test_floats_cannot_tell_a_jordan_block(seed, size):
    J = [
        [(2 if i < size else i + 1) * (i == j) + (j == i + 1 < size) for j in range(5)]
        for i in range(5)
    ]
    found = eigen(disguised(J, seed))
    assert found.diagonalizable is None
    assert [note.key for note in found.notes] == ["doubtful_diagonal"]
    assert sum(found.values) == pytest.approx(Matrix(J).trace())


@pytest.mark.parametrize("n", [2, 3, 4, 9, 16])
def test_a_cycle_does_not_trap_the_shifts(n):
    values = eigen([[i == (j + 1) % n for j in range(n)] for i in range(n)], "qr").values
    roots = [cmath.rect(1, math.tau * k / n) for k in range(n)]
    assert max(min(abs(z - root) for z in values) for root in roots) < 1e-14


def test_units_cost_no_digits():
    A, D = gaussian(6, 6, 1), Matrix.diagonal(10.0 ** (3 * k) for k in range(6))
    assert eigen(D @ A @ inverse(D)).values == pytest.approx(eigen(A).values, abs=1e-13)


def test_a_triangle_keeps_its_diagonal_and_may_have_too_few_vectors():
    found = eigen([[math.pi * (j <= i) for j in range(30)] for i in range(30)])
    assert (set(found.values), found.vectors, found.diagonalizable) == ({math.pi}, None, None)


def test_a_larger_matrix():
    found = eigen(A := gaussian(40, 40, 0))
    assert sum(z * z for z in found.values) == pytest.approx((A @ A).trace())
    assert largest_miss(A, found) < 1e-12


@given(seeds, st.sampled_from([5, -5]))
def test_the_power_method_finds_the_dominant_eigenvalue(seed, top):
    found = eigen(A := disguised(Matrix.diagonal([top, 4, -3, 0]), seed), "power")
    assert found.values == pytest.approx([top], rel=1e-13)
    assert largest_miss(A, found) < 1e-13


@pytest.mark.parametrize("second", [4, 4.9])
def test_rounding_that_swings_from_side_to_side_does_not_keep_it_from_settling(second):
    for seed in (237, *range(20)):
        found = eigen(disguised(Matrix.diagonal([-5, second, -3, 0]), seed), "power")
        assert found.values == pytest.approx([-5], rel=1e-12)


def test_a_start_that_is_another_eigenvector_does_not_deceive_it():
    A = [[1, -2], [-2, 1]]  # (1, 1) has the eigenvalue −1
    assert eigen(A, "power").values == pytest.approx([3])
    own = eigen(A, "power", start=[1, 1])
    assert (own.values, own.notes[0].key) == ([-1], "not_dominant")
    with pytest.raises(PurelaError, match="settled"):
        eigen([[0, -1], [1, 0]], "power")


@pytest.mark.parametrize("text", ["2 1; 4 5", "1 1; 1 0", "1 -2; 2 1", "2 1 1; 1 2 1; 1 1 2"])
@pytest.mark.parametrize("k", [0, 1, 7, -3])
def test_a_power_by_the_diagonal_form_is_the_product(text, k):
    A = Matrix(text)
    power = eigen(A).raised(k)
    assert power.P_inverse and power.value.exact == ((inverse(A) if k < 0 else A) ** abs(k)).exact


@given(seeds, st.integers(1, 12))
def test_a_steady_state_stays_and_adds_up_to_1(seed, n):
    A = Matrix.of(c / sum(c) for c in Matrix.of(map(abs, row) for row in gaussian(n, n, seed))).T
    q = eigen(A).steady_state
    assert (A @ q).is_close(q, 1e-14) and sum(q) == pytest.approx(1) and min(q) > 0
    assert eigen(2 * A).steady_state is None

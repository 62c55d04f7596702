from fractions import Fraction

import pytest
from examples import EPS, gaussian, matrices, near, seeds
from hypothesis import given
from hypothesis import strategies as st

from purela import PurelaError, determinant, inverse, lu, solve
from purela.factor.elimination import echelon_form
from purela.factor.lu import from_elimination

rules = st.sampled_from(["first", "largest"])


@given(matrices(), rules)
def test_l_has_ones_on_its_diagonal_and_both_are_triangular(A, pivot):
    factors = lu(A, pivot)
    assert all(row[i] == 1 and not any(row[i + 1 :]) for i, row in enumerate(factors.L))
    assert not any(a for i, row in enumerate(factors.U) for a in row[:i])


@given(matrices())
def test_partial_pivoting_keeps_every_multiplier_within_one(A):
    assert max(abs(a) for row in lu(A, "largest").L for a in row) <= 1


@given(st.integers(1, 9), seeds)
def test_doolittles_order_gives_the_factors_of_elimination(n, seed):
    A = gaussian(n, n, seed)
    quick, taught = lu(A), from_elimination(echelon_form(A))
    assert quick.P == taught.P
    assert near(quick.U, taught.U, 4 * n * EPS * A.norm() ** 2 * inverse(A).norm())


def test_the_factors_solve_for_any_right_hand_side():
    factors = lu([[0, 2], [3, 1]])
    assert factors.solve([1, 1]).exact == (Fraction(1, 6), Fraction(1, 2))
    assert factors.solve([2**0.5, 0]) == (-(2**0.5) / 6, 2**0.5 / 2)
    with pytest.raises(PurelaError, match="rank 1"):
        lu([[1, 2], [2, 4]]).solve([1, 2])


def test_a_large_answer_has_its_reduction_when_asked():
    A = gaussian(30, 30, 0)
    x = solve(A, A[0])
    assert near(x.reduction.reduced[:, 30], x, 1e4 * EPS * x.norm())
    assert inverse(A).reduction.rank == determinant(A).reduction.rank == 30

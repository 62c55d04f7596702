import math
from fractions import Fraction

import pytest
from examples import EPS, gaussian, seeds
from hypothesis import example, given
from hypothesis import strategies as st

from purela import determinant, inverse, solve
from purela.core.exact import recognised
from purela.core.surd import root, surd

fractions = st.fractions(-1000, 1000, max_denominator=1000)


@given(fractions)
@example(Fraction(999, 109))
def test_a_float_stands_for_the_small_fraction_that_it_is_nearest_to(x):
    assert recognised([[float(x)]]).exact == ((x,),)


@given(st.integers(-(10**14), 10**14), st.integers(-20, 20))
def test_a_float_stands_for_the_short_decimal_that_it_is_nearest_to(digits, power):
    x = recognised([[float(f"{digits}e{power}")]]).exact[0][0]
    assert x == digits * Fraction(10) ** power or (power > 0 and x == float(x))


@given(seeds)
def test_measurements_at_full_precision_are_not_taken_for_fractions(seed):
    assert recognised(gaussian(3, 3, seed)).exact is None


def test_ints_and_fractions_are_what_they_say():
    assert determinant([[2**60 + 1, 2**60], [1, 1]]).exact == 1
    assert solve([[Fraction(10**20 + 1, 10**20)]], [1]).exact == (Fraction(10**20, 10**20 + 1),)


def test_an_exact_answer_stays_exact_as_an_operand():
    hilbert = [[Fraction(1, i + j + 1) for j in range(14)] for i in range(14)]
    assert inverse(inverse(hilbert)).exact == tuple(map(tuple, hilbert))


def test_past_the_limits_the_work_is_in_floats():
    def identity(n):
        return [[int(i == j) for j in range(n)] for i in range(n)]

    assert (determinant(identity(20)).exact, determinant(identity(21)).exact) == (1, None)
    assert determinant([[math.pi]]).exact is determinant([[1e-300]]).exact is None


@given(st.lists(fractions, min_size=4, max_size=4), st.sampled_from([2, 5, 6, -1, -3]))
def test_numbers_with_a_root_are_a_field(parts, d):
    x, y = surd(*parts[:2], d), surd(*parts[2:], d)
    assert (x + y) * (x - y) == x * x - y * y
    assert not y or x / y * y == x
    assert complex(x * y) == pytest.approx(complex(x) * complex(y), rel=8 * EPS, abs=0)


@given(fractions)
def test_a_root_squares_to_its_number(x):
    assert root(x) * root(x) == x


def test_a_root_that_nearly_cancels_keeps_its_digits():
    assert float(root(10**20 + 1) - 10**10) == 5e-11

import copy
import csv
import io
import json
import math
import pickle
import random
import statistics
from decimal import Decimal
from fractions import Fraction

import pytest
from examples import EPS, gaussian, seeds
from hypothesis import example, given
from hypothesis import strategies as st

import purela
from purela import Matrix, PurelaError, Vector, determinant, inverse, solve, sqrt
from purela.arithmetic.given import given as door
from purela.arithmetic.surd import root

fractions = st.fractions(-1000, 1000, max_denominator=1000)


@st.composite
def surds(draw, roots=(1, 2, 3, 6, 5, -1, -3)):
    ds = draw(st.lists(st.sampled_from(roots), min_size=1, max_size=3))
    return sum(draw(fractions) * root(d) for d in ds)


@given(fractions)
@example(Fraction(999, 109))
def test_a_float_stands_for_the_small_fraction_that_it_is_nearest_to(x):
    assert Vector([float(x)]).exact == (x,)


@given(st.integers(-(10**10), 10**10), st.integers(-20, 5))
def test_a_float_stands_for_the_short_decimal_that_it_is_nearest_to(digits, power):
    assert Vector([float(f"{digits}e{power}")]).exact == (digits * Fraction(10) ** power,)


def test_hardly_any_float_that_was_computed_passes_for_typed():
    draw = random.Random(0)
    floats = [draw.gauss(0, 1) * 10 ** draw.randint(-3, 3) for _ in range(50_000)]
    assert sum(door(x) is not None for x in floats + list(map(math.sqrt, range(2, 4)))) <= 1
    assert not any(door(math.sqrt(n)) for n in range(2, 5000) if math.isqrt(n) ** 2 != n)


@given(seeds)
def test_what_floats_made_is_never_examined_again(seed):
    A = gaussian(2, 2, seed)
    made = [A - A, Matrix.identity(2).floats() * 2, (A - A).T[:1], Matrix(list(A - A))]
    assert all(B.exact is None for B in made)
    assert inverse(made[1]).exact is purela.pca(made[1]).exact is None


def test_ints_fractions_decimals_and_text_are_what_they_say():
    assert determinant([[2**60 + 1, 2**60], [1, 1]]).exact == 1
    assert solve([[Fraction(10**20 + 1, 10**20)]], [1]).exact == (Fraction(10**20, 10**20 + 1),)
    assert Vector([Decimal("0.1234567890123456")]).exact == (Fraction("0.1234567890123456"),)
    assert Matrix("1 0.1; 3/7 sqrt(8)").exact == ((1, Fraction(1, 10)), (Fraction(3, 7), root(8)))
    assert Vector("1; 2") == Vector("1 2") == [1, 2]


def test_an_exact_answer_stays_exact_as_an_operand():
    hilbert = [[Fraction(1, i + j + 1) for j in range(14)] for i in range(14)]
    assert inverse(inverse(hilbert)).exact == tuple(map(tuple, hilbert))
    assert (1 / determinant(hilbert)).exact == determinant(inverse(hilbert)).exact


def test_past_the_limits_the_work_is_in_floats():
    assert [determinant(Matrix.identity(n)).exact for n in (20, 21)] == [1, None]
    assert determinant([[math.pi]]).exact is determinant([[1e-300]]).exact is None


@pytest.mark.parametrize("call", [purela.qr, purela.gram_schmidt, purela.cholesky])
def test_a_problem_that_outgrows_its_numbers_is_all_in_floats_and_says_so(call):
    A = Matrix("3 1; 1 3") + Matrix("√2 0; 0 0")
    result, in_floats = call(A), call(A.floats())
    assert result.exact is None and result.matrix.exact is None
    assert [getattr(result, k) for k in result.answers] == [
        getattr(in_floats, k) for k in result.answers
    ]
    for write in (purela.report, purela.explain):
        assert "worked in floats" in " ".join(str(write(result)).split())


@given(surds(), surds())
def test_sums_of_roots_are_a_field(x, y):
    assert (x + y) * (x - y) == x * x - y * y
    assert y == 0 or x / y * y == x
    assert complex(x * y) == pytest.approx(complex(x) * complex(y), rel=8 * EPS, abs=0)


@given(fractions)
def test_a_root_squares_to_its_number(x):
    assert root(x) * root(x) == x


def test_a_root_that_nearly_cancels_keeps_its_digits():
    assert float(root(10**20 + 1) - 10**10) == 5e-11
    assert sqrt(10**20 + 1) > 10**10 and sqrt(10**20 + 1) != 10**10


def test_a_root_of_a_root_is_a_float_unless_it_needs_none():
    assert sqrt(3 + 2 * sqrt(2)).exact == 1 + root(2)
    assert type(sqrt(1 + sqrt(2))) is type(sqrt(math.pi)) is type(sqrt(2) * math.pi) is float
    with pytest.raises(PurelaError, match="negative"):
        sqrt(-2)


def test_other_programs_see_a_float():
    x = Vector("1/3 √2 5/2")
    plain = [1 / 3, math.sqrt(2), 2.5]
    csv.writer(file := io.StringIO()).writerow(x)
    assert json.dumps(x) == json.dumps(plain) and file.getvalue().strip() == str(plain)[
        1:-1
    ].replace(" ", "")
    assert [f"{a} {a:.3f} {a!r}" for a in x] == [f"{a} {a:.3f} {a!r}" for a in plain]
    assert {*x} == {*plain} and round(x[0], 2) == 0.33
    mean = statistics.mean(x)
    assert type(mean) is float and mean == statistics.mean(plain)


@pytest.mark.parametrize("arithmetic", [Matrix, Matrix.floats, lambda A: A.digits(3)])
def test_copies_keep_their_arithmetic(arithmetic):
    A = arithmetic(Matrix("1/3 √2; 1 5"))
    for answer in (A, inverse(A), determinant(A), solve(A, [1, 2])):
        for twin in (pickle.loads(pickle.dumps(answer)), copy.deepcopy(answer)):
            assert twin / 7 == answer / 7 and twin.exact == answer.exact
            assert answer is A or twin.reduction.rank == 2


def test_an_exact_matrix_shows_its_fractions_and_roots():
    A = Matrix("1/3 √2; 2 -3√5/2")
    assert str(A) == "[ 1/3       sqrt(2) ]\n[   2  -3*sqrt(5)/2 ]"
    assert ">-3√5/2<" in A._repr_html_()
    assert str(Vector([0.25, 1.5]) / 5) == "[ 0.05  0.3 ]"

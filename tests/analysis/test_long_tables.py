"""The quick ways through a long table give what the book gives."""

import math
import random

import pytest
from examples import EPS

from purela import Matrix, Vector, pca, regress
from purela.analysis import long_regression
from purela.analysis.rounded_design import RoundedDesign
from purela.fit import pca as book


def simulated(n, noise=1.0, offset=50.0):
    gauss = random.Random(n).gauss
    xs = [(gauss(offset, 2), gauss(-offset, 30), gauss(0, 1)) for _ in range(n)]
    return [(a, b, 3 + 2 * a - b / 10 + noise * e) for a, b, e in xs]


@pytest.mark.parametrize("scale", ["standard", "center", "minmax"])
@pytest.mark.parametrize("offset", [0, 50, 1e12])
def test_one_pass_gives_the_books_pca(scale, offset):
    rows = [(*row, 7.1) for row in simulated(1500, offset=offset)]
    quick, plain = pca(rows, scale), book.pca(Matrix(rows), scale)
    assert quick.parts.book is None
    assert quick.covariance.is_close(plain.C, 32 * EPS) and quick.scaled.is_close(plain.X, 32 * EPS)
    assert quick.eigenvalues.is_close(plain.eigenvalues, 32 * EPS) and quick.eigenvalues[3] == 0


@pytest.mark.parametrize("unit", [1e-200, 1e200])
def test_squares_that_no_float_can_hold(unit):
    rows = Matrix(simulated(1500))
    assert pca(rows * unit).eigenvalues.is_close(pca(rows).eigenvalues, 32 * EPS)


def both_ways(rows, monkeypatch):
    whole = regress(rows, y=3)
    monkeypatch.setattr(long_regression, "LONG", len(rows))
    return regress(rows, y=3), whole


@pytest.mark.parametrize("offset", [50, 1e6])
def test_sums_in_floats_give_the_regression_of_exact_sums(offset, monkeypatch):
    quick, whole = both_ways(simulated(2000, offset=offset), monkeypatch)
    assert isinstance(quick.fit.design, RoundedDesign)
    assert quick.coefficients[1:].is_close(whole.coefficients[1:], 32 * EPS)
    for name in ("coefficients", "standard_errors", "residuals", "leverages"):
        assert Vector(getattr(quick, name)).is_close(getattr(whole, name), 1e4 * EPS * offset), name
    assert math.isclose(quick.predict([1, 2]), whole.predict([1, 2]))


@pytest.mark.parametrize(
    "rows", [simulated(2000, noise=1e-6), [(a, a + b / 1e4, y) for a, b, y in simulated(2000)]]
)
def test_where_much_would_cancel_the_sums_are_exact(rows, monkeypatch):
    quick, whole = both_ways(rows, monkeypatch)
    assert (quick.coefficients, quick.residual_sd) == (whole.coefficients, whole.residual_sd)

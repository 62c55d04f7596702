import math
import random

import pytest
from examples import EPS, SHORT_ARC, near, on_circle, seeds
from hypothesis import given
from hypothesis import strategies as st
from referees import exact_least_squares

from purela import PurelaError, Vector, example, fit_circle
from purela.fit.geometric_circle import gauss_newton

METHODS = ["geometric", "qr", "normal", "taubin"]
every_method = pytest.mark.parametrize("method", METHODS)


def measured(seed, n=20, arc=5.0, noise=0.02):
    generator = random.Random(seed)
    polar = [(generator.gauss(1, noise), arc * (k + generator.random()) / n) for k in range(n)]
    return [(r * math.cos(t), r * math.sin(t)) for r, t in polar]


def squares(points, center):
    distances = [math.dist(point, center) for point in points]
    return sum((d - sum(distances) / len(points)) ** 2 for d in distances)


@every_method
@given(seeds, st.floats(-1e3, 1e3), st.floats(0, 6.3), st.sampled_from([1e-150, 1e-3, 1, 1e150]))
def test_the_circle_follows_shifts_rotations_units_and_any_order(method, seed, shift, turn, unit):
    def moved(x, y):
        c, s = math.cos(turn), math.sin(turn)
        return Vector([c * x - s * y + shift, s * x + c * y]) * unit

    points = measured(seed)
    fit, other = fit_circle(points, method), fit_circle([moved(*p) for p in points[::-1]], method)
    tolerance = 64 * EPS * (1 + abs(shift)) * unit
    assert abs(other.radius - unit * fit.radius) <= tolerance
    assert near(other.center, moved(*fit.center), tolerance)


@given(seeds, st.floats(1, 6.3), st.sampled_from([0.001, 0.03]))
def test_no_small_move_improves_the_geometric_circle(seed, arc, noise):
    fit = fit_circle(measured(seed, arc=arc, noise=noise))
    angles = list(map(math.radians, fit.angles))
    for column in (map(math.cos, angles), map(math.sin, angles), [1] * 20):  # Jᵀe = 0
        assert abs(fit.residuals @ column) <= 20 * 16 * EPS * fit.radius


@given(seeds, st.floats(1, 6.3))
def test_the_geometric_circle_is_the_nearest_of_the_four(seed, arc):
    least, *others = (fit_circle(measured(seed, arc=arc), method).rms for method in METHODS)
    assert least <= min(others)


@pytest.mark.parametrize("method", ["qr", "normal"])
@given(seeds)
def test_the_algebraic_circle_solves_the_linear_system(method, seed):
    points = measured(seed)
    a, b, c = exact_least_squares(
        [[2 * x, 2 * y, 1] for x, y in points], [x * x + y * y for x, y in points]
    )
    fit = fit_circle(points, method)
    found = Vector([*fit.center, fit.radius, fit.algebraic.c])
    assert near(found, [a, b, math.sqrt(c + a * a + b * b), c], 32 * EPS)


@pytest.mark.parametrize("seed", range(6))
def test_points_far_from_any_circle_get_the_best_one(seed):
    uniform = random.Random(seed).uniform
    points = [(uniform(-1, 1), uniform(-1, 1)) for _ in range(9)]
    grid = [(i / 5, j / 5) for i in range(-15, 16) for j in range(-15, 16)]
    assert squares(points, fit_circle(points).center) <= min(squares(points, c) for c in grid)


def test_a_point_at_the_centre_does_not_trap_the_fit():
    points = [(1, 0), (0, 1), (-1, 0), (0, -1), (0, 0)]
    fit = fit_circle(points)
    assert fit.radius == pytest.approx(0.870626, abs=1e-6)
    assert "far from any circle: the RMS deviation is 39%" in " ".join(fit.notes)


def test_a_short_arc():
    fit = fit_circle(SHORT_ARC)
    assert (round(fit.radius, 4), round(fit.radius_error, 2)) == (10.8173, 5.46)
    assert round(fit.algebraic.radius, 6) == 4.355918
    assert "short arc" in fit.notes[0]
    assert fit_circle(SHORT_ARC, "taubin").radius == pytest.approx(10.8, abs=0.1)


def test_a_very_flat_arc():
    points = on_circle((0, -1e4), 1e4, [math.pi / 2 + k * 1e-4 for k in range(-5, 6)])
    assert fit_circle(points).radius == pytest.approx(1e4, rel=1e-8)


@every_method
def test_survey_coordinates(method):
    points = [(350000 + x, 6300000 + y) for x, y in [(3, 4), (5, 0), (-4, 3), (0, -5), (4, -3)]]
    fit = fit_circle(points, method)
    assert fit.radius == pytest.approx(5, abs=40 * EPS)
    assert fit.center == (350000, 6300000)


@every_method
@pytest.mark.parametrize(
    ("points", "message"),
    [
        ([(0, 1), (1, 3), (2, 5), (3, 7)], "The points lie on a line"),
        ([(1e6 + 0.1 * k, 0.3 * k) for k in range(9)], "The points lie on a line"),
        ([(2, 1), (2, 3), (2, 5)], "The points lie on a line"),
        ([(0, 0), (1, 1), (0, 0), (1, 1)], "The points lie on a line"),
        ([(0, 1), (1, 3)], "at least 3 points"),
        ([(1e308, 0), (0, -1e308), (0, 0)], "too large"),
        ([(1, 1)] * 4, "all the same"),
    ],
)
def test_too_little_to_fit(method, points, message):
    with pytest.raises(PurelaError, match=message):
        fit_circle(points, method)


def test_a_zigzag_about_a_line_has_no_radius():
    with pytest.raises(PurelaError, match="lie on a line"):
        fit_circle([(-3, -0.01), (-1, 0.03), (1, -0.03), (3, 0.01)])


@every_method
def test_three_points_have_no_standard_error(method):
    fit = fit_circle([(0, 0), (6, 0), (0, 8)], method)
    assert near(Vector([*fit.center, fit.radius]), [3, 4, 5], 32 * EPS)
    assert fit.radius_error is None


def test_the_measures_of_fit():
    fit = fit_circle([(1.1, 0), (0, 0.9), (-1.1, 0), (0, -0.9)])
    found = fit.radius, fit.rms, fit.peak_to_valley, fit.arc, fit.radius_error
    assert found == pytest.approx((1, 0.1, 0.2, 270, 0.1))


@pytest.mark.parametrize(("n", "wild"), [(8, [3]), (30, [7]), (60, [5, 20, 21, 50]), (6000, [9])])
def test_points_that_lie_far_off_are_named(n, wild):
    points = measured(1, n, arc=6.2, noise=0.002)
    assert fit_circle(points).far_points == ()
    for i in wild:
        points[i] = 1.1 * Vector(points[i])
    fit = fit_circle(points)
    assert sorted(fit.far_points) == wild
    assert str(wild[0] + 1) in fit.notes[-1]


def test_the_bundled_part_is_the_one_that_was_simulated():
    generator, points = random.Random(2027), []
    for k in range(48):
        t = 2 * math.pi * (k + generator.uniform(-0.3, 0.3)) / 48
        r = 12.5 + 0.02 * math.cos(3 * t) + generator.gauss(0, 0.015)
        points.append([round(20 + r * math.cos(t), 3), round(15 + r * math.sin(t), 3)])
    assert example("circle").tolist() == points
    fit = fit_circle(example("circle"))
    assert abs(fit.radius - 12.5) < 2 * fit.radius_error


def test_damping_brings_gauss_newton_home_from_far_away():
    points = tuple(zip(*on_circle((0, 0), 1, [k / 3 for k in range(9)])))
    path = gauss_newton(points, Vector([6, -9]).floats())
    assert min(step.damping for step in path) < 1 and path[-1].radius == pytest.approx(1)

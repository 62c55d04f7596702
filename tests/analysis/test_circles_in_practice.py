"""Outliers, tilted circles, groups and ovals."""

import math
import random

import pytest
from examples import csv_of, near, on_circle, read, seeds
from hypothesis import given
from hypothesis import strategies as st

from purela import Matrix, PurelaError, Vector, fit_circle, plot, qr

pytestmark = pytest.mark.usefixtures("command_line_advice")

TILTED = "x,y,z\n5,0,0\n3,3.2,2.4\n0,4,3\n-3,3.2,2.4\n-5,0,0\n-3,-3.2,-2.4\n0,-4,-3\n3,-3.2,-2.4\n"


def ring(radii, center=(0, 0)):
    turn = 2 * math.pi / len(radii)
    return [on_circle(center, r, [k * turn])[0] for k, r in enumerate(radii)]


def noisy(n, seed):
    gauss = random.Random(seed).gauss
    return [gauss(12.5, 0.005) for _ in range(n)]


@pytest.mark.parametrize("row", [0, 1, 2, 177, 359])
def test_the_least_squares_minimum_is_found_wherever_the_outlier_stands(row):
    points = [(110, 0), *ring([10] * 360)[1:]]
    points.insert(row, points.pop(0))
    fit = fit_circle(points)
    assert (fit.radius, fit.rms) == pytest.approx((10.285964, 5.248027), abs=5e-7)
    assert fit.far_points == (row,)


@given(seeds, st.sampled_from([6, 30, 250]), st.floats(2, 40))
def test_no_centre_on_a_grid_beats_the_geometric_circle(seed, n, reach):
    uniform = random.Random(seed).uniform
    points = ring([1] * n) + [(uniform(-reach, reach), uniform(-reach, reach)) for _ in range(2)]
    grid = [c for r in (0.1, 1, reach / 2, reach) for c in ring([r] * 12)]

    def rms(center):
        distances = [math.dist(point, center) for point in points]
        mean = sum(distances) / len(points)
        return math.sqrt(sum((d - mean) ** 2 for d in distances) / len(points))

    assert fit_circle(points).rms <= min(map(rms, grid))


@pytest.mark.parametrize(
    ("n", "moved"), [(12, [2, 7]), (36, range(10, 15)), (40, range(0, 36, 3)), (40, range(12))]
)
def test_outliers_cannot_hide_one_another(n, moved):
    points = ring([12.5 + 0.005 * (-1) ** k + 2 * (k in moved) for k in range(n)])
    fit, robust = fit_circle(points), fit_circle(points, "robust")
    assert sorted(fit.far_points) == sorted(robust.far_points) == list(moved)
    assert robust.radius == fit.robust.radius == pytest.approx(12.5, abs=0.001)
    assert robust.rms < 0.006
    assert robust.residuals[moved[0]] == pytest.approx(2, abs=0.01)
    assert n > 12 or fit.radius == pytest.approx(12.833883, abs=5e-7)


@given(seeds, st.integers(1, 12))
def test_just_the_planted_outliers_are_named_in_any_order(seed, count):
    generator, radii = random.Random(seed), noisy(40, seed)
    planted = generator.sample(range(40), count)
    for k in planted:
        radii[k] += generator.choice([-1, 1]) * generator.uniform(0.2, 5)
    named = fit_circle(points := ring(radii)).far_points
    assert set(planted) <= set(named)
    assert all(abs(radii[k] - 12.5) > 0.0125 for k in named)  # one of 2.5σ joins them, seldom
    assert [39 - k for k in fit_circle(points[::-1]).far_points] == list(named)


@pytest.mark.parametrize("n", [6, 12, 40])
def test_sound_points_seldom_raise_a_note(n):
    assert sum(bool(fit_circle(ring(noisy(n, seed))).notes) for seed in range(200)) < 4


def test_rounding_makes_no_outliers():
    exact = [(5, 0), (3, 4), (0, 5), (-4, 3), (-5, 0), (-3, -4), (0, -5), (4, -3), (4, 3)]
    assert fit_circle([*exact, (3.54, 3.54), (2.5, -4.33)]).far_points == ()
    assert fit_circle([*exact, (3.54, 3.64), (2.5, -4.33)]).far_points == (9,)


READINGS = {
    "to 0.01": lambda x: round(x, 2),
    "to the nearest half": lambda x: round(2 * x) / 2,
    "to 0.1, from another origin": lambda x: round(x, 1) + 12.345,
    "in inches": lambda x: round(x / 25.4, 2) * 25.4,
    "to three figures": lambda x: float(f"{x:.3g}"),
}


def read_off(n, seed, reading):
    uniform = random.Random(seed).uniform
    turn, radius = uniform(0, 6) * (seed % 2), uniform(20, 30) if seed % 3 else 25
    points = on_circle((0, 0), radius, [turn + 2 * math.pi * k / n for k in range(n)])
    return [list(map(READINGS[reading], point)) for point in points]


@pytest.mark.parametrize("reading", READINGS)
@pytest.mark.parametrize("n", [12, 36])
def test_points_that_are_only_rounded_are_no_outliers(n, reading):
    assert not any(fit_circle(read_off(n, seed, reading)).far_points for seed in range(101))
    points = read_off(n, 1, reading)
    points[3] = [READINGS[reading](1.5 * x) for x in points[3]]
    assert fit_circle(points).far_points == (3,)


@pytest.mark.parametrize(("noise", "decimals"), [(0.0006, 3), (0.001, 3), (0.03, 1)])
@pytest.mark.parametrize("n", [8, 24])
def test_a_coarse_or_nearly_constant_z_makes_no_outliers(n, noise, decimals):
    def measured(seed):
        gauss = random.Random(seed).gauss
        return [
            [x + gauss(0, 0.02), y + gauss(0, 0.02), round(gauss(-5, noise), decimals)]
            for x, y in ring([25] * n)
        ]

    assert sum(bool(fit_circle(measured(seed)).far_points) for seed in range(201)) <= 2
    points = measured(0)
    points[2][2], points[5][0] = -7, points[5][0] + 3
    assert sorted(fit_circle(points).far_points) == [2, 5]


@pytest.mark.parametrize("unit", [1, 7, 1.3])
def test_five_points_are_too_few_to_tell(unit):
    points = unit * Matrix([(2, 0), (0, 2), (-1, 0), (0, -1), (1, 1)])
    assert fit_circle(points).far_points == ()


def test_the_report_gives_the_radius_without_the_outliers_on_the_next_line(run, saved):
    points = ring([12.5 + 0.005 * (-1) ** k + 2 * (k in (2, 7)) for k in range(12)])
    path = saved(csv_of(points, "x,y"))
    paragraphs = run("circle", path).out.split("\n\n")
    assert "The radius is 12.83388" in paragraphs[1]
    assert "Without the outliers 3 and 8 it is 12.500" in paragraphs[2]
    answer, robust = (run("circle", path, "--json", *m).json for m in ([], ["--method=robust"]))
    assert answer["robust"] == {"center": robust["center"], "radius": robust["radius"]}
    assert (answer["far_points"], answer["diameter"]) == (["3", "8"], 2 * answer["radius"])
    assert "outliers" in plot.circle(fit_circle(points)).svg()


def test_a_tilted_circle(run, saved):
    answer = run("circle", saved(TILTED), "--json").json
    assert answer["radius"] == pytest.approx(5, abs=1e-14)
    assert [*answer["center"], *answer["normal"]] == pytest.approx([0, 0, 0, 0, -0.6, 0.8])
    assert answer["flatness"] == 0
    assert "(0.000000, -0.600000, 0.800000)" in run("circle", saved(TILTED), "--explain").out


@given(seeds)
def test_a_circle_in_space_is_the_flat_one_turned(seed):
    gauss = random.Random(seed).gauss
    Q, flat = qr([[gauss(0, 1) for _ in range(3)] for _ in range(3)]).Q, ring(noisy(30, seed))[:20]
    turned = [Q @ [x, y, 0] + [100, 7, -3] for x, y in flat]
    fit, plain = fit_circle(turned), fit_circle(flat)
    assert fit.radius == pytest.approx(plain.radius, rel=1e-13)
    assert near(fit.center, Q @ [*plain.center, 0] + [100, 7, -3], 1e-12)
    assert abs(fit.normal @ Q[:, 2]) == pytest.approx(1)
    assert fit.center_error.norm() == pytest.approx(plain.center_error.norm())
    turned[4] += 3 * Q[:, 2]
    assert 4 in fit_circle(turned).far_points
    assert fit_circle(turned, "robust").flatness == 0


def test_the_standard_errors_are_the_scatter_of_repeated_fits():
    def measured(seed):
        gauss = random.Random(-seed).gauss
        return fit_circle([(x, y, gauss(0, 0.02)) for x, y in ring(noisy(40, seed))[:15]])

    fits = list(map(measured, range(300)))
    found = Matrix([*fit.center, fit.radius] for fit in fits) - [[0, 0, 0, 12.5]] * 300
    claimed = Matrix([*fit.center_error, fit.radius_error] for fit in fits)
    assert [a.norm() / b.norm() for a, b in zip(found.T, claimed.T)] == pytest.approx([1] * 4, 0.15)


def test_a_third_column_is_a_coordinate_only_if_it_says_so():
    assert fit_circle(read(TILTED.split("\n", 1)[1])).radius == pytest.approx(5)
    for text in (TILTED.replace("x,y,z", "e,n,t"), "101 0 0\n102 6 0\n103 0 8\n104 6 8\n"):
        with pytest.raises(PurelaError, match="--columns"):
            fit_circle(read(text))
    numbered = [(k + 1, *point) for k, point in enumerate(ring([5] * 8))]
    assert fit_circle(dict(zip("pen", zip(*numbered)))).radius == pytest.approx(5)
    cylinder = [(x, y, 9 * (k % 3)) for k, (x, y) in enumerate(ring([5] * 12))]
    assert "cylinder" in " ".join(fit_circle(cylinder).notes)


@pytest.mark.parametrize("options", [[], ["--label", "hole"]])
def test_groups_get_a_circle_each(run, saved, options):
    rows = [(*p, "left") for p in ring([3] * 7)] + [(*p, "right") for p in ring([4] * 9, (20, 1))]
    path = saved(csv_of(rows, "x,y,hole"))
    answer = run("circle", path, *options, "--json").json
    radii = {name: group["radius"] for name, group in answer["groups"].items()}
    assert (radii, "radius" in answer) == (pytest.approx({"left": 3, "right": 4}), False)
    for more in ([], ["--explain", "--svg", "figures"]):
        assert "right       9  4.000000" in run("circle", path, *options, *more).out
    assert "groups" not in run("circle", path, "--ignore", "hole", "--json").json
    with pytest.raises(PurelaError, match="different circles"):
        _ = fit_circle(rows, label=3).radius


def test_groups_on_one_circle_share_it():
    text = csv_of([(*p, "ab"[k % 2]) for k, p in enumerate(ring(noisy(24, 0)))], "x,y,gauge")
    assert not fit_circle(read(text)).groups
    fit = fit_circle(read(text), label="gauge")
    radii = Vector(each.radius for each in (fit, *fit.groups.values()))
    assert near(radii, [12.5] * 3, 0.01)


@pytest.mark.parametrize(("n", "waves"), [(8, 2), (12, 2), (72, 2), (36, 3)])
def test_residuals_that_are_not_noise_are_noted(n, waves):
    radii = [
        r + 87.5 + 6 * math.cos(waves * 2 * math.pi * k / n) for k, r in enumerate(noisy(n, 0))
    ]
    (note,) = fit_circle(ring(radii)).notes
    assert f"not noise: a pattern of {waves} waves" in note


def test_the_polar_plot_magnifies_the_deviations():
    figure = plot.polar(fit_circle(ring([10.01, 9.99] * 4)))
    points = figure.panels[0].marks[-1]
    assert "200 times" in figure.caption
    assert list(map(math.hypot, points.xs, points.ys)) == pytest.approx([1.2, 0.8] * 4)

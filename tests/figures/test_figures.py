import io
import itertools
import math
import re
from xml.etree import ElementTree

import pytest
from examples import SHORT_ARC, SPECTRA, D, csv_of, gaussian
from hypothesis import given
from hypothesis import strategies as st

from purela import (
    PurelaError,
    example,
    fit_circle,
    parallel_analysis,
    pca,
    pca_from_covariance,
    plot,
    read_csv,
    regress,
)
from purela.figures.console import Console, cells, console_of
from purela.figures.layout import laid_out
from purela.figures.marks import ASIDE, CENTRE, NEW
from purela.figures.primitives import Text
from purela.figures.scales import round_ticks
from purela.figures.svg import MEDIUM

IRIS, WINE, PART = pca(example("iris")), pca(example("wine")), fit_circle(example("circle"))
OF_PCA = "biplot scores correlation_circle scree pairs score_pairs heat_map component_axes".split()
OF_PCA += ["contributions", "loadings", "unusual"]
PARABOLA = regress(gaussian(30, 2, 0), degree=2)
FIGURES = [
    *(getattr(plot, name)(result) for name in OF_PCA for result in (IRIS, WINE)),
    *(
        chart(fit)
        for chart in (plot.circle, plot.residuals, plot.polar)
        for fit in (PART, fit_circle(SHORT_ARC))
    ),
    plot.loadings(pca(SPECTRA)),
    plot.contributions(WINE, (1, 2, 3), of="rows"),
    plot.scree(WINE, parallel=parallel_analysis(WINE, rounds=5)),
    plot.scores(IRIS, color="cos2", new_rows=[5, 3, 4, 1]),
    plot.fit(PARABOLA, new_rows=[4]),
    plot.residuals(PARABOLA),
    plot.convergence(IRIS.eigen),
    plot.heat_strip(IRIS.eigen),
]
every_figure = pytest.mark.parametrize("figure", FIGURES, ids=lambda figure: figure.name)


def elements(figure, tag):
    return list(ElementTree.fromstring(figure.svg()).iter("{http://www.w3.org/2000/svg}" + tag))


def table(text):
    return read_csv(io.StringIO(text))


@every_figure
@pytest.mark.parametrize("width", [40, 80])
def test_the_terminal_form_fits_and_can_be_plain_ascii(figure, width):
    text = figure.text(Console(width))
    assert figure.text(Console(width, "ascii")).isascii()
    assert "\x1b" not in text
    assert max(map(len, text.splitlines())) <= width


@every_figure
def test_no_text_overlaps_another_or_leaves_the_page(figure):
    shapes, height = laid_out(figure, MEDIUM)
    boxes = []
    for text in (shape for shape in shapes if isinstance(shape, Text)):
        length = MEDIUM.measure(text.text)
        if text.upright:
            top = text.y - (1 - text.anchor) * length
            boxes.append((text.x - 6, top, text.x + 6, top + length))
        else:
            left = text.x - text.anchor * length
            boxes.append((left, text.y - 6, left + length, text.y + 6))
    assert all(a >= 0 and b >= 0 and c <= MEDIUM.width and d <= height for a, b, c, d in boxes)
    for a, b in itertools.combinations(boxes, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]
    assert elements(figure, "rect")[0].get("fill") == "#fff"


def test_biplot_angles_are_true():
    arrows = [
        math.atan2(float(a.get("y2")) - float(a.get("y1")), float(a.get("x2")) - float(a.get("x1")))
        for a in elements(plot.biplot(pca(D)), "line")
    ]
    assert math.degrees(abs(arrows[0] - arrows[1])) == pytest.approx(36.87, abs=0.01)


def test_circles_are_round():
    figure = plot.circle(PART)
    outline = max((line.get("points").split() for line in elements(figure, "polyline")), key=len)
    xs, ys = zip(*(map(float, point.split(",")) for point in outline))
    assert max(xs) - min(xs) == pytest.approx(max(ys) - min(ys), abs=0.2)
    rows = [line[4:] for line in figure.text(Console()).splitlines()[3:-3] if "o" in line]
    width = max(map(len, rows)) - min(len(row) - len(row.lstrip()) for row in rows)
    assert width == pytest.approx(2 * len(rows), abs=2)  # a cell is twice as tall as it is wide


def test_arrows_on_top_of_each_other_all_have_readable_names():
    figure = plot.biplot(pca(table(csv_of([(y, x, y) for x, y in D], "first,second,copy"))))
    assert {"first", "second", "copy"} <= {text.text for text in elements(figure, "text")}
    assert {"first", "second", "copy"} <= set(re.findall("[a-z]+", figure.text(Console())))


def test_groups_differ_in_shape_and_colour_and_each_point_has_a_tooltip():
    figure = plot.scores(IRIS)
    groups = [group for group in elements(figure, "g") if len(group) == 50]
    assert len({group.get("fill") for group in groups}) == 3
    assert len({group[0].get("d", "m").split("m")[1] for group in groups}) == 3
    assert groups[0][0][0].text == "1 (setosa): -2.257141, 0.4784238"
    assert "PC1 (73.0%)" in figure.svg()
    assert "PC3 (3.7%)" in plot.scores(IRIS, axes=(1, 3)).svg()


def test_an_ellipse_holds_most_of_its_group():
    line = plot.scores(IRIS).panels[0].marks[1]  # versicolor's
    corners = list(zip(line.xs, line.ys))
    inside = sum(
        all((c - a) * (y - b) > (d - b) * (x - a) for (a, b), (c, d) in zip(corners, corners[1:]))
        for x, y, *_ in IRIS.scores[50:100]
    )
    assert 46 <= inside < 50


def test_the_scree_plot_marks_the_share_that_was_asked_for():
    assert "95% threshold" in str(plot.scree(IRIS))
    assert "80% threshold" in str(plot.scree(IRIS.keeping(0.8)))


def test_few_rows_are_named():
    figure = plot.scores(pca(table("name,a,b\nAna,1,2\n李小龍,2,1\nEva,3,4\n")))
    assert {"Ana", "李小龍", "Eva"} <= {text.text for text in elements(figure, "text")}
    assert max(map(cells, figure.text(Console()).splitlines())) <= 80


def test_crowded_plots_stay_small_and_say_what_they_thinned():
    rows = [(*row, f"g{i % 40}") for i, row in enumerate(gaussian(6000, 30, 0))]
    rows[4321] = (*[50.0] * 30, "g0")
    text = csv_of(rows, ",".join(f"v{j}" for j in range(31)))
    result = pca(read_csv(io.StringIO(text), label="v30"))
    assert all(len(getattr(plot, name)(result).svg()) < 700_000 for name in OF_PCA)
    figure = plot.biplot(result)
    assert all(
        part in figure.caption for part in ("of 6,000 points", "33 smallest", "of 30 arrows")
    )
    assert "4322 (g0)" in figure.svg()


@given(st.floats(-1e15, 1e15), st.floats(1e-9, 1e3), st.integers(3, 11))
def test_ticks_are_round_distinct_and_inside_their_limits(low, share, most):
    high = low + share * max(abs(low), 1e-200)
    ticks, slack = round_ticks(low, high, most), 1e-6 * (high - low)
    assert 1 <= len({text for _, text in ticks}) == len(ticks) <= most
    assert all(
        low - slack <= at <= high + slack and abs(float(text) - at) <= slack for at, text in ticks
    )


def test_colour_only_on_a_terminal_and_never_under_no_color(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("WT_SESSION", "1")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "\x1b[" in FIGURES[0].text(console_of(Terminal()))
    assert not console_of(io.StringIO()).colour
    monkeypatch.setenv("NO_COLOR", "1")
    assert not console_of(Terminal()).colour


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: plot.biplot(PART), "result of pca"),
        (lambda: plot.biplot(pca_from_covariance([[2, 1], [1, 2]])), "needs the rows"),
        (lambda: plot.scores(IRIS, axes=(1, 5)), "no component 5"),
        (lambda: plot.scores(IRIS, axes=(2, 2)), "two different"),
        (lambda: plot.scree(IRIS, figsize=(8, 6)), "Write size="),
        (lambda: plot.scree(IRIS, size=(8, 6)), "in pixels"),
        (lambda: plot.scores(IRIS, color="colour"), "no column 'colour'"),
        (lambda: plot.scree(IRIS).save("scree.png"), ".svg"),
    ],
)
def test_refusals(mistake, message):
    with pytest.raises(PurelaError, match=message):
        mistake()


def test_the_scree_plot_gives_its_bars_their_own_axis_and_their_percentages():
    figure = plot.scree(WINE)
    assert {"36.2%", "19.2%", "11.1%"} <= {text.text for text in elements(figure, "text")}
    assert figure.panels[0].y.limits[1] < 50


def test_a_numeric_label_is_a_scale_of_colours_and_gets_no_ellipses():
    result = pca(example("iris"), label="sepal_length")
    figure = plot.scores(result)
    assert [key.text for key in figure.legend][:2] == ["sepal_length:", "< 5"]
    lightest = figure.panels[0].marks[0]
    assert len(lightest.xs) == sum(x < 5 for x in example("iris")["sepal_length"])
    assert "ellipse" not in figure.caption


def test_merged_groups_get_no_ellipse():
    rows = [(*row, f"g{i % 10}") for i, row in enumerate(gaussian(100, 3, 0))]
    marks = plot.scores(pca(rows, label=4)).panels[0].marks
    assert sum(getattr(mark, "style", "") == "region" for mark in marks) == 7


def test_what_is_supplementary_is_drawn_apart():
    result = pca(example("iris"), supplementary="sepal_width,species", supplementary_rows="1,150")
    figure = plot.biplot(result, new_rows=[(6, 4, 1)])
    dashed = [a for a in elements(figure, "line") if a.get("stroke-dasharray")]
    assert [a[0].text.split(":")[0] for a in dashed] == ["sepal_width"]
    places = {mark.group: mark for mark in figure.panels[0].marks if hasattr(mark, "names")}
    assert places[ASIDE].xs[1] == result.supplementary.rows["150"].scores[0]
    assert places[NEW].ys[0] == pytest.approx(result.transform([6, 4, 1])[1])
    assert places[CENTRE].names == ["setosa", "versicolor", "virginica"]


def test_ordered_variables_are_curves_and_others_are_bars():
    assert plot.loadings(pca(SPECTRA)).panels[0].marks[0].xs[:2] == [400, 404]
    assert plot.loadings(pca(gaussian(40, 30, 0))).panels[0].marks[0].lying


def test_the_first_component_runs_along_the_cloud_that_is_drawn():
    panel = plot.component_axes(IRIS).panels[0]
    assert (panel.x.title, panel.y.title) == ("petal_length", "petal_width")


def test_only_a_standardised_heat_map_is_of_correlations():
    assert plot.heat_map(IRIS).title == "Correlation matrix"
    assert plot.heat_map(pca(D, "center")).title == "Covariance matrix"


@pytest.mark.parametrize("name", OF_PCA)
def test_a_figure_takes_a_title_and_a_size(name):
    root = ElementTree.fromstring(getattr(plot, name)(IRIS, title="<Mine>", size=(900, 700)).svg())
    assert (root.get("width"), root.get("height"), root[0].text) == ("900", "700", "<Mine>")


def test_labels_can_be_turned_off():
    result = pca(table("name,mass,span\nAna,1,2\nLuis,2,1\nEva,3,4\n"))
    for labels, shown in [(False, set()), ("rows", {"Ana"}), ("variables", {"mass"})]:
        texts = {text.text for text in elements(plot.biplot(result, labels=labels), "text")}
        assert texts & {"Ana", "mass"} == shown

import csv
import io
import re
from xml.etree import ElementTree

import pytest
from examples import D, gaussian, matrices, symmetric_matrices, tables
from hypothesis import given, settings
from hypothesis import strategies as st
from results import RESULTS, WITH_OPTIONS, outcome

import purela
from purela import explain, pca, read_csv, regress, report
from purela.figures.console import Console, cells


def page_of(document):
    """The HTML, which is also well-formed XML once its two <meta> tags are closed."""
    return ElementTree.fromstring(re.sub(r"(<meta [^>]*)>", r"\1/>", document.html()))


def check_every_format(document):
    text = document.text(Console(80, "ascii"))
    assert text.isascii()
    assert max(map(cells, text.splitlines())) <= 80
    assert not re.search(r"\\(?:u|frac|cdot|quad|text)|[{}]|\bnan\b|\binf\b|-0\.0*(?![\d.])", text)
    assert page_of(document).get("lang") == document.lang
    (_, (markdown, _), _), *figures = document.files("lesson.md")
    assert re.findall(r"\]\((.*\.svg)\)", markdown) == [file.path for file in figures]
    assert all(tex.count("{") == tex.count("}") for tex in markdown.split("$$")[1::2])


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("name", RESULTS)
def test_every_lesson_and_report_in_every_format(name, lang):
    check_every_format(explain(RESULTS[name], lang))
    check_every_format(report(RESULTS[name], lang))


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("name", WITH_OPTIONS)
def test_so_are_those_with_options(name, lang):
    result, options = WITH_OPTIONS[name]
    check_every_format(explain(result, lang, **options))
    check_every_format(report(result, lang, **options))


@settings(max_examples=settings().max_examples // 4)
@given(tables(), st.sampled_from(["standard", "center"]), symmetric_matrices(), matrices())
def test_any_result_has_a_lesson(rows, scale, S, A):
    solved = outcome(purela.solve, A, A[:, 0])
    for result in (
        pca(rows, scale),
        purela.jacobi(S),
        purela.tridiagonal_qr(S),
        purela.qr(A),
        solved,
    ):
        assert page_of(explain(result)).find("body/main/article/section") is not None


def test_the_jacobi_lesson_gives_each_rotation():
    text = explain(RESULTS["jacobi"]).text(Console())
    assert text.count("Rotation ") == len(RESULTS["jacobi"].moves)
    assert "c = 0.850651,   s = -0.525731,   θ = -31.72°" in text
    assert "[ 1.701302*  -1.051462*          5  ]" in text


def test_the_elimination_lesson_gives_each_operation_and_the_general_solution():
    text = explain(RESULTS["many solutions"], "es").text(Console())
    assert all(part in text for part in ("F₂ ← F₂ - 4F₁", "x₂ = 2/3 - 2t", "rango 2"))


def test_the_page_stands_alone():
    page = explain(RESULTS["iris"]).html()
    assert all(
        tag in page for tag in ("<math", "<svg", "<nav", "<details", "viewport", "@media print")
    )
    assert not re.search(r"<link|src=|url\(|href=\"[^#]", page)
    assert re.findall(r'href="#(.*?)"', page) == re.findall(r' id="(.*?)"', page)


def test_long_lessons_are_abridged_and_say_so():
    A = gaussian(30, 30, 1)
    eigen = purela.jacobi(A + A.T)
    text = " ".join(str(explain(eigen)).split())
    assert f"first 3 of {len(eigen.moves):,} steps" in text
    assert "the size is 30 × 30" in text
    assert len(explain(pca(gaussian(8000, 3, 0))).text(Console()).splitlines()) < 1000


def test_users_text_stays_text(tmp_path):
    names = ["<b>a&b</b>", "$x_1$ *y* [z](u)", "c|d\x1b[31m\\frac{"]
    file = io.StringIO()
    rows = [(y, x, x * y, f"<script>{x % 2}\x07") for x, y in D]
    csv.writer(file).writerows([[*names, "`g`"], *rows])
    lesson = explain(pca(read_csv(io.StringIO(file.getvalue()))))
    page = page_of(lesson)
    assert not [element for element in page.iter() if element.tag.endswith(("}b", "script"))]
    assert {names[0], names[1]} <= {cell.text for cell in page.iter("th")}
    assert not re.search("[\x00-\x09\x0b-\x1f]", lesson.text(Console()) + lesson.html())
    lesson.save(tmp_path / "my lesson.md")
    markdown = (tmp_path / "my lesson.md").read_text(encoding="utf-8")
    assert r"| &lt;b&gt;a&amp;b&lt;/b&gt; | \$x_1\$ \*y\* \[z\](u) | c\|d" in markdown
    assert "(my%20lesson-1-component-axes.svg)" in markdown
    assert (tmp_path / "my lesson-1-component-axes.svg").exists()


def test_rich_display():
    result = RESULTS["iris"]
    assert "<table" in result.loadings._repr_html_()
    assert purela.plot.scree(result)._repr_svg_().startswith("<svg")
    assert "<math" in explain(result)._repr_html_()
    assert "2.9185" in result._repr_html_()
    assert len(repr(result)) < 300


def test_markdown_has_a_whole_formula_or_none(tmp_path):
    line = regress({"hours": [1, 2, 3, 4, 6, 7], "marks": [-5, 7, 8, 11, 2, 3]}, degree=4)
    for result, expected in (
        (line, r"·hours\^4**"),
        (regress({"hours": [1, 2, 3, 4], "marks": [5, 7, 8, 11]}), "**marks = 3 + 1.9·hours**"),
        (regress({"cost": [1, 2, 3, 4], "y": [5, 7, 8, 11]}), "**y = 3 + 1.9·cost**"),
        (regress({"x": [1, 2, 3, 4], "marks": [5, 7, 8, 11]}), "**marks = 3 + 1.9·x**"),
        (regress([(1, 5), (2, 7), (3, 8), (4, 11)]), r"**$y = 3 + 1.9\cdot x$**"),
    ):
        explain(result).save(tmp_path / "a.md")
        text = (tmp_path / "a.md").read_text(encoding="utf-8")
        assert expected in text
        assert not re.search(r"\w\0|\0\.?\w", re.sub(r"\$\$[^$]+\$\$|\$[^$]+\$", "\0", text))

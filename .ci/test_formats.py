"""Every format works in the real program that opens it. .ci/run says what these need."""

import html
import json
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
MODULES = ROOT / "web" / "node_modules"
sys.path[:0] = [str(ROOT), str(ROOT / "tests")]

from examples import gaussian  # noqa: E402
from results import RESULTS, WITH_OPTIONS  # noqa: E402

import purela  # noqa: E402
from purela.documents.blocks import Equation, Section  # noqa: E402

NAMES = [r"$a_1$ & 5% \input{x} #^~", 'año <b>"x"</b> [1] *y*', "km² α=β 李"]
AWKWARD = purela.pca(
    {**dict(zip(NAMES, [[1, 2, 3, 5], [2, 1, 4, 4], [7, 1, 2, 3]])), "id": ["[a]", "}", "$", "--"]}
)
SMALL = purela.pca([(1, 2), (2, 1), (3, 4), (4, 3), (5, 5)])


def worked_key():
    """Of eight small exercises."""
    A = "2 1 -1; 4 5 0; -2 8 11"
    results = [
        purela.solve(A, [1, 14, 47]),
        purela.inverse("1 2 3; 0 1 4; 5 6 0"),
        purela.determinant(A),
        purela.lu(A),
        purela.gram_schmidt("1 1 0; 1 0 1; 0 1 1"),
        purela.normal_equations("1 0; 1 1; 1 2", [6, 0, 0]),
        purela.eigen("2 1; 4 5"),
        purela.fit_circle([(6, 2), (4, 6), (-2, 6), (-4, 2), (1, -3)], "normal"),
    ]
    lessons = [purela.explain(result, "es", brief=True) for result in results]
    return lessons[0].replaced(blocks=[Section(each.title, each.blocks) for each in lessons])


LESSONS = {
    "small-brief": purela.explain(SMALL, "es", brief=True),
    "decimals-brief": purela.explain(
        purela.pca([(2.5, 2.4), (0.5, 0.7), (2.2, 2.9), (1.9, 2.2), (3.1, 3)]), "es", brief=True
    ),
    "iris-brief": purela.explain(RESULTS["iris"], "es", brief=True),
    "iris": purela.explain(RESULTS["iris"]),
    "circle": purela.explain(RESULTS["circle"], "es"),
    "awkward": purela.explain(AWKWARD),
    "inverse": purela.explain(RESULTS["inverse"]),
    "key": worked_key(),
}
MOST_PAGES = {"key": 6, "small-brief": 3, "decimals-brief": 3, "iris-brief": 8, "iris": 16}


def output(*command, cwd=None):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, errors="replace")
    assert done.returncode == 0, done.stdout[-1500:] + done.stderr[-1500:]
    return done.stdout


def in_webkit(path, script):
    driver = ROOT / ".ci" / "webkit.py"
    return json.loads(output("xvfb-run", "-a", "/usr/bin/python3", driver, path, script))


def pages_of(pdf):
    return output("pdftotext", pdf, "-").split("\f")[:-1]


def compiled(document, path):
    document.save(path)
    output("pdflatex", "-interaction=nonstopmode", "-halt-on-error", path.name, cwd=path.parent)
    return path.with_suffix(".pdf")


def everything(lang, plots):
    """Every kind of lesson, one after another."""
    lessons = [purela.explain(result, lang, plots=plots) for result in RESULTS.values()]
    lessons += [purela.explain(result, lang, **more) for result, more in WITH_OPTIONS.values()]
    return lessons[0].replaced(blocks=[block for each in lessons for block in each.blocks])


def test_pdflatex_compiles_every_lesson_in_both_languages(tmp_path):
    jobs = {**LESSONS, "en": everything("en", []), "es": everything("es", [])}
    with ThreadPoolExecutor(2) as pool:
        paths = [tmp_path / f"{name}.tex" for name in jobs]
        pdfs = dict(zip(jobs, pool.map(compiled, jobs.values(), paths)))
    for name, most in MOST_PAGES.items():
        assert len(pages_of(pdfs[name])) <= most, name
    for name in LESSONS:
        assert "Overfull" not in (tmp_path / f"{name}.log").read_text(errors="replace"), name
    text = " ".join(pages_of(pdfs["awkward"]))
    assert all(part in text for part in ("$a_1$ & 5%", r"\input{x}", "año <b>", "[U+674E]"))
    assert "sepal_width" in " ".join(pages_of(pdfs["iris"]))


def test_pdflatex_has_the_memory_for_a_long_table_and_takes_any_name(tmp_path):
    wide, long = (purela.pca(gaussian(n, m, 0)) for n, m in ((750, 12), (2000, 6)))
    foreign = purela.pca({"a": [2, 1, 4], "年齢": [1, 3, 5], "возраст": [3, 3, 1]})
    documents = [purela.report(result, plots="all") for result in (wide, long, foreign)]
    with ThreadPoolExecutor(2) as pool:
        pdfs = list(pool.map(compiled, documents, [tmp_path / f"{k}.tex" for k in range(3)]))
    assert "[U+5E74][U+9F62]" in " ".join(pages_of(pdfs[2]))


def test_github_leaves_every_formula_as_it_was_written(tmp_path):
    everything("en", []).save(tmp_path / "all.md")
    written = (tmp_path / "all.md").read_text(encoding="utf-8")
    page = html.unescape(output("cmark-gfm", "-e", "table", tmp_path / "all.md"))
    formula = r"\$\$.*?\$\$|\$[^$]+\$"
    assert re.findall(formula, page, re.S) == re.findall(formula, written, re.S)
    assert r"4 & 1 & 2 \cr 1 & 3 & 0 \cr" in page


@pytest.mark.parametrize("lang", ["en", "es"])
def test_pandoc_turns_the_markdown_into_pdf(tmp_path, lang):
    figure = purela.plot.scree(SMALL, lang=lang)
    document = everything(lang, [])
    document.replaced(blocks=[figure, *document.blocks]).save(tmp_path / "all.md")
    output("pandoc", "all.md", "-o", "all.pdf", cwd=tmp_path)
    text = " ".join(pages_of(tmp_path / "all.pdf"))
    assert "2.91849782" in text
    assert "$" not in text


def test_libreoffice_shows_the_names_in_a_biplot(tmp_path):
    figure, pictures = purela.plot.biplot(RESULTS["iris"]), []
    # The names darken the picture only if their halos do not cover them.
    for name, svg in (
        ("with", figure.svg()),
        ("without", re.sub(r">\w+_\w+<", "><", figure.svg())),
    ):
        (tmp_path / f"{name}.svg").write_text(svg, encoding="utf-8")
        profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
        output("soffice", profile, "--headless", "--convert-to", "pdf", f"{name}.svg", cwd=tmp_path)
        output("pdftoppm", "-gray", "-singlefile", f"{name}.pdf", name, cwd=tmp_path)
        pictures.append(sum(grey < 100 for grey in (tmp_path / f"{name}.pgm").read_bytes()))
    assert pictures[0] > pictures[1] + 1000


def test_a_notebook_that_is_not_trusted_still_shows_mathematics(tmp_path):
    from nbconvert.filters import clean_html

    lesson = purela.explain(purela.eigen([[2, 1], [1, 2]]))
    lesson = lesson.replaced(blocks=[*lesson.blocks, Equation(r"\frac{a + 1}{2} x^2 = 1e-7")])
    stripped = re.sub(r"</?(?:math|m[a-z]+|svg)\b[^>]*>", "", lesson._repr_html_())
    assert "A = [2, 1; 1, 2]" in stripped
    assert "(a + 1)/2 x^2  = 1×10^−7" in stripped
    assert "<svg" not in lesson._repr_html_()
    assert '<img src="data:image/svg+xml' in stripped
    assert "2112" not in clean_html(lesson._repr_html_())
    assert "$a_1$" not in purela.report(AWKWARD)._repr_html_()


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    for name, lesson in LESSONS.items():
        lesson.save(folder / f"{name}.html")
    return {name: folder / f"{name}.html" for name in LESSONS}


@pytest.fixture(scope="module")
def measured(pages):
    script, chromium = ROOT / ".ci" / "browser.mjs", shutil.which("chromium")
    found = json.loads(output("node", script, MODULES, chromium, *pages.values()))
    return {name: found[str(path)] for name, path in pages.items()}


def test_html_is_valid(pages):
    checker = MODULES / "vnu-jar" / "build" / "dist" / "vnu.jar"
    assert output("java", "-jar", checker, "--stdout", "--errors-only", *pages.values()) == ""


@pytest.mark.parametrize("name", LESSONS)
def test_html_is_accessible_and_fits_a_phone_and_paper(pages, measured, name):
    found = measured[name]
    assert found["violations"] == []
    assert found["width"] <= 390
    assert found["smallest"] >= 11
    assert not [text for text in found["scrolling"] if "0.871754" in text]  # C of Iris
    assert found["gap"] >= 4
    assert len(pages_of(f"{pages[name]}.pdf")) <= MOST_PAGES.get(name, 8)


# For each matrix, each entry's left and right edges, and then those of the numbers and signs in it.
ENTRIES = """
const box = (e) => [e.getBoundingClientRect().left, e.getBoundingClientRect().right];
const entry = (cell) => [cell, ...cell.querySelectorAll(":scope > mrow > *")].map(box);
const rows = (table) => [...table.children].map((row) => [...row.children].map(entry));
return [...document.querySelectorAll("mtable")].map(rows);
"""


@pytest.mark.parametrize("name", ["inverse", "small-brief"])
def test_in_webkit_the_entries_of_a_matrix_land_in_their_columns(pages, name):
    matrices = in_webkit(pages[name], ENTRIES)
    assert len(matrices) > 5
    for rows in matrices:
        for column in zip(*rows):
            assert len({round(cell[0]) for cell, *_ in column}) == 1
            for (left, right), *parts in column:
                edges = [left, *(x for part in parts for x in part), right]
                assert all(a <= b + 1 for a, b in zip(edges, edges[1:]))

"""purela.html is built, and used in Chromium with no network, and in WebKit."""

import json
import runpy
import shutil
import sys
from statistics import median

import pytest
from test_formats import MODULES, ROOT, in_webkit, output


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    path = tmp_path_factory.mktemp("page") / "purela.html"
    output(sys.executable, ROOT / "web" / "build.py", path)
    return path


@pytest.fixture(scope="module")
def seen(built):
    lesson, words = (
        built.with_name("lesson.html"),
        ["qr", "0 1 2; 1 3 0; 2 0 5; 1 1 1", "--method", "householder", "--explain"],
    )
    output(sys.executable, "-m", "purela", *words, "--output", lesson, cwd=ROOT)
    script, chromium = ROOT / ".ci" / "page.mjs", shutil.which("chromium")
    seen = json.loads(output("node", script, MODULES, chromium, built, lesson))
    times = {
        name: (round(median(each["times"])), round(max(each["times"])))
        for name, each in seen["redraws"].items()
    }
    print(f"Painted, Python started, first result, in ms: {seen['marks']}. ")
    print(f"The median and the longest redraw of a drag, in ms: {times}")
    return seen


def test_it_is_one_valid_file_with_pyodides_notice(built):
    assert built.stat().st_size <= 10_000_000
    assert "Mozilla Public License 2.0" in built.read_text(encoding="utf-8")
    checker = MODULES / "vnu-jar" / "build" / "dist" / "vnu.jar"
    assert output("java", "-jar", checker, "--stdout", "--errors-only", built) == ""


def test_it_shows_before_python_starts_and_nothing_leaves(seen):
    assert seen["marks"] == sorted(seen["marks"])
    assert "2.91849782" in seen["first"]
    assert (seen["errors"], seen["requests"]) == ([], [])


def test_a_file_is_refused_mended_analysed_and_downloaded(seen):
    assert "“Encoding: cp1252 (Excel)”" in seen["refusal"]
    assert "2 variables: año and <b>peso</b>" in seen["mended"]
    assert "2 variables: año y <b>peso</b>" in seen["spanish"]
    assert seen["download"].startswith("row;PC1;PC2\n1;-1,")


def test_long_work_can_be_cancelled(seen):
    assert "Cancelled" in seen["cancelled"]
    assert "A is diagonalizable" in seen["afterwards"]


def test_points_follow_the_mouse_the_keys_and_a_finger(seen):
    for scene in seen["redraws"].values():
        assert (scene["states"], scene["miss"] < 1.5) == (3, True)
    assert seen["touched"] == {"changed": True, "by": pytest.approx(60, abs=2)}
    assert seen["played"].startswith("Rotation 2.")


def test_every_screen_is_accessible_and_fits_a_phone(seen):
    assert "Análisis de componentes principales" in seen["phone"]
    assert (seen["violations"], max(seen["widths"])) == ([], 0)


def test_a_saved_lesson_steps_on_screen_and_is_whole_otherwise(seen):
    assert seen["stepper"] == {"at": "2 / 3", "screen": 1, "print": 3, "plain": 3}


def test_it_starts_and_answers_in_webkit(built):
    script = """
    const shown = async (words) => {
      const result = document.getElementById("result");
      while (!result.innerText.includes(words)) await new Promise((on) => setTimeout(on, 100));
      return result.innerText;
    };
    const first = await shown("Principal");
    document.querySelector('[data-action="example:eigen"]').click();
    return [first, await shown("Eigenvalues")];
    """
    first, second = in_webkit(built, script)
    assert ("2.91849782" in first, "3.61803399" in second) == (True, True)


def test_a_pyodide_that_was_changed_is_refused(tmp_path):
    require_hash = runpy.run_path(str(ROOT / "web" / "build.py"))["require_hash"]
    for name in ("pyodide", "ws"):
        shutil.copytree(MODULES / name, tmp_path / name)
    require_hash(tmp_path)
    with open(tmp_path / "pyodide" / "pyodide.asm.mjs", "ab") as file:
        file.write(b" ")
    with pytest.raises(SystemExit, match="SHA-256"):
        require_hash(tmp_path)

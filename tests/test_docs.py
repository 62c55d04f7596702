"""The examples in the README and the docs are run, and what the docs point to must exist."""

import doctest
import re
import shlex
import shutil
import subprocess
import sys

import pytest
from examples import ROOT

PAGES = [ROOT / "README.md", ROOT / "data" / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


def blocks(page, language):
    return "\n".join(re.findall(rf"```{language}\n(.*?)```", text_of(page), re.S))


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "data", tmp_path / "data")
    monkeypatch.chdir(tmp_path)


@pages_with("pycon")
def test_python_examples(page, checkout):
    examples = doctest.DocTestParser().get_doctest(blocks(page, "pycon"), {}, page.name, None, 0)
    assert doctest.DocTestRunner().run(examples).failed == 0


@pages_with("console")
def test_commands(page, checkout, run):
    for example in re.split(r"(?m)^\$ ", blocks(page, "console"))[1:]:
        command, expected = example.split("\n", 1)
        ran = run(*shlex.split(command.split("purela ", 1)[1]))
        assert ran.status == 0, command
        pattern = ".*".join(
            re.escape(part.strip("\n")) for part in re.split(r"(?m)^\.\.\.$", expected)
        )
        assert re.fullmatch(pattern, ran.out.strip("\n"), re.S), command


def test_links_and_theorems_exist():
    for page in PAGES:
        for link in re.findall(r"\]\((?!http)([^)#]+)", text_of(page)):
            assert (page.parent / link).exists(), link
        for name, link in re.findall(r"\[(test_\w+)\]\((.*?)\)", text_of(page)):
            assert f"def {name}(" in text_of(page.parent / link), name


def test_one_command_regenerates_the_gallery_and_the_lesson(tmp_path):
    subprocess.run(
        [sys.executable, str(ROOT / "docs" / "regenerate.py"), str(tmp_path)], check=True
    )
    for folder in ("gallery", "lesson"):
        made, kept = (
            {path.name for path in (top / folder).iterdir()} for top in (tmp_path, ROOT / "docs")
        )
        assert made == kept
    assert text_of(tmp_path / "gallery" / "scree.svg") == text_of(
        ROOT / "docs" / "gallery" / "scree.svg"
    )

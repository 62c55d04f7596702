"""The rules by which the source is laid out."""

import ast
import subprocess
import sys

import pytest
from examples import ROOT

import purela

BELOW = {"words": set(), "core": {"words"}}
BELOW["factor"] = BELOW["tables"] = {"core", "words"}
BELOW["fit"] = {"factor", "tables", *BELOW["factor"]}
BELOW["analysis"] = {"fit", *BELOW["fit"]}
BELOW["fit"] |= {"analysis"}
BELOW["show"] = {"core", "words"}
BELOW["plot"] = {"show", "fit", *BELOW["fit"]}
BELOW["lessons"] = {"plot", *BELOW["plot"]}
BELOW["cli"] = {"lessons", *BELOW["lessons"]}
SOURCES = sorted((ROOT / "purela").glob("*/**/*.py"))


def imported(node):
    """The modules that are imported when the code runs."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield node.module
    elif not (isinstance(node, ast.If) and getattr(node.test, "id", "") == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imported(child)


def imports_of(path):
    return [name.split(".") for name in imported(ast.parse(path.read_text(encoding="utf-8")))]


def test_imports_point_downwards():
    for path in SOURCES:
        layer = path.relative_to(ROOT).parts[1]
        layers = {name[1] for name in imports_of(path) if name[0] == "purela" and name[1:]}
        assert layers <= BELOW[layer] | {layer, "saving"}, path


def test_everything_imported_is_in_the_standard_library():
    names = {name[0] for path in SOURCES for name in imports_of(path)} - {"purela"}
    command = [sys.executable, "-I", "-S", "-c", f"import {', '.join(names)}"]
    assert subprocess.run(command).returncode == 0


@pytest.mark.parametrize("layer", ["core", "factor", "fit"])
def test_the_textbook_neither_prints_nor_opens_files(layer):
    for path in (ROOT / "purela" / layer).glob("*.py"):
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        assert not {node.id for node in nodes if isinstance(node, ast.Name)} & {"print", "open"}


def test_every_public_name_is_there():
    assert all(getattr(purela, name).__name__.endswith(name) for name in purela.__all__)

"""The rules by which the source is laid out."""

import ast
import os
import subprocess
import sys
from graphlib import TopologicalSorter

import pytest
from examples import ROOT

import purela

# What each folder may import, besides all that those may.
USES = {
    "words": [],
    "errors": ["words"],
    "arithmetic": ["errors"],
    "support": ["arithmetic"],
    "core": ["support"],
    "factor": ["core"],
    "fit": ["factor"],
    "calculator": ["factor"],
    "saving": ["core"],
    "tables": ["saving"],
    "analysis": ["fit", "tables"],
    "figures": ["saving"],
    "documents": ["figures"],
    "plot": ["analysis", "calculator", "figures"],
    "commands": ["plot", "documents"],
    "lessons": ["commands"],
    "__init__": ["lessons"],
    "cli": ["__init__"],
    "__main__": ["cli"],
}
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_text(encoding="utf-8")
    )
    for path in (ROOT / "purela").rglob("*.py")
}


def imported(module):
    """Every module that it names, in functions and under TYPE_CHECKING too."""
    for node in ast.walk(SOURCES[module]):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            inner = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in SOURCES else node.module for name in inner)


GRAPH = {module: set(imported(module)) & set(SOURCES) for module in SOURCES}


def folder_of(module):
    return [*module.split("."), "__init__"][1]


def below(folder):
    return {folder}.union(*map(below, USES[folder]))


def test_imports_point_downwards():
    for module, others in GRAPH.items():
        assert set(map(folder_of, others)) <= below(folder_of(module)), module


def test_no_files_import_one_another_in_a_ring():
    assert len(list(TopologicalSorter(GRAPH).static_order())) == len(SOURCES)


def test_everything_imported_is_in_the_standard_library():
    names = {name.split(".")[0] for module in SOURCES for name in imported(module)} - {"purela"}
    command = [sys.executable, "-I", "-S", "-c", f"import {', '.join(names)}"]
    assert subprocess.run(command).returncode == 0


def test_the_textbook_neither_prints_nor_opens_files():
    for module, tree in SOURCES.items():
        if folder_of(module) in ("arithmetic", "core", "factor", "fit"):
            names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
            assert not names & {"print", "open"}, module


def test_a_plain_matrix_needs_none_of_the_reader():
    code = "import purela as p, sys; A = p.Matrix([[1, 2], [2, 1], [4, 4]]); p.pca(A).scores"
    code += "; p.fit_circle(A).notes; print(*(m for m in sys.modules if 'purela.tables.' in m))"
    variables = {**os.environ, "PYTHONPATH": str(ROOT)}
    loaded = subprocess.check_output([sys.executable, "-c", code], env=variables, text=True)
    assert set(loaded.split()) == {
        f"purela.tables.{name}" for name in ("named", "table", "display")
    }


@pytest.mark.parametrize("module", [purela, purela.plot])
def test_every_public_name_has_a_docstring_with_an_example(module):
    for name in module.__all__:
        assert getattr(module, name).__name__.endswith(name)
        assert ">>> " in getattr(module, name).__doc__, name

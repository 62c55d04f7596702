"""The demo gives the same numbers wherever there is a Python. .ci/run says what these need."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import nbclient
import nbformat
import pytest

ROOT = Path(__file__).resolve().parent.parent
PYTHONS = os.environ.get("PYTHONS", "").split() or [sys.executable]


def output(*command, cwd=None, **variables):
    command, variables = list(map(str, command)), {**os.environ, **variables}
    return subprocess.check_output(command, cwd=cwd, env=variables, text=True)


def numbers(text):
    circle, pca = json.loads(text).values()
    loadings = [entry for row in pca["loadings"] for entry in row]
    return [circle["radius"], *circle["center"], *pca["eigenvalues"], *loadings, *pca["scores"][0]]


@pytest.fixture(scope="module")
def expected():
    here = output(sys.executable, "-m", "purela", "demo", "--json", cwd=ROOT)
    return pytest.approx(numbers(here), rel=1e-12)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """`build` makes the sdist, and then the wheel from that."""
    folder = tmp_path_factory.mktemp("dist")
    output(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.mark.parametrize("python", PYTHONS)
def test_a_bare_read_only_checkout_with_no_network(python, expected, tmp_path):
    for name in ("purela", "data"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    # A network namespace with nothing in it, and no right to override the files' permissions.
    confined = ["unshare", "--map-root-user", "--net", "setpriv", "--bounding-set=-dac_override"]
    output("chmod", "-R", "a-w", tmp_path)
    try:
        assert subprocess.run([*confined, "test", "-w", str(tmp_path)]).returncode == 1
        demo = [*confined, python, "-S", "-m", "purela", "demo"]
        assert numbers(output(*demo, "--json", cwd=tmp_path)) == expected
        assert "Biplot" in output(*demo, cwd=tmp_path)
    finally:
        output("chmod", "-R", "u+w", tmp_path)


@pytest.mark.parametrize("python", PYTHONS)
def test_one_file_to_copy(python, expected, tmp_path):
    output(python, ROOT / ".ci" / "build_pyz.py", cwd=tmp_path)
    assert (tmp_path / "purela.pyz").stat().st_size < 1_500_000
    assert numbers(output(python, "-S", "purela.pyz", "demo", "--json", cwd=tmp_path)) == expected
    for other in PYTHONS:  # which must pass over bytecode that is not theirs
        assert "1.8" in output(other, "purela.pyz", "pca", "1 2; 2 1; 3 4; 4 3; 5 5", cwd=tmp_path)
    assert subprocess.run([python, "purela.pyz", "pca"], cwd=tmp_path).returncode == 2
    code = "import sys; sys.path.insert(0, 'purela.pyz'); import purela as p"
    code += "; print(p.explain(p.pca(p.example('wine')), 'es'))"
    assert "4.70585025" in output(python, "-I", "-S", "-c", code, cwd=tmp_path)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout(source, wheel, expected, tmp_path):
    output(sys.executable, "-m", "venv", tmp_path)
    pip, purela = tmp_path / "bin" / "pip", tmp_path / "bin" / "purela"
    before = set(output(pip, "freeze").splitlines())
    output(pip, "install", "--quiet", wheel if source == "wheel" else f"git+{ROOT.as_uri()}")
    assert [line[:6] for line in set(output(pip, "freeze").splitlines()) - before] == ["purela"]
    assert numbers(output(purela, "demo", "--json", cwd=tmp_path)) == expected
    assert "4.70585025" in output(purela, "pca", "--example", "wine", cwd=tmp_path)
    assert list(tmp_path.glob("lib/*/site-packages/purela/py.typed"))


def test_the_wheel_holds_the_package_alone(wheel):
    with zipfile.ZipFile(wheel) as archive:
        assert all(name.startswith("purela") for name in archive.namelist())
    assert not (ROOT / "purela" / "data").exists()


def test_the_browsers_python(wheel, expected, tmp_path):
    output("npm", "install", "--silent", "--prefix", tmp_path, "pyodide")
    script, modules = ROOT / ".ci" / "pyodide.cjs", str(tmp_path / "node_modules")
    assert numbers(output("node", script, wheel, NODE_PATH=modules)) == expected


def test_the_types_that_a_users_checker_sees(tmp_path):
    code = """
from typing import assert_type
from purela import Matrix, Vector, jacobi, pca
from purela.factor.eigen import Eigen
A, x = Matrix([[2, 1], [1, 2]]), Vector([1, 2])
assert_type(A @ A, Matrix)
assert_type(A @ x, Vector)
assert_type(A @ [1.0, 2.0], Vector)
assert_type(A @ [[1.0], [2.0]], Matrix)
assert_type(x @ x, float)
assert_type(x @ A, Vector)
assert_type(A**2, Matrix)
assert_type(A[:, 0], Vector)
assert_type(next(jacobi(A).steps()).move.angle, float)
pca(A).eigenvalue  # type: ignore[attr-defined]
Eigen(matrix=A, solvr="jacobi", moves=(), diagonal=x)  # type: ignore[call-arg]
"""
    (tmp_path / "user.py").write_text(code)
    output(sys.executable, "-m", "mypy", "--strict", tmp_path / "user.py", cwd=ROOT)


def test_a_jupyter_kernel():
    cells = ["import purela; r = purela.pca(purela.example()); r", "r.loadings"]
    cells += ["purela.plot.biplot(r)", "purela.explain(r)"]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    nbclient.execute(notebook, cwd=ROOT)
    summary, matrix, figure, lesson = (cell.outputs[0].data for cell in notebook.cells)
    assert "2.9185" in summary["text/html"]
    assert "0.521066" in matrix["text/html"]
    assert figure["image/svg+xml"].startswith("<svg")
    assert "<math" in lesson["text/html"]

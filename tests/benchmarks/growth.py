"""Every command and public function, at class size and at 10 and 100 times as many numbers."""

import contextlib
import io
import math
import random
import tempfile
import tracemalloc
from pathlib import Path

from measuring import PYTHON, best_times, duration, simulated_rows, table, write_table

import purela
from purela import plot
from purela.cli.program import main

FACTORS = "eliminate subspaces lu inverse cholesky qr gram_schmidt jacobi tridiagonal_qr eigen svd"
PLOTS = "biplot scores pairs score_pairs component_axes correlation_circle scree heat_map"
PLOTS += " loadings contributions unusual"


def command(*words):
    def run():
        with contextlib.redirect_stdout(io.StringIO()):
            assert main(list(map(str, words))) == 0

    return run


def table_jobs(factor, folder):
    """200 rows of 6 variables, and then more rows. Each job starts from a fresh result."""
    path = write_table(folder / "table.csv", simulated_rows(200 * factor, 6, seed=factor), 6)
    data = purela.read_csv(path)
    result = purela.pca(data, keep=2)

    def fresh():
        return purela.pca(data, keep=2)

    yield "`read_csv`", lambda: purela.read_csv(path)
    yield "`pca`", lambda: purela.pca(data)
    for name in ("scores", "reconstruction", "unusual", "checks"):
        yield f"`.{name}`", lambda name=name: getattr(fresh(), name)
    yield "`.transform`", lambda: result.transform(data)
    yield "`parallel_analysis`", lambda: purela.parallel_analysis(result)
    yield "`write_scores`", lambda: purela.write_scores(fresh(), folder / "scores.csv")
    for name in PLOTS.split():
        yield f"`plot.{name}`", lambda name=name: getattr(plot, name)(fresh()).svg()
    yield "`purela pca`", command("pca", path)
    extra = ("--supplementary", "5,6", "--supplementary-rows", "1-9")
    yield "`purela pca --supplementary`", command("pca", path, *extra)
    yield "`regress`", lambda: purela.regress(data, 1).p_values
    yield "`regress`, degree 5", lambda: purela.regress(data, 1, 2, degree=5).p_values
    terms = {"y": "log(1 + abs(v1))", "x": "v2*v3, cos(v4)", "weights": "1 + v5^2"}
    yield "`regress`, expressions and weights", lambda: purela.regress(data, **terms).p_values
    yield "`purela regress`", command("regress", path, "--y", 1)
    yield "`purela regress --explain`", command("regress", path, "--y", 1, "--explain")
    for kind in ("txt", "md", "html"):
        yield (
            f"PCA lesson, .{kind}",
            command("pca", path, "--explain", "--output", folder / f"a.{kind}"),
        )


def circle_jobs(factor, folder):
    """50 points, and then more."""
    generator = random.Random(factor)
    polar = [(generator.gauss(7, 0.02), generator.uniform(0, 5)) for _ in range(50 * factor)]
    points = [(3 + r * math.cos(t), r * math.sin(t)) for r, t in polar]
    path, fit = write_table(folder / "points.csv", points, 2), purela.fit_circle(points)
    yield "`fit_circle`", lambda: purela.fit_circle(points).radius_error
    yield "`plot.circle`", lambda: plot.circle(fit.replaced()).svg()
    yield "`plot.residuals`", lambda: plot.residuals(fit.replaced()).svg()
    yield "`purela circle`", command("circle", path)
    yield (
        "circle lesson, .html",
        command("circle", path, "--explain", "--output", folder / "b.html"),
    )


def matrix_jobs(factor, folder):
    """Order 6, 19 and 60. The work must grow as the cube of the order: 32 times a step."""
    n = round(6 * math.sqrt(factor))
    A = purela.Matrix(simulated_rows(n, n, seed=factor))
    S, b = A.T @ A + purela.Matrix.identity(n), A[0]
    for name in FACTORS.split():
        yield f"`{name}`", lambda name=name: getattr(purela, name)(S)
    for name in ("solve", "least_squares", "normal_equations"):
        yield f"`{name}`", lambda name=name: getattr(purela, name)(A, b)
    typed = str(S.tolist())
    for words in (
        ["qr", typed],
        ["eigen", typed],
        ["solve", typed, str(list(b))],
        ["lstsq", typed, str(list(b))],
    ):
        yield f"`purela {words[0]} --explain`", command(*words, "--explain")


def exact_jobs(factor, folder):
    """Whole numbers of one digit, of order 3, 8 and 20."""
    n, generator = {1: 3, 10: 8, 100: 20}[factor], random.Random(factor)
    b, *A = ([generator.randint(-9, 9) for _ in range(n)] for _ in range(n + 1))
    for name in ("determinant", "inverse", "subspaces", "gram_schmidt"):
        yield f"exact `{name}`", lambda name=name: getattr(purela, name)(A)
    for name in ("solve", "least_squares"):
        yield f"exact `{name}`", lambda name=name: getattr(purela, name)(A, b)
    yield "exact `eigen`, order 8 at most", lambda: purela.eigen([row[:8] for row in A[:8]])


def peak(job):
    tracemalloc.start()
    job()
    size = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return size


def lines(scratch):
    for jobs in (table_jobs, circle_jobs, matrix_jobs, exact_jobs):
        folders = {factor: Path(scratch, str(factor)) for factor in (1, 10, 100)}
        for folder in folders.values():
            folder.mkdir(exist_ok=True)
        for sizes in zip(*(jobs(factor, folder) for factor, folder in folders.items())):
            times = best_times([job for _, job in sizes], seconds=0.2, rounds=2)
            memory = [f"{peak(job) / 1e6:.2f}" for _, job in sizes[1:]]
            yield sizes[0][0], *map(duration, times), " and ".join(memory)


with tempfile.TemporaryDirectory() as scratch:
    header = ["Work", "Class size", "× 10", "× 100", "MB at × 10 and × 100"]
    table(f"Growth, {PYTHON}", header, lines(scratch))

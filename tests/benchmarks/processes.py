"""Whole processes, from a file to the answer, beside pandas with scikit-learn. Needs os.wait4."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from measuring import best_times, duration, simulated_rows, table, write_table

HERE = Path(__file__).resolve().parent
REFERENCE, PEER, PYTHONS = Path(sys.argv[1]).resolve(), sys.argv[2], sys.argv[3:]
peaks = {}
LINE = """
import sys, pandas, sklearn.linear_model as models
frame = pandas.read_csv(sys.argv[1])
print(models.LinearRegression().fit(frame.iloc[:, 1:], frame.iloc[:, 0]).coef_)
"""


def job(*command):
    def run():
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, cwd=tempfile.gettempdir())
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        assert process.returncode == 0, command
        peaks[run] = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)

    return run


def compared(work, ours, theirs, rounds):
    jobs = [job(PEER, *theirs), *(job(python, "-m", "purela", *ours) for python in PYTHONS)]
    peer, *times = best_times(jobs, rounds=rounds)
    cells = [f"{duration(t)}, {peaks[j]:.0f} MB: {peer / t:.2f}×" for j, t in zip(jobs[1:], times)]
    return work, f"{duration(peer)}, {peaks[jobs[0]]:.0f} MB", *cells


def lines(folder):
    iris, peer = str(HERE.parent.parent / "data" / "iris.csv"), str(HERE / "peer.py")
    only_import = "Iris to JSON, against `import numpy` alone"
    yield compared(only_import, ["pca", iris, "--json"], ["-c", "import numpy"], 15)
    A = [[4, 1, -1], [2, 5, -2], [1, 1, 2]]
    script = f"import sympy; print(sympy.Matrix({A}).eigenvects())"
    yield compared("An exact 3 × 3 `eigen`, against SymPy", ["eigen", str(A)], ["-c", script], 15)
    packed = str(Path(folder, "purela.pyz"))
    subprocess.check_output([PEER, HERE.parent.parent / ".ci" / "build_pyz.py", packed])
    yield compared("`demo`, against its own `purela.pyz`", ["demo"], [packed, "demo"], 15)
    ours = ["pca", iris, "--svg", folder]
    yield compared("Iris to report and SVG", ours, [peer, iris, folder], 9)
    for n, m, rounds in [(10_000, 20, 9), (100_000, 20, 5), (1_000_000, 10, 5), (100, 20_000, 2)]:
        path = write_table(Path(folder, "table.csv"), simulated_rows(n, m, seed=n), m)
        yield compared(f"{n:,} × {m:,} to JSON", ["pca", path, "--json"], [peer, path], rounds)
    yield compared(f"{n:,} × {m:,} to report", ["pca", path], [peer, path], rounds)
    for n, m in [(10_000, 5), (100_000, 20), (1_000_000, 2), (1_000_000, 10)]:
        path = write_table(Path(folder, "table.csv"), simulated_rows(n, m, seed=n), m)
        ours = ["regress", path, "--y", "1", "--json"]
        yield compared(f"`regress`, {n:,} × {m}", ours, ["-c", LINE, path], 5)
    path = str(REFERENCE / "tables" / "gasoline.csv")
    yield compared("gasoline.csv to report", ["pca", path, "--ignore", "octane"], [peer, path], 5)


def name_of(python):
    code = "import measuring; print(measuring.PYTHON)"
    return subprocess.check_output([python, "-c", code], cwd=HERE, text=True).strip()


with tempfile.TemporaryDirectory() as scratch:
    header = ["Work", "Peer", *(f"purela, {name_of(python)}" for python in PYTHONS)]
    table("Whole processes: time, peak memory and ratio", header, lines(scratch))

"""Correct digits on published reference problems, beside NumPy's and circle-fit's."""

import math
import random
import re
import sys
from pathlib import Path

from measuring import PYTHON, table

import purela
from purela.analysis.conditioning import orthogonality_error

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
from referees import exact_covariance, exact_eigenvalues, exact_product

REFERENCE, ALONE = Path(sys.argv[1]), "--alone" in sys.argv
if not ALONE:
    import circle_fit
    import numpy as np


def digits(found, true):
    worst = max(abs(a - b) / (abs(b) or 1) for a, b in zip(found, true))
    return max(0.0, min(15.0, -math.log10(worst or 1e-15)))  # NIST certifies 15


def regression(path):
    lines = path.read_text().splitlines()
    certified = [line.split()[1:3] for line in lines[30:60] if re.match(r"\s*B\d", line)]
    true, errors = zip(*(map(float, pair) for pair in certified))
    data = [list(map(float, line.split())) for line in lines[60:] if line.strip()]
    degree = 1 if path.stem in ("Longley", "NoInt1") else len(true) - 1
    fit = purela.regress(data, y=1, degree=degree, intercept=path.stem != "NoInt1")
    powers = range(1, degree + 1)
    A = [[1.0] * fit.intercept + [x**k for k in powers for x in row[1:]] for row in data]
    b = [row[0] for row in data]
    ours = digits(fit.coefficients, true), digits(fit.standard_errors, errors)
    ours += (digits(purela.least_squares(A, b).x, true),)
    peer = ALONE or f"{digits(np.linalg.lstsq(A, b)[0], true):.1f} (numpy.linalg.lstsq)"
    return path.stem, ", ".join(f"{count:.1f}" for count in ours), peer


def circle_errors(path):
    true = list(map(float, path.with_suffix(".fit").read_text().split()))
    plane = [k for k in range(3) if abs(true[3 + k]) < 0.5]
    rows = [line.split() for line in path.read_text().splitlines()[1:] if line.strip()]
    points = [[float(row[k]) for k in plane] for row in rows]

    def error(a, b, r):
        miss = max(math.dist((a, b), [true[k] for k in plane]), abs(r - true[6] / 2))
        return miss / (true[6] / 2)

    fit = purela.fit_circle(points)
    return error(*fit.center, fit.radius), 0 if ALONE else error(
        *circle_fit.standardLSQ(points)[:3]
    )


def eigen_errors(path, solve):
    rows = [line.split() for line in path.read_text().splitlines()[1:] if line.strip()]
    S = [[0.0] * len(rows) for _ in rows]
    for i, (_, diagonal, beside) in enumerate(rows):
        S[i][i] = float(diagonal)
        if i + 1 < len(rows):
            S[i][i + 1] = S[i + 1][i] = float(beside)
    true = list(map(float, path.with_suffix(".eig").read_text().split()[1:]))
    values, P = solve(S)
    worst = max(abs(a - b) for a, b in zip(sorted(values), true)) / max(map(abs, true))
    return worst, orthogonality_error(purela.Matrix(P).T)


def graded(seed):
    """Seven correlated columns, whose spreads run from 1e-6 to 1e6 in a shuffled order."""
    generator = random.Random(seed)
    spreads = generator.sample([10.0**k for k in range(-6, 7, 2)], 7)
    shared = [generator.gauss(0, 1) for _ in range(40)]
    return [[s * (common + generator.gauss(0, 1)) for s in spreads] for common in shared]


def eigenvalue_digits(rows):
    true = exact_eigenvalues(exact_covariance(rows))
    peer = 0 if ALONE else digits(np.linalg.eigh(np.cov(rows, rowvar=False))[0][::-1], true)
    return digits(purela.pca(rows, "center").eigenvalues, true), peer


def singular_value_digits(rows):
    true = list(map(math.sqrt, exact_eigenvalues(exact_product(zip(*rows), rows))))
    peer = 0 if ALONE else digits(np.linalg.svd(rows)[1], true)
    return digits(purela.svd(rows).values, true), peer


def lines():
    yield from map(regression, sorted(REFERENCE.glob("strd/*.dat")))
    ours, peer = map(max, zip(*map(circle_errors, REFERENCE.glob("circle2d/*.ds"))))
    yield "Circles: worst error over the radius", f"{ours:.1e}", f"{peer:.1e} (standardLSQ)"

    def worst(solve):
        return map(max, zip(*(eigen_errors(path, solve) for path in REFERENCE.glob("eigen/*.dat"))))

    peer = (0, 0) if ALONE else tuple(worst(np.linalg.eigh))
    for solver in (purela.jacobi, purela.tridiagonal_qr):
        ours = worst(lambda S, solver=solver: ((eigen := solver(S)).values, eigen.vectors))
        for what, a, b in zip(("eigenvalue error", "largest of PᵀP − I"), ours, peer):
            yield f"`{solver.__name__}`: {what}", f"{a:.1e}", f"{b:.1e} (numpy.linalg.eigh)"
    for what, measure, name in [
        ("eigenvalue", eigenvalue_digits, "eigh"),
        ("singular value", singular_value_digits, "svd"),
    ]:
        ours, peer = map(min, zip(*map(measure, map(graded, range(20)))))
        work = f"Unlike units: digits of the worst {what}"
        yield work, f"{ours:.1f}", f"{peer:.1f} (numpy.linalg.{name})"


width = 2 if ALONE else 3
table(
    f"Accuracy, {PYTHON}", ["Problem", "purela", "Peer"][:width], (row[:width] for row in lines())
)

"""Speed inside one process: beside the pure-Python peers, or with --numpy beside NumPy."""

import math
import random
import sys

from measuring import PYTHON, best_times, duration, table

import purela

gauss = random.Random(5).gauss


def matrix(m, n):
    return [[gauss(0, 1) for _ in range(n)] for _ in range(m)]


def symmetric(n):
    A = matrix(n, n)
    return [[A[i][j] + A[j][i] for j in range(n)] for i in range(n)]


A, B, tall, b = matrix(100, 100), matrix(100, 100), matrix(500, 30), matrix(1, 500)[0]
S30, S100, c = symmetric(30), symmetric(100), b[:100]
# Every library is given its operands in its own type, and the conversion is not timed.
pA, pB, p_tall, p30, p100, p_thin = map(purela.Matrix, (A, B, tall, S30, S100, tall[:100]))
ANY = [row[:30] for row in A[:30]]
p_any = purela.Matrix(ANY)
OURS = {
    "100 × 100 product": lambda: pA @ pB,
    "R of a 500 × 30 QR": lambda: purela.qr(p_tall).R,
    "500 × 30 least squares, refined": lambda: purela.least_squares(p_tall, b).x,
    "`jacobi`, order 30, with vectors": lambda: purela.jacobi(p30).vectors,
    "`tridiagonal_qr`, order 100, with vectors": lambda: purela.tridiagonal_qr(p100).vectors,
    "`solve`, order 100": lambda: purela.solve(pA, c),
    "`inverse`, order 100": lambda: purela.inverse(pA),
    "`determinant`, order 100": lambda: purela.determinant(pA),
    "`svd`, 100 × 30, with vectors": lambda: purela.svd(p_thin).U,
    "`eigen`, order 30, not symmetric, values": lambda: purela.eigen(p_any).values,
}


def pure_peers():
    sys.modules["numpy"] = None  # so that numpy2 takes its pure path
    import matrixa
    import numpy2
    import pymatrix
    from mpmath import fp

    fp.hypot = math.hypot  # its `eig` needs one, and has none
    kinds = {"grokla": pymatrix.Matrix, "matrixa": matrixa.Matrix, "numpy2": numpy2.array}
    pairs = {name: (kind(A), kind(B)) for name, kind in {**kinds, "mpmath.fp": fp.matrix}.items()}
    n_tall, f_tall, f_b, f30, f100 = numpy2.array(tall), *map(fp.matrix, (tall, b, S30, S100))
    gA, mA, nA = (pairs[name][0] for name in kinds)
    products = {name: lambda X=X, Y=Y: X @ Y for name, (X, Y) in pairs.items() if name != "grokla"}
    return [
        {**products, "grokla": lambda: gA * pairs["grokla"][1]},
        {"numpy2": lambda: numpy2.linalg.qr(n_tall)},
        {"mpmath.fp": lambda: fp.qr_solve(f_tall, f_b)},
        {"mpmath.fp": lambda: fp.eigsy(f30)},
        {"mpmath.fp": lambda: fp.eigsy(f100)},
        {
            "numpy2": lambda: numpy2.linalg.solve(nA, numpy2.array(c)),
            "matrixa": lambda: mA.solve(matrixa.Matrix([[x] for x in c])),
        },
        {"numpy2": lambda: numpy2.linalg.inv(nA), "matrixa": mA.inverse},
        {"numpy2": lambda: numpy2.linalg.det(nA), "matrixa": mA.determinant},
        {"mpmath.fp": lambda thin=f_tall[:100, :]: fp.svd_r(thin)},
        {"mpmath.fp": lambda M=fp.matrix(ANY): fp.eig(M, right=False)},
    ]


def numpy_peer():
    import numpy as np
    from numpy import linalg

    nA, nB, n_tall, nb, n30, n100 = map(np.array, (A, B, tall, b, S30, S100))
    jobs = [
        lambda: nA @ nB,
        lambda: linalg.qr(n_tall, "r"),
        lambda: linalg.lstsq(n_tall, nb),
        lambda: linalg.eigh(n30),
        lambda: linalg.eigh(n100),
        lambda: linalg.solve(nA, nb[:100]),
        lambda: linalg.inv(nA),
        lambda: linalg.det(nA),
        lambda: linalg.svd(n_tall[:100], full_matrices=False),
        lambda: linalg.eigvals(nA[:30, :30]),
    ]
    return [{"NumPy": job} for job in jobs]


def lines(peers):
    for (work, ours), theirs in zip(OURS.items(), peers):
        time, *times = best_times([ours, *theirs.values()], seconds=2, rounds=3)
        least, name = min(zip(times, theirs))
        yield work, duration(time), f"{duration(least)} ({name})", f"{least / time:.3g}×"


against = "NumPy" if "--numpy" in sys.argv else "pure Python"
table(
    f"In one process, against {against}, {PYTHON}",
    ["Work", "purela", "Fastest peer", "Ratio"],
    lines(numpy_peer() if "--numpy" in sys.argv else pure_peers()),
)

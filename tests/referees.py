"""Slow, exact answers in Fractions and Decimals, by methods that share nothing with purela's."""

from decimal import Decimal, localcontext
from fractions import Fraction


def exact(rows):
    return [list(map(Fraction, row)) for row in rows]


def exact_product(A, B):
    columns = list(zip(*exact(B)))
    return [[sum(a * b for a, b in zip(row, column)) for column in columns] for row in exact(A)]


def exact_reduced(rows):
    """The reduced row echelon form, and its pivot columns."""
    A, pivots = exact(rows), []
    for j in range(len(A[0])):
        i = len(pivots)
        found = next((k for k in range(i, len(A)) if A[k][j]), None)
        if found is not None:
            A[i], A[found] = A[found], A[i]
            A[i] = [a / A[i][j] for a in A[i]]
            A = [r if r is A[i] else [a - r[j] * b for a, b in zip(r, A[i])] for r in A]
            pivots.append(j)
    return A, tuple(pivots)


def exact_least_squares(A, b):
    columns = list(zip(*exact([*row, b_i] for row, b_i in zip(A, b))))
    normal = [[sum(x * y for x, y in zip(u, v)) for v in columns] for u in columns[:-1]]
    return [float(row[-1]) for row in exact_reduced(normal)[0]]


def exact_covariance(rows):
    columns = [[x - sum(column) / len(column) for x in column] for column in zip(*exact(rows))]
    return [[sum(x * y for x, y in zip(u, v)) / (len(u) - 1) for v in columns] for u in columns]


def exact_eigenvalues(S, count=None):
    """The largest few, all positive, by bisection: S − tI has a positive pivot for each λ > t."""
    with localcontext() as context:
        context.prec = 120
        S = [[Decimal(a.numerator) / a.denominator for a in row] for row in exact(S)]
        return [float(_bisected(S, k)) for k in range(count or len(S))]


def are_eigenvalues(values, S, tolerance):
    """Whether the k-th largest eigenvalue of S lies within a relative tolerance of values[k]."""
    with localcontext() as context:
        context.prec = 120
        S = [[Decimal(a.numerator) / a.denominator for a in row] for row in exact(S)]
        return all(
            _count_above(S, Decimal(value * (1 + tolerance)))
            <= k
            < _count_above(S, Decimal(value * (1 - tolerance)))
            for k, value in enumerate(values)
        )


def _bisected(S, k):
    low, high = Decimal("1e-60"), Decimal("1.37e60")
    for _ in range(68):
        middle = (low * high).sqrt()
        low, high = (middle, high) if _count_above(S, middle) > k else (low, middle)
    return low


def _count_above(S, t):
    A, count = [[a - t * (i == j) for j, a in enumerate(row)] for i, row in enumerate(S)], 0
    while A:
        (pivot, *top), *rest = A
        count += pivot > 0
        A = [[a - row[0] / pivot * b for a, b in zip(row[1:], top)] for row in rest]
    return count

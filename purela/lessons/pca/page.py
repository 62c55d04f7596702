"""The numbers of a PCA as they stand on a student's page.

A small table is there whole, in fractions and roots wherever those are neat. A large one has its
first rows and its last.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from operator import sub

from purela.analysis.components import Components
from purela.analysis.decomposition import EXACT_COLUMNS, EXACT_ROWS
from purela.analysis.pca import PCA
from purela.arithmetic.kinds import is_exact
from purela.core.kernels import dot, dots, largest
from purela.lessons.common.formatter import Formatter
from purela.lessons.common.notation import Number, Numbers, as_text, exact_tex
from purela.support.printing import GAP

Lines = Sequence[Numbers]
HAND_ROWS, HAND_COLUMNS = EXACT_ROWS, EXACT_COLUMNS
MOST_COMPONENTS = 5
NEAT = 14  # characters, at most


class Page:
    def __init__(self, result: Components, fmt: Formatter) -> None:
        self.result, self.fmt, self.m = result, fmt, len(result.columns)
        self.count = min(len(result.eigenvalues), MOST_COMPONENTS)  # of the components shown
        self.is_whole, self.places = False, list[int]()  # of the rows shown, with a GAP
        if isinstance(result, PCA):
            n = len(result.table)
            self.is_whole = n <= HAND_ROWS and self.m <= HAND_COLUMNS
            self.places = list(range(n)) if self.is_whole or n < 7 else [0, 1, 2, GAP, n - 2, n - 1]
        self.rows = [i for i in self.places if i != GAP]

    @property
    def pca(self) -> PCA:
        assert isinstance(self.result, PCA)
        return self.result

    def _neat(self, lines: Lines) -> Lines:
        """As they are if all are neat, and otherwise all in floats."""
        is_neat = all(_is_neat(a) for line in lines for a in line)
        return lines if is_neat else [list(map(float, line)) for line in lines]

    def _columns_cleared(self, rows: Lines) -> Lines:
        return self._neat(list(zip(*(self.fmt.cleared(c, 2 * largest(c)) for c in zip(*rows)))))

    @cached_property
    def data(self) -> Lines:
        if self.is_whole and self.pca.parts.book:
            return self._neat(self.pca.parts.book.data)
        return [[x[i] for x in self.pca.table.values] for i in self.rows]

    @cached_property
    def means(self) -> Numbers:
        return self._neat([self.pca.mean])[0]

    @cached_property
    def variances(self) -> Numbers:
        return self._neat([[s.deviation * s.deviation for s in self.pca.scalings]])[0]

    @cached_property
    def divisors(self) -> Numbers:
        return self._neat([self.pca.scale])[0]

    @cached_property
    def centred(self) -> Lines:
        scalings = [s._replace(divisor=1) for s in self.pca.scalings]
        rows = [[s.apply([a])[0] for s, a in zip(scalings, row)] for row in self.data]
        return self._columns_cleared(rows)

    @cached_property
    def X(self) -> Lines:
        return self._columns_cleared(self._scaled)

    @cached_property
    def _scaled(self) -> Lines:
        return self.pca.scaled if self.is_whole else self.pca.X.rows(self.rows)

    @cached_property
    def C(self) -> Lines:
        """Of the first few variables."""
        C = self.result.covariance_of(range(min(self.m, HAND_COLUMNS)))
        s = [C[j][j] ** 0.5 for j in range(len(C))]
        pairs = [zip(row, s) for row in C]
        return self._neat(
            [[self.fmt.cleared([c], t * s_i)[0] for c, t in row] for row, s_i in zip(pairs, s)]
        )

    @cached_property
    def values(self) -> Numbers:
        """One for each variable, if those are few."""
        values = self.result.eigenvalues
        zeros = [0 * values[0]] * (min(self.m, HAND_COLUMNS) - len(values))
        return self._neat([[*values, *zeros]])[0]

    @cached_property
    def polynomial(self) -> Numbers:
        """The coefficients of det(λI − C), which is the product of the λ − λₖ."""
        if exact := getattr(self.result.solved, "polynomial", None):
            return self._neat([exact])[0]
        p = [1.0]
        for value in self.values:
            p = [a - value * b for a, b in zip([*p, 0.0], [0.0, *p])]
        return p

    @cached_property
    def P(self) -> Lines:
        """By columns."""
        return self._neat([self.fmt.cleared(p, 2.0) for p in self.result.P.first(self.count).T])

    @cached_property
    def directions(self) -> Lines:
        """Multiples of those, as they are first found: in whole numbers, or with an entry 1."""
        units = [list(map(float, p)) for p in self.P]
        if self.result.solver == "characteristic":
            found = zip(self.result.solved.directions, units)
            exact = [v if dot(v, p) > 0 else [-a for a in v] for v, p in found]
            if self._neat(exact) is exact:
                return exact
        lasts = (next(abs(a) for a in p[::-1] if abs(a) > 0.05) for p in units)
        return [[a / last for a in p] for p, last in zip(units, lasts)]

    @cached_property
    def T(self) -> Lines:
        if self.is_whole:
            T: Lines = self.pca.parts.T.first(self.count)
        else:
            T = [dots(self.result.axes(range(self.count)), x) for x in self._scaled]
        values = self.result.eigenvalues  # a component with no variance has no scores
        return self._columns_cleared([[t * bool(v) for t, v in zip(row, values)] for row in T])

    @cached_property
    def E(self) -> Lines:
        X, reduced = self._scaled, self.pca.reduced
        if self.is_whole:
            E: Lines = reduced.residual
        else:
            P = reduced.axes(range(reduced.kept))
            E = [list(map(sub, x, dots(zip(*P), dots(P, x)))) for x in X]
        return self._neat([self.fmt.cleared(e, 2 * largest(x)) for e, x in zip(E, X)])


def _is_neat(x: Number) -> bool:
    """Someone who is given decimals does not turn them into fractions."""
    if not is_exact(x):
        return False
    text = as_text(exact_tex(x, True))
    if "/" in text and x.is_decimal:
        return "√" in text and len(text) <= NEAT // 2
    longest = 2 if "√" in text and "(" not in text else 3  # digits under a root or a bar
    is_short = all(len(digits) <= longest for digits in re.findall(r"[/√](\d+)", text))
    return is_short and 0 < len(text) <= NEAT

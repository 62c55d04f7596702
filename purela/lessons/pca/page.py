"""The numbers of a PCA as they stand on a student's page.

A small table is there whole, in fractions and roots wherever those are neat. A large one has its
first rows and its last. Exact numbers are shown only where they agree with the result's floats.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from math import isclose
from operator import sub
from typing import Any

from purela.analysis.components import Components
from purela.analysis.pca import PCA
from purela.core.exact import Number, Numbers, recognised
from purela.core.kernels import dot, dots, gram, largest, without_speck
from purela.core.printing import GAP
from purela.core.surd import Nested, root
from purela.factor import characteristic
from purela.factor.gram_schmidt import unit
from purela.lessons.common.notation import as_text, exact_tex, has_decimals

Lines = Sequence[Numbers]
HAND_ROWS, HAND_COLUMNS = 12, 4
MOST_COMPONENTS = 5
NEAT = 14  # characters, at most


class Page:
    def __init__(self, result: Components) -> None:
        self.result, self.m = result, len(result.columns)
        self.count = min(len(result.eigenvalues), MOST_COMPONENTS)  # of the components shown
        self.exact: dict[str, Lines] = {}
        self.is_whole, self.places = False, list[int]()  # of the rows shown, with a GAP
        if isinstance(result, PCA):
            n = len(result.table)
            self.is_whole = n <= HAND_ROWS and self.m <= HAND_COLUMNS
            self.places = list(range(n)) if self.is_whole or n < 7 else [0, 1, 2, GAP, n - 2, n - 1]
        self.rows = [i for i in self.places if i != GAP]
        with suppress(Nested):  # from there on, two different roots would meet
            if isinstance(result, PCA) and self.is_whole:
                self._from_rows(result)
            elif not self.rows and self.m <= HAND_COLUMNS:
                self._from_covariances(C := recognised(result.covariance).exact or (), C)

    def _from_rows(self, result: PCA) -> None:
        if not (data := recognised(result.table).exact):
            return
        columns, d = list(zip(*data)), result.denominator
        means = [sum(x) / len(x) for x in columns]
        centred = [[a - mean for a in x] for x, mean in zip(columns, means)]
        S = [[entry / d for entry in row] for row in gram(centred)]
        squares = [  # of the divisors
            {"standard": S[j][j], "minmax": (max(x) - min(x)) ** 2}.get(result.scaling)
            or x[0] * 0 + 1
            for j, x in enumerate(columns)
        ]
        X = [[a / root(q) for a, q in zip(row, squares)] for row in zip(*centred)]
        self.exact |= {"data": data, "means": [means], "centred": list(zip(*centred)), "X": X}
        self.exact["variances"] = [[S[j][j] for j in range(self.m)]]
        self.exact["divisors"] = [list(map(root, squares))]
        C = [[c / root(p * q) for c, q in zip(row, squares)] for row, p in zip(S, squares)]
        self._from_covariances(C, [[c / p for c in row] for row, p in zip(S, squares)])
        if P := self.exact.get("P"):
            self.exact["T"] = [dots(P, x) for x in X]
            self.exact["E"] = self._left(X, P)

    def _from_covariances(self, C: Lines, similar: Lines) -> None:
        """`similar` has the same eigenvalues as C, and no roots among its entries."""
        if not C:
            return
        p = characteristic.characteristic_polynomial(similar)
        self.exact |= {"C": C, "polynomial": [p]}
        factors = characteristic.factors_for(similar, p)
        if any(len(factor.roots) > 2 for factor in factors):
            return
        values = sorted((x for f in factors for x in f.roots * f.power), key=float, reverse=True)
        self.exact["values"], directions = [values], []
        for value, axis in zip(values, self.result.axes(range(self.count))):
            v, *others = characteristic.null_space(characteristic.shifted(C, value))
            if others:  # then the axes are not unique, and the solver's are shown
                return
            sign = 1 if dot(list(map(float, v)), axis) > 0 else -1
            directions.append([sign * a for a in characteristic.in_whole_numbers(v)])
        self.exact["directions"] = directions
        P = list(map(unit, directions))
        if not any(isinstance(a, float) for p in P for a in p):
            self.exact["P"] = P

    def _neat(self, name: str, floats: Lines) -> Lines:
        exact, size = self.exact.get(name), largest(map(largest, floats))
        pairs = (pair for lines in zip(exact or (), floats) for pair in zip(*lines))
        fits = all(self._is_neat(a) and isclose(a, x, abs_tol=1e-9 * size) for a, x in pairs)
        return exact if exact and fits else floats

    def _is_neat(self, x: Number) -> bool:
        """Someone who is given decimals does not turn them into fractions."""
        text, given = as_text(exact_tex(x, True)), self.exact.get("data") or self.exact["C"]
        if "/" in text and has_decimals(given):
            return "√" in text and len(text) <= NEAT // 2
        longest = 2 if "√" in text and "(" not in text else 3  # digits under a root or a bar
        is_short = all(len(digits) <= longest for digits in re.findall(r"[/√](\d+)", text))
        return is_short and 0 < len(text) <= NEAT

    def _of_variables(self, name: str, measure: Callable[[Any], float]) -> Numbers:
        return self._neat(name, [list(map(measure, self.pca.scalings))])[0]

    @property
    def pca(self) -> PCA:
        assert isinstance(self.result, PCA)
        return self.result

    @cached_property
    def data(self) -> Lines:
        return self._neat("data", [[x[i] for x in self.pca.table.values] for i in self.rows])

    @cached_property
    def means(self) -> Numbers:
        return self._of_variables("means", lambda s: s.mean)

    @cached_property
    def variances(self) -> Numbers:
        return self._of_variables("variances", lambda s: s.deviation * s.deviation)

    @cached_property
    def divisors(self) -> Numbers:
        return self._of_variables("divisors", lambda s: s.divisor)

    @cached_property
    def centred(self) -> Lines:
        scalings = [s._replace(divisor=1.0) for s in self.pca.scalings]
        rows = ([s.apply([float(a)])[0] for s, a in zip(scalings, row)] for row in self.data)
        return self._neat("centred", _cleared(list(rows), by_column=True))

    @cached_property
    def X(self) -> Lines:
        return self._neat("X", _cleared(self.pca.X.rows(self.rows), by_column=True))

    @cached_property
    def C(self) -> Lines:
        """Of the first few variables."""
        C = self.result.covariance_of(range(min(self.m, HAND_COLUMNS)))
        sizes = [C[j][j] ** 0.5 for j in range(len(C))]
        rows = ([without_speck(c, s * t) for c, t in zip(row, sizes)] for row, s in zip(C, sizes))
        return self._neat("C", list(rows))

    @cached_property
    def values(self) -> Numbers:
        """One for each variable, if those are few."""
        values = self.result.eigenvalues
        return self._neat(
            "values", [[*values, *[0.0] * (min(self.m, HAND_COLUMNS) - len(values))]]
        )[0]

    @cached_property
    def polynomial(self) -> Numbers:
        """The coefficients of det(λI − C), which is the product of the λ − λₖ."""
        p = [1.0]
        for value in map(float, self.values):
            p = [a - value * b for a, b in zip([*p, 0.0], [0.0, *p])]
        return self._neat("polynomial", [p])[0]

    @cached_property
    def P(self) -> Lines:
        """By columns."""
        return self._neat("P", _cleared(self.result.axes(range(self.count))))

    @cached_property
    def directions(self) -> Lines:
        """Multiples of those, as they are first found: in whole numbers, or with an entry 1."""
        exact = self.exact.get("directions", ())
        if (
            exact
            and (neat := self._neat("directions", [list(map(float, v)) for v in exact])) is exact
        ):
            return neat
        units = [list(map(float, p)) for p in self.P]
        lasts = (next(abs(a) for a in p[::-1] if abs(a) > 0.05) for p in units)
        return [[a / last for a in p] for p, last in zip(units, lasts)]

    @cached_property
    def T(self) -> Lines:
        P, values = self.result.axes(range(self.count)), self.result.eigenvalues
        T = ([t * bool(v) for t, v in zip(dots(P, x), values)] for x in self.pca.X.rows(self.rows))
        return self._neat("T", _cleared(list(T), by_column=True))

    @cached_property
    def E(self) -> Lines:
        X, reduced = self.pca.X.rows(self.rows), self.pca.reduced
        E = self._left(X, reduced.axes(range(reduced.kept)))
        return self._neat(
            "E", [[without_speck(e, 4 * largest(x)) for e in line] for line, x in zip(E, X)]
        )

    def _left(self, X: Lines, P: Lines) -> Lines:
        kept = P[: self.pca.reduced.kept]
        return [list(map(sub, x, dots(zip(*kept), dots(kept, x)))) for x in X]


def _cleared(rows: Lines, by_column: bool = False) -> Lines:
    """Without specks of rounding, beside the largest entry of their row or column."""
    if by_column:
        return list(zip(*_cleared(list(zip(*rows)))))
    return [[without_speck(a, top) for a in row] for row in rows for top in [4 * largest(row)]]

"""Every equation that a lesson prints is redone on a calculator, and its sides must agree.

A symbol keeps the value that it was last given in its section. A formula in symbols alone, such as
Hy = y − 2(v·y/v·v)v, is remembered, and is tried whenever its left side is later given a value.
"""

import re
from contextlib import suppress

import pytest
from calculator import Rounded, Unknown, agree, name_of, value_of
from examples import gaussian, matrices, seeds, symmetric_matrices, whole_matrices
from hypothesis import given, settings
from hypothesis import strategies as st
from results import RESULTS, WITH_OPTIONS, outcome

import purela
from purela.documents.blocks import Equation, Section, Steps, unstepped
from purela.fit.shortest import shortest_solution

CONSTANTS = {r"\lambda": Rounded(1.2345), "i": Rounded(1j)}  # an identity holds for any λ


def sections(blocks):
    """The formulas of each section, in order."""
    blocks = unstepped(blocks)
    yield [block.tex for block in blocks if isinstance(block, Equation)]
    for block in blocks:
        if isinstance(block, (Section, Steps)):
            yield from sections(block.blocks)


def values_of(sides, known):
    for side in sides:
        with suppress(Unknown):
            yield value_of(side, known)


def redone(document):
    """How many pairs of sides were compared."""
    formulas, count = {}, 0
    for section in sections(document.blocks):
        known = dict(CONSTANTS)
        for clause in (clause for tex in section for clause in re.split(r",? *\\quad", tex)):
            left, *sides = re.split(r"=|\\leftarrow|\\to\b|\\approx", clause)
            name = name_of(left)
            is_symbol = re.fullmatch(r"\\?[a-zA-Z]+(_\w+)?", name)
            is_condition = [name_of(side) for side in sides[-1:]] == ["0"] and "lambda" in clause
            values = [] if is_condition else list(values_of(sides, known))
            if sides and not values and "=" in clause:
                formulas[name] = sides[-1]
            if values and "=" in clause:
                values += values_of([formulas[name]] if name in formulas else [], known)
            if values and not is_symbol:
                values += values_of([left], known)
            assert all(agree(values[0], value) for value in values[1:]), clause
            count += len(values[1:])
            if is_symbol and name != r"\lambda":
                known.pop(name, None)
                known |= {name: values[-1]} if values else {}
    return count


# The fewest comparisons that a lesson must allow, so that the test cannot pass by seeing none.
LEAST = {"jacobi": 20, "householder": 10, "gram-schmidt": 8, "cholesky": 6, "determinant": 1}
LEAST |= {"iris": 35, "circle": 8, "least squares": 5, "tridiagonal": 3, "covariance": 15}
LEAST |= {"products": 20, "vectors": 8, "numbers": 15, "span": 15, "order 4": 8, "quartic": 10}


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("name", RESULTS)
def test_the_sides_of_every_equation_agree(name, lang):
    assert redone(purela.explain(RESULTS[name], lang)) >= LEAST.get(name, 0)


@pytest.mark.parametrize("name", ["both triangles", "power"])
def test_so_do_those_of_an_option(name):
    result, options = WITH_OPTIONS[name]
    assert redone(purela.explain(result, **options)) > redone(purela.explain(result))


@settings(max_examples=settings().max_examples // 3)
@given(seeds, matrices(), symmetric_matrices())
def test_the_sides_agree_on_any_input(seed, A, S):
    tall = gaussian(5, 3, seed)
    results = [purela.qr(A), purela.jacobi(S), purela.tridiagonal_qr(S), purela.pca(tall)]
    results += [purela.gram_schmidt(tall), purela.least_squares(tall[:, :2], tall[:, 2])]
    results += [purela.determinant(tall[:3]), outcome(purela.solve, A, A[:, 0])]
    assert sum(redone(purela.explain(result)) for result in results) > 40


@settings(max_examples=settings().max_examples // 3)
@given(whole_matrices(st.integers(1, 4), st.integers(1, 4)), st.sampled_from([1, 3, 10]))
def test_the_sides_agree_on_any_exercise(whole, denominator):
    A, n = whole / denominator, min(whole.shape)
    M, b, S = A[:n, :n], range(len(A)), whole.T @ whole + purela.Matrix.identity(len(A[0]))
    results = [purela.lu(A), purela.subspaces(A), purela.svd(A), shortest_solution(A, b)]
    results += [purela.eigen(M), purela.eigen(S), purela.determinant(M), purela.cholesky(S)]
    results += [purela.gram_schmidt(S), purela.least_squares(S, S[0]), outcome(purela.solve, A, b)]
    results += [purela.span(A.T, b), purela.pseudoinverse(A), purela.svd(A, full=True)]
    results += [purela.calculate("M^3 - 2M'M + det(M) M^0", M=M)]
    assert sum(redone(purela.explain(result)) for result in results) > 10


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("householder", r"y - 2 \frac", r"y - \frac"),
        ("householder", r"y - 2 \frac", r"y + 2 \frac"),
        ("householder", r"- 2 \cdot", r"+ 2 \cdot"),
        ("householder", r"v = x - \Vert x \Vert e_1 =", r"v = x + \Vert x \Vert e_1 ="),
        ("determinant", r"\det A = ", r"\det A = -"),
        ("circle", r"\sqrt{c + a^2 + b^2} = \sqrt{", r"\sqrt{c + a^2 + b^2} = 2 \sqrt{"),
    ],
)
def test_a_wrong_sign_or_factor_would_be_noticed(name, right, wrong):
    def spoiled(block):
        if isinstance(block, (Section, Steps)):
            return block._replace(blocks=list(map(spoiled, block.blocks)))
        return Equation(block.tex.replace(right, wrong)) if isinstance(block, Equation) else block

    lesson = purela.explain(RESULTS[name])
    with pytest.raises(AssertionError):
        redone(lesson.replaced(blocks=list(map(spoiled, lesson.blocks))))

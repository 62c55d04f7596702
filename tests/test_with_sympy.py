"""Optional cross-checks of the exact answers, which run where SymPy is installed.

Each takes 60 problems, or 3,000 with --hypothesis-profile=hunt.
"""

import random
from fractions import Fraction

import pytest
from examples import seeds
from hypothesis import given

import purela

sympy = pytest.importorskip("sympy")


def problem(seed, most=5, square=False):
    """Whole numbers, fractions or decimals; sparse or full; of any rank."""
    generator = random.Random(seed)
    m, n = generator.randint(1, most), generator.randint(1, most)
    bottoms, zeros = generator.choice([[1], [1], [1, 2, 3, 7], [10]]), generator.choice([0, 0.5])

    def entry():
        top = 0 if generator.random() < zeros else generator.randint(-6, 6)
        return sympy.Rational(top, generator.choice(bottoms))

    A = sympy.Matrix(m, m if square else n, lambda *_: entry())
    if m > 2 and generator.random() < 0.3:
        A[m - 1, :] = A[0, :] - 2 * A[1, :]
    return A, sympy.Matrix(m, 1, lambda *_: entry())


def floats(A):
    return [[float(Fraction(a.p, a.q)) for a in row] for row in A.tolist()]


def read(part):
    """An exact number, vector or matrix, through the notation of the JSON."""
    if isinstance(part, (tuple, list)):
        return sympy.Matrix([list(x) if hasattr(x, "shape") else x for x in map(read, part)])
    return sympy.sympify(str(part), locals={"i": sympy.I})


def is_zero(M):
    return M.expand().is_zero_matrix


@given(seeds)
def test_row_reduction_and_subspaces(seed):
    A, _ = problem(seed, 6)
    reduction, spaces = purela.eliminate(floats(A)), purela.subspaces(floats(A)).exact
    assert (read(reduction.exact.reduced), reduction.pivots) == A.rref()
    assert list(map(read, spaces.null_space)) == A.nullspace()
    assert list(map(read, spaces.column_space)) == A.columnspace()
    assert list(map(read, spaces.left_null_space)) == A.T.nullspace()


@given(seeds)
def test_lu_determinant_inverse_and_solution(seed):
    A, b = problem(seed, 6, square=True)
    assert read(purela.determinant(floats(A)).exact) == A.det()
    if A.det():
        factors = purela.lu(floats(A)).exact
        assert (read(factors.L), read(factors.U)) == A.LUdecomposition()[:2]
        assert read(purela.inverse(floats(A)).exact) == A.inv()
        assert read(purela.solve(floats(A), floats(b)).exact) == A.solve(b)


@given(seeds)
def test_complete_solutions(seed):
    A, b = problem(seed)
    if A.rank() < A.row_join(b).rank():
        with pytest.raises(purela.SingularError):
            purela.general_solution(floats(A), floats(b))
        return
    x, free = A.gauss_jordan_solve(b)
    found = purela.general_solution(floats(A), floats(b)).exact
    assert read(found.particular) == x.subs(dict.fromkeys(free, 0))
    assert list(map(read, found.null_space)) == A.nullspace()


@given(seeds)
def test_least_squares_qr_and_cholesky(seed):
    A, b = problem(seed, 4)
    assert read(purela.svd(floats(A)).solve(floats(b)).exact) == A.pinv() * b
    if A.rank() == A.cols:
        assert read(purela.least_squares(floats(A), floats(b)).exact.projection) == A * A.pinv() * b
        Q, R = A.QRdecomposition()
        for factors in (purela.qr(floats(A)).exact, purela.gram_schmidt(floats(A)).exact):
            assert is_zero(read(factors.Q) - Q) and is_zero(read(factors.R) - R)
        assert is_zero(read(purela.cholesky(floats(A.T * A)).exact.L) - R.T)


@given(seeds)
def test_eigenvalues_and_eigenspaces(seed):
    A, _ = problem(seed, square=True)
    spectrum, polynomial = purela.eigen(floats(A)), A.charpoly()
    assert list(read(spectrum.exact.polynomial)) == polynomial.all_coeffs()
    true = []
    for factor, power in sympy.factor_list(sympy.Poly(polynomial.as_expr(), polynomial.gen))[1]:
        true += [(complex(z), power, factor.degree() <= 2) for z in factor.nroots(30, 500)]
    assert len(spectrum.eigenspaces) == len(true)
    for (value, count, _), (exact, _, basis) in zip(
        spectrum.eigenspaces, spectrum.exact.eigenspaces
    ):
        z, power, is_neat = min(true, key=lambda root: abs(root[0] - value))
        assert (value, count, exact is not None) == (pytest.approx(z, 1e-15, 0), power, is_neat)
        if is_neat:
            shifted = A - read(exact) * sympy.eye(A.rows)
            assert all(is_zero(shifted * read(v)) for v in basis)
            assert count == 1 or len(basis) == len(shifted.nullspace(simplify=True))


@given(seeds)
def test_singular_values(seed):
    A, _ = problem(seed, 4)
    factors, squares = purela.svd(floats(A)), sympy.real_roots((A.T * A).charpoly().as_expr())
    true = [float(sympy.sqrt(x).n(30)) for x in reversed(squares)][: min(A.shape)]
    assert list(factors.values) == pytest.approx(true, rel=0, abs=1e-15 * true[0])
    if exact := factors.exact:
        assert is_zero(read(exact.U) * sympy.diag(*read(exact.values)) * read(exact.V).T - A)


@given(seeds)
def test_a_calculation(seed):
    A, b = problem(seed, 4, square=True)
    B, k = problem(seed + 1, 1)[0][0] * A.T + A * A, seed % 5
    found = purela.calculate(
        f"(A - 2I{A.rows})^{k} B' - tr(B) A/3 + det(A) bb'", A=floats(A), B=floats(B), b=floats(b)
    )
    expected = (A - 2 * sympy.eye(A.rows)) ** k * B.T - B.trace() * A / 3 + A.det() * b * b.T
    assert read([found.value.exact] if A.rows == 1 else found.value.exact) == expected


@given(seeds)
def test_a_span_and_a_pseudoinverse(seed):
    A, b = problem(seed)
    found = purela.span(floats(A.T), floats(b)).exact
    assert read(purela.pseudoinverse(floats(A)).exact) == (plus := A.pinv())
    assert read(found.projection) == A * plus * b
    assert read(found.distance) ** 2 == (b - A * plus * b).dot(b - A * plus * b)
    theirs = sympy.GramSchmidt(A.columnspace(), True) if A.rank() else []
    assert all(is_zero(read(q) - other) for q, other in zip(found.orthonormal, theirs))


@given(seeds)
def test_equations_forms_and_powers(seed):
    A, b = problem(seed, 4, square=True)
    x = sympy.Matrix(sympy.symbols(f"x1:{A.rows + 1}"))
    lines = [f"{left} + 0*{' + 0*'.join(map(str, x))} = {right}" for left, right in zip(A * x, b)]
    system = purela.equations("; ".join(lines))
    assert (read(system.A.exact), read(system.b.exact)) == (A, b)
    S = A + A.T + 30 * sympy.eye(A.rows)
    assert read(purela.quadratic_form(str((x.T * S * x)[0].expand())).A.exact) == S
    assert read(purela.eigen(floats(A)).power(seed % 7).exact) == A ** (seed % 7)

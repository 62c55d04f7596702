"""The geometry of an exercise in two or three dimensions."""

from __future__ import annotations

from collections.abc import Sequence
from math import atan2, degrees
from typing import Any

from purela.core.kernels import largest, norm, unit_vector
from purela.core.matrix import Matrix
from purela.core.vector import Vector
from purela.errors import PurelaError
from purela.factor.eigen import Eigen
from purela.factor.gram_schmidt import GramSchmidt
from purela.factor.householder import QR, triangularised
from purela.factor.spectrum import Spectrum
from purela.factor.subspaces import GeneralSolution, SingularError
from purela.factor.svd import SVD, svd
from purela.factor.systems import Solution
from purela.figures.console import lowered
from purela.figures.figure import Figure
from purela.figures.marks import GREY, GROUPS, INK, Key, Panel
from purela.fit.least_squares import Fit
from purela.plot.chart import Chart, arc
from purela.plot.space import Scene
from purela.support.result import Result


def geometry(result: Any, **look: Any) -> Figure:
    """The picture of `calculate`, `solve`, `least_squares`, `gram_schmidt`, `qr`, `eigen` or `svd`.

    >>> from purela import solve
    >>> geometry(solve([[2, 1], [1, 3]], [3, 5])).title
    'Each equation is a line'
    """
    chart = Chart("geometry", Result(), Result, look)
    if hasattr(result, "tree"):
        from purela.plot.calculations import calculation

        return calculation(result, chart)
    if isinstance(result, (Solution, GeneralSolution, SingularError)):
        _require(getattr(result, "key", "") not in ("no_inverse", "singular_normal"))
        return _equations(result, chart)
    _require(isinstance(result, (Fit, GramSchmidt, QR, Eigen, Spectrum, SVD)))
    A: Matrix = result.matrix.floats()
    _require(len(A) in (2, 3) and A.shape[1] <= 3 and 1e-100 < A.norm() < 1e100)
    if isinstance(result, Fit):
        return _projection(result, chart)
    if isinstance(result, (GramSchmidt, QR)):
        return (
            _reflection(result, chart) if isinstance(result, QR) else _gram_schmidt(result, chart)
        )
    return _singular(result, chart) if isinstance(result, SVD) else _stretched(result, chart)


def _require(is_possible: bool) -> None:
    if not is_possible:
        raise PurelaError("no_picture")


def _frame(vectors: Sequence[Vector]) -> Matrix:
    """An orthonormal basis of the whole space, in rows, that starts along these."""
    n = len(vectors[0])
    return triangularised([*vectors, *(unit_vector(k, n) for k in range(n))]).Q.T


def _equations(result: Any, chart: Chart) -> Figure:
    """Each is drawn about its nearest point to the solution, or to the best that there is."""
    M, n = result.reduction.matrix.floats(), getattr(result, "n", None)
    _require(M.shape[1] - 1 == (n or len(getattr(result, "particular", result))))
    _require((n := M.shape[1] - 1) in (2, 3) and len(M) < GROUPS and 1e-100 < M.norm() < 1e100)
    rows = {i: row / norm(row[:n]) for i, row in enumerate(M) if norm(row[:n]) > 1e-100}
    _require(bool(rows))
    x = Vector.of(svd([row[:n] for row in rows.values()]).solve([row[n] for row in rows.values()]))
    misses = {i: row[n] - row[:n] @ x for i, row in rows.items()}
    reach = max(1.3 * x.norm() * (n == 2), 3 * largest(misses.values()), x.norm() / 2) or 1.0
    scene = Scene.facing([row[:n] for row in rows.values()])
    for i, row in rows.items():
        Q = _frame([row[:n]])
        foot, ways = x + misses[i] * row[:n], [reach * q for q in Q[1:]]
        if n == 2:
            scene.line([foot - ways[0], foot + ways[0]], i, "curve")
        else:
            scene.patch(foot, ways[0], ways[1], i)
        chart.legend.append(Key(chart.say("equation", k=i + 1), "curve", i))
    kind = getattr(result, "key", "many_solutions" if getattr(result, "null_space", ()) else "one")
    if kind == "one":
        x = Vector.of(getattr(result, "particular", result)).floats()
        scene.point(x, f"({', '.join(f'{a:.4g}' for a in x)})")
    if n == 3 and kind != "no_solution":
        _meetings(scene, list(rows.values()), x, reach)
    chart.note(f"meet_{kind}")
    return chart.figure(
        [scene.panel(n == 2)], chart.say("lines" if n == 2 else "planes"), height=17
    )


def _meetings(scene: Scene, rows: Sequence[Vector], x: Vector, reach: float) -> None:
    """The line that two planes share runs along the cross product of their normals."""
    for k, (a, b, c, _) in enumerate(rows):
        for d, e, f, _ in rows[:k]:
            way = Vector.of([b * f - c * e, c * d - a * f, a * e - b * d])
            if way.norm() > 1e-9:
                scene.line([x + way * (s * reach / way.norm()) for s in (-1, 1)], GREY, "dashed")


def _projection(fit: Fit, chart: Chart) -> Figure:
    """In space, the axes are turned until the column space lies flat."""
    factors = svd(A := fit.matrix.floats())
    _require(0 < (rank := factors.rank) < len(A) and 1e-100 < norm(fit.b) < 1e100)
    b, p, columns = fit.b.floats(), fit.projection.floats(), list(A.T)
    if len(A) == 3:
        Q = _frame([*factors.U.T[:rank], b])
        b, p, *columns = ((Q @ v)[: rank + 1] for v in (b, p, *columns))
    scene, size = _flat_scene(p), b.norm()
    if rank == 2:
        reach = 0.3 * size + p.norm() / 2
        scene.patch(p / 2, Vector.of([reach, 0, 0]), Vector.of([0, reach, 0]), 0)
    else:
        way = max(columns, key=norm)
        scene.line([p / 2 + way * (s * 0.8 * size / way.norm()) for s in (-1, 1)], 0)
    chart.legend.append(Key(chart.say("column_space"), "solid", 0))
    for j, a in enumerate(columns):
        if size / 8 < a.norm() < 2 * size:
            scene.arrow(a, f"a{lowered(j + 1)}", 0)
    scene.arrow(b, "b")
    scene.arrow(p, "p = Ax", 2)
    scene.line([p, b], 1, "dashed")
    scene.square(p, [b - p, -p], size / 14)
    chart.legend.append(Key("e = b − p", "dashed", 1))
    chart.note("projects" if norm(fit.residual) > 1e-12 * size else "already_in")
    return chart.figure([scene.panel(len(A) == 2)], chart.say("projection"), height=15)


def _flat_scene(p: Vector) -> Scene:
    """Seen so that p runs to the right, and a little towards the eye."""
    return Scene(degrees(atan2(p[1], p[0])) + 25)


def _gram_schmidt(result: GramSchmidt, chart: Chart) -> Figure:
    """In space, the columns are drawn on the axes q, where their coordinates are R's columns."""
    _require(result.matrix.shape[1] > 1)
    is_true = len(result.matrix) == 2
    A = (result.matrix if is_true else result.R).floats().T
    q = result.Q.floats().T[-1] if is_true else Vector.of(unit_vector(len(A) - 1, len(A)))
    a, v, k = A[-1], float(result.R[-1, -1]) * q, lowered(len(A))
    scene = Scene(-20)
    if len(A) == 3:
        reach = 0.65 * max(norm(column[:2]) for column in A)
        middle = Vector.of([*((A[0] + A[1] + a)[:2] / 4), 0])
        scene.patch(middle, Vector.of([reach, 0, 0]), Vector.of([0, reach, 0]), 0)
        scene.arrow(A[1], "a₂", 0)
    scene.arrow(A[0], "a₁ = v₁", 0)
    scene.arrow(a - v, chart.say("its_projection"), 2)
    scene.arrow(a, f"a{k}")
    scene.arrow(v, f"v{k}", 1)
    scene.line([a - v, a, v], GREY, "dashed")
    scene.square(0 * a, [v, A[0]], min(a.norm(), A[0].norm()) / 10)
    chart.note("subtracts", k=k)
    return chart.figure([scene.panel(is_true)], chart.say("gram_schmidt"), height=15)


def _reflection(result: QR, chart: Chart) -> Figure:
    """The first, in the plane of x and e₁."""
    _require(any(len(H.v) > 1 for H in result.moves[:1]))
    H, (_, before, _) = result.moves[0], next(result.steps())
    column = before[H.k :, H.k].floats()
    is_true = len(result.matrix) == 2
    x = column if is_true else Vector.of([column[0], norm(column[1:])])
    image, scene = Vector.of([float(H.image), 0]), Scene()
    way = Vector.of([-x[1], x[0] - H.image]) * (1.15 * x.norm() / ((x - image).norm() or 1.0))
    way = way if way @ x >= 0 else -way
    scene.line([-0.3 * way, way], 0)
    scene.line([x, image], GREY, "dashed")
    scene.square((x + image) / 2, [x - image, way], x.norm() / 16)
    scene.arrow(x, "x")
    scene.arrow(image, "Hx = ‖x‖e₁", 1)
    chart.legend.append(Key(chart.say("hyperplane"), "solid", 0))
    chart.note("reflects", k=H.k + 1)
    return chart.figure([scene.panel(is_true)], chart.say("reflection"), height=15)


def _sphere(scene: Scene, axes: Sequence[Vector], group: int) -> None:
    """The circle through each two of these vectors, or its image if they are images."""
    for k, u in enumerate(axes):
        for v in axes[:k]:
            scene.line([c * u + s * v for c, s in arc(pieces=60)], group)


def _stretched(result: Eigen[Any] | Spectrum, chart: Chart) -> Figure:
    A = result.matrix.floats()
    if isinstance(result, Spectrum):
        real = [space for space in result.eigenspaces if not isinstance(space.value, complex)]
        pairs = [(s.value, Vector.of(v).floats() / norm(v)) for s in real for v in s.basis]
    else:
        pairs = list(zip(result.values, result.vectors.T))
    V = [p for _, p in pairs] if A == A.T and len(pairs) == len(A) else list(svd(A).V.T)
    _sphere(scene := Scene.facing(V), V, GREY)
    _sphere(scene, [A @ v for v in V], 0)
    for k, (value, p) in enumerate(pairs, 1):
        name = f"p{lowered(k)}"
        scene.arrow(float(value) * p, f"A{name} = {value:.4g} {name}".replace("-", "−"), 1)
        scene.arrow(p, name if value else f"{name} (λ = 0)", INK)
    chart.legend += [Key(chart.say("unit"), "solid", GREY), Key(chart.say("image"), "solid", 0)]
    chart.note("keep_their_lines" if pairs else "all_turn")
    return chart.figure([scene.panel(len(A) == 2)], chart.say("stretch"), height=19)


def _singular(factors: SVD, chart: Chart) -> Figure:
    _require(factors.matrix.shape[1] > 1)
    A, U, V = factors.matrix.floats(), factors.U.floats(), list(factors.V.floats().T)
    panels: list[Panel] = []
    frame = _frame(V)
    for is_image in (False, True):
        scene = Scene.facing(U.T if is_image else frame)
        _sphere(scene, [A @ v if is_image else v for v in frame], 0 if is_image else GREY)
        for k, value in enumerate(factors.values):
            name = f"σ{lowered(k + 1)}u{lowered(k + 1)}" if is_image else f"v{lowered(k + 1)}"
            scene.arrow(value * U[:, k] if is_image else V[k], name, 1 + k)
        panels.append(
            scene.panel(A.shape[not is_image] == 2, chart.say("image" if is_image else "unit"))
        )
    chart.note("semi_axes")
    return chart.figure(panels, chart.say("singular"), shares=(0.5, 0.5), height=13)

"""The lesson on a circle fit."""

from __future__ import annotations

from collections.abc import Iterator

from purela import plot
from purela.analysis.circle import CircleFit
from purela.analysis.circles import Circles
from purela.analysis.flat_circle import BestCircle
from purela.analysis.plane import Plane
from purela.documents.blocks import Block, Equation, Grid
from purela.fit.geometric_circle import linearised
from purela.lessons.circle import system
from purela.lessons.circle.report import PLOTS, figures, lengths, opening
from purela.lessons.common.formatter import Formatter, Written, index
from purela.lessons.common.opening import titled
from purela.lessons.least_squares.lesson import triangular_system
from purela.support.printing import GAP, shown


def lesson(fit: CircleFit | Circles, fmt: Formatter) -> Written:
    blocks = list(opening(fit, fmt))
    if isinstance(fit, Circles):
        blocks += figures(fit, fmt.lang, ["circle"] * fmt.draws("circle", not fmt.brief))
        name, first = next(iter(fit.groups.items()))
        blocks += [fmt.step("circle.first_group", name=name), *_sections(first, fmt)]
    else:
        blocks += _sections(fit, fmt)
    return titled("circle.title", fit.table, fmt), blocks


def _sections(fit: CircleFit, fmt: Formatter) -> Iterator[Block]:
    flat = fit.flat
    if fit.aside:
        yield fmt.section("circle.outliers", _outliers(fit, fmt))
    if fit.plane:
        yield fmt.section("circle.plane", _plane(fit.plane, fmt))
    yield fmt.section("circle.system", system.set_up(fit, fmt))
    if system.squares_fit(flat):
        yield fmt.section("circle.solving", system.solved(fit, fmt))
    if not (fmt.brief and system.squares_fit(flat)):
        yield fmt.section("circle.centring", [*_centring(flat, fmt), *_radius(flat, fmt)])
    yield from _brief_ending(fit, fmt) if fmt.brief else _beyond_the_system(fit, fmt)


def _brief_ending(fit: CircleFit, fmt: Formatter) -> Iterator[Block]:
    if fit.method not in ("qr", "normal"):
        method, radius = fmt.say(f"circle.method_{fit.method}"), fmt.fixed(fit.radius, extra=4)
        yield fmt.step("circle.refined", method=method, radius=radius)
    yield from figures(fit, fmt.lang, [name for name in PLOTS if fmt.draws(name, False)])


def _beyond_the_system(fit: CircleFit, fmt: Formatter) -> Iterator[Block]:
    if fit.flat.path:
        yield fmt.section("circle.geometric", _geometric(fit.flat, fmt))
    yield fmt.section("circle.why_differ", _difference(fit, fmt))
    yield fmt.section("circle.trust", _trust(fit, fmt))
    if fit.far_points and not fit.aside:
        yield fmt.section("circle.outliers", _outliers(fit, fmt))
    yield fmt.section("circle.program", [fmt.p("circle.options")])


def _outliers(fit: CircleFit, fmt: Formatter) -> Iterator[Block]:
    robust, far = fit.robust or fit, fit.far_points[:12]
    yield fmt.p("circle.why_robust")
    yield fmt.step("circle.found", n=len(fit.far_points), rms=fmt.number(robust.rms))
    misses = [robust.residuals, *robust.coordinates[2:]]
    heads = fmt.say("circle.outlier_heads").split(";")[: 1 + len(misses)]
    yield Grid(heads, [[fit.table.row_name(i), *fmt.column([e[i] for e in misses])] for i in far])


def _plane(plane: Plane, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("circle.find_plane")
    vectors = (fmt.vector(each) for each in plane)
    yield Equation(r", \quad ".join(map("{} = {}".format, ("m", "w_1", "w_2", "w_3"), vectors)))
    yield fmt.p("circle.in_plane")
    yield Equation(r"x = (p - m) \cdot w_1, \quad y = (p - m) \cdot w_2")


def _centring(fit: BestCircle, fmt: Formatter) -> Iterator[Block]:
    unit = fmt.tex(fit.frame.unit)
    x, y = (fmt.combination([(1, name), (-mean, "")]) for name, mean in zip("xy", fit.frame.origin))
    yield fmt.p("circle.why_centre")
    if system.squares_fit(fit):
        own, centred = (f"{x:.3g}" for x in (system.condition(fit), fit.system.condition))
        yield fmt.p("circle.conditions", own=own, centred=centred)
    yield Equation(rf"u = \frac{{{x}}}{{{unit}}}, \quad v = \frac{{{y}}}{{{unit}}}")
    yield fmt.p("circle.rows")
    A, h = fit.system.matrix, fit.system.b
    yield Equation(rf"A = {fmt.matrix(A)}, \quad h = {fmt.vector(h)}")
    yield from fmt.abridged(A)
    yield fmt.p("circle.by_qr")
    yield from triangular_system(fit.system, fmt, unknown="z", right="h")


def _radius(fit: BestCircle, fmt: Formatter) -> Iterator[Block]:
    (x_1, x_2, x_3), circle = map(fmt.factor, fmt.cleared(fit.system.x)), fit.algebraic
    (x_mean, y_mean), unit = map(fmt.tex, fit.frame.origin), fmt.factor(fit.frame.unit)
    r, a, b = lengths(circle, fmt)
    yield fmt.p("circle.undo")
    yield Equation(rf"a = {x_mean} + {unit} \cdot {x_1} = {a}")
    yield Equation(rf"b = {y_mean} + {unit} \cdot {x_2} = {b}")
    yield Equation(rf"r = {unit} \cdot \sqrt{{{x_3} + {x_1}^2 + {x_2}^2}} = {r}")


def _geometric(fit: BestCircle, fmt: Formatter) -> Iterator[Block]:
    frame, path = fit.frame, fit.path
    yield fmt.p("circle.distances")
    yield Equation(r"d_i = \sqrt{(x_i - a)^2 + (y_i - b)^2}, \quad e_i = d_i - r")
    yield fmt.p("circle.linearise")
    yield Equation(r"\frac{x_i - a}{d_i} \delta a + \frac{y_i - b}{d_i} \delta b + \delta r = e_i")
    first = linearised(frame.points, path[0].center)
    left = fmt.combination(zip(next(zip(*first.J)), (r"\delta a", r"\delta b", r"\delta r")))
    yield fmt.step("circle.first_equation")
    yield Equation(f"{left} = {fmt.tex(frame.unit * first.e[0])}")
    yield fmt.step("circle.iterates", n=len(path) - 1)
    rows = [
        ["..."] * 6
        if k == GAP
        else [
            str(k),
            *lengths(frame.undo(path[k]), fmt),
            fmt.fixed(frame.unit * path[k].rms, extra=2),
            f"{path[k].damping:g}" if k else "",
        ]
        for k in shown(len(path), 12)
    ]
    yield fmt.grid("circle.iterate_heads", rows)


def _difference(fit: CircleFit, fmt: Formatter) -> Iterator[Block]:
    yield fmt.p("circle.wrong_distance")
    yield Equation(r"d_i^2 - r^2 = (d_i + r)(d_i - r) \approx 2r e_i")
    yield fmt.p("circle.shrinks")
    if fit.method == "taubin":
        yield fmt.p("circle.taubin")
    if fit.method in ("qr", "normal"):
        return
    gap = fit.algebraic.radius - fit.radius
    yield fmt.step(
        "circle.gap", arc=fit.arc, gap=f"{gap:.3g}", share=f"{abs(gap) / fit.radius:.2g}"
    )


def _trust(fit: CircleFit, fmt: Formatter) -> Iterator[Block]:
    n, total = len(fit.flat.residuals), fmt.tex(fit.flat.residuals.norm())
    yield from _figure("circle", fit, fmt)
    yield fmt.p("circle.rms")
    rms = rf"\frac{{{total}}}{{\sqrt{{{n}}}}} = {fmt.tex(fit.rms)}"
    yield Equation(rf"\text{{RMS}} = \frac{{\Vert e \Vert}}{{\sqrt{{n}}}} = {rms}")
    if fit.radius_error is not None:
        yield fmt.step("circle.standard_error")
        formula = (
            rf"\frac{{\Vert e \Vert}}{{\sqrt{{n - 3}}}} \sqrt{{((J^T J)^{{-1}}){index(2, 2)}}}"
        )
        yield Equation(rf"\sigma_r = {formula} = {fmt.tex(fit.radius_error)}")
    yield from [*_figure("residuals", fit, fmt), *_figure("polar", fit, fmt)]


def _figure(name: str, fit: CircleFit, fmt: Formatter) -> list[Block]:
    if not fmt.draws(name):
        return []
    return [fmt.p(f"circle.read_{name}"), getattr(plot, name)(fit, lang=fmt.lang)]

"""The lesson on a circle fit."""

from __future__ import annotations

from collections.abc import Iterator

from purela import plot
from purela.analysis.circle import CircleFit
from purela.analysis.circles import Circles
from purela.core.printing import GAP, shown
from purela.fit.circle import BestCircle
from purela.fit.geometric_circle import linearised
from purela.fit.plane import Plane
from purela.lessons import least_squares
from purela.lessons.circle_report import figures, lengths, opening
from purela.lessons.intake import titled
from purela.lessons.voice import Voice, Written, index
from purela.show.document import Block, Equation, Grid


def lesson(fit: CircleFit | Circles, voice: Voice) -> Written:
    blocks = list(opening(fit, voice))
    if isinstance(fit, Circles):
        blocks += figures(fit, voice.lang, ["circle"])
        name, first = next(iter(fit.groups.items()))
        blocks += [voice.p("circle.first_group", name=name), *_sections(first, voice)]
    else:
        blocks += _sections(fit, voice)
    return titled("circle.title", fit.table, voice), blocks


def _sections(fit: CircleFit, voice: Voice) -> Iterator[Block]:
    flat = fit.flat
    if fit.aside:
        yield voice.section("circle.outliers", _outliers(fit, voice))
    if fit.plane:
        yield voice.section("circle.plane", _plane(fit.plane, voice))
    yield voice.section("circle.system", _system(fit, voice))
    yield voice.section("circle.centring", _centring(flat, voice))
    both_ways = least_squares.both_ways(flat.system, flat.normal_equations, voice)
    yield voice.section("circle.two_ways", both_ways)
    yield voice.section("circle.radius", _radius(flat, voice))
    if flat.path:
        yield voice.section("circle.geometric", _geometric(flat, voice))
    yield voice.section("circle.why_differ", _difference(fit, voice))
    yield voice.section("circle.trust", _trust(fit, voice))
    if fit.far_points and not fit.aside:
        yield voice.section("circle.outliers", _outliers(fit, voice))


def _outliers(fit: CircleFit, voice: Voice) -> Iterator[Block]:
    robust, far = fit.robust or fit, fit.far_points[:12]
    yield voice.p("circle.why_robust")
    yield voice.p("circle.found", n=len(fit.far_points), rms=voice.number(robust.rms))
    misses = [robust.residuals, *robust.coordinates[2:]]
    heads = voice.say("circle.outlier_heads").split(";")[: 1 + len(misses)]
    yield Grid(heads, [[fit.table.row_name(i), *voice.column([e[i] for e in misses])] for i in far])


def _plane(plane: Plane, voice: Voice) -> Iterator[Block]:
    yield voice.p("circle.find_plane")
    vectors = (voice.vector(each, tidy=True) for each in plane)
    yield Equation(r", \quad ".join(map("{} = {}".format, ("m", "e_1", "e_2", "n"), vectors)))
    yield voice.p("circle.in_plane")
    yield Equation(r"x = (p - m) \cdot e_1, \quad y = (p - m) \cdot e_2")


def _system(fit: CircleFit, voice: Voice) -> Iterator[Block]:
    first = next(i for i in range(len(fit.table)) if i not in fit.aside)
    x, y = (column[first] for column in fit.coordinates[:2])
    yield voice.p("circle.equation")
    yield Equation("(x - a)^2 + (y - b)^2 = r^2")
    yield voice.p("circle.expand")
    yield Equation(r"2x a + 2y b + c = x^2 + y^2, \quad c = r^2 - a^2 - b^2")
    yield voice.p("circle.first_point", x=voice.number(x), y=voice.number(y))
    left = rf"{voice.factor(2 * x)} \cdot a + {voice.factor(2 * y)} \cdot b + c"
    right = f"{voice.factor(x)}^2 + {voice.factor(y)}^2"
    yield Equation(
        f"{left} = {right}" + (f" = {voice.tex(x * x + y * y)}" if _squares_fit(fit.flat) else "")
    )
    yield voice.p("circle.overdetermined", n=len(fit.flat.residuals))


def _squares_fit(fit: BestCircle) -> bool:
    return 1e-140 < fit.algebraic.radius + fit.algebraic.center.norm() < 1e140


def _centring(fit: BestCircle, voice: Voice) -> Iterator[Block]:
    (x_mean, y_mean), unit = map(voice.factor, fit.frame.origin), voice.tex(fit.frame.unit)
    yield voice.p("circle.why_centre")
    yield Equation(
        rf"u = \frac{{x - {x_mean}}}{{{unit}}}, \quad v = \frac{{y - {y_mean}}}{{{unit}}}"
    )
    yield voice.p("circle.rows")
    A, b = list(zip(*fit.system.columns)), fit.system.b
    yield Equation(rf"A = {voice.matrix(A)}, \quad b = {voice.vector(b)}")
    yield from voice.abridged(A)


def _radius(fit: BestCircle, voice: Voice) -> Iterator[Block]:
    (x_1, x_2, x_3), circle = map(voice.factor, fit.system.x), fit.algebraic
    (x_mean, y_mean), unit = map(voice.tex, fit.frame.origin), voice.factor(fit.frame.unit)
    r, a, b = lengths(circle, voice)
    yield voice.p("circle.undo")
    yield Equation(rf"a = {x_mean} + {unit} \cdot {x_1} = {a}")
    yield Equation(rf"b = {y_mean} + {unit} \cdot {x_2} = {b}")
    yield Equation(rf"r = {unit} \cdot \sqrt{{{x_3} + {x_1}^2 + {x_2}^2}} = {r}")
    if not _squares_fit(fit):
        return
    c = voice.number(circle.c, extra=4)
    yield voice.p("circle.own_units", c=c)
    a, b = map(voice.factor, circle.center)
    yield Equation(rf"r = \sqrt{{c + a^2 + b^2}} = \sqrt{{{c} + {a}^2 + {b}^2}} = {r}")


def _geometric(fit: BestCircle, voice: Voice) -> Iterator[Block]:
    frame, path = fit.frame, fit.path
    yield voice.p("circle.distances")
    yield Equation(r"d_i = \sqrt{(x_i - a)^2 + (y_i - b)^2}, \quad e_i = d_i - r")
    yield voice.p("circle.linearise")
    yield Equation(r"\frac{x_i - a}{d_i} \delta a + \frac{y_i - b}{d_i} \delta b + \delta r = e_i")
    first = linearised(frame.xs, frame.ys, path[0].center)
    u, v, e = voice.factor(first.J[0][0]), voice.factor(first.J[1][0]), frame.unit * first.misses[0]
    yield voice.p("circle.first_equation")
    yield Equation(rf"{u} \cdot \delta a + {v} \cdot \delta b + \delta r = {voice.tex(e)}")
    yield voice.p("circle.iterates", n=len(path) - 1)
    rows = [
        ["..."] * 6
        if k == GAP
        else [
            str(k),
            *lengths(frame.undo(path[k]), voice),
            voice.fixed(frame.unit * path[k].rms, extra=2),
            f"{path[k].damping:g}" if k else "",
        ]
        for k in shown(len(path), 12)
    ]
    yield voice.grid("circle.iterate_heads", rows)


def _difference(fit: CircleFit, voice: Voice) -> Iterator[Block]:
    yield voice.p("circle.wrong_distance")
    yield Equation(r"d_i^2 - r^2 = (d_i + r)(d_i - r) \approx 2r e_i")
    yield voice.p("circle.shrinks")
    if fit.method == "taubin":
        yield voice.p("circle.taubin")
    if fit.method in ("qr", "normal"):
        yield voice.p("circle.try_geometric")
        return
    gap = fit.algebraic.radius - fit.radius
    yield voice.p("circle.gap", arc=fit.arc, gap=f"{gap:.3g}", share=f"{abs(gap) / fit.radius:.2g}")


def _trust(fit: CircleFit, voice: Voice) -> Iterator[Block]:
    n, total = len(fit.flat.residuals), voice.tex(fit.flat.residuals.norm())
    yield voice.p("circle.read_circle")
    yield plot.circle(fit, lang=voice.lang)
    yield voice.p("circle.rms")
    rms = rf"\frac{{{total}}}{{\sqrt{{{n}}}}} = {voice.tex(fit.rms)}"
    yield Equation(rf"\text{{RMS}} = \frac{{\Vert e \Vert}}{{\sqrt{{n}}}} = {rms}")
    if fit.radius_error is not None:
        yield voice.p("circle.standard_error")
        formula = (
            rf"\frac{{\Vert e \Vert}}{{\sqrt{{n - 3}}}} \sqrt{{((J^T J)^{{-1}}){index(2, 2)}}}"
        )
        yield Equation(rf"\sigma_r = {formula} = {voice.tex(fit.radius_error)}")
    yield voice.p("circle.read_residuals")
    yield plot.residuals(fit, lang=voice.lang)
    yield voice.p("circle.read_polar")
    yield plot.polar(fit, lang=voice.lang)

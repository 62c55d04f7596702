"""The lesson on a circle fit."""

from __future__ import annotations

from collections.abc import Iterator

from purela import plot
from purela.core.printing import GAP, shown
from purela.fit.circle import CircleFit
from purela.fit.geometric_circle import linearised
from purela.lessons import least_squares
from purela.lessons.circle_report import findings, lengths
from purela.lessons.intake import titled, what_was_read
from purela.lessons.voice import Voice, Written, index
from purela.show.document import Block, Equation


def lesson(fit: CircleFit, voice: Voice) -> Written:
    sections = [
        voice.section("circle.system", _system(fit, voice)),
        voice.section("circle.centring", _centring(fit, voice)),
        voice.section("circle.two_ways", least_squares.both_ways(fit.system, fit.normal, voice)),
        voice.section("circle.radius", _radius(fit, voice)),
    ]
    if fit.path:
        sections.append(voice.section("circle.geometric", _geometric(fit, voice)))
    sections.append(voice.section("circle.why_differ", _difference(fit, voice)))
    sections.append(voice.section("circle.trust", _trust(fit, voice)))
    opening = [what_was_read(fit.table, voice, "report.read_points"), *findings(fit, voice)]
    return titled("circle.title", fit.table, voice), [*opening, *sections]


def _system(fit: CircleFit, voice: Voice) -> Iterator[Block]:
    x, y = (column[0] for column in fit.table.values)
    yield voice.p("circle.equation")
    yield Equation("(x - a)^2 + (y - b)^2 = r^2")
    yield voice.p("circle.expand")
    yield Equation(r"2x a + 2y b + c = x^2 + y^2, \quad c = r^2 - a^2 - b^2")
    yield voice.p("circle.first_point", x=voice.number(x), y=voice.number(y))
    left = rf"{voice.factor(2 * x)} \cdot a + {voice.factor(2 * y)} \cdot b + c"
    right = f"{voice.factor(x)}^2 + {voice.factor(y)}^2"
    yield Equation(
        f"{left} = {right}" + (f" = {voice.tex(x * x + y * y)}" if _squares_fit(fit) else "")
    )
    yield voice.p("circle.overdetermined", n=len(fit.table))


def _squares_fit(fit: CircleFit) -> bool:
    return 1e-140 < fit.algebraic.radius + fit.algebraic.center.norm() < 1e140


def _centring(fit: CircleFit, voice: Voice) -> Iterator[Block]:
    (x_mean, y_mean), unit = map(voice.factor, fit.frame.origin), voice.tex(fit.frame.unit)
    yield voice.p("circle.why_centre")
    yield Equation(
        rf"u = \frac{{x - {x_mean}}}{{{unit}}}, \quad v = \frac{{y - {y_mean}}}{{{unit}}}"
    )
    yield voice.p("circle.rows")
    A, b = list(zip(*fit.system.columns)), fit.system.b
    yield Equation(rf"A = {voice.matrix(A)}, \quad b = {voice.vector(b)}")
    yield from voice.abridged(A)


def _radius(fit: CircleFit, voice: Voice) -> Iterator[Block]:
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


def _geometric(fit: CircleFit, voice: Voice) -> Iterator[Block]:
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
    n, total = len(fit.table), voice.tex(fit.residuals.norm())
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

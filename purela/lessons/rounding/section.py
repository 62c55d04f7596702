"""Where the digits went: the part that a lesson in rounded arithmetic ends with."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from purela.analysis.rounding import Stage, culprits, digits_of, stages
from purela.core.kernels import largest
from purela.documents.blocks import Block, Equation
from purela.factor.gram_schmidt import Normalise, RemoveProjection
from purela.factor.householder import Reflection
from purela.factor.row_operations import Subtract
from purela.figures.console import lowered, shortened
from purela.lessons.common.formatter import Formatter
from purela.lessons.common.notation import as_text
from purela.lessons.elimination.operations import operation
from purela.lessons.rounding.comparison import beside_exact, in_full, opening, other_methods

LARGE_MULTIPLIER = 10


class Study:
    """A rounded result, the exact one, and the stages between."""

    def __init__(self, result: Any, exact: Any) -> None:
        self.result, self.exact, self.t = result, exact, digits_of(result)
        self.stages = stages(result, exact)
        self.culprits = culprits(self.stages, self.t)

    @property
    def blamed(self) -> list[Any]:
        """The moves, or the kinds of stage, for the working to mark."""
        return [stage.move or stage.kind for stage in self.culprits]

    def around(self, blocks: Iterable[Block], fmt: Formatter, is_lesson: bool) -> list[Block]:
        """A report gets only the comparison."""
        after = self._sections(fmt) if is_lesson else beside_exact(self.result, self.exact, fmt)
        return [opening(self.result, fmt), *blocks, *after]

    def _sections(self, fmt: Formatter) -> Iterator[Block]:
        blocks = [*beside_exact(self.result, self.exact, fmt), fmt.p("rounding.counting")]
        yield fmt.section("rounding.beside", blocks)
        if self.stages:
            yield fmt.section("rounding.where", self._where(fmt))
        if blocks := list(other_methods(self.result, self.exact, fmt)):
            yield fmt.section("rounding.other_ways", blocks)

    def _where(self, fmt: Formatter) -> Iterator[Block]:
        yield fmt.step("rounding.finishing")
        rows = (
            [shortened(_label(stage, fmt), 52), str(stage.digits), "←" * self._is_blamed(stage)]
            for stage in self.stages
        )
        yield fmt.grid("rounding.stage_heads", rows)
        for stage in self.culprits:
            yield fmt.answer("rounding.went", step=_label(stage, fmt))
            yield from self._cause(stage, fmt)
        if not self.culprits:
            yield fmt.answer("rounding.none_went")

    def _is_blamed(self, stage: Stage) -> bool:
        return any(stage is each for each in self.culprits)

    def _cause(self, stage: Stage, fmt: Formatter) -> Iterator[Block]:
        move = stage.move
        if stage.kind == "normal":
            yield fmt.step("rounding.why_normal")
            A, rounded = self.exact.matrix, getattr(self.result, "x", self.result).reduction.matrix
            for key, M in (("exactly_it_is", A.T @ A), ("but_rounded", rounded[:, :-1])):
                cells = [[in_full(a, self.t + 1) for a in row] for row in M]
                yield fmt.step(f"rounding.{key}")
                yield Equation(f"A^T A = {fmt.matrix(cells)}")
        elif isinstance(move, Subtract) and (f := largest(move.factors)) >= LARGE_MULTIPLIER:
            yield fmt.step("rounding.why_multiplier", factor=fmt.number(f))
        elif isinstance(move, RemoveProjection) and self.result.classical and move.i:
            yield fmt.step("rounding.why_classical", i=lowered(move.i + 1), j=lowered(move.j + 1))
        elif isinstance(move, (RemoveProjection, Normalise)):
            yield fmt.step("rounding.why_parallel")
        else:
            yield fmt.step(f"rounding.why_{stage.kind}")


def _label(stage: Stage, fmt: Formatter) -> str:
    move = stage.move
    if isinstance(move, RemoveProjection):
        return fmt.say("rounding.projecting", i=lowered(move.i + 1), j=lowered(move.j + 1))
    if isinstance(move, Normalise):
        return fmt.say("rounding.normalising", j=lowered(move.j + 1))
    if isinstance(move, Reflection):
        return fmt.say("rounding.reflecting", j=move.k + 1)
    if move is None:
        return fmt.say(f"rounding.stage_{stage.kind}")
    *_, last = operation(move, "first", fmt)
    return (
        " ".join(as_text(last.tex).split())
        if isinstance(last, Equation)
        else fmt.say("rounding.zeroing")
    )

"""An exercise as it was set: its matrices, read from the command's operands."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from purela.commands.arguments import Arguments
from purela.commands.inputs import is_file, matrix_of
from purela.errors import Note, PurelaError
from purela.support.conversion import in_arithmetic
from purela.tables.matrix_file import Operand


class Problem(NamedTuple):
    given: dict[str, Any]  # by name, such as A and b
    notes: Sequence[Note] = ()
    text: str = ""  # an expression in those names
    inputs: Sequence[str] = ()  # files that it came from, besides the operands
    unknowns: Sequence[str] = ()  # the user's own letters for them
    bar: int | None = None  # the column of A that a bar stands before
    arithmetic: str | int | None = None

    @property
    def is_exact(self) -> bool:
        return all(getattr(x, "exact", None) is not None for x in self.given.values())

    def in_arithmetic(self, arithmetic: str | int | None) -> Problem:
        """An expression has numbers of its own, so the calculator converts them all itself."""
        given = {k: x if self.text else in_arithmetic(x, arithmetic) for k, x in self.given.items()}
        return self._replace(given=given, arithmetic=arithmetic)


def problem_of(arguments: Arguments, keeps_bar: bool = False) -> Problem:
    """A, and for a command that takes one, b: as its own operand, or after a bar."""
    operands, wanted = arguments.operands, arguments.usage.split()
    if all("=" in each and not is_file(each) for each in operands):  # an equation each
        operands = ["; ".join(operands)][: len(operands)]
    if not 0 < len(operands) <= len(wanted):
        raise arguments.wrong_operands()
    A, _, notes, bar, unknowns = _first(operands[0], arguments)
    problem = Problem({"A": A}, notes, unknowns=unknowns)
    if bar and wanted[1:] and not operands[1:]:
        return problem._replace(given={"A": A[:, :bar], "b": A[:, bar:]})
    if keeps_bar:
        return problem._replace(bar=bar)
    if unknowns and (wanted[1:] == ["B"] or operands[1:]):
        raise PurelaError("not_linear_system") if bar is None else arguments.wrong_operands()
    if unknowns and (bar or re.search(r"=[\s\d.,/-]*$", operands[0])):
        notes = [*notes, Note("left_sides")]
    if not operands[1:] and wanted[1:] != ["B"]:
        return problem._replace(given={"A": A[:, :bar] if unknowns else A}, notes=notes)
    if bar or not operands[1:]:
        raise arguments.wrong_operands()
    return with_right_side(problem, operands[1], len(A), arguments)


def _first(operand: str, arguments: Arguments) -> Operand:
    first = matrix_of(operand, arguments)
    if not arguments.transpose:
        return first
    if first.bar or first.unknowns:
        raise PurelaError("transpose_system")
    return first._replace(matrix=first.matrix.T)


def with_right_side(problem: Problem, operand: str, rows: int, arguments: Arguments) -> Problem:
    """A vector may be typed across or down."""
    b, _, more, *_ = matrix_of(operand, arguments, column_of=rows)
    each = [("A", note) for note in problem.notes] + [("b", note) for note in more]
    b = b.T if len(b) == 1 != rows or (arguments.transpose and 1 not in b.shape) else b
    notes = [Note("of", name=name, note=note) for name, note in each]
    return problem._replace(given={**problem.given, "b": b}, notes=notes)


def is_list_of_vectors(operand: str) -> bool:
    """As in (1, 2, 0), (1, 0, 1), with no brackets about them all but those of a set."""
    return bool(re.fullmatch(r"[\s{]*\([^(].*\)[\s,;]*\(.*\)[\s}]*", operand[:10_000], re.DOTALL))

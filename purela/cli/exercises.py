"""The commands for exercises, which take a matrix and perhaps a right-hand side."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

import purela
from purela.cli.arguments import COMMANDS, Arguments
from purela.cli.exercises_json import data
from purela.cli.inputs import matrix_of
from purela.cli.output import Outcome, document_of
from purela.errors import Note, PurelaError, require_choice
from purela.factor.elimination import PIVOT_RULES
from purela.factor.subspaces import SingularError, read_off
from purela.support.printing import short

if TYPE_CHECKING:
    from purela.figures.figure import Figure

_TOPICS = {"lstsq": "least_squares"} | dict.fromkeys(
    ("eliminate", "solve", "inverse"), "elimination"
)


def run(arguments: Arguments) -> Outcome:
    command, refusal = arguments.command, None
    operands, notes = _operands(arguments)
    try:
        result = _worked(arguments, *operands)
    except SingularError as error:
        if error.key == "many_solutions":
            result = read_off(error.reduction)
        elif arguments.explain and not arguments.json:
            result = refusal = error
        else:
            raise _with_matrices(error, operands) from None
    except PurelaError as error:
        raise (error if "choices" in error.facts else _with_matrices(error, operands)) from None
    options = {}
    if command == "svd":
        options["keep"] = arguments.whole("keep", len(result.values), low=1)
    return Outcome(
        document=lambda: document_of(_TOPICS.get(command, command), result, arguments, **options),
        data=lambda: data(command, result, arguments.lang, **options),
        figures=lambda: _figures(result, arguments.lang),
        inputs=arguments.operands,
        refusal=refusal,
        notes=notes,
        result=result,
        operands=operands,
    )


def _with_matrices(error: PurelaError, operands: list[Any]) -> PurelaError:
    """A refusal is an answer too, and shows small matrices as they were read."""
    rows = ([" ".join(short(a) for a in row) for row in A] for A in operands)
    shown = [f"[{'; '.join(each)}]" for each in rows]
    return PurelaError("as_read", error=error, matrices=shown) if len(shown[0]) < 200 else error


def _operands(arguments: Arguments) -> tuple[list[Any], list[Note]]:
    command, wanted, given = arguments.command, COMMANDS[arguments.command][0], arguments.operands
    usage = PurelaError("operands", usage=f"{command} {wanted}", command=command)
    if not 0 < len(given) <= len(wanted.split()):
        raise usage
    A, _, notes, bar = matrix_of(given[0], arguments)
    if wanted == "MATRIX":
        return [A], list(notes)
    if (len(given) == 1) != (bar == A.shape[1] - 1):
        raise usage
    if len(given) == 1:  # [A | b]
        return [A[:, :-1], A[:, -1:]], list(notes)
    b, _, more, _ = matrix_of(given[1], arguments, column_of=len(A))
    notes = [Note("of", name=name, note=n) for name, ns in (("A", notes), ("b", more)) for n in ns]
    if len(b) == 1:  # typed across
        b = b.T
    return [A, b], notes


def _worked(arguments: Arguments, A: Any, *b: Any) -> Any:
    command = arguments.command
    if command == "eigen":
        return purela.eigen(A, arguments.solver or "auto")
    if command == "qr":
        from purela.factor.householder import householder

        method = _method(arguments.method, ("householder", "gram-schmidt", "classical"))
        if method == "householder":
            return householder(A) if arguments.method else purela.qr(A)
        return purela.gram_schmidt(A, classical=method == "classical")
    if command == "lstsq":
        method = _method(arguments.method, ("qr", "normal"))
        return _least_squares(A, b[0], method == "normal")
    if not hasattr(arguments, "pivot"):
        return getattr(purela, command)(A)
    require_choice("--pivot", arguments.pivot or "first", PIVOT_RULES)
    return getattr(purela, command)(A, *b, arguments.pivot)


def _method(given: str | None, choices: tuple[str, ...]) -> str:
    """The first is the default."""
    require_choice("--method", choice := (given or choices[0]).replace("_", "-"), choices)
    return choice


def _least_squares(A: Any, b: Any, by_normal_equations: bool) -> Any:
    try:
        return (purela.normal_equations if by_normal_equations else purela.least_squares)(A, b)
    except PurelaError as error:
        if error.key not in ("dependent", "nearly_dependent", "zero_column", "too_wide"):
            raise
    from purela.fit.shortest import shortest_solution

    return shortest_solution(A, b)


def _figures(result: Any, lang: str) -> Iterable[Figure]:
    """The geometry, and for a symmetric matrix a solver at work: Jacobi, if it needed none."""
    figures = []
    if getattr(result, "is_symmetric", False):
        eigen = result.solved or purela.jacobi(result.matrix)
        figures += [
            purela.plot.heat_strip(eigen, lang=lang),
            purela.plot.convergence(eigen, lang=lang),
        ]
    try:
        return [*figures, purela.plot.geometry(result, lang=lang)]
    except PurelaError:
        if not figures:
            raise
    return figures

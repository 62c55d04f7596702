"""The commands for exercises: qr, eigen, solve, lstsq, eliminate, inverse and determinant."""

from __future__ import annotations

from collections.abc import Iterable
from math import inf
from typing import TYPE_CHECKING, Any

import purela
from purela.cli.arguments import COMMANDS, Arguments
from purela.cli.inputs import matrix_of
from purela.cli.output import Outcome, document_of
from purela.core.errors import Note, PurelaError, require_choice
from purela.factor.systems import SingularError

if TYPE_CHECKING:
    from purela.figures.figure import Figure

_METHODS = {
    "qr": {"householder": "qr", "gram-schmidt": "gram_schmidt"},
    "lstsq": {"qr": "least_squares", "normal": "normal_equations"},
}
_TOPICS = {"qr": "qr", "eigen": "eigen", "lstsq": "least_squares"}
_JSON = {
    "qr": ("Q", "R"),
    "eigen": ("values", "vectors", "solver"),
    "lstsq": ("x", "residual", "condition"),
    "eliminate": ("reduced", "pivots", "rank"),
}


def run(arguments: Arguments) -> Outcome:
    command, refusal = arguments.command, None
    operands, notes = _operands(arguments)
    try:
        result = _worked(arguments, operands)
    except SingularError as error:
        if not arguments.explain or arguments.json:
            raise
        result = refusal = error
    return Outcome(
        document=lambda: document_of(_TOPICS.get(command, "elimination"), result, arguments),
        data=lambda: _data(command, result, arguments.lang),
        figures=lambda: _figures(result, arguments.lang),
        inputs=arguments.operands,
        refusal=refusal,
        notes=notes,
    )


def _operands(arguments: Arguments) -> tuple[list[Any], list[Note]]:
    command, wanted = arguments.command, COMMANDS[arguments.command][0]
    if len(arguments.operands) != len(wanted.split()):
        raise PurelaError("operands", usage=f"{command} {wanted}", command=command)
    A, _, notes = matrix_of(arguments.operands[0], arguments)
    if wanted == "MATRIX":
        return [A], list(notes)
    b, _, more = matrix_of(arguments.operands[1], arguments, column_of=len(A))
    notes = [Note("of", name=name, note=n) for name, ns in (("A", notes), ("b", more)) for n in ns]
    return [A, b[0] if len(b) == 1 else b], notes  # B may be typed across or down


def _worked(arguments: Arguments, operands: list[Any]) -> Any:
    name = arguments.command
    if name == "eigen":
        from purela.factor.symmetric import symmetric_eigen

        return symmetric_eigen(operands[0], arguments.solver or "auto")
    if methods := _METHODS.get(name):
        method = (arguments.method or next(iter(methods))).replace("_", "-")
        require_choice("--method", method, methods)
        name = methods[method]
    return getattr(purela, name)(*operands)


def _data(command: str, result: Any, lang: str) -> dict[str, Any]:
    if command not in _JSON:
        data = {"x" if command == "solve" else command: result, "rank": result.reduction.rank}
    else:
        data = {name: getattr(result, name) for name in _JSON[command]}
    if data.get("condition") == inf:  # which JSON cannot hold
        data["condition"] = None
    return {**data, "notes": [note.text(lang) for note in getattr(result, "notes", ())]}


def _figures(eigen: Any, lang: str) -> Iterable[Figure]:
    return purela.plot.heat_strip(eigen, lang=lang), purela.plot.convergence(eigen, lang=lang)

"""`purela qr`."""

from __future__ import annotations

from contextlib import suppress

from purela.commands.arguments import Arguments
from purela.commands.definition import FIGURES, Call
from purela.commands.exercise import Exercise, called
from purela.commands.problem import Problem
from purela.errors import PurelaError
from purela.factor.gram_schmidt import gram_schmidt
from purela.factor.householder import householder
from purela.factor.qr import qr

METHODS = ("auto", "gram-schmidt", "classical", "householder")


def _factored(problem: Problem, arguments: Arguments) -> Call:
    """An exact exercise goes as it does by hand, by Gram-Schmidt, if its columns allow."""
    method = arguments.choice("method", METHODS) or "auto"
    if method == "householder":
        return called(householder, problem)
    if method != "auto":
        return called(gram_schmidt, problem, classical=method == "classical" or None)
    if problem.given["A"].is_exact:
        with suppress(PurelaError):
            return called(gram_schmidt, problem)
    return called(qr, problem)


COMMANDS = {
    "qr": Exercise(
        operands="MATRIX",
        options=f"method={'|'.join(METHODS)} {FIGURES}",
        work=_factored,
        keys="Q R",
        example=["1 1; 1 0; 0 1"],
    ).command
}

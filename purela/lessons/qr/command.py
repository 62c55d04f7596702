"""`purela qr`."""

from __future__ import annotations

from contextlib import suppress

from purela.arithmetic.kinds import is_float
from purela.commands.arguments import Arguments
from purela.commands.definition import FIGURES, Call
from purela.commands.exercise import Exercise, called
from purela.commands.problem import Problem, is_list_of_vectors, problem_of
from purela.errors import PurelaError
from purela.factor.gram_schmidt import gram_schmidt
from purela.factor.householder import householder
from purela.factor.qr import qr
from purela.tables.questions import question

METHODS = ("auto", "gram-schmidt", "classical", "householder")


def _read(arguments: Arguments) -> Problem:
    """Gram-Schmidt is often set on a list of vectors, which elsewhere would be the rows."""
    problem, is_chosen = problem_of(arguments), arguments.transpose or arguments.no_transpose
    A = problem.given["A"]
    if is_list_of_vectors(arguments.operands[0]) and not is_chosen and A != A.T:
        raise question("vector_list", ("transpose", ""), ("no-transpose", ""), n=len(A))
    return problem


def _factored(problem: Problem, arguments: Arguments) -> Call:
    """Except in floats, it goes as it does by hand, by Gram-Schmidt, if its columns allow."""
    method = arguments.choice("method", METHODS) or "auto"
    if method == "householder":
        return called(householder, problem)
    if method != "auto":
        return called(gram_schmidt, problem, classical=method == "classical" or None)
    if not is_float(problem.given["A"].sample):
        with suppress(PurelaError):
            return called(gram_schmidt, problem)
    return called(qr, problem)


COMMANDS = {
    "qr": Exercise(
        operands="MATRIX",
        options=f"method={'|'.join(METHODS)} no-transpose {FIGURES}",
        work=_factored,
        keys="Q R",
        example=["1 1; 1 0; 0 1"],
        read=_read,
    ).command
}

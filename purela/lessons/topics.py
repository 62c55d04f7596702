"""The topics, with the names of their commands. Only the folder in hand is ever imported.

A topic's folder has its command.py, report.py and lesson.py, and its words in en.py and es.py.

>>> command_and_language("rref"), command_and_language("inversa"), FOLDERS["inverse"]
(('eliminate', 'en'), ('inverse', 'es'), 'elimination')
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

from purela.errors import PurelaError

if TYPE_CHECKING:
    from purela.commands.definition import Command


class Topic(NamedTuple):
    results: str  # the classes that it can write about
    commands: tuple[str, ...]  # each one's name, its other names, and after a stroke its Spanish
    is_pictured: bool = False  # whether plot.geometry can draw it


TOPICS = {
    "demo": Topic("", ("demo",)),
    "circle": Topic("CircleFit Circles", ("circle / circunferencia círculo circulo",)),
    "pca": Topic("Components", ("pca / acp",)),
    "regression": Topic("Regression", ("regress / regresión regresion",)),
    "calc": Topic("Calculation", ("calc calculate / calcular",), True),
    "elimination": Topic(
        "Reduction Solution Solutions GeneralSolution Inverse SingularError",
        (
            "eliminate rref rank / escalonar reducir rango",
            "solve / resolver sistema",
            "inverse inv / inversa",
        ),
        True,
    ),
    "determinant": Topic("Determinant", ("determinant det / determinante",)),
    "subspaces": Topic("Subspaces", ("subspaces null nullspace / subespacios núcleo nucleo",)),
    "span": Topic("Span", ("span / generado envolvente",)),
    "lu": Topic("LU", ("lu",)),
    "cholesky": Topic("Cholesky", ("cholesky chol",)),
    "qr": Topic("QR GramSchmidt", ("qr",), True),
    "least_squares": Topic(
        "Fit SingularNormal", ("lstsq / mínimos minimos minimos-cuadrados cuadrados-minimos",), True
    ),
    "eigen": Topic(
        "Eigen Spectrum",
        ("eigen eig / autovalores autovectores valores-propios diagonalizar",),
        True,
    ),
    "svd": Topic("SVD", ("svd / dvs",), True),
    "pseudoinverse": Topic("Pseudoinverse", ("pseudoinverse pinv / pseudoinversa seudoinversa",)),
}
NAMES = {names.split()[0]: names for topic in TOPICS.values() for names in topic.commands}
FOLDERS = {names.split()[0]: key for key, topic in TOPICS.items() for names in topic.commands}


def command_and_language(word: str) -> tuple[str | None, str]:
    """The command that has this among its names, and the language of that name."""
    for command, names in NAMES.items():
        for lang, some in zip(("en", "es"), names.split("/")):
            if word in some.split():
                return command, lang
    return None, "en"


def definition_of(command: str) -> Command:
    found: Command = import_module(f"{__package__}.{FOLDERS[command]}.command").COMMANDS[command]
    return found


def words_of(topic: str, lang: str) -> dict[str, str]:
    words: dict[str, str] = import_module(f"{__package__}.{topic}.{lang}").WORDS
    return words


def own_words(command: str, lang: str) -> dict[str, str]:
    """A command's help is in its topic's catalogue, under keys such as "lu:about"."""
    entries, start = words_of(FOLDERS[command], lang).items(), f"{command}:"
    return {key.removeprefix(start): text for key, text in entries if key.startswith(start)}


def topic_of(result: object) -> str:
    for kind in type(result).__mro__:
        for key, topic in TOPICS.items():
            if kind.__name__ in topic.results.split() and kind.__module__.startswith("purela."):
                return key
    expected = "pca, fit_circle, regress, jacobi, qr, least_squares, solve, ..."
    raise PurelaError("wrong_result", expected=expected, found=type(result).__name__)

"""The commands and their options.

argparse only splits the line. Values are checked here and in the library, so that every refusal
comes from the catalogue, in the user's language.
"""

from __future__ import annotations

import argparse
import re
from collections.abc import Sequence
from functools import partial
from typing import Any, NoReturn

from purela.errors import PurelaError, require_choice
from purela.words import LANGUAGES

_OUTPUT = "explain brief sections=LIST lang=en|es output=FILE digits=N json"
_FORM = "encoding=NAME separator=S decimal=point|comma header=yes|no skip=N sheet=NAME"
_TABLE = (
    "example?NAME columns=LIST ignore=LIST label=COLUMN rows=LIST ignore-rows=LIST "
    f"missing=drop|mean|error na=LIST {_FORM}"
)
_FIGURES = "svg=DIR plot=LIST"
_REDUCING = f"pivot=first|largest {_FORM} {_OUTPUT}"
_PCA = (
    "scale=standard|center|minmax divisor=n-1|n keep=K flip=LIST axes=I,J supplementary=LIST "
    "supplementary-rows=LIST color=WHAT solver=auto|jacobi|tridiagonal parallel seed=N "
    "covariance?MATRIX scores=CSV scaled=CSV residual=CSV reconstruction=CSV "
    "project=FILE projected=CSV full"
)
_REGRESS = "y=COLUMN x=LIST degree=N no-intercept predict=VALUES full"
# For each command, its operands and its options. "name=VALUE" takes a value, and "name?VALUE" may.
COMMANDS = {
    "demo": ("", f"{_OUTPUT} svg=DIR"),
    "circle": ("FILE", f"method=geometric|robust|qr|normal|taubin {_TABLE} {_FIGURES} {_OUTPUT}"),
    "pca": ("FILE", f"{_PCA} {_TABLE} {_FIGURES} {_OUTPUT}"),
    "regress": ("FILE", f"{_REGRESS} {_TABLE} {_FIGURES} {_OUTPUT}"),
    "eliminate": ("MATRIX", _REDUCING),
    "solve": ("MATRIX B", f"{_REDUCING} {_FIGURES}"),
    "inverse": ("MATRIX", _REDUCING),
    "determinant": ("MATRIX", _REDUCING),
    "subspaces": ("MATRIX", _REDUCING),
    "lu": ("MATRIX", _REDUCING),
    "cholesky": ("MATRIX", f"{_FORM} {_OUTPUT}"),
    "qr": ("MATRIX", f"method=householder|gram-schmidt|classical {_FORM} {_FIGURES} {_OUTPUT}"),
    "lstsq": ("MATRIX B", f"method=qr|normal {_FORM} {_FIGURES} {_OUTPUT}"),
    "eigen": ("MATRIX", f"solver=auto|jacobi|tridiagonal {_FORM} {_FIGURES} {_OUTPUT}"),
    "svd": ("MATRIX", f"keep=K {_FORM} {_FIGURES} {_OUTPUT}"),
}
# The names that other programs have for them.
ALIASES = {"rref": "eliminate", "rank": "eliminate", "det": "determinant", "inv": "inverse"}
ALIASES |= {"eig": "eigen", "chol": "cholesky", "null": "subspaces", "nullspace": "subspaces"}


def parts_of(option: str) -> tuple[str, str, str]:
    """Its name, its sign and what it takes."""
    return option.partition("?" if "?" in option else "=")


class Arguments(argparse.Namespace):
    command: str
    operands: list[str]

    def whole(self, name: str, high: int, low: int = 0) -> int | None:
        """The value of an option that is a whole number."""
        text = getattr(self, name)
        if text is None:
            return None
        if not (text.isdecimal() and len(text) < 20 and low <= int(text) <= high):
            raise PurelaError("whole_number", name=f"--{name}", value=text, low=low, high=high)
        return int(text)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        name = next((word.strip(":") for word in message.split() if word.startswith("--")), "")
        raise PurelaError("option_value", name=name)


class _Joined(argparse.Action):
    """A list that is given twice is one longer list."""

    def __call__(self, _: object, arguments: object, value: Any, __: object = None) -> None:
        earlier = getattr(arguments, self.dest)
        setattr(arguments, self.dest, value if earlier is None else f"{earlier},{value}")


def language(words: Sequence[str]) -> str:
    """Found before anything else, so that even a refusal of the other arguments can use it."""
    pairs = [*zip(words, words[1:]), *(word.partition("=")[::2] for word in words)]
    return next((lang for name, lang in pairs if name == "--lang" and lang in LANGUAGES), "en")


def parsed(command: str, words: Sequence[str]) -> Arguments:
    """Whatever is not an option is an operand, so a matrix may begin with a minus sign."""
    end = words.index("--") if "--" in words else len(words)
    options = list(words[:end])
    for k in reversed(range(1, end)):  # a value may begin with one too
        if (
            options[k - 1] in ("--predict", "--project", "--covariance", "--na")
            and options[k][:2] != "--"
        ):
            options[k - 1 : k + 1] = ["=".join(options[k - 1 : k + 1])]
    arguments, rest = _parser(command).parse_known_args(options, Arguments())
    for word in rest:
        if re.fullmatch(r"-+[^\W\d][\w-]*(=.*)?", word, re.DOTALL):  # and not -sqrt(2)
            raise PurelaError("unknown_option", command=command, name=word.partition("=")[0])
    arguments.command, arguments.operands = command, [*rest, *words[end + 1 :]]
    arguments.lang = arguments.lang or "en"
    require_choice("--lang", arguments.lang, LANGUAGES)
    return arguments


def _parser(command: str) -> _Parser:
    # A formatter of fixed width spares argparse a slow import to ask the terminal for one.
    formatter = partial(argparse.HelpFormatter, width=80)
    parser = _Parser("purela", add_help=False, allow_abbrev=False, formatter_class=formatter)
    for option in COMMANDS[command][1].split():
        name, takes_value, _ = parts_of(option)
        if takes_value == "?":
            parser.add_argument(f"--{name}", nargs="?", const="")
        elif option.endswith("=LIST"):
            parser.add_argument(f"--{name}", action=_Joined)
        else:
            parser.add_argument(f"--{name}", action="store" if takes_value else "store_true")
    return parser

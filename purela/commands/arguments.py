"""A command line, split into operands and options.

argparse only splits the line. Values are checked here and in the library, so that every refusal
comes from the catalogue, in the user's language.
"""

from __future__ import annotations

import argparse
import re
from collections.abc import Collection, Sequence
from functools import partial
from typing import Any, NoReturn

from purela.errors import PurelaError, require_choice
from purela.words import LANGUAGES


def parts_of(option: str) -> tuple[str, str, str]:
    """Its name, its sign and what it takes."""
    return option.partition("?" if "?" in option else "=")


class Arguments(argparse.Namespace):
    command: str
    usage: str  # the operands that it wants
    operands: list[str]

    def whole(self, name: str, high: int, low: int = 0) -> int | None:
        """The value of an option that is a whole number."""
        text = getattr(self, name)
        if text is None:
            return None
        if not (text.removeprefix("-").isdecimal() and len(text) < 20 and low <= int(text) <= high):
            raise PurelaError("whole_number", name=f"--{name}", value=text, low=low, high=high)
        return int(text)

    def choice(self, name: str, choices: Collection[str]) -> str | None:
        """The value of an option that has only these."""
        if (text := getattr(self, name)) is not None:
            require_choice(f"--{name}", text := text.replace("_", "-"), choices)
        return text  # type: ignore[no-any-return]

    def wrong_operands(self) -> PurelaError:
        usage = f"{self.command} {self.usage}".strip()
        return PurelaError("operands", usage=usage, command=self.command)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        name = next((word.strip(":") for word in message.split() if word.startswith("--")), "")
        raise PurelaError("option_value", name=name)


class _Joined(argparse.Action):
    """A list that is given twice is one longer list."""

    def __call__(self, _: object, arguments: object, value: Any, __: object = None) -> None:
        earlier = getattr(arguments, self.dest)
        setattr(arguments, self.dest, value if earlier is None else f"{earlier},{value}")


def language(words: Sequence[str]) -> str | None:
    """Found before anything else, so that even a refusal of the other arguments can use it."""
    pairs = [*zip(words, words[1:]), *(word.partition("=")[::2] for word in words)]
    return next((lang for name, lang in pairs if name == "--lang" and lang in LANGUAGES), None)


def parsed(command: str, usage: str, known: str, words: Sequence[str], lang: str) -> Arguments:
    """Whatever is not an option is an operand, so a matrix may begin with a minus sign."""
    end = words.index("--") if "--" in words else len(words)
    options = list(words[:end])
    for k in reversed(range(1, end)):  # a value may begin with one too
        if (
            options[k - 1]
            in ("--predict", "--project", "--covariance", "--na", "--start", "--power")
            and options[k][:2] != "--"
        ):
            options[k - 1 : k + 1] = ["=".join(options[k - 1 : k + 1])]
    arguments, rest = _parser(known).parse_known_args(options, Arguments())
    for k, word in enumerate(rest):  # -sqrt(2), -x-y=1 and a first -A are mathematics
        if re.fullmatch(r"--[^\W\d][\w-]*(=.*)?" + r"|-[^\W\d][\w-]*" * bool(k), word, re.DOTALL):
            raise PurelaError("unknown_option", command=command, name=word.partition("=")[0])
    arguments.command, arguments.operands = command, [*rest, *words[end + 1 :]]
    arguments.usage, arguments.lang = usage, arguments.lang or lang
    require_choice("--lang", arguments.lang, LANGUAGES)
    return arguments


def _parser(known: str) -> _Parser:
    # A formatter of fixed width spares argparse a slow import to ask the terminal for one.
    formatter = partial(argparse.HelpFormatter, width=80)
    parser = _Parser("purela", add_help=False, allow_abbrev=False, formatter_class=formatter)
    for option in known.split():
        name, takes_value, _ = parts_of(option)
        if takes_value == "?":
            parser.add_argument(f"--{name}", nargs="?", const="")
        elif option.endswith("=LIST"):
            parser.add_argument(f"--{name}", action=_Joined)
        else:
            parser.add_argument(f"--{name}", action="store" if takes_value else "store_true")
    return parser

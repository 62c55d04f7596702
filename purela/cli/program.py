"""The program: run one command, and turn whatever stops it into one message and an exit status."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from purela import __version__
from purela.cli.terminal import complain, progress_bar, show
from purela.commands.arguments import language
from purela.errors import PurelaError
from purela.lessons.topics import NAMES, command_and_language, definition_of
from purela.words import advising

REFUSED, INTERRUPTED = 2, 130
_HELP = ("help", "ayuda", "-h", "--help")


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if words[:1] == ["--lang"] or (words and words[0].startswith("--lang=")):
        cut = 2 if words[0] == "--lang" else 1
        words = words[cut:] + words[:cut]  # it may come before the command too
    first, second = [*words, "help", ""][:2]
    command, spoken = command_and_language(second if first in _HELP else first)
    lang = language(words) or ("es" if first == "ayuda" else spoken)
    collecting = gc.isenabled()
    if sys.implementation.name == "cpython":  # it counts references, and we make no cycles
        gc.disable()
    as_they_are = advising.set(str)  # the catalogues spell options as we do
    try:
        _run(command, words or ["help"], lang)
    except PurelaError as error:
        complain(error, lang)
        return REFUSED
    except MemoryError:
        complain(PurelaError("memory"), lang)
        return REFUSED
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # the reader has seen enough. Python must not flush to it on leaving.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    finally:
        advising.reset(as_they_are)
        if argv is None and hasattr(gc, "freeze"):  # the process is ending, and need not tidy up
            gc.freeze()
        if collecting:
            gc.enable()
    return 0


def _run(command: str | None, words: list[str], lang: str) -> None:
    if "--version" in words:
        show(f"purela {__version__}")
    elif words[0] in _HELP or words[0].startswith("--lang") or {"-h", "--help"} & set(words):
        from purela.cli.help import help_text

        show(help_text(command, lang))
    elif command is None:
        raise PurelaError("unknown_command", name=words[0], choices=", ".join(NAMES))
    else:
        from purela.cli.output import deliver, outcome_of

        arguments = definition_of(command).parsed(command, words[1:], lang)
        with progress_bar(lang) as wipe:
            deliver(outcome_of(arguments), arguments, wipe)

"""The program: run one command, and turn whatever stops it into one message and an exit status."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from purela import __version__
from purela.cli.arguments import ALIASES, COMMANDS, language, parsed
from purela.cli.terminal import complain, progress_bar, show
from purela.errors import PurelaError
from purela.words import advising

REFUSED, INTERRUPTED = 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    lang, collecting = language(words), gc.isenabled()
    if sys.implementation.name == "cpython":  # it counts references, and we make no cycles
        gc.disable()
    as_they_are = advising.set(str)  # the catalogues spell options as we do
    try:
        _run(words, lang)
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


def _run(words: list[str], lang: str) -> None:
    if words[:1] == ["--lang"] or (words and words[0].startswith("--lang=")):
        cut = 2 if words[0] == "--lang" else 1
        words = words[cut:] + words[:cut]  # it may come before the command too
    words[:2] = [
        ALIASES.get(word, word) if k == 0 or words[0] == "help" else word
        for k, word in enumerate(words[:2])
    ]
    command = words[0] if words else "help"
    if "--version" in words:
        show(f"purela {__version__}")
    elif command == "help" or command.startswith("--lang") or {"-h", "--help"} & set(words):
        from purela.cli.help import help_text

        show(help_text(next((word for word in words[:2] if word in COMMANDS), None), lang))
    elif command not in COMMANDS:
        raise PurelaError("unknown_command", name=command, choices=", ".join(COMMANDS))
    else:
        from purela.cli.output import deliver, outcome_of

        arguments = parsed(command, words[1:])
        with progress_bar(lang) as wipe:
            deliver(outcome_of(arguments), arguments, wipe)

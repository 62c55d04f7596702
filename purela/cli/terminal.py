"""Writing to standard output and standard error, whatever they can show."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from purela.errors import PurelaError
from purela.figures.console import Console, console_of
from purela.saving import refusal
from purela.support.progress import listening
from purela.words import say

PATIENCE = 0.7  # seconds, before there is any progress to show


def show(text: str) -> None:
    write(_spelled(text, console_of()))


def _spelled(text: str, console: Console) -> str:
    return "\n".join(map(console.spell, text.split("\n")))


def write(text: str) -> None:
    """Text that is already fit for the console."""
    try:
        print(text, flush=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        if error.errno == 22:  # how Windows reports a closed pipe
            raise BrokenPipeError from None
        raise refusal("write", "stdout", error) from None


def complain(error: PurelaError, lang: str) -> None:
    print(_spelled(f"purela: {error.text(lang)}", console_of(sys.stderr)), file=sys.stderr)


@contextmanager
def progress_bar(lang: str) -> Iterator[Callable[[], None]]:
    """A line on standard error, if that is a terminal. Yields a function that wipes it."""
    console, due, width = console_of(sys.stderr), monotonic() + PATIENCE, 0

    def draw(line: str) -> None:
        nonlocal width
        if line or width:
            print("\r" + line.ljust(width), end="\r", file=sys.stderr, flush=True)
        width = len(line)

    def listen(stage: str, share: float) -> None:
        nonlocal due
        if monotonic() >= due:
            due = monotonic() + 0.1
            bar = f"[{'#' * int(20 * share):20}] {share:4.0%} {say(f'help.stage_{stage}', lang)}"
            draw(console.spell(bar)[: console.width - 1])

    try:
        with listening(listen if sys.stderr and sys.stderr.isatty() else None):
            yield lambda: draw("")
    finally:
        draw("")

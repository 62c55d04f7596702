"""Opening a user's file, with every failure turned into a refusal."""

from __future__ import annotations

import csv
import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, TextIO

from purela.errors import PurelaError
from purela.saving import refusal

EXAMPLES = ("circle", "iris", "wine")


@contextmanager
def opened(source: Any, encoding: str | None = None) -> Iterator[TextIO | bytes]:
    """The text, or a workbook's bytes. `source` is a path, "-" for standard input, or a file."""
    name = path_of(source) or "-"
    try:
        "a".encode(encoding := encoding or "utf-8")
    except (LookupError, UnicodeError):
        raise PurelaError("unknown_encoding", encoding=encoding) from None
    try:
        with ExitStack() as stack:
            if source == "-":
                source = getattr(sys.stdin, "buffer", sys.stdin or io.StringIO())
            elif not hasattr(source, "read"):
                source = stack.enter_context(open(os.fspath(source), "rb"))
            yield source if isinstance(source.read(0), str) else _content(source, encoding, stack)
    except UnicodeError:
        raise PurelaError("encoding", path=name, encoding=encoding) from None
    except csv.Error:
        raise PurelaError("not_csv", path=name) from None
    except OSError as error:
        raise refusal("read", name, error) from None


def _content(stream: Any, encoding: str, stack: ExitStack) -> TextIO | bytes:
    stream = stream if hasattr(stream, "peek") else io.BufferedReader(io.BytesIO(stream.read()))
    if stream.peek(4)[:4] in (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"):  # as .xlsx and .xls begin
        from purela.tables.xlsx import LARGEST

        return bytes(stream.read(LARGEST + 1))
    text = io.TextIOWrapper(stream, encoding, newline="")
    stack.callback(text.detach)  # the stream may be the caller's, and must stay open
    return text


def path_of(source: Any) -> str | None:
    name = getattr(source, "name", None) if hasattr(source, "read") else os.fspath(source)
    return name if isinstance(name, str) else None


def _places(name: str) -> list[str]:
    """`data` is inside an installed package, and beside it everywhere else."""
    package = os.path.dirname(os.path.dirname(__file__))
    return [os.path.join(top, "data", f"{name}.csv") for top in (package, os.path.dirname(package))]


def example_at(path: str | None) -> str | None:
    """Which bundled table this is, if any."""
    names = {os.path.abspath(place): name for name in EXAMPLES for place in _places(name)}
    return names.get(os.path.abspath(path)) if path else None


def example_file(name: str) -> io.BytesIO:
    loader: Any = __spec__.loader  # it reads from a zip file as it does from a folder
    for path in _places(name):
        try:
            stream = io.BytesIO(loader.get_data(path))
        except OSError:
            continue
        stream.name = path
        return stream
    raise PurelaError("read_absent", path=f"data/{name}.csv")

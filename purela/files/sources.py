"""Opening a user's file as text, with every failure turned into a refusal."""

from __future__ import annotations

import csv
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TextIO

from purela.core.errors import PurelaError
from purela.saving import refusal

EXAMPLES = ("circle", "iris", "wine")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how .xlsx and .ods, and .xls, begin


@contextmanager
def opened(source: Any, encoding: str | None = None) -> Iterator[TextIO]:
    """`source` is a path, "-" for standard input, or a file that is already open."""
    name = path_of(source) or "-"
    try:
        "a".encode(encoding := encoding or "utf-8")
    except (LookupError, UnicodeError):
        raise PurelaError("unknown_encoding", encoding=encoding) from None
    try:
        with _binary_or_text(source) as stream:
            if isinstance(stream, io.TextIOBase):
                yield stream  # type: ignore[misc]
                return
            if hasattr(stream, "peek") and stream.peek(4)[:4] in _WORKBOOKS:
                raise PurelaError("workbook", path=name)
            text = io.TextIOWrapper(stream, encoding, newline="")
            try:
                yield text
            finally:
                text.detach()
    except UnicodeError:
        raise PurelaError("encoding", path=name, encoding=encoding) from None
    except csv.Error:
        raise PurelaError("not_csv", path=name) from None
    except OSError as error:
        raise refusal("read", name, error) from None


@contextmanager
def _binary_or_text(source: Any) -> Iterator[Any]:
    if hasattr(source, "read"):
        yield source
    elif source == "-":
        yield getattr(sys.stdin, "buffer", sys.stdin or io.StringIO())
    else:
        with open(os.fspath(source), "rb") as stream:
            yield stream


def path_of(source: Any) -> str | None:
    name = getattr(source, "name", None) if hasattr(source, "read") else os.fspath(source)
    return name if isinstance(name, str) else None


def example_file(name: str) -> io.BytesIO:
    """A bundled table. `data` is inside an installed package, and beside it everywhere else."""
    package = os.path.dirname(os.path.dirname(__file__))
    loader: Any = __spec__.loader  # it reads from a zip file as it does from a folder
    for folder in (package, os.path.dirname(package)):
        path = os.path.join(folder, "data", f"{name}.csv")
        try:
            stream = io.BytesIO(loader.get_data(path))
        except OSError:
            continue
        stream.name = path
        return stream
    raise PurelaError("read_absent", path=f"data/{name}.csv")

"""Writing files without losing any: no input is replaced, and no file is left half written."""

from __future__ import annotations

import os
import stat
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress

from purela.core.errors import PurelaError
from purela.files.sources import refusal

Output = tuple[str, Iterable[str]]  # a path, and the pieces of its text


def write_all(outputs: Sequence[Output], inputs: Iterable[str] = ()) -> None:
    """Write each file beside its place, and move them all into place only when all are whole."""
    require_safe([path for path, _ in outputs], inputs)
    drafts: dict[str, str] = {}
    path = ""
    try:
        for path, pieces in outputs:
            if os.path.exists(path) and not os.path.isfile(path):  # a pipe or a device
                _write(path, "w", pieces)
                continue
            drafts[path] = _draft_beside(path)
            _write(drafts[path], "x", pieces)
            if os.path.exists(path):
                os.chmod(drafts[path], stat.S_IMODE(os.stat(path).st_mode))
        for path, draft in drafts.items():
            os.replace(draft, os.path.realpath(path))
    except BrokenPipeError:
        raise
    except OSError as error:
        raise refusal("write", path, error) from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                os.remove(draft)


def require_safe(paths: Sequence[str], inputs: Iterable[str]) -> None:
    protected = {_identity(path) for path in inputs}
    seen = set()
    for path in paths:
        if (identity := _identity(path)) in protected:
            raise PurelaError("replaces_input", path=path)
        if identity in seen:
            raise PurelaError("same_output", path=path)
        if os.path.isfile(path) and not os.access(path, os.W_OK):
            raise PurelaError("write_denied", path=path)
        seen.add(identity)


def _identity(path: str) -> object:
    """The same for every name of one file, links and redirected standard input included."""
    with suppress(OSError, ValueError, AttributeError):
        status = os.fstat(sys.stdin.fileno()) if path == "-" else os.stat(path)
        if status.st_ino:
            return status.st_dev, status.st_ino
    return os.path.normcase(os.path.realpath(path))


def _draft_beside(path: str) -> str:
    folder = os.path.dirname(os.path.realpath(path))
    os.makedirs(folder, exist_ok=True)
    return os.path.join(folder, f".purela-{os.urandom(6).hex()}.tmp")


def _write(path: str, mode: str, pieces: Iterable[str]) -> None:
    with open(path, mode, encoding="utf-8", errors="replace", newline="") as file:
        file.writelines(pieces)


def inputs_of(result: object) -> tuple[str, ...]:
    """The file that a result was read from, if it was."""
    source = getattr(getattr(result, "table", None), "source", None)
    path = source.sheet.path if source else None
    return () if path is None else (path,)

"""Writing files without losing any: no input is replaced, and no file is left half written."""

from __future__ import annotations

import os
import stat
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from purela.errors import PurelaError


class Output(NamedTuple):
    path: str
    pieces: Iterable[str]  # of its text
    encoding: str = "utf-8"


def write_all(outputs: Sequence[Output], inputs: Iterable[str] = ()) -> None:
    """Write each file beside its place, and move them all into place only when all are whole."""
    require_safe([output.path for output in outputs], inputs)
    drafts: dict[str, str] = {}
    written: list[str] = []
    try:
        for output in outputs:
            if os.path.exists(path := output.path) and not os.path.isfile(path):  # a pipe or device
                _write(path, "w", output)
                written.append(path)
                continue
            drafts[path] = _draft_beside(path)
            _write(drafts[path], "x", output)
            with suppress(FileNotFoundError):
                os.chmod(drafts[path], stat.S_IMODE(os.stat(os.path.realpath(path)).st_mode))
        for path, draft in drafts.items():
            os.replace(draft, os.path.realpath(path))
            written.append(path)
    except BrokenPipeError:
        raise
    except OSError as error:
        failure = refusal("write", path, error)
        if len(outputs) > 1:
            key = "some_written" if written else "none_written"
            failure = PurelaError(key, error=failure, paths=written)
        raise failure from None
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                os.remove(draft)


def require_safe(paths: Sequence[str], inputs: Iterable[str]) -> None:
    protected = {_identity(path) for path in inputs}
    seen = set()
    for path in paths:
        place = os.path.realpath(path)  # where it would land, even through a folder not yet made
        if os.path.basename(path).strip() in ("", ".", "..") or os.path.isdir(place):
            raise PurelaError("no_file_name", path=path)
        if (identity := _identity(place)) in protected:
            raise PurelaError("replaces_input", path=path)
        if identity in seen:
            raise PurelaError("same_output", path=path)
        if os.path.isfile(place) and not os.access(place, os.W_OK):
            raise PurelaError("write_denied", path=path)
        seen.add(identity)


def refusal(action: str, path: str, error: OSError) -> PurelaError:
    """Why a file could not be read or written."""
    if os.path.isdir(path):
        return PurelaError("is_folder", path=path)
    if isinstance(error, (FileNotFoundError, NotADirectoryError)):
        return PurelaError(f"{action}_absent", path=path)
    if isinstance(error, PermissionError):
        return PurelaError(f"{action}_denied", path=path)
    return PurelaError(f"{action}_failed", path=path, reason=error.strerror or str(error))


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


def _write(path: str, mode: str, output: Output) -> None:
    with open(path, mode, encoding=output.encoding, errors="replace", newline="") as file:
        file.writelines(output.pieces)

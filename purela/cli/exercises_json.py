"""The answer of an exercise as the object that --json prints."""

from __future__ import annotations

from math import inf
from types import SimpleNamespace
from typing import Any

from purela.cli.json_numbers import in_floats, written

_KEYS = {
    "qr": "Q R",
    "lu": "P L U rank",
    "cholesky": "L",
    "eigen": "values vectors solver polynomial eigenspaces diagonalizable definiteness",
    "svd": "U values V rank",
    "lstsq": "x residual projection condition",
    "eliminate": "reduced pivots rank",
    "subspaces": "rank column_space null_space row_space left_null_space",
}


def data(command: str, result: Any, lang: str, keep: int | None = None) -> dict[str, Any]:
    exact = result.exact
    if command in _KEYS:
        answer = {key: getattr(result, key) for key in _KEYS[command].split()}
    elif hasattr(result, "particular"):
        parts = {"particular": result.particular, "null_space": result.null_space}
        answer = {"x": None, **parts, "rank": result.rank}
    else:
        answer = {"x" if command == "solve" else command: result, "rank": result.rank}
    if exact is not None:
        exact = (
            dict(vars(exact)) if isinstance(exact, SimpleNamespace) else {next(iter(answer)): exact}
        )
    more = {"approximation": result.truncated(keep)} if keep else {}
    if command == "lstsq":
        answer["condition"] = None if result.condition == inf else result.condition
        answer["rank"] = getattr(result, "rank", len(result.x))
        more = {"projection_matrix": result.projection_matrix} if len(result.b) <= 20 else {}
    if exact is not None:  # the same keys, where it has nothing of its own to put
        exact = {**answer, **exact, **{key: part.exact for key, part in more.items()}}
        exact = {key: written(key, part, str) for key, part in exact.items() if key != "condition"}
    answer = {key: written(key, part, in_floats) for key, part in (answer | more).items()}
    notes = [note.text(lang) for note in getattr(result, "notes", ())]
    return {**answer, "exact": exact, "notes": notes}

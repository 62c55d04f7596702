"""Numbers as --json writes them."""

from __future__ import annotations

from types import SimpleNamespace
from typing import Any

_COUNTS = ("rank", "pivots", "multiplicity", "dimension")


def written(key: str, part: Any, number: Any) -> Any:
    if part is None or isinstance(part, (bool, str)) or key in _COUNTS:
        return part
    if hasattr(part, "_asdict"):
        return {key: written(key, inner, number) for key, inner in part._asdict().items()}
    if isinstance(part, (tuple, list)):
        return [written(key, inner, number) for inner in part]
    return number(part)


def in_floats(x: Any) -> Any:
    return {"re": x.real + 0.0, "im": x.imag} if isinstance(x, complex) else float(x) + 0.0


def in_symbols(x: Any) -> str | None:
    """None for a number that is known only in decimals."""
    value = getattr(x, "exact", None) if isinstance(x, (float, complex)) else x
    return None if value is None else str(value)


def exact_of(result: Any) -> dict[str, Any] | None:
    """The `exact` of an analysis."""
    parts = result.exact and vars(result.exact)
    return parts and {key: written(key, part, in_symbols) for key, part in parts.items()}


def answer_of(result: Any, parts: dict[str, Any], lang: str) -> dict[str, Any]:
    """An exercise's parts in floats, and under `exact` the same keys in fractions and roots."""
    if (exact := result.exact) is not None:
        known = vars(exact) if isinstance(exact, SimpleNamespace) else {}
        keys = (key for key in parts if key != "condition")
        exact = {key: written(key, known.get(key, parts[key]), in_symbols) for key in keys}
    answer = {key: written(key, part, in_floats) for key, part in parts.items()}
    return {**answer, "exact": exact, "notes": [note.text(lang) for note in result.notes]}

"""Numbers as --json writes them."""

from __future__ import annotations

from typing import Any

_COUNTS = ("rank", "pivots", "multiplicity")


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


def exact_of(result: Any) -> dict[str, Any] | None:
    """The `exact` of an analysis."""
    parts = result.exact and vars(result.exact)
    return parts and {key: written(key, part, str) for key, part in parts.items()}

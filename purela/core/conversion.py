"""From whatever a caller has, such as lists or arrays, to floats. It holds no mathematics."""

from __future__ import annotations

from collections.abc import Iterable
from math import isfinite
from typing import Any, TypeVar

from purela.core.errors import PurelaError
from purela.core.kernels import Single
from purela.core.printing import brief

Numbers = TypeVar("Numbers", bound=tuple[float, ...])


def floats(kind: type[Numbers], values: Iterable[Any]) -> Numbers:
    """A tuple of this kind, of finite floats."""
    try:
        entries = values if type(values) in (list, tuple, map) else in_order(values)
        is_single = isinstance(entries, (list, tuple)) and entries and type(entries[0]) is Single
        numbers = tuple.__new__(kind, map(Single if is_single else float, entries))
    except (TypeError, ValueError, OverflowError) as error:
        if isinstance(error, PurelaError):
            raise
        raise PurelaError("not_numbers", value=brief(values)) from None
    # One NaN or infinity spoils a sum, and summing is much quicker than testing each entry.
    if not isfinite(sum(numbers)) and not all(map(isfinite, numbers)):
        raise PurelaError("not_finite", entry=list(map(isfinite, numbers)).index(False) + 1)
    return numbers


def rectangle(kind: type[Numbers], values: Iterable[Any]) -> list[Numbers]:
    """Rows of this kind, all of one length."""
    rows: list[Numbers] = []
    for i, row in enumerate(entries_of(values), 1):
        try:
            rows.append(row if type(row) is kind else floats(kind, row))
        except PurelaError as error:
            raise PurelaError(f"row_{error.key}", row=i, **error.facts) from None
    if not rows or not rows[0]:
        raise PurelaError("empty_matrix")
    for i, length in enumerate(map(len, rows), 1):
        if length != len(rows[0]):
            raise PurelaError("ragged", row=i, found=length, expected=len(rows[0]))
    return rows


def entries_of(values: Any) -> list[Any]:
    try:
        entries = iter(in_order(values))
    except TypeError:
        raise PurelaError("not_rows", value=brief(values)) from None
    return list(entries)


def in_order(values: Any) -> Iterable[Any]:
    """The entries of a sequence or an array. Text, sets and dicts would give the wrong ones."""
    if isinstance(values, (str, bytes, set, frozenset, dict)) or hasattr(type(values), "collect"):
        raise TypeError
    # pyarrow would give its columns. A matrix with names has this attribute too.
    if hasattr(values, "column_names") and not isinstance(values, tuple):
        return zip(*(column.to_pylist() for column in values.columns))
    if hasattr(values, "to_numpy") and not hasattr(values, "to_pylist"):  # pandas and polars
        values = values.to_numpy()
    if getattr(getattr(values, "dtype", None), "kind", "") in ("M", "m"):  # dates are no numbers
        raise TypeError
    listing = getattr(values, "to_pylist", None) or getattr(values, "tolist", None)
    entries: Iterable[Any] = listing() if listing and not isinstance(values, tuple) else values
    return _singles(entries) if str(getattr(values, "dtype", "")) == "float32" else entries


def _singles(entries: Any) -> Any:
    return list(map(_singles, entries)) if isinstance(entries, list) else Single(entries)


def index_of(values: Any) -> Any:
    """That of a pandas object, and otherwise None."""
    return values.index if hasattr(type(values), "iloc") else None


def paired(values: Any, index: Any) -> Any:
    """The entries of a pandas object or of a dict, in the order of another's index."""
    own = values if isinstance(values, dict) else index_of(values)
    if index is None or own is None or (own := list(own)) == (index := list(index)):
        return values
    if len(set(own)) < len(own) or set(own) != set(index):
        raise PurelaError("unpaired", left=brief(index), right=brief(own))
    return [values[key] for key in index] if isinstance(values, dict) else values.reindex(index)


def scalar(value: Any, divides: bool = False) -> float:
    """The number by which a vector or a matrix is multiplied or divided."""
    if type(value) is not float or not isfinite(value):
        if isinstance(value, Iterable) and getattr(value, "shape", None) != ():
            raise PurelaError("use_matmul")
        (value,) = floats(tuple, [value])
    if divides and value == 0:
        raise PurelaError("divide_by_zero")
    return float(value)

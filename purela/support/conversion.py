"""From whatever a caller has, such as lists, arrays or text, to numbers of one arithmetic.

It holds no mathematics. What comes in from outside is `admitted`, and may be found to be exact.
What arithmetic has made is only `computed`, and is never examined.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, repeat
from math import isfinite
from typing import Any, TypeVar

from purela.arithmetic.given import given
from purela.arithmetic.kinds import Single, is_exact
from purela.errors import PurelaError
from purela.support.printing import brief

Held = TypeVar("Held", bound=tuple[Any, ...])
EXACT_ORDER, EXACT_LENGTH = 20, 100  # the smaller of rows and columns, and the larger
held: Callable[[type[Held], Iterable[Any]], Held] = tuple.__new__


def is_small(m: int, n: int) -> bool:
    """Whether a problem of this shape is worked exactly."""
    return min(m, n) <= EXACT_ORDER and max(m, n) <= EXACT_LENGTH


def admitted(kind: type[Held], rows: list[Any]) -> list[Held]:
    """Rows of this kind. They are exact if they are few, and every entry stands for a number."""
    if not is_small(len(rows), len(rows[0])):
        rows = [held(kind, map(float, row)) if is_exact(row[0]) else row for row in rows]
        return computed(kind, rows, "not_finite")
    exact_rows = []
    for row in rows:
        numbers = row if isinstance(row, kind) else _exactly(row)
        if not (numbers and is_exact(numbers[0])):
            return computed(kind, rows, "not_finite")
        exact_rows.append(held(kind, numbers))
    return exact_rows


def _exactly(entries: Sequence[Any]) -> list[float] | None:
    numbers = []
    for x in entries:
        try:
            numbers.append(given(x))
        except (TypeError, ValueError, ArithmeticError):  # then it is refused as a float
            return None
        if numbers[-1] is None:
            return None
    return numbers


def computed(
    kind: type[Held], values: Iterable[Iterable[Any]], infinite: str = "out_of_range"
) -> list[Held]:
    """Rows of this kind, all in the coarsest arithmetic among their entries."""
    rows = [row if type(row) is kind else held(kind, row) for row in values]
    types = set(map(type, chain.from_iterable(rows)))
    convert = _coarsest(rows, types) if any(hasattr(t, "like") for t in types) else float
    for i, row in enumerate(rows if types != {float} else ()):
        try:
            rows[i] = held(kind, map(convert, row))
        except (TypeError, ValueError, OverflowError):
            raise PurelaError("not_numbers", value=brief(list(row)), row=i + 1) from None
    # One NaN or infinity spoils a sum, and summing is much quicker than testing each entry.
    if not isfinite(sum(map(sum, rows)) if convert is float else sum(map(float, chain(*rows)))):
        for i, finite in enumerate(list(map(isfinite, row)) for row in rows):
            if not all(finite):
                raise PurelaError(infinite, entry=finite.index(False) + 1, row=i + 1)
    return rows


def _coarsest(rows: Sequence[Sequence[Any]], types: set[type]) -> Any:
    """The function that brings any of these entries into that arithmetic."""
    for x in chain.from_iterable(rows) if len(types) > 1 else rows[0][:1]:
        if hasattr(x, "like") and not is_exact(x):
            return x.like
    if all(t is int or hasattr(t, "like") for t in types):
        return next(filter(is_exact, chain.from_iterable(rows))).like
    return float


def transposed(kind: type[Held], rows: Iterable[Sequence[float]]) -> Iterable[Held]:
    return map(held, repeat(kind), zip(*rows))


def rectangle(kind: type[Held], values: Any) -> list[Held]:
    """The rows of a matrix, from outside."""
    rows: list[Any] = []
    try:
        for row in _typed(kind, values) if isinstance(values, str) else entries_of(values):
            rows.append(_listed(row, len(rows) + 1))
        if not rows or not rows[0]:
            raise PurelaError("empty_matrix")
        for i, length in enumerate(map(len, rows), 1):
            if length != len(rows[0]):
                raise PurelaError("ragged", row=i, found=length, expected=len(rows[0]))
        return admitted(kind, rows)
    except PurelaError as error:
        in_row = error.key in ("not_numbers", "not_finite")
        raise (PurelaError(f"row_{error.key}", **error.facts) if in_row else error) from None


def line(kind: type[Held], values: Any) -> Held:
    """The entries of a vector, from outside. It may be typed across or down."""
    if isinstance(values, str):
        rows = _typed(kind, values)
        if len(rows) == 1 or set(map(len, rows)) == {1}:
            values = held(kind, chain.from_iterable(rows))
    return admitted(kind, [_listed(values)])[0]


def _listed(values: Any, row: int | None = None) -> Sequence[Any]:
    try:
        return values if isinstance(values, (list, tuple)) else list(_in_order(values))
    except TypeError:
        raise PurelaError("not_numbers", value=brief(values), row=row) from None


def _typed(kind: type[Held], text: str) -> list[Held]:
    from purela.support.typed import typed_rows

    return computed(kind, typed_rows(text))


def entries_of(values: Any) -> list[Any]:
    try:
        entries = iter(_in_order(values))
    except TypeError:
        raise PurelaError("not_rows", value=brief(values)) from None
    return list(entries)


def _in_order(values: Any) -> Iterable[Any]:
    """The entries of a sequence or an array. Text, sets and dicts would give the wrong ones."""
    if isinstance(values, (list, tuple)):
        return values
    if isinstance(values, (str, bytes, set, frozenset, dict)) or hasattr(type(values), "collect"):
        raise TypeError
    if hasattr(values, "column_names"):  # pyarrow would give its columns
        return zip(*(column.to_pylist() for column in values.columns))
    if hasattr(values, "to_numpy") and not hasattr(values, "to_pylist"):  # pandas and polars
        values = values.to_numpy()
    if getattr(getattr(values, "dtype", None), "kind", "") in ("M", "m"):  # dates are no numbers
        raise TypeError
    listing = getattr(values, "to_pylist", None) or getattr(values, "tolist", None)
    entries: Iterable[Any] = listing() if listing else values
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


def scalar(value: Any, beside: float, divides: bool = False) -> float:
    """The number that multiplies or divides a vector or a matrix, which has the entry `beside`."""
    if type(value) is not float or type(beside) is not float or not isfinite(value):
        if isinstance(value, Iterable) and getattr(value, "shape", None) != ():
            raise PurelaError("use_matmul")
        exact = is_exact(beside) and _exactly([value])
        ((value, _),) = computed(tuple, [[*(exact or [value]), beside]], "not_finite")
    if divides and value == 0:
        raise PurelaError("divide_by_zero")
    return value  # type: ignore[no-any-return]


def in_arithmetic(x: Any, arithmetic: str | int | None) -> Any:
    """A Vector or a Matrix in "float", or in so many digits. "exact" is only a check."""
    if arithmetic == "exact" and not x.is_exact:
        raise PurelaError("not_exact", order=EXACT_ORDER, length=EXACT_LENGTH)
    if arithmetic in (None, "exact"):
        return x
    return x.floats() if arithmetic == "float" else x.digits(arithmetic)

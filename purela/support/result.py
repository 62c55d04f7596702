"""What all results share: they cannot be changed, and they show a short summary.

A Result is declared and used like a frozen dataclass. It is not one because importing
`dataclasses` takes longer than the PCA of Iris does.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from purela.errors import Note, PurelaError
from purela.support.printing import as_html

if TYPE_CHECKING:
    from typing import dataclass_transform
else:

    def dataclass_transform(**_):
        return lambda cls: cls


Same = TypeVar("Same", bound="Result")


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Result:
    summary: ClassVar[tuple[str, ...]] = ()  # the attributes that `repr` and Jupyter show
    answers: ClassVar[tuple[str, ...]] = ()  # those that `exact` has
    maker: ClassVar[str] = ""  # the public function that gives it, for a message
    unpacks: ClassVar[bool] = False  # into its summary, where every book and tool has that order
    _fields: ClassVar[frozenset[str]] = frozenset()
    _required: ClassVar[frozenset[str]] = frozenset()

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._fields = cls._fields.union(vars(cls).get("__annotations__", ()))
        cls._required = frozenset(name for name in cls._fields if not hasattr(cls, name))

    def __init__(self, **fields: Any) -> None:
        if not self._required <= fields.keys() <= self._fields:
            wrong = sorted((fields.keys() - self._fields) or (self._required - fields.keys()))
            raise TypeError(f"{type(self).__name__}: unknown or missing field {wrong[0]!r}")
        vars(self).update(fields)

    @property
    def exact(self) -> Any:
        """Its answers as fractions and roots, under the same names, if they are all exact."""
        parts = {name: exact_form(getattr(self, name)) for name in self.answers}
        return SimpleNamespace(**parts) if parts and None not in parts.values() else None

    @cached_property
    def notes(self) -> tuple[Note, ...]:
        return ()

    def replaced(self: Same, **changes: Any) -> Same:
        """A copy with some fields changed, and without what was worked out from the old ones."""
        fields = {name: getattr(self, name) for name in self._fields}
        return type(self)(**{**fields, **changes})

    def __setattr__(self, name: str, value: object = None) -> None:
        raise AttributeError(f"{type(self).__name__}.{name} cannot be changed")

    __delattr__ = __setattr__

    def __iter__(self) -> Iterator[Any]:
        if not self.unpacks:
            raise PurelaError("no_unpacking", names=[f"result.{name}" for name in self.summary])
        return (getattr(self, name) for name in self.summary)

    def __repr__(self) -> str:
        values = (getattr(self, name) for name in self.summary)
        texts = (str(v) if "\n" in repr(v) else repr(v) for v in values)  # the shorter
        fields = (
            f"{k}={chr(10) * (chr(10) in text)}{text}" for k, text in zip(self.summary, texts)
        )
        return f"{type(self).__name__}({', '.join(fields)})"

    def _repr_html_(self) -> str:
        rows = ""
        for name in self.summary:
            value = getattr(self, name)
            cell = value._repr_html_() if hasattr(value, "_repr_html_") else as_html(_plain(value))
            rows += f'<tr><th>{name}</th><td style="text-align:left">{cell}</td></tr>'
        return f"<table><caption>{type(self).__name__}</caption>{rows}</table>"


def exact_form(part: Any) -> Any:
    """Of a number, a Vector or a Matrix, or of a tuple of them such as a basis."""
    if type(part) is not tuple:
        return getattr(part, "exact", None)
    return None if None in (forms := tuple(map(exact_form, part))) else forms


def _plain(value: object) -> str:
    """Notes are sentences, and follow one another."""
    are_notes = isinstance(value, tuple) and all(hasattr(each, "facts") for each in value)
    return " ".join(value) if are_notes and isinstance(value, tuple) else str(value)

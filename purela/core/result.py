"""What all results share: they cannot be changed, and they show a short summary.

A Result is declared and used like a frozen dataclass. It is not one because importing
`dataclasses` takes longer than the PCA of Iris does.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

if TYPE_CHECKING:
    from typing import dataclass_transform
else:

    def dataclass_transform(**_):
        return lambda cls: cls


Same = TypeVar("Same", bound="Result")


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Result:
    summary: ClassVar[tuple[str, ...]] = ()  # the attributes that `repr` and Jupyter show
    maker: ClassVar[str] = ""  # the public function that gives it, for a message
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

    def replaced(self: Same, **changes: Any) -> Same:
        """A copy with some fields changed, and without what was worked out from the old ones."""
        fields = {name: getattr(self, name) for name in self._fields}
        return type(self)(**{**fields, **changes})

    def __setattr__(self, name: str, value: object = None) -> None:
        raise AttributeError(f"{type(self).__name__}.{name} cannot be changed")

    __delattr__ = __setattr__

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={getattr(self, name)!r}" for name in self.summary)
        return f"{type(self).__name__}({fields})"

    def _repr_html_(self) -> str:
        from html import escape

        rows = ""
        for name in self.summary:
            value = getattr(self, name)
            cell = value._repr_html_() if hasattr(value, "_repr_html_") else escape(str(value))
            rows += f'<tr><th>{name}</th><td style="text-align:left">{cell}</td></tr>'
        return f"<table><caption>{type(self).__name__}</caption>{rows}</table>"

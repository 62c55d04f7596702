"""What the page asks."""

from __future__ import annotations

from typing import Any, NamedTuple

Answer = dict[str, Any]  # "html" by region, "values" by field, and perhaps a "file" to save


class Request(NamedTuple):
    tab: str = "analyse"
    lang: str = "en"
    fields: dict[str, str] = {}  # noqa: RUF012
    action: str = ""  # the button that was pressed, or the handle that was moved
    at: tuple[float, float] | None = None  # where to, in shares of the figure's width and height
    key: str = ""  # or else by which key
    width: float = 680  # of the room for a figure

    def field(self, name: str) -> str:
        return self.fields.get(name, "").strip()

    def having(self, values: dict[str, str]) -> Request:
        return self._replace(fields={**self.fields, **values})

"""The picture of an exercise in two or three dimensions."""

from __future__ import annotations

from typing import Any

from purela import plot
from purela.documents.blocks import Block
from purela.errors import PurelaError
from purela.lessons.common.formatter import Formatter


def picture(result: Any, fmt: Formatter, kind: str) -> list[Block]:
    """If there is none, that is a refusal only to someone who asked for it by name."""
    try:
        figure = plot.geometry(result, lang=fmt.lang)
    except PurelaError:
        if fmt.plots and "all" not in fmt.plots:
            raise
        return []
    return [fmt.section("common.picture", [figure]) if kind == "lesson" else figure]

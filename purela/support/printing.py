"""How a vector or a matrix shows itself, at the prompt and in Jupyter. Long ones are abridged."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from purela.arithmetic.kinds import is_exact
from purela.words import printable

MOST_DIGITS = 17  # enough to tell any two floats apart
LONGEST = 32  # characters of an exact number. A longer one says less than its decimal.
GAP = -1  # stands among indices for those left out


def shown(count: int, most: int) -> list[int]:
    """The indices to display: all of them, or the first few, a GAP and the last.

    >>> shown(3, 5), shown(100, 5)
    ([0, 1, 2], [0, 1, 2, -1, 99])
    """
    return list(range(count)) if count <= most else [*range(most - 2), GAP, count - 1]


def brief(value: object) -> str:
    """Enough of a value to recognise it in a message."""
    text = repr(value[:9] if type(value) in (list, tuple) else value)  # type: ignore[index]
    return text if len(text) <= 50 else text[:47] + "..."


def listed(x: Any) -> str:
    """Nested lists at full precision, for `repr`. No float is 1/3, so that is written out."""
    if isinstance(x, tuple):
        return f"[{', '.join('...' if i == GAP else listed(x[i]) for i in shown(len(x), 20))}]"
    return short(x, repr(x)) if is_exact(x) and not _is_its_decimal(x) else repr(float(x) + 0.0)


def short(x: Any, otherwise: str = "", longest: int = LONGEST) -> str:
    """A fraction or a root as such, and a decimal as it was typed. The rest have 6 digits."""
    if is_exact(x) and x.is_decimal:
        longest = min(longest, 12)
        if _is_its_decimal(x) and len(repr(x)) <= 16:
            return repr(x).removesuffix(".0")
    if is_exact(x) and len(text := str(x.exact)) <= longest:
        return text
    return otherwise or f"{float(x) + 0.0:.6g}"


def _is_its_decimal(x: Any) -> bool:
    return hasattr(x.exact, "numerator") and bool(type(x.exact)(repr(x)) == x.exact)


def aligned(rows: Sequence[Sequence[float]]) -> str:
    cells = _cells(rows)
    widths = [max(map(len, column)) for column in zip(*cells)]
    lines = ["[ " + "  ".join(map(str.rjust, row, widths)) + " ]" for row in cells]
    return "\n".join(lines) + shape_if_abridged(rows, "\n")


def bracketed(rows: Sequence[Sequence[float]]) -> str:
    import re

    cell = '<td style="text-align:right;padding:0.1em 0.6em">{}</td>'
    body = "".join(f"<tr>{''.join(map(cell.format, row))}</tr>" for row in _cells(rows))
    style = "border:solid;border-width:0 2px;border-radius:6px;border-collapse:separate"
    body = re.sub(r"\*?sqrt\((\d+)\)", r"√\1", body)
    return f'<table style="{style}">{body}</table>' + shape_if_abridged(rows, "")


def _cells(rows: Sequence[Sequence[float]]) -> list[list[str]]:
    return [
        ["..." if GAP in (i, j) else short(rows[i][j]) for j in shown(len(rows[0]), 10)]
        for i in shown(len(rows), 20)
    ]


def as_html(text: str) -> str:
    """Text that stays text in a notebook, where two $ in one element would make a formula."""
    from html import escape

    return escape(printable(text)).replace("$", "<span>$</span>")


def shape_if_abridged(rows: Sequence[Sequence[float]], gap: str) -> str:
    m, n = len(rows), len(rows[0])
    return f"{gap}({m} x {n})" if m > 20 or n > 10 else ""

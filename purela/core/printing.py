"""How a vector or a matrix shows itself, at the prompt and in Jupyter. Long ones are abridged."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from purela.words import printable

MOST_DIGITS = 17  # enough to tell any two floats apart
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


def listed(values: Sequence[Any]) -> str:
    """Nested lists at full precision, for `repr`."""
    entries = (
        "..."
        if i == GAP
        else listed(values[i])
        if isinstance(values[i], tuple)
        else repr(values[i])
        for i in shown(len(values), 20)
    )
    return f"[{', '.join(entries)}]"


def aligned(rows: Sequence[Sequence[float]]) -> str:
    cells = _cells(rows)
    widths = [max(map(len, column)) for column in zip(*cells)]
    lines = ["[ " + "  ".join(map(str.rjust, row, widths)) + " ]" for row in cells]
    return "\n".join(lines) + shape_if_abridged(rows, "\n")


def bracketed(rows: Sequence[Sequence[float]]) -> str:
    cell = '<td style="text-align:right;padding:0.1em 0.6em">{}</td>'
    body = "".join(f"<tr>{''.join(map(cell.format, row))}</tr>" for row in _cells(rows))
    style = "border:solid;border-width:0 2px;border-radius:6px;border-collapse:separate"
    return f'<table style="{style}">{body}</table>' + shape_if_abridged(rows, "")


def _cells(rows: Sequence[Sequence[float]]) -> list[list[str]]:
    return [
        ["..." if GAP in (i, j) else f"{rows[i][j] + 0.0:.6g}" for j in shown(len(rows[0]), 10)]
        for i in shown(len(rows), 20)
    ]


def labelled(
    lines: Any, row_names: Sequence[str], column_names: Sequence[str], turned: bool = False
) -> list[list[str]]:
    """The cells of a table, with the names above and before them. `turned` lines are columns."""

    def cell(i: int, j: int) -> str:
        value = lines[j][i] if turned else lines[i][j]
        return printable(value) if isinstance(value, str) else f"{value + 0.0:.6g}"

    def name(names: Sequence[str], k: int) -> str:
        return "..." if k == GAP else printable(names[k])

    js = shown(len(column_names), 10)
    return [["", *(name(column_names, j) for j in js)]] + [
        [name(row_names, i), *("..." if GAP in (i, j) else cell(i, j) for j in js)]
        for i in shown(len(row_names), 20)
    ]


def plain_table(cells: list[list[str]]) -> str:
    first, *widths = (max(map(len, column)) for column in zip(*cells))
    lines = ([name.ljust(first), *map(str.rjust, row, widths)] for name, *row in cells)
    return "\n".join(map("  ".join, lines))


def html_table(cells: list[list[str]], headed: bool = True) -> str:
    def line(row: list[str], tag: str) -> str:
        name, *others = map(as_html, row)
        return f"<tr><th>{name}</th>{''.join(f'<{tag}>{cell}</{tag}>' for cell in others)}</tr>"

    head = f"<thead>{line(cells[0], 'th')}</thead>" if headed else ""
    return (
        f"<table>{head}<tbody>{''.join(line(row, 'td') for row in cells[headed:])}</tbody></table>"
    )


def as_html(text: str) -> str:
    """Text that stays text in a notebook, where two $ in one element would make a formula."""
    from html import escape

    return escape(printable(text)).replace("$", "<span>$</span>")


def shape_if_abridged(rows: Sequence[Sequence[float]], gap: str) -> str:
    m, n = len(rows), len(rows[0])
    return f"{gap}({m} x {n})" if m > 20 or n > 10 else ""

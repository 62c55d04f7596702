"""How a table with names shows itself, at the prompt and in Jupyter."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from purela.support.printing import GAP, as_html, short, shown
from purela.words import printable


def labelled(
    lines: Any, row_names: Sequence[str], column_names: Sequence[str], turned: bool = False
) -> list[list[str]]:
    """The cells of a table, with the names above and before them. `turned` lines are columns."""

    def cell(i: int, j: int) -> str:
        value = lines[j][i] if turned else lines[i][j]
        return printable(value) if isinstance(value, str) else short(value, longest=12)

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

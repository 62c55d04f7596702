"""A document as terminal text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from purela.documents.blocks import Block, Content, Equation, Grid, Paragraph, Section
from purela.figures.console import Console, cells, shortened, wrapped
from purela.figures.figure import Figure


def written(document: Content, console: Console) -> str:
    lines = [*_heading(document.title, "=", console), *_blocks(document.blocks, console)]
    return "\n".join(lines).rstrip()


def _blocks(blocks: Sequence[Block], console: Console) -> Iterator[str]:
    for block, following in zip(blocks, [*blocks[1:], None]):
        yield from _block(block, console)
        nested = not isinstance(block, (Paragraph, Equation, Grid, Figure))
        if not nested and not (isinstance(block, Paragraph) and isinstance(following, Grid)):
            yield ""


def _block(block: Block, console: Console) -> Iterator[str]:
    if isinstance(block, Paragraph):
        for line in wrapped(console.spell(block.text), console.width - 1):
            yield _bold(line, console) if block.strong else line
    elif isinstance(block, Equation):
        from purela.documents.formula_text import formula_lines

        lines = formula_lines(block.tex, console._replace(width=console.width - 5))
        yield from (f"    {line}".rstrip() for line in lines)
    elif isinstance(block, Grid):
        yield from _grid(block, console)
    elif isinstance(block, Figure):
        yield block.text(console)
    else:
        yield from _heading(block.title, "-" if isinstance(block, Section) else ".", console)
        yield from _blocks(block.blocks, console)


def _heading(title: str, underline: str, console: Console) -> Iterator[str]:
    lines = wrapped(console.spell(title), console.width - 1)
    yield from (_bold(line, console) for line in lines)
    yield underline * max(map(cells, lines))


def _bold(text: str, console: Console) -> str:
    return f"\x1b[1m{text}\x1b[0m" if console.colour else text


def _grid(grid: Grid, console: Console) -> Iterator[str]:
    """Columns that do not fit continue below, with the rows' names again."""
    room = console.width // 2 - 4
    header = [shortened(console.spell(cell), min(room, 24)) for cell in grid.header]
    rows = [[shortened(console.spell(cell), room) for cell in row] for row in grid.rows]
    rows = [header, *rows] if any(header) else rows
    widths = [max(map(cells, column)) for column in zip(*rows)]
    parts: list[list[int]] = [[]]
    for j in range(1, len(widths)):
        if parts[-1] and sum(widths[k] + 2 for k in (0, *parts[-1], j)) >= console.width:
            parts.append([])
        parts[-1].append(j)
    for part in parts:
        if part is not parts[0]:
            yield ""
        for row in rows:
            numbers = "".join(" " * (widths[j] + 2 - cells(row[j])) + row[j] for j in part)
            yield ("  " + row[0] + " " * (widths[0] - cells(row[0])) + numbers).rstrip()

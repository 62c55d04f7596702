"""A document as terminal text."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from purela.documents.blocks import Block, Content, Equation, Grid, Paragraph, Section, unstepped
from purela.figures.console import Console, cells, shortened, wrapped
from purela.figures.figure import Figure


def written(document: Content, console: Console) -> str:
    lines = [*_heading(document.title, "=", console), *_blocks(document.blocks, console)]
    return "\n".join(lines).rstrip()


def _blocks(blocks: Sequence[Block], console: Console) -> Iterator[str]:
    blocks = unstepped(blocks)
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
    room = console.width // 2 - 4

    def spell(cell: str, is_header: bool) -> str:
        return shortened(console.spell(cell), min(room, 24) if is_header else room)

    for k, rows in enumerate(grid.parted(console.width, spell)):
        widths = [max(map(cells, column)) for column in zip(*rows)]
        yield from [""] * bool(k)
        for name, *row in rows[not any(grid.header) :]:
            numbers = "".join(" " * (w + 2 - cells(c)) + c for c, w in zip(row, widths[1:]))
            yield ("  " + name + " " * (widths[0] - cells(name)) + numbers).rstrip()

"""Row operations, one by one, as a student writes them. Several lessons show them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from purela.documents.blocks import Block, Equation, one_move
from purela.factor.elimination import Echelon, Reduction
from purela.factor.row_operations import Divide, RoundOff, RowOperation, Subtract, Swap
from purela.lessons.common.formatter import MOST_ROWS, Formatter, index, terms
from purela.lessons.common.notation import Numbers

SMALL_ROWS, SMALL_WIDTH = 5, 56  # of a matrix that can stand beside its arrow


def operations(
    start: Sequence[Numbers],
    moves: Sequence[RowOperation],
    fmt: Formatter,
    bar: int | None = None,
    rule: str = "first",
) -> Iterator[Block]:
    """Each move, and the matrix after it. `bar` is the column that a line stands before."""
    columns, most = list(map(list, zip(*start))), 4 * MOST_ROWS if len(start) <= MOST_ROWS else 6
    steps, is_small = [], len(start) <= SMALL_ROWS and fmt.blamed is None
    for move in moves[:most]:
        before = list(zip(*columns))
        move.apply(columns)
        after = list(zip(*columns))
        rows = [i for i, (old, new) in enumerate(zip(before, after)) if old != new]
        changed = {(i, j) for i in rows[:8] + rows[-1:] for j in range(len(columns))}
        shown = fmt.whole(after, changed, bar)
        steps.append(one_move([*operation(move, rule, fmt), *shown, *fmt.blame(move)]))
        is_small = is_small and fmt.fits(after, SMALL_WIDTH) and not isinstance(move, RoundOff)
    yield from (step._replace(is_arrow=is_small) for step in steps)
    yield from fmt.steps_left_out(most, len(moves))


def reduction_of(reduction: Reduction, fmt: Formatter, bar: int | None = None) -> Iterator[Block]:
    """The matrix, and all its moves, for a lesson on something else."""
    M = reduction.matrix
    yield from fmt.whole(M, bar=bar)
    yield from operations(M, reduction.moves, fmt, bar, reduction.echelon.rule)


def operation(move: RowOperation, rule: str, fmt: Formatter) -> Iterator[Block]:
    def row(i: int) -> str:
        return fmt.say("elimination.row_letter") + index(i)

    if isinstance(move, RoundOff):
        yield fmt.step("elimination.round_off", j=move.column + 1, rows=[i + 1 for i in move.rows])
    elif isinstance(move, Swap):
        yield fmt.p(f"elimination.swap_{rule}", i=move.row + 1, j=move.other + 1)
        yield Equation(rf"{row(move.row)} \leftrightarrow {row(move.other)}")
    elif isinstance(move, Divide):
        i, pivot = move
        yield fmt.p("elimination.divide", i=i + 1)
        if fmt.is_neat(pivot) and "." not in fmt.tex(pivot) + fmt.tex(1 / pivot):
            yield Equation(rf"{row(i)} \leftarrow {fmt.combination([(1 / pivot, row(i))])}")
        else:
            yield Equation(rf"{row(i)} \leftarrow {row(i)} / {fmt.base(pivot)}")
    elif isinstance(move, Subtract):
        i, factors, _ = move
        yield fmt.p(f"elimination.{'above' if any(factors[:i]) else 'below'}", i=i + 1)
        changes = [
            rf"{row(k)} \leftarrow {fmt.combination([(1, row(k)), (-factor, row(i))])}"
            for k, factor in enumerate(factors)
            if factor
        ]
        yield Equation(r", \quad ".join(terms(len(changes), changes.__getitem__, 7)))


def pivot_rule(echelon: Echelon, fmt: Formatter) -> Block:
    arithmetic = "" if echelon.matrix.is_exact else "_rounded"
    return fmt.p(f"elimination.pivot_{echelon.rule}{arithmetic}")

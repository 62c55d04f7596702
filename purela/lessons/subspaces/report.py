"""The report on the four subspaces."""

from __future__ import annotations

from collections.abc import Iterator

from purela.documents.blocks import Block
from purela.factor.subspaces import Subspaces
from purela.lessons.common.formatter import Formatter, Written
from purela.lessons.elimination.report import READ_OFF

SPACES = ("column_space", "null_space", "row_space", "left_null_space")


def report(spaces: Subspaces, fmt: Formatter) -> Written:
    (m, n), fmt = spaces.reduction.matrix.shape, fmt.for_problem(spaces.reduction.matrix)
    blocks: list[Block] = [fmt.answer("subspaces.rank", m=m, n=n, rank=spaces.rank)]
    for name in SPACES:
        blocks += basis_of(spaces, name, fmt)
    return fmt.say("subspaces.title"), blocks + fmt.notes(spaces.notes)


def basis_of(spaces: Subspaces, name: str, fmt: Formatter) -> Iterator[Block]:
    basis, space = getattr(spaces, name), fmt.say(f"subspaces.{name}")
    yield fmt.step("subspaces.basis" if basis else "subspaces.only_zero", space=space, n=len(basis))
    yield from fmt.trusting(READ_OFF).basis("B", basis)

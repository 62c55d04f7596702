"""The report on A = QR."""

from __future__ import annotations

from purela.documents.blocks import Block
from purela.factor.conditioning import is_independent, orthogonality_error
from purela.factor.gram_schmidt import GramSchmidt
from purela.factor.householder import QR
from purela.lessons.common.formatter import Formatter, Written, error


def report(result: QR | GramSchmidt, fmt: Formatter) -> Written:
    Q, R, fmt = result.Q, result.R, fmt.for_problem(result.matrix)
    blocks: list[Block] = [*fmt.in_full("Q", Q, tidy=True), *fmt.in_full("R", R, tidy=True)]
    if not result.exact:
        blocks.append(fmt.step("qr.loss", error=error(orthogonality_error(Q.T))))
        if not is_independent(R[:, : len(R)], len(Q)):
            blocks.append(fmt.step("qr.not_unique"))
    return title_of(result, fmt), blocks


def title_of(result: QR | GramSchmidt, fmt: Formatter) -> str:
    if isinstance(result, QR):
        return fmt.say("qr.householder")
    return fmt.say("qr.classical" if result.classical else "qr.gram_schmidt")

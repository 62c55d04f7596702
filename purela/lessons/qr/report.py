"""The report on A = QR."""

from __future__ import annotations

from purela.analysis.conditioning import orthogonality_error
from purela.documents.blocks import Block
from purela.factor.gram_schmidt import GramSchmidt
from purela.factor.householder import QR
from purela.factor.rank import first_dependent, rounding_in
from purela.lessons.common.formatter import Formatter, Written, error


def report(result: QR | GramSchmidt, fmt: Formatter) -> Written:
    Q, R, fmt = result.Q, result.R, fmt.for_problem(result.matrix)
    blocks: list[Block] = [*fmt.in_full("Q", Q), *fmt.in_full("R", R)]
    if not Q.is_exact:
        blocks.append(fmt.step("qr.loss", error=error(orthogonality_error(Q.floats().T))))
    if first_dependent(R[:, : len(R)], rounding_in(len(Q), R.sample)) is not None:
        blocks.append(fmt.step("qr.not_unique"))
    blocks += fmt.notes(result.notes)
    return title_of(result, fmt), blocks


def title_of(result: QR | GramSchmidt, fmt: Formatter) -> str:
    if isinstance(result, QR):
        return fmt.say("qr.householder")
    return fmt.say("qr.classical" if result.classical else "qr.gram_schmidt")

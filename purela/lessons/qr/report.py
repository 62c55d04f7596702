"""The report on A = QR."""

from __future__ import annotations

from purela.factor.conditioning import orthogonality_error
from purela.factor.gram_schmidt import GramSchmidt
from purela.factor.householder import QR
from purela.lessons.common.formatter import Formatter, Written, error


def report(result: QR | GramSchmidt, fmt: Formatter) -> Written:
    loss = error(orthogonality_error(result.Q.T))
    return title_of(result, fmt), [
        *fmt.in_full("Q", result.Q, tidy=True),
        *fmt.in_full("R", result.R, tidy=True),
        fmt.p("qr.loss", error=loss),
    ]


def title_of(result: QR | GramSchmidt, fmt: Formatter) -> str:
    return fmt.say("qr.householder" if isinstance(result, QR) else "qr.gram_schmidt")

"""A regression's equation as text, and the law that it stands for after a logarithm.

log N = β₀ + β₁t says that N = a·e^(β₁t), where a = e^β₀. And log y = β₀ + β₁ log x is y = a·x^β₁.

>>> sum_of([("-1", ""), ("1", "x"), ("0", "y"), ("-2.5", "z")])
'−1 + x − 2.5·z'
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import exp, log

from purela.analysis.expressions import Expression
from purela.analysis.formula import Formula, Variable
from purela.core.kernels import Floats
from purela.errors import PurelaError
from purela.fit.regression import Term

_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_LOOSE = ("+", "-", "negative", "/")  # operations that need brackets after a coefficient
LARGEST_EXPONENT = 690  # of e, in a float


def rounded(x: float, digits: int) -> str:
    return repr(float(f"{x:.{digits}g}")).removesuffix(".0")


def _whole(expression: Expression, name: str) -> str:
    """In brackets, unless it is a column or a function of something."""
    is_one = expression.tree.kind == "column" or (
        name.endswith(")") and expression.tree.kind.isalnum()
    )
    return name if is_one and expression.tree.kind not in ("beside", "negative") else f"({name})"


def raised(name: str, x: Variable, k: int) -> str:
    return name if k == 1 else _whole(x.expression, name) + str(k).translate(_RAISED)


def as_factor(term: str, x: Variable, k: int) -> str:
    """As it stands after its coefficient. The intercept has nothing there."""
    return "" if not k else f"({term})" if k == 1 and x.expression.tree.kind in _LOOSE else term


def sum_of(terms: Iterable[tuple[str, str]], times: str = "·") -> str:
    text = ""
    for number, factor in terms:
        size = number.removeprefix("-")
        sign = (" − " if text else "−") if size != number else " + " * bool(text)
        if float(size):
            text += sign + (
                size if not factor else factor if size == "1" else size + times + factor
            )
    return text or "0"


def law(
    formula: Formula, powers: Sequence[Term], beta: Floats, factors: Sequence[str], digits: int
) -> str | None:
    if not (logarithm := formula.response.logarithm):
        return None
    (base, y), parts, exponent = logarithm, [], []
    for (j, k), b, factor in zip(powers, beta, factors):
        inner = formula.predictors[j].expression.logarithm
        if not k and abs(b * log(base)) < LARGEST_EXPONENT:
            parts.append(rounded(exp(b * log(base)), digits))
        elif k == 1 and inner:
            power = rounded(b * log(base) / log(inner[0]), digits).replace("-", "−")
            parts.append(_whole(inner[1], inner[1].text) + f"^{f'({power})' if b < 0 else power}")
        else:
            exponent.append((rounded(b, digits), factor))
    if exponent:
        times = "" if all(len(factor) < 2 and factor != "e" for _, factor in exponent) else "·"
        parts.append(f"{base if base in (2, 10) else 'e'}^({sum_of(exponent, times)})")
    return f"{y.text} = {'·'.join(parts)}"


def undone(formula: Formula, values: Floats) -> Floats:
    """Values of the response, in the units from before any logarithm."""
    if not (logarithm := formula.response.logarithm):
        return values
    if max(values, default=0) * log(logarithm[0]) > LARGEST_EXPONENT:
        raise PurelaError("out_of_range")
    return [exp(y) if logarithm[0] not in (2, 10) else logarithm[0] ** float(y) for y in values]


def slopes(formula: Formula, undone: Floats) -> Floats:
    """What a small error in the response is multiplied by, on its way to those units."""
    logarithm = formula.response.logarithm
    return [y * log(logarithm[0]) if logarithm else 1.0 for y in undone]

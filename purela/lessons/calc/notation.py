"""An expression as a formula, with just the brackets that it needs."""

from __future__ import annotations

from typing import Any

from purela.calculator.calculation import Calculation
from purela.lessons.common.formatter import Formatter, index
from purela.lessons.common.notation import symbol
from purela.support.expression import Node
from purela.support.typed import number_of

SUM, TERM, FACTOR, ATOM = range(4)
_FORMS: dict[str, Any] = {  # each with how tightly it binds, and how tightly each part must
    "+": ("{} + {}", SUM, SUM, TERM),
    "-": ("{} - {}", SUM, SUM, TERM),
    "negative": ("-{}", SUM, TERM),
    "beside": ("{} {}", TERM, TERM, FACTOR),
    "*": (r"{} \cdot {}", TERM, TERM, FACTOR),
    "dot": (r"{} \cdot {}", TERM, FACTOR, FACTOR),
    "×": (r"{} \times {}", TERM, FACTOR, FACTOR),
    "cross": (r"{} \times {}", TERM, FACTOR, FACTOR),
    "⊗": ("{} {}^T", TERM, FACTOR, ATOM),
    "outer": ("{} {}^T", TERM, FACTOR, ATOM),
    "/": (r"\frac{{{}}}{{{}}}", FACTOR, SUM, SUM),
    "T": ("{}^T", FACTOR, ATOM),
    "^": ("{}^{{{}}}", FACTOR, ATOM, SUM),
    "inverse": ("{}^{{-1}}", FACTOR, ATOM),
    "sqrt": (r"\sqrt{{{}}}", FACTOR, SUM),
    "norm": (r"\Vert {} \Vert", ATOM, SUM),
    "bars": (r"\vert {} \vert", ATOM, SUM),
    "det": (r"\det({})", FACTOR, SUM),
}


class Notation:
    def __init__(self, result: Calculation, fmt: Formatter) -> None:
        unnamed = [text for text in result.given if text.startswith("[")]
        letter = next((c for c in "MNK" if not any(name[0] == c for name in result.given)), "Z")
        self.names = {text: letter + index(k) for k, text in enumerate(unnamed)}
        self.fmt = fmt

    def name(self, text: str) -> str:
        return self.names.get(text) or symbol(text)

    def __call__(self, node: Node, least: int = SUM) -> str:
        """In brackets, unless it binds at least so tightly."""
        if node.kind == "number":
            tex = self.fmt._replace(in_decimals=True).tex(number_of(node))
            return tex if least < ATOM or tex.replace(".", "").isdigit() else f"({tex})"
        if not node.parts:
            return self.name(node.text)
        if node.kind not in _FORMS:
            word = node.kind != "list" and rf"\text{{{self.fmt.say(f'calc.sign_{node.kind}')}}}"
            return f"{word or ''}({', '.join([self(part) for part in node.parts])})"
        form, binds, *needs = _FORMS[node.kind]
        if node.kind == "beside" and node.parts[0].kind in ("*", "dot", "×", "cross"):
            needs[0] = FACTOR  # (u·v)w is not u·vw
        parts = [self(part, need) for part, need in zip(node.parts, needs)]
        if node.kind == "beside" and parts[1].removeprefix(r"\frac{")[0].isdigit():
            form = _FORMS["*"][0]  # 2(3) is not 23
        return form.format(*parts) if binds >= least else f"({form.format(*parts)})"

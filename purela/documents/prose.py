r"""The symbols in a sentence, as inline formulas, for the formats that typeset them.

>>> print(*(part for part, _ in parts("So AᵀAx = Aᵀb, and √5 ≈ 2.24.")), sep="|")
So |A^{T}Ax = A^{T}b|, and |\sqrt{5} \approx 2.24|.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from unicodedata import normalize

from purela.documents.formula import GREEK, with_powers

_BELOW, _ABOVE = "₀₁₂₃₄₅₆₇₈₉ᵢⱼₖₙₚ₊₋", "⁰¹²³⁴⁵⁶⁷⁸⁹ᵀᵏⁿ⁺⁻"
_SIGNS = dict(zip("×·≈≠≤≥±‖⋮⋯ℓ", "times cdot approx neq leq geq pm Vert vdots cdots ell".split()))
_SIGNS |= {"←": "leftarrow", "→": "to", "↔": "leftrightarrow", "∞": "infty", **GREEK}
SYMBOLS = f"{_BELOW}{_ABOVE}{''.join(_SIGNS)}√°−\u0302\u0304"
_ACCENTS = {"\u0302": r"\hat", "\u0304": r"\bar"}
_FUNCTIONS = r"cos|sin|sen|tan|det|max|min|máx|mín"
_TERM = (
    rf"(?:(?:{_FUNCTIONS})(?![a-z])|[A-Z0-9{SYMBOLS}()/|]|\.(?=\d)|[a-z](?![a-z]{{2}})|-(?=[\d√]))+"
)
_FORMULA = rf"(?<![^\s(«¿]){_TERM}(?: [=≈≠≤≥+−×←→-] {_TERM})*(?=[.,;:?»]?(?:\s|$))"


def parts(text: str, verbatim: Collection[str] = ()) -> Iterator[tuple[str, bool]]:
    """Stretches of text, and of LaTeX, which is marked True. `verbatim` are the user's names."""
    names = "|".join(map(re.escape, sorted(filter(text.__contains__, verbatim), key=len)[::-1]))
    for k, part in enumerate(re.split(f"({names})", text) if names else [text]):
        yield from [(part, False)] if k % 2 else _split(part)


def _split(text: str) -> Iterator[tuple[str, bool]]:
    start, text = 0, text.replace("ȳ", "y\u0304").replace("ŷ", "y\u0302")
    for match in re.finditer(rf"(?:{_FORMULA}|[{SYMBOLS}])(?:[{SYMBOLS}]|\.?\d)*", text):
        if re.search(f"[{SYMBOLS}=]", formula := _balanced(match[0])):
            at = match.start() + match[0].index(formula)
            yield from [(text[start:at], False), (as_tex(formula), True)]
            start = at + len(formula)
    yield text[start:], False


def _balanced(formula: str) -> str:
    """Without a bracket that belongs to the sentence."""
    excess = formula.count("(") - formula.count(")")
    return formula.removeprefix("(" * (excess > 0)).removesuffix(")" * (excess < 0))


def as_tex(formula: str) -> str:
    tex = re.sub(
        r"(?<![^\W\d])(?:PC|CP)\d+|RMS|sen|máx|mín", lambda m: rf"\text{{{m[0]}}}", formula
    )
    tex = re.sub(r"cos|sin|tan|det|max|min", r"\\\g<0> ", tex)
    tex = re.sub(r"√(?:\(([^()]*)\)|([\d.]+|\w))", lambda m: rf"\sqrt{{{m[1] or m[2]}}}", tex)
    tex = re.sub("(.?)([\u0302\u0304])", lambda m: f"{_ACCENTS[m[2]]}{{{m[1]}}}", tex)
    tex = re.sub(f"([{_BELOW}]+)|[{_ABOVE}]+", _script, tex)
    tex = with_powers("".join(map(_command, tex)))
    return re.sub(" +", " ", tex).strip()


def _script(match: re.Match[str]) -> str:
    return f"{'_' if match[1] else '^'}{{{normalize('NFKC', match[0])}}}"


def _command(character: str) -> str:
    if character in _SIGNS:
        return f"\\{_SIGNS[character]} "
    return {"−": "-", "°": r"{}^{\circ}", "√": r"\surd ", "|": r"\vert "}.get(character, character)

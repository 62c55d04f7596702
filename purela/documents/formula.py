r"""The little of LaTeX in which formulas are written, read into a tree for text and for MathML.

>>> [node.kind for node in parsed(r"\lambda_1 = \frac{1}{2}")]
['sub', 'relation', 'frac']
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import name

GREEK = {  # each letter, with its name in LaTeX
    c: (str.title if c.isupper() else str.lower)(name(c).split()[-1].replace("MDA", "MBDA"))
    for c in "αβγδεζηθικλμνξπρστυχψωΓΔΘΛΞΠΣΦΨΩ"
} | {"φ": "varphi"}
_LETTERS = {tex: c for c, tex in GREEK.items()} | {"ell": "ℓ", "cdots": "⋯", "vdots": "⋮"}
_RELATIONS = {"approx": "≈", "leftarrow": "←", "to": "→", "leftrightarrow": "↔", "ge": "≥"}
_RELATIONS |= {"le": "≤", "Rightarrow": "⇒"}
_ATOMS = {
    **{f"\\{name}": ("letter", text) for name, text in _LETTERS.items()},
    **{f"\\{name}": ("relation", text) for name, text in _RELATIONS.items()},
    **{
        f"\\{name}": ("word", name) for name in ("det", "cos", "sin", "tan", "max", "min", "arctan")
    },
    **{"=": ("relation", "="), "+": ("sign", "+"), "-": ("sign", "−"), r"\pm": ("sign", "±")},
    **{r"\cdot": ("symbol", "·"), r"\sum": ("sum", "Σ"), r"\Vert": ("symbol", "‖")},
    **{r"\vert": ("symbol", "|"), r"\circ": ("symbol", "°"), r"\quad": ("space", "")},
    r"\times": ("symbol", "×"),
}
NUMBER = r"\d+(?:\.\d+)?(?:e[-+]?\d+)?"
_TOKEN = rf"\\text{{[^}}]*}}|\\(?:begin|end){{\w+}}(?:{{[r|]+}})?|\\[a-zA-Z]+|\\\\|{NUMBER}|\S"


class Node(NamedTuple):
    kind: str
    text: str = ""  # of an atom; for a matrix, its columns, such as "rr|r"
    parts: Sequence[Node] = ()


def parsed(tex: str) -> list[Node]:
    tokens = re.findall(_TOKEN, tex.replace(r"\left[", "").replace(r"\right]", ""))
    return _sequence(tokens[::-1])


def _sequence(tokens: list[str]) -> list[Node]:
    """Nodes up to the end of the enclosing group or cell. The next token is the list's last."""
    nodes: list[Node] = []
    while tokens and tokens[-1] not in ("}", "&", "\\\\") and not tokens[-1].startswith(r"\end"):
        if tokens[-1] in "_^":
            kind = "sub" if tokens.pop() == "_" else "sup"
            nodes.append(Node(kind, parts=(nodes.pop(), _node(tokens))))
        else:
            nodes.append(_node(tokens))
    return nodes


def _node(tokens: list[str]) -> Node:
    token = tokens.pop()
    if token == "{":
        group = Node("group", parts=_sequence(tokens))
        tokens.pop()
        return group
    if token in (r"\frac", r"\sqrt", r"\mathbf", r"\hat", r"\bar"):
        return Node(token[1:], parts=[_node(tokens) for _ in range(1 + (token == r"\frac"))])
    if token.startswith(r"\begin"):
        return Node("matrix", "".join(re.findall(r"}{([r|]+)", token)), _rows(tokens))
    if token.startswith(r"\text"):
        return Node("word", token[6:-1])
    if token in _ATOMS:
        return Node(*_ATOMS[token])
    if token[0] == "\\":
        raise NotImplementedError(token)
    return Node(
        "number" if token[0].isdigit() else "letter" if token.isalpha() else "symbol", token
    )


def _rows(tokens: list[str]) -> list[Node]:
    rows, cells = [], []
    while True:
        cells.append(Node("group", parts=_sequence(tokens)))
        if (separator := tokens.pop()) != "&":
            rows.append(Node("row", parts=cells))
            cells = []
        if separator.startswith(r"\end"):
            return rows


def is_prefix(nodes: Sequence[Node], i: int) -> bool:
    """Whether the sign at i belongs to the number after it, as in −2, and is not a subtraction."""
    before = nodes[i - 1] if i else Node("space")
    return before.kind in ("relation", "sign", "space") or before.text in ("(", ",", "·")


def pieces(nodes: Sequence[Node]) -> list[range]:
    """The stretches between which a line may break. A name stays with its value."""
    starts, named = [0], False
    for i, node in enumerate(nodes[1:], 1):
        adds = node.kind == "sign" and not is_prefix(nodes, i) and not _is_bracketed(nodes, i)
        if adds or node.kind == "space" or (node.kind == "relation" and named):
            starts.append(i)
        named = node.kind == "relation" or (named and node.kind != "space")
    return [range(a, b) for a, b in zip(starts, [*starts[1:], len(nodes)])]


def _is_bracketed(nodes: Sequence[Node], i: int) -> bool:
    """Whether a bracket that is open at i closes soon after it."""
    return next((node.text for node in nodes[i : i + 6] if node.text in ("(", ")")), "") == ")"


def top_level(tex: str) -> list[str]:
    """The same LaTeX, cut before each relation or sign that is inside nothing, and after a gap."""
    cuts, depth = [0], 0
    for match in re.finditer(r"\\begin|\\end|[{}()]| (?:[-+=]|\\approx) |(?<=\\quad) ", tex):
        depth += (match[0] in ("{", "(", r"\begin")) - (match[0] in ("}", ")", r"\end"))
        cuts += [match.start()] * (not depth and match[0][0] == " ")
    return [tex[a:b] for a, b in zip(cuts, [*cuts[1:], len(tex)])]


def with_powers(tex: str) -> str:
    """2e-05 as 2 × 10⁻⁵."""
    return re.sub(r"(?<=\d)e([-+]?\d+)", lambda m: rf" \times 10^{{{int(m[1])}}}", tex)


def for_tex(tex: str, beyond: int = 0) -> str:
    """As TeX itself needs it. Matrices of more columns than `beyond` become arrays."""

    def array(match: re.Match[str]) -> str:
        width = match[1].split(r"\\")[0].count("&") + 1
        inside = rf"\begin{{array}}{{{'r' * width}}}{match[1]}\end{{array}}"
        return rf"\left[{inside}\right]" if width > beyond else match[0]

    tex = re.sub(
        r"\\text{[^}]*}", r"\\mathop{\g<0>}", with_powers(tex)
    )  # so that a space follows a word
    return re.sub(r"\\begin{bmatrix}(.*?)\\end{bmatrix}", array, tex)

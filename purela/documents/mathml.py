r"""A formula as MathML, which browsers draw with no script and no download.

>>> mathml(r"x^2")
'<math displaystyle="true"><msup><mi>x</mi><mn>2</mn></msup></math>'
"""

from __future__ import annotations

from collections.abc import Sequence

from purela.documents.formula import Node, is_prefix, parsed, pieces
from purela.figures.svg import escaped

_CLASSES = {"mathbf": "changed", "bar": "mean"}
_TAGS = {"sub": "msub", "sup": "msup", "frac": "mfrac", "sqrt": "msqrt"}


def mathml(tex: str) -> str:
    """A <math> element for each stretch, so that a long formula wraps on a phone."""
    nodes = parsed(tex)
    stretches = ("".join(_placed(nodes, i) for i in piece) for piece in pieces(nodes))
    return "".join(f'<math displaystyle="true">{stretch}</math>' for stretch in stretches)


def _placed(nodes: Sequence[Node], i: int) -> str:
    node = nodes[i]
    if node.kind in ("sign", "relation"):
        form = "prefix" if node.kind == "sign" and is_prefix(nodes, i) else "infix"
        return f'<mo form="{form}">{node.text}</mo>'
    return _element(node)


def _element(node: Node) -> str:
    if node.kind == "group":
        return f"<mrow>{''.join(_placed(node.parts, i) for i in range(len(node.parts)))}</mrow>"
    if node.kind == "matrix":
        return _matrix(node)
    if not node.parts:
        return _atom(node)
    inner = "".join(map(_element, node.parts))
    if node.kind in _CLASSES:
        return f'<mrow class="{_CLASSES[node.kind]}">{inner}</mrow>'
    if node.kind == "hat":
        return f'<mover accent="true">{inner}<mo>^</mo></mover>'
    if node.kind == "sup" and node.parts[1].text == "°":
        return f"<mrow>{inner}</mrow>"
    return f"<{_TAGS[node.kind]}>{inner}</{_TAGS[node.kind]}>"


def _atom(node: Node) -> str:
    text = escaped(node.text)
    if node.kind == "number":
        digits, _, power = text.partition("e")
        if not power:
            return f"<mn>{text}</mn>"
        exponent = str(int(power)).replace("-", "−")
        times = '<mo lspace="0.1em" rspace="0.1em">×</mo>'
        return f"<mrow><mn>{digits}</mn>{times}<msup><mn>10</mn><mn>{exponent}</mn></msup></mrow>"
    if node.kind == "space":
        return '<mspace width="1.2em"></mspace>'
    if node.kind == "sum":
        return '<mo largeop="false" movablelimits="false">∑</mo>'
    if node.kind == "word":
        return f'<mrow><mtext>{text}</mtext><mspace width="0.15em"></mspace></mrow>'
    if node.kind == "letter":
        return f"<mi>{text}</mi>"
    tight = "" if text in ",·" else ' lspace="0" rspace="0"'
    return f'<mo stretchy="false"{tight}>{text}</mo>'


def _matrix(node: Node) -> str:
    """The brackets are drawn by the style sheet, since few machines have a font that stretches."""
    bar = node.text.find("|")
    rows = (
        "".join(
            ('<mtd class="bar">' if j == bar else "<mtd>") + _element(cell) + "</mtd>"
            for j, cell in enumerate(row.parts)
        )
        for row in node.parts
    )
    return "<mtable>" + "".join(f"<mtr>{row}</mtr>" for row in rows) + "</mtable>"

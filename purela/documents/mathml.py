r"""A formula as MathML, which browsers draw with no script and no download.

>>> mathml(r"x^2")
'<math displaystyle="true"><msup><mi>x</mi><mrow><mn>2</mn></mrow></msup></math>'
"""

from __future__ import annotations

import re
from collections.abc import Sequence

from purela.documents.formula import Node, is_prefix, parsed, pieces
from purela.figures.svg import escaped

_CLASSES = {"mathbf": "changed", "bar": "mean"}
_TAGS = {
    "sub": ("msub", "{}", "_({}) "),
    "sup": ("msup", "{}", "^({}) "),
    "frac": ("mfrac", "({})", "/({}) "),
    "sqrt": ("msqrt", "√({}) "),
}


def mathml(tex: str, survives: bool = False) -> str:
    """A <math> element for each stretch, so that a long formula wraps on a phone.

    One that `survives` has hidden brackets and signs, so that without its tags it reads as text.
    """
    nodes = parsed(tex)
    stretches = ("".join(_placed(nodes, i) for i in piece) for piece in pieces(nodes))
    formula = "".join(f'<math displaystyle="true">{stretch}</math>' for stretch in stretches)
    return re.sub("⟦(.*?)⟧", r'<mtext style="display:none">\1</mtext>' if survives else "", formula)


def _placed(nodes: Sequence[Node], i: int) -> str:
    node = nodes[i]
    if node.kind in ("sign", "relation"):
        form = "prefix" if node.kind == "sign" and is_prefix(nodes, i) else "infix"
        gap = " " * (form == "infix")
        return f'<mo form="{form}">{gap}{node.text}{gap}</mo>'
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
        bar = "⟦\u0304⟧" * (node.kind == "bar")
        return f'<mrow class="{_CLASSES[node.kind]}">{inner}{bar}</mrow>'
    if node.kind == "hat":
        return f'<mover accent="true">{inner}<mo>^</mo></mover>'
    if node.kind == "sup" and node.parts[1].text == "°":
        return f"<mrow>{inner}</mrow>"
    tag, *forms = _TAGS[node.kind]
    inner = "".join(_within(form, part) for form, part in zip(forms, node.parts))
    return f"<{tag}>{inner}</{tag}>"


def _within(form: str, part: Node) -> str:
    """A part, with the hidden text that `form` puts about it. A single thing needs no brackets."""
    if form == "{}":
        return _element(part)
    is_single = part.kind != "group" or (len(part.parts) == 1 and not part.parts[0].parts)
    before, after = (re.sub("[()]", "", form) if is_single else form).split("{}")
    return f"<mrow>⟦{before}⟧{_element(part)}⟦{after}⟧</mrow>".replace("⟦⟧", "")


def _atom(node: Node) -> str:
    text = escaped(node.text)
    if node.kind == "number":
        digits, _, power = text.partition("e")
        if not power:
            return f"<mn>{text}</mn>"
        exponent = str(int(power)).replace("-", "−")
        raised = f"<mrow>⟦^⟧<mn>{exponent}</mn></mrow>"
        times = '<mo lspace="0.1em" rspace="0.1em">×</mo>'
        return f"<mrow><mn>{digits}</mn>{times}<msup><mn>10</mn>{raised}</msup></mrow>"
    if node.kind == "space":
        return '<mspace width="1.2em"></mspace>⟦ ⟧'
    if node.kind == "sum":
        return '<mo largeop="false" movablelimits="false">∑</mo>'
    if node.kind == "word":
        return f'<mrow><mtext>{text}</mtext><mspace width="0.15em"></mspace></mrow>'
    if node.kind == "letter":
        return f"<mi>{text}</mi>"
    tight = "" if text in ",·×" else ' lspace="0" rspace="0"'
    return f'<mo stretchy="false"{tight}>{text}</mo>'


def _matrix(node: Node) -> str:
    """The brackets are drawn by the style sheet, since few machines have a font that stretches."""
    bar, rows = node.text.find("|"), []
    for i, row in enumerate(node.parts):
        cells = (
            ('<mtd class="bar">' if j == bar else "<mtd>")
            + (" | " if j == bar else ", " if j else "; " if i else "[").join("⟦⟧")
            + _element(cell)
            + "</mtd>"
            for j, cell in enumerate(row.parts)
        )
        rows.append(f"<mtr>{''.join(cells)}</mtr>")
    return f"<mrow><mtable>{''.join(rows)}</mtable>⟦]⟧</mrow>"

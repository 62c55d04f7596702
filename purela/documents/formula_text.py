r"""A formula as terminal text. Only matrices take more than one line.

>>> print(*formula_lines(r"t = \frac{1}{\tau + \sqrt{1 + \tau^2}}", Console()))
t = 1/(τ + √(1 + τ²))
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from purela.documents.formula import NUMBER, Node, is_prefix, parsed, pieces
from purela.figures.console import SUPERSCRIPTS, Console, cells, lowered

Lines = list[str]
_RAISED = str.maketrans("0123456789-T+k", SUPERSCRIPTS)


def formula_lines(tex: str, console: Console) -> Lines:
    nodes, lines, current = parsed(tex), [], [""]
    clauses: list[list[Lines]] = [[]]  # those that \quad parts are kept whole if they can be
    for piece in pieces(nodes):
        if nodes[piece[0]].kind == "space":
            clauses.append([])
        parts = _boxes(nodes, piece, console)
        clauses[-1] += [box] if cells((box := _beside(parts))[0]) <= console.width else parts
    for clause in clauses:
        whole = _beside(clause)
        for box in [whole] if cells(whole[0]) <= console.width else clause:
            if current != [""] and cells(current[0]) + cells(box[0]) > console.width:
                lines += current + [""] * (len(current) > 1)
                current = [""]
            current = _beside([current, box]) if current != [""] else _flush_left(box)
    return [line.rstrip() for line in lines + current]


@lru_cache(maxsize=1000)
def inline(tex: str) -> str:
    """A formula without matrices, for a sentence or a cell of a table."""
    return _inline(Node("group", parts=parsed(tex)))


def _flush_left(box: Lines) -> Lines:
    indent = min(len(line) - len(line.lstrip()) for line in box)
    return [line[indent:] for line in box]


def _boxes(nodes: Sequence[Node], piece: range, console: Console) -> list[Lines]:
    """The matrices of a term and the bits between, where it can be broken if it must be."""
    boxes, run = [], ""
    for i in piece:
        if nodes[i].kind == "matrix":
            run += " " * bool(re.search(r"[\w)]$", run))
            boxes += [*_bits(run, console), _matrix(nodes[i], console)]
            run = ""
        else:
            run += _spaced(nodes, i)
    return [*boxes, *_bits(run, console)]


def _bits(run: str, console: Console) -> list[Lines]:
    return [[console.spell(bit)] for bit in re.split(r"(?= [-+] |·)", run)]


def _beside(boxes: Sequence[Lines]) -> Lines:
    """Boxes side by side, each centred on the middle line."""
    height = max(map(len, boxes))
    lines = [""] * height
    for box in boxes:
        top, blank = (height - 1) // 2 - (len(box) - 1) // 2, " " * cells(box[0])
        for k in range(height):
            lines[k] += box[k - top] if 0 <= k - top < len(box) else blank
    return lines


def _matrix(node: Node, console: Console) -> Lines:
    rows = [[console.spell(_inline(cell)) for cell in row.parts] for row in node.parts]
    for j, column in enumerate(zip(*rows)):
        marked = any(cell.endswith("*") for cell in column)
        texts = [cell + " " * (marked and not cell.endswith("*")) for cell in column]
        for row, text in zip(rows, texts):
            row[j] = text.rjust(max(map(len, texts)))
    if "|" in node.text:
        for row in rows:
            row.insert(node.text.index("|"), "|")
    return ["[ " + "  ".join(row) + " ]" for row in rows]


def _spaced(nodes: Sequence[Node], i: int) -> str:
    node, text = nodes[i], _inline(nodes[i])
    if node.kind == "relation" or (node.kind == "sign" and not is_prefix(nodes, i)):
        return f" {text} "
    following = nodes[i + 1] if i + 1 < len(nodes) else Node("space")
    opens = following.kind not in ("symbol", "relation", "sign", "space") or following.text == "("
    opens = opens and not (following.kind == "sup" and following.parts[0].text == ")")
    if node.kind == "space":
        return "   "
    if node.text == "," and following.kind != "space":
        return ", "
    if node.kind in ("letter", "number") and following.kind == "sub" and "_" in _inline(following):
        return text + " "  # "ta_pq" would read as one name
    if following.text == "det" and (node.kind in ("letter", "number") or node.text == ")"):
        return text + " "
    ragged = (
        ("hat" in (node.kind, following.kind) and node.text != "(")
        or (following.kind == "word" and node.kind == "number")
        or node.kind in ("frac", "sqrt")
        or re.search(r"[_^]\w+$", text)
    )  # its end must be plain to see
    return text + " " * bool(opens and (ragged or (node.kind == "word" and following.text != "(")))


def _inline(node: Node) -> str:
    if node.kind == "group":
        return "".join(_spaced(node.parts, i) for i in range(len(node.parts)))
    if not node.parts:
        return node.text.replace("−", "-")
    first, *rest = map(_inline, node.parts)
    if node.kind == "sub":
        return first + (lowered(rest[0]) if rest[0].isdigit() else "_" + _tight(rest[0]))
    if node.kind == "sup":
        raised = rest[0] == "°" or re.fullmatch(r"-?\d+|[T+k]", rest[0])
        return first + (rest[0].translate(_RAISED) if raised else "^" + _enclosed(rest[0]))
    if node.kind == "frac":
        top = first if re.fullmatch(r"-?\d*(i|i?√\d+)", first) else _enclosed(first)
        return f"{top}/{_enclosed(rest[0])}"
    if node.kind == "sqrt" and re.fullmatch(r"[\d.]+|[^\W\d][₀-₉]*", first):
        return f"√{first}"
    forms = {"sqrt": "√({})", "mathbf": "{}*", "hat": "{}\u0302", "bar": "{}\u0304"}
    return forms[node.kind].format(first)


def _tight(index: str) -> str:
    return index.replace(" ", "")


def _enclosed(text: str) -> str:
    simple = re.fullmatch(
        rf"{NUMBER}|[^\W\d](_\w+|[₀-₉]*)²?|√\d+|√?\((?:[^()]|\([^()]*\))*\)²?|‖[^‖]*‖²?", text
    )
    return text if simple else f"({text})"

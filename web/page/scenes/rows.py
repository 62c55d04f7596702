"""Choose your own row operations, with undo and a hint."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction

from page.board import Shown, State
from page.markup import Markup, button, joined, labelled, select, tag
from page.request import Request
from page.sources import matrix_in
from page.words import refusal, word
from purela import PurelaError
from purela.core.matrix import Matrix, beside
from purela.core.vector import Vector
from purela.documents.blocks import Block, Equation, Paragraph
from purela.documents.html import passage
from purela.factor.characteristic import reduced_rows
from purela.factor.elimination import echelon_form
from purela.factor.row_operations import Divide, Swap
from purela.lessons.common.formatter import Formatter, index
from purela.lessons.common.notation import Numbers, value_of
from purela.tables.typed import typed_matrix

LARGEST = 8
Operation = Sequence[str]  # its kind, the row that changes, the other row, and the factor
_FIELDS = ("knob.kind", "knob.row", "knob.other", "knob.factor")
_EXAMPLES = {"example": "2 1 -1 1; 4 5 0 14; -2 8 11 47", "other": "0 2 4 2; 1 2 0 3; 2 6 4 8"}


def start(request: Request) -> State:
    typed, bar = _EXAMPLES.get(request.field("start")), None
    A = typed_matrix(typed) if typed else matrix_in(request)
    if not typed and request.field("command") == "solve" and request.field("b"):
        b = [a for row in typed_matrix(request.field("b"), None, len(A)) for a in row]
        A = beside(A, Vector.of(b)) if len(b) == len(A) else A
    rows = _fractions(A)
    if not rows or max(len(rows), len(rows[0]) - 1) > LARGEST:
        raise PurelaError("too_large", limit=LARGEST)
    if typed or request.field("command") == "solve":
        bar = len(rows[0]) - 1
    return {"rows": [list(map(str, row)) for row in rows], "bar": bar, "done": []}


def _fractions(A: Matrix) -> Sequence[Numbers]:
    """Its rows, unless it is in floats or has roots."""
    rows = A.exact or ()
    return rows if all(isinstance(a, Fraction) for row in rows for a in row) else ()


def show(state: State, request: Request) -> Shown:
    lang, done, values, remark = request.lang, state["done"], {}, Markup()
    fmt = Formatter(lang, None)
    if request.action == "undo":
        del done[-1:]
    elif request.action == "apply":
        try:
            done.append(_checked([request.field(name) for name in _FIELDS]))
        except PurelaError as error:
            remark = tag("p", refusal(error, lang), class_="refusal")
    matrices = [Matrix(map(Fraction, row) for row in state["rows"])]
    for operation in done:
        matrices.append(_applied(operation, matrices[-1]))
    A, hint = matrices[-1], _hint(matrices[-1])
    if request.action == "hint" and hint:
        values = dict(zip(_FIELDS, hint))
        remark = Markup(
            passage([Paragraph(word("try_this", lang)), Equation(_written(hint, fmt))], lang)
        )
    stage = "not_yet" if echelon_form(A, "first").moves else "echelon" if hint else "reduced"
    now = [
        Equation(fmt.matrix(A, _changed(done[-1:], A), state["bar"])),
        Paragraph(word(stage, lang), True),
    ]
    history: list[Block] = [Equation(fmt.matrix(matrices[0], bar=state["bar"]))] * bool(done)
    for operation, B in zip(done, matrices[1:]):
        history.append(
            Equation(rf"{_written(operation, fmt)}, \quad {fmt.matrix(B, bar=state['bar'])}")
        )
    html = {"stage-figure": tag("div", Markup(passage(now, lang)), class_="large")}
    html["readout"] = joined([remark, Markup(passage(history, lang))])
    return {**html, "knobs": _knobs(len(A), lang)}, values


def _knobs(count: int, lang: str) -> Markup:
    kinds = {kind: word(f"kind_{kind}", lang) for kind in ("add", "scale", "swap")}
    rows = {str(i): str(i + 1) for i in range(count)}
    factor = tag(
        "input", type="text", name=_FIELDS[3], value="1", autocomplete="off", data_enter="apply"
    )
    controls = [
        labelled(word("operation", lang), select(_FIELDS[0], kinds)),
        labelled(word("this_row", lang), select(_FIELDS[1], rows, "1")),
        labelled(word("other_row", lang), select(_FIELDS[2], rows), data_when="knob.kind:add swap"),
        labelled(word("factor", lang), factor, data_when="knob.kind:add scale"),
    ]
    buttons = [
        button(name, word(name, lang), class_="primary" if name == "apply" else None)
        for name in ("apply", "undo", "hint")
    ]
    return joined(
        [
            tag("div", *controls, class_="options", data_quiet=True),
            tag("div", *buttons, class_="chips"),
        ]
    )


def _checked(operation: Operation) -> Operation:
    kind, i, j, text = operation
    if kind != "scale" and i == j:
        raise PurelaError("same_row")
    if kind == "swap":
        return kind, i, j, "1"
    try:
        ((factor,),) = _fractions(typed_matrix(text, "," if "," in text else None))
    except ValueError:
        raise PurelaError("factor", value=text[:40]) from None
    if not factor:
        raise PurelaError("zero_factor")
    return kind, i, j, str(factor)


def _applied(operation: Operation, A: Matrix) -> Matrix:
    kind, i, j = operation[0], int(operation[1]), int(operation[2])
    c, B = Fraction(operation[3]), list(A)
    if kind == "swap":
        B[i], B[j] = A[j], A[i]
    else:
        B[i] = c * A[i] if kind == "scale" else A[i] + c * A[j]
    return Matrix.of(B)


def _hint(A: Sequence[Numbers]) -> Operation | None:
    """The solver's own next move, on one row."""
    for move in reduced_rows(A)[2]:
        if isinstance(move, Swap):
            return "swap", str(move.row), str(move.other), "1"
        if isinstance(move, Divide):
            return "scale", str(move.row), str(move.row), str(value_of(1 / move.pivot))
        k, factor = next((k, factor) for k, factor in enumerate(move.factors) if factor)
        return "add", str(k), str(move.row), str(value_of(-factor))
    return None


def _changed(last: Sequence[Operation], A: Sequence[Numbers]) -> set[tuple[int, int]]:
    rows = [int(i) for kind, *pair, _ in last for i in pair[: 1 + (kind == "swap")]]
    return {(i, j) for i in rows for j in range(len(A[0]))}


def _written(operation: Operation, fmt: Formatter) -> str:
    kind, c = operation[0], Fraction(operation[3])
    row, other = (fmt.say("elimination.row_letter") + index(int(i)) for i in operation[1:3])
    if kind == "swap":
        return rf"{row} \leftrightarrow {other}"
    terms = [(c, row)] if kind == "scale" else [(1, row), (c, other)]
    return rf"{row} \leftarrow {fmt.combination(terms)}"

"""The one parser of typed mathematics: entries, expressions, equations and quadratic forms.

It makes a tree, and computes nothing. Each rule of the grammar is a method of `_Parser`:

    sum      a term, then any number of + term or − term
    term     a run, then more of them after *, ·, ⊗ or /; or after ×, which goes first
    run      factors side by side, so that u·Av is u·(Av)
    factor   an atom, then any number of ', ᵀ, ^T, ², ⁻¹ or ^atom; or a sign and a factor
    atom     a number, a name, a function of something, (sum), (a, b, …), [a matrix], |sum|, <u, v>

>>> tree = parsed("A'A - 2B", names=["A", "B"])
>>> tree.kind, [(part.kind, part.text) for part in tree.parts]
('-', [('beside', "A'A"), ('beside', '2B')])
"""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import NamedTuple
from unicodedata import normalize

from purela.errors import PurelaError

LONGEST, MOST_OPERATIONS, DEEPEST = 2000, 200, 20  # characters, operations and brackets
ROOT = dict.fromkeys(("sqrt", "√", "raiz", "raíz"), "sqrt")

_RAISED, _FRACTIONS = "⁰¹²³⁴⁵⁶⁷⁸⁹", "¼-¾⅐-⅞"
WORD = rf"[^\W\d_{_RAISED}₀-₉ᵀᵗ{_FRACTIONS}](?:_{{\d+}}|[^\W{_RAISED}ᵀᵗ{_FRACTIONS}])*"
_SAME = str.maketrans("−–′’´∙⋅•@∧÷{}⟨⟩", "--'''····×/()<>")
_TOKENS = {
    "matrix": r"\[(?:[-+\d\s.,;/√()]|(?<=\d)e|sqrt|\[[^\[\]]*\])*\]",
    "number": rf"(?:[0-9]+(?:\.[0-9]+|\.(?![^\W\d]|\())?|\.[0-9]+)EXPONENT|[{_FRACTIONS}]",
    "raised": rf"⁻?[{_RAISED}]+",
    "T": r"[ᵀᵗ']|(?:\^|\*\*)\s*(?:[TURNS]|\([TURNS]\))",
    "-T": r"⁻ᵀ|(?:\^|\*\*)\s*(?:-[TURNS]|\(-[TURNS]\))",
    "^": r"\^|\*\*",
    "word": WORD,
    "sign": r"\S",
}
_PRODUCTS = {"*": "*", "·": "*", ".": "*", "×": "×", "⊗": "⊗", "/": "/"}
_CLOSING = {"(": ")", "[": "]", "<": ">", "|": "|", "‖": "‖"}


class Node(NamedTuple):
    kind: str  # "number", "name" or "matrix", which have no parts; or an operation
    text: str  # as it was typed. A number's and a name's are in their plain forms.
    parts: tuple[Node, ...] = ()

    def walk(self) -> Iterator[Node]:
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += node.parts[::-1]


Rule = Callable[[], Node]


class _Token(NamedTuple):
    kind: str
    text: str
    start: int
    end: int


def parsed(text: str, names: Collection[str] = (), functions: Mapping[str, str] = ROOT) -> Node:
    """A word that is a run of `names` is their product. `functions` has each one's kind of node."""
    if len(text) > LONGEST:
        raise PurelaError("too_long", limit=LONGEST)
    parser = _Parser(text, list(_tokens(text, names, functions)))
    tree = parser.sum()
    parser.expect("end")
    return tree


def with_points(text: str, mark: str | None = None) -> str:
    """A comma between digits is a decimal comma, unless it may as well part thousands."""
    commas, points = re.findall(r"[0-9]+,[0-9]+", text), re.search(r"[0-9]\.[0-9]", text)
    groups = [number for number in commas if re.fullmatch(r"[1-9][0-9]{0,2},[0-9]{3}", number)]
    if commas and not mark and (points or groups == commas):
        raise PurelaError("typed_mark", cell=commas[0][:40])
    if mark:  # then the other parts thousands
        text = re.sub(rf"(?<=[0-9])[{',.'.replace(mark, '')}](?=[0-9]{{3}}(?![0-9]))", "", text)
    return text if mark == "." else re.sub(r"(?<=[0-9]),(?=[0-9])", ".", text)


def plain_name(word: str) -> str:
    """x₁, x_1 and x_{1} are all x1."""
    word = re.sub("[₀-₉]", lambda digit: normalize("NFKC", digit[0]), word)
    return re.sub(r"_(?:{(\d+)}|(\d+))", r"\1\2", word)


def _tokens(text: str, names: Collection[str], functions: Mapping[str, str]) -> Iterator[_Token]:
    text = re.sub(r"_{\d+}|(.)", lambda m: m[0].translate(_SAME) if m[1] else m[0], text)
    has_e = any(re.fullmatch(r"[eE]\d*", name) for name in names)  # then 2e1 is twice e1
    pattern = "|".join(f"({each})" for each in _TOKENS.values())
    pattern = pattern.replace("EXPONENT", "" if has_e else r"(?:[eE][-+]?[0-9]+)?")
    for match in re.finditer(pattern.replace("TURNS", "T⊤" if "t" in names else "T⊤t"), text):
        kind, found = list(_TOKENS)[(match.lastindex or 0) - 1], match[0]
        for piece in _pieces(plain_name(found), names, functions) if kind == "word" else [found]:
            if piece in functions and piece not in names:
                is_sign = (meaning := functions[piece]) in _PRODUCTS
                yield _Token(meaning if is_sign else "function", meaning, *match.span())
            elif kind == "word":
                yield _Token("number" if piece.isdecimal() else "name", piece, *match.span())
            else:
                yield _Token(piece if kind == "sign" else kind, piece, *match.span())
    yield _Token("end", "", len(text), len(text))


def _pieces(word: str, names: Collection[str], functions: Collection[str]) -> list[str]:
    """AB is A and B, and sqrt2 is sqrt and 2. A word that cannot be cut so stays whole."""
    pieces: list[str] = []
    rest = word
    while rest:
        starts = [name for name in (*names, *functions) if rest.startswith(name)]
        if not starts and pieces and pieces[-1] in functions:
            starts = re.findall("^[0-9]+", rest)
        if not starts:
            return [word]
        pieces.append(max(starts, key=len))
        rest = rest[len(pieces[-1]) :]
    return pieces


class _Parser:
    def __init__(self, text: str, tokens: list[_Token]) -> None:
        self.text, self.tokens, self.at = text, tokens, 0
        self.open: list[str] = []  # what we are inside, the innermost last
        self.operations = 0

    def sum(self) -> Node:
        start, tree = self.at, self.term()
        while sign := self.take("+", "-"):
            tree = self.node(sign, start, tree, self.term())
        return tree

    def term(self) -> Node:
        start = self.at
        if self.take("-"):
            return self.node("negative", start, self.inside("-", self.term))
        tree = self.run()
        while sign := self.take(*_PRODUCTS):
            right = self.divisor() if sign == "/" else self.run() if sign == "×" else self.crossed()
            tree = self.node(_PRODUCTS[sign], start, tree, right)
            is_followed = sign == "/" and self.next.kind == "function"
            if is_followed and (self.next.text == "sqrt" or right.kind != "number"):  # as in 1/2√3
                raise PurelaError("divides_what", typed=self.text[:60])
            tree = self.run(start, tree)  # 1/2 x is half of x
        return tree

    def crossed(self) -> Node:
        start, tree = self.at, self.run()
        while self.take("×"):
            tree = self.node("×", start, tree, self.run())
        return tree

    def run(self, start: int | None = None, first: Node | None = None) -> Node:
        start, tree = self.at if start is None else start, first or self.factor()
        while self.starts_atom():
            tree = self.node("beside", start, tree, self.factor())
        return tree

    def divisor(self) -> Node:
        """One factor, or else what a book has whole under its line: ‖u‖‖v‖, u'Au or v·v."""
        start, tree = self.at, self.factor()
        if tree.kind == "T":
            return self.run(start, tree)
        if self.next.kind in "·." and (tree.kind, tree.text) == self.tokens[self.at + 1][:2]:
            return self.node(_PRODUCTS[self.take("·", ".")], start, tree, self.factor())
        is_length = tree.kind in ("bars", "norm")
        while is_length and self.next.kind in "|‖" and self.starts_atom():
            tree = self.node("beside", start, tree, self.factor())
        return tree

    def factor(self) -> Node:
        start = self.at
        if self.next.kind in ("+", "-"):
            return self.signed(self.factor)
        tree = self.atom()
        while kind := self.take("T", "-T", "^", "raised"):
            if kind == "^":
                tree = self.node("^", start, tree, self.signed(self.atom))
            elif kind != "T":
                power = "-1" if kind == "-T" else normalize("NFKC", self.tokens[self.at - 1].text)
                tree = self.node("^", start, tree, parsed(power))
            if kind.endswith("T"):
                tree = self.node("T", start, tree)
        return tree

    def signed(self, rule: Rule) -> Node:
        start, sign = self.at, self.take("+", "-")
        tree = self.inside(sign, rule)
        return self.node("negative", start, tree) if sign == "-" else tree

    def atom(self) -> Node:
        start, (kind, text, *_) = self.at, self.next
        if not self.take("number", "name", "matrix", "function", *_CLOSING):
            raise self.unexpected()
        if kind == "function":
            tree = self.inside("", self.atom if self.next.kind == "(" else self.argument)
            is_list = tree.kind == "list" and any(part.kind == "name" for part in tree.walk())
            is_list = is_list or (tree.kind == "list" and tree.parts[0].kind in ("list", "matrix"))
            return self.node(text, start, *(tree.parts if is_list else [tree]))
        if kind not in _CLOSING:
            return Node(kind, text)
        parts = [self.inside(kind, self.sum)]
        while kind in "([<" and self.take(",", ";"):
            parts.append(self.inside(kind, self.sum))
        self.expect(_CLOSING[kind])
        if kind == "|" and parts[0].kind == "bars" and self.tokens[start + 1].kind == "|":
            return self.node("norm", start, *parts[0].parts)  # ||u||
        if kind in "([" and len(parts) == 1:
            return parts[0]
        return self.node({"|": "bars", "‖": "norm", "<": "dot"}.get(kind, "list"), start, *parts)

    def argument(self) -> Node:
        """With no brackets, det AB is det(AB), and √2x is (√2)x."""
        start, is_root = self.at, self.tokens[self.at - 1].text == "sqrt"
        tree = self.atom() if is_root else self.factor()
        while not is_root and self.next.kind == "name":
            tree = self.node("beside", start, tree, self.factor())
        return tree

    # That is the grammar. The rest walks along the tokens.

    @property
    def next(self) -> _Token:
        return self.tokens[self.at]

    def take(self, *kinds: str) -> str:
        if (kind := self.next.kind) not in kinds:
            return ""
        self.at += 1
        return kind

    def expect(self, kind: str) -> None:
        if not self.take(kind):
            raise self.unexpected()

    def starts_atom(self) -> bool:
        """A number does not: 1 2 and A2 are mistakes. Nor does a bar that closes one."""
        brackets = [each for each in self.open if each in _CLOSING]
        is_closing = self.next.kind in "|‖" and brackets[-1:] == [self.next.kind]
        return self.next.kind in ("name", "matrix", "function", *_CLOSING) and not is_closing

    def inside(self, opening: str, rule: Rule) -> Node:
        self.open.append(opening)
        if len(self.open) > DEEPEST:
            raise PurelaError("too_deep", limit=DEEPEST)
        tree = rule()
        self.open.pop()
        return tree

    def node(self, kind: str, start: int, *parts: Node) -> Node:
        self.operations += 1
        if self.operations > MOST_OPERATIONS:
            raise PurelaError("too_many_operations", limit=MOST_OPERATIONS)
        typed = self.text[self.tokens[start].start : self.tokens[self.at - 1].end]
        return Node(kind, typed, parts)

    def unexpected(self) -> PurelaError:
        kind, _, start, end = self.next
        if kind == "end":
            return PurelaError("unfinished", typed=self.text.strip()[-60:])
        before = self.text[max(start - 30, 0) : end].strip()
        return PurelaError("unexpected", found=self.text[start:end][:30], typed=before)

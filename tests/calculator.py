"""A student's calculator for the formulas of a lesson. It shares no code with purela.

Every number carries the error of its printed digits, so that two sides must agree as nearly as
those digits allow, and no more. A matrix is a list of rows, and a vector a matrix of one column.
"""

import cmath
import re
from typing import NamedTuple

NUMBER = r"\d+(?:\.\d+)?(?:e[-+]?\d+)?"
TOKEN = rf"\\(?:begin|end){{\w+}}(?:{{[r|]+}})?|\\text{{[^}}]*}}|\\[a-zA-Z]+|\\\\|{NUMBER}|\S"
STOPS = {"+", "-", r"\pm", ")", "}", "&", "\\\\", ",", ""}


class Unknown(Exception):
    """The side has a symbol with no value yet, or dots for what is left out."""


class Rounded(NamedTuple):
    value: complex
    error: float = 0.0


ZERO, ONE = Rounded(0), Rounded(1)


def printed(text):
    """Six decimals are shown, or more; trailing zeros are not."""
    digits, _, power = text.partition("e")
    decimals = max(len(digits.partition(".")[2]), 5 if power else 6)
    return Rounded(float(text), 0.5 * 10.0 ** (int(power or 0) - decimals) + 1e-15 * float(text))


def is_matrix(x):
    return isinstance(x, list)


def transposed(A):
    return list(map(list, zip(*A)))


def add(x, y):
    if is_matrix(x) != is_matrix(y) or (is_matrix(x) and len(x) != len(y)):
        raise Unknown
    if is_matrix(x):
        return list(map(add, x, y))
    return Rounded(x.value + y.value, x.error + y.error)


def times(x, y):
    if not is_matrix(x) and not is_matrix(y):
        error = abs(x.value) * y.error + abs(y.value) * x.error + x.error * y.error
        return Rounded(x.value * y.value, error)
    if not is_matrix(x) or not is_matrix(y):
        factor, A = (y, x) if is_matrix(x) else (x, y)
        return [[times(factor, a) for a in row] for row in A]
    if len(x[0]) != len(y):
        raise Unknown
    return [[dot(row, column) for column in zip(*y)] for row in x]


def dot(xs, ys):
    total = ZERO
    for x, y in zip(xs, ys):
        total = add(total, times(x, y))
    return total


def reciprocal(x):
    if abs(x.value) <= 2 * x.error:
        raise Unknown
    return Rounded(1 / x.value, 2 * x.error / abs(x.value) / abs(x.value))


def root(x):
    return Rounded(value := cmath.sqrt(x.value), x.error / max(abs(value), x.error**0.5, 1e-300))


def length(A):
    entries = [a for row in A for a in row]
    return root(dot(entries, entries))


def determinant(A):
    if len(A) == 1:
        return A[0][0]
    minors = ([row[:j] + row[j + 1 :] for row in A[1:]] for j in range(len(A)))
    return dot(A[0], [times(Rounded((-1) ** j), determinant(M)) for j, M in enumerate(minors)])


def agree(x, y):
    if is_matrix(x) and is_matrix(y):
        return len(x) == len(y) and all(map(agree, x, y))
    if is_matrix(x) or is_matrix(y):  # a matrix of zeros may be written 0
        A, number = (x, y) if is_matrix(x) else (y, x)
        return all(agree(a, number) for a in A)
    return abs(x.value - y.value) <= x.error + y.error + 1e-14 * abs(x.value)


def tokens_of(tex):
    return re.findall(TOKEN, tex.replace(r"\left[", "").replace(r"\right]", ""))


def value_of(side, known):
    """`known` has the values of symbols, such as "x" and "q_1"."""
    reader = Reader(tokens_of(side), known)
    value = reader.sum()
    if reader.tokens:
        raise Unknown
    return value


def name_of(side):
    return "".join(token for token in tokens_of(side) if token not in "{}")


class Reader:
    def __init__(self, tokens, known):
        self.tokens, self.known, self.in_norm = tokens[::-1], known, False

    def peek(self):
        return self.tokens[-1] if self.tokens else ""

    def takes(self, *tokens):
        return self.tokens.pop() if self.peek() in tokens else None

    def sum(self):
        total = None
        while (sign := self.takes("+", "-", r"\pm")) or total is None:
            term = times(Rounded(-1 if sign == "-" else 1), self.product())
            total = term if total is None else add(total, term)
        return total

    def product(self):
        value = self.power()
        while self.peek() not in STOPS and not self.peek().startswith(r"\end"):
            if self.peek() == r"\Vert" and self.in_norm:
                break
            sign, factor = self.takes(r"\cdot", "/"), self.power()
            if sign == r"\cdot" and is_matrix(value) and is_matrix(factor) and len(value[0]) == 1:
                value = dot(transposed(value)[0], transposed(factor)[0])
            else:
                value = times(value, reciprocal(factor) if sign == "/" else factor)
        return value

    def script(self):
        if not self.takes("{"):
            return self.tokens.pop()
        text = ""
        while not self.takes("}"):
            text += self.tokens.pop()
        return text

    def power(self):
        value = self.atom()
        while self.takes("^"):
            if (exponent := self.script()) == "T" and is_matrix(value):
                value = transposed(value)
            elif exponent.isdecimal() and not is_matrix(value):
                base, value = value, ONE
                for _ in range(int(exponent)):
                    value = times(value, base)
            else:
                raise Unknown
        return value

    def atom(self):
        token = self.tokens.pop() if self.tokens else ""
        if re.fullmatch(NUMBER, token):
            return printed(token)
        if token in ("(", "{", r"\Vert"):
            outer, self.in_norm = self.in_norm, token == r"\Vert"
            value, self.in_norm = self.sum(), outer
            if not self.takes(")", "}", r"\Vert"):
                raise Unknown
            return length(value) if token == r"\Vert" else value
        if token == r"\frac":
            return times(self.atom(), reciprocal(self.atom()))
        if function := {r"\sqrt": root, r"\det": determinant, r"\mathbf": lambda x: x}.get(token):
            return function(self.atom())
        if token.startswith(r"\begin"):
            rows = self.rows()
            return determinant(rows) if "vmatrix" in token else rows
        name = token + ("_" + self.script() if self.takes("_") else "")
        if name == "e_1" and is_matrix(self.known.get("x")):
            return [[ONE if i == 0 else ZERO] for i in range(len(self.known["x"]))]
        if name not in self.known:
            raise Unknown
        return self.known[name]

    def rows(self):
        rows = [[]]
        while True:
            rows[-1].append(self.sum())
            if (separator := self.tokens.pop()).startswith(r"\end"):
                return rows
            rows += [[]] * (separator != "&")

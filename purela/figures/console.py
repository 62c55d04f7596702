"""Text for a terminal: how wide it is, and how to spell it where few characters can be shown.

>>> Console(encoding="ascii").spell("PᵀP = I, λ₁ ≥ 0, desviación")
'P^T P = I, lambda_1 >= 0, desviacion'
"""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple
from unicodedata import category, east_asian_width, normalize

from purela.words import printable

SUBSCRIPTS, SUPERSCRIPTS = "₀₁₂₃₄₅₆₇₈₉", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ᵀ⁺ᵏ"
_LOWERED = str.maketrans("0123456789", SUBSCRIPTS)
_PLAIN = {
    **{"λ": "lambda", "θ": "theta", "τ": "tau", "κ": "kappa", "σ": "sigma", "μ": "mu"},
    **{"β": "beta", "δ": "delta", "ε": "eps", "Σ": "sum ", "√": "sqrt", "ℓ": "l", "°": " deg"},
    **{"−": "-", "–": "-", "—": "-", "×": "x", "·": "*", "±": "+/-", "≈": "~", "≠": "!="},
    **{"π": "pi", "α": "alpha", "γ": "gamma", "⊗": "(x)"},
    **{"≤": "<=", "≥": ">=", "←": "<-", "→": "->", "↔": "<->", "‖": "||", "⋮": ":"},
    **{
        "…": "...",
        "⋯": "...",
        "¿": "",
        "¡": "",
        "«": '"',
        "»": '"',
        "⁻": "-",
        "\u0302": "_hat",
        "\u0304": "_bar",
        "φ": "phi",
        "η": "eta",
        "⇒": "=>",
    },
}


def lowered(number: int | str) -> str:
    """As a subscript, for a name such as λ₁ outside a formula."""
    return str(number).translate(_LOWERED)


class Console(NamedTuple):
    width: int = 80
    encoding: str = "utf-8"
    colour: bool = False

    def spell(self, text: str) -> str:
        """The text in characters that this console has."""
        text = printable(text)
        if text.isascii() or self._has(text):
            return text
        if not self._has("√"):
            text = re.sub(r"√(\d+(\.\d+)?|\w[₀-₉]*)", r"√(\1)", text)
        text = re.sub(f"([{SUBSCRIPTS}]+|[{SUPERSCRIPTS}]+)(?=(\\w?))", self._script, text)
        if not self._has("λ"):  # a letter's name must not run into its neighbours
            text = re.sub(r"(?<=[A-Za-z])(?=[α-ω])|(?<=[α-ω])(?=[A-Za-z])", " ", text)
        return "".join(c if self._has(c) else _plain(c) for c in text)

    def _script(self, match: re.Match[str]) -> str:
        if self._has(run := match[1]):
            return run
        sign = "_" if run[0] in SUBSCRIPTS else "^"
        gap = " " if match[2] and match[2] not in SUPERSCRIPTS else ""
        return sign + "".join(map(_plain, run)) + gap

    def _has(self, text: str) -> bool:
        return text.encode(self.encoding, "ignore").decode(self.encoding) == text


def _plain(character: str) -> str:
    bare = normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _PLAIN.get(character, bare or character.encode("ascii", "backslashreplace").decode())


def console_of(stream: Any = None) -> Console:
    """What a stream can show, standard output by default."""
    stream, width, terminal = stream or sys.stdout, 80, False
    with suppress(OSError, ValueError, AttributeError):
        terminal = stream.isatty()
        width = os.get_terminal_size(stream.fileno()).columns or 80
    if (columns := os.environ.get("COLUMNS", "")).isdecimal():
        width = int(columns)
    # The old Windows console prints colour codes as they are. Its successors announce themselves.
    able = os.name != "nt" or "WT_SESSION" in os.environ or "TERM_PROGRAM" in os.environ
    wanted = not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    encoding = getattr(stream, "encoding", None) or "utf-8"
    return Console(max(40, min(width, 100)), encoding, terminal and able and wanted)


def cells(text: str) -> int:
    """How many terminal cells the text takes: 2 for a Chinese character, 0 for an accent."""
    if text.isascii():
        return len(text)
    return sum(
        0 if category(c) in ("Mn", "Me", "Cf") else 2 if east_asian_width(c) in "WF" else 1
        for c in text
    )


def shortened(text: str, width: float, measure: Callable[[str], float] = cells) -> str:
    """The text, with its middle cut out if it is too wide. Names often differ only at the end."""
    if measure(text) <= width:
        return text
    for size in range(min(len(text) - 1, 120), 3, -1):
        short = text[: size - size // 3] + ".." + text[-(size // 3) :]
        if measure(short) <= width:
            return short
    while text and measure(text := text[:3]) > width:
        text = text[:-1]
    return text


def wrapped(text: str, width: float, measure: Callable[[str], float] = cells) -> list[str]:
    """Lines no wider than `width`. A word that is wider is broken, and a short formula is not."""
    lines = [""]
    for word in _words(text, width, measure):
        if lines[-1] and measure(lines[-1] + " " + word) <= width:
            lines[-1] += " " + word
            continue
        for piece in [word] if measure(word) <= width else word:
            if lines[-1] and (piece is word or measure(lines[-1] + piece) > width):
                lines.append("")
            lines[-1] += piece
    return lines


def _words(text: str, width: float, measure: Callable[[str], float]) -> list[str]:
    words, signs = [""], ("=", "≈", "+", "−", "×", "|")
    for word in filter(None, text.split(" ")):
        is_joined = word in signs or words[-1].rpartition(" ")[2] in signs
        if is_joined and words[-1] and measure(f"{words[-1]} {word}") <= width / 2:
            words[-1] += f" {word}"
        else:
            words.append(word)
    return list(filter(None, words))

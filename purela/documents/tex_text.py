r"""Any text, as LaTeX that plain pdflatex prints and does not obey.

>>> print(escaped("50% of a_b, año"), escaped("李"))
50\% of a\_b, a\~{n}o {[}U+674E{]}
"""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import cache
from unicodedata import normalize

from purela.documents.prose import SYMBOLS, as_tex, parts
from purela.words import printable

_SPECIAL = {
    **{c: f"\\{c}" for c in "#%&_"},
    **{c: f"${tex}$" for c, tex in zip("{}$<>|", (r"\{", r"\}", r"\$", "<", ">", "|"))},
    **{"\\": r"$\backslash$", "^": r"\^{}", "~": r"\~{}", '"': r"\texttt{\char34}", "`": r"\`{}"},
    **{"[": "{[}", "]": "{]}", "*": "{*}", "\xa0": "~", "¿": "?`", "¡": "!`", "…": r"\dots{}"},
    **{"–": "--", "—": "---", "«": "``", "»": "''", "“": "``", "”": "''", "‘": "`", "’": "'"},
    **{"º": r"\textsuperscript{o}", "ª": r"\textsuperscript{a}", "€": "EUR", "£": r"\pounds{}"},
    **{c: f"\\{tex}{{}}" for c, tex in zip("ßæÆœŒøØłŁı", "ss ae AE oe OE o O l L i".split())},
}
_ACCENTS = dict(
    zip("\u0301\u0300\u0302\u0303\u0308\u0327\u030c\u030a\u0304\u0306\u0307\u030b", "'`^~\"cvr=u.H")
)


def sentence(text: str, verbatim: Collection[str] = ()) -> str:
    """With its symbols as formulas."""
    return "".join(
        f"${part}$" if is_tex else escaped(part) for part, is_tex in parts(text, verbatim)
    )


def escaped(text: str) -> str:
    text = "".join(map(_character, normalize("NFC", printable(text))))
    return text.replace("$$", "${}$")


@cache
def _character(c: str) -> str:
    if c == "-":
        return "-{}"  # or two would make a dash
    if c in _SPECIAL or c.isascii():
        return _SPECIAL.get(c, c)
    base, *marks = list(normalize("NFD", c))
    if re.fullmatch("[A-Za-z]", base) and len(marks) == 1 and marks[0] in _ACCENTS:
        return f"\\{_ACCENTS[marks[0]]}{{{base}}}"
    if c in SYMBOLS:
        return f"${{}}{as_tex(c)}$"
    plain = normalize("NFKC", c).replace("\u2044", "/")
    return escaped(plain) if plain != c else f"{{[}}U+{ord(c):04X}{{]}}"
